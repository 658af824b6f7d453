//! The one numbering of its truths and links that a shape is kept in.
//!
//! This is colour refinement with individualization, as in programs for graph isomorphism. Each unit
//! gets a colour from what it meets, until the colours tell all units apart and so order them. Where
//! some stay alike, each of those is singled out in turn, and the least result is kept. Colours are
//! hashes: two that collide cost a turn more, and never make different shapes equal.

use super::shape::{Group, MOST_TRUTHS, Shape};

const UNITS: usize = u32::BITS as usize;

/// A shape that takes more numberings has hundreds of symmetries, and is given up.
const MOST_NUMBERINGS: usize = 1000;

/// The top bits of a colour put truths before links, and then units nearer to the target first.
const RANK_SHIFT: u32 = 56;
const HASH: u64 = (1 << RANK_SHIFT) - 1;

/// By unit, as the bits of a [`Group`] number them.
type Colours = [u64; UNITS];

/// By unit: its number in the canonical form.
pub(super) type Numbering = [u8; UNITS];

/// Keeps the least canonical form of the hypergraphs that it is offered.
#[derive(Default)]
pub(super) struct Canonizer {
    pub(super) least: Shape,
    pub(super) numbering: Numbering,
    trial: Shape,
}

/// A shape in any numbering, which may have gaps.
struct Hypergraph<'a> {
    target: Group,
    groups: &'a [Group],
    units: Group,
    numberings_left: usize,
}

impl Canonizer {
    pub(super) fn reset(&mut self) {
        self.least.truths = u8::MAX;
    }

    /// The groups are distinct. Returns whether the form is the least so far, or `None` if it has
    /// too many symmetries.
    pub(super) fn offer(&mut self, target: Group, groups: &[Group]) -> Option<bool> {
        let units = Group(groups.iter().fold(target.0, |all, group| all | group.0));
        let mut graph = Hypergraph { target, groups, units, numberings_left: MOST_NUMBERINGS };
        let colours = graph.first_colours();
        self.search(&mut graph, colours)
    }

    fn search(&mut self, graph: &mut Hypergraph, mut colours: Colours) -> Option<bool> {
        let Some(alike) = graph.refine(&mut colours) else {
            graph.numberings_left = graph.numberings_left.checked_sub(1)?;
            return Some(self.keep_if_least(graph, &colours));
        };
        let mut is_least = false;
        for unit in alike.units() {
            if !alike.units().take_while(|&it| it < unit).any(|it| graph.may_swap(it, unit)) {
                let mut colours = colours;
                colours[unit] = recoloured(colours[unit], 1);
                is_least |= self.search(graph, colours)?;
            }
        }
        Some(is_least)
    }

    fn keep_if_least(&mut self, graph: &Hypergraph, colours: &Colours) -> bool {
        let (truths, mut numbering) = (graph.units.truths().count(), [0; UNITS]);
        for unit in graph.units.units() {
            let before = graph.units.units().filter(|&it| colours[it] < colours[unit]).count();
            let gap = if unit < MOST_TRUTHS { 0 } else { MOST_TRUTHS - truths };
            numbering[unit] = (before + gap) as u8;
        }
        let renumbered = |group: Group| Group(group.units().map(|it| 1 << numbering[it]).sum());
        let trial = &mut self.trial;
        (trial.truths, trial.links) = (truths as u8, graph.units.links().count() as u8);
        trial.target = renumbered(graph.target);
        trial.groups.clear();
        trial.groups.extend(graph.groups.iter().copied().map(renumbered));
        trial.groups.sort_unstable_by_key(|group| group.place());
        let is_least = self.trial < self.least;
        if is_least {
            std::mem::swap(&mut self.trial, &mut self.least);
            self.numbering = numbering;
        }
        is_least
    }
}

impl Hypergraph<'_> {
    /// By kind, and by how many marks lie between a unit and the target.
    fn first_colours(&self) -> Colours {
        let mut colours = std::array::from_fn(|unit| u64::from(unit >= MOST_TRUTHS) << 63);
        let (mut reached, mut ring) = (0, self.target.0);
        for distance in 0..UNITS as u64 {
            Group(ring).units().for_each(|unit| colours[unit] |= distance << RANK_SHIFT);
            reached |= ring;
            if reached == self.units.0 {
                break;
            }
            let touched = self.groups.iter().filter(|group| group.0 & ring != 0);
            ring = touched.fold(0, |all, group| all | group.0) & !reached;
        }
        colours
    }

    /// Recolours until that parts no more units. Returns those of the least colour that several share.
    fn refine(&self, colours: &mut Colours) -> Option<Group> {
        let mut repeats = usize::MAX;
        loop {
            let mut met = [0u64; UNITS];
            for group in self.groups {
                let hash = mix(group.units().fold(0, |sum, it| colours[it].wrapping_add(sum)));
                group.units().for_each(|unit| met[unit] = met[unit].wrapping_add(hash));
            }
            self.units
                .units()
                .for_each(|unit| colours[unit] = recoloured(colours[unit], met[unit]));

            let units = || self.units.units();
            let is_repeat = |&unit: &usize| {
                units().take_while(|&it| it < unit).any(|it| colours[it] == colours[unit])
            };
            let (count, least) = units()
                .filter(is_repeat)
                .fold((0, u64::MAX), |(count, least), unit| (count + 1, least.min(colours[unit])));
            if count == 0 {
                return None;
            }
            if count >= std::mem::replace(&mut repeats, count) {
                return Some(Group(
                    units().filter(|&it| colours[it] == least).map(|it| 1 << it).sum(),
                ));
            }
        }
    }

    /// Whether two units of one colour can change places, so that only one need be singled out.
    fn may_swap(&self, first: usize, second: usize) -> bool {
        let both = 1 << first | 1 << second;
        let mut moved = self.groups.iter().filter(|group| ![0, both].contains(&(group.0 & both)));
        moved.all(|group| self.groups.contains(&Group(group.0 ^ both)))
    }
}

fn recoloured(colour: u64, by: u64) -> u64 {
    colour & !HASH | mix(colour.wrapping_add(by.rotate_left(17))) & HASH
}

/// Codes rest on these constants.
fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
