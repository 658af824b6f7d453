//! Puzzles that were only looked at.

use crate::common::{Disk, Tab};
use hanbeon_formats::Link;
use hanbeon_game::{Event, Settings, Theme};
use hanbeon_sudoku::Variant;

fn query(number: u32) -> String {
    format!("level=easy&number={number}&variant=4x4")
}

fn open(number: u32) -> Event {
    Event::Open(Link::from_query(&query(number)).unwrap().unwrap())
}

fn saves(disk: &Disk) -> usize {
    disk.texts.borrow().keys().filter(|key| key.starts_with("hanbeon/g")).count()
}

fn listed(tab: &mut Tab) -> Vec<Option<u32>> {
    let games = tab.session.recent_games(usize::MAX);
    assert_eq!(tab.session.export().matches("givens").count(), games.len());
    games.iter().map(|game| game.number()).collect()
}

#[test]
fn it_resumes_with_its_time_but_is_not_listed_and_does_not_pile_up() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, &query(1));
    tab.send([Event::Select(tab.missing()[0].cell), Event::Note(1), Event::Undo]);
    for number in 2..=12 {
        tab.send([open(number), Event::Step(0, 1)]);
        tab.wait(number.into());
        tab.send([Event::TogglePause, Event::TogglePause]);
        assert_eq!(listed(&mut tab), [Some(1)]);
    }
    assert_eq!(saves(&disk), 1 + 3);
    for (address, seconds) in [(String::new(), 12), (query(11), 11), (query(2), 0)] {
        assert_eq!(Tab::open(&disk, &address).game().unwrap().seconds(), seconds);
    }
}

#[test]
fn help_on_it_is_never_forgotten() {
    for help in [Event::Hint, Event::Print] {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, &query(1));
        tab.send([Event::Configure(Settings { print_answer: true, ..Settings::default() }), help]);
        tab.send((2..9).map(open));
        assert_eq!(listed(&mut tab), []);
        assert!(Tab::open(&disk, &query(1)).game().unwrap().is_assisted());
    }
}

#[test]
fn one_that_the_first_release_left_is_hidden_and_stays() {
    let (disk, old_disk, key) =
        (Disk::default(), Disk::default(), format!("hanbeon/game/{}", query(1)));
    Tab::open(&old_disk, &query(1)).wait(5);
    disk.texts.borrow_mut().insert(key.clone(), old_disk.texts.borrow()[&key].clone());
    let mut tab = Tab::open(&disk, "");
    tab.send((2..9).map(open));
    assert_eq!(listed(&mut tab), []);
    assert_eq!(Tab::open(&disk, &query(1)).game().unwrap().seconds(), 5);
}

#[test]
fn a_puzzle_that_was_typed_in_is_work_to_keep() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, &query(1));
    let givens = tab.grid().unwrap().to_string();
    tab.send([Event::StartDraft(Variant::Four)]);
    let key = |symbol: char| symbol.to_digit(10).map_or(Event::Skip, |d| Event::Digit(d as usize));
    tab.send(givens.chars().map(key).chain([Event::PlayDraft]));
    let mut reloaded = Tab::open(&disk, "");
    reloaded.send((2..9).map(open));
    assert_eq!(listed(&mut reloaded), [None]);
}

#[test]
fn many_tabs_come_to_rest_and_each_keeps_its_puzzle() {
    let disk = Disk::default();
    let mut tabs = [1, 2, 3, 4, 5, 6].map(|number| {
        let mut tab = Tab::open(&disk, &query(number));
        tab.wait(5);
        tab.send([Event::TogglePause, Event::TogglePause, Event::Visible(false)]);
        tab
    });
    let before = disk.texts.borrow().clone();
    tabs.iter_mut().for_each(|tab| tab.send([Event::StorageChanged, Event::Tick]));
    assert_eq!((saves(&disk), &*disk.texts.borrow()), (3, &before));

    tabs[0].send([Event::Visible(true)]);
    tabs[0].wait(1);
    assert_eq!(Tab::open(&disk, &query(1)).game().unwrap().seconds(), 6);
}

#[test]
fn version_2_storage_with_untouched_games_opens_whole() {
    let disk = Disk::holding(include_str!("../fixtures/untouched-2.json"));
    let mut tab = Tab::open(&disk, &query(1));
    assert_eq!((tab.notice(), tab.game().unwrap().seconds()), (None, 4));
    assert!(tab.settings().theme == Theme::Dark && tab.settings().from_notes.four_levels);
    tab.send((2..5).map(open));
    assert_eq!((listed(&mut tab), saves(&disk)), (vec![None], 2 + 3));
}
