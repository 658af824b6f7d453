//! What follows from a person's truths and links, against trying every choice.

use hanbeon_sudoku::proving::{BadPremises, Claim, Findings, Premises};
use hanbeon_sudoku::{
    Geometry, Level, Mark, Position, PracticeId, Proof, PuzzleId, Technique, Unit, Variant,
};
use proptest::prelude::*;

use crate::common::{config, numbered, walk};

fn units(geometry: &Geometry, names: &str) -> Vec<Unit> {
    names.split_whitespace().map(|name| geometry.unit_named(name).unwrap()).collect()
}

fn claims(findings: &Findings) -> Vec<Claim> {
    let placed = findings.list.iter().flat_map(|each| &each.placements);
    let removed = findings.list.iter().flat_map(|each| &each.eliminations);
    placed.copied().map(Claim::Place).chain(removed.copied().map(Claim::Eliminate)).collect()
}

fn assert_replays(position: &Position, findings: &Findings) {
    let mut position = position.clone();
    for each in &findings.list {
        assert_eq!(position.replay(&each.proof, &each.placements, &each.eliminations), Ok(()));
    }
}

/// Whether no named unit holds two of the marks.
fn respects(geometry: &Geometry, named: &[Unit], marks: &[Mark]) -> bool {
    let hits =
        |&unit: &Unit| geometry.marks_in(unit).iter().filter(|it| marks.contains(it)).count();
    named.iter().all(|unit| hits(unit) <= 1)
}

#[test]
fn findings_and_counterexamples_agree_with_trying_every_choice() {
    let (_, position) = PracticeId::new(Technique::XyWing, 1).unwrap().drill();
    let geometry = position.geometry();
    let marks = geometry.cells().flat_map(|cell| position.live_in(Unit::Cell(cell)));
    let candidates = Vec::from_iter(marks.filter(|&mark| position.is_candidate(mark)));
    let picks = |sizes| prop::collection::vec(any::<prop::sample::Index>(), sizes);
    proptest!(config(150), |(truths in picks(1..5), links in prop::option::of(picks(0..12)))| {
        // Each truth touches those before it, as in a real pattern.
        let (mut chosen, mut near) = (Vec::new(), candidates.clone());
        for pick in truths {
            chosen.push(*pick.get(&position.units_through(&near)));
            near = chosen.iter().flat_map(|&unit| position.live_in(unit)).collect();
        }
        let possible = position.units_through(&near);
        let links = links.map(|picks| Vec::from_iter(picks.iter().map(|pick| *pick.get(&possible))));
        let named = [chosen.clone(), links.clone().unwrap_or(possible)].concat();
        let mut choices = vec![Vec::new()];
        for &truth in &chosen {
            let longer = |choice: &Vec<Mark>| {
                Vec::from_iter(position.live_in(truth).into_iter().map(|it| [&choice[..], &[it]].concat()))
            };
            choices = choices.iter().flat_map(longer).filter(|it| respects(geometry, &named, it)).collect();
        }

        let premises = Premises { truths: chosen.clone(), links, ..Premises::default() };
        let findings = premises.findings(&position, None).unwrap();
        assert_replays(&position, &findings);
        let found = claims(&findings);
        for &mark in &candidates {
            let has_room = |choice: &Vec<Mark>| respects(geometry, &named, &[&choice[..], &[mark]].concat());
            prop_assert_eq!(found.contains(&Claim::Eliminate(mark)), !choices.iter().any(has_room));
            prop_assert_eq!(found.contains(&Claim::Place(mark)), choices.iter().all(|it| it.contains(&mark)));
        }
        for claim in near.iter().flat_map(|&mark| [Claim::Place(mark), Claim::Eliminate(mark)]) {
            let Some(choice) = premises.counterexample(&position, claim) else {
                prop_assert!(found.contains(&claim));
                continue;
            };
            prop_assert!(choices.contains(&choice));
            assert!(match claim {
                Claim::Place(mark) => !choice.contains(&mark),
                Claim::Eliminate(mark) => respects(geometry, &named, &[&choice[..], &[mark]].concat()),
            });
        }
    });
}

#[test]
fn the_links_that_it_finds_give_each_technique_its_rank() {
    for (technique, rank) in
        [(Technique::XWing, 0), (Technique::Swordfish, 0), (Technique::XyWing, 1)]
    {
        for number in 1..=5 {
            let (_, position) = PracticeId::new(technique, number).unwrap().drill();
            let step = position.first_step(technique).unwrap();
            let named = Premises::of(&position, &step.proof(position.geometry())).unwrap();
            let target = step.eliminations()[0];
            let findings =
                Premises { links: None, ..named }.findings(&position, Some(target)).unwrap();
            assert!(findings.list[0].eliminations.contains(&target));
            assert_eq!(findings.rank, Some(rank), "{technique} {number}");
        }
    }
}

#[test]
fn the_premises_of_every_step_give_its_conclusions() {
    let variants = [Variant::Killer, Variant::Arrow, Variant::Kropki, Variant::AntiKnight];
    let puzzles = variants.map(|it| PuzzleId::of(it, Level::Hard, 1).unwrap().generate());
    let mut has_sums = false;
    for puzzle in puzzles.into_iter().chain([numbered(Level::Extreme, 1)]) {
        for (position, step) in walk(&puzzle.start()) {
            let proof = step.proof(position.geometry());
            has_sums |= matches!(proof, Proof::Sum(_));
            let findings =
                Premises::of(&position, &proof).unwrap().findings(&position, None).unwrap();
            assert_replays(&position, &findings);
            let found = claims(&findings);
            let placed = step.placements().iter().copied().map(Claim::Place);
            let mut wanted =
                placed.chain(step.eliminations().iter().copied().map(Claim::Eliminate));
            assert!(wanted.all(|claim| found.contains(&claim)), "{step:?}");
        }
    }
    assert!(has_sums);
}

#[test]
fn a_large_count_is_found_from_its_truths() {
    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let position = Position::new(&inkala.parse().unwrap()).unwrap();
    let names = "C2N3 C2N6 C5N3 C6N3 C7N3 C7N6 R3N1 R3N8 B4N1 R4N8 B5N6 B6N1 R5N8 R9N1 R9N6 R9N8";
    let premises = Premises { truths: units(position.geometry(), names), ..Premises::default() };
    let findings = premises.findings(&position, None).unwrap();
    assert_replays(&position, &findings);
    assert!(claims(&findings).len() >= 23, "{findings:?}");
    assert_eq!(findings.rank, Some(0));
}

#[test]
fn truths_that_are_none_or_cannot_be_met_are_refused() {
    let mut position =
        PuzzleId::of(Variant::AntiKnight, Level::Easy, 1).unwrap().generate().start();
    let geometry = position.geometry().clone();
    let ask = |position: &Position, truth| {
        Premises { truths: vec![truth], ..Premises::default() }.findings(position, None)
    };
    let knight = units(&geometry, "R1C3-R2C5N1")[0];
    assert_eq!(ask(&position, knight), Err(BadPremises::NotATruth(knight)));
    let cell = Unit::Cell(geometry.cells().find(|&cell| position.digit(cell).is_none()).unwrap());
    position.live_in(cell).into_iter().for_each(|mark| position.eliminate(mark).unwrap());
    assert_eq!(ask(&position, cell), Err(BadPremises::Impossible));
}
