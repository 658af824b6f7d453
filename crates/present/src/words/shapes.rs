//! What a digit is called in a sentence. A shape goes by its name, which has its colour too.

use hanbeon_sudoku::{Digit, Geometry, Symbols};

use super::voice::Voice;

/// In the order of [`Symbols::Shapes`].
const NAMES: [[&str; 2]; 9] = [
    ["red heart", "빨간 하트"],
    ["blue square", "파란 네모"],
    ["yellow star", "노란 별"],
    ["green triangle", "초록 세모"],
    ["purple diamond", "보라 마름모"],
    ["orange circle", "주황 동그라미"],
    ["pink flower", "분홍 꽃"],
    ["teal cross", "청록 십자"],
    ["brown hut", "갈색 집"],
];

impl Voice {
    /// The digit's symbol, or the name of its shape. It promises nothing.
    #[doc(hidden)]
    pub fn digit(self, geometry: &Geometry, digit: Digit) -> &'static str {
        match NAMES.get(digit.index()).filter(|_| geometry.symbols() == Symbols::Shapes) {
            Some(&name) => self.pick(name),
            None => geometry.symbol(digit),
        }
    }
}
