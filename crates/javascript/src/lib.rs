//! What the npm package's three wasm modules share. Each file in `bin` is a module, and passes its
//! calls on to `hanbeon-api`. `npm/src/modules.ts` is the other end.

// Each module imports only from those above it.
mod failure;

mod arguments;
mod puzzle;

mod call;
mod reading;

mod exchange;

pub use arguments::Arguments;
pub use call::{Call, Reply, reply};
pub use exchange::serve;
pub use failure::Failure;
pub use puzzle::Handover;
pub use reading::{Fault, Found, Place, puzzles};
