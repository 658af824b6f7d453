//! The proof workbench as a pure state machine. A [`Workbench`] takes [`Event`]s and is then looked
//! at. What follows from a proof can take seconds to work out, so that leaves as a question, which
//! [`answer`] serves on another thread.

// Each module imports only from those above it.
mod lens;
mod report;

mod session;

mod view;

pub use lens::{Camera, Lens, Turn};
pub use report::answer;
pub use session::{Event, Part, Workbench};
pub use view::{Chip, Choice, Picker, Square, Summary};
