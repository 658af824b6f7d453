//! Steps on clues keep every solution that a brute force finds, and their proofs prove no more.

use std::collections::BTreeSet;

use hanbeon_sudoku::{
    ClueKind, ClueName, ClueProof, Level, Mark, Position, Proof, PuzzleId, Reason, Rejection, Rule,
    Step, Technique, Variant,
};
use rayon::prelude::*;

use crate::stated_clues::{Case, Random};

fn is_in(solution: &[usize], mark: &Mark) -> bool {
    solution[mark.cell.index()] == mark.digit.value()
}

/// The step holds in every solution, and its proof is no proof against a digit of any.
fn assert_is_sound(step: &Step, position: &Position, solutions: &[Vec<usize>], case: &Case) {
    assert_eq!(step.check(position), Ok(()), "{step:?} in {case:?}");
    for solution in solutions {
        let holds = step.placements().iter().all(|mark| is_in(solution, mark))
            && !step.eliminations().iter().any(|mark| is_in(solution, mark));
        assert!(holds, "{step:?} in {case:?}");
    }
    if let (Some(wrong), proof @ Proof::Clues(_)) =
        (step.eliminations().first(), step.proof(position.geometry()))
    {
        let digit = position.geometry().digit(solutions[0][wrong.cell.index()]).unwrap();
        assert!(
            proof.check(position, &[], &[Mark { digit, ..*wrong }]).is_err(),
            "{step:?} in {case:?}"
        );
    }
}

/// Checks the explanation and other instances beside it, and returns the techniques that it met.
fn techniques_keep_the_solutions(case: &Case) -> BTreeSet<Technique> {
    let (solutions, mut met) = (case.solutions(), BTreeSet::new());
    let Some(mut position) = case.position().filter(|_| !solutions.is_empty()) else { return met };
    for (index, step) in position.explain().enumerate() {
        let others = Technique::ALL.iter().filter(|each| each.needs_clues() && index % 8 == 0);
        let others = others.flat_map(|&technique| position.steps(technique).into_iter().take(3));
        for step in others.chain([step.clone()]) {
            assert_is_sound(&step, &position, &solutions, case);
            met.insert(step.technique());
        }
        position.apply(&step);
    }
    assert_eq!(position.is_solved(), solutions.len() == 1, "{case:?}");
    met
}

fn assert_all_keep_the_solutions(cases: &[Case]) {
    let met: BTreeSet<_> = cases.par_iter().flat_map(techniques_keep_the_solutions).collect();
    let unmet = Technique::ALL.iter().find(|each| each.needs_clues() && !met.contains(each));
    assert_eq!(unmet, None);
}

#[test]
fn steps_on_each_kind_keep_every_solution() {
    let mut random = Random(2);
    let kinds = ClueKind::ALL.iter().flat_map(|&kind| [(kind, 4), (kind, 4), (kind, 6), (kind, 9)]);
    let cases = kinds.map(|(kind, size)| Case::random(size, &[kind; 3], &mut random));
    assert_all_keep_the_solutions(&Vec::from_iter(cases));
}

#[test]
fn mixtures_of_clues_and_rules_have_the_solutions_of_brute_force_and_steps_keep_them() {
    let mut random = Random(3);
    let mixture = |round: usize| {
        let kinds = Vec::from_iter((0..2 + round % 6).map(|_| random.choose(ClueKind::ALL)));
        let mut case = Case::random([4, 6, 6][round % 3], &kinds, &mut random);
        let rules = [
            Rule::Nonconsecutive,
            Rule::NegativeRatio,
            Rule::NegativeXv,
            Rule::AntiKing,
            Rule::RisingDiagonal,
        ];
        if round.is_multiple_of(4) {
            case.layout.rules.push(random.choose(&rules));
            // Few random grids meet such a rule, so fewer clues have to do.
            case.layout.clues.truncate(1);
        }
        case
    };
    let cases = Vec::from_iter((0..150).map(mixture));
    for case in &cases {
        let count = case.position().map_or(0, |position| position.solutions().count());
        assert_eq!(count, case.solutions().len(), "{case:?}");
    }
    assert_all_keep_the_solutions(&cases);
}

fn first_use(variant: Variant, technique: Technique) -> (Position, Step, ClueProof) {
    let position = PuzzleId::of(variant, Level::Hard, 1).unwrap().generate().start();
    let step = position.first_step(technique).unwrap();
    let Proof::Clues(proof) = step.proof(position.geometry()) else { panic!("{step:?}") };
    (position, step, proof)
}

#[test]
fn a_clue_acts_only_if_the_proof_names_it() {
    let (position, step, proof) = first_use(Variant::Thermo, Technique::OneClue);
    let [ClueName::Clue(own)] = proof.clues[..] else { panic!("{proof:?}") };
    let with = |clues| {
        Proof::Clues(ClueProof::new(proof.units.clone(), clues)).check(
            &position,
            &[],
            step.eliminations(),
        )
    };
    assert_eq!(with(vec![ClueName::Clue(own)]), Ok(()));
    assert!(with(vec![ClueName::Clue(own + 1)]).is_err() && with(Vec::new()).is_err());
}

#[test]
fn an_equation_has_to_follow_from_what_the_proof_names() {
    let (position, step, proof) = first_use(Variant::Arrow, Technique::ClueSum);
    let after = |change: fn(&mut ClueProof)| {
        let mut proof = proof.clone();
        change(&mut proof);
        Proof::Clues(proof).check(&position, &[], step.eliminations())
    };
    assert_eq!(after(|_| {}), Ok(()));
    assert_eq!(after(|proof| proof.equations[0].total += 1), Err(Rejection::UnfoundedSum));
    assert_eq!(after(|proof| proof.equations[0].houses.clear()), Err(Rejection::UnfoundedSum));
    assert_eq!(after(|proof| proof.clues.clear()), Err(Rejection::UnfoundedSum));
}

#[test]
fn hints_reasons_and_short_paths_are_proved_on_every_variant_with_clues() {
    let variants =
        Vec::from_iter(Variant::ALL.iter().filter(|variant| !variant.kinds().is_empty()));
    variants.into_par_iter().for_each(|&variant| {
        let puzzle = PuzzleId::of(variant, Level::Hard, 2).unwrap().generate();
        let replayed = |start: &Position, steps: &[Step]| {
            let mut position = start.clone();
            for step in steps {
                let proof = step.proof(start.geometry());
                position.replay(&proof, step.placements(), step.eliminations()).unwrap();
            }
            position
        };
        let start = puzzle.start();
        let mut position = start.clone();
        while let Some(hint) = position.hint() {
            assert!(puzzle.is_right(hint[hint.len() - 1].placements()[0]));
            // The player keeps no candidates.
            position = Position::new(&replayed(&position, &hint).grid()).unwrap();
        }
        assert!(position.is_solved(), "{variant}");
        assert!(
            replayed(&start, &Vec::from_iter(start.explain_shortly())).is_solved(),
            "{variant}"
        );
        let cell = start.geometry().cells().find(|&cell| start.digit(cell).is_none()).unwrap();
        for mark in start.candidates(cell).iter().map(|digit| Mark { cell, digit }) {
            let Reason::Steps(steps) = start.why(mark) else { panic!("{variant} {mark:?}") };
            let end = replayed(&start, &steps);
            assert!(!end.is_candidate(mark));
            assert_eq!(end.digit(cell) == Some(mark.digit), puzzle.is_right(mark));
        }
    });
}
