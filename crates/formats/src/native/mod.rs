//! Hanbeon's own formats, which alone can state any rules: the `link` to the game, and `json`.
//! Both list the same `rule_ids`.

pub(crate) mod json;
pub(crate) mod link;
mod rule_ids;
