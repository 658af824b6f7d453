//! Chooses the examples, from positions on the way through puzzles of our own making. The largest
//! counts come from two well-known puzzles.

use anyhow::Context;
use hanbeon_present::Voice;
use hanbeon_sudoku::{
    Grid, Level, Mark, Pattern, Position, PracticeId, Puzzle, PuzzleId, Setup, Step, Technique,
    Unit, Variant, ZoneKind,
};

use crate::technique::variant_for;

/// How many puzzles are looked through for a technique of the four levels, and for the others.
const DRILLS: u32 = 30;
const DUG: u32 = 900;

/// By JPF.
const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
/// By Arto Inkala.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Made by digging a grid that has the pattern in all but one of its cells.
const TRIDAGON: &str =
    ".96.4.7..5.8...64.7..6...95...4...58..59.7.6.46....97.9...7..26.5.8.6.....4.9..3.";

/// The text of [`EXAMPLES`](crate::EXAMPLES).
pub fn choose_examples() -> anyhow::Result<String> {
    let ways: Vec<Vec<Position>> = (1..=DUG).filter_map(without_singles).collect();
    let ends = ways.iter().filter_map(|way| way.last());
    let stuck: Vec<Position> = ends.filter(|end| end.next_step().is_none()).cloned().collect();
    let line = |&technique: &Technique| {
        let positions = match technique {
            _ if technique.needs_cages() => first_uses(technique, Variant::Killer, 8),
            Technique::ClueChain => stuck_thermos(),
            _ if let Some(variant) = variant_for(technique) => first_uses(technique, variant, 40),
            // The four levels seldom or never leave these standing.
            Technique::RemotePair | Technique::Bug => ways.concat(),
            Technique::AvoidableRectangle => {
                ways.iter().filter_map(|way| way.first()).flat_map(onwards).collect()
            }
            // Dug puzzles have only cramped cases of these, which hide their shapes.
            Technique::SkLoop | Technique::Msls => vec![Position::new(&EASTER_MONSTER.parse()?)?],
            Technique::MultiFish => vec![Position::new(&INKALA.parse()?)?],
            Technique::Tridagon => {
                onwards(&Position::new(&TRIDAGON.parse()?)?).last().into_iter().collect()
            }
            _ if technique.level() == Level::Extreme => stuck.clone(),
            _ => (1..=DRILLS)
                .filter_map(|number| Some(PracticeId::new(technique, number).ok()?.drill().1))
                .collect(),
        };
        let best = clearest(technique, positions)
            .with_context(|| format!("no position has a {technique}"))?;
        let mut object = hanbeon_formats::to_json(&setup_of(&best));
        object["technique"] = technique.id().into();
        Ok(format!("{object}\n"))
    };
    Technique::ALL.iter().map(line).collect()
}

/// The positions with no single on the way through a numbered puzzle that has lost every given it
/// can spare. The last is where the four levels get stuck, if they do.
fn without_singles(number: u32) -> Option<Vec<Position>> {
    let puzzle = PuzzleId::new(Level::Easy, number).ok()?.generate();
    let (mut position, mut way) =
        (Position::new(&barest(puzzle.givens().clone())).ok()?, Vec::new());
    for step in position.path() {
        way.extend(step.placements().is_empty().then(|| position.clone()));
        position.apply(&step);
    }
    way.extend((!position.is_solved()).then_some(position));
    Some(way)
}

/// The givens without each that the puzzle can spare.
fn barest(mut givens: Grid) -> Grid {
    let marks: Vec<Mark> = givens.marks().collect();
    // Not from the top down, which would leave every example with an empty first row.
    for start in 0..5 {
        for mark in marks.iter().skip(start).step_by(5) {
            givens.set(mark.cell, None);
            if Puzzle::new(givens.clone()).is_err() {
                givens.set(mark.cell, Some(mark.digit));
            }
        }
    }
    givens
}

