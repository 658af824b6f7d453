//! The undecided part of a position, numbered densely. In `table` and `minimal`, marks and truths of
//! type `usize` are such numbers.

use super::shape::MOST_MARKS;
use crate::bits::Lists;
use crate::game::{Game, Unit};
use crate::marks::{Mark, MarkSet};

/// The live marks that have a live rival, and the units that hold them.
pub(super) struct Undecided {
    pub(super) marks: Vec<Mark>,
    /// Of truths with the same marks, the first stands for all.
    pub(super) truths: Vec<Unit>,
    /// By truth: its marks.
    pub(super) marks_of: Lists,
    /// The marks of each unit that has several.
    pub(super) rivalries: Lists,
}

impl Undecided {
    pub(super) fn new(game: &Game, live: &MarkSet) -> Self {
        let mut by_unit = Lists::new();
        game.units().for_each(|unit| by_unit.push(game.live_in(unit, live).map(Mark::index)));
        let contested = || (0..by_unit.len()).map(|it| by_unit.get(it)).filter(|it| it.len() > 1);
        let set: MarkSet = contested().flatten().map(Mark::new).collect();
        let (marks, mut numbers) = (Vec::from_iter(set.iter()), vec![0; game.mark_count()]);
        marks.iter().enumerate().for_each(|(number, mark)| numbers[mark.index()] = number);

        let (mut truths, mut marks_of, mut rivalries) = (Vec::new(), Lists::new(), Lists::new());
        contested().for_each(|inside| rivalries.push(inside.map(|mark| numbers[mark])));
        for truth in game.truths() {
            let inside = by_unit.get(truth.index());
            let Some(first) = inside.clone().next().map(Mark::new) else { continue };
            let is_same =
                |it: &Unit| game.is_truth(*it) && by_unit.get(it.index()).eq(inside.clone());
            let mut earlier = game.units_with(first).iter().take_while(|&&it| it < truth);
            if set.contains(first) && inside.len() <= MOST_MARKS && !earlier.any(is_same) {
                truths.push(truth);
                marks_of.push(inside.map(|mark| numbers[mark]));
            }
        }
        Self { marks, truths, marks_of, rivalries }
    }

    /// How many words a set of its marks or truths takes.
    pub(super) fn words(&self) -> usize {
        self.marks.len().max(self.truths.len()).div_ceil(64)
    }
}
