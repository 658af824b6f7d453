//! What is on the page: the `figure`, the `picker` for its selected mark, the `proof` with its
//! outcome, and the `outlets` through which a proof comes and goes.

mod figure;
mod outlets;
mod picker;
mod proof;

use hanbeon_dom::dom::{View, div, tag};
use hanbeon_dom::icons::Icon;
use hanbeon_dom::widgets::{Button, key_row};
use hanbeon_sudoku::Symbols;
use hanbeon_workbench::Event;

use crate::app::App;

pub(crate) fn page(app: App) -> View {
    let beside = div("beside").children([
        proof::standing(app),
        picker::picker(app),
        proof::outcome(app),
        proof::parts(app),
        outlets::apply_and_share(app),
        outlets::chain(app),
        help(app),
    ]);
    let main = div("bench")
        .attr("role", "main")
        .children([div("stage").children([figure::lenses(app), figure::figure(app)]), beside]);
    let has_shapes = app.peek(|bench| bench.geometry().symbols() == Symbols::Shapes);
    div("workbench").class_if("shapes", has_shapes).children([header(app), main])
}

fn header(app: App) -> View {
    let language = app.voice.language().id();
    let (address, back) = app.peek(|bench| match (bench.is_exercise(), bench.has_game()) {
        (true, _) => (
            format!("learn/{language}/mathematics.html#workbench"),
            app.text("Back to the lesson", "설명으로 돌아가기"),
        ),
        (_, true) => (bench.game_address(), app.text("Back to the game", "게임으로 돌아가기")),
        _ => (bench.game_address(), app.text("Play this puzzle", "이 퍼즐 풀기")),
    });
    let step = |label, icon, place: usize, event: Event| {
        Button::new("bare", label)
            .icon(icon)
            .enabled(app.watch(move |bench| bench.can_undo_and_redo()[place]))
            .on_press(move || app.send(event.clone()))
    };
    tag("header").children([
        tag("h1").text(app.text("Proof workbench", "증명 작업대")),
        tag("a").attr("href", address).text(back),
        step(app.text("Undo", "되돌리기"), Icon::Undo, 0, Event::Undo),
        step(app.text("Redo", "되살리기"), Icon::Redo, 1, Event::Redo),
    ])
}

fn help(app: App) -> View {
    let keys = [
        ("←↑↓→", "Move, or turn the cube", "이동, 정육면체 돌리기"),
        (
            "1–9 / Enter",
            "Select a mark of the square / the next",
            "네모 안의 마크 고르기 / 다음 마크",
        ),
        ("T / L", "The square as a truth / as a link", "네모를 트루스로 / 링크로"),
        ("W", "Does the mark fall?", "이 마크를 지울 수 있나요?"),
        ("F", "Find the links", "링크 자동으로 찾기"),
        ("V", "The next view", "다음 보기"),
        ("Z / Y", "Undo / redo", "되돌리기 / 되살리기"),
    ];
    let row = |(key, english, korean)| key_row(key, app.text(english, korean));
    let words = app.text(
        "Each truth holds exactly one true mark, and each link at most one. A candidate falls if it leaves no way to meet all the truths. The rank is the number of links less that of truths: if no mark is in two truths, then at rank 0 the truths use up every link, and at rank 1 a candidate falls where two links cross.",
        "트루스에는 참인 마크가 꼭 하나 있고, 링크에는 많아야 하나 있습니다. 어떤 후보가 참일 때 트루스를 모두 채울 수 없다면 그 후보는 지워집니다. 랭크는 링크 수에서 트루스 수를 뺀 값입니다. 두 트루스에 걸친 마크가 없을 때, 랭크가 0이면 트루스가 링크를 모두 써 버리고, 1이면 두 링크가 만나는 곳의 후보가 지워집니다.",
    );
    let language = app.voice.language().id();
    let page = |name, label| tag("a").attr("href", format!("learn/{language}/{name}")).text(label);
    tag("details").children([
        tag("summary").text(app.text("How it works", "사용법")),
        tag("p").text(words),
        tag("p").attr("class", "onward").children([
            page("mathematics.html#proofs", app.text("The mathematics", "스도쿠의 수학")),
            page("atlas.html", app.text("The Atlas of strategies", "전략 도감")),
        ]),
        tag("dl").attr("class", "keys").children(keys.into_iter().flat_map(row)),
    ])
}
