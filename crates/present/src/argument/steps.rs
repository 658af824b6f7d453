//! What to draw for a step. Most of it is read off the proof, whatever the technique.

use hanbeon_sudoku::{Cell, Mark, Pattern, Position, Step, Unit};

use super::annotation::Annotation;
use super::area::{area, units, zones_of};
use super::diagram::{Diagram, Tint};
use super::figures::Figure;
use crate::nets::Net;

/// A summed cell with more candidates than this narrows nothing worth a look.
const MOST_SHOWN_CANDIDATES: usize = 4;
/// More would hide the clue that the step is about.
const MOST_SHOWN_ON_A_CLUE: usize = 2;

impl Diagram {
    /// A step that follows the `earlier` ones from `start`.
    pub fn of_step(start: &Position, earlier: &[Step], step: &Step) -> Self {
        Self::of_pattern(start, earlier, step, true)
    }

    /// The step's pattern, with its conclusions or before they are drawn.
    pub(super) fn of_pattern(
        start: &Position,
        earlier: &[Step],
        step: &Step,
        is_concluded: bool,
    ) -> Self {
        let geometry = start.geometry();
        let mut position = start.clone();
        earlier.iter().for_each(|step| position.apply(step));
        if let Some(net) = Net::of(geometry, step) {
            return Self::of_net(&position, earlier, step, &net);
        }
        let proof = step.proof(geometry);
        let (mut truths, links) = (units(geometry, proof.truths()), units(geometry, proof.links()));

        let mut diagram = Self::after(geometry, earlier);
        match *step.pattern() {
            Pattern::Single { unit, .. } => {
                if let Unit::Cell(cell) = unit {
                    diagram.shade(geometry.zones_with(&[cell]));
                } else {
                    diagram.shade(zones_of(geometry, &truths));
                }
                diagram.show_blockers(&position, unit);
            }
            Pattern::Cage { cage, .. } => {
                diagram.show_summed(&position, step, geometry.cells_in(cage), MOST_SHOWN_CANDIDATES)
            }
            Pattern::Sum { ref balance, .. } => {
                diagram.shade(balance.houses.iter().copied());
                diagram.show_summed(&position, step, &balance.cells, MOST_SHOWN_CANDIDATES);
            }
            Pattern::Fitting(ref fitting) => {
                diagram.shade(area(geometry, step));
                diagram.show_summed(
                    &position,
                    step,
                    &fitting.cells(geometry),
                    MOST_SHOWN_ON_A_CLUE,
                );
            }
            Pattern::FinnedFish(ref fish) => diagram.figure(&position, step).finned_fish(fish),
            Pattern::MultiColoring(ref coloring) => {
                diagram.figure(&position, step).multi_coloring(coloring)
            }
            Pattern::Chain(ref chain) => diagram.figure(&position, step).whole_chain(chain),
            Pattern::Blossom(ref blossom) => {
                diagram.figure(&position, step).blossom(blossom, 0..blossom.petals.len())
            }
            Pattern::SueDeCoq(ref sets) => diagram.figure(&position, step).sue_de_coq(sets),
            Pattern::Template(ref template) => {
                diagram.figure(&position, step).template(template, step)
            }
            Pattern::Deadly(ref deadly) => diagram.figure(&position, step).deadly(deadly),
            Pattern::Count(ref count) => diagram.figure(&position, step).whole_count(count, step),
            Pattern::Tridagon(ref tridagon) => {
                diagram.figure(&position, step).whole_tridagon(tridagon)
            }
            Pattern::Intersection { .. }
            | Pattern::NakedSubset { .. }
            | Pattern::HiddenSubset { .. } => {
                diagram.shade(zones_of(geometry, &[truths.clone(), links].concat()));
                diagram.show_truths(&position, step, &truths);
            }
            Pattern::Fish { .. }
            | Pattern::Wing { .. }
            | Pattern::TwoLinks { .. }
            | Pattern::WWing { .. }
            | Pattern::Coloring { .. }
            | Pattern::General { .. } => diagram.show_proof(&position, step, &truths, &links),
            _ => diagram.show_proof(&position, step, &truths, &links),
        }

        if let Pattern::Fitting(fitting) = step.pattern() {
            truths.extend(fitting.cells(geometry).into_iter().map(Unit::Cell));
        }
        let in_truths: Vec<Mark> =
            truths.iter().flat_map(|&unit| geometry.marks_in(unit)).collect();
        let struck_earlier =
            earlier.iter().flat_map(Step::eliminations).filter(|mark| in_truths.contains(mark));
        diagram.annotations.extend(struck_earlier.copied().map(Annotation::StruckEarlier));
        if !is_concluded {
            // The figures have left out what the step concludes, which may be part of the pattern.
            let concluded = diagram.figure(&position, step).concluded;
            let mut figure =
                Figure { diagram: &mut diagram, position: &position, concluded: vec![] };
            let is_deadly = |mark: &Mark| matches!(step.pattern(), Pattern::Deadly(deadly) if deadly.marks.contains(mark) || deadly.guardians.contains(mark));
            let inside =
                concluded.into_iter().filter(|mark| in_truths.contains(mark) || is_deadly(mark));
            figure.show(inside, Annotation::Candidate);
            return diagram;
        }
        diagram.annotations.extend(step.eliminations().iter().copied().map(Annotation::Struck));
        for &mark in step.placements() {
            diagram.paint(mark.cell, Tint::Certain);
            diagram.annotations.push(Annotation::Placed(mark));
        }
        diagram
    }

