//! The text of Interactive Sudoku Solver.

use hanbeon_formats::{from_json, to_json};
use hanbeon_sudoku::{Grid, Setup};
use serde_json::json;

use crate::common::{INKALA, SOLVED, as_json, check, readings};

fn setup(text: &str) -> Setup {
    hanbeon_formats::read(text.as_bytes()).next().unwrap().unwrap().setup().unwrap()
}

fn givens_of(cells: &str) -> String {
    let given = |(at, digit)| format!("~R{}C{}_{digit}", at / 9 + 1, at % 9 + 1);
    let filled = cells.char_indices().filter(|(_, digit)| *digit != '.');
    format!(".{}", filled.map(given).collect::<String>())
}

#[test]
fn items_become_the_clues_of_their_name() {
    let clue = |kind: &str, cells: &[usize], value: Option<i64>| json!({ "kind": kind, "cells": cells, "value": value });
    for (item, clues) in [
        ("Thermo~R1C1~r1c2", vec![clue("thermo", &[0, 1], None)]),
        ("Whisper~2~R1C1~R2C2", vec![clue("whispers", &[0, 5], Some(2))]),
        ("Modular~2~R1C1~R2C2", vec![clue("modular", &[0, 5], Some(2))]),
        ("PillArrow~2~R1C2~R1C1~R2C3~R3C4~R4C1", vec![clue("arrow", &[0, 1, 6, 11, 12], Some(2))]),
        ("Cage~0~R1C1~R2C3", vec![clue("cage", &[0, 6], None)]),
        ("AllDifferent~R1C1~R2C3~R1C1", vec![clue("extraregion", &[0, 6], None)]),
        (
            "Cage~4~R1C1~R1C1~R2C3",
            vec![clue("cage", &[0, 6], None), clue("sum", &[0, 0, 6], Some(4))],
        ),
        (
            "GreaterThan~R1C2~R1C1~R2C2",
            vec![clue("greater", &[1, 0], None), clue("greater", &[1, 5], None)],
        ),
        ("LittleKiller~5~R2C1", vec![clue("littlekiller", &[4, 9, 14], Some(5))]),
        ("LittleKiller~5~R1C4", vec![clue("littlekiller", &[3, 6, 9, 12], Some(5))]),
        ("LittleKiller~5~R2C4", vec![clue("littlekiller", &[7, 2], Some(5))]),
        ("LittleKiller~5~R4C3", vec![clue("littlekiller", &[14, 11], Some(5))]),
        ("Sandwich~0~C2", vec![clue("sandwich", &[1, 5, 9, 13], Some(0))]),
        ("Skyscraper~R1~~3", vec![clue("skyscraper", &[3, 2, 1, 0], Some(3))]),
        (
            "XSum~R1~1~9",
            vec![clue("xsum", &[0, 1, 2, 3], Some(1)), clue("xsum", &[3, 2, 1, 0], Some(9))],
        ),
        ("Indexing~C~R2C1", vec![clue("columnindexer", &[4], None)]),
        ("SameValues~2~R1C1~R2C3", vec![clue("clone", &[0, 6], None)]),
        ("~R1C1_1_3", vec![clue("odd", &[0], None)]),
        (
            "Quad~R2C2~1~4",
            vec![json!({"kind": "quadruple", "cells": [5, 6, 9, 10], "digits": [1, 4]})],
        ),
        (
            "Sum~-1_=_2_-1~R1C1~R2C3",
            vec![json!({ "kind": "sum", "cells": [0, 6], "value": -1, "weights": [2, -1] })],
        ),
        // Bits 1 and 6 of the table: a 1 before a 2, and a 2 before a 3.
        (
            "Pair~CB~_a%20b~R1C1~R2C3",
            vec![
                json!({"kind": "pair", "cells": [0, 6], "pairs": [[1, 2], [2, 3]], "label": "a b"}),
            ],
        ),
        (
            "Replicate~J~R1C1.And.V~R1C1~R2C1.End.End",
            vec![clue("xv", &[0, 4], Some(5)), clue("xv", &[3, 7], Some(5))],
        ),
    ] {
        let expected = from_json(&json!({ "size": 4, "clues": clues })).unwrap();
        assert_eq!(to_json(&setup(&format!(".Shape~4x4.{item}"))), to_json(&expected), "{item}");
    }
}

