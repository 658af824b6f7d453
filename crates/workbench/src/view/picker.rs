//! What can be picked at the selected mark.

use hanbeon_present::say;
use hanbeon_sudoku::{ClueName, Mark, Unit};

use crate::session::{Event, Part, Workbench};

/// The controls for the selected mark. All are empty while there is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picker {
    /// The selected mark, in words.
    pub title: String,
    /// Its marks, of which one is selected.
    pub marks: Vec<Choice>,
    /// The mark's units that must hold a mark.
    pub truths: Vec<Choice>,
    /// All its units that hold another too.
    pub links: Vec<Choice>,
    /// The clues on its cell.
    pub clues: Vec<Choice>,
    /// Asks why it falls or stays.
    pub question: Option<Choice>,
}

/// A toggle.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What it shows.
    pub label: String,
    /// How many live marks its unit has, if it has a unit.
    pub count: Option<usize>,
    /// What a screen reader says after those.
    pub detail: String,
    /// Whether it is pressed.
    pub is_on: bool,
    /// What it does.
    pub event: Event,
}

impl Workbench {
    /// The controls for the selected mark.
    pub fn picker(&self) -> Picker {
        let Some(mark) = self.cursor else { return Picker::default() };
        let (voice, geometry, position) = (self.voice(), self.geometry(), &self.draft.position);
        let slot = |other: Mark| Choice {
            label: self.flat.symbol(other, voice),
            count: None,
            detail: voice.mark(geometry, other),
            is_on: other == mark,
            event: Event::Slot(self.flat.spot(other).slot),
        };
        let (premises, links) = (&self.draft.premises, self.links());
        let choice = |unit: Unit, part: fn(Unit) -> Part, named: &[Unit]| Choice {
            label: self.short_name(unit),
            count: Some(position.live_in(unit).len()),
            detail: match part(unit) {
                Part::Truth(_) => say!(voice, "as a truth", "트루스로"),
                _ => say!(voice, "as a link", "링크로"),
            },
            is_on: named.contains(&unit),
            event: Event::Toggle(part(unit)),
        };
        let must_hold =
            |unit: &Unit| !matches!(*unit, Unit::Digit(zone, _) if !geometry.is_house(zone));
        let units = position.units_through(&[mark]).into_iter();
        let can_link = |unit: &Unit| must_hold(unit) || position.live_in(*unit).len() > 1;
        let clue = |clue: ClueName| Choice {
            label: voice.named_clue(geometry, clue),
            count: None,
            detail: String::new(),
            is_on: premises.clues.contains(&clue),
            event: Event::Toggle(Part::Clue(clue)),
        };
        let clues = self.clues.iter().filter(|(_, cells)| cells.contains(&mark.cell));
        Picker {
            title: voice.mark(geometry, mark),
            marks: self.selected_marks().into_iter().map(slot).collect(),
            truths: units
                .clone()
                .filter(must_hold)
                .map(|it| choice(it, Part::Truth, &premises.truths))
                .collect(),
            links: units.filter(can_link).map(|it| choice(it, Part::Link, &links)).collect(),
            clues: clues.map(|&(name, _)| clue(name)).collect(),
            question: position.is_candidate(mark).then(|| Choice {
                label: say!(voice, "Does it fall?", "지울 수 있나요?"),
                count: None,
                detail: voice.mark(geometry, mark),
                is_on: self.draft.asked == Some(mark),
                event: Event::Ask(None),
            }),
        }
    }

    /// In words, unless those name two cells. A number stays on the line of its noun.
    fn short_name(&self, unit: Unit) -> String {
        let (name, words) =
            (self.geometry().unit_name(unit), self.voice().unit(self.geometry(), unit));
        if name.contains('-') {
            return name;
        }
        let join = |text: String, word: &str| match word.parse::<usize>() {
            Ok(_) => format!("{text}\u{a0}{word}"),
            Err(_) => format!("{text} {word}"),
        };
        words.trim_start_matches("the ").split(' ').fold(String::new(), join).trim().to_owned()
    }
}
