//! Every technique has a sentence in both languages that names its cells and digits.
#![cfg(test)]

mod forum;
mod pages;
mod samples;
mod scene;
mod sums;
mod typed_chains;
mod wording;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use hanbeon_present::{Diagram, Language, Notation, Tint, Voice};
use hanbeon_sudoku::{Level, Pattern, Position, PuzzleId, Step, Technique, Variant};

static EXAMPLES: LazyLock<BTreeMap<Technique, (Position, Step)>> = LazyLock::new(find_examples);

/// The first instance of each technique on the way through some puzzles.
fn find_examples() -> BTreeMap<Technique, (Position, Step)> {
    let mut examples: BTreeMap<Technique, (Position, Step)> = BTreeMap::new();
    for (technique, line) in [
        (Technique::SkLoop, samples::EASTER_MONSTER),
        (Technique::Msls, samples::INKALA),
        (Technique::MultiFish, samples::INKALA),
    ] {
        let position = Position::new(&line.parse().unwrap()).unwrap();
        let step = position.first_step(technique).unwrap();
        examples.insert(technique, (position, step));
    }
    let position = samples::stuck(samples::TRIDAGONS[1]);
    let step = position.first_step(Technique::Tridagon).unwrap();
    examples.insert(Technique::Tridagon, (position, step));
    let is_general = |each| [Technique::SetLogic, Technique::ForcingNet].contains(&each);
    let techniques = Technique::ALL
        .iter()
        .copied()
        .filter(|&each| !each.needs_cages() && !each.needs_clues() && !is_general(each));
    for number in 1..=200 {
        let mut position = PuzzleId::new(Level::VeryHard, number).unwrap().generate().start();
        for taken in position.path() {
            for technique in techniques.clone() {
                if !examples.contains_key(&technique)
                    && (technique.level() == Level::Easy || taken.placements().is_empty())
                    && (technique.level() < Level::Extreme
                        || technique >= Technique::ForcingChain
                        || taken.technique().level() == Level::VeryHard)
                    && let Some(step) = position.steps(technique).into_iter().next()
                {
                    examples.insert(technique, (position.clone(), step));
                }
            }
            position.apply(&taken);
        }
        if examples.len() == techniques.clone().count() {
            examples.extend(with_clues());
            return examples;
        }
    }
    panic!("only {:?} have an example", examples.keys());
}

/// An instance of each technique for clues, where the easiest steps end.
fn with_clues() -> impl Iterator<Item = (Technique, (Position, Step))> {
    [
        (Technique::OneClue, Variant::Thermo),
        (Technique::ClueDigit, Variant::Renban),
        (Technique::ClueAndHouse, Variant::Whispers),
        (Technique::TwoClues, Variant::Kropki),
        (Technique::ClueSum, Variant::Arrow),
        (Technique::ClueChain, Variant::Thermo),
    ]
    .into_iter()
    .map(|(technique, variant)| {
        let mut position = PuzzleId::of(variant, Level::Hard, 1).unwrap().generate().start();
        let bound = technique.min(Technique::Pointing);
        position
            .path()
            .take_while(|step| step.technique() < bound)
            .for_each(|step| position.apply(&step));
        let step = position.first_step(technique).unwrap();
        (technique, (position, step))
    })
}

#[test]
fn the_sentences_read_as_recorded() {
    for &language in Language::ALL {
        let voice = Voice::new(language, Notation::Words);
        let entry = |(&technique, (position, step)): (&Technique, &(Position, Step))| {
            let (name, nudge) =
                (voice.technique(technique), voice.nudge(position.geometry(), step));
            format!(
                "{name}\n  {nudge} {}\n  {}\n",
                voice.idea(technique),
                voice.explain(position, step)
            )
        };
        insta::assert_snapshot!(language.id(), EXAMPLES.iter().map(entry).collect::<String>());
    }
}

