//! Chains that are read back from Eureka notation.

use hanbeon_present::{BadChain, Language, Notation, TypedChain, Voice};
use hanbeon_sudoku::{
    Geometry, Grid, Mark, Pattern, Position, Proof, Setup, Symbols, Unit, hitting,
};

use crate::forum::line;
use crate::samples::{HARD_PATH, SAMPLES};

/// The pencilmarks in docs/notation.md.
const PENCILMARKS: &str = "
    2 9  3 1  68 58   67  47  45
    5 6  1 2  4  7    3   9   8
    8 7  4 35 36 9    26  1   25
    7 3  9 4  5  6    28  28  1
    6 1  8 9  2  3    4   5   7
    4 2  5 8  7  1    9   3   6
    3 5  6 7  9  248  1   248 24
    9 48 2 6  1  458  578 478 3
    1 48 7 35 38 2458 258 6   9";

fn position() -> Position {
    let geometry = Geometry::classic();
    let mut setup = Setup::from(Grid::empty(&geometry));
    for (cell, written) in geometry.cells().zip(PENCILMARKS.split_whitespace()) {
        let absent = geometry.digits().filter(|&digit| !written.contains(geometry.symbol(digit)));
        setup.removed.extend(absent.map(|digit| Mark { cell, digit }));
        setup.givens.set(cell, geometry.digit_written(written));
    }
    setup.position().unwrap()
}

fn read(text: &str) -> Result<TypedChain, Box<BadChain>> {
    Voice::new(Language::English, Notation::RowColumn).read_chain(&position(), text)
}

fn names(units: &[Unit]) -> String {
    Vec::from_iter(units.iter().map(|&unit| Geometry::classic().unit_name(unit))).join(" ")
}

#[test]
fn every_chain_that_is_written_reads_back_as_a_proof() {
    let mut count = 0;
    for (position, step) in SAMPLES.iter().chain(&*HARD_PATH) {
        use Pattern::{Blossom, Chain, TwoLinks, WWing, Wing};
        if !matches!(
            step.pattern(),
            Blossom(_) | Chain(_) | TwoLinks { .. } | WWing { .. } | Wing { .. }
        ) {
            continue;
        }
        let (geometry, line) = (position.geometry(), line(position, step));
        let read = Voice::default().read_chain(position, &line);
        let mut chain = read.unwrap_or_else(|bad| panic!("{line}: {}", bad.message));
        chain.eliminations.sort_unstable();
        assert_eq!(chain.eliminations, step.eliminations(), "{line}");
        assert_eq!(chain.placements, step.placements(), "{line}");
        let follows = |&target: &Mark| {
            let cell = [target.cell];
            let zones = geometry.zones_with(&cell).map(|zone| Unit::Digit(zone, target.digit));
            let links = zones.chain([Unit::Cell(target.cell)]).chain(chain.links.iter().copied());
            let id = |unit| geometry.unit_id(unit);
            let proof = hitting::Proof::new(chain.truths.iter().copied().map(id), links.map(id));
            let (placed, removed) = std::slice::from_ref(&target)
                .split_at(usize::from(chain.placements.contains(&target)));
            Proof::Units(proof).check(position, placed, removed).is_ok()
        };
        // Other targets may take the truths in another order, with other links.
        assert!(chain.eliminations.iter().chain(&chain.placements).any(follows), "{line}");
        count += 1;
    }
    assert!(count > 500, "{count}");
}

#[test]
fn one_chain_reads_the_same_however_it_is_typed() {
    let chain = read("(4)r1c8=(4)r1c9 - (4=2)r7c9 => r7c8<>4").unwrap();
    assert_eq!([names(&chain.truths), names(&chain.links)], ["R1N4 R7C9", "C9N4"]);
    assert_eq!(chain.eliminations, [Geometry::classic().mark(7, 8, 4).unwrap()]);
    for text in [
        "(4)r1c8=r1c9-(4=2)r7c9=>r7c8≠4",
        "4r1c8 = 4r1c9 – 4r7c9 = 2r7c9 ⇒ -4 r7c8",
        "3. Kette: R1C8#4 = R1C9#4\r\n  — (4=2)R7C9\n -> -(4)R7C8; STTE.",
        "r1c8(4) == r1c9(4) -- (4=2)r7c9 ==> r7c8<>4 (stte)",
        "12) (4)b3p2 = b3p3 - (4 = 2)b9p3 => r7c8 != 4, lclste",
        "(4)r1c78 = (4)r13c9 - (4=2)r7c9 => -4r7c78",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&chain), "{text}");
    }
}

