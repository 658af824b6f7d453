//! The list of combinations: when it opens, what it follows, and what it costs.

use hanbeon_game::{Event, Notice};
use hanbeon_sudoku::Cell;

use crate::common::{Disk, Tab};

const KILLER: &str = "variant=killer&level=easy&number=1";

fn listed(tab: &Tab) -> Option<String> {
    assert!(!tab.awaits_combinations());
    Some(tab.combinations()?.iter().map(|list| list.text.as_str()).collect())
}

/// The empty cells of a cage that has several combinations, with its list open.
fn open_at_a_cage(tab: &mut Tab) -> Vec<Cell> {
    let grid = tab.grid().unwrap().clone();
    let geometry = grid.geometry();
    let cages = geometry.cages().map(|cage| geometry.cells_in(cage).to_vec());
    let mut empty = cages.filter(|cells| cells.iter().all(|&cell| grid.get(cell).is_none()));
    tab.send([Event::Select(geometry.cell(0).unwrap()), Event::ToggleCombinations]);
    let has_several = |cells: &Vec<Cell>| {
        tab.send([Event::Select(cells[0])]);
        listed(tab).unwrap().contains(',')
    };
    empty.find(has_several).unwrap()
}

#[test]
fn it_is_help_only_once_it_shows() {
    let disk = Disk::default();
    for (query, selects, opens) in
        [("level=easy&number=1", true, false), (KILLER, false, false), (KILLER, true, true)]
    {
        let mut tab = Tab::open(&disk, query);
        tab.send(selects.then(|| Event::Select(tab.missing()[0].cell)));
        assert_eq!(tab.offers_combinations(), opens);
        assert!(listed(&tab).is_none() && !tab.game().unwrap().is_assisted());
        tab.send([Event::ToggleCombinations]);
        assert_eq!(listed(&tab).is_some(), opens);
        assert_eq!(Tab::open(&disk, query).game().unwrap().is_assisted(), opens);
    }
}

#[test]
fn it_follows_entries_and_not_notes_until_it_is_closed() {
    let mut tab = Tab::open(&Disk::default(), KILLER);
    let cells = open_at_a_cage(&mut tab);
    let all = listed(&tab).unwrap();
    tab.send([Event::Note(1)]);
    assert_eq!(listed(&tab).unwrap(), all);
    let right = tab.game().unwrap().puzzle().solution().get(cells[0]).unwrap().value();
    tab.enter(cells[0], right);
    let fewer = listed(&tab).unwrap();
    assert!(fewer.split(", ").all(|each| each.contains(&right.to_string()) && all.contains(each)));
    tab.enter(cells[1], right);
    assert_eq!(listed(&tab).unwrap(), "None fits the digits on the board.");
    tab.send([Event::Undo, Event::Undo]);
    assert_eq!(listed(&tab).unwrap(), all);

    for hide in [[Event::TogglePause, Event::TogglePause], [true, false].map(Event::Covered)] {
        let shown = hide.map(|event| {
            tab.send([event]);
            listed(&tab)
        });
        assert_eq!(shown, [None, Some(all.clone())]);
    }
    tab.send([Event::Hint, Event::Dismiss]);
    assert_eq!(listed(&tab).unwrap(), all);
    tab.send([Event::ToggleCombinations]);
    assert_eq!(listed(&tab), None);
}

#[test]
fn it_does_not_cost_the_next_game_its_record() {
    let mut tab = Tab::open(&Disk::default(), KILLER);
    open_at_a_cage(&mut tab);
    tab.send([Event::Return("variant=killer&level=easy&number=2".to_owned())]);
    tab.send([Event::Select(tab.missing()[0].cell)]);
    assert!(listed(&tab).is_none() && !tab.game().unwrap().is_assisted());
}

#[test]
fn it_waits_for_a_hint_and_gives_up_with_the_worker() {
    let mut tab = Tab::open(&Disk::default(), KILLER);
    let cells = open_at_a_cage(&mut tab);
    let now = tab.now;
    let (ticket, hint) = tab.session.handle(now, Event::Hint).unwrap();
    assert!(tab.session.handle(now, Event::Select(cells[1])).is_none());
    assert!(tab.session.handle(now, Event::Reply(ticket, hint.answer())).is_some());
    assert!(tab.advice().is_some() && tab.awaits_combinations());

    assert!(tab.session.handle(now, Event::WorkerFailed).is_none());
    assert_eq!((tab.combinations(), tab.notice()), (None, Some(&Notice::WorkerFailed)));
}
