//! The worker's reading of a pasted text or a chosen file.

use hanbeon_formats::{Link, Options, Record};
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{Setup, Variant};
use serde::{Deserialize, Serialize};

use crate::faults::malformed;

/// The most puzzles of one text that the page offers.
const MOST_PUZZLES: usize = 1000;

/// One puzzle of a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offer {
    /// The query of its link; empty if it cannot be read.
    pub(crate) link: String,
    /// For each cell, the digit that a player entered, or 0.
    pub(crate) entries: Vec<usize>,
    /// Why it cannot be read.
    pub(crate) fault: String,
}

/// The puzzles in some bytes, the bad ones too. A file without any gives one fault.
///
/// Lines and grids get the rules of `variant` if they fit them.
pub(crate) fn read(
    bytes: &[u8],
    variant: Option<Variant>,
    is_file: bool,
    voice: Voice,
) -> Vec<Offer> {
    let refusal = |fault| Offer { fault, ..Offer::default() };
    let read_with = |options: Options| -> Vec<_> {
        let records = options.read(bytes).map_while(Result::ok).take(MOST_PUZZLES);
        let offer_of = |record: Record| match record.setup() {
            Ok(setup) => offer(&setup),
            Err(fault) => refusal(malformed(voice, &fault, is_file)),
        };
        records.map(offer_of).collect()
    };
    let has_puzzle = |offers: &Vec<Offer>| offers.iter().any(|offer| offer.fault.is_empty());
    let read_as = |variant: Variant| {
        Some(read_with(Options::new().geometry(variant.geometry()?))).filter(has_puzzle)
    };
    let mut offers = variant.and_then(read_as).unwrap_or_else(|| read_with(Options::new()));
    // The board shows what was read, so the page can try the sizes that a flag would name.
    if !offers.is_empty() && !has_puzzle(&offers) {
        offers = [Variant::Six, Variant::Four].into_iter().find_map(read_as).unwrap_or(offers);
    }
    if offers.is_empty() && is_file {
        offers.push(refusal(say!(
            voice,
            "The file holds no puzzle. Text files can be read; pictures and workbooks cannot.",
            "파일에 퍼즐이 없습니다. 텍스트 파일만 읽을 수 있고, 사진이나 엑셀 문서는 읽지 못합니다."
        )));
    }
    offers
}

fn offer(setup: &Setup) -> Offer {
    let entry = |cell| setup.entries.iter().find(|entry| entry.cell == cell);
    let cells = setup.givens.geometry().cells().filter(|_| !setup.entries.is_empty());
    Offer {
        link: Link::Givens(setup.givens.clone()).to_string(),
        entries: cells.map(|cell| entry(cell).map_or(0, |entry| entry.digit.value())).collect(),
        fault: String::new(),
    }
}
