//! The controls of open advice.

use hanbeon_game::{Event, OpenAdvice, Page, Remedy, Stage};
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::Geometry;

use super::Icon;
use super::panel::reply;
use super::widgets::Button;
use crate::app::App;
use crate::dom::{View, all, div, dynamic, tag, when};
use crate::reactive::Signal;

#[inline(never)]
pub(super) fn buttons(app: App) -> View {
    let index = app.watch(|session| session.advice().map_or(0, OpenAdvice::index));
    let back = move || {
        Button::new("bare back", app.text("Back", "이전"))
            .icon(Icon::Back)
            .enabled(Signal::derive(move || index.get() > 0))
            .on_press(move || app.send(Event::ShowPage(index.get_untracked().saturating_sub(1))))
    };

    // A mistake's remedies are on offer from the first page, since its reason is optional.
    let on_mistake = move |holds: fn(&OpenAdvice) -> bool| {
        app.watch(move |session| {
            session
                .advice()
                .is_some_and(|open| matches!(open.remedy(), Some(Remedy::Rewind(_))) && holds(open))
        })
    };
    let offers_rewind = on_mistake(|open| open.next().is_some());
    let offers_erasing = on_mistake(|open| open.index() == 0 || open.next().is_none());
    let is_first = on_mistake(|open| open.index() == 0);
    let remedy = move |english, korean, event: Event| {
        move || reply(app, Button::new("outlined", app.text(english, korean)), event.clone())
    };
    // Three buttons are all that fit on a small phone.
    let end_of_step = app.watch(|session| {
        let advice =
            session.advice().filter(|open| !matches!(open.remedy(), Some(Remedy::Rewind(_))))?;
        let (part, parts) = advice.page().part;
        (parts - part > 1).then(|| advice.index() + parts - part)
    });
    let offers_skip = Signal::derive(move || end_of_step.get().is_some());
    let skip = move || {
        Button::new("outlined", app.text("Skip", "건너뛰기")).on_press(move || {
            app.send(Event::ShowPage(end_of_step.get_untracked().unwrap_or(0)));
            crate::browser::keep_focus(app);
        })
    };
    // A step that the player has seen for themselves can be made without reading on.
    let can_apply = app.watch(|session| {
        let is_ahead = |open: &OpenAdvice| {
            open.next().is_some() && !matches!(open.remedy(), None | Some(Remedy::Rewind(_)))
        };
        session.hints_from_notes() && session.advice().is_some_and(is_ahead)
    });
    let offers_apply = Signal::derive(move || can_apply.get() && !offers_skip.get());
    let next = app.watch(|session| {
        let open = session.advice().zip(session.shown_geometry());
        open.map(|(advice, geometry)| next_label(session.voice(), &geometry, advice))
            .unwrap_or_default()
    });
    all([
        when(Signal::derive(move || !is_first.get()), back),
        proof_link(app),
        when(offers_erasing, remedy("Erase only this", "이것만 지우기", Event::EraseMistake)),
        when(offers_rewind, remedy("Rewind", "실수 전으로", Event::Remedy)),
        when(offers_skip, skip),
        when(offers_apply, remedy("Apply", "적용", Event::Remedy)),
        reply(app, Button::saying("primary", next), Event::Next),
    ])
}

fn proof_link(app: App) -> View {
    let address = app.watch(|session| session.advice()?.page().proof.clone());
    let label = app.text("See the proof", "증명 보기");
    tag("a")
        .attr("class", "to-proof")
        .attr("href", address)
        .attr("title", label)
        .attr("hidden", move || address.read().is_none())
        .children([Icon::Cube.view(), tag("span").text(label)])
}

