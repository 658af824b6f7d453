//! The solver that takes many classic puzzles at once, one in each SIMD lane. A record that is
//! *plain*, just 81 digits or sets of candidates, goes to it without ever becoming a `Setup`.

use hanbeon_formats::Record;
use hanbeon_solver::{Batch, Cells};

/// Names an instruction set to use in place of the fastest.
const SIMD_VARIABLE: &str = "HANBEON_SIMD";

pub(super) fn choose() -> anyhow::Result<Batch> {
    let name = std::env::var_os(SIMD_VARIABLE).filter(|name| !name.is_empty());
    let is_named = |batch: &Batch| name.as_ref().is_none_or(|name| name == batch.instruction_set());
    Batch::available().find(is_named).map(Batch::on_this_thread).ok_or_else(|| {
        let known: Vec<_> = Batch::available().map(Batch::instruction_set).collect();
        anyhow::anyhow!("{SIMD_VARIABLE} must be one that this CPU has: {}", known.join(", "))
    })
}

pub(super) fn is_plain(record: &Record) -> bool {
    plain_cells(record).is_some()
}

#[inline]
pub(super) fn plain_cells(record: &Record) -> Option<Cells<'_>> {
    record.digits().map(Cells::Digits).or_else(|| record.candidates().map(Cells::Candidates))
}
