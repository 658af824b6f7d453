//! The JSON of singles, kept for the next puzzle. Nearly all steps of a file of explanations are
//! singles, and a classic grid has only a few thousand different ones.

use std::sync::OnceLock;

use hanbeon_present::Voice;
use hanbeon_sudoku::{Geometry, Pattern, Position, Step, Technique, Unit, ZoneKind};
use serde_json::value::{RawValue, to_raw_value};

use super::step::StepJson;

/// A mark is alone in its cell, its row, its column or its box.
const UNITS: usize = 4;
/// It fills a house, or follows from the digits on the board, or needs earlier eliminations.
const WORDINGS: usize = 3;

/// The singles of classic puzzles that some thread has written, in one voice. This is for the command
/// line, and promises nothing.
#[derive(Debug)]
pub struct KnownSingles {
    voice: Voice,
    classic: Geometry,
    texts: Vec<OnceLock<Option<Box<RawValue>>>>,
}

impl KnownSingles {
    /// None are known yet.
    pub fn new(voice: Voice) -> Self {
        let texts = vec![OnceLock::new(); 729 * UNITS * WORDINGS];
        Self { voice, classic: Geometry::classic(), texts }
    }

    /// The step's [`StepJson`], if it is such a single.
    pub(super) fn json(&self, position: &Position, step: &Step, voice: Voice) -> Option<&RawValue> {
        let (&Pattern::Single { unit, .. }, &[mark]) = (step.pattern(), step.placements()) else {
            return None;
        };
        (voice == self.voice && *position.geometry() == self.classic).then_some(())?;
        let kind = match unit {
            Unit::Digit(house, _) if house.kind() == ZoneKind::Row => 1,
            Unit::Digit(house, _) if house.kind() == ZoneKind::Column => 2,
            Unit::Digit(..) => 3,
            _ => 0,
        };
        let wording = match step.technique() {
            Technique::FullHouse => 0,
            _ => 1 + usize::from(position.is_narrowed_by_digits_alone(unit)),
        };
        let slot = (self.classic.mark_id(mark).index() * UNITS + kind) * WORDINGS + wording;
        let write = || to_raw_value(&StepJson::new(position, step, voice)).ok();
        self.texts[slot].get_or_init(write).as_deref()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use hanbeon_present::{Language, Notation};
    use hanbeon_sudoku::{Level, PuzzleId, Setup, Variant};

    use super::*;
    use crate::{Options, explain};

    #[test]
    fn known_singles_change_no_byte() {
        let known = Arc::new(KnownSingles::new(Voice::default()));
        for number in 1..=120 {
            let variant = if number % 10 == 0 { Variant::X } else { Variant::Classic };
            let id = PuzzleId::of(variant, Level::Medium, number).expect("it is dealt");
            let mut options = Options::default();
            if number % 7 == 0 {
                options.voice = Voice::new(Language::Korean, Notation::Lettered);
            }
            let setup = Setup::from(id.generate().givens().clone());
            let mut steps = explain(&setup, &options).expect("it is unique").steps;
            let afresh = serde_json::to_string(&steps).expect("it is JSON");
            steps.recall(known.clone());
            assert_eq!(serde_json::to_string(&steps).expect("it is JSON"), afresh, "{id:?}");
        }
        assert!(known.texts.iter().filter(|text| text.get().is_some()).count() > 1000);
    }
}
