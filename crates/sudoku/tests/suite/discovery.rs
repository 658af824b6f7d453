//! The shapes of proofs in Sudoku. `hanbeon-hitting` tests the search against brute force.

use std::collections::BTreeSet;

use hanbeon_sudoku::discovery::{
    Figures, Instance, Shape, Shapeless, Survey, Walker, named_shapes_along, solved_marks,
    techniques_with,
};
use hanbeon_sudoku::hitting::{Conclusion, Proof};
use hanbeon_sudoku::{Level, Position, PracticeId, Puzzle, Technique};

use crate::common::numbered;

fn survey(puzzle: &Puzzle, truths: usize) -> Vec<(Shape, Figures<Position>)> {
    let mut survey = Survey::new(truths).unwrap();
    survey.walk(0, &puzzle.start(), &solved_marks(puzzle.solution()));
    survey.finish().0
}

/// The shapes of a technique's steps in its first drills.
fn shapes_of(technique: Technique, drills: u32) -> BTreeSet<Shape> {
    let mut shapes = BTreeSet::new();
    for number in 1..=drills {
        let (_, position) = PracticeId::new(technique, number).unwrap().drill();
        for step in position.steps(technique) {
            let instances =
                step.eliminations().iter().flat_map(|&it| position.instance_of(&step, it));
            shapes.extend(instances.map(|instance| instance.shape));
        }
    }
    shapes
}

#[test]
fn subsets_and_fish_of_one_size_have_the_same_shapes() {
    use Technique::*;
    for technique in [NakedPair, HiddenPair, XWing] {
        let codes = Vec::from_iter(shapes_of(technique, 2).iter().map(Shape::to_string));
        assert_eq!(codes, ["a:1a.1b.2a.2b"], "{technique}");
    }
    let [naked, hidden, fish] = [NakedTriple, HiddenTriple, Swordfish].map(|it| shapes_of(it, 12));
    assert!((&(&naked & &hidden) & &fish).len() >= 3);
    for shape in naked.iter().chain(&hidden) {
        let techniques = techniques_with(shape);
        assert!([NakedTriple, HiddenTriple, Swordfish].iter().all(|it| techniques.contains(it)));
    }
}

#[test]
fn the_table_of_names_is_up_to_date() {
    let seen = named_shapes_along(&numbered(Level::Extreme, 1), &|_| true);
    assert!(seen.len() > 30);
    for (shape, technique) in seen {
        assert!(techniques_with(&shape).contains(&technique), "run `cargo xtask shapes`");
    }
}

#[test]
fn a_relabelled_and_transposed_puzzle_has_the_same_figures() {
    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    for line in [numbered(Level::Extreme, 2).givens().to_string(), inkala.to_owned()] {
        let moved = (0..81).map(|cell| match line.as_bytes()[cell % 9 * 9 + 8 - cell / 9] {
            b'.' => '.',
            digit => char::from(b'1' + 4 * (digit - b'0') % 9),
        });
        let [first, second] = [line.clone(), moved.collect()].map(|line| {
            let shapes = survey(&Puzzle::new(line.parse().unwrap()).unwrap(), 4).into_iter();
            Vec::from_iter(shapes.map(|(shape, it)| (shape, it.count, it.smallest)))
        });
        assert!(first.len() > 20);
        assert_eq!(first, second);
    }
}

#[test]
fn no_truth_or_link_of_an_example_can_be_dropped() {
    for (shape, figures) in survey(&numbered(Level::Extreme, 3), 5).into_iter().skip(1) {
        let (position, instance) = (figures.example.position(), figures.example.instance());
        let (game, live, Instance { truths, links, conclusion, .. }) =
            (position.game(), position.live(), &instance);
        let holds = |proof: Proof| proof.check(game, &live, *conclusion).is_ok();
        assert_eq!(instance.shape, shape);
        assert!(holds(Proof::new(truths.clone(), links.clone())));
        for dropped in truths.iter().chain(links) {
            let without =
                |units: &Vec<_>| Vec::from_iter(units.iter().copied().filter(|it| it != dropped));
            let links =
                if truths.contains(dropped) { game.units().collect() } else { without(links) };
            assert!(!holds(Proof::new(without(truths), links)), "{shape}");
        }
    }
}

#[test]
fn truths_without_a_shape_say_why() {
    let (_, position) = PracticeId::new(Technique::XWing, 1).unwrap().drill();
    let (geometry, step) = (position.geometry(), position.first_step(Technique::XWing).unwrap());
    let claim = Conclusion::Eliminate(geometry.mark_id(step.eliminations()[0]));
    let mut truths = step.proof(geometry).truths().to_vec();
    truths.extend(position.game().units().take(4));
    let fault =
        |count| Instance::new(position.game(), &position.live(), &truths[..count], claim).err();
    use Shapeless::*;
    assert_eq!(
        [1, 2, 3, 6].map(fault),
        [Some(NoProof), None, Some(NotMinimal), Some(TooManyTruths)]
    );
}
