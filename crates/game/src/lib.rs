//! A game of Sudoku as a pure state machine, and its save format.
//!
//! A [`Session`] takes [`Event`]s and is then looked at. It reads no clock and touches no page:
//! the time comes with each event, saves go through a [`Storage`], and slow work leaves as a
//! [`Request`] that [`Request::answer`] serves on another thread.

mod action;
mod advice;
mod board;
mod clock;
mod documents;
mod draft;
mod drill;
mod engine;
mod event;
mod export;
mod faults;
mod game;
mod goes;
mod keys;
mod learning;
mod mistake;
mod notice;
mod reading;
mod review;
mod save;
mod session;
mod sheet;
mod shelf;
mod view;

pub use advice::{Page, Remedy, Stage};
pub use clock::{Now, clock_face};
pub use documents::{Settings, Theme};
pub use draft::Draft;
pub use drill::{Drill, DrillCell, DrillInput, DrillView};
pub use engine::{Reply, Request};
pub use event::Event;
pub use faults::bad_link;
pub use game::Game;
pub use goes::Go;
pub use keys::KeyPress;
pub use learning::{contents_link, drill_link, lesson_link};
pub use notice::Notice;
pub use session::{OpenAdvice, Session};
pub use shelf::{Storage, Trouble};
pub use view::CellView;
