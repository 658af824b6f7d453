//! Large numbers, as both languages write them.

/// `12,345`
pub(super) fn number(value: u64) -> String {
    match value / 1000 {
        0 => value.to_string(),
        thousands => format!("{},{:03}", number(thousands), value % 1000),
    }
}
