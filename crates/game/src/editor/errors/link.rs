//! Errors in a link.

use hanbeon_formats::BadLink;
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::BadLine;

use super::puzzle::{part, puzzle, unreadable};

/// Why a link opens no puzzle.
pub fn bad_link(voice: Voice, fault: &BadLink) -> String {
    let cause = link_fault(voice, fault);
    say!(voice, "The link opens no puzzle: {cause}.", "링크를 열 수 없습니다. {cause}.")
}

/// The same as a clause, which starts with "it" or "its".
pub fn link_fault(voice: Voice, fault: &BadLink) -> String {
    match fault {
        BadLink::Parameter("level", id) if let Ok(level) = id.parse() => {
            let level = voice.level(level);
            say!(
                voice,
                "this kind of Sudoku has no numbered puzzles at {level}",
                "이 종류의 스도쿠에는 {level} 난이도의 퍼즐 번호가 없습니다"
            )
        }
        BadLink::Parameter(name, value) => {
            let (name, value) = (part(voice, name), value.chars().take(20).collect::<String>());
            match value.trim() {
                "" => say!(voice, "it has no {name}", "{name}[이/가] 빠져 있습니다"),
                _ => say!(
                    voice,
                    "its {name} is “{value}”",
                    "{name}[이/가] “{value}”인 퍼즐은 없습니다"
                ),
            }
        }
        BadLink::Proof(name, item) => say!(
            voice,
            "“{item}” in “{name}” does not fit the puzzle",
            "“{name}”에 적힌 “{item}”[이/가] 퍼즐과 맞지 않습니다"
        ),
        BadLink::Puzzle(fault) => line(voice, fault),
        BadLink::Variant(fault) => puzzle(voice, fault),
        _ => unreadable(voice),
    }
}

fn line(voice: Voice, fault: &BadLine) -> String {
    match fault {
        BadLine::Length(found) => {
            say!(voice, "it has {found} cells instead of 81", "81칸이어야 하는데 {found}칸입니다")
        }
        BadLine::Symbol(place, symbol) => say!(
            voice,
            "cell {place} is “{symbol}”, not a digit",
            "{place}번째 칸(“{symbol}”)이 숫자가 아닙니다"
        ),
        _ => unreadable(voice),
    }
}
