//! The one place where the page speaks: advice, questions, verdicts and notices.

use hanbeon_game::{Event, Notice, Session, StorageError};
use hanbeon_present::say;

use super::widgets::{Button, Needs};
use super::{Icon, advice, draft, review};
use crate::app::App;
use crate::dialogs::{Dialog, deal_again};
use crate::dom::{View, all, div, dynamic, nothing, tag, when};
use crate::platform::window;
use crate::reactive::{Signal, effect};
use crate::{browser, wording};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Review,
    Advice,
    Search,
    Question,
    Notice,
    Draft,
    Finished,
    Full,
    Nothing,
}

fn topic(session: &Session) -> Topic {
    let topics = [
        (session.advice().is_some_and(|open| open.timeline().is_some()), Topic::Review),
        (session.advice().is_some(), Topic::Advice),
        (session.is_searching(), Topic::Search),
        (session.asks_why(), Topic::Question),
        (session.notice().is_some(), Topic::Notice),
        (session.draft().is_some(), Topic::Draft),
        (session.game().is_some_and(|game| game.is_finished()), Topic::Finished),
        (session.is_full() && !session.is_paused(), Topic::Full),
    ];
    topics.into_iter().find(|(holds, _)| *holds).map_or(Topic::Nothing, |(_, topic)| topic)
}

pub(super) fn shows_notice(session: &Session) -> bool {
    topic(session) == Topic::Notice
}

/// A title, a text and an aside.
fn message(session: &Session) -> [String; 3] {
    let voice = session.voice();
    let text = match (topic(session), session.advice(), session.draft()) {
        (topic, Some(open), _) => {
            let title = if topic == Topic::Review {
                open.page().title.clone()
            } else {
                advice::title(open)
            };
            return [title, open.page().text.clone(), open.page().aside.clone()];
        }
        (Topic::Question, ..) => say!(
            voice,
            "Select a cell, then press the digit you want to check.",
            "칸을 고른 다음 궁금한 숫자를 누르세요."
        ),
        (Topic::Draft, _, Some(draft)) => {
            return [
                String::new(),
                wording::draft(voice, draft),
                wording::draft_aside(voice, draft),
            ];
        }
        (Topic::Finished, ..) => say!(voice, "This puzzle is solved.", "다 푼 퍼즐입니다."),
        (Topic::Full, ..) => wording::drawn::full(session),
        _ => String::new(),
    };
    [String::new(), text, String::new()]
}

/// What shows while there is no message: how to use the tool in hand.
fn tip(session: &Session) -> String {
    match session.voice() {
        voice if session.is_lighting() => say!(
            voice,
            "Press a digit to light it up. Only the digits on the board and your own marks show, so this is not help.",
            "숫자를 누르면 판에 놓인 그 숫자와 내가 적어 둔 칸만 밝아집니다. 도움으로 치지 않습니다."
        ),
        voice if session.is_gathering() => say!(
            voice,
            "Tap cells to add them or take them out, then press a key.",
            "칸을 눌러 선택에 더하거나 뺀 다음 숫자판을 누르세요."
        ),
        voice if session.picks_keys() => say!(
            voice,
            "Press a digit, then each cell that is to get it.",
            "숫자를 먼저 누르고, 그 숫자를 넣을 칸을 차례로 누르세요."
        ),
        voice if session.is_as_drawn() => wording::drawn::limits(voice, session.can_check()),
        voice => say!(
            voice,
            "Stuck? A hint first says where to look, and tells you more only if you ask.",
            "막히면 힌트를 누르세요. 살펴볼 곳부터 알려 주고, 원하면 더 설명합니다."
        ),
    }
}

