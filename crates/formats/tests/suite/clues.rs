//! Clues in puzzle JSON and in the game's links.

use hanbeon_formats::{Format, Link, from_json, to_json};
use hanbeon_sudoku::{ClueKind, Setup};
use serde_json::{Value, json};

/// Each kind at least once, on a 9x9.
pub(crate) fn samples() -> Vec<Value> {
    let row: Vec<_> = (9..18).collect();
    let upwards: Vec<_> = (0..9).rev().map(|row| 9 * row + 2).collect();
    let mut all = vec![
        json!({ "kind": "arrow", "cells": [0, 1, 2], "value": 1 }),
        json!({ "kind": "arrow", "cells": [0, 1, 10, 20, 30], "value": 2 }),
        json!({ "kind": "difference", "cells": [0, 1], "value": 1 }),
        json!({ "kind": "difference", "cells": [0, 9], "value": 3 }),
        json!({ "kind": "ratio", "cells": [0, 1], "value": 2 }),
        json!({ "kind": "ratio", "cells": [0, 1], "value": 3 }),
        json!({ "kind": "xv", "cells": [4, 13], "value": 5 }),
        json!({ "kind": "xv", "cells": [4, 5], "value": 10 }),
        json!({ "kind": "greater", "cells": [5, 4] }),
        json!({ "kind": "digits", "cells": [4], "digits": [1, 2, 7] }),
        json!({ "kind": "whispers", "cells": [0, 1, 11], "value": 5 }),
        json!({ "kind": "whispers", "cells": [0, 1, 11], "value": 4 }),
        json!({ "kind": "lockout", "cells": [0, 1, 11], "value": 4 }),
        json!({ "kind": "modular", "cells": [0, 1, 11, 12], "value": 3 }),
        json!({ "kind": "clone", "cells": [0, 1, 39, 40] }),
        json!({ "kind": "quadruple", "cells": [2, 3, 11, 12], "digits": [1, 1, 5] }),
        json!({ "kind": "littlekiller", "cells": [2, 10, 18], "value": 12 }),
        json!({ "kind": "littlekiller", "cells": [78, 70, 62], "value": 12 }),
        json!({ "kind": "sandwich", "cells": row, "value": 0 }),
        json!({ "kind": "xsum", "cells": upwards, "value": 20 }),
        json!({ "kind": "skyscraper", "cells": row, "value": 3 }),
        json!({ "kind": "cage", "cells": [2, 3, 12] }),
        json!({ "kind": "cage", "cells": [2, 3, 12], "value": 9 }),
        json!({ "kind": "pair", "cells": [2, 3, 4], "pairs": [[1, 2], [2, 7]], "label": "앞 & _-" }),
        json!({ "kind": "sum", "cells": [0, 40, 80], "value": -3, "weights": [2, -1, -1] }),
        json!({ "kind": "sum", "cells": [0, 41, 80], "value": 7 }),
        json!({
            "kind": "automaton", "cells": [0, 1, 2], "accepting": [1],
            "transitions": [[0, 1, 1], [0, 2, 0], [0, 3, 0], [1, 4, 1], [1, 5, 1]],
        }),
    ];
    for kind in ["odd", "even", "maximum", "minimum", "columnindexer", "rowindexer", "boxindexer"] {
        all.push(json!({ "kind": kind, "cells": [12] }));
    }
    let lines = "thermo slowthermo doublearrow renban nabner palindrome between regionsum entropic \
                 zipper extraregion";
    all.extend(lines.split(' ').map(|kind| json!({ "kind": kind, "cells": [1, 2, 3, 13] })));
    all
}

pub(crate) fn with_clues(clues: &[Value]) -> Setup {
    from_json(&json!({ "clues": clues })).unwrap()
}