    /// The truths' candidates, joined by solid lines in the truths and dotted ones in the links.
    fn show_proof(&mut self, position: &Position, step: &Step, truths: &[Unit], links: &[Unit]) {
        self.shade(zones_of(position.geometry(), truths));
        let evidence = self.show_truths(position, step, truths);
        self.connect(&evidence, truths, Annotation::StrongLink);
        self.connect(&evidence, links, Annotation::WeakLink);
    }

    fn show_truths(&mut self, position: &Position, step: &Step, truths: &[Unit]) -> Vec<Mark> {
        let mut evidence = Vec::new();
        for &unit in truths {
            for mark in self.candidates_in(position, unit) {
                if !evidence.contains(&mark) {
                    evidence.push(mark);
                }
            }
        }
        for &mark in &evidence {
            self.paint(mark.cell, Tint::Evidence);
            let is_second = matches!(step.pattern(), Pattern::Coloring { links, .. }
                if links.iter().any(|link| link.ends[1] == mark.cell));
            if !step.eliminations().contains(&mark) {
                self.annotations.push(if is_second {
                    Annotation::OtherColour(mark)
                } else {
                    Annotation::Candidate(mark)
                });
            }
        }
        evidence
    }

    /// A line through the evidence in each unit that spans several cells.
    fn connect(&mut self, evidence: &[Mark], units: &[Unit], line: fn(Mark, Mark) -> Annotation) {
        for &unit in units.iter().filter(|unit| matches!(unit, Unit::Digit(..))) {
            let mut marks = self.geometry.marks_in(unit);
            marks.retain(|mark| evidence.contains(mark));
            self.annotations.extend(marks.windows(2).map(|pair| line(pair[0], pair[1])));
        }
    }

    /// The cells of a sum or a clue, and the candidates that can meet it.
    fn show_summed(&mut self, position: &Position, step: &Step, cells: &[Cell], most: usize) {
        for &cell in cells {
            self.paint(cell, Tint::Evidence);
            let marks = position.candidates(cell).iter().map(|digit| Mark { cell, digit });
            let kept = marks.filter(|mark| !step.eliminations().contains(mark));
            if kept.clone().count() <= most {
                self.annotations.extend(kept.map(Annotation::Candidate));
            }
        }
    }
}
