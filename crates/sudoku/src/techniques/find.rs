//! Which finder each technique has, and the methods of a position that run them.

use super::basic::{coloring, intersections, links, locked_sets, singles, wings};
use super::clues::{cages, fitting, trials};
use super::extreme::{
    als_wings, chains, counting, fish, general, multi_coloring, sue_de_coq, templates, tridagons,
    uniqueness,
};
use super::sink::{Flow, GO_ON, Scope, Sink, all, first, only_proved, pay_for_finder};
use crate::model::{Board, Position, with_board};
use crate::step::{Level, Step, Technique};

/// Runs any finder.
fn find(
    position: &Position,
    technique: Technique,
    scope: Scope,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    pay_for_finder(position, technique.level())?;
    match technique.level() {
        Level::Extreme => {
            find_extreme(position, technique, scope, &mut only_proved(position, receive))
        }
        Level::Easy | Level::Medium | Level::Hard | Level::VeryHard => {
            find_graded(position, technique, Scope::All, receive)
        }
    }
}

/// Runs a finder beyond the four levels. Its steps are not checked yet.
pub(super) fn find_extreme(
    position: &Position,
    technique: Technique,
    scope: Scope,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    use Technique::*;
    let sink = &mut Sink { technique, scope, receive };
    with_board!(&position.board, board => match technique {
        FinnedFish | ComplexFish => fish::find(position, board, sink),
        EmptyRectangle => chains::empty_rectangles(board, sink),
        MultiColoring => multi_coloring::find(board, sink),
        XChain => chains::x_chains(board, chains::LONGEST, sink),
        XyChain => chains::xy_chains(board, chains::LONGEST, sink),
        RemotePair => chains::remote_pairs(board, sink),
        Aic => chains::aics(board, sink),
        AlsXz => als_wings::xz(board, sink),
        AlsXyWing => als_wings::xy_wings(board, sink),
        DeathBlossom => als_wings::death_blossoms(board, sink),
        AlsChain => chains::als_chains(board, sink),
        SueDeCoq => sue_de_coq::find(board, sink),
        Template => templates::find(position, board, sink),
        UniqueRectangle | AvoidableRectangle => uniqueness::rectangles(position, board, sink),
        Bug => uniqueness::bug(position, board, sink),
        SetLogic => general::set_logic(position, sink),
        SkLoop | Msls | MultiFish | Counting => counting::find(position, sink),
        Tridagon => tridagons::find(position, sink),
        ForcingChain => general::forcing_chains(position, sink),
        ForcingNet if position.geometry().has_clues() => trials::nets(position, &|_| true, sink.receive),
        ForcingNet => general::forcing_nets(position, sink),
        ClueChain => trials::chains(position, scope, &mut |step| {
            if step.technique() == ClueChain { (sink.receive)(step) } else { GO_ON }
        }),
        // These are for `find_graded`.
        OneClue | ClueDigit | ClueAndHouse | TwoClues | ClueSum |
        FullHouse | HiddenSingle | NakedSingle | CageCombination | RuleOf45 | Pointing | Claiming
        | NakedPair | HiddenPair | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad | XWing
        | Swordfish | Jellyfish | XyWing | XyzWing | Skyscraper | TwoStringKite | TurbotFish
        | WWing | SimpleColoring => GO_ON,
    })
}

/// Runs a finder of the four levels.
fn find_graded(
    position: &Position,
    technique: Technique,
    scope: Scope,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    let finder = match technique {
        Technique::OneClue => fitting::one_clue,
        Technique::ClueDigit => fitting::held_digits,
        Technique::ClueAndHouse => fitting::with_houses,
        Technique::TwoClues => fitting::two_clues,
        Technique::ClueSum => fitting::sums,
        _ => return find_basic(position, technique, scope, receive),
    };
    if !position.geometry().has_constraints() {
        return GO_ON;
    }
    finder(position, &mut Sink { technique, scope: Scope::All, receive })
}

/// Runs a finder of the four levels that needs no clues. Code that calls only this does not link the
/// others, which keeps them out of the page's first load.
fn find_basic(
    position: &Position,
    technique: Technique,
    scope: Scope,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    let sink = &mut Sink { technique, scope, receive };
    with_board!(&position.board, board => find_on_board(position, board, sink))
}

