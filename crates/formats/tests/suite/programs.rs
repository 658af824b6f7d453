//! What other programs, source code and forums make of a puzzle.

use crate::common::{INKALA, check, dressed, readings, rows};
use hanbeon_formats::{Link, Record, read, to_json};
use serde_json::{Value, json};

#[test]
fn any_blank_serves_where_it_is_the_only_one() {
    let mut texts = Vec::new();
    for blank in ["-1", "-1.0", "NaN", "np.nan", "NA", "?", "o", "@", "#", "10", "False"] {
        texts.extend([" ", ", ", "\t"].map(|between| rows(INKALA, blank, between).join("\n")));
        texts.push(format!("grid = [[{}]]", rows(INKALA, blank, ", ").join("],\n  [")));
    }
    for blank in ["-1", "NaN"] {
        texts.extend(
            ["; ", "\n"].map(|end| format!("A = [{}];", rows(INKALA, blank, " ").join(end))),
        );
    }
    texts.push(INKALA.replace('.', "?"));
    check(texts.into_iter().map(|text| (text, vec![INKALA])));

    // Beside -1, a 0 may be the first digit. And a guessed blank has to make a proper puzzle.
    let from_zero = rows(INKALA, "-1", " ").join("\n").replacen('8', "0", 1);
    let loose = rows(&INKALA.replacen('8', ".", 1), "zz", " ").join("\n");
    for (text, blank) in [(from_zero, "-1"), (loose, "zz")] {
        let found = readings(text);
        assert!(
            matches!(&found[..], [fault] if fault.contains(&format!("{blank:?} is not"))),
            "{found:?}"
        );
    }
}

#[test]
fn a_list_is_found_in_any_code() {
    let mut texts = Vec::new();
    for (before, open, close, after) in [
        ("fill[{", "{", "}", "}]"),
        ("print(solve(np.array([", "[", "]", "]), 9))"),
        ("var b = [][]int{", "{", "}", "}"),
        ("let b = vec![", "vec![", "]", "];"),
        ("val b = arrayOf(", "intArrayOf(", ")", ")"),
        ("problem(1, [", "[", "]", "])."),
    ] {
        let rows = rows(INKALA, "0", ", ");
        let list = |between| rows.join(&format!("{close},{between}{open}"));
        texts.extend(
            [" ", "\n  "].map(|between| format!("{before}{open}{}{close}{after}", list(between))),
        );
    }
    texts.extend([
        format!("solve([\"{}\"])", rows(INKALA, ".", "").join("\",\n\"")),
        dressed(&rows(INKALA, "", "|"), |_, row| format!("  |{row}|.")),
        dressed(&rows(INKALA, " ", " & "), |_, row| format!("{row} \\\\ \\hline")),
        dressed(&rows(INKALA, " ", "}{"), |_, row| format!("\\setrow {{{row}}}")),
    ]);
    check(texts.into_iter().map(|text| (text, vec![INKALA])));
}

#[test]
fn removed_candidates_are_kept_but_a_count_is_not_one() {
    let position = format!(":0000:x:{INKALA}:412 612:::");
    let tails = [":412 612", ": 412 612 ", ":412,612", ":412 612,hard", ":412 612:::"];
    check(tails.map(|tail| (format!("7,{INKALA}{tail}\n"), vec![&position])));
    check([":412", ":412:1", ",412,612"].map(|tail| (format!("{INKALA}{tail}\n"), vec![INKALA])));
    assert!(readings(format!("{INKALA}:412 610 612\n"))[0].contains("\"610\" is not a candidate"));

    check(["12#@", "*12", "a12", "12B", "1-2", "1+2", "12^"].map(|marked| {
        let text = rows(INKALA, "123456789", "  ").join("\n");
        (text.replacen("123456789", marked, 1), vec![&position])
    }));
}

fn as_json(text: &str) -> Vec<Value> {
    let reading = |record: std::io::Result<hanbeon_formats::Record>| {
        record
            .unwrap()
            .setup()
            .map_or_else(|fault| json!(fault.cause.to_string()), |setup| to_json(&setup))
    };
    read(text.as_bytes()).map(reading).collect()
}

