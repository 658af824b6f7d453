//! From bytes to lines, fields and XML events. Nothing here knows what a puzzle is.
//!
//! In order: `binary` refuses what is not text, `compat` and `decode` make UTF-8, `lines` splits
//! it, and `normalize` reduces a line to plain characters. `fields` and `xml` then take lines
//! apart.

pub(crate) mod binary;
mod compat;
mod decode;
pub(crate) mod fields;
pub(crate) mod limits;
pub(crate) mod lines;
pub(crate) mod normalize;
pub(crate) mod xml;
