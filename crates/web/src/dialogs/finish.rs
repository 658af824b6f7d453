//! The time, and the techniques that the puzzle takes.

use hanbeon_game::{Event, Session, lesson_link};
use hanbeon_present::say;

use super::{close_and_send, deal_again};
use crate::app::App;
use crate::dom::{View, all, div, nothing, tag};
use crate::reactive::Signal;
use crate::views::widgets::{Button, Needs, page_link};
use crate::wording;

pub(super) fn body(app: App) -> View {
    let Some(game) = app.peek(|session| session.game().cloned()) else { return nothing() };
    let voice = app.voice.get();
    let best =
        app.peek(|session| session.best_seconds(game.variant(), game.level())).map(wording::clock);
    let remark = match best {
        _ if game.is_as_drawn() => {
            say!(voice, "Your grid matches the setter's solution.", "출제자의 정답과 같습니다.")
        }
        _ if game.is_assisted() => say!(
            voice,
            "Solved with help, so it does not count as a best time.",
            "도움을 받은 게임은 최고 기록에 넣지 않습니다."
        ),
        _ if game.is_repeat() => say!(
            voice,
            "You had solved it before, so it does not count as a best time.",
            "전에 푼 퍼즐은 최고 기록에 넣지 않습니다."
        ),
        _ if app.peek(Session::is_best_time) => {
            say!(voice, "Your best time at this level.", "이 난이도의 최고 기록입니다.")
        }
        // Under rules of its own, a puzzle has no best time to compare with.
        Some(best) if game.grid().geometry().variant().is_some() => say!(
            voice,
            "Your best at this level is {best}.",
            "이 난이도의 최고 기록은 {best}입니다."
        ),
        _ => String::new(),
    };
    let lesson = |technique| {
        let name = Signal::stored(voice.technique(technique));
        match app.is_embedded() {
            true => tag("span").text(name),
            false => page_link("", name, lesson_link(voice.language(), technique)),
        }
    };
    let lessons = Vec::from_iter(game.techniques().map(|each| tag("li").child(lesson(each))));
    let heading = app.text("Techniques used in this puzzle", "이 퍼즐에 쓰이는 기법");
    all([
        div("result").children([
            tag("p").text(wording::title(app, &game).join(" · ")),
            tag("p").attr("class", "time").text(wording::clock(game.seconds())),
            tag("p").text(app.peek(wording::expected_time).as_deref()),
            tag("p").text(remark),
        ]),
        Button::new("outlined", app.text("Review your moves", "내 풀이 복기하기"))
            .on_press(move || close_and_send(app, Event::Review))
            .attr("hidden", game.is_as_drawn())
            .needs("hint"),
        tag("h3").attr("hidden", lessons.is_empty()).text(heading),
        tag("ul").attr("class", "techniques").children(lessons),
        div("answers").children([
            Button::new("outlined", app.text("Play it again", "다시 풀기"))
                .on_press(move || close_and_send(app, Event::Restart)),
            Button::new("primary", app.text("New puzzle", "새 퍼즐"))
                .on_press(move || deal_again(app))
                .needs("new"),
        ]),
    ])
}
