//! Nothing is lost: across reloads, tabs, failing storage and releases.

use crate::common::{Disk, Tab};
use hanbeon_formats::Link;
use hanbeon_game::{AttemptId, Event, Notice, Settings, StorageError, Theme};
use hanbeon_present::{Language, Notation};
use hanbeon_sudoku::{Geometry, Level, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const EASY: &str = "level=easy&number=1";
const KEY: &str = "hanbeon/game/level=easy&number=1";

fn link(query: &str) -> Link {
    Link::from_query(query).unwrap().unwrap()
}

fn enter_next(tab: &mut Tab) {
    let mark = tab.missing()[0];
    tab.enter(mark.cell, mark.digit.value());
}

fn state(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = tab.game().unwrap();
    (tab.board(), game.link(), game.seconds(), game.is_assisted(), tab.can_undo_and_redo())
}

/// Events that need nothing of a tab but its game, so that any tab can take them.
fn gestures() -> impl Strategy<Value = Vec<Event>> {
    let cell =
        || (0..27usize).prop_map(|index| Event::Select(Geometry::classic().cell(index).unwrap()));
    let alone = [
        Event::Undo,
        Event::Undo,
        Event::Undo,
        Event::Redo,
        Event::Redo,
        Event::Clear,
        Event::FillNotes,
    ];
    prop_oneof![
        4 => (cell(), 1..=9usize).prop_map(|(cell, digit)| vec![cell, Event::Digit(digit)]),
        4 => (cell(), 1..=9usize).prop_map(|(cell, digit)| vec![cell, Event::Note(digit)]),
        2 => cell().prop_map(|cell| vec![cell, Event::Erase]),
        4 => prop::sample::select(alone.to_vec()).prop_map(|event| vec![event]),
        1 => Just(vec![Event::Dismiss, Event::Hint, Event::Remedy]),
        1 => (1..=2).prop_map(|number| vec![Event::Open(link(&format!("level=easy&number={number}")))]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn crashes_between_random_events_lose_nothing(
        script in prop::collection::vec((gestures(), 0..3u64, any::<bool>()), 1..50),
    ) {
        let disk = Disk::default();
        let (mut steady, mut crashing) = (Tab::open(&Disk::default(), EASY), Tab::open(&disk, EASY));
        let rewind = (0..60).map(|_| (vec![Event::Undo], 0, false));
        for (events, seconds, crashes) in script.into_iter().chain(rewind) {
            for tab in [&mut steady, &mut crashing] {
                tab.wait(seconds);
                tab.send(events.clone());
            }
            if crashes {
                crashing = Tab::open(&disk, "");
            }
            prop_assert_eq!(state(&crashing), state(&steady));
        }
    }

    #[test]
    fn two_tabs_play_as_one(script in prop::collection::vec((gestures(), 0..2usize), 1..50)) {
        let disk = Disk::default();
        let mut alone = Tab::open(&Disk::default(), EASY);
        let mut tabs = [Tab::open(&disk, EASY), Tab::open(&disk, EASY)];
        for (events, which) in script.into_iter().filter(|(events, _)| !matches!(events[0], Event::Open(_))) {
            alone.send(events.clone());
            tabs[which].send(events);
        }
        for tab in &mut tabs {
            tab.send([Event::StorageChanged]);
            prop_assert_eq!(state(tab), state(&alone));
        }
    }

    #[test]
    fn a_mangled_save_is_read_or_left_untouched(place in any::<prop::sample::Index>(), symbol in "[ -~]{0,2}") {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, EASY);
        tab.send([Event::Hint, Event::Remedy, Event::FillNotes, Event::Erase, Event::Note(3), Event::Undo]);
        let mut text = disk.texts.borrow()[KEY].clone();
        let place = place.index(text.len());
        text.replace_range(place..=place, &symbol);
        disk.texts.borrow_mut().insert(KEY.to_owned(), text.clone());

        let mut tab = Tab::open(&disk, EASY);
        let was_refused = tab.notice().is_some();
        enter_next(&mut tab);
        prop_assert_eq!(disk.texts.borrow()[KEY] == text, was_refused);
        prop_assert_eq!(state(&Tab::open(&disk, "")), state(&tab));
    }
}

#[test]
fn a_damaged_save_is_reported_until_the_notice_is_closed() {
    let disk = Disk::default();
    disk.texts.borrow_mut().insert(KEY.to_owned(), "{".to_owned());
    Tab::open(&disk, EASY);
    let mut tab = Tab::open(&disk, EASY);
    assert_eq!(tab.notice(), Some(&Notice::Storage(StorageError::Damaged)));
    tab.send([Event::CloseNotice]);
    assert_eq!(Tab::open(&disk, EASY).notice(), None);
    assert_eq!(disk.texts.borrow()[KEY], "{");
}

#[test]
fn writes_that_cross_are_both_kept() {
    let disk = Disk::default();
    let (mut one, mut other) = (Tab::open(&disk, EASY), Tab::open(&disk, EASY));
    let (missing, before) = (one.missing(), disk.texts.borrow().clone());
    one.enter(missing[0].cell, missing[0].digit.value());
    // The other tab's process has not seen that write yet.
    *disk.texts.borrow_mut() = before;
    other.enter(missing[1].cell, missing[1].digit.value());
    one.send([Event::StorageChanged]);
    other.send([Event::StorageChanged]);
    assert_eq!((one.missing(), other.missing()), (missing[2..].to_vec(), missing[2..].to_vec()));
}

#[test]
fn two_windows_in_sight_do_not_double_the_time() {
    let disk = Disk::default();
    let mut tabs = [Tab::open(&disk, EASY), Tab::open(&disk, EASY)];
    for half_second in 1..=20 {
        tabs.iter_mut().for_each(|tab| tab.now.steady += 500);
        tabs[half_second % 2].send([Event::Tick]);
        tabs[1 - half_second % 2].send([Event::StorageChanged]);
    }
    assert_eq!(tabs.map(|tab| tab.game().unwrap().seconds()), [10, 10]);
}

#[test]
fn games_that_did_not_fit_stay_at_hand_and_are_saved_when_there_is_room() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "level=easy&number=3");
    enter_next(&mut tab);
    *disk.refusal.borrow_mut() = Some(StorageError::Full);
    tab.send([Event::Open(link(EASY))]);
    enter_next(&mut tab);
    let played = state(&tab);
    assert_eq!(tab.notice(), Some(&Notice::Storage(StorageError::Full)));
    tab.send([Event::Open(link("level=easy&number=2")), Event::FillNotes]);
    assert_eq!(tab.session.recent_games(9).len(), 3);

    *disk.refusal.borrow_mut() = None;
    tab.wait(1);
    assert_eq!(tab.notice(), None);
    let mut later = Tab::open(&disk, EASY);
    assert_eq!(state(&later), played);
    later.send([Event::Delete(AttemptId { link: link("level=easy&number=3"), number: 1 })]);
    assert_eq!(later.session.recent_games(9).len(), 2);
}

