//! Why a text holds no puzzle, in the page's words.

use hanbeon_formats::{Cause, Malformed};
use hanbeon_present::{Voice, say};

pub(crate) fn malformed(
    voice: Voice,
    Malformed { line, cause, .. }: &Malformed,
    is_file: bool,
) -> String {
    // The command line's messages name flags, which the page does not have.
    let cause = match cause {
        Cause::Cells { found, expected } => say!(
            voice,
            "{found} cells, expected {expected}",
            "{expected}칸이어야 하는데 {found}칸입니다"
        ),
        Cause::RowCells { found, size } => {
            say!(voice, "{cause}", "한 행은 {size}칸이어야 하는데 {found}칸입니다")
        }
        Cause::Rows { found, size } => {
            say!(voice, "{cause}", "{size}행이어야 하는데 {found}행입니다")
        }
        Cause::TooLarge(_) => say!(voice, "{cause}", "16x16보다 큰 판은 읽을 수 없습니다"),
        Cause::Symbol(symbol) => {
            say!(voice, "{cause}", "숫자도 빈칸도 아닌 글자(“{symbol}”)가 있습니다")
        }
        Cause::Stray(text) => {
            say!(voice, "“{text}” is not a puzzle", "퍼즐이 아닌 글(“{text}”)이 있습니다")
        }
        Cause::LonePlus => say!(voice, "{cause}", "+ 뒤에 숫자가 없습니다"),
        Cause::Candidate(_) => {
            say!(voice, "{cause}", "후보는 436처럼 숫자, 행, 열 순서로 써야 합니다")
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
        Cause::Margins => say!(
            voice,
            "{cause}",
            "어느 빈 행과 열이 판에 속하는지 알 수 없습니다. 빈칸을 0으로 쓰세요"
        ),
        Cause::ForeignLink | Cause::Link(_) => {
            say!(voice, "{cause}", "링크에서 퍼즐을 읽을 수 없습니다")
        }
        Cause::Unclosed(_) => say!(voice, "{cause}", "여기서 열린 괄호가 닫히지 않았습니다"),
        Cause::TooLong(_) => say!(voice, "{cause}", "글이 너무 깁니다"),
        _ => say!(voice, "{cause}", "퍼즐로 읽을 수 없습니다({cause})"),
    };
    match is_file {
        true => say!(voice, "Line {line} of the file: {cause}.", "파일의 {line}번째 줄: {cause}."),
        false => say!(
            voice,
            "Line {line} of the pasted text: {cause}.",
            "붙여 넣은 글의 {line}번째 줄: {cause}."
        ),
    }
}
