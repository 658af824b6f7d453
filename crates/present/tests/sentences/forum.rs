//! Eureka notation.

use hanbeon_present::Voice;
use hanbeon_sudoku::{Position, Step};

use crate::EXAMPLES;
use crate::samples::{HARD_PATH, SAMPLES};

/// The step's own part of a post.
pub(crate) fn line(position: &Position, step: &Step) -> String {
    let post = Voice::default().post(position, std::slice::from_ref(step));
    post.lines().last().unwrap().to_owned()
}

#[test]
fn the_lines_read_as_recorded() {
    let lines = EXAMPLES.values().map(|(position, step)| line(position, step) + "\n");
    insta::assert_snapshot!("lines", lines.collect::<String>());
}

#[test]
fn every_elimination_of_every_variant_has_a_pattern_in_plain_text() {
    for (position, step) in SAMPLES.iter().chain(&*HARD_PATH) {
        let line = line(position, step);
        assert!(line.is_ascii(), "{line}");
        assert!(step.eliminations().is_empty() || line.contains(" => r"), "{line}");
        for [open, close] in [['(', ')'], ['[', ']'], ['{', '}']] {
            assert_eq!(line.matches(open).count(), line.matches(close).count(), "{line}");
        }
    }
}
