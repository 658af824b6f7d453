//! The review of a finished game.

use crate::common::{Disk, Tab};
use hanbeon_game::{Event, Page};
use hanbeon_sudoku::{Level, Mark, Position, Technique};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn position(tab: &Tab) -> Position {
    Position::new(tab.game().unwrap().grid()).unwrap()
}

fn enter(tab: &mut Tab, mark: Mark) {
    tab.enter(mark.cell, mark.digit.value());
}

/// Plays the easiest digit every two seconds, after thinking longer where it takes this technique.
fn finish(tab: &mut Tab, slow: Option<Technique>) {
    while tab.is_playing() {
        let steps = position(tab).hint().unwrap();
        tab.wait(if steps.iter().any(|step| Some(step.technique()) == slow) { 90 } else { 2 });
        enter(tab, steps.last().unwrap().placements()[0]);
    }
}

fn review(tab: &mut Tab) -> Vec<Page> {
    tab.send([Event::Review]);
    tab.advice().unwrap().pages().to_vec()
}

fn shown(tab: &Tab) -> usize {
    tab.cells().iter().filter(|cell| cell.digit.is_some()).count()
}

#[test]
fn it_finds_where_the_time_went_and_points_to_that_drill() {
    let mut tab = Tab::open(&Disk::default(), "?level=hard&number=4711");
    let hardest = tab.game().unwrap().techniques().last().unwrap();
    finish(&mut tab, Some(hardest));
    let (pages, name) = (review(&mut tab), tab.voice().technique(hardest));
    assert!(pages[0].text.starts_with("Every entry followed"), "{}", pages[0].text);
    assert!(pages[0].text.contains(&format!("Most time went to {name}")), "{}", pages[0].text);
    assert!(
        pages.iter().any(|page| !page.is_folded && page.title.ends_with(&format!("{name} · 1:30")))
    );
    let links = &pages.last().unwrap().links;
    assert!(links.len() == 2 && links.iter().all(|(_, link)| link.contains(hardest.id())));
}

#[test]
fn it_tells_mistakes_and_guesses_on_the_board_of_their_time() {
    let mut tab = Tab::open(&Disk::default(), "?level=medium&number=1");
    let (start, givens) = (position(&tab), shown(&tab));
    let is_early = |&mark: &Mark| start.route_to(mark, Level::Medium).is_none();
    let early = tab.missing().into_iter().find(is_early).unwrap();
    let wrong = start.candidates(early.cell).iter().find(|&digit| digit != early.digit).unwrap();
    enter(&mut tab, Mark { digit: wrong, ..early });
    tab.send([Event::Undo, Event::Redo]);
    tab.wait(7);
    enter(&mut tab, early);
    finish(&mut tab, None);

    let pages = review(&mut tab);
    let counts = format!("board: {}. Lucky guesses: 1. Wrong: 1.", 80 - givens);
    assert!(pages[0].text.contains(&counts), "{}", pages[0].text);
    assert_eq!(
        [&pages[1].title, &pages[2].title],
        ["Move 1 · A wrong guess · 0:00", "Move 2 · A guess · 0:07"]
    );
    assert!(tab.cells().iter().all(|cell| cell.tint != "wrong"), "every digit shown is right");
    tab.send([Event::Next]);
    assert_eq!((tab.cells()[early.cell.index()].digit, shown(&tab)), (Some(wrong), givens + 1));
    tab.send([Event::Dismiss]);
    assert_eq!(shown(&tab), 81);
}

fn summary_by_hints_alone(query: &str) -> String {
    let mut tab = Tab::open(&Disk::default(), query);
    while tab.is_playing() {
        tab.send([Event::Hint, Event::Remedy]);
    }
    review(&mut tab).swap_remove(0).text
}

#[test]
fn hints_are_no_guesses_where_one_pattern_spoils_another_or_only_extreme_ones_help() {
    let extreme =
        include_str!("../../../cli/tests/extreme.txt").lines().find(|l| !l.starts_with('#'));
    for query in ["level=very-hard&number=42", &format!("puzzle={}", &extreme.unwrap()[..81])] {
        let summary = summary_by_hints_alone(query);
        assert!(summary.starts_with("Every entry followed"), "{summary}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_game_by_hints_alone_has_no_guess(
        variant in prop::sample::select(vec!["classic", "classic", "classic", "6x6", "x", "jigsaw"]),
        level in prop::sample::select(vec!["medium", "hard", "very-hard", "very-hard"]),
        number in 1..=999_999u32,
    ) {
        let summary = summary_by_hints_alone(&format!("variant={variant}&level={level}&number={number}"));
        prop_assert!(summary.starts_with("Every entry followed"), "{}", summary);
    }
}

/// Hard 4711 when its singles have run out.
fn stuck() -> Tab {
    let mut tab = Tab::open(&Disk::default(), "?level=hard&number=4711");
    play_singles(&mut tab);
    tab
}

fn play_singles(tab: &mut Tab) {
    while let Some(&mark) =
        position(tab).next_step().as_ref().and_then(|step| step.placements().first())
    {
        enter(tab, mark);
    }
}

#[test]
fn in_place_of_a_guess_it_offers_what_the_hint_would_have() {
    let mut tab = stuck();
    let hint = position(&tab).hint().unwrap();
    assert_ne!(position(&tab).next_step().unwrap().technique(), hint[0].technique());
    tab.enter(tab.grid().unwrap().geometry().cell_at(1, 5).unwrap(), 5);
    tab.send([Event::Erase]);
    finish(&mut tab, None);
    let guess = review(&mut tab).into_iter().find(|page| page.title.contains("guess")).unwrap();
    assert!(guess.text.contains("Hidden pair, shown on the board"), "{}", guess.text);
}

#[test]
fn what_a_wrong_guess_forces_is_no_further_slip() {
    let start = position(&stuck());
    let mut most_forced = 0;
    for right in stuck().missing().into_iter().take(12) {
        let mut tab = stuck();
        let wrong = start.candidates(right.cell).iter().find(|&digit| digit != right.digit);
        enter(&mut tab, Mark { digit: wrong.unwrap(), ..right });
        play_singles(&mut tab);
        tab.send([Event::Hint, Event::Remedy]);
        finish(&mut tab, None);
        let pages = review(&mut tab);
        assert!(pages[0].text.contains("Lucky guesses: 0. Wrong: 1."), "{}", pages[0].text);
        let forced = pages.iter().filter(|page| page.title.contains("Forced by a mistake"));
        most_forced = most_forced.max(forced.count());
    }
    assert!(most_forced >= 7);
}

#[test]
fn it_is_only_for_a_finished_go_and_changes_no_save() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "?level=easy&number=1&variant=6x6");
    tab.send([Event::Review]);
    assert!(tab.advice().is_none());
    finish(&mut tab, None);
    let (saved, first) = (disk.texts.borrow().clone(), review(&mut tab));
    assert_eq!(*disk.texts.borrow(), saved);
    assert!(tab.is_best_time());

    tab.send([Event::Restart]);
    assert!(tab.advice().is_none());
    finish(&mut tab, None);
    assert_eq!(review(&mut Tab::open(&disk, "")).len(), first.len());
}
