//! How many steps are cases of the one argument, and which are not.

use std::collections::BTreeMap;

use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{Technique, Variant};

use super::data::{Exception, Sample, Tally, is_plain};
use super::number::number;
use super::tree;

type Tallies = BTreeMap<Sample, Tally>;

pub(super) fn table(voice: Voice, tallies: &Tallies) -> String {
    let row = |(sample, tally): (&Sample, &Tally)| {
        let name = match sample {
            Sample::Classic => voice.variant(Variant::Classic),
            Sample::OtherGrids => say!(voice, "Other grids", "그 밖의 판"),
            Sample::Killer => voice.variant(Variant::Killer),
            Sample::Clues => say!(voice, "With clues", "조건이 있는 퍼즐"),
        };
        let others: u64 = tally.exceptions.values().flat_map(BTreeMap::values).sum();
        let [all, hard] =
            [tally.singles + tally.cases, tally.cases].map(|it| share(it, it + others));
        let [puzzles, steps] = [tally.puzzles, tally.singles + tally.cases + others].map(number);
        let size =
            say!(voice, "{steps} steps in {puzzles} puzzles", "퍼즐 {puzzles}개의 {steps}단계");
        format!(
            r#"<tr><th scope="row">{name} <small>{size}</small></th><td>{all}</td><td>{hard}</td></tr>"#
        )
    };
    let head = say!(
        voice,
        "<th>Puzzles</th><th>All steps</th><th>Without singles</th>",
        "<th>퍼즐</th><th>모든 단계</th><th>싱글을 빼면</th>"
    );
    let rows: String = tallies.iter().map(row).collect();
    format!("<table class=\"cases\"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>\n")
}

/// Rounded down, so that 100% means all.
fn share(part: u64, whole: u64) -> String {
    match 1000 * part / whole.max(1) {
        1000 => "100%".to_owned(),
        share => format!("{}.{}%", share / 10, share % 10),
    }
}

pub(super) fn exceptions(voice: Voice, tallies: &Tallies) -> anyhow::Result<String> {
    let mut all = BTreeMap::<Exception, BTreeMap<Technique, u64>>::new();
    for (why, steps) in tallies.values().flat_map(|tally| &tally.exceptions) {
        for (id, count) in steps {
            *all.entry(*why).or_default().entry(id.parse()?).or_default() += count;
        }
    }
    let item = |(why, steps): (Exception, BTreeMap<Technique, u64>)| {
        let count = number(steps.values().sum());
        let reason = match why {
            Exception::Uniqueness => say!(
                voice,
                "<b>Uniqueness</b>, {count} steps. They trust that the puzzle has one solution, which no rule of the grid says",
                "<b>유일성</b>({count}단계). 답이 하나뿐이라는 것을 믿고 쓰는데, 이는 판의 규칙에 없는 사실입니다"
            ),
            Exception::Sums => say!(
                voice,
                "<b>Sums</b>, {count} steps. They add up the digits’ values, where the argument only counts candidates",
                "<b>합</b>({count}단계). 이 논증은 후보의 개수만 세는데, 이 기법은 숫자의 값을 더합니다"
            ),
            Exception::Clues => say!(
                voice,
                "<b>Clues</b>, {count} steps. They choose in the same way, but also use the rule of a thermometer, an arrow or the like",
                "<b>조건</b>({count}단계). 고르는 방식은 같지만, 온도계나 화살표 같은 조건의 규칙도 함께 씁니다"
            ),
        };
        let (own, plain): (Vec<_>, Vec<_>) = steps.into_keys().partition(|&it| !is_plain(it));
        let others = match plain.is_empty() {
            true => String::new(),
            false => say!(
                voice,
                ", and now and then an ordinary technique",
                ", 그리고 드물게는 일반 기법"
            ),
        };
        format!("<li>{reason}: {}{others}.</li>", tree::links(voice, own))
    };
    Ok(format!("<ul>{}</ul>\n", String::from_iter(all.into_iter().map(item))))
}
