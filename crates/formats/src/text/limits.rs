//! The limits that keep memory bounded, whatever the input.

/// In bytes. A longer line comes in pieces, which only JSON and XML can use.
pub(crate) const LONGEST_LINE: usize = 1 << 16;
/// The most bytes of one JSON object, one XML tag, or one list without a list in it.
pub(crate) const LARGEST_ITEM: usize = 1 << 22;