pub(super) fn panel(app: App) -> View {
    let (topic, message) = (app.watch(topic), app.watch(message));
    let part = move |index: usize| move || message.read()[index].clone();
    let notice = app.watch(move |session| {
        let notice = session.notice().filter(|_| self::topic(session) == Topic::Notice)?;
        let text = match notice {
            _ if app.rest.is_here.get() => wording::notice(session.voice(), notice),
            Notice::WorkerFailed => wording::worker_failed(session.voice()),
            _ => {
                app.rest.fetch(app);
                return None;
            }
        };
        Some((text, matches!(notice, Notice::Evictable)))
    });
    let brief = app.watch(|session| {
        session.advice().map(|advice| advice.page().brief.clone()).unwrap_or_default()
    });
    let lesson = app.watch(move |session| {
        session.advice().filter(|_| !app.is_embedded())?.page().lesson.clone()
    });
    let brief_shows = Signal::derive(move || !brief.read().is_empty());
    let is_slow = app.watch(Session::awaits_advice);
    let searching = app.watch(|session| match session.voice() {
        voice if session.is_playing() => say!(
            voice,
            "This position is a hard one. Looking for the shortest argument…",
            "어려운 판입니다. 가장 짧은 풀이를 찾고 있습니다…"
        ),
        voice => say!(voice, "Going through your moves…", "풀이를 살펴보고 있습니다…"),
    });
    let status = tag("p")
        .attr("role", "status")
        .child(tag("a").attr("href", lesson).attr("target", "_blank").child(tag("b").text(part(0))))
        .text(" ")
        .child(tag("span").class_if("unseen", brief_shows).text(part(1)))
        .child(tag("span").attr("aria-hidden", "true").text(brief))
        .text(" ")
        .child(tag("i").text(part(2)));
    let alert = move || match notice.get() {
        Some((text, false)) => tag("p").attr("role", "alert").text(text),
        _ => nothing(),
    };
    let aside = move || match topic.get() {
        Topic::Search => Some(searching.get()),
        _ => notice.get().filter(|(_, is_quiet)| *is_quiet).map(|(text, _)| text),
    };
    let tip = app.watch(tip);
    let is_on = |wanted| Signal::derive(move || topic.get() == wanted);
    let has_pages = app.watch(|session| session.advice().is_some());
    let words = div("words").children([
        when(is_on(Topic::Advice), move || advice::earlier_steps(app)),
        status,
        when(has_pages, move || all([advice::notation(app), review::links(app)])),
        dynamic(alert),
        tag("p").attr("aria-live", "polite").text(aside),
        tag("p").attr("class", "tip").text(tip),
        tag("p").attr("class", "tip expected").text(app.difficulty()),
    ]);
    // A new message starts at its top, wherever the last one was scrolled to.
    let scrolled = words.element().clone();
    let mut had_words = false;
    effect(move || {
        // Scrolling forces a layout, so not where there was nothing to scroll.
        if std::mem::replace(&mut had_words, message.read().iter().any(|part| !part.is_empty())) {
            scrolled.set_scroll_top(0);
        }
    });
    tag("section")
        .attr("class", "panel")
        .class_if("waiting", is_slow)
        .attr("aria-label", app.text("Messages", "안내"))
        .children([words, div("replies").child(dynamic(move || all(replies(app, topic.get()))))])
}

fn replies(app: App, topic: Topic) -> Vec<View> {
    let close = move |event| {
        reply(app, Button::new("bare", app.text("Close", "닫기")).icon(Icon::Close), event)
    };
    match topic {
        Topic::Review => vec![review::controls(app), close(Event::Dismiss)],
        Topic::Advice => vec![advice::buttons(app), close(Event::Dismiss)],
        Topic::Search => {
            vec![reply(app, Button::new("outlined", app.text("Cancel", "취소")), Event::Dismiss)]
        }
        Topic::Question => vec![close(Event::Dismiss)],
        Topic::Notice if app.rest.is_here.get() => {
            vec![notice_remedy(app), close(Event::CloseNotice)]
        }
        Topic::Notice => {
            let has_failed =
                app.watch(|session| matches!(session.notice(), Some(Notice::WorkerFailed)));
            vec![when(has_failed, move || all([reload(app), close(Event::CloseNotice)]))]
        }
        Topic::Draft => draft::controls(app),
        Topic::Finished => vec![
            Button::new("outlined", app.text("Result", "결과"))
                .on_press(move || app.dialog.set(Some(Dialog::Finish))),
            reply(app, Button::new("outlined", app.text("Review", "복기")), Event::Review)
                .attr("hidden", app.watch(Session::is_as_drawn))
                .needs("hint"),
            Button::new("primary", app.text("Next puzzle", "다음 퍼즐"))
                .on_press(move || deal_again(app))
                .attr("data-once", true)
                .needs("new"),
        ],
        Topic::Full | Topic::Nothing => Vec::new(),
    }
}

/// What can be done about the notice that shows.
#[inline(never)]
fn notice_remedy(app: App) -> View {
    let notice = app.watch(|session| session.notice().cloned());
    let button = move |english, korean| Button::new("primary", app.text(english, korean));
    dynamic(move || match notice.get() {
        Some(Notice::UpdateReady | Notice::WorkerFailed) => reload(app),
        Some(Notice::Evictable | Notice::Storage(StorageError::Full | StorageError::Blocked)) => {
            button("Export", "내보내기").on_press(move || browser::export(app))
        }
        Some(Notice::Deleted { attempt, .. }) => {
            reply(app, button("Bring it back", "삭제 취소"), Event::Restore(attempt))
        }
        _ => nothing(),
    })
}

fn reload(app: App) -> View {
    Button::new("primary", app.text("Reload", "새로 고침"))
        .on_press(|| drop(window().location().reload()))
}

/// A button that its own event may remove.
pub(super) fn reply(app: App, button: Button, event: Event) -> View {
    button.on_press(move || {
        app.send(event.clone());
        browser::keep_focus(app);
    })
}
