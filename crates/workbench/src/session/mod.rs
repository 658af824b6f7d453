//! The `state` of the page, with the proof as a `draft` and any `exercise`. `opening` a link sets it,
//! and `events` change it, which may come from `keys`, and move the `selection` or bring a typed `chain`.

mod draft;
mod exercise;

mod state;

mod chain;
mod opening;
mod selection;

mod events;

mod keys;

pub use draft::Part;
pub use events::Event;
pub use state::Workbench;