#[test]
fn an_import_skips_only_what_is_damaged() {
    let mut source = Tab::open(&Disk::default(), EASY);
    let missing = source.missing();
    enter_next(&mut source);
    let mut target = Tab::open(&Disk::default(), EASY);
    target.send([Event::Import(source.session.export())]);
    target.wait(1);
    enter_next(&mut source);
    let file = source.session.export().replacen("[", "[17,", 1);

    target.send([Event::Import(file.clone())]);
    assert_eq!(
        target.notice(),
        Some(&Notice::Imported { games: 1, separate: 0, skipped: vec![1] })
    );
    assert_eq!(target.missing(), missing[2..]);

    for (text, is_newer) in
        [(&file[1..], false), (&"[".repeat(1_000_000), false), (r#"{"version":3}"#, true)]
    {
        target.send([Event::Import(text.to_owned())]);
        assert_eq!(target.notice(), Some(&Notice::NotImported { is_newer }));
    }
}

#[test]
fn a_pause_and_a_draft_outlast_a_reload_and_reach_other_tabs() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, EASY);
    tab.send([Event::TogglePause]);
    assert!(Tab::open(&disk, "").is_paused());

    tab.send([Event::StartDraft(Variant::Classic), Event::Digit(1)]);
    let mut other = Tab::open(&disk, &tab.address().unwrap());
    other.send([Event::Digit(2)]);
    tab.send([Event::StorageChanged]);
    assert!(tab.grid().unwrap().to_string().starts_with("12."));
}

