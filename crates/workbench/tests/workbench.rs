//! The workbench as a user meets it, with a worker that answers at once.
#![cfg(test)]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use hanbeon_formats::ProofLink;
use hanbeon_game::{self as game, KeyPress, Now, Session, Storage, StorageError};
use hanbeon_present::Language;
use hanbeon_sudoku::{Level, Mark, PuzzleId, Variant};
use hanbeon_workbench::{Camera, Event, Lens, Part, Workbench, answer};

const X_WING: &str =
    "puzzle=100000569492056108056109240009640801064010000218035604040500016905061402621000005";

const PROVED: &str = "2 truths, 2 links: rank 0 · removes 8";

#[derive(Clone, Default)]
struct Browser(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn key_count(&self) -> usize {
        self.0.borrow().len()
    }

    fn skim(&self, _: &str, visit: &mut dyn FnMut(&str, &str)) {
        self.0.borrow().keys().for_each(|key| visit(key, ""));
    }
}

impl Browser {
    fn bench(&self, address: &str) -> Workbench {
        let query = address.rsplit(['?', '#']).next().unwrap();
        let mut bench = Workbench::new(Box::new(self.clone()), Language::English, query);
        send(&mut bench, []);
        bench
    }

    fn game(&self, query: &str, events: impl IntoIterator<Item = game::Event>) -> Session {
        let mut session = Session::new(Box::new(self.clone()), Language::English, 7);
        let start = game::Event::Start(query.rsplit('?').next().unwrap().to_owned());
        for mut event in [start].into_iter().chain(events) {
            while let Some((ticket, request)) = session.handle(Now { steady: 0, date: 1 }, event) {
                event = game::Event::Reply(ticket, request.answer());
            }
        }
        session
    }
}

fn send(bench: &mut Workbench, events: impl IntoIterator<Item = Event>) {
    for event in events.into_iter().map(Some).chain([None]) {
        event.into_iter().for_each(|event| bench.handle(event));
        while let Some(question) = bench.question() {
            let reply = answer(&question);
            bench.handle(Event::Answer(question, reply));
        }
    }
}

fn name(bench: &mut Workbench, part: fn(hanbeon_sudoku::Unit) -> Part, names: &str) {
    let units =
        Vec::from_iter(names.split(' ').map(|name| bench.geometry().unit_named(name).unwrap()));
    send(bench, units.into_iter().map(|unit| Event::Toggle(part(unit))));
}

fn press(bench: &mut Workbench, keys: &str) {
    for key in keys.split(' ') {
        let event = bench.key(KeyPress { key, ..KeyPress::default() }).unwrap();
        send(bench, [event]);
    }
}

