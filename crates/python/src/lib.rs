//! `hanbeon._native`, which the Python sources beside it wrap. It promises nothing.
//!
//! Arguments arrive checked for type and range. Results leave as the JSON of `hanbeon-api`, or as
//! flat arrays.

// Each module imports only from those above it.
mod errors;
mod work;

mod puzzle;

mod generating;
mod reading;
mod rows;
mod steps;

mod batch;

#[pyo3::pymodule]
mod _native {
    use hanbeon_sudoku::{Level, PuzzleId, Technique};
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::batch::{canonical, count, grade, judge, rate, solve, solve_wide, trace};
    #[pymodule_export]
    use crate::generating::generate;
    #[pymodule_export]
    use crate::puzzle::{Puzzle, convert};
    #[pymodule_export]
    use crate::reading::{read, read_digits};
    #[pymodule_export]
    use crate::steps::{Steps, explain, hint, verify};

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("LAST_NUMBER", PuzzleId::LAST_NUMBER)?;
        module.add("LEVELS", Vec::from_iter(Level::ALL.iter().map(|it| it.id())))?;
        module.add("TECHNIQUES", Vec::from_iter(Technique::ALL.iter().map(|it| it.id())))?;
        module.add("NO_PUZZLE", hanbeon_api::NO_PUZZLE)?;
        module.add("STATUSES", crate::errors::STATUSES)?;
        module.add("VERDICTS", crate::batch::VERDICTS.map(|it| it.id()))
    }
}
