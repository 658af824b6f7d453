//! Today's puzzle, and the clock behind a dialog.

use hanbeon_game::{Event, Progress};
use hanbeon_sudoku::{Level, Variant};

use crate::common::{Disk, Tab};

#[test]
fn the_clock_waits_behind_a_dialog_and_logs_no_move() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "level=easy&number=1");
    let mark = tab.missing()[0];
    tab.enter(mark.cell, mark.digit.value());
    tab.wait(3);
    let stored = disk.texts.borrow().clone();

    tab.send([Event::Covered(true)]);
    tab.wait(60);
    assert!(tab.waits_for_dialog() && !tab.is_paused());
    assert_eq!(tab.game().unwrap().seconds(), 3);
    tab.send([Event::Covered(false)]);
    assert_eq!(*disk.texts.borrow(), stored);
    tab.wait(2);
    assert_eq!(tab.game().unwrap().seconds(), 5);

    tab.missing().into_iter().for_each(|mark| tab.enter(mark.cell, mark.digit.value()));
    tab.send([Event::Covered(true)]);
    assert!(!tab.waits_for_dialog(), "a finished board stays in sight");
}

#[test]
fn a_daily_puzzle_is_as_far_as_its_furthest_attempt() {
    let date = [2031, 3, 9];
    let mut tab = Tab::open(&Disk::default(), "level=easy&number=1");
    let progress =
        |tab: &mut Tab, date| tab.session.daily_progress(Variant::Four, Level::Easy, date);
    tab.send([Event::OpenDaily(Variant::Four, Level::Easy, date)]);
    assert_eq!(tab.game().unwrap().number(), Some(310_309));
    assert_eq!(progress(&mut tab, date), Progress::Untouched);
    for mark in tab.missing() {
        tab.enter(mark.cell, mark.digit.value());
        let expected = if tab.missing().is_empty() { Progress::Solved } else { Progress::Begun };
        assert_eq!(progress(&mut tab, date), expected);
    }
    tab.send([Event::Restart]);
    let mark = tab.missing()[0];
    tab.enter(mark.cell, mark.digit.value());
    assert_eq!(progress(&mut tab, date), Progress::Solved);
    assert_eq!(progress(&mut tab, [2031, 3, 10]), Progress::Untouched);
}
