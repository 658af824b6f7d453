//! Bits as the characters of URL-safe base64. Tables fill each character from its low bit, and
//! bytes from its high bit.

use crate::foreign::sketch::Table;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#[derive(Clone, Copy)]
pub(super) enum Order {
    LowFirst,
    HighFirst,
}

impl Order {
    fn shift(self, bit: usize) -> usize {
        match self {
            Self::LowFirst => bit,
            Self::HighFirst => 5 - bit,
        }
    }
}

pub(super) fn decode(text: &str, order: Order) -> Option<Vec<bool>> {
    let mut bits = Vec::new();
    for byte in text.trim_end_matches('=').bytes() {
        let symbol = ALPHABET.iter().position(|&known| known == byte)?;
        bits.extend((0..6).map(|bit| symbol >> order.shift(bit) & 1 == 1));
    }
    Some(bits)
}

pub(super) fn encode(bits: &[bool], order: Order) -> String {
    let symbol = |bits: &[bool]| {
        let value = |(bit, &is_set): (usize, &bool)| usize::from(is_set) << order.shift(bit);
        char::from(ALPHABET[bits.iter().enumerate().map(value).sum::<usize>()])
    };
    bits.chunks(6).map(symbol).collect()
}

/// The number that the bits spell, the highest first.
pub(super) fn number(bits: &[bool]) -> usize {
    bits.iter().fold(0, |number, &bit| number << 1 | usize::from(bit))
}

/// A key is the truth table by rows, without its last zeros.
pub(super) fn table(key: &str, size: usize) -> Option<Table> {
    let bits = decode(key, Order::LowFirst)?;
    let fits = !bits.iter().skip(size * size).any(|&bit| bit);
    fits.then(|| Table::of(size, |a, b| bits.get((a - 1) * size + b - 1) == Some(&true)))
}

pub(super) fn key(table: &Table, size: usize) -> String {
    let mut bits = vec![false; size * size];
    table.0.iter().for_each(|[a, b]| bits[(a - 1) * size + b - 1] = true);
    encode(&bits, Order::LowFirst).trim_end_matches('A').to_owned()
}
