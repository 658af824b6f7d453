//! From truths and a target to their proof and its shape.
//!
//! The links that can be chosen are the units that join two marks of the proof, unless a truth or
//! another such unit holds all their marks. Of the sets of them that complete the proof, one with the
//! fewest links is taken, and of those the one with the least shape. Neither rule looks at a number,
//! so a renumbered game gives the same shape.

use super::canonical::Canonizer;
use super::shape::{Group, MOST_LINKS, MOST_MARKS, MOST_TRUTHS, Shape};
use crate::argue::Deduction;
use crate::bits::ones_in;
use crate::check::Proof;
use crate::game::{Game, Unit};
use crate::marks::{Conclusion, Mark, MarkSet};

/// A minimal proof of one conclusion, with its units in the order that its shape numbers them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instance {
    /// Its shape.
    pub shape: Shape,
    /// The truths that the shape calls 1, 2 and so on.
    pub truths: Vec<Unit>,
    /// The links that the shape calls a, b and so on.
    pub links: Vec<Unit>,
    /// What it proves of its target.
    pub conclusion: Conclusion,
}

/// Why some truths have no shape for a conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Shapeless {
    /// No links make them a proof. Of placements, only singles count as proved.
    #[error("the truths do not prove it")]
    NoProof,
    /// Some of them are enough.
    #[error("the proof can do without one of its truths")]
    NotMinimal,
    /// There are more than [`MOST_TRUTHS`].
    #[error("the proof has more than {MOST_TRUTHS} truths")]
    TooManyTruths,
    /// It has more than [`MOST_MARKS`] marks or [`MOST_LINKS`] links to choose from, or hundreds of
    /// symmetries.
    #[error("the proof has too many marks or links")]
    TooWide,
}

impl Instance {
    /// The proof that these distinct truths give of the conclusion, with the links that it needs.
    pub fn new(
        game: &Game,
        live: &MarkSet,
        truths: &[Unit],
        conclusion: Conclusion,
    ) -> Result<Self, Shapeless> {
        let target = conclusion.mark();
        if !game.is_live(target, live) || !truths.iter().all(|&truth| game.is_truth(truth)) {
            return Err(Shapeless::NoProof);
        }
        if truths.len() > MOST_TRUTHS {
            return Err(Shapeless::TooManyTruths);
        }
        if let Conclusion::Place(_) = conclusion {
            let is_single = matches!(truths, &[truth] if game.live_in(truth, live).eq([target]));
            let (shape, truths, links) = (Shape::single(), truths.to_vec(), Vec::new());
            return is_single
                .then_some(Self { shape, truths, links, conclusion })
                .ok_or(Shapeless::NoProof);
        }
        let mut linker = Linker::new(game);
        let mut is_proof = |truths: &[Unit]| match linker.read(live, truths, target) {
            Err(Shapeless::NoProof) => Ok(false),
            other => other.map(|()| true),
        };
        for dropped in 0..truths.len() {
            if is_proof(&[&truths[..dropped], &truths[dropped + 1..]].concat())? {
                return Err(Shapeless::NotMinimal);
            }
        }
        let shape = linker.shape(live, truths, target)?.clone();
        let in_order = |mut units: Vec<(usize, Unit)>| {
            units.sort_by_key(|&(number, _)| linker.canonizer.numbering[number]);
            units.into_iter().map(|(_, unit)| unit).collect()
        };
        let links = Group(linker.chosen).links().map(|it| (MOST_TRUTHS + it, linker.links[it].1));
        let truths = in_order(truths.iter().copied().enumerate().collect());
        Ok(Self { shape, truths, links: in_order(links.collect()), conclusion })
    }

    /// The group of the shape that a mark of the truths is in.
    pub fn group_of(&self, game: &Game, mark: Mark) -> Group {
        let units = (0..).zip(&self.truths).chain((MOST_TRUTHS..).zip(&self.links));
        let holding = units.filter(|(_, unit)| game.units_with(mark).contains(unit));
        Group(holding.map(|(number, _)| 1 << number).sum())
    }

    /// The same as a step of set logic.
    pub fn deduction(&self) -> Deduction {
        let proof = Proof::new(self.truths.iter().copied(), self.links.iter().copied());
        Deduction { conclusions: vec![self.conclusion], proof, refutations: Vec::new() }
    }
}

/// Works out one shape after another in the same memory. Within a proof the target is mark 0, a set of
/// marks is a `u64`, and a set of units is a `u32` with the bits of a [`Group`].
pub(super) struct Linker<'a> {
    game: &'a Game,
    marks: Vec<Mark>,
    /// By truth: its marks.
    truths: Vec<u64>,
    /// The links to choose from, with their marks.
    links: Vec<(u64, Unit)>,
    /// By unit of the game: its marks. All are 0 between proofs.
    held: Vec<u64>,
    /// By mark: its truths, and its links to choose from.
    units_of: [u32; MOST_MARKS + 1],
    /// For each way to meet the truths, the links that it breaks. A proof needs one of each.
    clashes: Vec<u32>,
    /// The smallest sets of links that have one of each clash.
    covers: Vec<u32>,
    /// The cover with the least shape.
    chosen: u32,
    groups: Vec<Group>,
    canonizer: Canonizer,
}

