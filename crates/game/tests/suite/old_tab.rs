//! A tab of the first release is still open, and shares the storage.

use crate::common::{Disk, Tab};
use hanbeon_game::{Event, FromNotes, Settings, Storage, StorageError, Theme};
use hanbeon_sudoku::{Grid, Variant};

const EASY: &str = "level=easy&number=1";

/// The storage as that release takes it. It has no use for version 2, just as this one has none for 3,
/// and it knows only the keys and the settings of its time.
struct AsFirstRelease(Disk);

fn is_known(key: &str) -> bool {
    let name = key.trim_start_matches("hanbeon/");
    ["game/", "heard/", "last", "draft", "records", "settings"]
        .iter()
        .any(|own| name.starts_with(own))
}

impl Storage for AsFirstRelease {
    fn get(&self, key: &str) -> Option<String> {
        Some(self.0.get(key).filter(|_| is_known(key))?.replace(r#""version":2"#, r#""version":3"#))
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let text = match text.split_once(r#","notes_hints""#) {
            Some((known, _)) => format!("{known}}}}}"),
            None => text.to_owned(),
        };
        if is_known(key) { self.0.set(key, &text) } else { Ok(()) }
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn key_count(&self) -> usize {
        self.0.key_count()
    }

    fn skim(&self, mark: &str, visit: &mut dyn FnMut(&str, &str)) {
        self.0.skim(mark, visit);
    }
}

fn both(disk: &Disk) -> (Tab, Tab) {
    (Tab::on(AsFirstRelease(disk.clone()), EASY), Tab::open(disk, EASY))
}

fn enter(tab: &mut Tab, place: usize) {
    let mark = tab.missing()[place];
    tab.wait(1);
    tab.enter(mark.cell, mark.digit.value());
}

fn turn_to_version_2(tab: &mut Tab, disk: &Disk) {
    tab.wait(1);
    tab.send([Event::ToggleBookmark]);
    assert!(disk.texts.borrow()[&format!("hanbeon/game/{EASY}")].starts_with(r#"{"version":2"#));
}

fn listed(tab: &mut Tab) -> Vec<Grid> {
    tab.send([Event::StorageChanged]);
    tab.session.recent_games(9).iter().map(|game| game.grid().clone()).collect()
}

#[test]
fn both_go_on_when_the_game_becomes_version_2_midway() {
    let disk = Disk::default();
    let (mut old, mut new) = both(&disk);
    enter(&mut old, 0);
    turn_to_version_2(&mut new, &disk);
    old.wait(2);
    assert_eq!(listed(&mut new).len(), 1, "the old tab has nothing of its own yet");

    for _ in 0..3 {
        enter(&mut old, 9);
        enter(&mut new, 0);
        let (listed, export) = (listed(&mut new), new.session.export());
        assert!([&old, &new].iter().all(|tab| listed.contains(tab.grid().unwrap())));
        assert_eq!((listed.len(), export.matches("givens").count()), (2, 2));
    }
    assert_eq!(Tab::open(&disk, EASY).board(), new.board());
}

#[test]
fn a_write_that_crosses_the_turn_to_version_2_is_mended() {
    let disk = Disk::default();
    let (mut old, mut new) = both(&disk);
    let before = disk.texts.borrow().clone();
    turn_to_version_2(&mut new, &disk);
    let mut later = Tab::open(&Disk::default(), EASY);
    later.send([Event::Import(new.session.export())]);
    *disk.texts.borrow_mut() = before;
    old.wait(9);
    enter(&mut old, 9);
    new.send([Event::StorageChanged]);

    assert_eq!(new.missing().len(), later.missing().len() - 1);
    let mut reloaded = Tab::open(&disk, EASY);
    assert_eq!(reloaded.board(), new.board());
    reloaded.send([Event::Undo]);
    assert_eq!(reloaded.board(), later.board());
    assert_eq!(reloaded.game().unwrap().is_at_bookmark(), Some(true));
}

#[test]
fn its_copy_does_not_bring_a_deleted_game_back() {
    let disk = Disk::default();
    let (mut old, mut new) = both(&disk);
    enter(&mut old, 0);
    turn_to_version_2(&mut new, &disk);
    old.wait(1);
    let attempt = new.game().unwrap().attempt();
    new.send([Event::Start("level=easy&number=2".to_owned()), Event::Delete(attempt)]);
    old.wait(1);
    assert_eq!(listed(&mut new), []);
}

#[test]
fn its_draft_is_listed_once_beside_the_others() {
    let disk = Disk::default();
    let (mut old, mut new) = both(&disk);
    for variant in [Variant::Four, Variant::Six] {
        new.send([Event::StartDraft(variant), Event::Digit(1)]);
    }
    old.send([Event::StartDraft(Variant::Classic)]);
    for digit in 2..5 {
        old.send([Event::StorageChanged, Event::Digit(digit)]);
        new.send([Event::StorageChanged, Event::Digit(digit)]);
        assert_eq!(new.session.drafts()[2..], [old.grid().unwrap().clone()]);
    }
    new.send([Event::StartDraft(Variant::Classic), Event::Digit(9)]);
    let drafts = Tab::open(&disk, EASY).session.drafts();
    assert!(drafts.len() == 3 && drafts[0].to_string().starts_with("2349."));
}

#[test]
fn its_draft_replaces_none_that_was_typed_here() {
    let disk = Disk::default();
    let (mut old, mut new) = both(&disk);
    new.send([Event::StartDraft(Variant::Classic), Event::Digit(1)]);
    let typed = new.grid().unwrap().clone();
    old.send([Event::StartDraft(Variant::Classic), Event::Clear, Event::Digit(2)]);
    assert_eq!(new.session.drafts(), [old.grid().unwrap().clone(), typed]);
    new.send([Event::StorageChanged, Event::Clear]);
    assert_eq!(new.session.drafts(), [old.grid().unwrap().clone()]);
}

#[test]
fn it_changes_its_own_settings_and_no_others() {
    let disk = Disk::default();
    let (mut old, mut new) = both(&disk);
    let from_notes = FromNotes { four_levels: true, extreme: false };
    new.send([Event::Configure(Settings { from_notes, hide_timer: true, ..new.settings() })]);
    old.send([Event::StorageChanged]);
    old.send([Event::Configure(Settings { theme: Theme::Dark, ..old.settings() })]);
    assert!(!disk.texts.borrow()["hanbeon/settings"].contains("notes_hints"));
    assert_eq!(Tab::open(&disk, "").settings(), Settings { theme: Theme::Dark, ..new.settings() });
}
