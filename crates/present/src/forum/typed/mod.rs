//! Reading a chain that someone typed, and checking it link by link.

// Each module uses only those in the groups above it.
mod fault;

mod node;
mod scanner;

mod strong;
mod weak;

mod reader;

pub(crate) use fault::{Cause, Expected, Fault};
pub use reader::TypedChain;
pub(crate) use reader::read;
