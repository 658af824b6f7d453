//! The game in the frame of the custom element. It has no address and no service worker, and the
//! page around it chooses its puzzle, language, theme and controls.

use hanbeon_dom::platform::function;
use hanbeon_dom::storage::storage_in;
use hanbeon_game::{Event, Notice, Reporter, Session, Settings, link_fault};
use hanbeon_present::{Language, say};
use js_sys::Function;
use wasm_bindgen::JsValue;

use crate::app::{App, Place};
use crate::platform::document;
use crate::reactive::{RwSignal, effect};
use crate::{browser, dom, views, wording};

#[inline(never)]
pub(crate) fn mount(
    start_worker: Function,
    storage: JsValue,
    language: &str,
    text: String,
    shows: Function,
    tell: Function,
) -> Function {
    let language = Language::from_tag(language).unwrap_or_else(browser::language);
    document().document_element().map(|root| root.set_attribute("lang", language.id()));
    let session = Session::new(storage_in(storage), language, browser::random_seed());
    let shows = move |name: &str| {
        shows.call1(&JsValue::NULL, &name.into()).is_ok_and(|answer| answer.is_truthy())
    };
    let helps = shows("hint");
    let allows = move |session: &Session, event: &Event| match event {
        Event::Paste(_) => false,
        // The page's puzzle is a draft only while it is checked, or warns of fog.
        Event::Reply(..) | Event::WorkerFailed | Event::Visible(_) => true,
        Event::TogglePause if session.is_paused() => true,
        _ => session.draft().is_none() && event.control().is_none_or(&shows),
    };
    let app = App::new(session, Place::Element(Box::new(allows)), start_worker.clone(), None);
    app.handle(Event::Visible(false));
    let Settings { check_mistakes, print_answer, .. } = app.peek(Session::settings);
    // Their switches are gone, so what an earlier visit turned on would stay.
    if !helps && (check_mistakes || print_answer) {
        app.configure(|it| (it.check_mistakes, it.print_answer) = (false, false));
    }
    app.handle(Event::Paste(text));
    browser::connect(app, start_worker, RwSignal::new(true));
    report(app, move |name, text| drop(tell.call2(&JsValue::NULL, &name.into(), &text.into())));
    dom::show(views::page(app));
    function(Box::new(move |may_run| app.handle(Event::Visible(may_run.is_truthy()))))
}

/// How the opening of the page's puzzle stands.
enum Opening {
    Awaited,
    /// With what may be wrong in the way that it was read.
    Playable(Option<String>),
    Refused(String),
    Open,
}

fn report(app: App, tell: impl Fn(&str, &str) + 'static) {
    let mut reporter = Reporter::default();
    effect(move || match app.follow(opening) {
        Opening::Awaited => {}
        Opening::Playable(doubt) => {
            doubt.into_iter().for_each(|doubt| tell("doubt", &doubt));
            app.handle(Event::PlayDraft);
        }
        Opening::Refused(reason) => {
            // The attribute was read as a paste, but nobody pasted it.
            let voice = app.voice.get_untracked();
            let paste = say!(voice, "the pasted text", "붙여 넣은 글");
            let attribute = say!(voice, "its value", "속성 값");
            tell("refusal", &reason.replace(&paste, &attribute));
        }
        Opening::Open => {
            for news in app.peek(|session| reporter.news(session)) {
                if let ("ready", Some(game)) = (news.name, app.peek(|it| it.game().cloned())) {
                    let voice = app.voice.get_untracked();
                    let name = wording::title(app, &game).join(" ");
                    tell("title", &say!(voice, "Sudoku: {name}", "스도쿠: {name}"));
                    tell("link", &game.link().to_string());
                }
                tell(news.name, &news.detail);
            }
        }
    });
}

fn opening(session: &Session) -> Opening {
    let voice = session.voice();
    let no_puzzle = || {
        say!(voice, "The attribute `puzzle` holds no puzzle.", "`puzzle` 속성에 퍼즐이 없습니다.")
    };
    Opening::Refused(match (session.draft(), session.notice()) {
        (None, _) if session.game().is_some() => return Opening::Open,
        (_, Some(Notice::BadLink(fault))) => {
            let cause = link_fault(voice, fault);
            say!(voice, "The puzzle cannot be opened: {cause}.", "퍼즐을 열 수 없습니다. {cause}.")
        }
        (_, Some(Notice::WorkerFailed)) => wording::worker_failed(voice),
        _ if session.awaited_ticket().is_some() => return Opening::Awaited,
        (None, _) => no_puzzle(),
        (Some(draft), _) => match draft.place() {
            Some((_, count)) => say!(
                voice,
                "The attribute `puzzle` holds {count} puzzles, and a board takes one.",
                "`puzzle` 속성에 퍼즐이 {count}개 있습니다. 판 하나에는 퍼즐 하나만 넣을 수 있습니다."
            ),
            None if draft.is_playable() && session.warns_of_fog() => return Opening::Awaited,
            None if draft.is_playable() => {
                return Opening::Playable(draft.doubt().map(str::to_owned));
            }
            None if draft.is_blank() => {
                draft.doubt().map_or_else(no_puzzle, |doubt| format!("{} {doubt}", no_puzzle()))
            }
            None => {
                let fault = wording::draft(voice, draft);
                say!(
                    voice,
                    "The attribute `puzzle` cannot be played. {fault}",
                    "`puzzle` 속성의 퍼즐을 열 수 없습니다. {fault}"
                )
            }
        },
    })
}