#[inline(never)]
fn find_on_board<const W: usize>(position: &Position, board: &Board<W>, sink: &mut Sink) -> Flow {
    use Technique::*;
    match sink.technique {
        FullHouse => singles::full_houses(board, sink),
        HiddenSingle => singles::hidden(board, sink),
        NakedSingle => singles::naked(board, sink),
        CageCombination if position.geometry().has_cages() => cages::combinations(position, sink),
        RuleOf45 if position.geometry().has_cages() => cages::rule_of_45(position, sink),
        CageCombination | RuleOf45 => GO_ON,
        Pointing | Claiming => intersections::find(board, sink),
        NakedPair => locked_sets::naked(board, 2, sink),
        NakedTriple => locked_sets::naked(board, 3, sink),
        NakedQuad => locked_sets::naked(board, 4, sink),
        HiddenPair => locked_sets::hidden(board, 2, sink),
        HiddenTriple => locked_sets::hidden(board, 3, sink),
        HiddenQuad => locked_sets::hidden(board, 4, sink),
        XWing => locked_sets::fish(board, 2, sink),
        Swordfish => locked_sets::fish(board, 3, sink),
        Jellyfish => locked_sets::fish(board, 4, sink),
        XyWing => wings::find(board, board.with_candidates::<2>(), sink),
        XyzWing => wings::find(board, board.with_candidates::<3>(), sink),
        Skyscraper | TwoStringKite | TurbotFish => links::two_links(board, sink),
        WWing => links::w_wings(board, sink),
        SimpleColoring => coloring::find(board, sink),
        // These are for `find_graded` and `find_extreme`.
        OneClue | ClueDigit | ClueAndHouse | TwoClues | ClueSum | ClueChain | FinnedFish
        | ComplexFish | EmptyRectangle | MultiColoring | XChain | XyChain | RemotePair | Aic
        | AlsXz | AlsXyWing | AlsChain | DeathBlossom | SueDeCoq | Template | SetLogic | SkLoop
        | Msls | MultiFish | Counting | Tridagon | ForcingChain | ForcingNet | UniqueRectangle
        | AvoidableRectangle | Bug => GO_ON,
    }
}

impl Position {
    /// Every instance of a technique that would change the position. For chains, nets and complex
    /// fish, a shortest one for each conclusion. Each passes [`Step::check`].
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        all(|receive| find(self, technique, Scope::All, receive))
    }

    /// A simplest instance of a technique. The costliest searches keep to tighter bounds here than
    /// in [`Self::steps`].
    pub fn first_step(&self, technique: Technique) -> Option<Step> {
        first(|_| true, |receive| find(self, technique, Scope::Next, receive))
    }

    /// The first instance of the easiest technique of the four levels that applies.
    pub fn next_step(&self) -> Option<Step> {
        self.first_in(Scope::Easiest, Level::VeryHard.techniques_for(self.geometry()))
    }

    /// [`Self::next_step`] where there is no single.
    pub(crate) fn step_beyond_singles(&self) -> Option<Step> {
        let techniques = Level::VeryHard.techniques_for(self.geometry());
        self.first_in(Scope::Easiest, techniques.filter(|each| !each.is_single()))
    }

    /// [`Self::steps`] for a technique of the four levels.
    pub(crate) fn graded_steps(&self, technique: Technique) -> Vec<Step> {
        all(|receive| find_graded(self, technique, Scope::All, receive))
    }

    /// The first instance of the first of these techniques of the four levels that applies.
    pub(crate) fn first_of(&self, techniques: impl Iterator<Item = Technique>) -> Option<Step> {
        self.first_in(Scope::All, techniques)
    }

    /// [`Self::first_of`] in a scope.
    pub(crate) fn first_in(
        &self,
        scope: Scope,
        mut techniques: impl Iterator<Item = Technique>,
    ) -> Option<Step> {
        techniques
            .find_map(|each| first(|_| true, |receive| find_graded(self, each, scope, receive)))
    }

    /// [`Self::graded_steps`] for the page's first load, which reads no clues.
    pub(crate) fn basic_steps(&self, technique: Technique, scope: Scope) -> Vec<Step> {
        all(|receive| find_basic(self, technique, scope, receive))
    }

    /// [`Self::first_of`] for the page's first load. It must be given every technique up to its last,
    /// but for those that are known to have no step.
    pub(crate) fn easiest_basic_of(
        &self,
        mut techniques: impl Iterator<Item = Technique>,
    ) -> Option<Step> {
        techniques.find_map(|each| {
            first(|_| true, |receive| find_basic(self, each, Scope::Easiest, receive))
        })
    }

    /// The easiest single that is wanted.
    pub(crate) fn find_single(&self, wanted: impl Fn(&Step) -> bool) -> Option<Step> {
        let mut singles = Level::Easy.techniques().filter(|technique| technique.is_single());
        singles.find_map(|single| self.find_step(single, &wanted))
    }

    pub(crate) fn find_step(
        &self,
        technique: Technique,
        wanted: impl Fn(&Step) -> bool,
    ) -> Option<Step> {
        first(wanted, |receive| find(self, technique, Scope::All, receive))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Level, PuzzleId, Variant};

    #[test]
    fn knowing_that_easier_techniques_fail_changes_no_step() {
        for variant in [Variant::Classic, Variant::X, Variant::Jigsaw, Variant::AntiKnight] {
            for number in 1..=25 {
                let id = PuzzleId::of(variant, Level::VeryHard, number).expect("it is dealt");
                let mut position = id.generate().start();
                while let Some(step) = position.first_of(Level::VeryHard.techniques()) {
                    assert_eq!(position.next_step().as_ref(), Some(&step), "{id:?}");
                    position.apply(&step);
                }
            }
        }
    }
}