/// The page's title, with its place among several steps.
#[inline(never)]
pub(super) fn title(advice: &OpenAdvice) -> String {
    let steps = |pages: &[Page]| pages.iter().filter(|page| opens_a_step(page)).count();
    let (step, total, page) =
        (steps(&advice.pages()[..=advice.index()]), steps(advice.pages()), advice.page());
    let title = match page.part {
        (_, 1) => page.title.clone(),
        (part, parts) => format!("{} ({part}/{parts})", page.title),
    };
    // The rule of 45 starts with its number in Korean.
    let gap = if title.starts_with(|first: char| first.is_ascii_digit()) { " · " } else { " " };
    if step > 0 && total > 1 { format!("{step}/{total}{gap}{title}") } else { title }
}

fn opens_a_step(page: &Page) -> bool {
    page.stage == Stage::Reason && page.part.0 == 1
}

fn next_label(voice: Voice, geometry: &Geometry, advice: &OpenAdvice) -> String {
    match (advice.next().map(|next| advice.pages()[next].stage), advice.remedy()) {
        (Some(Stage::Technique), _) => say!(voice, "Which technique?", "기법 보기"),
        (Some(_), _) if advice.page().stage != Stage::Reason => {
            say!(voice, "Show why", "이유 보기")
        }
        (Some(_), _) if advice.page().part.0 < advice.page().part.1 => say!(voice, "Go on", "계속"),
        (Some(_), _) => say!(voice, "Next step", "다음 단계"),
        (None, Some(Remedy::Place((_, digit), _))) => {
            let digit = geometry.digit(*digit).map_or("", |digit| voice.digit(geometry, digit));
            say!(voice, "Place {digit}", "{digit} 넣기")
        }
        (None, Some(Remedy::Amend(..) | Remedy::Fill)) => say!(voice, "Apply", "적용"),
        (None, Some(Remedy::Rewind(_))) => say!(voice, "Rewind", "실수 전으로"),
        (None, None) => say!(voice, "Done", "확인"),
    }
}

/// How many of the steps that were read stay in sight.
const STEPS_IN_SIGHT: usize = 3;

/// A line for all the earlier steps that the notes already show, and one for each of the last few
/// others. More would push the step itself out of sight.
#[inline(never)]
pub(super) fn earlier_steps(app: App) -> View {
    let lines = app.watch(|session| {
        let earlier = session
            .advice()
            .map_or(&[][..], |advice| &advice.pages()[..advice.index() + 1 - advice.page().part.0]);
        let steps = earlier.iter().enumerate().filter(|(_, page)| opens_a_step(page));
        let (folded, read): (Vec<_>, Vec<_>) = steps.partition(|(_, page)| page.is_folded);
        let fold = folded.first().map(|&(index, page)| {
            let steps = match (folded.len(), session.voice()) {
                (1, _) => page.title.clone(),
                (count, voice) => say!(voice, "{count} steps", "{count}단계"),
            };
            (
                index,
                say!(
                    session.voice(),
                    "{steps}: already in your notes",
                    "{steps}: 메모에 이미 반영됨"
                ),
                true,
            )
        });
        let last = read.iter().skip(read.len().saturating_sub(STEPS_IN_SIGHT));
        Vec::from_iter(
            fold.into_iter().chain(last.map(|&(index, page)| (index, page.title.clone(), false))),
        )
    });
    let line = move |(index, label, is_folded): (usize, String, bool)| {
        let (class, icon) =
            if is_folded { ("step folded", Icon::Check) } else { ("step", Icon::Back) };
        reply(app, Button::saying(class, Signal::stored(label)).icon(icon), Event::ShowPage(index))
    };
    div("steps").child(dynamic(move || all(lines.get().into_iter().map(line))))
}

/// The step in the notation of forums and proofs, behind a fold.
#[inline(never)]
pub(super) fn notation(app: App) -> View {
    let text = app.watch(|session| {
        session.advice().map(|open| open.page().notation.clone()).unwrap_or_default()
    });
    when(Signal::derive(move || !text.read().is_empty()), move || {
        let summary = tag("summary").text(app.text("In notation", "기호로 보기"));
        tag("details").children([summary, tag("p").text(text)])
    })
}
