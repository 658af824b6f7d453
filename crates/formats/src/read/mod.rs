//! Tells the formats apart in a stream, and gives their records in the input's order.
//!
//! `reader` tries the fast path, and hands other lines to `detect`. That takes out XML and JSON
//! (`objects`), and leaves the rest to `by_line`. Every result goes through the `queue`.

mod by_line;
mod detect;
mod objects;
mod queue;
pub(crate) mod reader;
