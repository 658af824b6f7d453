//! The cube of pencilmarks, turned and then seen without perspective, so that units stay parallel.

use std::f64::consts::FRAC_PI_2;

/// Columns across, rows to the front and digits up, each from 0 to 1.
pub(crate) type Corner = [f64; 3];

/// The cube's side, as a share of the picture's. Its long diagonal nearly fits.
const SCALE: f64 = 0.58;

/// How the cube stands, in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// About its upright axis.
    spin: f64,
    /// From level, at 0, to straight down on the grid.
    tilt: f64,
}

impl Default for Turn {
    fn default() -> Self {
        Self { spin: -0.42, tilt: 0.4 }
    }
}

impl Turn {
    /// After a drag by these shares of the picture's side.
    pub fn dragged(self, across: f64, down: f64) -> Self {
        Self {
            spin: self.spin + 3.0 * across,
            tilt: (self.tilt + 3.0 * down).clamp(0.0, FRAC_PI_2),
        }
    }

    /// Across and down, as shares of the picture's side, and then how near it is.
    pub(crate) fn project(self, corner: Corner) -> [f64; 3] {
        let [x, y, z] = corner.map(|length| length - 0.5);
        let ((sin, cos), (rise, level)) = (self.spin.sin_cos(), self.tilt.sin_cos());
        let (across, front) = (x * cos + y * sin, y * cos - x * sin);
        [0.5 + SCALE * across, 0.5 + SCALE * (front * rise - z * level), front * level + z * rise]
    }
}
