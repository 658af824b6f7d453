//! Puzzle JSON, the symbols of large grids, and the faults that a setter can make.

use crate::common::{INKALA, SOLVED, solved_without};
use hanbeon_formats::{Options, from_json, to_json};
use hanbeon_sudoku::{Geometry, Variant};
use serde_json::{Value, json};

fn fault(object: Value) -> String {
    from_json(&object).unwrap_err().to_string()
}

#[test]
fn every_rule_at_once_comes_back_as_written() {
    let object = json!({
        "size": 4,
        "rules": ["boxes", "diagonals", "windoku", "jigsaw", "antiknight", "antiking", "killer"],
        "givens": "1+2..............",
        "regions": "0001021122132333",
        "cages": [{ "sum": 7, "cells": [14, 15] }, { "sum": 10, "cells": [0, 1, 2, 4] }],
        "removed": [[4, 4, 3]],
    });
    assert_eq!(to_json(&from_json(&object).unwrap()), object);
}

#[test]
fn size_and_rules_may_be_left_out() {
    let geometry = |object| from_json(&object).unwrap().givens.geometry().clone();
    assert_eq!(geometry(json!({ "givens": ".".repeat(81), "name": 1 })), Geometry::classic());
    assert_eq!(geometry(json!({ "givens": vec![[0; 6]; 6] })).variant(), Some(Variant::Six));
    for givens in ["1___\n____\n____\n____", "-1 -- -- -- -- -- -- --", "1??????????????? "] {
        assert_eq!(geometry(json!({ "givens": givens })).variant(), Some(Variant::Four));
    }
    let resaved = json!({ "size": 4.0, "rules": [" BOXES "], "givens": vec![0.0; 16] });
    assert_eq!(geometry(resaved).variant(), Some(Variant::Four));
    let cages = json!({ "cages": [{ "sum": 3, "cells": [0, 1] }] });
    assert_eq!(geometry(cages).variant(), Some(Variant::Killer));
}

#[test]
fn a_16x16_grid_is_read_and_printed_in_its_own_symbols() {
    let line = |start: &str, blank: &str| format!("{start}{}", blank.repeat(253));
    let numbers = [vec![1, 10, 16], vec![0; 253]].concat();
    for (givens, printed) in [
        (json!(line("AJP", ".")), "AJP."),
        (json!(line("ajp", "0")), "AJP."),
        (json!(line("1AG", ".")), "1AG."),
        (json!(line("1AG", "0")), "1AG."),
        (json!(line("09F", ".")), "09F."),
        (json!(line("1 10 16", " .")), "1 10 16 ."),
        (json!(numbers), "1 10 16 ."),
    ] {
        let setup = from_json(&json!({ "size": 16, "givens": givens })).unwrap();
        assert!(setup.givens.marks().map(|mark| mark.digit.value()).eq([1, 10, 16]), "{givens}");
        assert!(setup.givens.to_string().starts_with(printed), "{givens}");
        assert_eq!(to_json(&setup)["givens"], line("AJP", "."));
    }
}

