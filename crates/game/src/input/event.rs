//! What goes into a session.

use hanbeon_formats::Link;
use hanbeon_present::Language;
use hanbeon_sudoku::{Cell, Grid, Level, Variant};

use super::notice::Notice;
use crate::engine::Reply;
use crate::play::AttemptId;
use crate::store::Settings;

/// Something that the player, the browser or the worker did.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Selects this cell alone.
    Select(Cell),
    /// The focus came to a cell. It selects that, unless several cells would be lost.
    Focus(Cell),
    /// A click or a tap on a cell. It selects that, and may write the key that is held.
    Tap(Cell),
    /// Enter: a tap on the cursor's cell.
    Confirm,
    /// The cursor moves by rows and columns, and stops at the edge.
    Step(isize, isize),
    /// Likewise, and the cells on its way join the selection.
    Extend(isize, isize),
    /// Adds a cell to the selection.
    Include(Cell),
    /// Takes one out.
    Exclude(Cell),
    /// Selects every cell.
    SelectAll,
    /// Adds the cells that are like the cursor's to the selection.
    SelectAlike,
    /// Taps add cells to the selection and take them out, until something is written; or the reverse.
    ToggleGathering,

    /// A digit's key, from 1. It writes in [`Session::layer`](crate::Session::layer), or is picked up.
    Digit(usize),
    /// A note, whether notes are on or not.
    Note(usize),
    /// Erases one layer of the selected cells.
    Erase,
    /// The pad's Erase key, which can be picked up as a digit's can.
    Eraser,
    /// Backspace. It erases, and while a puzzle is typed in it steps back.
    Backspace,
    /// `0`, `.` or space. While a puzzle is typed in, it leaves a blank. On a grid whose
    /// digits include N, it turns notes on or off.
    Skip,
    /// Takes back one move.
    Undo,
    /// Makes it again.
    Redo,
    /// Turns notes on or off.
    ToggleNotes,
    /// Turns corner marks on or off.
    ToggleCorners,
    /// Turns colours on or off.
    ToggleColours,
    /// A digit's key lights up that digit and writes nothing; or the reverse.
    ToggleLighting,
    /// Keeps this board to return to. On the bookmarked board, it removes the bookmark.
    ToggleBookmark,
    /// Returns to the bookmarked board, as one move.
    ToBookmark,
    /// Writes every candidate as a note.
    FillNotes,
    /// Empties the board.
    Clear,
    /// Begins another attempt at a finished puzzle.
    Restart,
    /// Stops the clock and hides the board, or the reverse.
    TogglePause,

    /// Asks for a hint, or for the next stage of the open one.
    Hint,
    /// The next stage of the open advice; after the last, its remedy.
    Next,
    /// Shows this page of the open advice.
    ShowPage(usize),
    /// Carries out the open advice's remedy.
    Remedy,
    /// Erases the wrong entry that the open advice names, and nothing else.
    EraseMistake,
    /// The next digit is a question about the selected cell, not a move.
    ToggleWhy,
    /// Opens or closes the combinations of the cage or sum clue at the selected cell.
    ToggleCombinations,
    /// Asks for the review of a finished game, which opens as advice.
    Review,
    /// Closes the advice or the question. Without one, it leaves one cell selected and no key held;
    /// and if that is so already, it closes the combinations.
    Dismiss,

    /// The page has loaded, with this query.
    Start(String),
    /// The browser went back or forward to this query.
    Return(String),
    /// Opens a puzzle, with its last attempt if there is one.
    Open(Link),
    /// Opens a saved attempt.
    OpenAttempt(AttemptId),
    /// Opens the puzzle of this variant and level for a date: year, month and day.
    OpenDaily(Variant, Level, [u32; 3]),
    /// Deletes a saved attempt other than the open one.
    Delete(AttemptId),
    /// Takes back a deletion that this tab made or saw.
    Restore(AttemptId),
    /// Begins or resumes typing in a puzzle of this variant. Jigsaw and killer begin as classic.
    StartDraft(Variant),
    /// Resumes typing in one of [`Session::drafts`](crate::Session::drafts).
    ResumeDraft(Grid),
    /// Text was pasted.
    Paste(String),
    /// A file was chosen: an export, or puzzles of this variant unless they state their rules.
    OpenFile(Vec<u8>, Variant),
    /// Shows this puzzle of the last paste or file, counting from 1.
    Browse(usize),
    /// Plays the puzzle that was typed in.
    PlayDraft,
    /// Goes back to the game.
    LeaveDraft,

    /// New settings.
    Configure(Settings),
    /// Speaks this language from now on, whatever the link and the browser ask for.
    ChooseLanguage(Language),
    /// Merges an exported file into the saves.
    Import(String),
    /// Forgets a level's best time.
    ResetBest(Variant, Level),
    /// Takes that back.
    RestoreBest(Variant, Level),
    /// The page is about to be printed.
    Print,
    /// The page has something to say.
    Notify(Notice),
    /// Closes the notice that shows.
    CloseNotice,

    /// Time passed.
    Tick,
    /// The tab came into sight or left it.
    Visible(bool),
    /// A dialog came over the board or left it. It stops the clock, and is no move.
    Covered(bool),
    /// Another tab wrote to the storage.
    StorageChanged,
    /// The worker answered the request with this ticket.
    Reply(u32, Reply),
    /// The worker did not load, or crashed.
    WorkerFailed,
}

impl Event {
    /// Whether a key that is held down may send it again and again. A toggle would flicker, and
    /// Erase would go on to the next layer.
    pub fn can_repeat(&self) -> bool {
        !matches!(
            self,
            Self::Confirm
                | Self::Digit(_)
                | Self::Note(_)
                | Self::Erase
                | Self::Backspace
                | Self::Skip
                | Self::ToggleCombinations
                | Self::ToggleGathering
                | Self::ToggleNotes
                | Self::ToggleCorners
                | Self::ToggleColours
                | Self::ToggleLighting
                | Self::ToggleBookmark
                | Self::TogglePause
                | Self::ToggleWhy
        )
    }

    /// The control that it belongs to, by its name in the custom element's `controls`.
    pub fn control(&self) -> Option<&'static str> {
        match self {
            Self::Hint | Self::ToggleWhy | Self::ToggleCombinations | Self::FillNotes => {
                Some("hint")
            }
            Self::Note(_)
            | Self::ToggleNotes
            | Self::ToggleCorners
            | Self::ToggleColours
            | Self::ToggleLighting => Some("notes"),
            Self::Undo | Self::Redo | Self::ToggleBookmark | Self::ToBookmark => Some("undo"),
            Self::TogglePause => Some("timer"),
            _ => None,
        }
    }

    /// Whether it is a new action of the player's, which outdates the notices about the last.
    pub(crate) fn is_new_action(&self) -> bool {
        !matches!(
            self,
            Self::Select(_)
                | Self::Focus(_)
                | Self::Tap(_)
                | Self::Step(..)
                | Self::Extend(..)
                | Self::Include(_)
                | Self::Exclude(_)
                | Self::SelectAll
                | Self::SelectAlike
                | Self::Configure(_)
                | Self::ChooseLanguage(_)
                | Self::Notify(_)
                | Self::CloseNotice
                | Self::Tick
                | Self::Visible(_)
                | Self::Covered(_)
                | Self::StorageChanged
                | Self::Reply(..)
                | Self::WorkerFailed
        )
    }
}
