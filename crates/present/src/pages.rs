//! A named step in pieces that each fit beside the board on a small phone.

use hanbeon_sudoku::{Pattern, Position, Step};

use crate::chains::stretches;
use crate::explain::Story;
use crate::figures::Figure;
use crate::{Diagram, Voice};

/// Into how many pieces the sentences of a step are cut, unless it is a chain.
fn piece_count(step: &Step) -> usize {
    match step.pattern() {
        Pattern::Blossom(blossom) => blossom.petals.len(),
        Pattern::FinnedFish(_)
        | Pattern::MultiColoring(_)
        | Pattern::SueDeCoq(_)
        | Pattern::Deadly(_) => 2,
        _ => 1,
    }
}

pub(crate) fn texts(voice: Voice, position: &Position, step: &Step) -> Vec<String> {
    if let Pattern::Chain(chain) = step.pattern() {
        return Story::new(voice, position, step).chain_passages(chain);
    }
    let (text, count) = (voice.explain(position, step), piece_count(step));
    let sentences: Vec<&str> = text.split_inclusive(". ").collect();
    let cut = |piece: usize| (sentences.len() * piece).div_ceil(count);
    (0..count)
        .map(|piece| sentences[cut(piece)..cut(piece + 1)].concat().trim_end().to_owned())
        .collect()
}

/// A chain grows with its text; any other pattern is shown whole from the start.
pub(crate) fn diagrams(start: &Position, earlier: &[Step], step: &Step) -> Vec<Diagram> {
    let whole = Diagram::of_step(start, earlier, step);
    let Pattern::Chain(chain) = step.pattern() else { return vec![whole; piece_count(step)] };
    let mut position = start.clone();
    earlier.iter().for_each(|step| position.apply(step));
    let so_far = |links: std::ops::Range<usize>| {
        let mut diagram = Diagram::after(start.geometry(), earlier);
        Figure { diagram: &mut diagram, position: &position, concluded: Vec::new() }
            .chain(chain, links.end);
        diagram
    };
    stretches(step, chain).into_iter().map(so_far).chain([whole]).collect()
}
