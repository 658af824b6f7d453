//! A proof in the making. Undo steps from one of these to the one before.

use hanbeon_formats::ProofLink;
use hanbeon_sudoku::proving::Premises;
use hanbeon_sudoku::{ClueName, Mark, Position, Unit};

/// What a proof can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A unit that holds exactly one true mark.
    Truth(Unit),
    /// A unit that holds at most one.
    Link(Unit),
    /// A whole clue.
    Clue(ClueName),
    /// The equation at this place among the proof's. Only a link to a proof brings these.
    Equation(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(crate) position: Position,
    pub(crate) premises: Premises,
    /// The candidate that is asked about.
    pub(crate) asked: Option<Mark>,
}

impl Draft {
    /// With nothing named, and the links left to the user.
    pub(super) fn blank(position: Position) -> Self {
        let premises = Premises { links: Some(Vec::new()), ..Premises::default() };
        Self { position, premises, asked: None }
    }

    pub(crate) fn link(&self) -> ProofLink {
        ProofLink { mark: self.asked, ..ProofLink::new(&self.position, self.premises.clone()) }
    }

    /// Names a part, or takes it out. `shown` are the links in sight, which may have been found.
    pub(super) fn toggle(&mut self, part: Part, shown: Vec<Unit>) {
        let Premises { truths, links, clues, equations } = &mut self.premises;
        match part {
            // A truth acts as a link already.
            Part::Truth(unit) => {
                toggle(truths, unit);
                links.iter_mut().for_each(|links| links.retain(|&link| link != unit));
            }
            Part::Link(unit) => {
                toggle(links.insert(shown), unit);
                truths.retain(|&truth| truth != unit);
            }
            Part::Clue(clue) => toggle(clues, clue),
            Part::Equation(place) if place < equations.len() => drop(equations.remove(place)),
            Part::Equation(_) => {}
        }
    }

    /// The position after some conclusions, with nothing named.
    pub(super) fn after(&self, placements: &[Mark], eliminations: &[Mark]) -> Self {
        let mut position = self.position.clone();
        // They are proved, so a move is refused only where an earlier one has made it already.
        eliminations.iter().for_each(|&mark| _ = position.eliminate(mark));
        placements.iter().for_each(|&mark| _ = position.place(mark));
        Self::blank(position)
    }
}

fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.contains(&item) {
        true => items.retain(|other| *other != item),
        false => items.push(item),
    }
}
