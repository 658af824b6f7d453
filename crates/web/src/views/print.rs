//! The sheets that replace the page on paper. They are always there, so the browser's own Print
//! command works too.

use hanbeon_present::{board_svg, say};
use hanbeon_sudoku::Preface;
use leptos::prelude::*;

use crate::app::App;
use crate::dom::{View, all, div, dynamic, tag};
use crate::wording;

pub(super) fn sheets(app: App) -> View {
    let sheets = app.watch(|session| {
        let voice = session.voice();
        let (title, givens, puzzle) = match (session.draft(), session.game()) {
            (Some(draft), _) => {
                (say!(voice, "Your puzzle", "내 퍼즐"), draft.grid(), draft.puzzle())
            }
            (None, game) => {
                let puzzle = game?.puzzle();
                (wording::title(voice, game?).join(" · "), puzzle.givens(), Some(puzzle))
            }
        };
        let layout = givens.geometry().layout();
        let Preface { author, rules_text, .. } = &layout.preface;
        let mut words =
            vec![wording::byline(voice, author), voice.rule(layout), rules_text.clone()];
        words.retain(|part| !part.is_empty());
        let mut sheets = vec![(title.clone(), givens.clone(), words.join("\n"))];
        if let Some(puzzle) = puzzle.filter(|_| session.settings().print_answer) {
            let title = say!(voice, "{title} · Answer", "{title} · 답지");
            sheets.push((title, puzzle.solution().clone(), String::new()));
        }
        Some(sheets)
    });
    div("sheets").child(dynamic(move || {
        let sheets = sheets.get().unwrap_or_default();
        let sheet = |(title, shown, words): &(String, _, String)| {
            let heading =
                [tag("span").text(title.as_str()), tag("span").text(app.text("Hanbeon", "한 번"))];
            tag("article").children([
                tag("h2").children(heading),
                tag("div").markup(board_svg(&sheets[0].1, shown)),
                tag("p").attr("class", "prose").text(words.as_str()),
            ])
        };
        all(sheets.iter().map(sheet))
    }))
}