#[test]
fn nodes_may_be_sets_and_chains_may_close() {
    for (text, truths, links) in [
        ("(4)r1c8=(4-5)r1c9=r1c6", "R1N4 R1N5", "R1C9"),
        ("(4=25)r13c9 - (2)r7c9", "R1C9 R3C9", "C9N5 C9N2"),
        ("(25)r13c9 - (4)r1c9", "", "R1C9 R3C9"),
        ("(2=4|8)r7c6", "R7C6", ""),
        ("(4=2)r13c9 - (2=6)r3c7", "R1C9 R3C9 R3C7", "C9N5 R3N2"),
        ("(2=48)r7c68", "R7C6 R7C8", "R7N8 R7N4"),
        ("(3=5)r3c4 - (5=3)r9c4 - loop", "R3C4 R9C4", "C4N5 C4N3"),
        ("(3=5)r3c4 - (5=3)r9c4 => loop", "R3C4 R9C4", "C4N5 C4N3"),
        ("(6)r1c5 - (6=7)r1c7 || (8)r1c5 - (8=5)r1c6", "R1C7 R1C6 R1C5", "R1N6 R1N8"),
    ] {
        let chain = read(text).unwrap();
        assert_eq!([names(&chain.truths), names(&chain.links)], [truths, links], "{text}");
    }
}

#[test]
fn the_first_bad_link_is_named_with_what_refutes_it() {
    let text = "(4)r1c8=r1c9 - (4)r7c9=r7c8 - (4=9)r8c8";
    let bad = read(text).unwrap_err();
    assert_eq!((&text[bad.range], bad.link), ("(4)r7c9=r7c8", Some(3)));
    assert_eq!(bad.witnesses, [Geometry::classic().mark(7, 6, 4).unwrap()]);
    assert_eq!([names(&bad.so_far.truths), names(&bad.so_far.links)], ["R1N4", "C9N4"]);
}

#[test]
fn faults_read_as_recorded() {
    let texts = [
        "(4)r7c9=r7c8",
        "(2=4)r7c6",
        "(2=5)r78c6",
        "(4)r1c8=(2)r4c7",
        "(4)r1c8=r1c9-(4)r7c8",
        "(4)r1c8=r1c9-(2)r7c9",
        "(4)r1c8=r1c9-r1c9",
        "(4)r1c8=r1c9=(5)r1c9",
        "(4)r1c8=r1c9-(4=2)r7c9-loop",
        "(2)r7c6 - (2=4)r7c9 || (4)r7c6 - (4=2)r7c9",
        "(4)r1c8=r1c7",
        "(4)r1c8=r0c9",
        "(4)r1c8=r1c9 => r1c1<>4",
        "",
        "r1c8=r1c9",
        "(4)r1c8",
        "(4)r1c8=",
        "(0)r1c8",
        "(4r1c8",
        "(4)row 1",
        "(4)r1c8=r1c9 [code]",
        "(4)r1c8=r1c9 => so what",
    ];
    let message = |text, &language| {
        let bad = Voice::new(language, Notation::RowColumn).read_chain(&position(), text);
        bad.unwrap_err().message + "\n"
    };
    let messages =
        texts.iter().flat_map(|text| Language::ALL.iter().map(|each| message(text, each)));
    insta::assert_snapshot!("faults", messages.collect::<String>());
}

#[test]
fn a_large_grid_has_numbers_of_two_figures() {
    for (symbols, text) in
        [(Symbols::Letters, "Lr10c12-(l)b11p16 - "), (Symbols::Numbers, "12r10c12-(12)b11p16 - ")]
    {
        let geometry = Geometry::with_boxes(4, 4).unwrap().written_in(symbols);
        let position = Position::new(&Grid::empty(&geometry)).unwrap();
        let bad = Voice::default().read_chain(&position, text).unwrap_err();
        assert_eq!(bad.so_far.links, [geometry.unit_named("C12N12").unwrap()]);
    }
}

#[test]
fn no_part_of_a_chain_is_too_odd_to_answer() {
    let (position, text) =
        (position(), "1. 체인: (4|7)r1c8=r1c9#4–(4=25)b9p3,r3c9 || 5r1c6-@ ⇒ r7c8≠4");
    let cuts = Vec::from_iter(text.char_indices().map(|(cut, _)| cut));
    for (index, &from) in cuts.iter().enumerate() {
        for &to in &cuts[index..] {
            let text = [&text[..from], &text[to..]].concat();
            if let Err(bad) = Voice::default().read_chain(&position, &text) {
                assert!(text.get(bad.range).is_some(), "{text}");
            }
        }
    }
}
