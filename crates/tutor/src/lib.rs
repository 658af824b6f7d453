//! The worker's second wasm module. It holds the hints, reviews and drills, which the first load can
//! do without.

mod practice;

use hanbeon_game::Request;
use wasm_bindgen::prelude::*;

pub use practice::Practice;

/// Answers one request, unless it is to read a text. Both are JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Request>(request).ok()?.advise()?).ok()
}
