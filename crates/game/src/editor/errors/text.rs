//! Errors in a pasted text or a file.

use hanbeon_formats::{Cause, Malformed};
use hanbeon_present::{Voice, say};

use super::clues::korean_wanted;
use super::link::link_fault;
use super::puzzle::{cell_count, puzzle, unreadable};
use super::variant::variant;

pub(crate) fn malformed(voice: Voice, fault: &Malformed, is_file: bool) -> String {
    let (line, cause) = (fault.line, cause(voice, &fault.cause));
    match is_file {
        true => say!(voice, "Line {line} of the file: {cause}.", "파일의 {line}번째 줄: {cause}."),
        false => say!(
            voice,
            "Line {line} of the pasted text: {cause}.",
            "붙여 넣은 글의 {line}번째 줄: {cause}."
        ),
    }
}

fn cause(voice: Voice, cause: &Cause) -> String {
    match cause {
        Cause::Cells { found, expected } => cell_count(voice, *found, *expected),
        Cause::RowCells { found, size } => {
            say!(voice, "{cause}", "한 행은 {size}칸이어야 하는데 {found}칸입니다")
        }
        Cause::Rows { found, size } => {
            say!(voice, "{cause}", "{size}행이어야 하는데 {found}행입니다")
        }
        Cause::Uneven => say!(voice, "{cause}", "행들이 한 판으로 가지런히 맞지 않습니다"),
        Cause::OtherSize(size) => say!(
            voice,
            "the grid that starts here is {size}x{size}; choose that kind of puzzle first",
            "여기서 시작하는 판은 {size}x{size}입니다. 먼저 그 종류를 고르세요"
        ),
        Cause::TooLarge(size) => {
            say!(voice, "{cause}", "판이 {size}x{size}인데, 16x16까지만 읽을 수 있습니다")
        }
        Cause::Symbol(symbol) => {
            say!(voice, "{cause}", "숫자도 빈칸도 아닌 글자(“{symbol}”)가 있습니다")
        }
        Cause::Stray(text) => {
            say!(voice, "“{text}” is not a puzzle", "퍼즐이 아닌 글(“{text}”)이 있습니다")
        }
        Cause::LonePlus => say!(voice, "{cause}", "+ 뒤에 숫자가 없습니다"),
        Cause::Candidate(word) => {
            say!(voice, "{cause}", "후보(“{word}”)는 436처럼 숫자, 행, 열 순서로 써야 합니다")
        }
        Cause::Rounded(_) => say!(
            voice,
            "{cause}",
            "스프레드시트가 퍼즐을 수로 반올림했습니다. 그 열을 텍스트로 저장해야 합니다"
        ),
        Cause::Columns(..) => say!(
            voice,
            "it holds two different puzzles; paste one of them",
            "서로 다른 퍼즐이 둘 있습니다. 하나만 붙여 넣으세요"
        ),
        Cause::NoColumn(column) => say!(voice, "{cause}", "이 줄에는 {column}번째 열이 없습니다"),
        Cause::Margins => say!(
            voice,
            "{cause}",
            "어느 빈 행과 열이 판에 속하는지 알 수 없습니다. 빈칸을 0으로 쓰세요"
        ),
        Cause::State => say!(
            voice,
            "the saved game that starts here changes a given of its puzzle",
            "여기서 시작하는 풀이 기록이 퍼즐의 단서와 맞지 않습니다"
        ),
        Cause::ForeignLink => say!(voice, "{cause}", "링크에서 퍼즐을 읽을 수 없습니다"),
        Cause::Link(fault) => {
            let fault = link_fault(voice, fault);
            say!(voice, "the link opens no puzzle: {fault}", "링크를 열 수 없습니다. {fault}")
        }
        Cause::Puzzle(fault) => puzzle(voice, fault),
        Cause::Json(message) if message.contains("comma") || message.contains("`,`") => {
            say!(voice, "{cause}", "JSON에 쉼표나 닫는 괄호가 빠졌거나 남습니다")
        }
        Cause::Json(message) if message.contains("string") => {
            say!(voice, "{cause}", "JSON의 이름과 글은 한 줄 안에서 큰따옴표로 감싸야 합니다")
        }
        Cause::Json(_) => say!(voice, "{cause}", "JSON 문법에 맞지 않습니다"),
        Cause::NoPuzzleKey => say!(voice, "{cause}", "이 JSON 항목에는 퍼즐이 없습니다"),
        Cause::Game => say!(voice, "{cause}", "XML의 이 게임에서 퍼즐을 읽을 수 없습니다"),
        Cause::Xml(root) => say!(voice, "{cause}", "읽을 수 없는 형식의 XML 문서(“{root}”)입니다"),
        Cause::Unclosed(_) => say!(voice, "{cause}", "여기서 열린 괄호가 닫히지 않았습니다"),
        Cause::TooDeep(depth) => say!(voice, "{cause}", "괄호가 {depth}겹을 넘습니다"),
        Cause::TooLong(bytes) => say!(voice, "{cause}", "글이 {bytes}바이트를 넘습니다"),
        Cause::Unsupported(name) => {
            say!(voice, "{cause}", "지원하지 않는 규칙(“{name}”)이 있습니다")
        }
        Cause::TooComplex(name) => {
            say!(voice, "{cause}", "크기가 한도를 넘는 규칙(“{name}”)이 있습니다")
        }
        Cause::Part { place, found, wanted } => {
            let (place, wanted) = (place.replace('`', ""), korean_wanted(*wanted));
            say!(voice, "{cause}", "“{place}” 항목의 값(“{found}”)은 {wanted}")
        }
        Cause::NoDigit { row, column } => {
            say!(voice, "{cause}", "{row}행 {column}열에 들어갈 수 있는 숫자가 없습니다")
        }
        Cause::ShortLink => say!(
            voice,
            "{cause}",
            "짧은 링크에는 퍼즐이 들어 있지 않습니다. “?load=”, “fpuz”, “scl”, “ctc” 가운데 하나가 들어 있는 긴 링크를 쓰세요"
        ),
        Cause::DrawnLink => say!(
            voice,
            "{cause}",
            "“scf” 링크는 읽지 못합니다. 같은 퍼즐의 “scl”이나 “fpuz” 링크를 쓰세요"
        ),
        Cause::TooManyDrawings => say!(voice, "{cause}", "그림이 너무 많거나 커서 읽지 못합니다"),
        Cause::NotUnderstood(unread) => {
            let reasons: Vec<_> = unread.reasons.iter().map(|r| r.words()[1].clone()).collect();
            let reasons = reasons.join(". ");
            say!(voice, "{cause}", "퍼즐의 규칙을 이해하지 못했습니다. {reasons}")
        }
        Cause::Payload => say!(voice, "{cause}", "링크에 압축된 퍼즐이 손상되었거나 잘렸습니다"),
        Cause::Expands(most) => {
            say!(voice, "{cause}", "링크에 압축된 퍼즐이 한도인 {most}글자를 넘습니다")
        }
        Cause::Variant(fault) => variant(voice, fault),
        _ => unreadable(voice),
    }
}
