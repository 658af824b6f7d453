//! Orders a pack of puzzles to print. A worker of its own checks the fields and makes the PDF.

use hanbeon_game::Game;
use hanbeon_present::say;
use hanbeon_sudoku::{PracticeId, Variant};

use crate::app::App;
use crate::browser::{Press, Report};
use crate::dom::{View, all, dynamic, nothing, tag};
use crate::platform::window;
use crate::reactive::{RwSignal, Signal};
use crate::views::widgets::option;

type Label = Signal<&'static str>;

pub(super) fn body(app: App) -> View {
    let (voice, text) = (app.voice.get(), |english, korean| app.text(english, korean));
    let current = app.peek(|session| session.game().map(Game::variant).unwrap_or_default());
    let variant = RwSignal::new(current);
    let kinds = move || {
        let variant = variant.get();
        let levels =
            variant.all_levels().iter().map(|&level| (level.id(), voice.level(level).to_owned()));
        let techniques =
            PracticeId::all_techniques().filter(|_| variant == Variant::Classic).map(|each| {
                let name = voice.technique(each);
                (each.id(), say!(voice, "Needs {name}", "{name} 연습"))
            });
        let chosen = super::nearest_level(app, variant).id();
        select(
            app.text("Level or technique", "난이도·기법"),
            "kind",
            levels.chain(techniques).collect(),
            chosen,
        )
    };
    let per_page = ["1", "2", "4", "6"].map(|count| (count, count.to_owned()));
    let papers = [("a4", "A4"), ("letter", "Letter")].map(|(id, name)| (id, name.to_owned()));
    let here = window().location().href().unwrap_or_default();
    let site = here.split(['?', '#']).next().unwrap_or_default().to_owned();

    // Closing the dialog drops the press, which ends its worker.
    let (press, report) = (RwSignal::new(None), RwSignal::new(None));
    let order = move |submit: web_sys::Event| {
        submit.prevent_default();
        report.set(Some(Report::Progress(say!(voice, "Getting ready…", "준비하는 중…"))));
        press.set(Press::start(app, &submit, move |news| report.set(Some(news))));
    };
    let form = tag("form").attr("class", "pack").on("submit", order).children([
        labelled(
            text("Kind of Sudoku", "스도쿠 종류"),
            super::variants::menu(app, variant).attr("name", "variant"),
        ),
        dynamic(kinds),
        field(text("Puzzles", "문제 수"), "count", "numeric", "12", text("", "")),
        field(text("First number", "시작 번호"), "number", "numeric", "", text("Any", "무작위")),
        select(text("Per page", "쪽당 문제 수"), "per-page", per_page.into(), "4"),
        select(text("Paper", "용지"), "paper", papers.into(), "a4"),
        field(text("Title", "제목"), "title", "text", "", text("Sudoku", "스도쿠")),
        switch(text("Answers at the end", "끝에 답지 넣기"), "answers", "on".to_owned(), true),
        switch(text("QR codes to this site", "이 사이트로 가는 QR 코드"), "site", site, false),
        tag("button").attr("class", "primary").text(text("Make the PDF", "PDF 만들기")),
    ]);
    all([form, dynamic(move || outcome(app, report.get()))])
}

fn outcome(app: App, report: Option<Report>) -> View {
    let voice = app.voice.get();
    let (role, text) = match report {
        None => return nothing(),
        Some(Report::Progress(text)) => (None, text),
        Some(Report::Saved(name)) => {
            (Some("status"), say!(voice, "Downloaded as {name}.", "{name} 파일로 내려받았습니다."))
        }
        Some(Report::Refused(text)) if !text.is_empty() => (Some("alert"), text),
        Some(Report::Refused(_)) => (
            Some("alert"),
            say!(
                voice,
                "The part that makes packs did not load. Check the connection and try again.",
                "문제지를 만드는 기능을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요."
            ),
        ),
    };
    tag("p").attr("role", role).text(text)
}

fn labelled(label: Label, control: View) -> View {
    tag("label").children([tag("span").text(label), control])
}

fn select(
    label: Label,
    name: &'static str,
    options: Vec<(&'static str, String)>,
    chosen: &str,
) -> View {
    let options = options.iter().map(|(id, name)| option(id, name, *id == chosen));
    labelled(label, tag("select").attr("name", name).children(options))
}

fn field(
    label: Label,
    name: &'static str,
    mode: &'static str,
    value: &'static str,
    hint: Label,
) -> View {
    let input = tag("input").attr("name", name).attr("inputmode", mode).attr("value", value);
    labelled(label, input.attr("placeholder", hint).attr("autocomplete", "off"))
}

fn switch(label: Label, name: &'static str, value: String, is_on: bool) -> View {
    let input = tag("input").attr("type", "checkbox").attr("name", name).attr("value", value);
    labelled(label, input.attr("checked", is_on)).attr("class", "switch")
}
