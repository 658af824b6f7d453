//! `print`, read back from its SVG. The browser tests read the PDF.

use std::fs;

use assert_cmd::Command;
use hanbeon_sudoku::{Level, PuzzleId, Variant};
use roxmltree::{Document, Node};
use serde_json::json;

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const EARLIER: &str = "an earlier file";

/// The exit status, standard error, and what the file holds afterwards. Arguments part at `|` too.
fn print(name: &str, args: &str, input: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, EARLIER).unwrap();
    let (words, last) = args.split_once('|').map_or((args, None), |(a, b)| (a, Some(b)));
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanbeon"));
    command
        .env_clear()
        .args(["--lang", "en", "print", "-o"])
        .arg(&path)
        .args(words.split_whitespace())
        .args(last);
    let output = command.write_stdin(input).output().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    let file = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap(), file)
}

/// For each page, the texts of each figure: first the words, then the boards and codes.
fn pages(svg: &str) -> Vec<Vec<String>> {
    let texts = |figure: Node| -> String {
        figure
            .children()
            .filter(|node| node.has_tag_name("text"))
            .flat_map(|node| node.text())
            .collect()
    };
    let figures =
        |page: Node| page.children().filter(|node| node.has_tag_name("g")).map(texts).collect();
    let document = Document::parse(svg).unwrap();
    document
        .descendants()
        .filter(|node| node.attribute("class") == Some("page"))
        .map(figures)
        .collect()
}

/// What the first QR code says. Its path is the only one of rectangles alone.
fn scan(svg: &str) -> String {
    let path = svg.split('"').find(|part| part.starts_with("M0 0h7v1")).unwrap();
    let numbers: Vec<usize> =
        path.split(['M', ' ', 'h', 'v', 'H', 'Z']).flat_map(str::parse).collect();
    let is_dark =
        |x, y| numbers.chunks(5).any(|run| run[1] == y && (run[0]..run[0] + run[2]).contains(&x));
    rqrr::Grid::new(rqrr::SimpleGrid::from_func(numbers[numbers.len() - 4] + 1, is_dark))
        .decode()
        .unwrap()
        .1
}

#[test]
fn puzzles_fill_the_pages_in_order_and_answers_follow_on_their_own() {
    let (code, _, svg) =
        print("a.svg", "--level hard --number 7 --count 5 --per-page 4 --answers", "");
    let puzzles =
        Vec::from_iter((7..12).map(|n| PuzzleId::new(Level::Hard, n).unwrap().generate()));
    let pages = pages(&svg);
    assert_eq!((code, Vec::from_iter(pages.iter().map(Vec::len))), (0, vec![5, 2, 5, 2]));
    let givens = puzzles.iter().map(|puzzle| puzzle.givens().to_string().replace('.', ""));
    let boards = givens.chain(puzzles.iter().map(|puzzle| puzzle.solution().to_string()));
    assert!(pages.iter().flat_map(|page| page[1..].to_vec()).eq(boards));
    assert_eq!(
        [&pages[1][0], &pages[3][0]],
        ["SudokuNameHanbeon2 / 4Hard · No. 11", "SudokuAnswersHanbeon4 / 4Hard · No. 11"]
    );
}

#[test]
fn every_variant_prints_with_its_rule_and_a_code_that_opens_it() {
    for (variant, lang) in
        Variant::ALL.iter().flat_map(|variant| [(variant, "ko"), (variant, "en")])
    {
        let args = format!(
            "--level easy --variant {variant} --number 3 --count 1 --per-page 6 --lang {lang} --site https://example.org/s/"
        );
        let (code, err, svg) = print("a.svg", &args, "");
        assert_eq!((code, err.as_str()), (0, ""), "{variant}");
        let suffix = if *variant == Variant::Classic {
            String::new()
        } else {
            format!("&variant={variant}")
        };
        assert_eq!(scan(&svg), format!("https://example.org/s/?level=easy&number=3{suffix}"));
        assert_eq!(pages(&svg)[0][0].ends_with('.'), *variant != Variant::Classic, "{variant}");
    }
    let (_, _, svg) = print("a.svg", "--site http://school.example", INKALA);
    assert_eq!(scan(&svg), format!("http://school.example?puzzle={}", INKALA.replace('.', "0")));
}

/// A 4x4 puzzle with a thermometer and a sandwich.
fn with_clues(rules_text: &str) -> String {
    let clues = json!([
        { "kind": "thermo", "cells": [0, 1, 2] },
        { "kind": "sandwich", "cells": [0, 1, 2, 3], "value": 5 },
    ]);
    json!({
        "givens": "....341221434321", "clues": clues,
        "title": "Warm <b>", "author": "數 Kim", "rules_text": rules_text,
    })
    .to_string()
}

