//! The named extreme step that an explanation takes next.
//!
//! Wherever the four levels are stuck on a dealt puzzle, it has a chain of at most six plain links.
//! So nothing wider may be preferred to such a chain.

use super::extreme::chains;
use super::sink::{Flow, Scope, Sink, first, only_proved, pay_for_finder};
use crate::model::{Position, with_board};
use crate::step::{Level, Step, Technique};

/// The most truths of a fish that is preferred to any chain.
const SMALL_FISH: usize = 3;
/// The most truths of an X-Chain or XY-Chain that is preferred to a shorter one of mixed links.
const UNIFORM_CHAIN: usize = 6;
/// The most truths of a chain that is preferred to almost locked sets.
const SHORT_CHAIN: usize = 7;

/// A simple step among the named extreme techniques, for a position where the four levels are
/// stuck. A chain from the wider searches gets the narrowest name that fits it.
pub(crate) fn named_step(position: &Position, assume_unique: bool) -> Option<Step> {
    use Technique::*;
    let any_of =
        |techniques: &[Technique]| techniques.iter().find_map(|&each| position.first_step(each));
    let first_of = |technique, search: &dyn Fn(&mut Sink) -> Flow| {
        let run = |receive: &mut dyn FnMut(Step) -> Flow| {
            pay_for_finder(position, Level::Extreme)?;
            let receive = &mut only_proved(position, receive);
            search(&mut Sink { technique, scope: Scope::Next, receive })
        };
        first(|_| true, run)
    };
    let chain = |search: &dyn Fn(&mut Sink) -> Flow| first_of(Aic, search).map(chains::renamed);
    if assume_unique && let Some(step) = any_of(&[Bug, UniqueRectangle, AvoidableRectangle]) {
        return Some(step);
    }
    let fish = position.first_step(FinnedFish);
    if fish.as_ref().is_some_and(|fish| fish.size() <= SMALL_FISH) {
        return fish;
    }
    if let Some(step) = any_of(&[EmptyRectangle, RemotePair]) {
        return Some(step);
    }
    let x_chain = first_of(XChain, &|sink| {
        let longest = UNIFORM_CHAIN;
        with_board!(&position.board, board => chains::x_chains(board, longest, sink))
    });
    let xy_chain = first_of(XyChain, &|sink| {
        let longest = x_chain.as_ref().map_or(UNIFORM_CHAIN, |chain| chain.size() - 1);
        with_board!(&position.board, board => chains::xy_chains(board, longest, sink))
    });
    if let Some(step) = xy_chain.or(x_chain) {
        return Some(step);
    }
    let plain =
        chain(&|sink| with_board!(&position.board, board => chains::without_sets(board, sink)));
    if plain.as_ref().is_some_and(|chain| chain.size() <= SHORT_CHAIN) {
        return plain;
    }
    fish.or_else(|| any_of(&[SueDeCoq, AlsXz]))
        .or(plain)
        .or_else(|| position.first_step(AlsXyWing))
        .or_else(|| {
            chain(&|sink| with_board!(&position.board, board => chains::with_sets(board, sink)))
        })
        .or_else(|| any_of(&[DeathBlossom, ComplexFish, Template]))
}
