//! Finding steps.
//!
//! A finder reports each step to a `sink`. The finders are in `basic`, `clues` and `extreme`, and
//! `find` says which technique has which. `named` picks the extreme step that an explanation takes
//! next, or `through_clues` where there are any, and `widen` gives a step all that its argument
//! removes.

mod basic;
mod clues;
mod extreme;
mod find;
mod named;
mod offers;
mod sink;
mod through_clues;
mod widen;

pub(crate) use basic::coloring::needed_links;
pub(crate) use extreme::counting::best_step as counting_step;
pub(crate) use extreme::general::{BOTH_WAYS, argue, step_of};
pub(crate) use extreme::tridagons::step_or as tridagon_or;
pub(crate) use named::named_step;
pub(crate) use offers::{best_named, named_offers};
pub(crate) use sink::Scope;
pub(crate) use through_clues::{
    clue_chain_against, clue_net_against, decisive_step, step_through_clues,
};