#[test]
fn sentences_and_diagrams_show_every_conclusion() {
    for (position, step) in EXAMPLES.values() {
        let conclusions = [step.placements(), step.eliminations()].concat();
        for &language in Language::ALL {
            for notation in [Notation::RowColumn, Notation::Lettered] {
                let voice = Voice::new(language, notation);
                let text = voice.explain(position, step);
                for mark in &conclusions {
                    assert!(text.contains(&voice.cell(position.geometry(), mark.cell)), "{text}");
                }
                assert!(!text.contains(['[', '{']), "{text}");
            }
        }
        let diagram = Diagram::of_step(position, &[], step);
        assert_eq!(diagram.svg().matches(r#"class="struck""#).count(), step.eliminations().len());
        assert!(
            step.placements().iter().all(|mark| diagram.tint(mark.cell) == Some(Tint::Certain))
        );
        assert!(
            position.geometry().cells().any(|cell| diagram.tint(cell) == Some(Tint::House))
                || step.technique() >= Technique::XyWing
                || step.technique().needs_clues()
        );
    }
}

#[test]
fn the_passages_of_a_step_are_its_text_and_each_has_a_diagram() {
    for (position, step) in EXAMPLES.values() {
        for &language in Language::ALL {
            let voice = Voice::new(language, Notation::Words);
            let passages = voice.passages(position, step);
            assert!(passages.iter().all(|passage| !passage.is_empty()), "{passages:?}");
            let note = voice.technical_note(position.geometry(), step).unwrap_or_default();
            let notation = note.lines().filter(|line| line.contains(" => ")).map(str::to_owned);
            let whole: Vec<String> = passages.iter().cloned().chain(notation).collect();
            assert_eq!(whole.join(" "), voice.explain(position, step));
            assert_eq!(passages.len(), Diagram::of_passages(position, &[], step).len());
        }
    }
}

#[test]
fn the_technical_note_has_the_notation_and_the_proof() {
    let note = |technique, language| {
        let (position, step) = &EXAMPLES[&technique];
        Voice::new(language, Notation::Words).technical_note(position.geometry(), step)
    };
    assert_eq!(note(Technique::HiddenSingle, Language::English), None);
    assert_eq!(
        note(Technique::XWing, Language::Korean).unwrap(),
        "트루스 (2): R1N5 R3N5\n링크 (2): C6N5 C8N5\n랭크: 0"
    );
    let chain = note(Technique::XChain, Language::English).unwrap();
    let line = "In Eureka notation: (4)r4c6=(4)r3c6 - (4)r2c4=(4)r2c1 => r4c1<>4\nTruths (2): ";
    assert!(chain.starts_with(line) && chain.ends_with("\nRank: 1"), "{chain}");
}

#[test]
fn a_chain_has_an_arrow_from_each_cell_to_the_next() {
    let (position, step) = &EXAMPLES[&Technique::XChain];
    let strong = step.proof(position.geometry()).truths().len();
    let svg = Diagram::of_step(position, &[], step).svg();
    let count = |class: &str| svg.matches(&format!(r#"class="{class}""#)).count();
    assert_eq!(
        [count("strong"), count("weak"), count("head")],
        [strong, strong - 1, 2 * strong - 1]
    );
}

#[test]
fn counts_and_tridagons_are_told_in_short_passages_that_strike_each_candidate_once() {
    let is_large = |step: &Step| matches!(step.pattern(), Pattern::Count(_) | Pattern::Tridagon(_));
    for (position, step) in samples::SAMPLES.iter().filter(|(_, step)| is_large(step)) {
        for passage in Voice::new(Language::English, Notation::Words).passages(position, step) {
            assert!(passage.len() <= 340, "{passage}");
        }
        let struck = |page: &Diagram| page.svg().matches(r#"class="struck""#).count();
        let pages = Diagram::of_passages(position, &[], step);
        assert_eq!(pages.iter().map(struck).sum::<usize>(), step.eliminations().len());
    }
}

#[test]
fn lettered_rows_skip_i() {
    let labels: String = (1..=9).map(|row| Notation::Lettered.row_label(row)).collect();
    assert_eq!(labels, "ABCDEFGHJ");
}
