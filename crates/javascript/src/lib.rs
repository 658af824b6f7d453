//! What the npm package's three wasm modules share. Each file in `bin` is a module. Its `main`
//! never runs: `npm/src/modules.ts` uses its `call`, which passes calls on to `hanbeon-api`.

// Each module imports only from those above it.
mod failure;

mod arguments;
mod puzzle;

mod call;

mod exchange;
mod reading;

pub use arguments::Arguments;
pub use call::{Call, Reply, reply};
pub use exchange::serve;
pub use failure::{Failure, Place};
pub use puzzle::Handover;
pub use reading::{Fault, Found, puzzles};
