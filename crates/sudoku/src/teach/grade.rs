//! The level of a position.

use crate::model::{Board, Position, with_board};
use crate::step::Technique::{FullHouse, HiddenSingle, NakedSingle};
use crate::step::{Level, Step, Technique};

/// A level, and the techniques of the four levels that were used to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    level: Level,
    techniques: Vec<Technique>,
}

impl Grade {
    /// The first level whose techniques finish the position.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The techniques of [`Position::path`], easiest first. At [`Level::Extreme`] these do not
    /// finish the position: they are those used until the four levels got stuck, and
    /// [`Position::explain`] finds the rest.
    pub fn techniques(&self) -> &[Technique] {
        &self.techniques
    }
}

/// See [`Position::grade`].
pub(super) fn grade(start: &Position) -> Grade {
    grade_by(start, Position::step_beyond_singles)
}

impl Position {
    /// [`Self::grade`] for a geometry without clues. It links none of their finders, which keeps
    /// those out of the page's first load. It promises nothing.
    #[doc(hidden)]
    pub fn grade_without_clues(&self) -> Grade {
        let techniques = Level::VeryHard.techniques().filter(|each| !each.is_single());
        grade_by(self, |position| position.easiest_basic_of(techniques.clone()))
    }
}

fn grade_by(start: &Position, beyond_singles: impl Fn(&Position) -> Option<Step>) -> Grade {
    let (mut end, mut used) = (start.clone(), Vec::new());
    loop {
        with_board!(&mut end.board, board => fill_easiest_first(board, &mut used));
        let Some(step) = (!end.is_solved()).then(|| beyond_singles(&end)).flatten() else {
            break;
        };
        end.apply(&step);
        used.push(step.technique());
    }
    if with_board!(&end.board, board => has_filled_a_house(board, start)) {
        used.push(FullHouse);
    }
    let techniques: Vec<Technique> = Level::VeryHard
        .techniques_reading(true)
        .filter(|technique| used.contains(technique))
        .collect();
    let hardest = techniques.last().map_or(Level::Easy, |technique| technique.level());
    Grade { level: if end.is_solved() { hardest } else { Level::Extreme }, techniques }
}

/// Fills in all singles, many at a time. A kind of single runs out at the same position in any
/// order, so this adds a kind to `used` exactly if [`Position::path`] would use it.
fn fill_easiest_first<const W: usize>(board: &mut Board<W>, used: &mut Vec<Technique>) {
    while !used.contains(&HiddenSingle) || !used.contains(&NakedSingle) {
        if !used.contains(&HiddenSingle) && board.fill_full_houses() {
        } else if board.fill_hidden_singles() {
            used.extend(Some(HiddenSingle).filter(|hidden| !used.contains(hidden)));
        } else if board.fill_naked_singles() {
            used.extend(Some(NakedSingle).filter(|naked| !used.contains(naked)));
        } else {
            return;
        }
    }
    while board.fill_singles() {}
}

/// The last cell of a house is always taken as a full house.
fn has_filled_a_house<const W: usize>(end: &Board<W>, start: &Position) -> bool {
    let mut full = end.houses().iter().filter(|&&(_, cells)| (cells & end.open()).is_empty());
    full.any(|&(_, mut cells)| cells.any(|cell| start.is_open(cell)))
}
