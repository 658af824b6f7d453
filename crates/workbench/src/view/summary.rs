//! The proof and its outcome in words.

use hanbeon_present::say;
use hanbeon_sudoku::Unit;
use hanbeon_sudoku::proving::Claim;

use crate::session::{Event, Part, Workbench};

/// What stands beside the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// How many truths and links there are, and the rank.
    pub tally: String,
    /// What to try next.
    pub advice: String,
    /// What follows, or else what the words of the advice mean.
    pub outcome: String,
    /// Why the candidate that is asked about falls or stays.
    pub answer: String,
    /// What the same truths remove with other links than those in sight. Each shows its links.
    pub others: Vec<Chip>,
    /// The truths, the links, and the clues with any sums. Each takes its part out.
    pub parts: [Vec<Chip>; 3],
}

/// A small button.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    /// What it shows.
    pub label: String,
    /// The same in words, where that differs.
    pub detail: String,
    /// What it does.
    pub event: Event,
}

impl Workbench {
    /// The proof and its outcome.
    pub fn summary(&self) -> Summary {
        let (voice, geometry, premises) = (self.voice(), self.geometry(), &self.draft.premises);
        let others = self.report.findings.iter().skip(1).filter(|_| self.finds_links());
        let others = others.filter_map(|found| {
            let marks = found.eliminations.on(geometry);
            let (event, mark) = (Event::Ask(Some(*marks.first()?)), voice.mark(geometry, marks[0]));
            let label = say!(voice, "Links for the {mark}", "{mark}에 쓰는 링크");
            Some(Chip { label, detail: String::new(), event })
        });
        let chip = |label, part| Chip { label, detail: String::new(), event: Event::Toggle(part) };
        let clues =
            premises.clues.iter().map(|&it| chip(voice.named_clue(geometry, it), Part::Clue(it)));
        let sums = premises.equations.iter().enumerate();
        let sums =
            sums.map(|(place, sum)| chip(voice.equation(geometry, sum), Part::Equation(place)));
        let (truths, links) =
            (self.chips(&premises.truths, Part::Truth), self.chips(&self.links(), Part::Link));
        Summary {
            tally: self.tally(),
            advice: self.advice(),
            outcome: self.outcome(),
            answer: self.answer().unwrap_or_default(),
            others: others.collect(),
            parts: [truths, links, clues.chain(sums).collect()],
        }
    }

    fn chips(&self, units: &[Unit], part: fn(Unit) -> Part) -> Vec<Chip> {
        let firsts =
            units.iter().enumerate().filter(|&(place, unit)| !units[..place].contains(unit));
        let chip = |(_, &unit): (usize, &Unit)| {
            let (name, detail) =
                (self.geometry().unit_name(unit), self.voice().unit(self.geometry(), unit));
            let label = match units.iter().filter(|&&other| other == unit).count() {
                1 => name,
                weight => format!("{name} ×{weight}"),
            };
            Chip { label, detail, event: Event::Toggle(part(unit)) }
        };
        firsts.map(chip).collect()
    }

    fn tally(&self) -> String {
        let (voice, premises) = (self.voice(), &self.draft.premises);
        let (truths, links, clues) =
            (premises.truths.len(), self.links().len(), premises.clues.len());
        let [t, l, c] = [truths, links, clues].map(|count| if count == 1 { "" } else { "s" });
        let both =
            say!(voice, "{truths} truth{t}, {links} link{l}", "트루스 {truths}개, 링크 {links}개");
        let rank = (links as i64 - truths as i64).to_string().replace('-', "−");
        let sum = match (truths, clues) {
            (0, 0) => both,
            (_, 0) => say!(voice, "{both}: rank {rank}", "{both}: 랭크 {rank}"),
            // A clue is no unit, so it has no part in a rank.
            _ => say!(voice, "{both}, {clues} clue{c}", "{both}, 조건 {clues}개"),
        };
        match self.conclusions().map(|marks| marks.len()) {
            [0, 0] => sum,
            [0, removed] => say!(voice, "{sum} · removes {removed}", "{sum} · {removed}개 지움"),
            [placed, _] => say!(voice, "{sum} · places {placed}", "{sum} · {placed}개 확정"),
        }
    }

    fn outcome(&self) -> String {
        let (voice, report, [placements, eliminations]) =
            (self.voice(), &self.report, self.conclusions());
        let outcome = match &report.fault {
            Some(fault) => fault.clone(),
            None if !report.findings.is_empty() => {
                voice.conclusions(self.geometry(), &placements, &eliminations)
            }
            None if report.lacks_links => say!(
                voice,
                "A link is a unit in which at most one mark is true.",
                "링크에서는 마크가 하나까지만 참일 수 있습니다."
            ),
            None => say!(
                voice,
                "A truth is a cell that must hold one of its digits, or a digit that must take one of its places in a row, column or box.",
                "트루스는 숫자 하나가 꼭 들어가야 하는 칸, 또는 행·열·박스 어딘가에 꼭 들어가야 하는 숫자입니다."
            ),
        };
        match report.undecided {
            0 => outcome,
            count => say!(
                voice,
                "{outcome} The proof is too large to check for {count} of the candidates.",
                "{outcome} 후보 {count}개는 증명이 너무 커서 검사하지 못했습니다."
            ),
        }
    }

    fn answer(&self) -> Option<String> {
        let (voice, geometry, asked) = (self.voice(), self.geometry(), self.draft.asked?);
        if let Some((_, choice)) = self.counterexample() {
            return Some(voice.counterexample(geometry, Claim::Eliminate(asked), &choice));
        }
        let ([_, eliminations], mark) = (self.conclusions(), voice.mark(geometry, asked));
        eliminations.contains(&asked).then(|| {
            say!(
                voice,
                "The {mark} falls: with it, no choice meets every truth without using a link twice.",
                "{mark}[은/는] 지워집니다. 이 후보가 참이면 링크를 두 번 쓰지 않고는 트루스를 모두 채울 수 없습니다."
            )
        })
    }
}
