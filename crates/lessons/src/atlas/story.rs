//! Why a specimen's target is false, as the shortest run of plain sentences.

use std::collections::BTreeSet;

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
    let sentences = match story.moves(&live, &live) {
        Some(moves) => story.cited(&moves, target),
        None => vec![story.cases(&live)],
    };
    format!("<ol><li>{opening}</li><li>{}</li><li>{closing}</li></ol>", sentences.join("</li><li>"))
}

/// A truth, and the candidates that it has left. With none it is a dead end.
type Move = (usize, Vec<Mark>);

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

    /// The fewest moves to a dead end. Each takes away whatever clashes with all that it has left.
    /// Of equals, a move goes on where the last one, which led from `before`, has left off.
    fn moves(&self, before: &[Mark], live: &[Mark]) -> Option<Vec<Move>> {
        let options = (0..self.truths.len()).map(|truth| (truth, self.left(truth, live)));
        if let Some(dead_end) = options.clone().find(|(_, marks)| marks.is_empty()) {
            return Some(vec![dead_end]);
        }
        let onwards = |first: Move| {
            let next = Some(self.beside(live, &first.1)).filter(|next| next.len() < live.len())?;
            Some([vec![first], self.moves(live, &next)?].concat())
        };
        let is_a_jump = |(truth, marks): &Move| self.left(*truth, before) == *marks;
        options.filter_map(onwards).min_by_key(|moves| (moves.len(), is_a_jump(&moves[0])))
    }

    /// Where no moves are enough: the truth whose candidates fail in the fewest sentences.
    fn cases(&self, live: &[Mark]) -> String {
        let (voice, then) = (self.voice, self.because(&[]));
        let case = |&mark: &Mark| {
            let rest = self.beside(live, &[mark]);
            let rest = match self.moves(live, &rest) {
                Some(moves) => {
                    Vec::from_iter(moves.iter().map(|it| self.told(&then, it))).join(" ")
                }
                None => self.cases(&rest),
            };
            let mark = voice.mark(self.specimen.position.geometry(), mark);
            say!(voice, "<li>Try {mark}. {rest}</li>", "<li>{mark}[을/를] 골라 봅니다. {rest}</li>")
        };
        let split = |split: Move| {
            let cases: String = split.1.iter().map(case).collect();
            format!("{}<ul>{cases}</ul>", self.told(&then, &split))
        };
        let options = (0..self.truths.len()).map(|truth| (truth, self.left(truth, live)));
        (options.filter(|(_, marks)| marks.len() > 1).map(split))
            .min_by_key(|text| text.matches('.').count())
            .expect("the checker accepted the proof")
    }

    /// Each move, with the items of the list that it rests on unless that is just the one before.
    fn cited(&self, moves: &[Move], target: Mark) -> Vec<String> {
        let mut items = vec![vec![target]];
        let tell = |next: &Move| {
            let remover =
                |&mark: &Mark| items.iter().position(|it| self.beside(&[mark], it).is_empty());
            let removers = BTreeSet::from_iter(self.units[next.0].iter().filter_map(remover));
            let mut numbers = Vec::from_iter(removers.into_iter().map(|place| place + 1));
            if numbers == [items.len()] {
                numbers.clear();
            }
            items.push(next.1.clone());
            self.told(&self.because(&numbers), next)
        };
        moves.iter().map(tell).collect()
    }

    fn because(&self, numbers: &[usize]) -> String {
        let voice = self.voice;
        let Some((last, others)) = numbers.split_last() else {
            return say!(voice, "Then", "그러면");
        };
        let others = others.iter().map(|number| say!(voice, "{number}", "{number}단계"));
        match Vec::from_iter(others).join(", ") {
            others if others.is_empty() => say!(voice, "By step {last},", "{last}단계에 따라"),
            others => say!(voice, "By steps {others} and {last},", "{others}와 {last}단계에 따라"),
        }
    }

    fn told(&self, because: &str, (truth, marks): &Move) -> String {
        let (voice, geometry) = (self.voice, self.specimen.position.geometry());
        let truth = self.truths[*truth];
        let (unit, left) = (voice.unit(geometry, truth), voice.options(geometry, truth, marks));
        match (matches!(truth, Unit::Cell(_)), marks.is_empty()) {
            (true, false) => say!(
                voice,
                "{because} {unit} can only be {left}.",
                "{because} {unit}에는 {left}만 남습니다."
            ),
            (true, true) => say!(
                voice,
                "{because} {unit} has no digit left.",
                "{because} {unit}에 넣을 숫자가 없습니다."
            ),
            (false, false) => say!(
                voice,
                "{because} {unit} can only be in {left}.",
                "{because} {unit}[은/는] {left}에만 들어갈 수 있습니다."
            ),
            (false, true) => say!(
                voice,
                "{because} {unit} has no place left.",
                "{because} {unit}[이/가] 들어갈 자리가 없습니다."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use hanbeon_present::{Language, Notation, Voice};

    use super::{Specimen, html};

    fn sentences(query: &str) -> Vec<String> {
        let voice = Voice::new(Language::English, Notation::RowColumn);
        let story = html(voice, &Specimen::read(query).expect("it is a proof"));
        story.split(['<', '>']).filter(|it| it.ends_with('.')).map(str::to_owned).collect()
    }

    #[test]
    fn a_chain_cites_its_start_at_its_end() {
        let givens =
            "293100000561247398874009010739456001618923457425871936356790100902610003107000069";
        assert_eq!(
            sentences(&format!("puzzle={givens}&removed=175&truths=R1N4,R1N5,R8N5,C7N7&mark=187"))
                [3..5],
            [
                "Then the 5 of row 1 can only be in r1c9.",
                "By steps 1 and 4, the 4 of row 1 has no place left."
            ]
        );
    }

    #[test]
    fn a_full_triple_takes_cases() {
        assert_eq!(
            sentences(&format!("puzzle={:0<81}&truths=R1C1,R1C2,R1C3&mark=211", "000456789")),
            [
                "Suppose that the 1 in r2c1 is right.",
                "Then r1c1 can only be 2 or 3.",
                "Try 2 in r1c1. Then r1c2 can only be 3. Then r1c3 has no digit left.",
                "Try 3 in r1c1. Then r1c2 can only be 2. Then r1c3 has no digit left.",
                "So remove the 1 in r2c1.",
            ]
        );
    }
}
