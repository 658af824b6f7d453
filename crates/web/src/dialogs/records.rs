//! The best time of each variant and level.

use hanbeon_game::Event;
use hanbeon_present::say;
use hanbeon_sudoku::{Level, Variant};

use super::removable::{Removal, row};
use crate::app::App;
use crate::dom::{View, all, tag};
use crate::wording;

pub(super) fn body(app: App) -> View {
    let kinds = Variant::ALL
        .iter()
        .flat_map(|&variant| variant.all_levels().iter().map(move |&level| (variant, level)));
    let rows = Vec::from_iter(kinds.filter_map(|(variant, level)| record(app, variant, level)));
    let words = match rows.is_empty() {
        true => app.text(
            "None yet. Finish a numbered puzzle at the first go and without help to set one.",
            "아직 없습니다. 번호가 있는 퍼즐을 도움 없이 처음으로 다 풀면 기록이 남습니다.",
        ),
        false => app.text(
            "From numbered puzzles, finished at the first go and without help.",
            "번호가 있는 퍼즐을 도움 없이 처음으로 다 푼 시간입니다.",
        ),
    };
    all([tag("p").text(words), tag("ul").attr("class", "rows").children(rows)])
}

fn record(app: App, variant: Variant, level: Level) -> Option<View> {
    let time = wording::clock(app.peek(|session| session.best_seconds(variant, level))?);
    let (voice, kind) = (app.voice.get(), wording::kind(app.voice.get(), variant, level));
    let removal = Removal {
        name: say!(voice, "Reset {kind}", "{kind} 기록 초기화"),
        question: app.text("Reset", "초기화"),
        outcome: say!(voice, "Reset: {kind}", "초기화함: {kind}"),
        events: [Event::ResetBest(variant, level), Event::RestoreBest(variant, level)],
    };
    let lines = tag("span").attr("class", "lines").child(tag("span").text(kind)).text(" ");
    Some(row(app, lines.child(tag("b").text(time)), Some(removal)))
}
