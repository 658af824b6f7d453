//! What is wrong with a chain that someone typed.

use std::ops::Range;

use hanbeon_sudoku::{Mark, Position, Unit};

use super::names::{Joiner, Namer};
use super::voice::Voice;
use crate::forum::{Cause, Expected, Fault, TypedChain, read};
use crate::say;

/// How many characters of the text a message quotes.
const LONGEST_QUOTE: usize = 60;

/// The first link of a typed chain that does not hold, or the first piece that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadChain {
    /// Its bytes in the text. It is empty if the text ends too early.
    pub range: Range<usize>,
    /// The link's number, from 1. Strong and weak links both count.
    pub link: Option<usize>,
    /// The candidates at the link's ends.
    pub ends: Vec<Mark>,
    /// The candidates that refute it: those that escape a strong link, or two at the ends of a weak
    /// one that do not exclude each other.
    pub witnesses: Vec<Mark>,
    /// What was read before it.
    pub so_far: TypedChain,
    /// A sentence or two that name the place and the cause.
    pub message: String,
}

impl Voice {
    /// Reads a chain in Eureka notation, and checks each of its links in the position. Whether its
    /// conclusions follow is left open. This is for Hanbeon's own crates, and promises nothing.
    #[doc(hidden)]
    pub fn read_chain(self, position: &Position, text: &str) -> Result<TypedChain, Box<BadChain>> {
        let (so_far, fault) = read(position, text);
        let Some(fault) = fault else { return Ok(so_far) };
        let message = Namer { voice: self, geometry: position.geometry() }.fault(text, &fault);
        let witnesses = match fault.cause {
            Cause::Escapes(_, marks) | Cause::Fills(marks) => marks,
            Cause::Compatible(pair) => pair.to_vec(),
            Cause::Unreadable(_)
            | Cause::OffGrid
            | Cause::NoCandidate(..)
            | Cause::NotAlternating
            | Cause::Apart => Vec::new(),
        };
        let (range, (link, ends)) = (fault.range, fault.link.unzip());
        let ends = ends.unwrap_or_default();
        Err(Box::new(BadChain { range, link, ends, witnesses, so_far, message }))
    }
}

