//! What a reader does unasked between the steps that are worth telling.

use crate::model::{Position, with_board};
use crate::step::Step;
use crate::step::Technique::{self, *};
use crate::techniques::Scope;

const SINGLES: [Technique; 3] = [FullHouse, HiddenSingle, NakedSingle];

/// Singles, and some techniques of the four levels, applied until none of them is left. Their
/// order does not change where they end.
#[derive(Clone, Copy)]
pub(super) struct Closure {
    techniques: &'static [Technique],
    reads_clues: bool,
}

impl Closure {
    pub(super) const SINGLES: Self = Self::of(&[]);
    /// The techniques of the medium level.
    pub(super) const MEDIUM: Self = Self::of(Self::BASICS.techniques.split_at(11).0);
    /// Singles, cages, single clues, intersections and all subsets.
    pub(super) const BASICS: Self = Self::of(&[
        CageCombination,
        OneClue,
        RuleOf45,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        ClueDigit,
        ClueAndHouse,
        NakedQuad,
        HiddenQuad,
    ]);

    const fn of(techniques: &'static [Technique]) -> Self {
        Self { techniques, reads_clues: false }
    }

    /// It reads clues only if the path does, as that would else lower the level of a killer.
    pub(super) fn for_path(self, path: &[Step]) -> Self {
        Self { reads_clues: path.iter().any(|step| step.technique().needs_clues()), ..self }
    }

    pub(super) fn reads_clues(self) -> bool {
        self.reads_clues
    }

    pub(super) fn has(self, technique: Technique) -> bool {
        technique.is_single() || self.techniques.contains(&technique)
    }

    fn beyond_singles(self) -> impl Iterator<Item = Technique> {
        self.techniques.iter().copied().filter(move |each| self.reads_clues || !each.needs_clues())
    }

    /// The easiest of its steps.
    pub(super) fn step(self, position: &Position) -> Option<Step> {
        position.first_in(Scope::Easiest, SINGLES.into_iter().chain(self.beyond_singles()))
    }

    /// Goes to the end of its steps, much faster than they can be listed.
    pub(super) fn close(self, position: &mut Position) {
        loop {
            with_board!(&mut position.board, board => while board.fill_singles() {});
            if self.reads_clues && self.has(OneClue) && position.fit_each_clue() {
                continue;
            }
            let others = self.beyond_singles().filter(|&each| each != OneClue);
            let open = (!position.is_solved()).then_some(others);
            let Some(step) =
                open.and_then(|techniques| position.first_in(Scope::Easiest, techniques))
            else {
                return;
            };
            position.apply(&step);
        }
    }
}
