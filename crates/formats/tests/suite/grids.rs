//! Grids as people type and save them.

use crate::common::{
    INKALA, SOLVED, check, dressed, readings, readings_with, rows, solved_without,
};
use hanbeon_formats::Options;
use hanbeon_sudoku::Variant;

fn layouts(puzzle: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for blank in [".", "0", "_", "-", "*", "x", "X", "·"] {
        for between in ["", " ", ",", "\t", "; "] {
            texts.push(rows(puzzle, blank, between).join("\n"));
        }
        let boxed = |row: &str, bar: &str| {
            let cells: Vec<_> = row.chars().collect();
            cells.chunks(3).map(String::from_iter).collect::<Vec<_>>().join(bar)
        };
        let compact = rows(puzzle, blank, "");
        let band = |number: usize, rule| if number == 4 || number == 7 { rule } else { "" };
        texts.extend([
            dressed(&compact, |n, row| format!("{}{}", band(n, "-----------\n"), boxed(row, "|"))),
            dressed(&compact, |n, row| format!("{}{}", band(n, "\n"), boxed(row, " "))),
            dressed(&compact, |n, row| {
                format!("{}│{}│", band(n, "├───┼───┼───┤\n"), boxed(row, "│"))
            }),
            dressed(&compact, |_, row| format!("{row}\n")),
        ]);
    }
    for between in [",", "\t", ";", ", "] {
        let sheet = rows(puzzle, "", between);
        let margin = between.repeat(8);
        texts.extend([
            sheet.join("\n"),
            format!("Sudoku 12{margin}\n{}\n{margin}\n{margin}", sheet.join("\n")),
            dressed(&sheet, |_, row| format!("{row}{between}")),
            dressed(&sheet, |_, row| format!("{between}{row}")),
            dressed(&sheet, |_, row| format!("{row}{between}note")),
            dressed(&sheet, |n, row| format!("{row}{between}{}", if n == 2 { "?" } else { "" })),
            format!("{between}{}\n", rows(&"123456789".repeat(9), "", between)[0])
                + &dressed(&sheet, |number, row| format!("{number}{between}{row}")),
            dressed(&sheet, |number, row| format!("r{number}{between}{row}")),
        ]);
    }
    let table = dressed(&rows(puzzle, " ", " | "), |_, row| format!("| {row} |"));
    let rule = format!("|{}\n", ":-:|".repeat(9));
    let list = rows(puzzle, "0", ", ");
    let spaced = rows(puzzle, ".", " ");
    texts.extend([
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{table}"),
        format!("| A | B | C | D | E | F | G | H | I |\n{rule}{table}"),
        table.replacen('\n', &format!("\n{rule}"), 1),
        dressed(&rows(puzzle, "", "\",\""), |_, row| format!("\"{row}\"")),
        dressed(&list, |_, row| row.replace(',', ".0,") + ".0"),
        dressed(&list, |_, row| row.replace(',', ".000000e+00") + ".000000e+00"),
        dressed(&list, |_, row| format!("[{row}],")),
        format!("[[{}]]", list.join("], [")),
        format!("board = [\n{}]", dressed(&list, |_, row| format!("    [{row}],"))),
        format!("int grid[9][9] = {{{{{}}}}};", list.join("},\n{")),
        format!("[[{}]]", rows(puzzle, "0", " ").join("]\n [")),
        format!("[\n[\n{}\n]\n]", rows(puzzle, "null", ",\n").join("\n],\n[\n")),
        format!("[[\"{}\"]]", rows(puzzle, ".", "\",\"").join("\"],[\"")),
        format!("[\"{}\"]", rows(puzzle, ".", "").join("\", \"")),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            dressed(&spaced, |n, row| format!("{} {row}", (b'@' + n as u8) as char))
        ),
        format!("  1 2 3 4 5 6 7 8 9\n{}", dressed(&spaced, |n, row| format!("{n}| {row}"))),
        dressed(&rows(puzzle, " ", " "), |_, row| {
            format!("| {} | {} | {} |", &row[..5], &row[6..11], &row[12..])
        }),
        dressed(&spaced, |_, row| format!("\x1b[1m{row}\x1b[0m  ")),
        spaced
            .join("\n")
            .chars()
            .map(|c| if c > ' ' { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c })
            .collect(),
    ]);
    texts
}

/// Those with an empty first, middle or last row or column are the ones that margins could shift.
fn puzzles() -> Vec<String> {
    let mut puzzles = vec![INKALA.to_owned(), SOLVED.to_owned()];
    puzzles
        .extend([0, 4, 8].map(|gone| solved_without(|row, column| row == gone || column == gone)));
    puzzles
}

