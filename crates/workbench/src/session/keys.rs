//! What a key means.

use hanbeon_game::{self as game, KeyPress};

use super::events::Event;
use super::state::Workbench;
use crate::lens::Lens;

impl Workbench {
    /// The event for a press, or `None` if it is the browser's. Keys that the game has too are read
    /// as there, on any layout.
    pub fn key(&self, press: KeyPress) -> Option<Event> {
        let is_plain = !press.command && !press.alt;
        Some(match (press.letter().filter(|_| is_plain), press.event()) {
            (Some('t'), _) => Event::ToggleSquare(true),
            (Some('l'), _) => Event::ToggleSquare(false),
            (Some('f'), _) => Event::ToggleFinding,
            (Some('w'), _) => Event::Ask(None),
            (Some('v'), _) => {
                let round = Lens::all(self.geometry()).into_iter().cycle();
                Event::Look(round.skip_while(|&lens| lens != self.lens()).nth(1)?)
            }
            _ if is_plain && matches!(press.key, "Enter" | " ") => Event::NextSlot,
            (_, Some(game::Event::Digit(value))) => Event::Slot(value.checked_sub(1)?),
            (_, Some(game::Event::Step(down, across))) => Event::Move(down, across),
            (_, Some(game::Event::Undo)) => Event::Undo,
            (_, Some(game::Event::Redo)) => Event::Redo,
            _ => return None,
        })
    }
}
