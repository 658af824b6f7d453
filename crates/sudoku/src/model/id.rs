//! Reading the ids that flags, JSON and links use.

/// A text names no level, or no technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{id:?} is not one of {known}")]
pub struct UnknownId {
    id: String,
    known: String,
}

pub(crate) fn with_id<T: Copy>(
    id: &str,
    all: &[T],
    id_of: fn(T) -> &'static str,
) -> Result<T, UnknownId> {
    all.iter().copied().find(|&item| id_of(item) == id).ok_or_else(|| UnknownId {
        id: id.to_owned(),
        known: all.iter().map(|&item| id_of(item)).collect::<Vec<_>>().join(", "),
    })
}
