//! What a step costs its reader.

use crate::model::Geometry;
use crate::step::{Pattern, Step, Technique};
use crate::teach::closure::Closure;

/// Nothing for the basics. For any other step its truths, and more for having to start on a new
/// argument, for keeping many truths in mind at once, and for having no pattern to go by.
pub(super) fn reading(geometry: &Geometry, step: &Step) -> usize {
    if Closure::BASICS.has(step.technique()) {
        return 0;
    }
    let truths = width(geometry, step);
    let shapeless = match step.technique() {
        Technique::ForcingNet => 3 + truths / 4,
        Technique::ClueChain | Technique::ForcingChain | Technique::SetLogic => 2,
        _ => 0,
    };
    truths + 2 + truths.min(16).pow(2) / 32 + shapeless
}

/// The truths of a step beyond the basics.
pub(super) fn width(geometry: &Geometry, step: &Step) -> usize {
    match step.size() {
        _ if Closure::BASICS.has(step.technique()) => 0,
        _ if let Pattern::Fitting(fitting) = step.pattern() => fitting.cells(geometry).len(),
        ..=1 => step.proof(geometry).truths().len(),
        size => size,
    }
}