/// Every position that follows on the way through the puzzle.
fn onwards(start: &Position) -> impl Iterator<Item = Position> + use<> {
    start.path().scan(start.clone(), |position, step| {
        position.apply(&step);
        Some(position.clone())
    })
}

/// Where thermometer puzzles get stuck once they have lost every given that they can spare.
fn stuck_thermos() -> Vec<Position> {
    let stuck = |number| {
        let puzzle = PuzzleId::of(Variant::Thermo, Level::Medium, number).ok()?.generate();
        onwards(&Position::new(&barest(puzzle.givens().clone())).ok()?)
            .last()
            .filter(|end| !end.is_solved())
    };
    (1..=20).filter_map(stuck).collect()
}

/// Where the first of a variant's puzzles first take the technique.
fn first_uses(technique: Technique, variant: Variant, count: u32) -> Vec<Position> {
    let first_use = |number| {
        let id = PuzzleId::of(variant, technique.level(), number).ok()?;
        let mut position = id.generate().start();
        let before = position.path().take_while(|step| step.technique() != technique);
        before.for_each(|step| position.apply(&step));
        Some(position)
    };
    (1..=count).filter_map(first_use).collect()
}

/// Of the positions with the technique, the one that is quickest to take in. One where an easier
/// technique does the same is a last resort.
fn clearest(technique: Technique, positions: Vec<Position>) -> Option<Position> {
    let with_step = |position: Position| Some((position.first_step(technique)?, position));
    let mut found: Vec<(Step, Position)> =
        positions.into_iter().filter_map(with_step).take(60).collect();
    found.retain(|(step, _)| is_typical(step));
    found.sort_by_cached_key(|(step, position)| effort(position, step));
    let is_news = |(step, position): &(Step, Position)| {
        let easier =
            Level::Extreme.techniques().filter(|&other| other < technique.min(Technique::Aic));
        let mut theirs = easier.flat_map(|other| position.steps(other));
        !theirs
            .any(|other| step.eliminations().iter().all(|mark| other.eliminations().contains(mark)))
    };
    let place = found.iter().take(20).position(is_news).unwrap_or(0);
    found.into_iter().nth(place).map(|(_, position)| position)
}

/// A hidden single is best seen by cross-hatching a box. A count with no other name has both cells
/// and digits to place. A clue should have much to say, and a chain some way to go.
fn is_typical(step: &Step) -> bool {
    match (step.technique(), step.pattern()) {
        (Technique::HiddenSingle, Pattern::Single { unit: Unit::Digit(house, _), .. }) => {
            house.kind() == ZoneKind::Box
        }
        (Technique::OneClue, _) => step.eliminations().len() > 8,
        (Technique::ClueChain, Pattern::Trial(trial)) => trial.turns.len() > 3,
        (Technique::Counting, Pattern::Count(count)) => {
            matches!(count.truths[..], [Unit::Cell(_), _, _, .., Unit::Digit(..)])
        }
        _ => true,
    }
}

/// A long text, a crowded board and candidates that are missing for no visible reason all cost.
fn effort(position: &Position, step: &Step) -> usize {
    let candidates = position.geometry().cells().map(|cell| position.candidates(cell).len());
    let text = Voice::default().explain(position, step);
    text.len() + candidates.sum::<usize>() / 2 + 8 * setup_of(position).removed.len()
}

fn setup_of(position: &Position) -> Setup {
    let (grid, mut setup) = (position.grid(), Setup::from(position.givens()));
    setup.entries = grid.marks().filter(|mark| setup.givens.get(mark.cell).is_none()).collect();
    let geometry = position.geometry();
    let open = geometry.cells().filter(|&cell| grid.get(cell).is_none());
    let marks = open.flat_map(|cell| geometry.digits().map(move |digit| Mark { cell, digit }));
    setup.removed = marks
        .filter(|&mark| grid.blocker(mark).is_none() && !position.is_candidate(mark))
        .collect();
    setup
}
