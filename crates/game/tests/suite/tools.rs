//! The solver's tools: several cells, corner marks, colours, digit-first entry and the bookmark.

use crate::common::{Disk, Tab};
use hanbeon_formats::Link;
use hanbeon_game::Event::{self, *};
use hanbeon_game::{CellView, KeyPress, Layer, PadKey, Settings, Share};
use hanbeon_sudoku::{Cell, Digits, Geometry, Level, Mark, Variant};

/// Its first rows are `74.......` and `....6.4..`.
const HARD: &str = "level=hard&number=4711";

fn hard() -> Tab {
    Tab::open(&Disk::default(), HARD)
}

fn at(index: usize) -> Cell {
    Geometry::classic().cell(index).unwrap()
}

fn select(tab: &mut Tab, cells: &[usize]) {
    tab.send([Select(at(cells[0]))]);
    tab.send(cells.iter().map(|&index| Include(at(index))));
}

fn cells_with(tab: &Tab, holds: fn(&CellView) -> bool) -> Vec<usize> {
    tab.cells().iter().enumerate().filter(|(_, view)| holds(view)).map(|(index, _)| index).collect()
}

fn selected(tab: &Tab) -> Vec<usize> {
    cells_with(tab, |view| view.is_selected)
}

/// Each cell's digit, then its notes after `n`, corner marks after `x` and colours after `v`.
fn shown(tab: &Tab, cells: &[usize]) -> String {
    let part = |name: &str, digits: Digits| match digits.is_empty() {
        true => String::new(),
        false => digits.iter().fold(name.to_owned(), |text, digit| text + &digit.to_string()),
    };
    let views = tab.cells();
    let cell = |&index: &usize| {
        let CellView { digit, notes, corners, colours, .. } = views[index];
        let digit = digit.map_or(".".to_owned(), |digit| digit.to_string());
        digit + &part("n", notes) + &part("x", corners) + &part("v", colours)
    };
    cells.iter().map(cell).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_selection_grows_and_shrinks_and_outlasts_the_focus() {
    let mut tab = hard();
    tab.send([Focus(at(6)), Extend(0, 99), Extend(1, 0), Include(at(40)), Exclude(at(7))]);
    tab.send([Focus(at(7)), Focus(at(80))]);
    assert_eq!(selected(&tab), [6, 8, 17, 40]);
    assert_eq!((CellView::tab_stop(&tab.cells()), tab.selected()), (80, Some(at(40))));
    assert_eq!(tab.cells()[8].joins, [false, false, true, false]);
    tab.send([Hint, Dismiss]);
    assert_eq!(selected(&tab).len(), 4, "Escape closes the hint first");
    tab.send([Dismiss]);
    assert_eq!(selected(&tab), [40]);
    tab.send([SelectAll]);
    assert_eq!(selected(&tab).len(), 81);
    tab.send([Step(0, 1)]);
    assert_eq!(selected(&tab), [41]);

    select(&mut tab, &[0, 30]);
    assert_eq!(cells_with(&tab, |view| view.is_peer), [3, 27], "these see both");
    tab.send([StartDraft(Variant::Classic), Extend(0, 1), Include(at(5)), SelectAll, Tap(at(7))]);
    assert_eq!(selected(&tab), [7]);
    tab.send([LeaveDraft]);
    assert!(selected(&tab).is_empty());
}

#[test]
fn cells_are_gathered_tap_by_tap_until_something_is_written() {
    let mut tab = hard();
    tab.send([Tap(at(2)), ToggleGathering, Focus(at(4)), Tap(at(4)), Tap(at(5)), Tap(at(5))]);
    tab.send([Step(0, 1), Step(0, 1), Tap(at(7))]);
    assert_eq!(selected(&tab), [2, 4, 7]);
    tab.send([Note(1), Note(2), Tap(at(3))]);
    assert_eq!((shown(&tab, &[2, 4, 7]), selected(&tab)), (".n12 .n12 .n12".into(), vec![3]));
}

#[test]
fn alike_cells_share_a_digit_or_marks_or_else_a_cage() {
    let mut tab = hard();
    let alike = |tab: &mut Tab, index| {
        tab.send([Select(at(index)), SelectAlike]);
        selected(tab)
    };
    assert_eq!(alike(&mut tab, 0), [0, 29, 67]);
    assert_eq!(alike(&mut tab, 2), [2]);
    select(&mut tab, &[2, 3, 4]);
    tab.send([Note(1), Select(at(4)), Note(2)]);
    assert_eq!(alike(&mut tab, 2), [2, 3]);
    select(&mut tab, &[0, 2]);
    tab.send([ToggleColours, Digit(1)]);
    assert_eq!([0, 2].map(|index| alike(&mut tab, index)), [[0, 2]; 2]);

    let mut killer = Tab::open(&Disk::default(), "variant=killer&level=medium&number=1");
    let (grid, geometry) =
        (killer.grid().unwrap().clone(), killer.grid().unwrap().geometry().clone());
    let mut cages = geometry.cages().map(|cage| geometry.cells_in(cage));
    let cage = cages.find(|cage| cage.len() > 2 && grid.get(cage[1]).is_none()).unwrap();
    killer.send([Select(cage[1]), SelectAlike]);
    assert_eq!((killer.selection(), killer.selected()), (cage, Some(cage[1])));
}

#[test]
fn a_key_acts_on_all_cells_as_one_move_and_removes_only_what_all_have() {
    for (mode, one, all, none) in [
        (Tick, "7 3 .", "7 3 3", "7 . ."),
        (ToggleNotes, "7 .n3 .", "7 .n3 .n3", "7 . ."),
        (ToggleCorners, "7 .x3 .", "7 .x3 .x3", "7 . ."),
        (ToggleColours, "7 .v3 .", "7v3 .v3 .v3", "7 . ."),
    ] {
        let mut tab = hard();
        tab.send([mode, Select(at(2)), Digit(3)]);
        select(&mut tab, &[0, 2, 3]);
        for (event, expected) in [
            (Digit(3), all),
            (Digit(3), none),
            (Undo, all),
            (Erase, none),
            (Undo, all),
            (Undo, one),
        ] {
            tab.send([event]);
            assert_eq!(shown(&tab, &[0, 2, 3]), expected);
        }
    }
}

#[test]
fn erase_takes_the_layer_in_hand_first_and_then_one_after_another() {
    let mut tab = hard();
    select(&mut tab, &[2, 3]);
    tab.send([Note(1), ToggleCorners, Digit(2), ToggleColours, Digit(3), ToggleColours]);
    tab.send([Select(at(2)), Digit(5), Include(at(3)), ToggleCorners, Eraser]);
    assert_eq!(shown(&tab, &[2, 3]), "5v3 .n1v3");
    tab.send([ToggleCorners]);
    for expected in [".n1x2v3 .n1v3", ".x2v3 .v3", ".v3 .v3", ". ."] {
        tab.send([Erase]);
        assert_eq!(shown(&tab, &[2, 3]), expected);
    }
}

#[test]
fn an_entry_removes_corner_marks_until_it_is_pressed_again() {
    let mut tab = hard();
    select(&mut tab, &[2, 3, 78]);
    tab.send([ToggleCorners, Digit(5), Digit(1), ToggleCorners, Select(at(2)), Digit(5)]);
    assert_eq!(shown(&tab, &[2, 3, 78]), "5 .x1 .x15");
    tab.send([Digit(5), FillNotes]);
    assert!(cells_with(&tab, |view| view.corners.len() == 2) == [2, 3, 78]);
    tab.send([Clear]);
    assert_eq!(shown(&tab, &[2, 3, 78]), ". . .");
}

#[test]
fn the_pad_shows_what_the_selection_has_in_the_layer_in_hand() {
    let mut tab = hard();
    tab.send([Select(at(2)), Note(1), Include(at(3)), Include(at(0)), Note(2)]);
    let shares = |tab: &Tab| [0, 1, 2].map(|index| tab.keys()[index].share);
    assert_eq!(shares(&tab), [Share::Some, Share::All, Share::None]);
    tab.send([ToggleCorners, Digit(3)]);
    assert_eq!(shares(&tab), [Share::None, Share::None, Share::All]);
    tab.send([TogglePause]);
    assert_eq!(shares(&tab), [Share::None; 3]);
}

#[test]
fn digit_first_entry_writes_the_held_key_where_it_taps() {
    let mut tab = hard();
    tab.send([Configure(Settings { digit_first: true, ..Settings::default() })]);
    tab.send([Tap(at(4)), Digit(5), Tap(at(2)), Tap(at(0)), Focus(at(5)), Step(0, 1)]);
    tab.send([ToggleNotes, Digit(1), Tap(at(3)), Tap(at(4)), Tap(at(4))]);
    assert_eq!(shown(&tab, &[0, 2, 3, 4, 5, 6]), "7 5 .n1 . . .");
    tab.send([Eraser, Tap(at(2)), Eraser, Tap(at(3))]);
    assert_eq!((shown(&tab, &[2, 3]), tab.held()), (". .n1".into(), None));
    tab.send([Include(at(4)), Digit(2)]);
    assert_eq!(shown(&tab, &[3, 4]), ".n12 .n2", "several cells take a key at once");
    tab.send([Select(at(5)), Digit(9), ToggleWhy, Tap(at(6)), Digit(1)]);
    assert!(tab.advice().is_some() && shown(&tab, &[5, 6]) == ". .");
}

#[test]
fn lighting_a_digit_shows_only_what_the_player_wrote_and_is_no_help() {
    let mut tab = hard();
    tab.send([Select(at(21)), Note(7), ToggleCorners, Select(at(78)), Digit(7)]);
    let before = tab.cells()[78].clone();
    tab.send([ToggleLighting, Digit(7), Tap(at(5))]);
    assert_eq!(cells_with(&tab, |view| view.is_lit), [0, 21, 29, 67, 78]);
    assert_eq!((tab.cells()[78].corners, tab.held()), (before.corners, Some(PadKey::Digit(7))));
    tab.send([ToggleCorners]);
    assert_eq!((cells_with(&tab, |view| view.is_lit), tab.layer()), (vec![], Layer::Corner));
    assert!(!tab.game().unwrap().is_assisted());
}

#[test]
fn the_bookmark_follows_to_other_tabs_and_returning_is_one_move() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, HARD);
    tab.send([ToBookmark, Select(at(2)), Digit(6), Select(at(3)), Note(1), Undo, ToggleBookmark]);
    assert_eq!(tab.can_undo_and_redo(), [true, true], "it is no step of the history");
    tab.send([Clear, Digit(9), ToggleColours, Digit(2)]);

    let mut other = Tab::open(&disk, HARD);
    other.send([ToBookmark]);
    tab.send([StorageChanged]);
    assert_eq!(
        (shown(&tab, &[2, 3]), tab.game().unwrap().is_at_bookmark()),
        ("6 .".into(), Some(true))
    );
    tab.send([Undo]);
    assert_eq!(shown(&tab, &[2, 3]), ". 9v2");
    tab.send([ToggleBookmark, ToggleBookmark]);
    assert_eq!(tab.game().unwrap().is_at_bookmark(), None);
}

