//! Refusals as exceptions, and as the status of a row.

use hanbeon_api::{Refusal, RefusalKind};
use pyo3::prelude::*;

pyo3::import_exception!(hanbeon._errors, InvalidError);
pyo3::import_exception!(hanbeon._errors, MultipleSolutionsError);
pyo3::import_exception!(hanbeon._errors, NoSolutionError);
pyo3::import_exception!(hanbeon._errors, UndecidedError);
pyo3::import_exception!(hanbeon._errors, UnsupportedError);

/// A status is an index in this list. Pickles hold it, so the list grows only at its end.
pub(crate) const STATUSES: [&str; 5] = ["ok", "invalid", "none", "multiple", "undecided"];

pub(crate) const OK: u8 = 0;

pub(crate) fn status(kind: RefusalKind) -> u8 {
    match kind {
        RefusalKind::Invalid => 1,
        RefusalKind::None => 2,
        RefusalKind::Multiple => 3,
        _ => 4,
    }
}

pub(crate) fn exception(Refusal { error, message, .. }: Refusal) -> PyErr {
    match error {
        RefusalKind::Invalid => invalid(message),
        RefusalKind::None => NoSolutionError::new_err(message),
        RefusalKind::Multiple => MultipleSolutionsError::new_err(message),
        _ => UndecidedError::new_err(message),
    }
}

pub(crate) fn invalid(cause: impl ToString) -> PyErr {
    InvalidError::new_err(cause.to_string())
}

pub(crate) fn unsupported(cause: impl ToString) -> PyErr {
    UnsupportedError::new_err(cause.to_string())
}

/// What an id stands for, or an exception that names the argument and its choices.
pub(crate) fn choose<T: Copy>(
    argument: &str,
    id: &str,
    all: &[T],
    id_of: fn(T) -> &'static str,
) -> PyResult<T> {
    all.iter().copied().find(|&each| id_of(each) == id).ok_or_else(|| {
        let known = Vec::from_iter(all.iter().map(|&each| id_of(each))).join(", ");
        invalid(format!("{argument} is {id:?}, expected one of {known}"))
    })
}
