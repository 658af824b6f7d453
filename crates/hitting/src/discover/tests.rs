//! Each part against a brute force, on seeded random games.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::canonical::Canonizer;
use super::minimal::{Core, cores};
use super::survey::Rank;
use super::undecided::Undecided;
use super::*;
use crate::{Conclusion, Game, Mark, MarkSet, Proof, Rule, Unit};

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..count);
        (1..count).for_each(|last| order.swap(last, self.below(last + 1)));
        order
    }

    /// A game of 24 marks and `8 + more` units, with a solution. Most truths are narrow and keep to
    /// marks of their own, since long proofs need that. The first links chain them, and some
    /// truths repeat another, or nearly.
    fn game(&mut self, more: usize) -> (Game, MarkSet) {
        let (mut game, solution) = (Game::new(24), MarkSet::from_iter((0..7).map(Mark::new)));
        for unit in 0..7 + more {
            let (rule, mut marks) = match unit {
                ..7 => (Rule::ExactlyOne, vec![unit, unit + 7]),
                _ if self.below(8) == 0 => (Rule::ExactlyOne, vec![unit % 7, unit % 7 + 7]),
                7..12 => (Rule::AtMostOne, vec![unit - 6, unit]),
                _ => (Rule::AtMostOne, vec![self.below(7), 7 + self.below(9)]),
            };
            while self.below(3) == 0 {
                marks.push(7 + self.below(17));
            }
            game.add_unit(rule, marks.into_iter().map(Mark::new)).expect("marks of the game");
        }
        let wide = (0..7).map(|_| 7 + self.below(17)).chain([6]).map(Mark::new);
        game.add_unit(Rule::ExactlyOne, wide).expect("marks of the game");
        (game, solution)
    }
}

fn orders(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let with_last = |order: Vec<usize>| {
        (0..count).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(with_last).collect()
}

fn subsets<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..1u64 << items.len()).map(|set| crate::bits::ones_in(0, set).map(|it| items[it]).collect())
}

fn renumbered(group: Group, truths: &[usize], links: &[usize]) -> Group {
    let links = group.links().map(|link| MOST_TRUTHS + links[link]);
    Group(group.truths().map(|truth| truths[truth]).chain(links).map(|unit| 1 << unit).sum())
}

fn canonical(target: Group, groups: &BTreeSet<Group>) -> Shape {
    let mut canonizer = Canonizer::default();
    canonizer.reset();
    canonizer.offer(target, &Vec::from_iter(groups.iter().copied())).expect("few symmetries");
    canonizer.least
}

#[test]
fn shapes_are_equal_exactly_if_some_renumbering_makes_them_so() {
    let (mut random, mut by_brute_force) = (Random(1), BTreeMap::new());
    for _ in 0..3000 {
        let (truths, links) = (1 + random.below(3), 1 + random.below(4));
        let mut groups = BTreeSet::new();
        for index in 0..links.max(truths) + random.below(4) {
            let link = 1 << (index % links) | 1 << random.below(links);
            groups.insert(Group(1 << (index % truths) | link << MOST_TRUTHS));
        }
        let target = Group((1 + random.below((1 << links) - 1) as u32) << MOST_TRUTHS);
        let form = |target, groups: &BTreeSet<Group>, truths: &[usize], links: &[usize]| {
            let groups = groups.iter().map(|&group| renumbered(group, truths, links));
            (renumbered(target, truths, links), BTreeSet::from_iter(groups))
        };
        let least = |target, groups: &BTreeSet<Group>| {
            let with = |truths: Vec<usize>| {
                orders(links).iter().map(|it| form(target, groups, &truths, it)).min()
            };
            orders(truths).into_iter().filter_map(with).min()
        };
        let shape = canonical(target, &groups);
        let class = least(target, &groups);
        assert_eq!(least(shape.target, &shape.groups.iter().copied().collect()), class);
        assert_eq!(*by_brute_force.entry(class).or_insert(shape.clone()), shape);

        let (target, groups) = form(target, &groups, &random.order(truths), &random.order(links));
        assert_eq!(canonical(target, &groups), shape);
    }
    assert!((500..2500).contains(&by_brute_force.len()), "classes are many, and they recur");
}

/// Refinement cannot tell a ring of two truths from one of three, so units have to be singled out.
#[test]
fn rings_that_look_alike_everywhere_are_told_apart() {
    let target = Group(0b11111 << MOST_TRUTHS);
    let rings = |next: [usize; 5], truths: &[usize], links: &[usize]| {
        let marks =
            (0..5).flat_map(|it| [it, next[it]].map(|link| 1 << it | 1 << (MOST_TRUTHS + link)));
        canonical(target, &marks.map(|it| renumbered(Group(it), truths, links)).collect())
    };
    let (mut random, mut shapes) = (Random(2), BTreeSet::new());
    for next in [[1, 2, 3, 4, 0], [1, 0, 3, 4, 2]].repeat(30) {
        shapes.insert((rings(next, &random.order(5), &random.order(5)), next));
    }
    let shapes = Vec::from_iter(shapes);
    assert!(shapes.len() == 2 && shapes[0].0 != shapes[1].0);
}

