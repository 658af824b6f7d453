//! What each mark leaves of all truths, as bit sets.
//!
//! The first few marks of a truth each have a *slot*, and the solution's mark has slot 0. A set of
//! truths for each slot then tells what is left of all truths at once, in a few vector instructions.

use std::array::from_fn;

use super::set::Set;
use super::undecided::Undecided;
use crate::bits::Lists;
use crate::marks::MarkSet;

const SLOTS: usize = 5;

/// What is left once some marks are taken.
#[derive(Clone, Copy)]
pub(super) struct Remains<const W: usize> {
    /// The marks that are no rivals of those.
    pub(super) marks: Set<W>,
    /// By slot: the truths that keep their mark in it.
    slots: [Set<W>; SLOTS],
}

pub(super) struct Table<const W: usize> {
    /// By truth: its marks, in the order of the slots.
    pub(super) marks_of: Lists,
    /// By mark: its truths.
    pub(super) truths_with: Vec<Set<W>>,
    /// By mark: what it leaves.
    pub(super) after: Vec<Remains<W>>,
    truths: Set<W>,
    /// By two slots: the truths in which no outside mark is a rival of both.
    apart: [[Set<W>; SLOTS]; SLOTS],
}

impl<const W: usize> Table<W> {
    pub(super) fn new(undecided: &Undecided, solution: &MarkSet) -> Self {
        let (marks, rivals) = (&undecided.marks, rivals::<W>(undecided));
        // A mark with few rivals leaves few truths to try, so it is the first to be taken.
        let places = Vec::from_iter(
            marks
                .iter()
                .zip(&rivals)
                .map(|(&mark, rivals)| (!solution.contains(mark), rivals.len())),
        );
        let (mut marks_of, mut truths_with) = (Lists::new(), vec![Set::EMPTY; marks.len()]);
        let (mut filled, mut lost) = ([Set::EMPTY; SLOTS], vec![[Set::EMPTY; SLOTS]; marks.len()]);
        let (mut apart, mut inside) = ([[Set::EMPTY; SLOTS]; SLOTS], Vec::new());
        for truth in 0..undecided.truths.len() {
            inside.extend(undecided.marks_of.get(truth));
            inside.sort_by_key(|&mark| places[mark]);
            inside.iter().for_each(|&mark| truths_with[mark].insert(truth));
            let own = Set::from_iter(inside.iter().copied());
            for (slot, &mark) in inside.iter().enumerate().take(SLOTS) {
                let outside = rivals[mark] - own;
                filled[slot].insert(truth);
                outside.for_each(|rival| lost[rival][slot].insert(truth));
                let is_apart = |&earlier: &usize| (outside & rivals[inside[earlier]]).is_empty();
                (1..slot).filter(is_apart).for_each(|earlier| apart[earlier][slot].insert(truth));
            }
            marks_of.push(inside.drain(..));
        }
        let remains = |(&rivals, lost): (_, [_; SLOTS])| Remains {
            marks: Set::FULL - rivals,
            slots: from_fn(|slot| filled[slot] - lost[slot]),
        };
        let after = rivals.iter().zip(lost).map(remains).collect();
        Self { marks_of, truths_with, after, truths: filled[0], apart }
    }

    /// What is left after one mark more. The truths that it meets count as keeping the solution's.
    #[inline(always)]
    pub(super) fn taking(&self, before: &Remains<W>, mark: usize) -> Remains<W> {
        let own = &self.after[mark];
        let mut slots: [_; SLOTS] = from_fn(|slot| before.slots[slot] & own.slots[slot]);
        slots[0] = slots[0] | self.truths_with[mark];
        Remains { marks: before.marks & own.marks, slots }
    }

    /// The truths that have lost the solution's mark, and that so many further marks may empty, as far
    /// as the slots tell.
    #[inline(always)]
    pub(super) fn weak_truths(&self, remains: &Remains<W>, further: usize) -> Set<W> {
        let slots @ [solved, a, b, c, d] = remains.slots;
        let apart = |one: usize, other: usize| slots[one] & slots[other] & self.apart[one][other];
        let (ab, ac, ad) = (apart(1, 2), apart(1, 3), apart(1, 4));
        let (bc, bd, cd) = (apart(2, 3), apart(2, 4), apart(3, 4));
        let strong = match further {
            0 => a | b | c | d,
            1 => ab | ac | ad | bc | bd | cd,
            2 => ab & ac & bc | ab & ad & bd | ac & ad & cd | bc & bd & cd,
            3 => ab & ac & ad & bc & bd & cd,
            _ => Set::EMPTY,
        };
        self.truths - (solved | strong)
    }

    /// The mark in the first slot that a weak truth keeps. It has to keep one.
    #[inline(always)]
    pub(super) fn first_left(&self, truth: usize, remains: &Remains<W>) -> usize {
        let is_kept = |slot: usize| u32::from(remains.slots[slot].contains(truth));
        let kept = (1..SLOTS).fold(0, |all, slot| all | is_kept(slot) << slot);
        self.marks_of.item(truth, kept.trailing_zeros() as usize)
    }
}

/// By mark.
fn rivals<const W: usize>(Undecided { marks, rivalries, .. }: &Undecided) -> Vec<Set<W>> {
    let mut rivals = vec![Set::EMPTY; marks.len()];
    for unit in 0..rivalries.len() {
        let inside = Set::from_iter(rivalries.get(unit));
        rivalries.get(unit).for_each(|mark| rivals[mark] = rivals[mark] | inside);
    }
    rivals.iter_mut().enumerate().for_each(|(mark, rivals)| rivals.remove(mark));
    rivals
}
