//! Puzzles with clues keep their solutions through f-puzzles and ISS text, or are refused by name.

use hanbeon_formats::{Format, from_json, to_json};
use hanbeon_sudoku::rules::Shape;
use hanbeon_sudoku::{Clue, ClueKind, Geometry, Grid, Layout, Position, Rule, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::clues::{samples, with_clues};

const FORMATS: [Format; 3] = [Format::FPuzzles, Format::SudokuPad, Format::Iss];
const REGIONS: &[&[Rule]] = &[&[Rule::Boxes], &[], &[Rule::Jigsaw], &[Rule::Boxes, Rule::Jigsaw]];

fn read(text: &str) -> Setup {
    hanbeon_formats::read(text.as_bytes()).next().unwrap().unwrap().setup().unwrap()
}

#[test]
fn a_clue_comes_back_as_it_was_where_the_format_has_its_kind() {
    for clue in samples() {
        let (setup, kind) =
            (with_clues(std::slice::from_ref(&clue)), clue["kind"].as_str().unwrap());
        for format in FORMATS {
            let (lacked, reworded) = match format {
                Format::Iss => ("", "maximum minimum clone boxindexer littlekiller"),
                _ => ("pair sum automaton", "greater"),
            };
            let is_in = |list: &str| list.split(' ').any(|other| other == kind);
            match format.write(&setup) {
                Ok(_) if is_in(reworded) || kind == "cage" && clue.get("value").is_some() => {}
                Ok(text) => assert_eq!(to_json(&read(&text)), to_json(&setup), "{format:?}"),
                Err(refusal) => {
                    let is_named = refusal.to_string().contains(&format!("`{kind}` clue"));
                    assert!(is_in(lacked) && is_named, "{refusal}");
                }
            }
        }
    }
}

#[test]
fn links_keep_the_preface() {
    let texts = json!({ "title": "“A” & B", "author": "한번 😀", "rules_text": "One.\nTwo." });
    let mut object = to_json(&with_clues(&[json!({ "kind": "renban", "cells": [0, 1] })]));
    object.as_object_mut().unwrap().extend(texts.as_object().cloned().unwrap());
    let link = Format::SudokuPad.write(&from_json(&object).unwrap()).unwrap();
    assert_eq!(to_json(&read(&link)), object);
}

/// A clue on a 4x4. The rolls pick its cells and numbers, so it may be malformed.
fn clue(kind: ClueKind, rolls: &[usize]) -> Clue {
    let [at, length, value, turn] = [rolls[0] % 16, 2 + rolls[1] % 3, rolls[2], rolls[3]];
    let scattered = |count| Vec::from_iter(rolls[4..].iter().take(count).map(|roll| roll % 16));
    let mut cells = match kind.definition().shape {
        Shape::Cell => vec![at],
        Shape::Edge => vec![at, at + [1, 4][length % 2]],
        Shape::Corner => vec![at, at + 1, at + 4, at + 5],
        Shape::Straight if length % 2 == 0 => Vec::from_iter((at % 4..16).step_by(4)),
        Shape::Straight => Vec::from_iter((at / 4 * 4..).take(4)),
        Shape::Diagonal => {
            [&[3][..], &[1, 4], &[2, 7], &[4, 9, 14], &[3, 6, 9, 12]][at % 5].to_vec()
        }
        Shape::Halves => [at, at + 1, at + 6, at + 7].map(|cell| cell % 16).to_vec(),
        Shape::Line(_) | Shape::ShortLine | Shape::Area => scattered(length + value % 2),
    };
    if turn % 2 == 0 {
        cells.reverse();
    }
    let mut clue = Clue::new(kind, cells);
    clue.value = match kind.definition().value {
        hanbeon_sudoku::rules::Value::None => None,
        hanbeon_sudoku::rules::Value::Required(_) => Some(value as i64 % 11),
        _ => (turn % 3 > 0).then_some(value as i64 % if kind == ClueKind::Cage { 10 } else { 4 }),
    };
    let digits = || rolls[4..].iter().map(|roll| roll / 16 % 4 + 1);
    match kind {
        ClueKind::Xv => clue.value = Some(5),
        ClueKind::Digits | ClueKind::Quadruple => clue.digits = digits().take(length - 1).collect(),
        ClueKind::Pair => clue.pairs = digits().zip(digits().rev()).map(Into::into).collect(),
        ClueKind::Sum if turn % 3 > 0 => {
            clue.weights = digits().take(clue.cells.len()).map(|by| by as i64 - 2).collect();
        }
        ClueKind::Automaton => {
            let steps = (0..12).zip(digits()).filter(|&(_, to)| to < 4);
            clue.transitions = steps.map(|(at, to)| [at / 4, at % 4 + 1, to - 1]).collect();
            clue.accepting = vec![turn % 3, 1];
        }
        _ => {}
    }
    clue
}

fn solutions(setup: &Setup) -> Vec<String> {
    let position = Position::new(&setup.givens);
    let mut all: Vec<_> =
        position.iter().flat_map(Position::solutions).map(|g| g.to_string()).collect();
    all.sort();
    all
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 800, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_mixture_keeps_its_solutions(
        regions in prop::sample::select(REGIONS),
        rules in prop::collection::vec(prop::sample::select(Rule::ALL), 0..2),
        clues in prop::collection::vec(
            (prop::sample::select(ClueKind::ALL), prop::collection::vec(0..960_usize, 16)), 1..4,
        ),
    ) {
        let mut layout = Layout::new(4, regions);
        layout.rules.extend(rules.iter().filter(|&&rule| rule != Rule::Killer));
        if layout.rules.contains(&Rule::Jigsaw) {
            layout.regions = "0001011122332233".to_owned();
        }
        for (kind, rolls) in clues {
            layout.clues.push(clue(kind, &rolls));
            if Geometry::new(layout.clone()).is_err() {
                layout.clues.pop();
            }
        }
        let geometry = Geometry::new(layout);
        prop_assume!(geometry.is_ok());
        let setup = Setup::from(Grid::empty(&geometry.unwrap()));
        let expected = solutions(&setup);
        for text in FORMATS.iter().filter_map(|format| format.write(&setup).ok()) {
            let record = hanbeon_formats::read(text.as_bytes()).next().unwrap().unwrap();
            // A puzzle without a solution may be refused when it is read.
            let found = record.setup().map(|setup| solutions(&setup)).unwrap_or_default();
            prop_assert_eq!(&found, &expected, "{} {}", to_json(&setup), text);
            prop_assert_eq!(record.doubts(), Default::default(), "{}", to_json(&setup));
        }
    }

    #[test]
    fn damaged_text_is_read_or_refused(
        sample in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[-~._R019ag%é]{0,2}"), 1..4),
    ) {
        for format in FORMATS {
            let Ok(mut text) = format.write(&with_clues(std::slice::from_ref(&sample))) else { continue };
            // The start stays, so that the text still reaches its reader.
            let kept = if format == Format::Iss { 10 } else { 34 };
            for (place, new) in &edits {
                let at = text.floor_char_boundary(kept + place.index(text.len() - kept));
                text.replace_range(at..text.ceil_char_boundary(at + 1), new);
            }
            prop_assert_eq!(hanbeon_formats::read(text.as_bytes()).count(), 1, "{}", text);
        }
    }
}
