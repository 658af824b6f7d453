//! The list of saved goes, after the grids that are half typed.

use hanbeon_game::{Event, Game, Session};
use hanbeon_present::say;
use hanbeon_present::scene::givens_pattern;
use hanbeon_sudoku::{Grid, Variant};

use super::close_and_send;
use super::removable::{Removal, row};
use crate::app::App;
use crate::dom::{View, all, dynamic, tag};
use crate::reactive::RwSignal;
use crate::views::widgets::{Button, button};
use crate::{browser, wording};

/// How many games the list shows at first, and adds at a time.
const LIST_STEP: usize = 20;

pub(super) fn list(app: App) -> View {
    let count = RwSignal::new(LIST_STEP);
    dynamic(move || {
        let mut games = app.with_session(|session| session.recent_games(count.get() + 1));
        let more = (games.len() > count.get()).then(|| {
            games.pop();
            Button::new("outlined", app.text("Show more", "더 보기"))
                .on_press(move || count.set(count.get() + LIST_STEP))
        });
        let drafts = app.with_session(Session::drafts).into_iter().map(|grid| draft(app, grid));
        let rows = Vec::from_iter(drafts.chain(games.iter().map(|game| saved_game(app, game))));
        // A row has its own Undo only for as long as the list stays open.
        let restore = app.peek(Session::last_deleted).map(|_| {
            Button::new("outlined", app.text("Undo the last deletion", "마지막 삭제 취소"))
                .on_press(move || {
                    app.peek(Session::last_deleted)
                        .into_iter()
                        .for_each(|go| app.send(Event::Restore(go)));
                    count.set(count.get());
                })
        });
        let none_yet = rows.is_empty().then(|| {
            tag("p").text(app.text(
                "A puzzle appears here once you make a move.",
                "첫 수를 둔 퍼즐이 여기에 나타납니다.",
            ))
        });
        all(restore)
            .children(none_yet)
            .child(tag("ul").attr("class", "rows").children(rows))
            .children(more)
    })
}

fn draft(app: App, grid: Grid) -> View {
    let (voice, count) = (app.voice.get(), grid.marks().count());
    let mut title = say!(voice, "Being typed in", "입력 중인 퍼즐");
    if let Some(variant) = grid.geometry().variant().filter(|&each| each != Variant::Classic) {
        title = format!("{} · {title}", voice.variant(variant));
    }
    let state = say!(voice, "Digits so far: {count}", "숫자 {count}개");
    row(
        app,
        entry(app, [title, state, givens_pattern(&grid).svg()], false, Event::ResumeDraft(grid)),
        None,
    )
}

fn saved_game(app: App, game: &Game) -> View {
    let (voice, go) = (app.voice.get(), game.attempt());
    let (title, time) = (wording::title(app, game).join(" · "), wording::clock(game.seconds()));
    let blanks = game.grid().geometry().cells().len() - game.grid().marks().count();
    let mut state = match game.is_finished() {
        true => say!(voice, "Solved in {time}", "{time} 만에 완성"),
        false => say!(voice, "{blanks} to go · {time}", "{blanks}칸 남음 · {time}"),
    };
    if game.is_imported() {
        state += &say!(voice, " · imported", " · 가져옴");
    }
    // A puzzle without a number is known by its looks and its day.
    let mut picture = String::new();
    if game.number().is_none() {
        picture = givens_pattern(game.puzzle().givens()).svg();
        state = format!("{state} · {}", browser::day(voice.language(), game.played_at()));
    }
    let is_open = app.peek(|session| session.game().map(Game::attempt)).as_ref() == Some(&go);
    let removal = (!is_open).then(|| Removal {
        name: say!(voice, "Delete {title}", "{title} 삭제"),
        question: app.text("Delete", "삭제"),
        outcome: say!(voice, "Deleted: {title}", "삭제함: {title}"),
        events: [Event::Delete(go.clone()), Event::Restore(go.clone())],
    });
    row(app, entry(app, [title, state, picture], is_open, Event::OpenAttempt(go)), removal)
}

fn entry(app: App, [title, state, picture]: [String; 3], is_open: bool, open: Event) -> View {
    let lines = tag("span").attr("class", "lines").child(tag("span").text(title)).text(" ");
    button("")
        .attr("aria-current", is_open.then_some("true"))
        .on("click", move |_| close_and_send(app, open.clone()))
        .child(tag("span").attr("class", "pattern").markup(picture))
        .child(lines.child(tag("small").text(state)))
}