#[test]
fn clues_print_under_their_rules_and_the_setters_words() {
    let (code, _, svg) = print("a.svg", "--site https://example.org/", &with_clues("Mind it."));
    let pages = pages(&svg);
    assert_eq!((code, pages.len()), (0, 1));
    for words in ["Warm <b>, by □ Kim", "Digits rise along a thermometer", "Mind it."] {
        assert!(pages[0][0].contains(words), "{}", pages[0][0]);
    }
    assert_eq!(pages[0][1], "5341221434321");
    assert!(scan(&svg).contains("&title=Warm") && scan(&svg).contains("&clues=thermo.0.1.2"));
}

#[test]
fn long_rules_follow_the_last_puzzle_and_leave_the_code_to_the_puzzle() {
    let words = Vec::from_iter((1..=90).map(|line| format!("Line {line}.")));
    let args = "--per-page 6 --answers --site https://example.org/";
    let (code, _, svg) = print("a.svg", args, &with_clues(&words.join("\n")));
    let pages = pages(&svg);
    assert_eq!((code, Vec::from_iter(pages.iter().map(Vec::len))), (0, vec![3, 1, 1, 2]));
    assert!(pages[0][0].contains("All the rules follow") && !pages[0][0].contains("Line"));
    let rules = pages[1][0].clone() + &pages[2][0];
    assert!(words.iter().all(|line| rules.contains(line)) && rules.contains("thermometer"));
    assert!(!scan(&svg).contains("title=") && scan(&svg).contains("&clues=thermo.0.1.2"));
}

#[test]
fn a_title_stays_text_and_hangul_is_composed() {
    let (code, _, svg) =
        print("a.svg", "--title|</text><b> & \u{1112}\u{1161}\u{11ab}\t뷁", INKALA);
    assert_eq!(code, 0);
    assert!(pages(&svg)[0][0].starts_with("</text><b> & 한 뷁"));
}

#[test]
fn bad_puzzles_are_named_and_the_others_keep_their_numbers() {
    let input =
        format!("{}\n{INKALA}\n{}\n{INKALA}\n", ".".repeat(81), INKALA.replacen('.', "8", 1));
    let (code, err, svg) = print("a.svg", "--per-page 2", &input);
    assert_eq!(code, 1);
    assert!(
        err.contains("line 1: more than one solution") && err.contains("puzzle 3 is left out"),
        "{err}"
    );
    assert!(err.contains("lacks 2 of the 4 puzzles"), "{err}");
    assert!(pages(&svg)[0][0].ends_with("Extreme · Puzzle 2Extreme · Puzzle 4"));
}

#[test]
fn a_refusal_says_why_and_leaves_the_earlier_file() {
    let refusals = [
        ("a.pdf", "--title|수학 數", 2, "U+6578"),
        ("a.pdf", "--site example.org", 2, "https://"),
        ("a.pdf", "- missing.txt", 2, "missing.txt"),
        ("a.pdf", "--level very-hard --variant killer", 2, "medium or hard"),
        ("a.pdf", "--level easy --number 999999 --count 2", 2, "past the last"),
        ("a.svg", "--level easy --count 10001", 2, "at most 10000"),
        ("a.pdf", "--needs x-wing --variant x", 2, "classic"),
        ("a.pdf", "--level easy -", 2, "cannot be used with"),
        ("a.png", "", 2, ".pdf or .svg"),
        ("a.pdf", &".".repeat(81), 1, "was not written"),
    ];
    for (name, args, status, cause) in refusals {
        let (code, err, file) = print(name, args, INKALA);
        assert_eq!((code, file.as_str()), (status, EARLIER), "{args}");
        assert!(err.contains(cause), "{args}: {err}");
    }
}

#[test]
fn an_input_past_the_limit_is_refused_before_any_puzzle_is_solved() {
    let (code, err, file) = print("a.pdf", "", &format!("{}\n", ".".repeat(81)).repeat(10_001));
    assert_eq!((code, file.as_str(), err.lines().count()), (2, EARLIER, 1));
    assert!(err.contains("line 10001: a pack holds at most 10000 puzzles"), "{err}");
}

#[test]
fn the_pdf_is_the_same_on_any_number_of_threads() {
    let [one, two] = [1, 2].map(|threads| {
        print("a.pdf", &format!("--needs pointing --number 1 --count 8 --threads {threads}"), "").2
    });
    assert!(one.starts_with("%PDF") && one == two);
}
