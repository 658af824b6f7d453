//! Why a specimen's target is false, as the shortest run of plain sentences.

use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{Mark, Unit};

use super::specimen::Specimen;

/// A list, from the supposition to the conclusion.
pub(super) fn html(voice: Voice, specimen: &Specimen) -> String {
    let (position, target) = (&specimen.position, specimen.target());
    let units = [specimen.truths(), specimen.links()].concat();
    let units = units.into_iter().map(|unit| position.live_in(unit)).collect();
    let story = Story { voice, specimen, truths: specimen.truths(), units };
    let live = story.beside(&story.units[..story.truths.len()].concat(), &[target]);
    let mark = voice.mark(position.geometry(), target);
    let opening =
        say!(voice, "Suppose that the {mark} is right.", "{mark}[이/가] 정답이라고 해 봅시다.");
    let closing = say!(voice, "So remove the {mark}.", "따라서 {mark}[을/를] 지웁니다.");
    let items: String = story.refute(&live).iter().map(|item| format!("<li>{item}</li>")).collect();
    format!("<ol><li>{opening}</li>{items}<li>{closing}</li></ol>")
}

struct Story<'a> {
    voice: Voice,
    specimen: &'a Specimen,
    truths: Vec<Unit>,
    /// The candidates of the truths, and then of the links.
    units: Vec<Vec<Mark>>,
}

impl Story<'_> {
    /// What is left of `live` if one of these marks is true.
    fn beside(&self, live: &[Mark], one_of: &[Mark]) -> Vec<Mark> {
        let clash = |a: &Mark, b: &Mark| {
            a != b && self.units.iter().any(|it| it.contains(a) && it.contains(b))
        };
        let stays = |mark: &&Mark| one_of.iter().any(|other| !clash(mark, other));
        live.iter().filter(stays).copied().collect()
    }

    fn left(&self, truth: usize, live: &[Mark]) -> Vec<Mark> {
        self.units[truth].iter().copied().filter(|mark| live.contains(mark)).collect()
    }

    /// The sentences that lead to a truth with no candidate, in cases if it takes them.
    fn refute(&self, live: &[Mark]) -> Vec<String> {
        let splits = (0..self.truths.len()).filter(|&truth| self.left(truth, live).len() > 1);
        let cases = |truth| {
            let marks = self.left(truth, live);
            let case = |&mark: &Mark| {
                let supposed = self.voice.mark(self.specimen.position.geometry(), mark);
                let rest = self.refute(&self.beside(live, &[mark])).join(" ");
                say!(
                    self.voice,
                    "<li>Try {supposed}. {rest}</li>",
                    "<li>{supposed}[을/를] 골라 봅니다. {rest}</li>"
                )
            };
            vec![format!(
                "{}<ul>{}</ul>",
                self.narrowed(truth, &marks),
                String::from_iter(marks.iter().map(case))
            )]
        };
        let by_cases = || splits.map(cases).min_by_key(|story| story[0].matches('.').count());
        self.without_cases(live).or_else(by_cases).expect("the checker accepted the proof")
    }

    /// A truth takes away whatever clashes with all that it has left.
    fn without_cases(&self, live: &[Mark]) -> Option<Vec<String>> {
        let truths = 0..self.truths.len();
        if let Some(truth) = truths.clone().find(|&truth| self.left(truth, live).is_empty()) {
            return Some(vec![self.dead_end(truth)]);
        }
        let onwards = |truth| {
            let marks = self.left(truth, live);
            let next = Some(self.beside(live, &marks)).filter(|next| next.len() < live.len())?;
            let rest = self.without_cases(&next)?;
            Some([vec![self.narrowed(truth, &marks)], rest].concat())
        };
        truths.filter_map(onwards).min_by_key(Vec::len)
    }

    fn narrowed(&self, truth: usize, marks: &[Mark]) -> String {
        let (voice, geometry) = (self.voice, self.specimen.position.geometry());
        let (unit, left) = (
            voice.unit(geometry, self.truths[truth]),
            voice.options(geometry, self.truths[truth], marks),
        );
        match self.truths[truth] {
            Unit::Cell(_) => say!(
                voice,
                "Then {unit} can only be {left}.",
                "그러면 {unit}에는 {left}만 남습니다."
            ),
            _ => say!(
                voice,
                "Then {unit} can only be in {left}.",
                "그러면 {unit}[은/는] {left}에만 들어갈 수 있습니다."
            ),
        }
    }

    fn dead_end(&self, truth: usize) -> String {
        let (voice, truth) = (self.voice, self.truths[truth]);
        let unit = voice.unit(self.specimen.position.geometry(), truth);
        match truth {
            Unit::Cell(_) => say!(
                voice,
                "That leaves no digit for {unit}.",
                "이제 {unit}에 넣을 숫자가 없습니다."
            ),
            _ => say!(
                voice,
                "That leaves no place for {unit}.",
                "이제 {unit}[이/가] 들어갈 자리가 없습니다."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use hanbeon_present::{Language, Notation, Voice};

    use super::{Specimen, html};

    #[test]
    fn a_full_triple_takes_cases() {
        let query = format!("puzzle={:0<81}&truths=R1C1,R1C2,R1C3&mark=211", "000456789");
        let voice = Voice::new(Language::English, Notation::RowColumn);
        let story = html(voice, &Specimen::read(&query).expect("it is a naked triple"));
        let sentences = Vec::from_iter(story.split(['<', '>']).filter(|it| it.ends_with('.')));
        assert_eq!(
            sentences,
            [
                "Suppose that the 1 in r2c1 is right.",
                "Then r1c1 can only be 2 or 3.",
                "Try 2 in r1c1. Then r1c2 can only be 3. That leaves no digit for r1c3.",
                "Try 3 in r1c1. Then r1c2 can only be 2. That leaves no digit for r1c3.",
                "So remove the 1 in r2c1.",
            ]
        );
    }
}