#[test]
fn every_kind_comes_back_from_json_and_from_a_link() {
    let clues = samples();
    assert!(ClueKind::ALL.iter().all(|kind| clues.iter().any(|clue| clue["kind"] == kind.id())));
    let object = json!({
        "clues": clues, "title": "A & B.", "author": "한번", "rules_text": "One line.\n100% + more",
    });
    let setup = from_json(&object).unwrap();
    let written = to_json(&setup);
    for key in ["clues", "title", "author", "rules_text"] {
        assert_eq!(written[key], object[key]);
    }
    assert_eq!(written["rules"].as_array().unwrap().len(), 1 + ClueKind::ALL.len());
    let link = format!("https://example.org/?{}.", Link::Givens(setup.givens.clone()));
    for text in [written.to_string(), link] {
        let record = hanbeon_formats::read(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!(to_json(&record.setup().unwrap()), written);
    }
}

#[test]
fn a_classic_puzzle_keeps_its_title_and_its_digits() {
    let object = json!({ "size": 9, "rules": ["boxes"], "givens": ".".repeat(81), "title": "T" });
    let link = format!("?{}", Link::Givens(from_json(&object).unwrap().givens));
    for text in [object.to_string(), link] {
        let record = hanbeon_formats::read(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!(to_json(&record.setup().unwrap()), object);
        assert_eq!(record.digits(), Some(&[0; 81]));
    }
}

#[test]
fn formats_without_rules_refuse_clues() {
    let setup = with_clues(&[json!({ "kind": "thermo", "cells": [0, 1] })]);
    use Format::{Csv, Grid, Line, OpenSudoku, Pencilmarks, Sdk};
    for format in [Line, Grid, Pencilmarks, Sdk, OpenSudoku, Csv] {
        assert!(format.write(&setup).is_err(), "{format:?}");
    }
}

#[test]
fn a_bad_clue_is_refused_by_name() {
    let thermo = json!({ "kind": "thermo", "cells": [0, 1] });
    for (clue, expected) in [
        (json!({ "kind": "snake", "cells": [0] }), "clue 2 is of the unknown kind \"snake\""),
        (json!({ "kind": "odd", "cells": [0], "c": 1 }), "clue 2 (odd) has the unknown key \"c\""),
        (json!({ "kind": "odd", "cells": [-1] }), "`cells` of clue 2 must be a list of numbers"),
        (json!({ "kind": "odd", "cells": [81] }), "clue 2 (odd) has cell 81"),
        (json!({ "kind": "greater" }), "clue 2 (greater) has the wrong number of cells"),
        (json!({ "kind": "xv", "cells": [0, 1] }), "clue 2 (xv at r1c1) needs `value`"),
        (json!({ "kind": "pair", "pairs": [[1]] }), "`pairs` of clue 2 must be a list of ["),
        (json!({ "kind": "snake" }), "unknown rule \"snake\""),
        (json!({ "cells": [0] }), "`kind` of clue 2 must be a string"),
        (json!(7), "`kind` of clue 2 must be a string"),
    ] {
        let message = from_json(&json!({ "clues": [thermo, clue] })).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
    let too_many = from_json(&json!({ "clues": vec![&thermo; 5000] })).unwrap_err();
    assert!(too_many.to_string().contains("more than 1000 clues"));
}

#[test]
fn clues_that_were_lost_on_the_way_are_missed() {
    let expected = "the rule `arrow` needs a clue of that kind in `clues`";
    let object = json!({ "size": 4, "rules": ["boxes", "arrow"], "givens": ".".repeat(16) });
    assert_eq!(from_json(&object).unwrap_err().to_string(), expected);
    let fault = |rest| {
        let query = format!("puzzle={}&size=4&{rest}", "0".repeat(16));
        Link::from_query(&query).unwrap_err().to_string()
    };
    assert!(fault("rules=boxes-arrow").ends_with(expected));
    assert!(fault("clues=odd.1-snake.1.2").contains("\"snake.1.2\""));
    assert!(fault("clues=pair.1.2_p1.2.3").contains("pair.1.2"));
}