#[test]
fn flags_and_layouts_become_rules() {
    let jigsaw = "Shape~4x4.Jigsaw~AAABABBBCCDDCCDD";
    for (items, rules) in [
        ("Diagonal~1.Diagonal~-1", "boxes diagonals"),
        ("Windoku.AntiKing", "boxes windoku antiking"),
        ("DisjointSets", "boxes disjoint"),
        ("StrictKropki.StrictXV", "boxes nonconsecutive negativeratio negativexv"),
        ("NoBoxes.AntiConsecutive", "nonconsecutive"),
        (jigsaw, "boxes jigsaw"),
        (&format!("{jigsaw}.NoBoxes"), "jigsaw"),
    ] {
        let rules: Vec<_> = rules.split(' ').collect();
        assert_eq!(to_json(&setup(&format!(".{items}")))["rules"], json!(rules), "{items}");
    }
}

#[test]
fn rows_and_columns_are_one_character_and_digits_are_numbers() {
    let givens = setup(".Shape~16x16.~RaCg_12").givens;
    let marks: Vec<_> =
        givens.marks().map(|mark| (mark.cell.index(), mark.digit.value())).collect();
    assert_eq!(marks, [(9 * 16 + 15, 12)]);
}

/// Whether the digits in these cells meet the constraints that lie within them.
fn allows(empty: &Grid, cells: &[usize], digits: &[usize]) -> bool {
    let (geometry, mut grid) = (empty.geometry(), empty.clone());
    for (&cell, &value) in cells.iter().zip(digits) {
        grid.set(geometry.cell(cell).unwrap(), geometry.digit(value));
    }
    grid.clash().is_none() && grid.broken_constraints().next().is_none()
}

fn fillings(size: usize, length: u32) -> impl Iterator<Item = Vec<usize>> {
    (0..size.pow(length)).map(move |n| (0..length).map(|at| n / size.pow(at) % size + 1).collect())
}

fn count(digits: &[usize], wanted: usize) -> usize {
    digits.iter().filter(|&&digit| digit == wanted).count()
}

fn differ(digits: &[usize]) -> bool {
    digits.iter().all(|&digit| count(digits, digit) == 1)
}

fn splits(digits: &[usize], sum: usize) -> bool {
    let starts = |length: usize| digits[..length].iter().sum::<usize>() == sum;
    digits.is_empty() || (1..=digits.len()).any(|at| starts(at) && splits(&digits[at..], sum))
}

type Sentence = fn(&[usize]) -> bool;

#[test]
fn items_without_a_kind_of_their_own_mean_what_their_rule_says() {
    let rules: [(&str, Sentence); 14] = [
        ("ContainAtLeast~2_2_3~@", |d| count(d, 2) >= 2 && count(d, 3) >= 1),
        ("ContainExact~2_3~@", |d| count(d, 2) == 1 && count(d, 3) == 1),
        ("LookAndSay~2105~@", |d| count(d, 1) == 2 && count(d, 5) == 0),
        ("CountingCircles~@", |d| d.iter().all(|&digit| count(d, digit) == digit)),
        ("CountDistinct~@", |d| d[0] == (1..=6).filter(|digit| d[1..].contains(digit)).count()),
        ("SameValues~2~@", |d| d[..2] == d[2..] || d[..2] == [d[3], d[2]]),
        ("EqualSum~R1C1~-~R2C2~R3C3~-~R4C4", |d| d[0] == d[1] + d[2] && d[0] == d[3]),
        ("ValueIndexing~@", |d| d.get(1 + d[1]) == Some(&d[0])),
        ("SumLine~7~@", |d| splits(d, 7)),
        ("SumLine~7~@~LOOP", |d| (0..4).any(|at| splits(&[&d[at..], &d[..at]].concat(), 7))),
        ("RellikCage~11~@", |d| {
            let sum = |set: usize| (0..4).map(|at| (set >> at & 1) * d[at]).sum::<usize>();
            differ(d) && (1..16).all(|set| sum(set) != 11)
        }),
        ("EqualityCage~@", |d| {
            let is_half = |has: fn(&&usize) -> bool| d.iter().filter(has).count() == 2;
            differ(d) && is_half(|&&digit| digit <= 3) && is_half(|&&digit| digit % 2 == 0)
        }),
        ("Lunchbox~4~@", |d| {
            let place = |digit| d.iter().position(|other| Some(other) == digit).unwrap();
            let [low, high] = [d.iter().min(), d.iter().max()].map(place);
            differ(d) && d[low.min(high) + 1..low.max(high)].iter().sum::<usize>() == 4
        }),
        // `[^1]+(1|23)?` in base64.
        ("Regex~W14xXSsoMXwyMyk_~@", |d| !d[..3].contains(&1)),
    ];
    for (item, sentence) in rules {
        let item = item.replace('@', "R1C1~R2C2~R3C3~R4C4");
        let empty = setup(&format!(".Shape~6x6.NoBoxes.{item}")).givens;
        assert!(fillings(6, 4).any(|digits| sentence(&digits)), "{item}");
        for digits in fillings(6, 4) {
            assert_eq!(
                allows(&empty, &[0, 7, 14, 21], &digits),
                sentence(&digits),
                "{item} {digits:?}"
            );
        }
    }
}

