//! The pages of long arguments.

use std::collections::BTreeSet;

use hanbeon_present::{Diagram, Language, Notation, Voice};
use hanbeon_sudoku::{Pattern, Position, Step, Technique};
use regex::Regex;

use crate::samples::{HARD_PATH, SAMPLES};

fn steps() -> impl Iterator<Item = &'static (Position, Step)> {
    SAMPLES.iter().chain(&*HARD_PATH)
}

#[test]
fn a_small_step_takes_at_most_three_pages_and_each_has_its_drawing() {
    for (position, step) in steps() {
        let pages = Diagram::of_passages(position, &[], step);
        for &language in Language::ALL {
            let passages = Voice::new(language, Notation::Words).passages(position, step);
            assert_eq!(passages.len(), pages.len(), "{passages:?}");
        }
        let turns =
            if let Pattern::Trial(trial) = step.pattern() { 2 * trial.turns.len() } else { 0 };
        let is_small = step.proof(position.geometry()).truths().len().max(turns) <= 10;
        assert!(
            pages.len() <= 3 || !is_small || step.technique() == Technique::ForcingNet,
            "{step:?}"
        );
        let struck: Vec<usize> =
            pages.iter().map(|page| page.svg().matches(r#"class="struck""#).count()).collect();
        assert_eq!(struck.iter().sum::<usize>(), step.eliminations().len(), "{step:?}");
        assert!(struck[struck.len() - 1] > 0 || step.eliminations().is_empty(), "{step:?}");
    }
}

#[test]
fn a_net_tells_each_move_once_and_cites_only_what_it_has_told() {
    let told = r"\((?<new>\d+)\) (?<move>r\d+c\d+ must be \w+|\w+ \d+ needs its \w+ in r\d+c\d+)";
    let pattern =
        format!(r"{told}|\((?<old>\d+)\)|So case (?<failed>[\d.]+)|As in case (?<lemma>[\d.]+)");
    let (pattern, mut cited) = (Regex::new(&pattern).unwrap(), [0, 0]);
    for (position, step) in HARD_PATH.iter() {
        let text =
            Voice::new(Language::English, Notation::RowColumn).passages(position, step).join(" ");
        let (mut moves, mut cases) = (BTreeSet::new(), BTreeSet::new());
        for found in pattern.captures_iter(&text) {
            let part = |name| found.name(name).map(|part| part.as_str());
            if let Some(number) = part("new") {
                assert!(moves.insert(part("move")), "{text}");
                assert_eq!(number.parse(), Ok(moves.len()), "{text}");
            } else if let Some(number) = part("old") {
                assert!(number.parse::<usize>().unwrap() <= moves.len(), "{text}");
                cited[0] += 1;
            } else if let Some(label) = part("lemma") {
                assert!(cases.contains(label), "{text}");
                cited[1] += 1;
            } else {
                assert!(cases.insert(part("failed").unwrap()), "{text}");
            }
        }
    }
    assert!(cited[0] > 0 && cited[1] > 0, "{cited:?}");
}

#[test]
fn the_words_name_every_candidate_that_goes() {
    let voice = Voice::new(Language::English, Notation::RowColumn);
    for (position, step) in steps() {
        let text = voice.passages(position, step).join(" ");
        for mark in step.eliminations() {
            assert!(text.contains(&voice.cell(position.geometry(), mark.cell)), "{text}");
        }
    }
}