#[test]
fn every_layout_gives_the_same_puzzle() {
    check(
        puzzles()
            .iter()
            .flat_map(|puzzle| layouts(puzzle).into_iter().map(move |text| (text, vec![puzzle]))),
    );
}

#[test]
fn a_title_is_no_row() {
    let titles = [
        "Grid 01",
        "2026-1-15",
        "2026.12.25",
        "2026. 12. 25.",
        "2026-12-25,,,,,,,,",
        "202601151",
        "9",
        "9x9",
        "No. 100234567",
        "*** 12 ***",
        "---------",
        "12월 25일 문제",
        "1 2 3 4 5 6 7 8 9",
    ];
    let texts = [(".", ""), ("0", " "), ("", ",")]
        .map(|(blank, between)| rows(INKALA, blank, between).join("\n"));
    check(titles.iter().flat_map(|title| {
        let forms = move |grid| {
            [
                format!("{title}\n{grid}\n{title}\n{grid}"),
                format!("{title}\n\n{grid}\n\n{title}\n\n{grid}"),
            ]
        };
        texts.iter().flat_map(forms).map(|text| (text, vec![INKALA; 2]))
    }));
}

#[test]
fn grids_follow_each_other() {
    let gappy = &puzzles()[2..];
    let counting: String =
        SOLVED.chars().map(|d| char::from(b'1' + SOLVED.find(d).unwrap() as u8)).collect();
    let all = || gappy.iter().map(String::as_str).chain([INKALA, &counting, INKALA]);
    let forms = [
        (".", "", "\n"),
        ("0", " ", "\n\n"),
        ("-", "", "\n\n"),
        ("", ",", "\n\n"),
        ("", ",", "\n,,,,,,,,\n"),
    ];
    check(forms.map(|(blank, between, gap)| {
        let grids: Vec<_> = all().map(|puzzle| rows(puzzle, blank, between).join("\n")).collect();
        (grids.join(gap), all().collect())
    }));
}

#[test]
fn stray_lines_inside_a_grid_change_nothing() {
    let mut cases = Vec::new();
    for (between, stray) in
        [(" ", ""), (" ", "  "), (" ", "# a note"), (",", ",,,,,,,,"), (",", "")]
    {
        for place in 0..=9 {
            let mut lines = rows(INKALA, if between == "," { "" } else { "." }, between);
            lines.insert(place, stray.to_owned());
            cases.push((lines.join("\n"), vec![INKALA]));
        }
    }
    cases
        .push((dressed(&rows(INKALA, "", "\t"), |_, row| row.trim_end().to_owned()), vec![INKALA]));
    cases.push((format!("7,,,,,,,,\n{}", rows(INKALA, "", ",").join("\n")), vec![INKALA]));
    cases.push((rows(INKALA, " ", "").join("\n"), vec![INKALA]));
    cases.push((dressed(&rows(INKALA, ".", ""), |n, row| format!("> {n}. {row}")), vec![INKALA]));
    check(cases);
}

#[test]
fn a_damaged_grid_is_one_fault_and_costs_no_other() {
    let good = rows(INKALA, ".", "").join("\n");
    let mut cases = Vec::new();
    for (blank, between, damage, cause) in [
        (".", "", ".7..o.2..", "\"o\" is not a digit or a blank"),
        (".", "", ".7..9.2.", "8 cells, expected 9 for a row or 81 for a puzzle"),
        ("0", "", "0700902000", "10 cells, expected 9 for a row or 81 for a puzzle"),
        (".", " ", ". 7 . . 9 . 2 . . .", "10 cells, expected 9 for a row or 81 for a puzzle"),
        (".", " ", "1 7 . . 9 . 2 . . .", "10 cells, expected 9 for a row or 81 for a puzzle"),
        (".", " ", ". 7 . . 19 . 2 . .", "10 cells, expected 9 for a row or 81 for a puzzle"),
        ("", ",", ",7,,,,9,,2,,", "10 cells, expected 9 for a row or 81 for a puzzle"),
        ("", ",", ",7,,9,,2,,", "8 cells, expected 9 for a row or 81 for a puzzle"),
        ("", ",", ",7,,,19,,2,,", "\"19\" is not a digit or a blank"),
        ("", ",", "#N/A,7,,,9,,2,,", "\"#N/A\" is not a digit or a blank"),
    ] {
        for place in [0, 3, 8] {
            let mut lines = rows(INKALA, blank, between);
            lines[place] = damage.to_owned();
            let text = format!("{INKALA}\n{}\n\n{good}", lines.join("\n"));
            cases.push((
                text,
                vec![INKALA.to_owned(), format!("line {}: {cause}", place + 2), INKALA.to_owned()],
            ));
        }
    }
    let short = "line 1: the grid that starts here has 8 rows, expected 9";
    // The first row has nine fields, and the others a margin too.
    let uneven = dressed(&rows(INKALA, "0", ","), |n, row| {
        format!("{row}{}", if n > 1 { ",a" } else { "" })
    });
    cases.push((uneven, vec!["line 1: the rows here do not line up as one grid".to_owned()]));
    cases.push((format!("{}\n\n{good}", &good[10..]), vec![short.to_owned(), INKALA.to_owned()]));
    check(cases);
}