#[test]
fn so_do_those_outside_the_grid_and_those_of_the_whole_grid() {
    let rules: [(&str, &[usize], Sentence); 5] = [
        ("Shape~4x4.NumberedRoom~R1~3~", &[0, 1, 2, 3], |d| d[d[0] - 1] == 3),
        ("Shape~4x4.HiddenSkyscraper~C1~~2", &[12, 8, 4, 0], |d| {
            d.windows(2).find(|two| two[0] > two[1]).is_some_and(|two| two[1] == 2)
        }),
        ("GlobalMod", &[0, 1, 9, 10], |d| (0..3).all(|rest| d.iter().any(|d| d % 3 == rest))),
        ("GlobalEntropy", &[0, 1, 9, 10], |d| (1..4).all(|k| d.iter().any(|d| d.div_ceil(3) == k))),
        // Unlike the negative rule of kropki, this holds on a dot too.
        ("AntiConsecutive.BlackDot~R1C1~R1C2", &[0, 1], |d| {
            (d[0] == 2 * d[1] || d[1] == 2 * d[0]) && d[0] + d[1] > 3
        }),
    ];
    for (items, cells, sentence) in rules {
        let empty = setup(&format!(".{items}")).givens;
        for digits in fillings(empty.geometry().size(), cells.len() as u32).filter(|d| differ(d)) {
            assert_eq!(allows(&empty, cells, &digits), sentence(&digits), "{items} {digits:?}");
        }
    }
    let flatmates = setup(".DutchFlatmates").givens;
    let column: Vec<_> = (0..81).step_by(9).collect();
    assert!(allows(&flatmates, &column, &[1, 5, 2, 3, 4, 6, 7, 8, 9]));
    assert!(allows(&flatmates, &column, &[5, 9, 1, 2, 3, 4, 6, 7, 8]));
    assert!(!allows(&flatmates, &column, &[9, 5, 1, 2, 3, 4, 6, 7, 8]));
    // These cells are all that lie three steps from the first, off its row and column.
    let taxicab = setup(".Shape~4x4.NoBoxes.AntiTaxicab").givens;
    assert!(allows(&taxicab, &[0, 6, 9], &[2, 2, 1]) && !allows(&taxicab, &[0, 6, 9], &[3, 3, 1]));
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    for (text, expected) in [
        (".Or.X~R1C1~R1C2.V~R1C1~R1C2.End", "the constraint \"Or\" is not supported"),
        (".Or\n  .X~R1C1~R1C2\n  .V~R1C1~R1C2\n.End", "\"Or\" is not supported"),
        (".Thermo~R1C1~VA.Var~A", "\"Var\" is not supported"),
        (".FullRank~R1~3~", "\"FullRank\" is not supported"),
        (".Shape~9x9~0-8", "\"Shape~9x9~0-8\" is not supported"),
        (".Shape~6x8", "\"Shape~6x8\" is not supported"),
        (".Shape~25x25", "16x16"),
        (".AntiKing.Thermo~R1C1~RaC1", "`.Thermo` 2 has \"RaC1\", expected a cell"),
        (".WhiteDot~R1C1~R2C2", "expected cells that share a side"),
        (".Cage~x~R1C1", "expected a whole number"),
        (".Pair~!~R1C1~R1C2", "expected a valid table"),
        (".Diagonal~2", "expected 1 or -1"),
        (".Jigsaw~AAB", "expected a character for each cell"),
        (".And.X~R1C1~R1C2", "expected a closing `.End`"),
        (".~R1C1_1~R1C1_2", "r1c1 is left with no digit"),
        (&".X~R1C1~R1C2".repeat(2000), "more than 1000 clues"),
        (&format!(".AntiKing{}", ".And".repeat(2000)), "16"),
        (&format!(".AntiKing{}", ".Replicate~__~R1C1".repeat(9) + &".End".repeat(9)), "limit"),
        // `.*1.{20}` has a million states.
        (&format!(".Regex~LioxLnsyMH0{}", "~R1C1".repeat(40)), "limit"),
    ] {
        let found = readings(text);
        assert!(matches!(&found[..], [fault] if fault.contains(expected)), "{expected}: {found:?}");
    }
}