#[test]
fn ksudoku_keeps_its_rules_and_moves() {
    let game = |kind: &str, graph: &str, history: &str| {
        let [found] = &as_json(&format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><game>\n<puzzle><graph order='4' type='custom' \
             specific-type='{kind}'>{graph}</graph>\n<values>bc______________</values></puzzle>\
             <history>{history}</history></game></ksudoku>"
        ))[..] else {
            panic!("{graph}")
        };
        found.clone()
    };
    let boxes = "<sudokugroups at='0' withblocks='1'/>";
    let groups = |groups: &[&str]| {
        groups.iter().map(|cells| format!("<clique>{cells}</clique>")).collect::<String>()
    };
    let moves = "<simple-event index='4' value='3'/><simple-event index='2' value='4'/>\
                 <simple-event index='2' markers='0011'/>";
    assert_eq!(game("Plain", boxes, moves)["givens"], "1+3..2...........");
    let diagonals = groups(&["0 5 10 15", "3 6 9 12"]);
    assert_eq!(
        game("XSudoku", &format!("{boxes}{diagonals}"), "")["rules"],
        json!(["boxes", "diagonals"])
    );
    let regions = groups(&["0 1 2 4", "3 5 6 7", "8 9 12 13", "10 11 14 15"]);
    assert_eq!(game("Jigsaw", &regions, "")["regions"], "0011021102332233");
    let cage = format!("{boxes}<cage operator='4' value='7' size='2'> 4 5 </cage>");
    assert_eq!(game("KillerSudoku", &cage, "")["cages"], json!([{ "sum": 7, "cells": [1, 5] }]));
    for (kind, graph) in [("Mathdoku", cage), ("Cross", groups(&["0 5 10 15"]))] {
        assert!(game(kind, &graph, "").as_str().unwrap().contains(kind));
    }
}

#[test]
fn saves_keep_their_entries() {
    let position = INKALA.replacen('.', "+1", 1);
    let digits = || {
        INKALA
            .replacen('.', "1", 1)
            .chars()
            .map(|cell| cell.to_digit(10).unwrap_or(0))
            .collect::<Vec<_>>()
    };
    let is_given = |index: usize| INKALA.as_bytes()[index] != b'.';
    let cell = |(index, value): (usize, u32)| json!({ "position": [index / 9, index % 9], "value": value, "fixed": is_given(index), "earmarks": [] });
    let gnome = json!({ "cells": digits().into_iter().enumerate().map(cell).collect::<Vec<_>>() });
    let open_sudoku = |version, notes: &str| {
        let cell = |(index, value)| format!("{value}|{notes}{}|", u8::from(!is_given(index)));
        let cells: String = digits().into_iter().enumerate().map(cell).collect();
        format!(
            "<opensudoku><folder><game cells_data='version: {version}&#10;{cells}'/></folder></opensudoku>"
        )
    };
    let texts = [format!("{gnome:#}"), open_sudoku(4, "5|0|"), open_sudoku(5, "5|0|2|")];
    check(texts.map(|text| (text, vec![&position])));
}

#[test]
fn other_xml_is_one_fault_unless_a_line_of_it_holds_a_puzzle() {
    let document = |body: String| format!("<?xml version=\"1.0\"?>\n<Sudoku>\n{body}</Sudoku>\n");
    let unread = document(dressed(&rows(INKALA, "0", " "), |_, row| format!("<row>{row}</row>")));
    let fault =
        |line| format!("line {line}: the XML document `<Sudoku>` is in no format that can be read");
    check([
        (unread.replace('\n', ""), vec![fault(1)]),
        (unread.split_once('\n').unwrap().1.to_owned(), vec![fault(1)]),
        (
            format!("{INKALA}\n{unread}{INKALA}"),
            vec![INKALA.to_owned(), fault(2), INKALA.to_owned()],
        ),
        (document(format!("<id>123456789</id>\n<p>{INKALA}</p>\n")), vec![INKALA.to_owned()]),
    ]);
    let game = format!("<game data='{INKALA}'/>");
    assert_eq!(
        readings(format!("<opensudoku>\n<game data='8..\n{game}\n<!-- \n{game} > -->&\n{game}")),
        ["line 2: the `<` that opens here is never closed", INKALA, INKALA]
    );
}