impl<'a> Linker<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let (marks, truths, links, clashes, covers, chosen, groups, canonizer) = Default::default();
        let (held, units_of) = (vec![0; game.units().len()], [0; MOST_MARKS + 1]);
        Self {
            game,
            marks,
            truths,
            links,
            held,
            units_of,
            clashes,
            covers,
            chosen,
            groups,
            canonizer,
        }
    }

    /// The shape for truths of which none can be dropped.
    pub(super) fn shape(
        &mut self,
        live: &MarkSet,
        truths: &[Unit],
        target: Mark,
    ) -> Result<&Shape, Shapeless> {
        self.read(live, truths, target)?;
        self.covers.clear();
        let needed =
            self.clashes.iter().filter(|it| it.is_power_of_two()).fold(0, |all, it| all | it);
        self.clashes.retain(|clash| clash & needed == 0);
        for more in 0.. {
            self.cover(needed, 0, more);
            if !self.covers.is_empty() {
                break;
            }
        }
        self.canonizer.reset();
        for &cover in &self.covers {
            let group = |mark: usize| Group(self.units_of[mark] & (cover | Group::TRUTHS));
            self.groups.clear();
            for group in (1..self.marks.len()).map(group) {
                if !self.groups.contains(&group) {
                    self.groups.push(group);
                }
            }
            if self.canonizer.offer(group(0), &self.groups).ok_or(Shapeless::TooWide)? {
                self.chosen = cover;
            }
        }
        Ok(&self.canonizer.least)
    }

    /// Finds the marks, the links to choose from and the clashes.
    fn read(&mut self, live: &MarkSet, truths: &[Unit], target: Mark) -> Result<(), Shapeless> {
        self.read_marks(live, truths, target)?;
        self.read_links()?;
        self.units_of[..self.marks.len()].fill(0);
        let links = (MOST_TRUTHS..).zip(self.links.iter().map(|(marks, _)| marks));
        for (unit, &marks) in (0..).zip(&self.truths).chain(links) {
            ones_in(0, marks).for_each(|mark| self.units_of[mark] |= 1 << unit);
        }
        self.clashes.clear();
        self.list_clashes(self.units_of[0], 0);
        if self.clashes.contains(&0) { Err(Shapeless::NoProof) } else { Ok(()) }
    }

    fn read_marks(
        &mut self,
        live: &MarkSet,
        truths: &[Unit],
        target: Mark,
    ) -> Result<(), Shapeless> {
        self.marks.clear();
        self.marks.push(target);
        self.truths.clear();
        for &truth in truths {
            let mut inside = 0;
            for mark in self.game.live_in(truth, live) {
                let number = self.marks.iter().position(|&it| it == mark).unwrap_or_else(|| {
                    self.marks.push(mark);
                    self.marks.len() - 1
                });
                inside |= 1u64.checked_shl(number as u32).ok_or(Shapeless::TooWide)?;
            }
            self.truths.push(inside);
        }
        Ok(())
    }

    fn read_links(&mut self) -> Result<(), Shapeless> {
        let Self { game, marks, truths, links, held, .. } = self;
        for (number, &mark) in marks.iter().enumerate() {
            game.units_with(mark).iter().for_each(|unit| held[unit.index()] |= 1 << number);
        }
        links.clear();
        for &unit in marks.iter().flat_map(|&mark| game.units_with(mark)) {
            let inside = std::mem::take(&mut held[unit.index()]);
            let mut wider = truths.iter().chain(links.iter().map(|(marks, _)| marks));
            if inside & inside.wrapping_sub(1) != 0 && wider.all(|marks| inside & !marks != 0) {
                links.retain(|(marks, _)| marks & !inside != 0);
                links.push((inside, unit));
            }
        }
        if links.len() > MOST_LINKS { Err(Shapeless::TooWide) } else { Ok(()) }
    }

    /// Goes on from marks that lie in the units of `met`, and clash in those of `broken`.
    fn list_clashes(&mut self, met: u32, broken: u32) {
        let Some(&marks) = self.truths.get(met.trailing_ones() as usize) else {
            return self.clashes.push(broken);
        };
        for mark in ones_in(0, marks) {
            let units = self.units_of[mark];
            if units & met & Group::TRUTHS == 0 {
                self.list_clashes(met | units, broken | units & met);
            }
        }
    }

    /// Lists the covers that add up to `more` links to `links`, none of them barred.
    fn cover(&mut self, links: u32, mut barred: u32, more: usize) {
        let open = self.clashes.iter().filter(|&clash| clash & links == 0);
        match open.map(|clash| clash & !barred).min_by_key(|clash| clash.count_ones()) {
            None => self.covers.push(links),
            Some(_) if more == 0 => {}
            Some(clash) => {
                for link in Group(clash).units() {
                    barred |= 1 << link;
                    self.cover(links | 1 << link, barred, more - 1);
                }
            }
        }
    }
}
