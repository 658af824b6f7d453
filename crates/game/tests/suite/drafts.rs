//! Puzzles that are typed in, pasted or opened.

use crate::common::{Disk, Tab};
use hanbeon_formats::Link;
use hanbeon_game::{Event, Notice};
use hanbeon_sudoku::{Grid, Variant};

const EASY: &str = "level=easy&number=1";
const TYPE_IN: Event = Event::StartDraft(Variant::Classic);

fn easy() -> Tab {
    Tab::open(&Disk::default(), EASY)
}

fn file(text: &str) -> Event {
    Event::OpenFile(text.as_bytes().to_vec(), Variant::Classic)
}

fn shown(tab: &Tab) -> String {
    tab.grid().unwrap().to_string()
}

#[test]
fn a_position_keeps_its_entries_and_pencilmarks_and_is_undone_in_one() {
    let (mut tab, mut by_hand) = (easy(), easy());
    let (givens, missing) = (shown(&tab), tab.missing());
    by_hand.enter(missing[0].cell, missing[0].digit.value());
    by_hand.send([Event::FillNotes]);
    let game = by_hand.game().unwrap();
    let right = missing.iter().find(|mark| game.notes(mark.cell).len() > 1).unwrap();
    let gone = game.notes(right.cell).iter().find(|&digit| digit != right.digit).unwrap();
    by_hand.send([Event::Select(right.cell), Event::Note(gone.value())]);

    let cells = givens.replacen('.', &format!("+{}", missing[0].digit), 1);
    let (row, column) = (right.cell.index() / 9 + 1, right.cell.index() % 9 + 1);
    tab.send([Event::Paste(format!(":0000:x:{cells}:{gone}{row}{column}:::"))]);
    let writing =
        |tab: &Tab| Vec::from_iter(tab.cells().iter().map(|cell| (cell.digit, cell.notes)));
    assert_eq!(writing(&tab), writing(&by_hand));
    for detour in [Event::Clear, Event::Digit(5), file(&givens)] {
        tab.send([detour, Event::Undo]);
        assert_eq!(writing(&tab), writing(&by_hand));
    }
    tab.send([Event::LeaveDraft, TYPE_IN]);
    assert_eq!(writing(&tab), writing(&by_hand), "once edited, it is stored whole");
    tab.send([Event::PlayDraft]);
    assert_eq!((tab.board(), tab.game().unwrap().number()), (by_hand.board(), None));
    tab.send([Event::Undo]);
    assert_eq!(tab.board(), givens);
}

#[test]
fn a_puzzle_that_rests_on_its_candidates_shows_them_and_says_so() {
    let mut pasted = easy();
    pasted.send([Event::Paste("12.......".repeat(81))]);
    let tab = Tab::open(&Disk::default(), &pasted.address().unwrap());
    let draft = tab.draft().unwrap();
    assert!(draft.rests_on_pencilmarks() && draft.level().is_none());
    assert!(tab.cells().iter().all(|cell| cell.notes.len() == 2));
}

#[test]
fn opening_a_file_again_overwrites_no_move() {
    let mut tab = easy();
    let (givens, missing) = (shown(&tab), tab.missing());
    let position = |digit| file(&givens.replacen('.', &format!("+{digit}"), 1));
    let (right, wrong) = (missing[0].digit.value(), missing[0].digit.value() % 9 + 1);
    tab.send([position(wrong), Event::PlayDraft]);
    tab.enter(missing[0].cell, right);
    tab.enter(missing[1].cell, missing[1].digit.value());
    let (board, attempt) = (tab.board(), tab.game().unwrap().attempt());

    tab.send([position(wrong), Event::PlayDraft]);
    assert_eq!((tab.board(), tab.notice()), (board.clone(), Some(&Notice::AheadOfFile)));
    tab.send([position(right), Event::PlayDraft]);
    assert_eq!((tab.missing(), tab.notice()), (missing[1..].to_vec(), Some(&Notice::BesideFile)));
    tab.send([Event::OpenAttempt(attempt)]);
    assert_eq!(tab.board(), board);
}

#[test]
fn a_rewind_to_a_files_wrong_entry_keeps_the_rest_of_the_file() {
    let mut tab = easy();
    let missing = tab.missing();
    let digits = [missing[0].digit.value(), missing[1].digit.value() % 9 + 1];
    let position = digits
        .iter()
        .fold(shown(&tab), |cells, digit| cells.replacen('.', &format!("+{digit}"), 1));
    tab.send([file(&position), Event::PlayDraft, Event::Hint]);
    assert!(!tab.advice().unwrap().page().aside.contains("Rewind"));
    tab.send([Event::Remedy]);
    assert_eq!(tab.missing(), missing[1..]);
}

#[test]
fn a_bad_file_is_not_shown_over_the_puzzle_before_it() {
    let mut tab = easy();
    let givens = shown(&tab);
    tab.send([file(&givens), file(&givens[1..])]);
    assert!(tab.draft().unwrap().bad_paste().is_some() && tab.draft().unwrap().level().is_none());
    assert_eq!(shown(&tab), ".".repeat(81));
}

