//! Letters and colours in place of the digits.

use hanbeon_game::{Alphabet, Event, KeyPress, Page, Settings};
use hanbeon_present::Language;
use hanbeon_sudoku::{Symbols, Variant};

use crate::common::{Disk, Tab};

fn choose(tab: &mut Tab, alphabet: Alphabet) {
    tab.send([Event::Configure(Settings { alphabet, ..tab.settings() })]);
}

fn pages(tab: &mut Tab, event: Event) -> Vec<Page> {
    tab.send([Event::Dismiss, event]);
    tab.advice().unwrap().pages().to_vec()
}

fn words(pages: &[Page]) -> String {
    pages.iter().map(|page| format!("{} {} {}\n", page.text, page.brief, page.aside)).collect()
}

#[test]
fn it_is_the_same_puzzle_and_the_same_save() {
    let saves = Alphabet::ALL.map(|alphabet| {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, "variant=6x6&level=easy&number=3");
        choose(&mut tab, alphabet);
        tab.send([Event::Hint, Event::Remedy]);
        tab.missing().into_iter().for_each(|mark| tab.enter(mark.cell, mark.digit.value()));
        assert_eq!(Tab::open(&disk, "").settings().alphabet, alphabet);
        let settings = disk.texts.borrow_mut().remove("hanbeon/settings").unwrap();
        assert_eq!(disk.texts.borrow_mut().remove("hanbeon/all-settings").unwrap(), settings);
        assert!(settings.starts_with(r#"{"version":1,"#), "an older tab reads {settings}");
        (tab.address(), disk.texts.take())
    });
    assert!(saves[0] == saves[1] && saves[0] == saves[2]);
}

#[test]
fn hints_reasons_and_reviews_name_the_symbols_in_sight() {
    let names = [
        "red heart",
        "blue square",
        "yellow star",
        "green triangle",
        "purple diamond",
        "orange circle",
        "pink flower",
        "teal cross",
        "brown hut",
    ];
    let mut tab = Tab::open(&Disk::default(), "level=very-hard&number=11");
    let compare = |tab: &mut Tab, event: Event| {
        let [digits, letters, colours] = Alphabet::ALL.map(|alphabet| {
            choose(tab, alphabet);
            pages(tab, event.clone())
        });
        let (mut as_letters, mut as_digits) = (words(&colours), words(&colours));
        for (index, name) in names.into_iter().enumerate() {
            as_letters = as_letters.replace(name, &"ABCDEFGHI"[index..=index]);
            as_digits = as_digits.replace(name, &(index + 1).to_string());
        }
        assert_eq!(as_letters.replace("shape", "letter"), words(&letters));
        assert_eq!(as_digits.replace("shape", "digit"), words(&digits));
        assert!(names.iter().any(|name| words(&colours).contains(name)));
        assert!(!words(&colours).contains("digit") && !words(&letters).contains("digit"));
        assert!(words(&colours).chars().all(|each| !"♥■★▲◆●✿✚⌂".contains(each)));
        for ((digits, letters), colours) in digits.iter().zip(&letters).zip(&colours) {
            let mut drawing = colours.drawing.clone();
            for (shape, letter) in "♥■★▲◆●✿✚⌂".chars().zip('A'..) {
                drawing = drawing.replace(shape, &letter.to_string());
            }
            assert_eq!(drawing, letters.drawing);
            assert_eq!(digits.drawing == drawing, drawing == colours.drawing);
        }
    };
    let first = tab.missing()[0];
    tab.enter(first.cell, first.digit.value() % 9 + 1);
    while tab.is_playing() {
        compare(&mut tab, Event::Hint);
        tab.send([Event::Remedy]);
    }
    compare(&mut tab, Event::Review);
}

#[test]
fn korean_particles_follow_the_name() {
    let mut tab = Tab::open(&Disk::default(), "level=easy&number=1");
    tab.send([Event::ChooseLanguage(Language::Korean)]);
    choose(&mut tab, Alphabet::Colours);
    let mut text = String::new();
    while tab.is_playing() {
        text += &words(&pages(&mut tab, Event::Hint));
        tab.send([Event::Remedy]);
    }
    assert!(
        ["노란 별이 ", "빨간 하트가 ", "기호는 "].iter().all(|right| text.contains(right)),
        "{text}"
    );
    assert!(["별가", "꽃가", "집가", "하트이 ", "숫자"].iter().all(|wrong| !text.contains(wrong)));
}

#[test]
fn digits_stay_where_values_count_or_the_grid_is_large() {
    let mut tab = Tab::open(&Disk::default(), "level=easy&number=1");
    choose(&mut tab, Alphabet::Colours);
    assert_eq!(tab.shown_geometry().unwrap().symbols(), Symbols::Shapes);
    for variant in ["killer", "thermo", "16x16"] {
        tab.send([Event::Return(format!("variant={variant}&level=easy&number=1"))]);
        assert!(tab.keeps_digits());
        assert_eq!(tab.shown_geometry().as_ref(), Some(tab.grid().unwrap().geometry()));
        assert!(!words(&pages(&mut tab, Event::Hint)).contains("shape"));
    }
    tab.send([Event::StartDraft(Variant::Classic)]);
    assert!(tab.keeps_digits());
}

#[test]
fn h_is_a_hint_unless_the_board_shows_an_h() {
    let h = |query: &str, alphabet| {
        let mut tab = Tab::open(&Disk::default(), &format!("{query}level=easy&number=1"));
        choose(&mut tab, alphabet);
        KeyPress { key: "h", code: "KeyH", letters: tab.letters(), ..KeyPress::default() }.event()
    };
    assert_eq!(h("", Alphabet::Letters), Some(Event::Digit(8)));
    assert_eq!(h("", Alphabet::Colours), Some(Event::Hint));
    assert_eq!(h("variant=6x6&", Alphabet::Letters), Some(Event::Hint));
    assert_eq!(h("variant=killer&", Alphabet::Letters), Some(Event::Hint));
}

#[test]
fn a_choice_in_another_tab_closes_advice_and_an_unknown_one_is_digits() {
    let disk = Disk::default();
    let [mut one, mut other] = [(); 2].map(|()| Tab::open(&disk, "level=easy&number=1"));
    one.send([Event::Hint]);
    choose(&mut other, Alphabet::Letters);
    one.send([Event::StorageChanged]);
    assert!(one.advice().is_none() && one.letters() == 9);

    let later = disk.texts.borrow()["hanbeon/settings"].replace("letters", "animals");
    disk.texts.borrow_mut().insert("hanbeon/settings".to_owned(), later);
    let tab = Tab::open(&disk, "");
    assert_eq!((tab.settings().alphabet, tab.notice()), (Alphabet::Digits, None));
}