impl Namer<'_> {
    fn fault(self, text: &str, fault: &Fault) -> String {
        let (voice, piece) = (self.voice, quoted(&text[fault.range.clone()]));
        let number = fault.link.as_ref().map_or(0, |link| link.0);
        let link = say!(voice, "Link {number}, {piece},", "{number}번 연결 {piece}:");
        let not_strong = |why: String| {
            say!(voice, "{link} is not strong: {why}.", "{link} 강한 연결이 아닙니다. {why}.")
        };
        match &fault.cause {
            &Cause::Unreadable(expected) => {
                let expected = self.expected(expected);
                match fault.range.is_empty() {
                    true => say!(
                        voice,
                        "The chain ends too early: it needs {expected}.",
                        "체인이 중간에 끝났습니다. {expected}[이/가] 더 있어야 합니다."
                    ),
                    // The piece stays out of `say!`, which would take a bracket for a particle.
                    false => {
                        piece
                            + &say!(
                                voice,
                                " cannot be read. In its place the chain needs {expected}.",
                                " 부분을 읽을 수 없습니다. 이 자리에는 {expected}[이/가] 와야 합니다."
                            )
                    }
                }
            }
            Cause::OffGrid => {
                say!(voice, "{piece} is not on this grid.", "{piece}: 이 판에 없는 칸입니다.")
            }
            Cause::NoCandidate(digit, cells) => {
                let (digit, cells) = (self.digit(*digit), self.cells(cells, Joiner::Or));
                say!(
                    voice,
                    "{piece} does not fit: there is no candidate {digit} in {cells}.",
                    "{piece}: {cells}에는 후보 {digit}[이/가] 없습니다."
                )
            }
            Cause::NotAlternating => say!(
                voice,
                "{link} is of the same kind as the one before. Strong links (=) and weak links (-) take turns.",
                "{link} 바로 앞의 연결과 종류가 같습니다. 강한 연결(=)과 약한 연결(-)은 번갈아 나와야 합니다."
            ),
            Cause::Escapes(unit, marks) => not_strong(self.escapes(*unit, marks)),
            Cause::Fills(marks) => {
                let filling = self.phrases(marks.iter().map(|&mark| self.digit_in_cell(mark)));
                not_strong(say!(
                    voice,
                    "with {filling}, both ends are false",
                    "{filling}[이/가] 참이면 양 끝이 모두 거짓이 됩니다"
                ))
            }
            Cause::Apart => not_strong(say!(
                voice,
                "its ends do not lie in one cell or one house",
                "양 끝이 한 칸이나 한 하우스 안에 있지 않습니다"
            )),
            &Cause::Compatible([a, b]) => {
                let [first, second] = [a, b].map(|mark| self.digit_in_cell(mark));
                let why = match a.digit == b.digit {
                    _ if a == b => {
                        say!(
                            voice,
                            "{first} is at both ends",
                            "{first}[이/가] 양 끝에 모두 있습니다"
                        )
                    }
                    true => say!(
                        voice,
                        "{first} and {second} do not see each other",
                        "{first}[과/와] {second}[은/는] 서로 보는 칸에 있지 않습니다"
                    ),
                    false => say!(
                        voice,
                        "{first} and {second} are different digits in different cells",
                        "{first}[과/와] {second}[은/는] 칸도 숫자도 다릅니다"
                    ),
                };
                say!(voice, "{link} is not weak: {why}.", "{link} 약한 연결이 아닙니다. {why}.")
            }
        }
    }

    fn escapes(self, unit: Unit, marks: &[Mark]) -> String {
        let cells: Vec<_> = marks.iter().map(|mark| mark.cell).collect();
        if let Unit::Digit(house, digit) = unit {
            let (house, digit) = (self.zone(house), self.digit(digit));
            let cells = self.cells(&cells, Joiner::Or);
            return say!(
                self.voice,
                "the {digit} of {house} can also be in {cells}",
                "{house}의 {digit}[은/는] {cells}에도 들어갈 수 있습니다"
            );
        }
        let cell = self.cell(cells[0]);
        let digits = self.digits(marks.iter().map(|mark| mark.digit), Joiner::Or);
        say!(self.voice, "{cell} can also be {digits}", "{cell}에는 {digits}도 들어갈 수 있습니다")
    }

    fn digit_in_cell(self, mark: Mark) -> String {
        let (cell, digit) = (self.cell(mark.cell), self.digit(mark.digit));
        say!(self.voice, "{digit} in {cell}", "{cell}의 {digit}")
    }

    fn expected(self, expected: Expected) -> String {
        let (low, high) = self.geometry.symbols().range(self.geometry.size());
        let voice = self.voice;
        match expected {
            Expected::Node => {
                say!(voice, "a candidate, such as ({low})r2c3", "({low})r2c3 같은 후보")
            }
            Expected::Digit => {
                say!(voice, "a digit from {low} to {high}", "{low}부터 {high}까지의 숫자")
            }
            Expected::Bracket => say!(voice, "a closing bracket", "닫는 괄호"),
            Expected::Cells => say!(voice, "cells, such as r2c3 or b1p4", "r2c3이나 b1p4 같은 칸"),
            Expected::Link => say!(voice, "a link, = or -", "= 또는 - 같은 연결 기호"),
            Expected::Conclusion => {
                say!(voice, "a conclusion, such as r2c3<>{low}", "r2c3<>{low} 같은 결론")
            }
        }
    }
}

/// On one line, and cut if it is long.
fn quoted(piece: &str) -> String {
    let line = piece.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("“{}…”", &line[..cut]),
        None => format!("“{line}”"),
    }
}