#[test]
fn checking_in_one_tab_does_not_assist_a_hidden_one() {
    let disk = Disk::default();
    let (mut hidden, mut other) = (Tab::open(&disk, EASY), Tab::open(&disk, "level=easy&number=2"));
    enter_next(&mut hidden);
    other.send([Event::Configure(Settings { check_mistakes: true, ..Settings::default() })]);
    hidden.send([Event::Visible(false), Event::StorageChanged]);
    assert!(!hidden.game().unwrap().is_assisted());
    hidden.send([Event::Visible(true)]);
    assert!(hidden.game().unwrap().is_assisted());
}

fn assert_is_the_version_1_game(tab: &mut Tab) {
    assert!(tab.board().starts_with("746(9)(3)........6.4"), "{}", tab.board());
    assert_eq!((tab.game().unwrap().seconds(), tab.game().unwrap().is_assisted()), (61, true));
    assert_eq!(tab.best_seconds(Variant::Classic, Level::Hard), Some(754));
    let own = &tab.session.recent_games(2)[1];
    assert_eq!((own.number(), own.is_finished(), own.seconds()), (None, true, 4));
    tab.send([Event::Redo]);
    assert!(tab.board().starts_with("746(9)(3)...5....6.4"), "{}", tab.board());
    tab.send(vec![Event::Undo; 20]);
    assert_eq!(tab.grid(), Some(tab.game().unwrap().puzzle().givens()));
}

#[test]
fn version_2_storage_opens_whole() {
    let mut tab = Tab::open(
        &Disk::holding(include_str!("../fixtures/storage-2.json")),
        "level=hard&number=4711",
    );
    assert!(
        tab.board().starts_with("7469(23)....") && tab.game().unwrap().is_repeat(),
        "{}",
        tab.board()
    );
    let attempts = tab.session.recent_games(9);
    assert_eq!(
        Vec::from_iter(
            attempts.iter().map(|attempt| (attempt.attempt().number, attempt.is_imported()))
        ),
        [(3, true), (2, false)]
    );
    assert_eq!(
        Vec::from_iter(tab.session.drafts().iter().map(|grid| grid.geometry().size())),
        [9, 4]
    );
    assert!(tab.session.export().starts_with(r#"{"version":2,"#));
}

#[test]
fn plain_play_is_stored_and_exported_as_version_1() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, EASY);
    tab.send([
        Event::Hint,
        Event::Remedy,
        Event::FillNotes,
        Event::StartDraft(Variant::X),
        Event::Digit(1),
    ]);
    let export = tab.session.export();
    assert!(
        disk.texts
            .borrow()
            .values()
            .chain([&export])
            .all(|text| text.starts_with(r#"{"version":1,"#))
    );
}

#[test]
fn version_1_storage_opens_whole() {
    let mut tab = Tab::open(&Disk::holding(include_str!("../fixtures/storage-1.json")), "");
    assert_eq!(tab.notice(), None);
    let settings = tab.settings();
    assert_eq!(
        (settings.language, settings.theme, settings.notation),
        (Some(Language::Korean), Theme::Dark, Notation::Lettered)
    );
    assert_is_the_version_1_game(&mut tab);
    tab.send([Event::StartDraft(Variant::Classic)]);
    assert!(tab.grid().unwrap().to_string().starts_with("8..........36"));
}

#[test]
fn a_version_1_export_opens_whole() {
    let mut tab = Tab::open(&Disk::default(), "level=hard&number=4711");
    tab.send([Event::Import(include_str!("../fixtures/export-1.json").to_owned())]);
    assert_is_the_version_1_game(&mut tab);
}
