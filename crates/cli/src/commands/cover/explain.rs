//! The deductions of an exact cover problem, in the words of its own items and options.

use hanbeon_api::StepJson;
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::Technique;
use hanbeon_sudoku::hitting::{Conclusion, Deduction, Mark, MarkSet, Method, Move, Unit};
use serde_json::json;

use super::dlx::Problem;
use crate::output::{Progress, Status, write_line};

pub(super) fn print(
    mut progress: &Progress,
    problem: &Problem,
    voice: Voice,
    json: bool,
) -> anyhow::Result<Status> {
    let (game, narrator) = (&problem.game, Narrator { problem, voice });
    let (mut puzzle, mut steps) = (game.all_marks(), Vec::new());
    // Nets could whittle at a game with several solutions for hours, and still not end it.
    let has_several = game.solutions(&puzzle).nth(1).is_some();
    let is_wanted = |step: &Deduction| !has_several || step.method() != Method::ForcingNet;
    for (number, step) in (1..).zip(game.explain(&puzzle).take_while(is_wanted)) {
        let lines = narrator.lines(&puzzle, &step);
        for &conclusion in step.conclusions() {
            step.proof().check(game, &puzzle, conclusion)?;
        }
        step.conclusions().iter().for_each(|&conclusion| game.apply(&mut puzzle, conclusion));
        if json {
            steps.push(narrator.json(&step, &lines));
        } else {
            let name = voice.technique(technique(&step));
            write_line(&mut progress, format!("{number}. {name}: {}", lines.join("\n   ")))?;
        }
        progress.add(1, 0);
    }
    let (solved, text) = (game.is_solved(&puzzle), narrator.outcome(&puzzle, has_several));
    let closing = match json {
        true => json!({ "solved": solved, "steps": steps, "text": text }).to_string(),
        false => text,
    };
    write_line(&mut progress, closing)?;
    Ok(Status::success_if(solved))
}

fn technique(step: &Deduction) -> Technique {
    match step.method() {
        Method::SetLogic => Technique::SetLogic,
        Method::ForcingChain => Technique::ForcingChain,
        _ => Technique::ForcingNet,
    }
}

/// Korean particles depend on a sound, so none follows a name from the file. Nor do such names go
/// through `say!`, which would take their brackets for particles.
pub(crate) struct Narrator<'a> {
    pub(crate) problem: &'a Problem<'a>,
    pub(crate) voice: Voice,
}

impl Narrator<'_> {
    fn options(&self, marks: impl IntoIterator<Item = Mark>) -> String {
        let name = |mark| format!("{{{}}}", self.problem.option(mark).items.join(" "));
        marks.into_iter().map(name).collect::<Vec<_>>().join(", ")
    }

    fn items(&self, units: &[Unit]) -> Vec<&str> {
        units.iter().map(|&unit| self.problem.item(unit)).collect()
    }

    /// The conclusion, then its argument.
    pub(crate) fn lines(&self, puzzle: &MarkSet, step: &Deduction) -> Vec<String> {
        let (voice, proof) = (self.voice, step.proof());
        let subject = self.options(step.conclusions().iter().map(|each| each.mark()));
        let (verb, supposition) = match step.conclusions() {
            [Conclusion::Place(_)] => {
                (say!(voice, "take", "선택"), say!(voice, "suppose not", "빠진다고 가정"))
            }
            _ => (say!(voice, "drop", "제외"), say!(voice, "suppose", "가정")),
        };
        let mut lines = vec![format!("{verb} {subject}")];
        if step.moves().is_empty() {
            let needs = say!(voice, "needs one of", "항목에 남은 선택지:");
            for &truth in proof.truths() {
                let options = self.options(self.problem.game.live_in(truth, puzzle));
                lines.push(format!("{} {needs} {options}", self.problem.item(truth)));
            }
            if !proof.links().is_empty() {
                let once = say!(voice, "at most once:", "한 번만 쓸 수 있는 항목:");
                lines.push(format!("{once} {}", self.items(proof.links()).join(" ")));
            }
        } else {
            lines.push(format!("{supposition} {subject}"));
            lines.extend(self.outline(step.moves()));
        }
        lines
    }

    /// Each move, indented by the number of suppositions that it stands under.
    fn outline(&self, moves: &[Move]) -> Vec<String> {
        let (voice, mut depth) = (self.voice, 1);
        let line = |made: &Move| {
            let indent = "  ".repeat(depth);
            match *made {
                Move::Suppose(mark) => {
                    depth += 1;
                    format!("{indent}{} {}", say!(voice, "suppose", "가정"), self.options([mark]))
                }
                Move::Force(mark, truth) => {
                    let only = say!(voice, "is left with", "항목에 남은 선택지:");
                    format!("{indent}{} {only} {}", self.problem.item(truth), self.options([mark]))
                }
                Move::DeadEnd(truth) => {
                    depth -= 1;
                    let none = say!(voice, "has no option left", "항목에 남은 선택지가 없습니다");
                    format!("{indent}{} {none}", self.problem.item(truth))
                }
            }
        };
        moves.iter().map(line).collect()
    }

    /// An option goes by the number of its line.
    pub(crate) fn json(&self, step: &Deduction, lines: &[String]) -> StepJson<usize> {
        let (placed, dropped): (Vec<Conclusion>, _) =
            step.conclusions().iter().partition(|each| matches!(each, Conclusion::Place(_)));
        let lines_of = |conclusions: Vec<Conclusion>| -> Vec<usize> {
            conclusions.iter().map(|each| self.problem.option(each.mark()).line).collect()
        };
        let names = |units| Some(self.items(units).into_iter().map(str::to_owned).collect());
        let mut json = StepJson::default();
        json.technique = technique(step).id().to_owned();
        (json.place, json.eliminate) = (lines_of(placed), lines_of(dropped));
        json.proof.truths = names(step.proof().truths());
        json.proof.links = names(step.proof().links());
        json.text = lines.join("\n");
        json
    }

    fn outcome(&self, puzzle: &MarkSet, has_several: bool) -> String {
        let (game, voice) = (&self.problem.game, self.voice);
        let is_empty = |&truth: &Unit| game.live_in(truth, puzzle).next().is_none();
        let both_ways = |mark| [Conclusion::Place(mark), Conclusion::Eliminate(mark)];
        if game.is_solved(puzzle) {
            format!("{} {}", say!(voice, "Solved:", "답:"), self.options(puzzle.iter()))
        } else if let Some(truth) = game.narrowest_choice(puzzle).filter(is_empty) {
            let none = say!(
                voice,
                "There is no solution, as no option is left for",
                "답이 없습니다. 선택지가 남지 않은 항목:"
            );
            format!("{none} {}", self.problem.item(truth))
        } else if game.search(puzzle, puzzle.iter().flat_map(both_ways)).is_too_large() {
            say!(
                voice,
                "Too many options are left to explain: beyond forced ones, the limit is 16,384.",
                "남은 선택지가 너무 많아 설명할 수 없습니다. 바로 정해지는 것을 빼고 16,384개까지 설명합니다."
            )
        } else if has_several {
            say!(
                voice,
                "There are several solutions. The steps above hold for all of them.",
                "답이 여러 개입니다. 위의 단계는 모든 답에서 성립합니다."
            )
        } else {
            voice.stuck()
        }
    }
}