#[test]
fn every_minimal_set_of_truths_is_found_once_and_gets_the_fewest_links() {
    let (mut random, mut by_size) = (Random(3), [0; MOST_TRUTHS]);
    for round in 0..100 {
        let (game, solution) = random.game(8 + round % 7);
        let (live, most) = (game.all_marks(), MOST_TRUTHS - round % 5 / 4);
        let undecided = Undecided::new(&game, &live);
        let proves = |truths: &[Unit], links: &[Unit], target| {
            let proof = Proof::new(truths.iter().copied(), links.iter().copied());
            proof.check(&game, &live, Conclusion::Eliminate(target)).is_ok()
        };
        let (units, mut expected) = (Vec::from_iter(game.units()), Vec::new());
        let is_first = |&it: &Unit| {
            game.truths().find(|&other| game.marks_in(other) == game.marks_in(it)) == Some(it)
        };
        let truths = Vec::from_iter(game.truths().filter(is_first));
        for target in live.iter().filter(|&it| !solution.contains(it)) {
            // Each subset comes after its own subsets.
            let mut minimal: Vec<Vec<Unit>> = Vec::new();
            for set in subsets(&truths).filter(|set| set.len() <= most) {
                let has_smaller =
                    minimal.iter().any(|it| it.iter().all(|truth| set.contains(truth)));
                minimal.extend((!has_smaller && proves(&set, &units, target)).then_some(set));
            }
            expected.extend(minimal.into_iter().map(|set| (target, set)));
        }
        let found = cores(&undecided, &solution, &|_| true, most).expect("a small game");
        let mut found = Vec::from_iter(
            found.iter().map(|it| (it.target, crate::marks::sorted(it.truths().to_vec()))),
        );
        found.sort();
        expected.sort();
        assert_eq!(found, expected);

        for (target, truths) in found {
            by_size[truths.len() - 1] += 1;
            let instance = Instance::new(&game, &live, &truths, Conclusion::Eliminate(target));
            let instance = instance.expect("a minimal proof");
            assert!(proves(&instance.truths, &instance.links, target));
            let marks = truths.iter().flat_map(|&truth| game.marks_in(truth)).copied();
            let involved = MarkSet::from_iter(marks.clone().chain([target]));
            let joins =
                |it: &Unit| !truths.contains(it) && game.live_in(*it, &involved).count() > 1;
            let others = Vec::from_iter(game.units().filter(joins));
            let mut fewer =
                subsets(&others).filter(|links| links.len() + 1 == instance.links.len());
            assert!(!fewer.any(|links| proves(&truths, &links, target)));

            let groups = BTreeSet::from_iter(marks.map(|mark| instance.group_of(&game, mark)));
            assert_eq!(groups, instance.shape.groups().iter().copied().collect());
            assert_eq!(instance.group_of(&game, target), instance.shape.target());
        }
    }
    assert!(by_size.iter().all(|&count| count > 5), "{by_size:?}");
}

#[test]
fn a_renumbered_game_has_the_same_figures() {
    let figures = |game: Game, solution: MarkSet| {
        let (mut survey, live) = (Survey::new(4).expect("within the limit"), game.all_marks());
        survey.walk(0, &Plain::new(Arc::new(game), live), &solution);
        let shapes = survey.finish().0.into_iter();
        Vec::from_iter(shapes.map(|(shape, figures)| (shape, figures.count, figures.smallest)))
    };
    let mut random = Random(4);
    for _ in 0..400 {
        let ((game, solution), order) = (random.game(8), random.order(24));
        let (moved, mut other) = (|mark: Mark| Mark::new(order[mark.index()]), Game::new(24));
        for unit in random.order(16).into_iter().map(Unit::new) {
            let (rule, marks) = (game.rule(unit).expect("a unit"), game.marks_in(unit));
            other.add_unit(rule, marks.iter().copied().map(moved)).expect("marks of the game");
        }
        assert_eq!(figures(other, solution.iter().map(moved).collect()), figures(game, solution));
    }
}

#[test]
fn a_full_table_keeps_the_least_shapes_with_all_their_proofs() {
    let (most, core) = (Survey::<()>::MOST_SHAPES as u32, Core::new(Mark::new(0), []));
    let survey_of = |targets: std::ops::Range<u32>| {
        let (mut survey, rank) = (Survey::new(1).expect("within the limit"), Rank::default());
        for target in targets.map(Group) {
            let example = Example { position: Arc::new(()), core, rank };
            let figures = Figures { count: 1, smallest: 0, example };
            survey.shapes.insert(Shape { target, ..Shape::default() }, figures);
        }
        survey
    };
    let mut survey = survey_of(most - 10..2 * most);
    survey.merge(survey_of(0..most));
    assert_eq!(survey.shapes.len(), most as usize);
    survey.merge(survey_of(most - 1..most + 1));
    let (shapes, totals) = survey.finish();
    assert_eq!((shapes.len(), totals.beyond_table), (most as usize, u64::from(most) + 1));
    assert_eq!((shapes[0].0.target, shapes[0].1.count), (Group(most - 1), 3));
}
