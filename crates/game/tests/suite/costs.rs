//! What an event asks of the storage. A text is parsed only after a reading of its own, so a key that
//! is read once was merely compared.

use crate::common::{Disk, Tab};
use hanbeon_formats::Link;
use hanbeon_game::{Event, Game, Notice, StorageError};
use hanbeon_sudoku::{Level, Variant};

const SMALL: &str = "level=easy&number=1&variant=4x4";

/// The text of a game with one move.
fn played() -> String {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, SMALL);
    let first = tab.missing()[0];
    tab.enter(first.cell, first.digit.value());
    disk.texts.borrow()[&format!("hanbeon/game/{SMALL}")].clone()
}

/// Numbers from 1 to `count`, played in an order of their own.
fn saves(count: u64) -> Disk {
    let (disk, text) = (Disk::default(), played());
    disk.texts.borrow_mut().extend((1..=count).map(|number| {
        let text = text
            .replace(r#""number":1"#, &format!(r#""number":{number}"#))
            .replace("1800000000000", &played_at(number).to_string());
        (format!("hanbeon/game/level=easy&number={number}&variant=4x4"), text)
    }));
    disk
}

fn played_at(number: u64) -> u64 {
    1_700_000_000_000 + number * 7919 % 4001
}

fn numbers(games: Vec<Game>) -> Vec<u64> {
    games.iter().map(|game| game.number().unwrap().into()).collect()
}

#[test]
fn a_selection_is_compared_and_a_move_is_also_written() {
    for query in ["level=hard&number=1", "level=easy&number=1&variant=thermo"] {
        for refusal in [None, Some(StorageError::Blocked)] {
            let disk = Disk::default();
            *disk.refusal.borrow_mut() = refusal;
            let mut tab = Tab::open(&disk, query);
            let cell = tab.missing()[0].cell;
            tab.send([Event::Select(cell), Event::Tick]);
            tab.send(vec![Event::Note(1); 101]);

            let compared =
                ["game", "deleted/game"].map(|kind| format!("get hanbeon/{kind}/{query}"));
            let (last, written) =
                ("get hanbeon/last".to_owned(), format!("set hanbeon/game/{query}"));
            for (event, milliseconds, expected) in [
                (Event::Step(0, 1), 300, compared.to_vec()),
                (Event::Tick, 250, Vec::new()),
                (Event::Select(cell), 3000, compared.to_vec()),
                (Event::Tick, 0, [&compared[..], std::slice::from_ref(&written)].concat()),
                (Event::Digit(2), 100, [&compared[..], &[last, written]].concat()),
            ] {
                tab.now.steady += milliseconds;
                assert_eq!(disk.accesses(|| tab.send([event.clone()])), expected, "{event:?}");
            }
            *disk.refusal.borrow_mut() = None;
            tab.send([Event::Visible(false)]);
            let mut reloaded = Tab::open(&disk, "");
            assert_eq!(reloaded.board(), tab.board());
            reloaded.send(vec![Event::Undo; 101]);
            assert_eq!(reloaded.game().unwrap().notes(cell).len(), 1);
        }
    }
}

#[test]
fn nothing_reads_more_with_4000_saves_than_with_40() {
    let costs = |count| {
        let disk = saves(count);
        let mut tab = Tab::open(&disk, SMALL);
        let playing = disk.accesses(|| {
            Tab::open(&disk, "");
            tab.missing().iter().for_each(|mark| tab.enter(mark.cell, mark.digit.value()));
            tab.send([Event::Restart, Event::Open(Link::Level(Variant::Four, Level::Easy))]);
        });
        assert!(!playing.iter().any(|access| access == "skim"));
        tab.wait(2);
        tab.send([Event::FillNotes]);
        let listing = disk.accesses(|| assert_eq!(tab.session.recent_games(20).len(), 20));
        assert!(!listing.iter().any(|access| access == "skim"), "it was skimmed while idle");
        (playing.len(), listing.len())
    };
    assert_eq!(costs(4000), costs(40));
}

#[test]
fn the_list_is_in_order_whoever_wrote_the_saves() {
    let disk = saves(4000);
    let mut expected = Vec::from_iter(1..=4000);
    expected.sort_by_key(|&number| std::cmp::Reverse(played_at(number)));
    let mut tab = Tab::open(&disk, "");
    assert_eq!(numbers(tab.session.recent_games(50)), expected[..50]);

    // Behind the tab's back, one is played, one is spaced out, and one is damaged and played on.
    let key = |number| format!("hanbeon/game/level=easy&number={number}&variant=4x4");
    let mut texts = disk.texts.borrow_mut();
    let (oldest, damaged) = (expected.pop().unwrap(), key(expected[3000]));
    let text = texts.get_mut(&key(oldest)).unwrap();
    *text = text.replace(&played_at(oldest).to_string(), "1900000000000");
    let text = texts.get_mut(&key(expected[2])).unwrap();
    *text = text.replace("\":", &format!("\":{}", " ".repeat(30)));
    let text = texts.insert(damaged.clone(), "{".to_owned()).unwrap();
    texts.insert(damaged + "~", text);
    drop(texts);
    expected.insert(0, oldest);
    for count in [5, usize::MAX] {
        assert_eq!(numbers(tab.session.recent_games(count)), expected[..count.min(4000)]);
    }
}

#[test]
fn an_order_that_was_skimmed_ahead_misses_no_write() {
    let query = |number| format!("level=easy&number={number}&variant=4x4");
    let disk = saves(40);
    let (mut tab, mut other) = (Tab::open(&disk, SMALL), Tab::open(&disk, SMALL));
    let cases = [(7, None), (9, Some(Event::StorageChanged)), (11, Some(Event::Visible(true)))];
    for (number, news) in cases {
        tab.wait(2);
        other.now = tab.now;
        let player = if news.is_some() { &mut other } else { &mut tab };
        player.send([Event::Return(query(number))]);
        tab.send(news);
        assert_eq!(numbers(tab.session.recent_games(1)), [number]);
    }
    other.wait(1);
    other.send([Event::Return(query(99)), Event::FillNotes]);
    assert_eq!(numbers(tab.session.recent_games(5)), [99, 11, 9, 7, 1]);
    assert_eq!(tab.session.recent_games(99).len(), 41);
}

#[test]
fn a_large_import_looks_at_no_other_save_and_waits_for_room() {
    let file = Tab::open(&saves(1000), SMALL).session.export();
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "level=easy&number=1");
    *disk.refusal.borrow_mut() = Some(StorageError::Full);
    let accesses = disk.accesses(|| tab.send([Event::Import(file)]));
    assert!(accesses.len() < 1000 * 10 && !accesses.iter().any(|access| access == "skim"));
    assert_eq!(tab.notice(), Some(&Notice::Storage(StorageError::Full)));
    assert_eq!(tab.session.recent_games(30).len(), 30);

    *disk.refusal.borrow_mut() = None;
    tab.wait(1);
    assert_eq!(Tab::open(&disk, "").session.recent_games(usize::MAX).len(), 1000);
}

#[test]
fn a_go_is_found_past_the_numbers_that_are_missing() {
    let export = |go: u32| {
        let game = played().replace(r#""elapsed""#, &format!(r#""go":{go},"elapsed""#));
        let game = game.strip_prefix(r#"{"version":1,"data":"#).unwrap().strip_suffix('}').unwrap();
        format!(r#"{{"version":2,"data":{{"games":[{game}],"records":{{"best":[]}}}}}}"#)
    };
    for (go, expected) in [(7, 7), (u32::MAX, 1)] {
        let disk = Disk::default();
        Tab::open(&disk, "level=easy&number=1").send([Event::Import(export(go))]);
        let tab = Tab::open(&disk, SMALL);
        let game = tab.game().unwrap();
        assert_eq!((game.attempt().number, game.is_under_way()), (expected, true));
    }
}
