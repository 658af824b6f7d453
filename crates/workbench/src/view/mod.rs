//! What the page shows of a workbench. `standing` says what each mark is to the proof, which the
//! `picture` draws over its `ground`, and `squares` tell a screen reader. Beside the picture are the
//! `picker` for the selected mark, and the `summary` of the proof, with its `advice`.

mod standing;

mod ground;
mod picture;
mod squares;

mod advice;
mod picker;
mod summary;

pub use picker::{Choice, Picker};
pub use squares::Square;
pub use summary::{Chip, Summary};
