//! A review's pages on one entry, on the board as it stood.

use hanbeon_present::{Diagram, Tint, say};
use hanbeon_sudoku::{Grid, Mark, Reason};

use super::Reviewer;
use super::judging::{Judged, Verdict};
use crate::play::clock_face;
use crate::tutor::advice::{Page, Stage};
use crate::tutor::adviser::Adviser;

/// A title, a text and a drawing.
type Comment = (String, String, Diagram);

impl Reviewer<'_> {
    pub(super) fn pages_of(&self, judged: &Judged, number: usize) -> Vec<Page> {
        let (voice, mut board) = (self.voice, judged.position.grid());
        let adviser = Adviser::at(self.game, voice, judged.position.clone());
        let comment = match judged.verdict {
            Verdict::Followed => None,
            Verdict::Guess | Verdict::Unjudged => Some(self.unproved(judged)),
            Verdict::Wrong => Some(self.mistake(judged)),
            Verdict::Forced => {
                judged.mistakes.iter().for_each(|wrong| board.set(wrong.cell, Some(wrong.digit)));
                Some(self.forced(judged))
            }
        };
        let mut pages = match comment {
            Some((title, text, diagram)) => {
                board.set(judged.mark.cell, Some(judged.mark.digit));
                vec![Page { title, ..adviser.page(Stage::Reason, text, &diagram) }]
            }
            None => adviser.pages(judged.route.as_deref().unwrap_or_default(), |_| false),
        };
        let time = clock_face(judged.milliseconds / 1000);
        for page in &mut pages {
            let title = &page.title;
            page.title =
                say!(voice, "Move {number} · {title} · {time}", "{number}수 · {title} · {time}");
            (page.is_folded, page.hidden, page.board) =
                (!judged.is_key_moment(), Vec::new(), digits(&board));
            let label = say!(voice, "See the proof", "증명 보기");
            page.links.extend(page.proof.take().map(|address| (label, address)));
            if !judged.mistakes.is_empty() && judged.verdict != Verdict::Forced {
                page.aside = say!(
                    voice,
                    "An earlier wrong entry is left out here.",
                    "앞서 잘못 넣은 숫자는 빼고 보여 줍니다."
                );
            } else if judged.builds_on_hints {
                page.aside = say!(
                    voice,
                    "This builds on the candidates that hints had removed.",
                    "앞서 힌트로 지운 후보를 반영했습니다."
                );
            }
        }
        pages
    }

    fn mistake(&self, judged: &Judged) -> Comment {
        let (voice, geometry, Judged { mark, position, .. }) =
            (self.voice, self.geometry(), judged);
        let (cell, digit) = self.named(*mark);
        let right = self.game.puzzle().solution().get(mark.cell);
        let right = right.map(|right| voice.digit(geometry, right)).unwrap_or_default();
        let fact = say!(
            voice,
            "The digit in {cell} is {right}, not {digit}.",
            "{cell}에는 {digit}[이/가] 아니라 {right}[이/가] 들어갑니다."
        );
        let mut title = say!(voice, "A mistake", "실수");
        let (cause, mut diagram) = match (position.grid().blocker(*mark), judged.technique()) {
            (Some(blocker), _) => {
                let reason = Reason::OnBoard(Mark { cell: blocker, ..*mark });
                (
                    voice.verdict(position, *mark, &reason).1,
                    Diagram::of_blocked(geometry, *mark, blocker),
                )
            }
            (_, Some(technique)) if judged.route.is_some() => {
                let name = voice.technique(technique);
                let text = say!(
                    voice,
                    "{name} would have shown that.",
                    "{name} 기법으로 알 수 있었습니다."
                );
                (text, Diagram::blank(geometry))
            }
            _ => {
                title = say!(voice, "A wrong guess", "찍어서 틀린 수");
                self.offer(judged)
            }
        };
        diagram.paint(mark.cell, Tint::Wrong);
        (title, format!("{fact} {cause}"), diagram)
    }

    /// A right digit that the review found no way to.
    fn unproved(&self, judged: &Judged) -> Comment {
        let (voice, (cell, digit)) = (self.voice, self.named(judged.mark));
        let (offer, mut diagram) = self.offer(judged);
        diagram.paint(judged.mark.cell, Tint::Evidence);
        let (title, fact) = match judged.verdict == Verdict::Guess {
            true => (
                say!(voice, "A guess", "찍은 수"),
                say!(
                    voice,
                    "The {digit} in {cell} is right, but did not follow yet.",
                    "{cell}의 {digit}[은/는] 맞지만 아직 근거가 없었습니다."
                ),
            ),
            false => (
                say!(voice, "Too hard to judge", "판단하기 어려운 수"),
                say!(
                    voice,
                    "The {digit} in {cell} is right. Only extreme techniques led on here, and the review cannot try them all.",
                    "{cell}의 {digit}[은/는] 맞습니다. 극한 기법이 필요한 때여서 복기로는 근거를 다 살피지 못합니다."
                ),
            ),
        };
        (title, format!("{fact} {offer}"), diagram)
    }

    fn forced(&self, judged: &Judged) -> Comment {
        let (voice, (cell, digit)) = (self.voice, self.named(judged.mark));
        let mut diagram = Diagram::blank(self.geometry());
        judged.mistakes.iter().for_each(|wrong| diagram.paint(wrong.cell, Tint::Wrong));
        diagram.paint(judged.mark.cell, Tint::Evidence);
        let text = say!(
            voice,
            "The {digit} in {cell} followed from the board, but the board held a wrong entry. It is no new mistake.",
            "{cell}의 {digit}[은/는] 앞서 잘못 넣은 숫자에서 나온 수입니다. 새로운 실수로 세지 않습니다."
        );
        (say!(voice, "Forced by a mistake", "실수에 뒤따른 수"), text, diagram)
    }

    /// What the player could have done instead: the hardest step of the hint, and its digit.
    fn offer(&self, judged: &Judged) -> (String, Diagram) {
        let (voice, steps) = (self.voice, &judged.on_offer);
        let hardest = steps.iter().position(|step| Some(step.technique()) == judged.technique());
        let Some((hardest, &mark)) = hardest.zip(steps.last().and_then(|s| s.placements().first()))
        else {
            return (voice.stuck(), Diagram::blank(self.geometry()));
        };
        let (name, (cell, digit)) = (voice.technique(steps[hardest].technique()), self.named(mark));
        let text = say!(
            voice,
            "{name}, shown on the board, led to the {digit} in {cell} instead.",
            "판에 표시한 {name} 기법으로 {cell}의 {digit}[을/를] 먼저 찾을 수 있었습니다."
        );
        (text, Diagram::of_step(&judged.position, &steps[..hardest], &steps[hardest]))
    }

    fn named(&self, mark: Mark) -> (String, &'static str) {
        (self.voice.cell(self.geometry(), mark.cell), self.voice.digit(self.geometry(), mark.digit))
    }
}

fn digits(grid: &Grid) -> Vec<usize> {
    grid.geometry().cells().map(|cell| grid.get(cell).map_or(0, |digit| digit.value())).collect()
}
