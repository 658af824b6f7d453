//! Settings, export and import, and how to play.

use hanbeon_game::{Alphabet, Event, Session, Settings, Theme};
use hanbeon_present::{Language, Notation, Voice, say};
use hanbeon_sudoku::Geometry;

use super::{Dialog, close_and_send};
use crate::app::App;
use crate::browser;
use crate::dom::{View, all, div, dynamic, tag};
use crate::reactive::Signal;
use crate::views::actions;
use crate::views::widgets::{Button, Needs, contents, file_button, group, key_row, switch};

pub(super) fn body(app: App) -> View {
    let languages = [
        (Language::English, Signal::stored("English")),
        (Language::Korean, Signal::stored("한국어")),
    ];
    let themes = [
        (Theme::System, app.text("Auto", "자동")),
        (Theme::Light, app.text("Light", "밝게")),
        (Theme::Dark, app.text("Dark", "어둡게")),
    ];
    let example = move |notation| {
        let (voice, geometry) =
            (Voice::new(app.voice.get().language(), notation), Geometry::classic());
        geometry.cell_at(3, 7).map(|cell| voice.cell(&geometry, cell)).unwrap_or_default()
    };
    let notations =
        Notation::ALL.iter().map(|&notation| (notation, Signal::derive(move || example(notation))));
    let heading = |english, korean| tag("h3").text(app.text(english, korean));
    all([
        tag("p").attr("class", "expected").text(app.difficulty()),
        opener(
            app,
            app.text("New, daily or saved puzzle", "새 퍼즐, 오늘의 퍼즐, 최근 게임"),
            Dialog::Puzzles,
        )
        .needs("new"),
        contents(
            app,
            "button",
            app.text("Learn: rules, techniques and drills", "규칙, 기법 배우기와 연습"),
        ),
        opener(app, app.text("Print a pack of puzzles", "문제지 만들기"), Dialog::Pack)
            .needs("site"),
        tag("a")
            .attr("class", "button")
            .attr("href", app.watch(|session| session.studio_address(None)))
            .text(app.text("Set a puzzle in the studio", "스튜디오에서 퍼즐 만들기"))
            .needs("site"),
        tag("a")
            .attr("class", "button")
            .attr("href", app.watch(Session::workbench_address))
            .attr("hidden", app.watch(|session| session.workbench_address().is_none()))
            .text(app.text("Proof workbench (counts as help)", "증명 작업대 (도움으로 칩니다)"))
            .needs("site"),
        actions(app),
        heading("Settings", "설정"),
        choice(
            app,
            app.text("Language", "언어"),
            languages.map(|(language, label)| (language, owned(label))).to_vec(),
            |session| session.voice().language(),
            |app, language| app.send(Event::ChooseLanguage(language)),
        )
        .needs("site"),
        choice(
            app,
            app.text("Theme", "테마"),
            themes.map(|(theme, label)| (theme, owned(label))).to_vec(),
            |session| session.settings().theme,
            |app, theme| app.configure(|settings| settings.theme = theme),
        )
        .needs("site"),
        choice(
            app,
            app.text("Cell names", "칸 이름"),
            notations.collect(),
            |session| session.settings().notation,
            |app, notation| app.configure(|settings| settings.notation = notation),
        )
        .needs("hint"),
        alphabets(app),
        switch(app, app.text("Hide the timer", "시간 숨기기"), |settings| {
            &mut settings.hide_timer
        })
        .needs("timer"),
        div("for-small-screens")
            .child(switch(
                app,
                app.text("Solver's tools on every puzzle", "모든 퍼즐에서 풀이 도구 쓰기"),
                |settings| &mut settings.solver_tools,
            ))
            .needs("notes"),
        switch(app, app.text("Digit first", "숫자 먼저 고르기"), |settings| {
            &mut settings.digit_first
        }),
        hints_from_notes(app),
        heading("Games and best times", "게임과 최고 기록").needs("storage"),
        transfer(app),
        heading("How to play", "게임 방법"),
        help(app),
    ])
}

fn opener(app: App, label: Signal<&'static str>, dialog: Dialog) -> View {
    Button::new("outlined", label).on_press(move || app.dialog.set(Some(dialog.clone())))
}

/// The choice of symbols, and what it means for the board in sight.
fn alphabets(app: App) -> View {
    let labels =
        [app.text("Digits", "숫자"), app.text("Letters", "글자"), app.text("Colors", "색깔")];
    let options = Alphabet::ALL.into_iter().zip(labels.map(owned)).collect();
    let remark = app.watch(|session| match (session.voice(), session.settings().alphabet) {
        (_, Alphabet::Digits) => String::new(),
        (voice, _) if session.keeps_digits() => say!(
            voice,
            "This board keeps its own symbols, as all do that have sums or other clues, are larger than 9×9, or are being typed in.",
            "이 판의 기호는 바뀌지 않습니다. 합 같은 조건이 있는 퍼즐, 9×9보다 큰 퍼즐, 입력 중인 퍼즐은 그대로 표시합니다."
        ),
        (voice, Alphabet::Letters) => say!(
            voice,
            "Type the letters or their digits. H is a letter on 9×9, so ? gives a hint there.",
            "글자 키나 숫자 키로 입력합니다. 9×9에서는 H가 글자이므로 힌트는 ? 키입니다."
        ),
        (voice, Alphabet::Colours) => say!(
            voice,
            "Each color has its own shape. The digit keys type them in the pad's order.",
            "색깔마다 모양이 다릅니다. 숫자 키를 누르면 숫자판의 순서대로 들어갑니다."
        ),
    });
    all([
        choice(
            app,
            app.text("Symbols", "기호"),
            options,
            |session| session.settings().alphabet,
            |app, alphabet| app.configure(|settings| settings.alphabet = alphabet),
        ),
        tag("p").attr("class", "remark").attr("aria-live", "polite").text(remark),
    ])
}