#[test]
fn a_half_typed_puzzle_outlasts_whatever_takes_its_place() {
    let (givens, clash) = (shown(&easy()), format!("77{}", "0".repeat(79)));
    for intrusion in [
        vec![file(&givens), Event::PlayDraft],
        vec![Event::Paste(givens.clone()), Event::LeaveDraft],
        vec![Event::StartDraft(Variant::Six), Event::Digit(3)],
        vec![Event::Start(format!("puzzle={clash}"))],
        vec![file("123456789.123456789.123456789.123456789.123456789.123456789.1")],
    ] {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, EASY);
        tab.send([TYPE_IN, Event::Digit(1), Event::Digit(2)]);
        let typed = shown(&tab);
        tab.send(intrusion);
        let mut reloaded = Tab::open(&disk, &tab.address().unwrap());
        let has_fault = tab.draft().is_some_and(|draft| draft.bad_paste().is_some());
        assert!(has_fault || reloaded.grid() == tab.grid());
        reloaded.send([TYPE_IN]);
        assert_eq!((shown(&reloaded), reloaded.selected().unwrap().index()), (typed, 2));
    }
}

#[test]
fn typed_grids_are_listed_until_they_are_played_or_cleared() {
    let mut tab = easy();
    let givens = shown(&tab);
    let listed = |tab: &mut Tab| Vec::from_iter(tab.session.drafts().iter().map(Grid::to_string));
    tab.send([TYPE_IN, Event::Digit(1)]);
    let typed = tab.grid().unwrap().clone();
    let first = tab.game().unwrap().puzzle().solution().marks().next().unwrap().digit.value();
    tab.send([Event::Paste(format!(".{}", &givens[1..])), Event::Digit(first)]);
    assert_eq!(listed(&mut tab), [shown(&tab), typed.to_string()]);

    tab.send([Event::PlayDraft]);
    assert_eq!(listed(&mut tab), [typed.to_string()]);
    tab.send([Event::ResumeDraft(typed.clone()), Event::Clear]);
    assert!(listed(&mut tab).is_empty());
    tab.send([Event::Undo]);
    assert_eq!(listed(&mut tab), [typed.to_string()]);
}

#[test]
fn a_file_gets_the_chosen_kind_and_an_export_is_imported() {
    let mut source = Tab::open(&Disk::default(), "level=hard&number=1&variant=x");
    let mut tab = easy();
    tab.send([Event::OpenFile(shown(&source).into_bytes(), Variant::X), Event::PlayDraft]);
    assert_eq!(tab.game().unwrap().puzzle(), source.game().unwrap().puzzle());
    source.send([Event::FillNotes]);
    tab.send([file(&source.session.export())]);
    assert!(
        tab.draft().is_none() && matches!(tab.notice(), Some(Notice::Imported { games: 1, .. }))
    );
}

#[test]
fn any_puzzle_of_a_file_is_one_step_away_and_a_bad_one_has_a_blank_board() {
    let mut tab = easy();
    let givens = shown(&tab);
    tab.send([Event::Paste("See you at 12".to_owned())]);
    assert!(tab.draft().is_none());

    let other = givens.chars().rev().collect::<String>();
    let text =
        format!("\u{feff}{}\r\n{givens}\r\n{}", &givens[1..], format!("{other}\r\n").repeat(1200));
    let bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    tab.send([Event::OpenFile(bytes, Variant::Classic)]);
    let draft = tab.draft().unwrap();
    assert_eq!(
        (draft.place(), draft.cut_after(), shown(&tab)),
        (Some((2, 1000)), Some(1000), givens)
    );
    tab.send([Event::Browse(1)]);
    let fault = tab.draft().unwrap().bad_paste();
    assert_eq!(
        (fault, shown(&tab)),
        (Some("Line 1 of the file: 80 cells, expected 81."), ".".repeat(81))
    );
    tab.send([Event::Undo]);
    assert_eq!(
        (tab.draft().unwrap().place(), tab.draft().unwrap().bad_paste()),
        (Some((2, 1000)), None)
    );
    tab.send([Event::Browse(500), Event::Browse(1001), Event::PlayDraft]);
    assert_eq!(tab.game().unwrap().puzzle().givens().to_string(), other);
    tab.send([TYPE_IN]);
    assert_eq!(tab.draft().unwrap().place(), None);
}

#[test]
fn a_verdict_is_never_that_of_the_grid_before() {
    let mut tab = easy();
    tab.send([Event::Paste(shown(&tab))]);
    assert!(tab.draft().unwrap().level().is_some());
    assert!(tab.session.handle(tab.now, Event::Digit(9)).is_some());
    let draft = tab.draft().unwrap();
    assert!(draft.is_being_checked() && draft.level().is_none() && draft.flaw().is_none());
}

#[test]
fn only_what_is_chosen_in_the_page_is_a_new_place_in_the_history() {
    let mut tab = easy();
    let other = Event::Open(Link::from_query("level=easy&number=2").unwrap().unwrap());
    for (event, history_entries) in [
        (Event::FillNotes, 0),
        (other.clone(), 1),
        (other, 1),
        (Event::Return(EASY.to_owned()), 1),
        (Event::Paste(shown(&easy())), 2),
        (Event::Paste(shown(&easy()).chars().rev().collect()), 2),
        (Event::PlayDraft, 2),
    ] {
        tab.send([event]);
        tab.wait(1);
        assert_eq!(tab.history_entries(), history_entries);
    }
}
