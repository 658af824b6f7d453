//! Puzzles with clues as games: conflicts, links, and saves that an older release leaves alone.

use crate::common::{Disk, Tab};
use hanbeon_game::{Event, Notice, Now, Reply, Session};
use hanbeon_present::Language;
use hanbeon_sudoku::{Level, Preface, PuzzleId, Variant};

const SAMPLER: &str = "puzzle=000050400000000000060000000000000000&size=6\
    &rules=boxes-thermo-arrow-difference-ratio-xv-sandwich-whispers\
    &clues=thermo.0.1.2.3-arrow.8.9.15_v1-difference.25.26_v1-ratio.20.21_v2-xv.30.31_v10\
    -sandwich.12.13.14.15.16.17_v5-whispers.23.29.35_v3";

fn preface(tab: &Tab) -> Preface {
    tab.grid().unwrap().geometry().layout().preface.clone()
}

fn enter(tab: &mut Tab, index: usize, value: usize) {
    let cell = tab.grid().unwrap().geometry().cell(index).unwrap();
    tab.enter(cell, value);
}

fn versions(disk: &Disk, prefix: &str) -> Vec<u64> {
    let version =
        |text| serde_json::from_str::<serde_json::Value>(text).unwrap()["version"].as_u64();
    let texts = disk.texts.borrow().clone();
    texts
        .iter()
        .filter(|(key, _)| key.starts_with(prefix))
        .flat_map(|(_, text)| version(text))
        .collect()
}

#[test]
fn entries_that_break_a_clue_are_conflicts() {
    for (clue, entries) in [
        ("thermometer, across a blank", [(0, 3), (2, 2)]),
        ("arrow", [(8, 3), (15, 4)]),
        ("white dot", [(25, 1), (26, 3)]),
        ("black dot", [(20, 1), (21, 3)]),
        ("X", [(30, 3), (31, 4)]),
        ("sandwich", [(14, 1), (15, 6)]),
        ("whisper line", [(23, 1), (29, 2)]),
    ] {
        let mut tab = Tab::open(&Disk::default(), SAMPLER);
        let conflicts =
            |tab: &Tab| Vec::from_iter((0..36).filter(|&index| tab.cells()[index].is_conflict));
        entries.iter().for_each(|&(index, value)| enter(&mut tab, index, value));
        assert_eq!(conflicts(&tab), entries.map(|(index, _)| index), "{clue}");
        tab.send([Event::Undo]);
        assert_eq!(conflicts(&tab), [0; 0], "{clue}");
    }
}

#[test]
fn a_puzzle_is_one_game_under_any_title() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, &format!("{SAMPLER}&title=First&author=Kim"));
    enter(&mut tab, 0, 1);

    let untitled = Tab::open(&disk, SAMPLER);
    assert_eq!((untitled.board(), preface(&untitled).author), (tab.board(), "Kim".to_owned()));
    let mut renamed = Tab::open(&disk, &format!("{SAMPLER}&title=Second"));
    assert_eq!((renamed.board(), preface(&renamed).title), (tab.board(), "Second".to_owned()));
    assert_eq!(renamed.session.recent_games(9).len(), 1);
}

#[test]
fn a_long_link_keeps_its_query_from_the_server_and_still_opens() {
    let words = "long ".repeat(1000);
    let tab = Tab::open(&Disk::default(), &format!("{SAMPLER}&rules_text={words}"));
    let address = tab.address().unwrap();
    assert!(address.starts_with("?#puzzle="));

    let mut other = Tab::open(&Disk::default(), "level=easy&number=1");
    other.send([Event::Paste(format!("https://example.org/{address}"))]);
    assert_eq!((other.board(), preface(&other).rules_text), (tab.board(), words));
}

