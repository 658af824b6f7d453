//! From a pattern to its truths and links. Nothing here is trusted: the checker has the last word.

use hanbeon_hitting::{self as hitting, Conclusion};

use super::check::Proof;
use super::links::Links;
use super::rejection::Rejection;
use super::sum::SumProof;
use super::with_clues::of_units;
use crate::compile::Unit;
use crate::model::{Geometry, Mark, Position};
use crate::step::{Blossom, Inference, Pattern, Reach, Step, StrongLink, Technique};

impl Step {
    /// The units that the step's pattern uses.
    pub fn proof(&self, geometry: &Geometry) -> Proof {
        let mut links = Links::new(geometry);
        let targets = self.eliminations();
        let truths_of = |strong: &[StrongLink], digit| -> Vec<Unit> {
            strong.iter().map(|link| Unit::Digit(link.house, digit)).collect()
        };
        let truths = match *self.pattern() {
            Pattern::Single { unit } => {
                return Proof::Units(hitting::Proof::new([geometry.unit_id(unit)], []));
            }
            Pattern::Cage { cage, .. } => {
                let cells = geometry.cells_in(cage).iter().copied().map(Unit::Cell);
                let digits = geometry.digits().map(|digit| Unit::Digit(cage, digit));
                cells.chain(digits).chain([Unit::Cage(cage)]).collect()
            }
            Pattern::Sum { ref balance } => {
                let (houses, cages) = (balance.houses.clone(), balance.cages.clone());
                return Proof::Sum(SumProof { houses, cages });
            }
            Pattern::Intersection { house, digit, ref cells } => {
                links.join_each(targets, cells);
                vec![Unit::Digit(house, digit)]
            }
            Pattern::NakedSubset { ref cells, digits } => {
                let reach = |&zone: &_| {
                    targets.iter().filter(|mark| geometry.holds(zone, mark.cell)).count()
                };
                if let Some(zone) = geometry.zones_with(cells).max_by_key(reach) {
                    links.units.extend(digits.iter().map(|digit| Unit::Digit(zone, digit)));
                }
                links.join_each(targets, cells);
                cells.iter().copied().map(Unit::Cell).collect()
            }
            Pattern::HiddenSubset { house, ref cells, digits } => {
                links.units.extend(cells.iter().copied().map(Unit::Cell));
                digits.iter().map(|digit| Unit::Digit(house, digit)).collect()
            }
            Pattern::Fish { digit, ref bases, ref covers } => {
                links.units.extend(covers.iter().map(|&line| Unit::Digit(line, digit)));
                bases.iter().map(|&line| Unit::Digit(line, digit)).collect()
            }
            Pattern::Wing { pivot, pincers, .. } => {
                let [first, second] = pincers.map(|pincer| pincer.cell);
                let cells = [first, second, pivot];
                links.join_each(&pincers, &[pivot]);
                let holders = if self.technique() == Technique::XyzWing { 3 } else { 2 };
                links.join_each(targets, &cells[..holders]);
                cells.map(Unit::Cell).to_vec()
            }
            Pattern::TwoLinks { digit, links: strong } => {
                links.join(digit, strong[0].ends[1], &[strong[1].ends[1]]);
                links.join_each(targets, &strong.map(|link| link.ends[0]));
                truths_of(&strong, digit)
            }
            Pattern::WWing { cells, linked, link, .. } => {
                links.join(linked, cells[0], &link.ends[..1]);
                links.join(linked, cells[1], &link.ends[1..]);
                links.join_each(targets, &cells);
                vec![Unit::Cell(cells[0]), Unit::Cell(cells[1]), Unit::Digit(link.house, linked)]
            }
            Pattern::Coloring { digit, links: ref strong, clash: Some([first, second]) } => {
                links.join(digit, first, &[second]);
                truths_of(strong, digit)
            }
            Pattern::Coloring { digit, links: ref strong, clash: None } => {
                for (target, colour) in targets.iter().flat_map(|target| [(target, 0), (target, 1)])
                {
                    let cells = strong.iter().map(|link| link.ends[colour]);
                    let seen = cells.filter(|&cell| geometry.sees(target.cell, cell)).min();
                    links.join(digit, target.cell, seen.as_slice());
                }
                truths_of(strong, digit)
            }
            Pattern::FinnedFish(ref fish) => fish.units(&mut links, targets),
            Pattern::MultiColoring(ref coloring) => coloring.units(&mut links, targets),
            Pattern::Chain(ref chain) => chain.units(&mut links, targets),
            Pattern::Blossom(ref blossom) => blossom.units(&mut links, targets),
            Pattern::SueDeCoq(ref sets) => sets.units(&mut links, targets),
            Pattern::Tridagon(ref tridagon) => tridagon.units(&mut links, targets),
            Pattern::Template(ref template) => {
                links.units.extend(&template.links);
                template.truths.clone()
            }
            Pattern::Deadly(ref deadly) => {
                let truths = deadly.units(&mut links, targets);
                return Proof::Unique {
                    deadly: deadly.marks.clone(),
                    units: links.into_proof(truths),
                };
            }
            Pattern::Count(ref count) => {
                let id = |&unit: &Unit| geometry.unit_id(unit);
                let (truths, links) = (count.truths.iter().map(id), count.links.iter().map(id));
                return Proof::Count(hitting::Count::new(truths, links));
            }
            Pattern::General { ref deduction } => {
                return of_units(geometry, deduction.proof().clone());
            }
            Pattern::Fitting(ref fitting) => return Proof::Clues(fitting.proof(geometry, targets)),
            Pattern::Trial(ref trial) => return Proof::Clues(trial.proof(geometry)),
        };
        let proof = links.into_proof(truths);
        of_units(geometry, self.relinked(geometry, proof.truths()).unwrap_or(proof))
    }

    /// A chain or blossom that reaches a target in another way than it is told needs other links.
    fn relinked(&self, geometry: &Geometry, truths: &[hitting::Unit]) -> Option<hitting::Proof> {
        let targets = self.eliminations().iter().copied();
        let marks: Vec<Mark> = match self.pattern() {
            Pattern::Chain(chain) => {
                let is_told =
                    |target| matches!(chain.reach(geometry, target), Reach::Ends | Reach::Loop);
                (!targets.clone().all(is_told)).then_some(())?;
                chain.links.iter().flat_map(Inference::marks).collect()
            }
            Pattern::Blossom(Blossom { stem, petals }) => {
                let is_told =
                    |mark| petals.iter().all(|petal| petal.ends[1].excludes(geometry, mark));
                (!targets.clone().all(is_told)).then_some(())?;
                let choice = |petal: &Inference| Mark { cell: *stem, digit: petal.ends[0].digit };
                petals.iter().flat_map(Inference::marks).chain(petals.iter().map(choice)).collect()
            }
            _ => return None,
        };
        let id = |mark| geometry.mark_id(mark);
        let live = marks.into_iter().chain(targets.clone()).map(id).collect();
        let claims: Vec<_> = targets.map(id).map(Conclusion::Eliminate).collect();
        hitting::Proof::linking(geometry.zone_game(), &live, truths, &claims)
    }

    /// Runs the proof checker on every conclusion, in the position that the step was found in.
    pub fn check(&self, position: &Position) -> Result<(), Rejection> {
        self.proof(position.geometry()).check(position, self.placements(), self.eliminations())
    }
}
