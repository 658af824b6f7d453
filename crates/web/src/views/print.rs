//! The sheets that replace the page on paper. They are always there, so the browser's own Print
//! command works too.

use std::time::Duration;

use hanbeon_game::Session;
use hanbeon_present::{board_svg, say};
use hanbeon_sudoku::{Grid, Preface, Symbols};

use crate::app::App;
use crate::dom::{View, all, div, dynamic, nothing, tag};
use crate::platform::{listen, request_animation_frame, set_timeout, window};
use crate::reactive::{RwSignal, effect};
use crate::wording;

#[derive(Clone, PartialEq)]
struct Printed {
    title: String,
    givens: Grid,
    /// The givens have it too, but are equal whatever it says.
    preface: Preface,
    answer: Option<Grid>,
}

impl Printed {
    fn of(app: App, session: &Session) -> Option<Self> {
        let voice = Some(session.voice()).filter(|_| !session.warns_of_fog())?;
        let (title, givens, puzzle) = match (session.draft(), session.game()) {
            (Some(draft), _) => {
                let title = wording::own_title(draft.grid());
                let title = title.unwrap_or_else(|| say!(voice, "Your puzzle", "내 퍼즐"));
                (title, draft.grid(), draft.puzzle())
            }
            (None, game) => {
                let puzzle = game?.puzzle();
                (wording::lasting_title(app, game?).join(" · "), puzzle.givens(), Some(puzzle))
            }
        };
        let answer =
            puzzle.filter(|puzzle| session.settings().print_answer && puzzle.has_solution());
        Some(Self {
            title,
            givens: givens.clone(),
            preface: givens.geometry().layout().preface.clone(),
            answer: answer.map(|puzzle| puzzle.solution().clone()),
        })
    }
}

pub(super) fn sheets(app: App) -> View {
    // They wait for the first board to be painted, unless the printer is quicker.
    let (is_time, has_board) =
        (RwSignal::new(false), app.watch(|session| session.grid().is_some()));
    listen(&window(), "beforeprint", move |_: web_sys::Event| is_time.set(true));
    effect(move || {
        if has_board.get() {
            request_animation_frame(move || set_timeout(move || is_time.set(true), Duration::ZERO));
        }
    });
    let printed = app.watch(move |session| is_time.get().then(|| Printed::of(app, session))?);
    div("sheets").child(dynamic(move || {
        let Some(Printed { title, givens, preface, answer }) = printed.get() else {
            return nothing();
        };
        let (voice, geometry) = (app.voice.get(), app.geometry.get());
        let sheet = |title: &str, shown: &Grid, words: &str| {
            let heading = [tag("span").text(title), tag("span").text(app.text("Hanbeon", "한 번"))];
            tag("article").children([
                tag("h2").children(heading),
                tag("div")
                    .class_if("shapes", geometry.symbols() == Symbols::Shapes)
                    .attr("data-drawn", geometry.has_figures())
                    .markup(board_svg(&givens, &shown.written_in(geometry.symbols()))),
                tag("p").attr("class", "prose").text(words),
            ])
        };
        let mut layout = geometry.written_layout();
        layout.preface.is_reading = preface.is_reading;
        let rule =
            if geometry.is_as_drawn() { String::new() } else { wording::rule(voice, &layout) };
        let mut words = vec![wording::byline(voice, &preface.author), rule, preface.rules_text];
        words.retain(|part| !part.is_empty());
        let answer = answer
            .map(|answer| sheet(&say!(voice, "{title} · Answer", "{title} · 답지"), &answer, ""));
        all([sheet(&title, &givens, &words.join("\n"))]).children(answer)
    }))
}
