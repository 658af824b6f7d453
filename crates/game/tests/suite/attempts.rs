//! Goes at one puzzle stay apart, and deletions and best times hold.

use crate::common::{Disk, Tab};
use hanbeon_game::{AttemptId, Event, Game, Notice, Settings};
use hanbeon_sudoku::{Level, Mark, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const EASY: &str = "level=easy&number=26";
const OTHER: &str = "level=easy&number=2";
const SMALL: &str = "level=easy&number=1&variant=4x4";

fn browsers<const N: usize>(query: &str) -> [Tab; N] {
    [(); N].map(|()| Tab::open(&Disk::default(), query))
}

/// A second for each.
fn enter(tab: &mut Tab, marks: impl IntoIterator<Item = Mark>) {
    for mark in marks {
        tab.wait(1);
        tab.enter(mark.cell, mark.digit.value());
    }
}

fn finish(tab: &mut Tab) {
    let (grid, solution) = (tab.grid().unwrap(), tab.game().unwrap().puzzle().solution());
    let marks = solution.marks().filter(|mark| grid.get(mark.cell) != Some(mark.digit));
    let marks: Vec<_> = marks.collect();
    enter(tab, marks);
}

fn carry(from: &mut Tab, to: &mut Tab) {
    to.send([Event::Import(from.session.export())]);
}

fn attempts(tab: &mut Tab) -> Vec<Game> {
    tab.session.recent_games(usize::MAX)
}

fn best(tab: &Tab) -> Option<u64> {
    tab.best_seconds(tab.game().unwrap().variant(), Level::Easy)
}

#[test]
fn a_wrong_entry_from_elsewhere_does_not_undo_a_finish() {
    let disk = Disk::default();
    let ([mut a], mut b) = (browsers(EASY), Tab::open(&disk, EASY));
    let missing = a.missing();
    enter(&mut a, [missing[0]]);
    carry(&mut a, &mut b);
    finish(&mut b);
    a.wait(99);
    a.enter(missing[1].cell, missing[1].digit.value() % 9 + 1);
    carry(&mut a, &mut b);

    assert_eq!(b.notice(), Some(&Notice::Imported { games: 1, separate: 1, skipped: Vec::new() }));
    assert!(b.game().unwrap().is_finished());
    assert!(Tab::open(&disk, EASY).game().unwrap().is_finished());
    let imported = attempts(&mut b).into_iter().find(Game::is_imported).unwrap();
    b.send([Event::OpenAttempt(imported.attempt())]);
    assert_eq!(b.board(), a.board());
    assert_eq!(Tab::open(&disk, &b.address().unwrap()).board(), a.board());
}

#[test]
fn two_halves_make_no_best_time() {
    let [mut a, mut b] = browsers(EASY);
    let missing = a.missing();
    enter(&mut a, [missing[0]]);
    carry(&mut a, &mut b);
    enter(&mut a, missing[1..missing.len() / 2].to_vec());
    enter(&mut b, missing[1..].iter().rev().copied());
    let board = a.board();
    carry(&mut b, &mut a);
    assert_eq!((a.board(), best(&a)), (board, Some(missing.len() as u64)));
}

#[test]
fn a_game_that_was_carried_on_elsewhere_stays_one_go() {
    let [mut a, mut b] = browsers(EASY);
    for turn in 0..4 {
        let (from, to) = if turn % 2 == 0 { (&mut a, &mut b) } else { (&mut b, &mut a) };
        let next = from.missing()[0];
        enter(from, [next]);
        carry(from, to);
        assert_eq!((to.board(), attempts(to).len()), (from.board(), 1));
    }
    assert_eq!(a.game().unwrap().seconds(), 4);
}

#[test]
fn an_old_export_that_began_again_does_not_hide_a_finish() {
    let [mut tab] = browsers(SMALL);
    finish(&mut tab);
    let again = tab.session.export().replacen(r#""]}]"#, r#"","99000 restart"]}]"#, 1);
    tab.send([Event::Import(again)]);
    assert!(tab.game().unwrap().is_finished());
    assert_eq!(attempts(&mut tab).len(), 2);
}

#[derive(Clone, Debug)]
enum Deed {
    Right(usize),
    Wrong(usize),
    Finish,
    Send(Event),
    Wait(u64),
    Switch(usize),
    ImportFrom(usize),
}

fn deeds() -> impl Strategy<Value = Deed> {
    let events = vec![Event::Undo, Event::Clear, Event::Restart, Event::Hint];
    prop_oneof![
        4 => (0..16usize).prop_map(Deed::Right),
        1 => (0..16usize).prop_map(Deed::Wrong),
        1 => Just(Deed::Finish),
        3 => prop::sample::select(events).prop_map(Deed::Send),
        1 => (1..9u64).prop_map(Deed::Wait),
        1 => (0..9usize).prop_map(Deed::Switch),
        4 => (0..3usize).prop_map(Deed::ImportFrom),
    ]
}

/// The board, and the time if it is finished.
fn looks(game: &Game) -> (String, Option<u64>) {
    (game.grid().to_string(), game.is_finished().then(|| game.seconds()))
}

fn logs(tab: &mut Tab) -> Vec<Vec<serde_json::Value>> {
    let export: serde_json::Value = serde_json::from_str(&tab.session.export()).unwrap();
    let games = export["data"]["games"].as_array().unwrap();
    games.iter().map(|game| game["moves"].as_array().unwrap().clone()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn imports_invent_nothing_and_lose_nothing(script in prop::collection::vec((0..3usize, deeds()), 1..40)) {
        let mut tabs: [Tab; 3] = browsers(SMALL);
        let mut times_played = Vec::new();
        for (which, deed) in script {
            if let Deed::ImportFrom(source) = deed {
                let (file, mut before) = (tabs[source].session.export(), logs(&mut tabs[source]));
                let mut seen = Vec::from_iter(attempts(&mut tabs[source]).iter().map(looks));
                let tab = &mut tabs[which];
                before.extend(logs(tab));
                seen.extend(attempts(tab).iter().map(looks));

                tab.send([Event::Import(file.clone())]);
                let (after, shown) = (logs(tab), Vec::from_iter(attempts(tab).iter().map(looks)));
                prop_assert!(after.iter().all(|log| before.contains(log)), "a log was invented");
                prop_assert!(before.iter().all(|old| after.iter().any(|new| new.starts_with(old))));
                prop_assert!(seen.iter().all(|attempt| attempt.1.is_none() || shown.contains(attempt)), "a finish is gone");
                prop_assert!(best(tab).is_none_or(|best| times_played.contains(&best)));
                tab.send([Event::Import(file)]);
                prop_assert_eq!(logs(tab), after);
                continue;
            }
            let tab = &mut tabs[which];
            let (was_playing, missing) = (tab.is_playing(), tab.missing());
            let pick = |index: usize| missing.get(index % missing.len().max(1)).copied();
            match deed {
                Deed::Right(index) => enter(tab, pick(index)),
                Deed::Wrong(index) => pick(index).into_iter().for_each(|mark| tab.enter(mark.cell, mark.digit.value() % 4 + 1)),
                Deed::Finish => finish(tab),
                Deed::Send(event) => tab.send([event]),
                Deed::Wait(seconds) => tab.wait(seconds),
                Deed::Switch(index) => {
                    let all = attempts(tab);
                    tab.send(all.iter().cycle().nth(index).map(|game| Event::OpenAttempt(game.attempt())));
                    continue;
                }
                Deed::ImportFrom(_) => unreachable!(),
            }
            let game = tab.game().unwrap();
            if was_playing && game.is_finished() && !game.is_assisted() && !game.is_repeat() {
                times_played.push(game.seconds());
            }
            prop_assert!(best(tab).is_none_or(|best| times_played.contains(&best)));
        }
    }
}

#[test]
fn playing_again_keeps_the_finished_go_and_its_review() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, SMALL);
    tab.wait(30);
    finish(&mut tab);
    let (first, time, address) =
        (tab.game().unwrap().attempt(), best(&tab), tab.address().unwrap());
    tab.send([Event::Restart, Event::Return(address + "&go=1"), Event::Restart]);
    assert_eq!(tab.game().unwrap().attempt().number, 2, "an untouched go is used again");
    assert!(Tab::open(&disk, SMALL).is_playing());
    finish(&mut tab);
    assert_eq!(best(&tab), time);

    tab.send([Event::OpenAttempt(first), Event::Review]);
    assert_eq!(Some(tab.game().unwrap().seconds()), time);
    assert!(tab.advice().unwrap().timeline().is_some());
}

#[test]
fn a_go_that_ends_after_another_sets_no_best_time() {
    let [mut slow, mut quick] = browsers(SMALL);
    enter(&mut quick, [slow.missing()[1]]);
    slow.wait(60);
    finish(&mut slow);
    carry(&mut slow, &mut quick);
    finish(&mut quick);
    assert_eq!(best(&quick), best(&slow));
}

fn played_and_left(disk: &Disk) -> (Tab, AttemptId, Tab) {
    let mut holder = Tab::open(disk, EASY);
    let mut deleter = Tab::open(disk, OTHER);
    deleter.send([Event::FillNotes]);
    let (attempt, first) = (holder.game().unwrap().attempt(), holder.missing()[0]);
    enter(&mut holder, [first]);
    (holder, attempt, deleter)
}

#[test]
fn a_deletion_holds_against_a_tab_that_has_the_game_open() {
    let disk = Disk::default();
    let (mut holder, attempt, mut deleter) = played_and_left(&disk);
    let (board, before) = (holder.board(), disk.texts.borrow().clone());
    deleter.send([Event::Delete(attempt.clone())]);
    // The holder's clock writes the game back before that tab hears of the deletion.
    disk.texts.borrow_mut().extend(before);
    holder.send([Event::FillNotes]);
    holder.wait(3);
    assert_eq!(
        holder.notice(),
        Some(&Notice::Deleted { attempt: attempt.clone(), was_open: true })
    );
    assert_eq!(holder.board(), deleter.board());
    assert_eq!(attempts(&mut Tab::open(&disk, "")).len(), 1);

    holder.send([Event::Restore(attempt.clone())]);
    deleter.send([Event::Restore(attempt)]);
    assert_eq!((holder.board(), attempts(&mut deleter).len()), (board, 2));
}

#[test]
fn a_tab_that_slept_through_a_deletion_mixes_nothing_into_the_next_go() {
    let disk = Disk::default();
    let (mut holder, attempt, mut deleter) = played_and_left(&disk);
    let board = holder.board();
    deleter.send([Event::Delete(attempt.clone()), Event::Restore(attempt.clone())]);
    holder.send([Event::StorageChanged]);
    assert_eq!((holder.board(), holder.notice()), (board, None));

    deleter.send([Event::Delete(attempt.clone()), Event::Open(attempt.link)]);
    enter(&mut deleter, [holder.missing()[5]]);
    let fresh = deleter.board();
    holder.wait(2);
    assert_eq!([holder.board(), Tab::open(&disk, EASY).board()], [fresh.clone(), fresh]);
}

#[test]
fn a_best_time_stays_reset_unless_that_is_undone() {
    let disk = Disk::default();
    let (mut tab, mut other) = (Tab::open(&disk, SMALL), Tab::open(&disk, SMALL));
    finish(&mut tab);
    let time = best(&tab);
    tab.send([Event::ResetBest(Variant::Four, Level::Easy)]);
    other.send([Event::StorageChanged, Event::Review]);
    assert_eq!([best(&tab), best(&other), best(&Tab::open(&disk, SMALL))], [None; 3]);
    tab.send([Event::RestoreBest(Variant::Four, Level::Easy)]);
    assert!(time.is_some() && best(&Tab::open(&disk, "")) == time);
}

#[test]
fn help_in_one_go_counts_in_another() {
    let [mut helped, mut tab] = browsers(SMALL);
    helped.send([Event::Hint, Event::Remedy]);
    enter(&mut tab, [helped.missing()[0]]);
    carry(&mut helped, &mut tab);
    finish(&mut tab);
    assert!(tab.game().unwrap().is_assisted() && best(&tab).is_none());
}

#[test]
fn printing_the_answer_is_help_and_printing_the_puzzle_is_not() {
    for print_answer in [false, true] {
        let [mut tab] = browsers(SMALL);
        tab.send([
            Event::Configure(Settings { print_answer, ..Settings::default() }),
            Event::Print,
        ]);
        finish(&mut tab);
        assert_eq!(best(&tab).is_none(), print_answer);
    }
}

#[test]
fn what_an_older_tab_saved_beside_a_newer_save_becomes_a_go() {
    let (disk, old_disk, key) = (Disk::default(), Disk::default(), format!("hanbeon/game/{EASY}"));
    let (mut new, mut old) = (Tab::open(&disk, EASY), Tab::open(&old_disk, EASY));
    let missing = new.missing();
    enter(&mut new, [missing[0]]);
    enter(&mut old, [missing[1]]);
    disk.texts.borrow_mut().insert(format!("{key}~"), old_disk.texts.borrow()[&key].clone());

    let mut tab = Tab::open(&disk, &format!("{EASY}&lang=en)."));
    assert_eq!((tab.board(), tab.address()), (new.board(), Some(format!("?{EASY}&lang=en"))));
    let beside = attempts(&mut tab).into_iter().find(Game::is_imported).unwrap();
    assert_eq!(beside.grid(), old.grid().unwrap());
}
