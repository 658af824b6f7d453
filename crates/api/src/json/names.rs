//! Reading the names in a proof.

use super::refusal::Refusal;

/// What each name stands for, or a refusal that quotes the first unknown one.
pub(crate) fn look_up<T>(
    names: &[String],
    kind: &str,
    find: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, Refusal> {
    let unknown = |name| Refusal::invalid(format!("this puzzle has no {kind} {name:?}"));
    names.iter().map(|name| find(name).ok_or_else(|| unknown(name))).collect()
}
