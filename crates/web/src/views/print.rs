//! The sheets that replace the page on paper. They are always there, so the browser's own Print
//! command works too.

use hanbeon_present::{board_svg, say};
use leptos::prelude::*;

use crate::app::App;
use crate::wording;

pub(super) fn sheets(app: App) -> impl IntoView {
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
        let credit = voice.credit(&layout.preface);
        let words = [credit, voice.rule(layout), layout.preface.rules_text.clone()];
        let words = words.iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>();
        let mut sheets = vec![(title.clone(), givens.clone(), words.join("\n"))];
        if let Some(puzzle) = puzzle.filter(|_| session.settings().print_answer) {
            let title = say!(voice, "{title} · Answer", "{title} · 답지");
            sheets.push((title, puzzle.solution().clone(), String::new()));
        }
        Some(sheets)
    });
    let draw = move || {
        let sheets = sheets.get()?;
        let sheet = |(title, shown, words): &(String, _, String)| {
            view! {
                <article>
                    <h2><span>{title.clone()}</span><span>{app.text("Hanbeon", "한 번")}</span></h2>
                    <div inner_html=board_svg(&sheets[0].1, shown)></div>
                    <p class="prose">{words.clone()}</p>
                </article>
            }
        };
        Some(sheets.iter().map(sheet).collect_view())
    };
    view! { <div class="sheets">{draw}</div> }
}