#[test]
fn each_fault_is_named() {
    let four = |key: &str, value| fault(json!({ "size": 4, "givens": ".".repeat(16), key: value }));
    let cage = |sum: i64, cells: &[i64]| json!({ "sum": sum, "cells": cells });
    for (message, expected) in [
        (four("rules", json!(["taxicab"])), "unknown rule \"taxicab\"; the rules are boxes, "),
        (four("rules", json!([1])), "`rules` must be a list of names"),
        (four("rules", json!(["jigsaw"])), "the rule `jigsaw` needs `regions`"),
        (four("size", json!(25)), "size 25 is beyond Hanbeon's limit"),
        (four("size", json!(7)), "the rule `boxes` does not fit a 7x7 grid"),
        (four("size", json!(6)), "16 cells, expected 36"),
        (four("givens", json!(".....5..........")), "r2c2 is \"5\", expected 1 to 4 or a blank"),
        (four("regions", json!("aabb")), "`regions` has 4 characters, expected one for each"),
        (four("regions", json!("aabbaabbccddcccd")), "region 'c' has 5 cells, expected 4"),
        (
            four("cages", json!([cage(8, &[0, 1])])),
            "cage 1 has the impossible sum 8: its 2 cells make 3 to 7",
        ),
        (
            four("cages", json!([cage(3, &[0, 1]), cage(3, &[1, 2])])),
            "cages 1 and 2 overlap in cell 1 (r1c2)",
        ),
        (four("cages", json!([cage(3, &[5, 5])])), "cage 1 lists cell 5 (r2c2) twice"),
        (
            four("cages", json!([cage(3, &[0, 16])])),
            "cage 1 has cell 16, but cells go from 0 to 15",
        ),
        (four("cages", json!([cage(3, &[])])), "cage 1 has 0 cells, expected 1 to 4"),
        (four("cages", json!([cage(-3, &[0])])), "`sum` of cage 1 must be a whole number"),
        (four("removed", json!([[1, 1, 5]])), "`removed` must be a list of [row, column, digit]"),
        (
            fault(json!({ "rules": ["boxes"], "cages": [cage(3, &[0, 1])] })),
            "there are `cages`, but `killer` is not",
        ),
        (fault(json!([1, 2])), "a puzzle must be an object with `givens` or `cages`"),
    ] {
        assert!(message.starts_with(expected), "{message}");
    }
}

/// Each puzzle's givens and rules, or its fault.
fn read(options: &Options, object: &Value) -> Vec<String> {
    let reading = |record: std::io::Result<hanbeon_formats::Record>| match record.unwrap().setup() {
        Ok(setup) => {
            let rules = setup.givens.geometry().layout().rules.iter().map(|rule| rule.id());
            format!("{} {}", setup.givens, rules.collect::<Vec<_>>().join(" "))
        }
        Err(fault) => fault.cause.to_string(),
    };
    options.read(object.to_string().as_bytes()).map(reading).collect()
}

/// The keys beside the cells, around them and inside the puzzle, with the cells in each form.
fn placings(keys: &Value) -> Vec<Value> {
    let digits: Vec<_> =
        INKALA.chars().map(|cell| cell.to_digit(10).map_or(-1, i64::from)).collect();
    let with = |key: &str, value: Value| {
        let mut object = keys.clone();
        object[key] = value;
        object
    };
    let mut all = vec![
        with("puzzle", json!({ "givens": INKALA })),
        with("puzzles", json!([{ "board": INKALA }])),
        json!({ "id": 7, "puzzle": with("givens", INKALA.into()) }),
    ];
    for key in ["givens", "puzzle", "StartGrid"] {
        all.extend([with(key, INKALA.into()), with(key, digits.chunks(9).collect())]);
    }
    all
}

#[track_caller]
fn check_rules(options: &Options, rules: &str, cases: Value) {
    for object in cases.as_array().unwrap().iter().flat_map(placings) {
        assert_eq!(read(options, &object), [format!("{INKALA} {rules}")], "{object}");
    }
}

#[test]
fn a_key_that_names_a_rule_is_obeyed_wherever_it_stands() {
    let check = |rules, cases| check_rules(&Options::new(), rules, cases);
    check(
        "boxes diagonals",
        json!([
            { "diagonal": true }, { "isX": true }, { "sudoku_x": 1 }, { "Diagonals": "yes" },
            { "variant": "Sudoku-X" }, { "gameType": "diagonal" }, { "rules": ["boxes", "diagonals"] },
            { "rules": "diagonal" }, { "rules": ["row", "column", "box", "diagonal"] },
            { "diagonal+": true, "diagonal-": true }, { "options": { "diagonals": true } },
            { "constraints": { "diagonal": true, "antiking": false } },
            { "constraints": [{ "type": "diagonal" }] }, { "rules": ["boxes"], "variant": "x" },
        ]),
    );
    check("boxes antiknight", json!([{ "anti_knight": true }, { "hasKnightsMove": true }]));
    check("boxes rising", json!([{ "diagonal+": true, "diagonal-": false }]));
    check("boxes nonconsecutive", json!([{ "non-consecutive": true }]));
    check("", json!([{ "boxes": false }, { "variant": "Latin square" }]));
    let cages = json!([{ "sum": 9, "cells": [0, 1] }]);
    check(
        "boxes killer",
        json!([
            { "cages": cages }, { "killerCages": cages }, { "killer": { "cages": cages } },
            { "clues": [{ "kind": "cage", "sum": 9, "cells": [0, 1] }] },
        ]),
    );
    let rows: Vec<Vec<_>> = (0..9).map(|row| (9 * row..9 * row + 9).collect()).collect();
    let map: String = (0..81u8).map(|cell| char::from(b'a' + cell / 9)).collect();
    check("jigsaw", json!([{ "regions": map }, { "layout": map }, { "boxes": rows }]));
}

