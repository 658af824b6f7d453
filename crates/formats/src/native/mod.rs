//! Hanbeon's own formats, which alone can state any rules: the `link` to the game, and `json`.

pub(crate) mod json;
pub(crate) mod link;