fn owned(label: Signal<&'static str>) -> Signal<String> {
    Signal::derive(move || label.get().to_owned())
}

/// The switch for puzzles of the open one's kind.
fn hints_from_notes(app: App) -> View {
    let is_extreme = app.watch(Session::is_extreme);
    dynamic(move || {
        let (scope, field): (_, fn(&mut Settings) -> &mut bool) = match is_extreme.get() {
            true => (app.text("On extreme puzzles", "극한 퍼즐에 적용"), |settings| {
                &mut settings.from_notes.extreme
            }),
            false => (
                app.text("From Easy to Very hard", "쉬움부터 매우 어려움까지 적용"),
                |settings| &mut settings.from_notes.four_levels,
            ),
        };
        let label = app.text("Hints continue from my notes", "내 메모에서 힌트 이어 가기");
        all([switch(app, label, field), tag("p").attr("class", "scope").text(scope)]
            .map(|part| part.needs("hint")))
    })
}

fn choice<T: Copy + PartialEq + 'static>(
    app: App,
    label: Signal<&'static str>,
    options: Vec<(T, Signal<String>)>,
    current: fn(&Session) -> T,
    choose: fn(App, T),
) -> View {
    let button = |(option, label): (T, Signal<String>)| {
        Button::saying("", label)
            .pressed(app.watch(move |session| current(session) == option))
            .on_press(move || choose(app, option))
    };
    let buttons = group("segments", label, options.into_iter().map(button).collect());
    div("setting").children([tag("span").attr("aria-hidden", "true").text(label), buttons])
}

fn transfer(app: App) -> View {
    let import = move |bytes| {
        close_and_send(app, Event::Import(String::from_utf8(bytes).unwrap_or_default()))
    };
    let words = app.text(
        "Both are kept in this browser alone, which may clear them after a long absence. A file keeps them safe, and carries them to another.",
        "게임과 기록은 이 브라우저에만 저장되며, 오래 방문하지 않으면 브라우저가 지울 수 있습니다. 파일로 내보내면 보관하거나 다른 곳으로 옮길 수 있습니다.",
    );
    all([
        opener(app, app.text("Best times", "최고 기록"), Dialog::Records),
        tag("p").text(words),
        div("answers").children([
            Button::new("outlined", app.text("Export", "내보내기"))
                .on_press(move || browser::export(app)),
            file_button(app.text("Import", "가져오기"), Some(".json,application/json"), import),
        ]),
    ]
    .map(|part| part.needs("storage")))
}

fn help(app: App) -> View {
    let keys = [
        ("1–9", "", "Enter a digit, or clear it", "숫자 넣기, 다시 누르면 지우기"),
        ("Shift+1–9", "notes", "Write a note", "메모 쓰기"),
        ("Delete", "", "Erase", "지우기"),
        ("N", "notes", "Notes on or off", "메모 켜고 끄기"),
        ("X / V", "notes", "Corner marks / colors", "모서리 표시 / 색칠"),
        ("Shift", "", "With arrows: select more cells", "화살표와 함께: 선택 넓히기"),
        ("S", "", "Select several, each with Enter", "Enter로 여러 칸 선택"),
        ("Q / Ctrl+A", "", "Select alike cells / all", "내용이 같은 칸 / 모든 칸 선택"),
        ("Esc", "", "Back to one cell", "한 칸만 선택"),
        ("U", "notes", "Highlight a digit in your notes", "내 메모에서 숫자 강조"),
        ("T / R", "undo", "Bookmark / return to it", "책갈피 꽂기 / 돌아가기"),
        ("Z / Y", "undo", "Undo / redo", "되돌리기 / 되살리기"),
        ("H / ?", "hint", "Hint, then its next stage", "힌트, 다음 단계"),
        ("W", "hint", "Why not this digit?", "이 숫자가 안 되는 이유"),
        ("Shift+S", "hint", "Combinations of a cage or sum", "케이지나 합 조건의 조합 보기"),
        ("+ / −", "", "Zoom a board with small cells", "칸이 작은 판 확대, 축소"),
        ("P", "timer", "Pause", "일시 정지"),
        ("A–P", "", "Enter a letter, if the board has it", "판에 쓰이는 글자 넣기"),
        ("Space", "notes", "On 16×16: notes on or off", "16×16에서 메모 켜고 끄기"),
    ];
    let row = |(key, control, english, korean)| {
        all(key_row(key, app.text(english, korean)).map(|part| part.needs(control)))
    };
    let words = app.text(
        "Put each digit from 1 to 9 exactly once in every row, column and box. No puzzle needs a guess. A candidate is a digit that may still go in a cell.",
        "모든 행, 열, 박스에 1부터 9까지를 한 번씩 넣습니다. 찍어야 하는 퍼즐은 없습니다. 어떤 칸에 아직 들어갈 수 있는 숫자를 후보라고 합니다.",
    );
    all([tag("p").text(words), tag("dl").attr("class", "keys").children(keys.into_iter().map(row))])
}
