//! The pages are whole, and every diagram is a proof.
#![cfg(test)]

use std::collections::HashMap;
use std::sync::LazyLock;

use hanbeon_formats::ProofLink;
use hanbeon_lessons::{Example, Examples};
use hanbeon_present::{Language, Notation, Voice};
use hanbeon_sudoku::{Puzzle, Technique};
use regex::Regex;

static PAGES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let files = hanbeon_lessons::files().unwrap();
    files.into_iter().filter(|(path, _)| path.ends_with(".html")).collect()
});

/// Each page's path, and the HTML that shows while its folds are closed.
fn unfolded_parts() -> impl Iterator<Item = (&'static str, String)> {
    let unseen =
        Regex::new(r"(?s)<head>.*</head>|<details>.*?</details>|<svg.*?</svg>|\?puzzle=\S*")
            .unwrap();
    PAGES
        .iter()
        .map(move |(path, page)| (path.as_str(), unseen.replace_all(page, "").replace('\n', " ")))
}

#[test]
fn every_diagram_has_a_proof_in_a_position_of_a_real_puzzle() {
    let examples = Examples::load().unwrap();
    for &technique in Technique::ALL {
        let Example { position, step } = examples.of(technique);
        assert_eq!(step.technique(), technique);
        assert_eq!(step.check(position), Ok(()), "{technique}");
        let puzzle = Puzzle::new(position.givens()).unwrap();
        assert_eq!(position.solve().as_ref(), Ok(puzzle.solution()), "{technique}");
        assert!(step.placements().iter().all(|&mark| puzzle.is_right(mark)), "{technique}");
        assert!(!step.eliminations().iter().any(|&mark| puzzle.is_right(mark)), "{technique}");
    }
}