#[test]
fn lines_are_one_puzzle_unless_they_are_a_list() {
    let (givens, thermo) = (givens_of(INKALA), ".Thermo~R1C2~R1C3");
    let whole = as_json(&format!("{givens}{thermo}.AntiKing"));
    for text in [
        format!("# Mine\n{givens}\n\n# More\n  {thermo}\n.AntiKing\n"),
        format!("{givens}.Thermo~\nR1C2\n~R1C3.AntiKing"),
        json!({ "iss": format!("# Mine\n{givens}{thermo}\n.AntiKing") }).to_string(),
        format!("https://example.org/?q={givens}{thermo}.AntiKing"),
    ] {
        assert_eq!(as_json(&text), whole, "{text}");
    }
    check([(format!("{givens}\n{givens}\n{INKALA}\n{givens}"), vec![INKALA; 4])]);
    assert_eq!(as_json(".Shape~4x4.~R1C1_1\n.Shape~4x4.~R1C2_1").len(), 2);
    let found = readings(format!("{givens}\n{givens}.Snake~R1C1\n{givens}"));
    assert_eq!(found, [INKALA, "line 2: the constraint \"Snake\" is not supported", INKALA]);
}

#[test]
fn a_table_has_a_puzzle_in_each_row() {
    let (first, second) = (".Thermo~R1C2~R1C3", ".AntiKing.X~R1C1~R1C2");
    let expected = [as_json(first), as_json(second)].concat();
    for row in ["1,@,=", "@,=", "\"@\";\"A name\"", "@\t=", "| A name | `@` |", "No. #1: @ ="] {
        let row = |text| row.replace('@', text).replace('=', SOLVED);
        let table = format!("name,iss,solution\n{}\n{}\n", row(first), row(second));
        assert_eq!(as_json(&table), expected, "{table}");
    }
}

#[test]
fn both_shorthands_of_a_killer_are_read() {
    // The first two cells are a cage, and so is each column from the third on.
    let arrows = format!("3<{}00{}{}", "j".repeat(7), "^".repeat(7), "00^^^^^^^".repeat(7));
    let number = |cell: usize| match (cell, cell % 9) {
        (0 | 1, _) => 3 * 256,
        (_, 0 | 1) => 0,
        (_, column) => 45 * 256 + column,
    };
    let numbers: String = (0..81).map(|cell| format!("{}:", number(cell))).collect();
    let column = |at| json!({ "sum": 45, "cells": Vec::from_iter((at..81).step_by(9)) });
    let mut cages = vec![json!({ "sum": 3, "cells": [0, 1] })];
    cages.extend((2..9).map(column));
    for text in [arrows, format!("3x3::k:{numbers}")] {
        assert_eq!(to_json(&setup(&text))["cages"], json!(cages), "{text}");
    }
}
