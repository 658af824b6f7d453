//! The typical shape of each technique.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hanbeon_sudoku::discovery::Shape;
use hanbeon_sudoku::{Level, PracticeId, Puzzle, Technique};
use rayon::prelude::*;

use super::walk::walk;
use crate::Example;
use crate::atlas::data::{Family, is_named, is_plain};
use crate::atlas::specimen::Specimen;

/// How many drills of each technique are taken.
const DRILLS: u32 = 30;
/// A technique with fewer steps has no typical shape.
const FEWEST_STEPS: usize = 10;

/// The shapes that count as one in the tree: all with n truths and n links, or else just one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Form<'a> {
    Square(usize),
    Other(&'a Shape),
}

/// Each technique joins the family of its commonest form, unless most of its steps have no shape.
/// The drills have their say too, since the levels seldom need some techniques.
pub(super) fn families(classic: &[&Puzzle]) -> Vec<Family> {
    let drills = PracticeId::all_techniques().filter(|&technique| is_plain(technique));
    let drills = Vec::from_iter(drills.flat_map(|it| (1..=DRILLS).map(move |number| (it, number))));
    let drills = drills.into_par_iter().filter_map(|(technique, number)| {
        let (_, position) = PracticeId::new(technique, number).ok()?.drill();
        Some(Example { step: position.first_step(technique)?, position })
    });
    let steps = classic.par_iter().copied().flat_map_iter(typical_steps).chain(drills);
    let shaped = |example: Example| (example.step.technique(), Specimen::of(&example));
    let seen = Vec::from_par_iter(steps.map(shaped));

    let mut families = BTreeMap::<Form, (Vec<Technique>, Vec<&Specimen>)>::new();
    for technique in Technique::ALL {
        let steps = seen.iter().filter(|(own, _)| own == technique);
        let specimens = Vec::from_iter(steps.clone().flat_map(|(_, specimen)| specimen));
        if specimens.len() >= FEWEST_STEPS.max(steps.count() / 2) {
            let (form, specimens) = commonest(specimens);
            let family = families.entry(form).or_default();
            family.0.push(*technique);
            family.1.extend(specimens);
        }
    }
    let mut families = Vec::from_iter(families.into_values());
    families.sort_by_key(|(techniques, _)| techniques[0]);
    let family = |(techniques, specimens): (Vec<Technique>, Vec<&Specimen>)| {
        let barest = specimens.into_iter().min_by_key(|it| it.instance.shape.groups().len());
        let example = barest.expect("a family has steps").link().to_string();
        Family { techniques: techniques.iter().map(Technique::to_string).collect(), example }
    };
    families.into_iter().map(family).collect()
}

/// The first step of each technique: on the way for those of the four levels, and for the harder ones
/// where that ends.
fn typical_steps(puzzle: &Puzzle) -> Vec<Example> {
    let mut position = puzzle.start();
    let mut steps = walk(position.path(), &mut position);
    steps.sort_by_key(|it| it.step.technique());
    steps.dedup_by_key(|it| it.step.technique());
    let is_harder = |it: &Technique| it.level() == Level::Extreme && is_named(*it);
    let harder = Level::Extreme.techniques().filter(|it| is_harder(it) && !position.is_solved());
    let first = harder.filter_map(|technique| position.first_step(technique));
    steps.extend(first.map(|step| Example { position: position.clone(), step }));
    steps
}

/// The form that most of the specimens have, and those specimens.
fn commonest(specimens: Vec<&Specimen>) -> (Form<'_>, Vec<&Specimen>) {
    let mut forms = BTreeMap::<Form, Vec<_>>::new();
    for specimen in specimens {
        let shape = &specimen.instance.shape;
        let is_square = shape.truths() == shape.links();
        let form = if is_square { Form::Square(shape.truths()) } else { Form::Other(shape) };
        forms.entry(form).or_default().push(specimen);
    }
    forms.into_iter().min_by_key(|(_, alike)| Reverse(alike.len())).expect("there is a specimen")
}
