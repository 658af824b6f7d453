//! The worker's wasm module for pasted text and chosen files. Its parsers and code pages are large,
//! and most players never need them.

use hanbeon_game::Request;
use wasm_bindgen::prelude::*;

/// Answers a request to read puzzles, and no other. Both are JSON.
#[wasm_bindgen]
pub fn read(request: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Request>(request).ok()?.read()?).ok()
}