#[test]
fn a_rule_that_cannot_be_obeyed_is_refused_by_its_name() {
    for (keys, name) in [
        (json!({ "kropkiDots": [[0, 1]] }), "kropkiDots"),
        (json!({ "thermo_paths": [[0, 1]] }), "thermo_paths"),
        (json!({ "anti-bishop": true }), "anti-bishop"),
        (json!({ "antiDiagonal": true }), "antiDiagonal"),
        (json!({ "diagonal": "main" }), "`diagonal`"),
        (json!({ "variant": "wibble" }), "wibble"),
        (json!({ "type": "killer" }), "needs `cages`"),
        (json!({ "constraints": { "wibble": [1] } }), "wibble"),
        (json!({ "clues": [{ "kind": "lunchbox", "cells": [0, 1] }] }), "lunchbox"),
        (json!({ "ruleset": "Normal rules apply. Digits rise along lines." }), "Normal rules"),
        (json!({ "variant": "antiknight", "antiknight": false }), "`antiknight`"),
        (json!({ "cages": [{ "sum": 9, "op": "*", "cells": [0, 1] }] }), "op"),
        (json!({ "boxWidth": 9 }), "`boxWidth`"),
    ] {
        for object in placings(&keys) {
            let found = read(&Options::new(), &object);
            assert!(matches!(&found[..], [fault] if fault.contains(name)), "{object}: {found:?}");
            assert!(fault(object).contains(name), "{keys}");
        }
    }
}

#[test]
fn other_keys_change_nothing_and_leave_the_rules_to_the_options() {
    let harmless = json!([
        { "title": "Thermo X", "author": "King", "difficulty": "killer", "tags": ["x-wing"] },
        { "x": 1, "y": 2, "region": "KR", "symmetry": "diagonal", "ranking": [1], "boxes": 9 },
        { "clues": 21, "solution": SOLVED, "techniques": { "skyscraper": 1 }, "showCages": true },
        { "type": "sudoku", "mode": { "name": "zen" }, "layout": "portrait", "boxWidth": 3 },
        { "cages": [], "thermos": [], "antiknight": false, "variant": null, "size": 9 },
        { "date": "2026-12-25 10:00:00", "mask": INKALA.replace(char::is_numeric, "1") },
    ]);
    check_rules(&Options::new(), "boxes", harmless.clone());
    let x = Options::new().geometry(Variant::X.geometry().unwrap());
    check_rules(&x, "boxes diagonals", harmless);
    check_rules(&x, "boxes", json!([{ "variant": "classic" }, { "rules": ["boxes"] }]));
}

#[test]
fn cells_are_found_under_any_key_and_never_lost_to_the_cages() {
    let read = |object| read(&Options::new(), &object);
    let other = solved_without(|row, column| (row + column) % 2 == 1 || row == 0);
    let [first, second] = [INKALA, &other].map(|givens| format!("{givens} boxes"));
    assert_eq!(read(json!({ "a": [INKALA], "b": other })), [first.clone(), second]);
    let under_way = INKALA.replacen('.', "1", 1);
    assert_eq!(read(json!({ "now": under_way, "start": INKALA, "undo": [INKALA] })), [first]);
    assert_eq!(read(json!({ "puzzle": "1.....2..3.....4" })), ["1.....2..3.....4 boxes"]);
    for (key, cells, cause) in [
        ("StartGrid", json!(INKALA[..30]), "30 cells, expected 81"),
        ("puzzle", json!({ "r1c1": 8 }), "`puzzle` must be a string or a list of numbers"),
    ] {
        assert_eq!(read(json!({ key: cells, "cages": [{ "sum": 9, "cells": [0, 1] }] })), [cause]);
    }
}
