//! Variants as games: hints to the end, saves, links, records and keys.

use crate::common::{Disk, Tab};
use hanbeon_formats::Link;
use hanbeon_game::{Event, KeyPress, Notice};
use hanbeon_sudoku::{Level, Variant};

const MIXED: &str =
    "puzzle=1000000000000030&size=4&rules=boxes-diagonals-killer&cages=3.0.1-4.8.13";

#[test]
fn hints_alone_finish_each_variant_and_speak_its_words() {
    for (variant, level, word) in [
        ("4x4", "easy", "box"),
        ("6x6", "hard", "box"),
        ("16x16", "easy", " P "),
        ("x", "medium", "diagonal"),
        ("windoku", "medium", "window"),
        ("jigsaw", "medium", "region"),
        ("antiknight", "medium", "knight"),
        ("killer", "medium", "cage"),
        ("thermo", "medium", "thermometer"),
        ("arrow", "easy", "arrow"),
        ("kropki", "easy", "dot"),
        ("xv", "easy", "the X"),
        ("sandwich", "easy", "sandwich"),
        ("whispers", "easy", "whisper"),
        ("renban", "easy", "renban"),
    ] {
        let mut tab =
            Tab::open(&Disk::default(), &format!("variant={variant}&level={level}&number=1"));
        let mut said = String::new();
        for _ in 0..2000 {
            tab.send([Event::Hint]);
            said.extend(tab.advice().map(|advice| advice.page().text.as_str()));
            if !tab.is_playing() {
                break;
            }
        }
        assert!(tab.game().unwrap().is_finished(), "{variant}");
        assert!(said.contains(word) && (variant != "jigsaw" || !said.contains("box")), "{said}");
    }
}

#[test]
fn each_variant_comes_back_after_a_reload_and_keeps_its_own_best_time() {
    let disk = Disk::default();
    for (seconds, &variant) in (1..).zip(Variant::ALL) {
        let mut tab = Tab::open(&disk, &format!("variant={variant}"));
        let missing = tab.missing();
        tab.enter(missing[0].cell, missing[0].digit.value());
        tab.send([Event::Select(missing[1].cell), Event::Note(variant.size())]);

        let mut again = Tab::open(&disk, "");
        assert_eq!((again.board(), again.grid()), (tab.board(), tab.grid()));
        assert_eq!(again.best_seconds(variant, Level::Easy), None);
        again.wait(seconds);
        again.missing().iter().for_each(|mark| again.enter(mark.cell, mark.digit.value()));
        assert_eq!(again.best_seconds(variant, Level::Easy), Some(seconds));
    }
}

#[test]
fn an_imported_variant_travels_whole_in_its_link() {
    let tab = Tab::open(&Disk::default(), MIXED);
    assert_eq!(tab.address(), Some(format!("?{MIXED}")));
    for &variant in Variant::ALL {
        let dealt = Tab::open(&Disk::default(), &format!("variant={variant}"));
        let link = Link::Givens(dealt.grid().unwrap().clone());
        let shared = Tab::open(&Disk::default(), &link.to_string());
        assert_eq!(shared.game().unwrap().puzzle(), dealt.game().unwrap().puzzle());
    }
}

#[test]
fn a_faulty_link_says_what_is_wrong() {
    for (query, fault) in [
        ("variant=4x4&level=hard", "level is \"hard\""),
        ("variant=samurai", "variant is \"samurai\""),
        (&MIXED.replace("4.8.13", "4.1.13"), "cages 1 and 2 overlap"),
        (&MIXED.replace("4.8.13", "7.x"), "cages is"),
        (&MIXED.replace("diagonals", "taxicab"), "unknown rule \"taxicab\""),
    ] {
        let tab = Tab::open(&Disk::default(), query);
        assert!(
            matches!(tab.notice(), Some(Notice::BadLink(error)) if error.to_string().contains(fault)),
            "{query}"
        );
    }
}

#[test]
fn a_link_with_several_solutions_opens_as_a_draft_with_its_rules() {
    let mut tab = Tab::open(
        &Disk::default(),
        "puzzle=0000000000000000&size=4&rules=boxes-killer&cages=3.0.1",
    );
    assert!(tab.draft().unwrap().flaw().unwrap().contains("more than one solution"));
    tab.send([Event::StartDraft(Variant::X)]);
    assert_eq!(tab.grid().unwrap().geometry().variant(), Some(Variant::X));
    tab.send([Event::Undo]);
    assert!(tab.grid().unwrap().geometry().has_cages());
}

#[test]
fn entries_that_miss_a_cage_sum_are_conflicts() {
    let mut tab = Tab::open(&Disk::default(), MIXED);
    let second = tab.grid().unwrap().geometry().cell(1).unwrap();
    for (value, expected) in [(4, [false, true]), (2, [false, false])] {
        tab.enter(second, value);
        assert_eq!([0, 1].map(|index| tab.cells()[index].is_conflict), expected);
    }
}

#[test]
fn on_16x16_letters_are_digits_and_the_other_shortcuts_stay() {
    let press = |key, code, shift| {
        KeyPress { key, code, shift, letters: 16, ..KeyPress::default() }.event()
    };
    assert_eq!(press("p", "KeyP", false), Some(Event::Digit(16)));
    assert_eq!(press("ㅜ", "KeyN", true), Some(Event::Note(14)));
    assert_eq!(press("z", "KeyZ", false), Some(Event::Undo));
    for azerty_or_qwerty in ["KeyM", "Slash"] {
        assert_eq!(press("?", azerty_or_qwerty, true), Some(Event::Hint));
    }
    assert_eq!(press(".", "KeyE", false), Some(Event::Skip));
}

#[test]
fn a_version_1_export_of_variants_opens_whole() {
    let fixture = include_str!("../fixtures/variants-1.json");
    let mut tab = Tab::open(&Disk::default(), "level=easy&number=1");
    tab.send([Event::Import(fixture.to_owned())]);
    assert_eq!(
        tab.notice(),
        Some(&Notice::Imported { games: 4, separate: 0, skipped: Vec::new() })
    );
    assert_eq!(tab.best_seconds(Variant::Killer, Level::Medium), Some(754));
    tab.send([Event::Open(Link::from_query(MIXED).unwrap().unwrap())]);
    assert!(tab.board().starts_with("12(34)"), "{}", tab.board());

    // A solution that breaks a cage makes that game a damaged one.
    tab.send([Event::Import(fixture.replace("4.8.13", "5.8.13"))]);
    assert_eq!(tab.notice(), Some(&Notice::Imported { games: 3, separate: 0, skipped: vec![1] }));
}