#[test]
fn a_link_is_read_as_it_is_typed_and_quoted() {
    let reading = |query: &str| Link::from_query(query).ok().flatten().map(|link| link.to_string());
    let (wanted, given) = ("level=very-hard&number=4711", readings("?level=easy&number=4711"));
    for level in ["Very-Hard", "very_hard", "very+hard", "VERYHARD"] {
        assert_eq!(reading(&format!("number=4711&Level={level}).")).as_deref(), Some(wanted));
    }
    for number in [
        "No. 4711",
        "#4711",
        "4711번",
        "4,711",
        "４７１１",
        "4711.",
        "4,711).",
        "4711,",
        "4711%E2%80%9D",
    ] {
        assert_eq!(
            reading(&format!("level=very-hard&number={number}")).as_deref(),
            Some(wanted),
            "{number}"
        );
        assert_eq!(
            readings(format!("(see https://a.example/?level=Easy&number={number}")),
            given,
            "{number}"
        );
    }
    for number in ["47,11", "4.711", "4 711", "-4711", "4만", "1e3", "4711,000", "99999999999", ""]
    {
        assert_eq!(reading(&format!("level=easy&number={number}")), None, "{number}");
    }
    assert_eq!(reading("variant=Anti-Knight!").unwrap(), "level=easy&variant=antiknight");

    for start in ["?puzzle=", "https://www.sudokuwiki.org/sudoku.htm?bd=", "https://a.example/p/"] {
        check(
            ["", ".", "].", ".]", "!"].map(|end| (format!("{start}{INKALA}{end}"), vec![INKALA])),
        );
    }
    for query in [format!("puzzle={INKALA}.."), format!("puzzle={INKALA}.&lang=ko")] {
        assert_eq!(reading(&query), None, "{query}");
    }
}

#[test]
fn notes_come_along_and_rule_nothing_out() {
    let grid = rows(INKALA, ".", "").join("\n");
    let state = grid.replacen("8...", "8..7", 1);
    let sdk = |sections: &str| {
        format!(
            "[Puzzle]\n{grid}\n{sections}[PencilMarks]\n3,14,,,,,,,\n{}[Colours]\n{grid}\n",
            ",,,,,,,,\n".repeat(8)
        )
    };
    let open_sudoku = |version, notes: &str, none: &str| {
        let cell = |(index, digit)| {
            let (notes, is_editable) =
                (if index == 1 { notes } else { none }, u8::from(digit == '0'));
            format!("{digit}|{notes}|{is_editable}|")
        };
        let cells: String = INKALA.replace('.', "0").chars().enumerate().map(cell).collect();
        format!(r#"<game data="version: {version}&#10;{cells}"/>"#)
    };
    let gnome_cell = |(index, digit): (usize, char)| {
        let notes = if index == 1 { json!([1, 4]) } else { json!([]) };
        json!({ "position": [index / 9, index % 9], "value": digit.to_digit(10).unwrap_or(0), "fixed": digit != '.', "earmarks": notes })
    };
    for text in [
        sdk(""),
        sdk(&format!("[State]\n{state}\n")),
        open_sudoku(1, "1,4,", "-"),
        open_sudoku(3, "9", "0"),
        open_sudoku(5, "1|8|2", "0|0|2"),
        json!({ "cells": Vec::from_iter(INKALA.chars().enumerate().map(gnome_cell)) }).to_string(),
    ] {
        let text = format!("{text}\n{INKALA}\n");
        let records: Vec<_> = read(text.as_bytes()).map(Result::unwrap).collect();
        let notes = |record: &Record| {
            Vec::from_iter(
                record.notes().iter().map(|note| (note.cell.index(), note.digit.value())),
            )
        };
        assert_eq!(
            Vec::from_iter(records.iter().map(notes)),
            [vec![(1, 1), (1, 4)], vec![]],
            "{text}"
        );
        assert!(records[0].setup().unwrap().removed.is_empty());
        assert_eq!(records[0].digits().is_some(), !text.contains("[State]"));
    }
}

#[test]
fn listed_candidates_are_notes_even_if_none_is_removed() {
    let start =
        read(INKALA.as_bytes()).next().unwrap().unwrap().setup().unwrap().position().unwrap();
    let digits = |cell| start.digit(cell).into_iter().chain(start.candidates(cell).iter());
    let words: Vec<String> = start
        .geometry()
        .cells()
        .map(|cell| digits(cell).map(|digit| digit.to_string()).collect())
        .collect();
    let listed = words.chunks(9).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    let plain = rows(INKALA, ".", " ").join("\n");
    let text = format!("{plain}\n\n{listed}\n\n{plain}\n");
    let counts = Vec::from_iter(read(text.as_bytes()).map(|record| record.unwrap().notes().len()));
    assert_eq!(counts, [0, words.concat().len() - 21, 0]);
}