#[test]
fn every_technique_has_a_page_in_each_language_that_draws_and_tells_its_example() {
    let (pages, examples) = (&*PAGES, Examples::load().unwrap());
    for &language in Language::ALL {
        for &technique in Technique::ALL {
            let Example { position, step } = examples.of(technique);
            let page = &pages[&format!("learn/{}/{technique}.html", language.id())];
            let passage = &Voice::new(language, Notation::Words).passages(position, step)[0];
            assert!(page.contains(passage.split(". ").next().unwrap()), "{technique}: {passage}");
            let conclusion = if step.placements().is_empty() { "struck" } else { "placed" };
            assert!(page.contains(&format!(r#"<g class="{conclusion}""#)), "{technique}");
        }
    }
}

#[test]
fn the_atlas_has_the_tree_that_its_text_describes() {
    let tree = PAGES["learn/en/atlas.html"].split_once(r#"<div class="tree">"#).unwrap().1;
    // The ancestors of a technique, each by the first lesson of its family.
    let line = |technique: &str| {
        let (before, mut line) =
            (tree.split_once(&format!("\"{technique}.html")).unwrap().0, vec![]);
        for item in before.split("<li>").skip(1) {
            let first = item.split_once("href=\"").and_then(|(_, rest)| rest.split_once(".html"));
            line.push(first.map_or(technique, |(id, _)| id).to_owned());
            line.truncate(line.len() - item.matches("</li>").count());
        }
        line.join(" ")
    };
    assert_eq!(line("x-wing"), "pointing naked-pair");
    assert_eq!(line("finned-fish"), "pointing naked-pair skyscraper finned-fish");
    assert_eq!(line("xyz-wing"), "pointing naked-pair naked-triple xy-wing xyz-wing");
}

#[test]
fn the_atlas_opens_each_unnamed_shape_as_a_proof_in_a_real_puzzle() {
    let links = Regex::new(r#"workbench\.html\?([^"]+)"#).unwrap();
    let links = Vec::from_iter(links.captures_iter(&PAGES["learn/ko/atlas.html"]));
    assert_eq!(links.len(), 5);
    for link in links {
        let link = ProofLink::from_query(&link[1].replace("&amp;", "&")).unwrap().unwrap();
        let (position, mark) = (link.setup.position().unwrap(), link.mark.unwrap());
        assert!(
            link.premises.findings(&position, None).unwrap().list[0].eliminations.contains(&mark)
        );
        assert!(!Puzzle::new(link.setup.givens).unwrap().is_right(mark));
    }
}

#[test]
fn every_link_leads_somewhere() {
    let pages = &*PAGES;
    for (path, page) in pages {
        let folder = path.rsplit_once('/').unwrap().0;
        for rest in page.split_once("<body>").unwrap().1.split(" href=\"").skip(1) {
            let address = rest.split_once('"').unwrap().0;
            let (address, anchor) = address.split_once('#').unwrap_or((address, ""));
            let (file, query) = address.split_once('?').unwrap_or((address, ""));
            let target = match file {
                "../../" | "../../workbench.html" => {
                    assert!(
                        hanbeon_formats::Link::from_query(&query.replace("&amp;", "&")).is_ok()
                    );
                    continue;
                }
                "" => path.clone(),
                _ => format!("{folder}/{file}").replace("en/../", "").replace("ko/../", ""),
            };
            let target = pages.get(&target).unwrap_or_else(|| panic!("{path} links to {address}"));
            assert!(anchor.is_empty() || target.contains(&format!(r#"id="{anchor}""#)), "{path}");
        }
    }
}

#[test]
fn the_languages_have_the_same_structure_and_no_markup_shows() {
    let pages = &*PAGES;
    for (path, english) in pages.iter().filter(|(path, _)| path.starts_with("learn/en/")) {
        let korean = &pages[&path.replacen("/en/", "/ko/", 1)];
        for tag in ["<h2", "<figure", "<tr", "<li", " href="] {
            assert_eq!(
                english.matches(tag).count(),
                korean.matches(tag).count(),
                "{tag} in {path}"
            );
        }
        for markup in ["**", "](", "<!--", "[이/가]", "[은/는]"] {
            assert!(!english.contains(markup) && !korean.contains(markup), "{markup} in {path}");
        }
    }
}

#[test]
fn notation_stays_behind_a_fold() {
    let notation = Regex::new(r"(?i)eureka|truths|\brank\b|&lt;>|유레카|트루스|랭크").unwrap();
    for (path, html) in unfolded_parts() {
        // The pages about proofs introduce the words of the workbench.
        let introduces = ["truths", "트루스"].map(|word| format!("<strong>{word}</strong>"));
        let is_about_proofs = path.ends_with("mathematics.html") || path.ends_with("atlas.html");
        match is_about_proofs {
            true => assert!(introduces.iter().any(|word| html.contains(word)), "{path}"),
            false => assert_eq!(notation.find(&html), None, "{path}"),
        }
    }
    assert!(PAGES["learn/en/aic.html"].contains("<dt>In Eureka notation</dt>"));
    assert!(PAGES["learn/ko/x-wing.html"].contains("<dt>트루스 (2)</dt>"));
}

#[test]
fn a_page_explains_the_terms_that_it_uses() {
    let terms = [
        (r"\bhouses?\b", "house"),
        (r"\bsees\b|see each other", "sees?"),
        (r"strong link", "strong link"),
        (r"weak link", "weak link"),
        (r"pivot", "pivot"),
        (r"pincer", "pincers"),
        (r"almost locked", "almost locked set"),
        (r"하우스", "하우스"),
        (r"\b보는 칸|서로를? [보봅]", "본다"),
        (r"강한 연결", "강한 연결"),
        (r"약한 연결", "약한 연결"),
        (r"\b축[이을의으]", "축"),
        (r"집게", "집게"),
    ];
    let terms = terms.map(|(usage, term)| {
        [usage, &format!("<strong>{term}</strong>")].map(|pattern| Regex::new(pattern).unwrap())
    });
    for (path, html) in unfolded_parts() {
        let html =
            html.replace("Full house", "").replace("full-house", "").replace("clue-and-house", "");
        for [usage, definition] in &terms {
            assert!(!usage.is_match(&html) || definition.is_match(&html), "{usage} in {path}");
        }
    }
}

#[test]
fn digits_do_not_run_together() {
    let run = Regex::new(r"\d\. \d|\d, \d+(과|와|이면|행 \d| =)").unwrap();
    for (path, html) in unfolded_parts() {
        assert_eq!(run.find(&html), None, "{path}");
    }
}