#[test]
fn a_grid_that_could_lie_in_two_places_is_refused() {
    let text = format!(",,,,,,,,\n{}\n,,,,,,,,", rows(&format!("1{}", ".".repeat(80)), "", ",")[0]);
    let text = format!("{}{text}{}", ",,,,,,,,\n".repeat(4), "\n,,,,,,,,".repeat(4));
    assert!(readings(text)[0].contains("unclear which empty rows"));
}

#[test]
fn a_solution_below_its_puzzle_is_no_second_puzzle() {
    let [puzzle, solution] = [INKALA, SOLVED].map(|line| rows(line, ".", " ").join("\n"));
    let report = format!("{puzzle}\n\n{solution}\n\nNumber of Givens: 21\nDifficulty: Expert\n");
    check([
        (report.repeat(2), vec![INKALA; 2]),
        (format!("{INKALA}\nSolution: {SOLVED}"), vec![INKALA]),
        // In a list, every line has its answer.
        (format!("{INKALA}\n{SOLVED}"), vec![INKALA, SOLVED]),
    ]);
}

#[test]
fn every_encoding_gives_the_same_puzzle() {
    let text = format!("스도쿠 1번\r\n{}\r\n", rows(INKALA, ".", " ").join("\r\n"));
    let marked = format!("\u{feff}{text}");
    let korean = |byte: u8| match byte {
        b' ' => vec![0xa1, 0xa1],
        b'.' | b'1'..=b'9' => vec![0xa3, byte + 0x80],
        _ => vec![byte],
    };
    let grid = text.split_once('\n').unwrap().1.bytes();
    let encodings: [Vec<u8>; 7] = [
        marked.clone().into(),
        text.replace("\r\n", "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.chars().flat_map(|symbol| u32::from(symbol).to_le_bytes()).collect(),
        b"\xbd\xba\xb5\xb5\xc4\xed 1\xb9\xf8\r\n"
            .iter()
            .copied()
            .chain(grid.clone().flat_map(korean))
            .collect(),
        b"N\xb0 1 \xe9t\xe9\n"
            .iter()
            .copied()
            .chain(grid.map(|byte| if byte == b' ' { 0xa0 } else { byte }))
            .collect(),
    ];
    check(encodings.map(|bytes| (bytes, vec![INKALA])));
    let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(readings(unmarked), [INKALA]);
    let odd_last_byte = INKALA.encode_utf16().flat_map(u16::to_be_bytes).chain([b'\n']);
    assert_eq!(readings(odd_last_byte.collect::<Vec<_>>()), [INKALA]);
}

#[test]
fn other_sizes_need_a_flag_unless_they_are_16x16() {
    let six = "1.3..6.5.1..2..5.4.6..3.3....5..53.2";
    let options = Options::new().geometry(Variant::Six.geometry().unwrap());
    for text in [
        six.to_owned(),
        format!("7,{six},easy"),
        rows(six, "0", " ").join("\n"),
        rows(six, "", ",").join("\n"),
    ] {
        assert_eq!(readings_with(&options, &text), [six], "{text}");
        assert!(
            matches!(&readings(&text)[..], [fault] if fault.contains("`--variant 6x6`")),
            "{text}: {:?}",
            readings(&text)
        );
    }

    let value = |index: usize| (index / 16 * 4 + index / 64 + index) % 16;
    let mut cases = Vec::new();
    for (symbols, blank) in
        [("ABCDEFGHIJKLMNOP", "."), ("123456789ABCDEFG", "0"), ("0123456789ABCDEF", "-")]
    {
        let line: String = (0..256)
            .map(|i| if i % 3 == 1 && i > 9 { &symbols[value(i)..][..1] } else { "." })
            .collect();
        let texts = [
            line.replace('.', blank),
            rows(&line, blank, "").join("\n"),
            rows(&line, blank, " ").join("\n"),
        ];
        cases.extend(texts.map(|text| {
            (
                format!("No. 1\n{text}\n\n{}", rows(INKALA, ".", "").join("\n")),
                vec![line.clone(), INKALA.to_owned()],
            )
        }));
    }
    check(cases);
    let numbers: Vec<_> = (0..256).map(|i| if i % 3 == 1 { value(i) + 1 } else { 0 }).collect();
    for (blank, between, end) in
        [("0", " ", "\n"), ("", ",", "\n"), (".", "\t", "\n"), ("0", ",", ",")]
    {
        let words: Vec<_> = numbers
            .iter()
            .map(|&n| if n == 0 { blank.to_owned() } else { n.to_string() })
            .collect();
        let text = words.chunks(16).map(|row| row.join(between)).collect::<Vec<_>>().join(end);
        let found: Vec<_> = hanbeon_formats::read(text.as_bytes())
            .map(|record| record.unwrap().setup().unwrap().givens)
            .collect();
        let [grid] = &found[..] else { panic!("{text}") };
        let values =
            grid.geometry().cells().map(|cell| grid.get(cell).map_or(0, |digit| digit.value()));
        assert!(values.eq(numbers.iter().copied()), "{text}");
    }
}

/// A puzzle of any size as rows of numbers, and as its line.
fn of_size(size: usize, box_height: usize) -> (Vec<Vec<usize>>, String) {
    let value = |row: usize, column: usize| match (row * 7 + column * 3) % 5 {
        0 => 0,
        _ => (row % box_height * (size / box_height) + row / box_height + column) % size + 1,
    };
    let rows: Vec<Vec<_>> =
        (0..size).map(|row| (0..size).map(|column| value(row, column)).collect()).collect();
    let symbol = |&value: &usize| char::from_digit(value as u32, 36).filter(|_| value > 0);
    let line = rows.concat().iter().map(|value| symbol(value).unwrap_or('.')).collect::<String>();
    (rows, line.to_uppercase())
}

#[test]
fn a_grid_from_8x8_up_shows_its_size_and_is_one_puzzle_or_one_fault() {
    let six = Options::new().geometry(Variant::Six.geometry().unwrap());
    for (size, box_height) in [(8, 2), (10, 2), (12, 3), (15, 3), (20, 4), (25, 5)] {
        let (numbers, line) = of_size(size, box_height);
        let grids = [("", "."), (" ", "-"), (",", "")]
            .map(|(between, blank)| rows(&line, blank, between).join("\n"));
        for text in grids.iter().chain([&line, &format!("{numbers:?}")]) {
            let text = format!("2026-12-25\n{text}\n\n{INKALA}");
            let mut records = hanbeon_formats::read(text.as_bytes());
            match records.next().unwrap().unwrap().setup() {
                Ok(setup) => {
                    let values = setup.givens.geometry().cells().map(|cell| setup.givens.get(cell));
                    assert!(
                        values
                            .map(|digit| digit.map_or(0, |digit| digit.value()))
                            .eq(numbers.concat()),
                        "{text}"
                    );
                }
                Err(fault) => assert!(
                    size > 16 && fault.to_string().contains(&format!("{size}x{size}")),
                    "{text}: {fault}"
                ),
            }
            assert_eq!(records.count(), 1, "{text}");
        }
        let damaged = [&grids[0][1..], &grids[0][size + 1..]].into_iter().filter(|_| size > 9);
        for found in damaged.map(readings).chain([readings_with(&six, &grids[1])]) {
            assert!(
                matches!(&found[..], [fault] if fault.starts_with("line ") && !fault.contains("--variant 6x6")),
                "{size}: {found:?}"
            );
        }
    }
}

#[test]
fn a_damaged_12x12_costs_no_other() {
    let line = of_size(12, 3).1;
    let rows = rows(&line, ".", "");
    let banded = rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n\n");
    let text = format!("{}\n\n{banded}\n\n{}", rows[1..].join("\n"), rows.join("\n\n"));
    assert_eq!(
        readings(text),
        ["line 1: the grid that starts here has 11 rows, expected 12", &line, &line]
    );
}

#[test]
fn lines_that_make_no_square_keep_their_order() {
    let cut = |length| &INKALA[..length];
    let found = readings(format!("{}\n{}\n{}\n{INKALA}", cut(38), cut(37), cut(24)));
    let faults = (1..)
        .zip([38, 37, 24])
        .map(|(line, cells)| format!("line {line}: {cells} cells, expected 81"));
    assert_eq!(found, faults.chain([INKALA.to_owned()]).collect::<Vec<_>>());
}