#[test]
fn an_export_brings_the_clues_and_the_preface_along() {
    let mut tab = Tab::open(&Disk::default(), &format!("{SAMPLER}&title=%22A%22+%26+B"));
    enter(&mut tab, 0, 1);
    let export = tab.session.export();
    assert!(export.starts_with(r#"{"version":2,"#));

    let disk = Disk::default();
    let mut other = Tab::open(&disk, "level=easy&number=1");
    other.send([Event::Import(export)]);
    let imported = Notice::Imported { games: 1, separate: 0, skipped: Vec::new() };
    assert_eq!(other.notice(), Some(&imported));
    let other = Tab::open(&disk, SAMPLER);
    assert_eq!((other.board(), preface(&other).title), (tab.board(), "\"A\" & B".to_owned()));
}

#[test]
fn only_what_the_first_release_would_misread_is_version_2() {
    let small = "puzzle=1234341221434320&size=4";
    for (query, version) in [
        (format!("{small}&rules=boxes"), 1),
        ("variant=killer&level=medium&number=1".to_owned(), 1),
        ("variant=killer&level=hard&number=1".to_owned(), 2),
        ("variant=thermo&level=easy&number=1".to_owned(), 2),
        (format!("{small}&rules=boxes&title=Named"), 2),
        (format!("{small}&rules=boxes-disjoint"), 2),
        (format!("{small}&rules=boxes-odd&clues=odd.0"), 2),
    ] {
        let disk = Disk::default();
        Tab::open(&disk, &query);
        assert_eq!(versions(&disk, "hanbeon/game/"), [version], "{query}");
    }

    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "puzzle=0000000000000000&size=4&rules=boxes-odd&clues=odd.0");
    tab.send([Event::Digit(1)]);
    assert_eq!(versions(&disk, "hanbeon/draft"), [2]);
}

#[test]
fn the_first_load_opens_only_what_needs_no_clue_reasoning_and_agrees_with_the_tutor() {
    let classic = format!("puzzle={}", PuzzleId::new(Level::Hard, 1).unwrap().generate().givens());
    for (query, is_opened) in [
        ("level=medium&number=1", true),
        ("variant=killer&level=medium&number=1", true),
        (&classic, true),
        ("variant=thermo&level=easy&number=1", false),
        (SAMPLER, false),
    ] {
        let mut session = Session::new(Box::new(Disk::default()), Language::English, 7);
        let (_, request) = session.handle(Now::default(), Event::Start(query.to_owned())).unwrap();
        let task = &serde_json::to_value(&request).unwrap()["task"];
        let json = match serde_json::from_value::<(String, String, u32)>(task["Deal"].clone()) {
            Ok((variant, level, number)) => Reply::to_deal(&variant, &level, number),
            Err(_) => Reply::to_inspect(task["Inspect"].as_str().unwrap()),
        };
        let expected = is_opened.then(|| request.answer());
        assert_eq!(json.as_deref().and_then(Reply::of_game), expected, "{query}");
        assert_eq!(json.as_deref().and_then(Reply::of_any), expected, "{query}");
    }
}

#[test]
fn version_2_storage_with_clues_opens_whole() {
    let disk = Disk::holding(include_str!("../fixtures/clues-2.json"));
    let mut tab = Tab::open(&disk, "");
    assert_eq!(tab.notice(), None);
    assert!(tab.board().starts_with("1(23)..5.4"), "{}", tab.board());
    assert_eq!(
        tab.grid().unwrap().geometry(),
        Tab::open(&Disk::default(), SAMPLER).grid().unwrap().geometry()
    );
    let Preface { title, author, rules_text, .. } = preface(&tab);
    assert_eq!([title, author, rules_text], ["Sampler", "Kim & Lee", "Mind the dots."]);
    assert_eq!(tab.session.drafts().len(), 1);
    let untouched = Tab::open(&disk, "variant=xv&level=easy&number=1");
    let dealt = untouched.game().unwrap();
    assert_eq!((dealt.variant(), dealt.number(), dealt.seconds()), (Variant::Xv, Some(1), 3));
    assert_eq!(tab.best_seconds(Variant::Xv, Level::Easy), Some(421));

    tab.missing().iter().for_each(|mark| tab.enter(mark.cell, mark.digit.value()));
    assert!(tab.game().unwrap().is_finished());
}
