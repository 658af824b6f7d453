//! The shapes of proofs in Sudoku. `walk` lets `hitting`'s survey walk a position, and `names` tells
//! which techniques have a shape.

mod names;
mod walk;

pub use names::{named_shapes, named_shapes_along, techniques_with};
pub use walk::solved_marks;
