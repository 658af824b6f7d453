//! A clue's combinations as a line to read, and as one to hear.

use hanbeon_present::{Language, Voice, say};
use hanbeon_sudoku::{ClueKind, Geometry};
use serde::{Deserialize, Serialize};

use super::search::{Combination, Found};
use super::sums::Sum;

/// No cage of a 9x9 grid has more.
const MOST_LISTED: usize = 12;

/// In bytes: what fits on a small phone with its plus signs.
const LONGEST_IN_FULL: usize = 48;

/// What remains for one cage or clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combinations {
    /// Which clue it is.
    pub title: String,
    /// The list in full, as in `1+2+9, 1+3+8`.
    pub text: String,
    /// The same, or if that is long, as solvers write it: `129 138`.
    pub brief: String,
}

impl Sum<'_> {
    pub(super) fn worded(&self, geometry: &Geometry, found: &Found, voice: Voice) -> Combinations {
        let listed = found.combinations.iter().take(MOST_LISTED);
        let listed = Vec::from_iter(listed.map(|each| self.written(geometry, each, voice)));
        let more = found.combinations.len() - listed.len();
        let end = match (listed.len(), more, found.is_whole) {
            (0, _, true) => say!(
                voice,
                "None fits the digits on the board.",
                "판의 숫자와 맞는 조합이 없습니다."
            ),
            (0, _, false) => {
                say!(voice, "Too many cells are still open.", "빈칸이 아직 너무 많습니다.")
            }
            (_, 0, true) => String::new(),
            (_, 0, false) => say!(voice, " and perhaps more", " 등"),
            (_, _, true) => say!(voice, " and {more} more", " 외 {more}개"),
            (_, _, false) => say!(voice, " and at least {more} more", " 외 {more}개 이상"),
        };
        let listed = listed.join(", ");
        let is_short = |digit| geometry.symbol(digit).len() == 1;
        let is_plain = self.cases[0].weights == [1] && geometry.digits().all(is_short);
        let brief = match is_plain && listed.len() > LONGEST_IN_FULL {
            true => listed.replace(['+', ','], ""),
            false => listed.clone(),
        };
        Combinations {
            title: self.title(geometry, voice),
            text: listed + &end,
            brief: brief + &end,
        }
    }

    /// Short, as the selection says where the clue is. It only tells apart those that share a cell.
    fn title(&self, geometry: &Geometry, voice: Voice) -> String {
        let kind = self.clue.map_or(ClueKind::Cage, |clue| clue.kind);
        let noun = kind.definition().noun[usize::from(voice.language() == Language::Korean)];
        let (total, cells) = (self.cases[0].total, self.clue.map(|clue| clue.path()));
        let title = match (kind, cells.as_deref().unwrap_or_default()) {
            (ClueKind::Arrow | ClueKind::DoubleArrow, &[.., last]) => {
                let last = voice.cell(geometry, last);
                say!(voice, "{noun} to {last}", "{last}까지의 {noun}")
            }
            (ClueKind::Sandwich | ClueKind::XSum, &[first, next, ..]) => {
                match geometry.row(first) == geometry.row(next) {
                    true => say!(voice, "row {noun} {total}", "가로 {noun} {total}"),
                    false => say!(voice, "column {noun} {total}", "세로 {noun} {total}"),
                }
            }
            (ClueKind::Xv, &[first, last]) => {
                let letter = if total == 5 { "V" } else { "X" };
                match geometry.row(first) == geometry.row(last) {
                    true => say!(voice, "{letter} across", "가로 {letter}"),
                    false => say!(voice, "{letter} down", "세로 {letter}"),
                }
            }
            _ => format!("{noun} {total}"),
        };
        let mut letters = title.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    }

    /// `1+2+9`; for an arrow, `7=1+6`; with factors, `2×3+4−1`.
    fn written(&self, geometry: &Geometry, combination: &Combination, voice: Voice) -> String {
        let kind = self.clue.map(|clue| clue.kind);
        let groups = self.cases[0].weights.iter().zip(combination);
        let terms =
            groups.flat_map(|(&weight, values)| values.iter().map(move |&value| (weight, value)));
        let sum = |terms: &[(i64, usize)], sign: i64| {
            let mut text = String::new();
            for &(weight, value) in terms {
                text += if weight * sign < 0 { "−" } else { "+" };
                if weight.abs() != 1 {
                    text += &format!("{}×", weight.abs());
                }
                text += geometry.digit(value).map_or("", |digit| geometry.symbol(digit));
            }
            text.trim_start_matches('+').to_owned()
        };
        let (taken, added): (Vec<_>, Vec<_>) = terms.partition(|&(weight, _)| weight < 0);
        match kind {
            _ if taken.is_empty() && added.is_empty() => say!(voice, "no digits", "숫자 없음"),
            Some(ClueKind::Arrow) if taken.len() > 1 => {
                let pill: i64 = taken.iter().map(|&(weight, value)| -weight * value as i64).sum();
                format!("{pill}={}", sum(&added, 1))
            }
            Some(ClueKind::Arrow | ClueKind::DoubleArrow) => {
                format!("{}={}", sum(&taken, -1), sum(&added, 1))
            }
            _ => sum(&[added, taken].concat(), 1),
        }
    }
}