#[test]
fn an_x_wing_is_proved_by_hand_and_is_a_naked_pair_among_rows_and_digits() {
    let mut bench = Browser::default().bench(X_WING);
    name(&mut bench, Part::Truth, "R2N7 R6N7");
    assert!(bench.summary().advice.contains("These truths are enough"));

    let stays = bench.geometry().mark(1, 4, 7);
    send(&mut bench, [Event::Ask(stays)]);
    name(&mut bench, Part::Link, "C4N7");
    let answer = bench.summary().answer;
    assert!(answer.contains("7 in row 2 column 8 and 7 in row 6 column 8"), "{answer}");
    assert_eq!(bench.picture(Camera::default()).matches(r#"class="chosen""#).count(), 3);

    name(&mut bench, Part::Link, "C8N7");
    assert_eq!(bench.summary().tally, PROVED);
    assert!(bench.summary().answer.contains("falls"));
    send(&mut bench, [Event::Look(Lens::Rows)]);
    let pair =
        bench.squares().into_iter().enumerate().filter(|(_, it)| it.label.contains("a truth:"));
    assert!(
        pair.map(|(index, it)| (index, it.notes))
            .eq([(15, "48".to_owned()), (51, "48".to_owned())])
    );

    let again = Browser::default().bench(&bench.shared_address());
    assert_eq!((again.summary(), again.lens()), (bench.summary(), Lens::Rows));
}

#[test]
fn following_the_advice_of_an_exercise_ends_in_its_proof() {
    let mut bench =
        Browser::default().bench(&format!("{X_WING}&mark=147&exercise=x-wing,R2N7,R6N7"));
    assert_eq!(bench.picture(Camera::default()).matches("wanted").count(), 4);
    for (advice, part, unit) in [
        ("Prove the X-Wing", Part::Truth as fn(_) -> _, "R2N7"),
        ("Prove the X-Wing", Part::Truth, "R6N7"),
        ("both claim the 7 of column 4", Part::Link, "C4N7"),
        ("both claim the 7 of column 8", Part::Link, "C8N7"),
    ] {
        assert!(bench.summary().advice.contains(advice), "{:?}", bench.summary());
        name(&mut bench, part, unit);
        bench = Browser::default().bench(&bench.address());
    }
    assert_eq!(bench.summary().tally, PROVED);
}

#[test]
fn keys_alone_prove_apply_and_undo() {
    let mut bench = Browser::default().bench(X_WING);
    let before = bench.squares();
    press(&mut bench, "v");
    send(&mut bench, [Event::Square(15)]);
    press(&mut bench, "t ArrowDown ArrowDown ArrowDown ArrowDown t f v v v v");
    assert_eq!(bench.summary().tally, PROVED);
    send(&mut bench, [Event::Apply, Event::Apply]);
    assert_eq!((before[3].notes.as_str(), bench.squares()[3].notes.as_str()), ("23478", "2348"));
    press(&mut bench, "z z z z");
    assert_eq!(bench.squares(), before);
}

#[test]
fn a_chain_names_its_first_bad_link_and_a_conclusion_that_does_not_follow() {
    let mut bench = Browser::default().bench(X_WING);
    let mut check = |text: &str| {
        send(&mut bench, [Event::Chain(text.to_owned())]);
        let bad = bench.bad_link().map(|range| text[range].to_owned());
        (bad, bench.chain_verdict().unwrap().to_owned(), bench.summary().answer)
    };
    let chain = "(7)r2c4=(7)r2c8 - (7)r6c8=(7)r6c4";
    assert_eq!(check(&format!("{chain} => r1c4<>7")).1, "Every link of the chain holds.");
    let (_, verdict, answer) = check(&format!("{chain} => r1c4<>2"));
    assert!(verdict.ends_with("remove the 2 in row 1 column 4.") && answer.contains("stays"));
    assert!(check("(7)r2c4=(7)r2c8 - (7)r6c4=(7)r6c8").0.unwrap().contains("r2c8 - (7)r6c4"));
}

#[test]
fn using_it_on_a_game_is_help_and_a_proof_is_applied_there() {
    let browser = Browser::default();
    let session = browser.game("level=hard&number=4711", []);
    let (puzzle, address) =
        (session.game().unwrap().puzzle().clone(), session.workbench_address().unwrap());
    assert!(!session.game().unwrap().is_assisted());
    let mut bench = browser.bench(&address);
    assert!(browser.game("", []).game().unwrap().is_assisted());

    let step = puzzle.start().next_step().unwrap();
    let [entry @ Mark { cell, digit }] = *step.placements() else { panic!("{step:?}") };
    let truth = bench.geometry().unit(step.proof(bench.geometry()).truths()[0]).unwrap();
    send(&mut bench, [Event::Toggle(Part::Truth(truth))]);
    // A friend who plays the same puzzle can apply it too.
    let friend = Browser::default();
    friend.game("level=hard&number=4711", []);
    for (browser, mut bench) in
        [(&friend, friend.bench(&bench.shared_address())), (&browser, bench)]
    {
        send(&mut bench, [Event::Apply]);
        assert!(bench.is_applied());
        assert_eq!(browser.game(&bench.game_address(), []).grid().unwrap().get(cell), Some(digit));
    }

    // So can anyone whose last game has the givens of a link without a number.
    let unnumbered = ProofLink::new(&puzzle.start(), Default::default()).to_string();
    assert!(friend.bench(&unnumbered).has_game() && !friend.bench(X_WING).has_game());

    // A position that lacks a true digit proves what is false.
    let mut setup = ProofLink::new(&puzzle.start(), Default::default()).setup;
    let marks = puzzle.start().live_in(hanbeon_sudoku::Unit::Cell(cell));
    let wrong = *marks.iter().find(|&&mark| mark != entry).unwrap();
    setup.removed.extend(marks.into_iter().filter(|&mark| mark != wrong));
    let link = ProofLink {
        setup,
        ..ProofLink::from_query(&friend.bench(&address).address()[1..]).unwrap().unwrap()
    };
    let mut bench = friend.bench(&link.to_string());
    send(&mut bench, [Event::Toggle(Part::Truth(hanbeon_sudoku::Unit::Cell(cell))), Event::Apply]);
    assert!(!bench.is_applied() && bench.notice().unwrap().contains("holds a mistake"));
}

#[test]
fn the_link_of_a_hint_opens_its_proof_in_every_variant_and_view() {
    for variant in
        [Variant::Classic, Variant::Jigsaw, Variant::Killer, Variant::Sandwich, Variant::AntiKnight]
    {
        let (browser, id) = (Browser::default(), PuzzleId::of(variant, Level::Medium, 1).unwrap());
        let session =
            browser.game(&hanbeon_formats::Link::Numbered(id).to_string(), [game::Event::Hint]);
        let links =
            Vec::from_iter(session.advice().unwrap().pages().iter().flat_map(|page| &page.proof));
        assert!(!links.is_empty());
        for address in links {
            let mut bench = browser.bench(address);
            assert!(bench.has_game() && bench.can_apply() && bench.notice().is_none(), "{address}");
            for lens in Lens::all(bench.geometry()) {
                send(&mut bench, [Event::Look(lens)]);
                let picture =
                    bench.picture(Camera { leaving: Some((Lens::Cube, 0.7)), ..Camera::default() });
                assert!(
                    picture.contains(r#"class="eliminated""#)
                        || picture.contains(r#"class="placed""#)
                );
            }
        }
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (query, cause) in [
        (format!("{X_WING}&truths=R2N7,R10N7"), "“R10N7” in “truths”"),
        (format!("{X_WING}&entered=111"), "“111” in “entered”"),
        (format!("{X_WING}&entered=121"), "clash"),
        (format!("{X_WING}&named=0"), "“0” in “named”"),
        ("level=hard&number=1".to_owned(), "no game of that puzzle"),
    ] {
        let notice = Browser::default().bench(&query).notice().unwrap_or_default().to_owned();
        assert!(notice.contains(cause), "{notice}");
    }
    let typed = Browser::default().bench(&format!("{X_WING}&truths=r2n7+r6n7)."));
    assert_eq!(typed.summary().tally, PROVED);
}
