//! Puzzles from f-puzzles, SudokuPad and ISS that are pasted or opened.

use hanbeon_formats::Format;
use hanbeon_game::Event;
use hanbeon_present::Language;
use hanbeon_sudoku::Variant;

use crate::common::{Disk, Tab};

const ISS: &str = ".Shape~4x4.~R2C1_3~R3C1_2~R3C3_4~R4C4_1.Thermo~R1C1~R1C2~R1C3~R1C4";

fn after(events: impl IntoIterator<Item = Event>) -> Tab {
    let mut tab = Tab::open(&Disk::default(), "level=easy&number=1");
    tab.send(events);
    tab
}

#[test]
fn each_format_is_played_with_its_clues() {
    let setup = hanbeon_formats::read(ISS.as_bytes()).next().unwrap().unwrap().setup().unwrap();
    for format in [Format::FPuzzles, Format::SudokuPad, Format::Iss] {
        let text = format.write(&setup).unwrap();
        for event in [Event::Paste(text.clone()), Event::OpenFile(text.into(), Variant::Classic)] {
            let tab = after([event, Event::PlayDraft]);
            assert_eq!(tab.game().unwrap().puzzle().givens(), &setup.givens);
        }
    }
}

#[test]
fn the_verdict_says_in_both_languages_that_rules_may_be_missing() {
    let row = "[{}, {}, {}, {}]";
    let text = format!(
        r#"{{"size": 4, "grid": [{row}, {row}, {row}, {row}], "text": [{{"value": "?"}}],
            "solution": "1111222233334444"}}"#
    );
    for (language, phrases) in [
        (Language::English, ["disagrees with the solution", "drawings may carry further rules"]),
        (Language::Korean, ["답과 맞지 않습니다", "그림에 읽지 못한 규칙"]),
    ] {
        let tab = after([Event::ChooseLanguage(language), Event::Paste(text.clone())]);
        let doubt = tab.draft().unwrap().doubt().unwrap();
        assert!(phrases.iter().all(|phrase| doubt.contains(phrase)), "{doubt}");
    }
    assert_eq!(after([Event::Paste(ISS.to_owned())]).draft().unwrap().doubt(), None);
}