#[test]
fn only_a_move_that_the_first_release_lacks_makes_a_save_version_2() {
    for (events, version) in [
        (vec![Digit(5), Digit(5), Note(1), Note(2), Note(2), Erase], 1),
        (vec![Include(at(0)), Digit(5), Erase, Note(1), ToggleColours, ToBookmark], 1),
        (vec![Include(at(3)), Note(1)], 2),
        (vec![ToggleCorners, Digit(1)], 2),
        (vec![ToggleBookmark], 2),
    ] {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, HARD);
        tab.send([Select(at(2))].into_iter().chain(events));
        let saved = disk.texts.borrow()[&format!("hanbeon/game/{HARD}")].clone();
        assert!(saved.contains(&format!(r#""version":{version}"#)), "{saved}");
    }
}

#[test]
fn a_save_with_every_verb_of_the_tools_opens() {
    let mut tab = Tab::open(&Disk::holding(include_str!("../fixtures/tools-2.json")), HARD);
    let cells = [0, 2, 3, 4, 6, 7, 9];
    assert_eq!(shown(&tab, &cells), "7v9 .x6v9 .n3x6 . 5 . 5");
    assert_eq!((tab.game().unwrap().is_at_bookmark(), tab.notice()), (Some(true), None));
    assert!(tab.has_tools_out() && tab.settings().digit_first);
    tab.send([Undo]);
    assert_eq!(shown(&tab, &cells), "7 . .x6 . . . .");
}

#[test]
fn a_rewind_says_that_it_takes_colours_and_corner_marks() {
    let mut tab = hard();
    tab.send([Select(at(2)), Digit(7), ToggleColours, Digit(1), Hint]);
    assert!(tab.advice().unwrap().page().aside.ends_with("takes back your later colors."));
    tab.send([Select(at(3)), ToggleCorners, Digit(1), Include(at(4)), Dismiss, Hint]);
    assert!(tab.advice().unwrap().page().aside.ends_with("your later notes and colors."));
    tab.send([SelectAll, Remedy]);
    assert_eq!((shown(&tab, &[2, 3]), selected(&tab)), (". .".into(), vec![2]));
}

#[test]
fn a_game_that_one_key_finishes_in_several_cells_is_judged_as_any_other() {
    let [mut tab, mut plain] = [(); 2].map(|()| Tab::open(&Disk::default(), "level=easy&number=1"));
    let (nines, others): (Vec<Mark>, _) =
        tab.missing().into_iter().partition(|mark| mark.digit.value() == 9);
    others.iter().for_each(|mark| tab.enter(mark.cell, mark.digit.value()));
    tab.send([SelectAll, ToggleColours, Digit(1), ToggleColours]);
    select(&mut tab, &Vec::from_iter(nines.iter().map(|mark| mark.cell.index())));
    tab.send([Digit(9), Review, ShowPage(1)]);
    assert!(nines.len() > 1 && tab.is_best_time() && tab.selection().len() == 1);
    assert!(tab.cells().iter().all(|view| view.colours.is_empty()));

    others.iter().chain(&nines).for_each(|mark| plain.enter(mark.cell, mark.digit.value()));
    plain.send([Review]);
    assert_eq!(tab.advice().unwrap().pages().len(), plain.advice().unwrap().pages().len());
}

#[test]
fn the_tools_come_out_with_clues_and_do_not_stay_in_hand() {
    let mut tab = Tab::open(&Disk::default(), "variant=killer&level=easy&number=1");
    assert!(tab.has_tools_out());
    tab.send([ToggleColours, Open(Link::Level(Variant::Classic, Level::Easy))]);
    assert_eq!((tab.has_tools_out(), tab.layer()), (false, Layer::Entry));
    tab.send([ToggleCorners]);
    assert!(tab.has_tools_out());
}

#[test]
fn conflicts_are_those_that_the_grid_finds_mark_by_mark() {
    let mut tab = Tab::open(&Disk::default(), "variant=antiknight&level=easy&number=1");
    for (place, mark) in tab.missing().into_iter().enumerate().step_by(3) {
        tab.enter(mark.cell, place % 9 + 1);
        let (grid, views) = (tab.grid().unwrap(), tab.cells());
        for mark in grid.marks() {
            assert_eq!(views[mark.cell.index()].is_conflict, grid.blocker(mark).is_some());
        }
    }
}

#[test]
fn the_tools_keys_are_free_on_every_grid() {
    let press = |key, code, shift, command| -> Option<Event> {
        KeyPress { key, code, shift, command, letters: 16, ..KeyPress::default() }.event()
    };
    assert_eq!(press("ㅌ", "KeyX", false, false), Some(ToggleCorners));
    assert_eq!(press("v", "KeyV", false, false), Some(ToggleColours));
    assert_eq!(press("v", "KeyV", false, true), None, "it pastes");
    assert_eq!(press("a", "KeyA", false, true), Some(SelectAll));
    assert_eq!(press("ArrowDown", "ArrowDown", true, false), Some(Extend(1, 0)));
    assert_eq!(press("ArrowDown", "Numpad2", true, false), Some(Note(2)));
}
