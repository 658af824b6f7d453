//! The ways to look at the marks of a position: four `flat` ones, and the `cube`. A `camera` says
//! where each mark is drawn, also on its way from one lens to another.

mod camera;
mod cube;
mod flat;

pub use camera::Camera;
pub(crate) use cube::Corner;
pub use cube::Turn;
pub use flat::Lens;
pub(crate) use flat::{Flat, Spot};
