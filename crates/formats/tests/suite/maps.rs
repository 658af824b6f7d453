//! Jigsaws and killers as people keep them, and SudokuWiki's variants.

use hanbeon_formats::{Options, to_json};
use hanbeon_sudoku::{Rule, Setup, Variant};

use crate::common::{INKALA, SOLVED, rows};

const GIVENS: &str =
    "3..41..58.56...31.1.7.5.2...3...5...7.......2...6...8...4.7.8.5.72...56.61..89..3";
const REGIONS: &str =
    "112222333111122333441552363441552366441752866449755866949755866999778888999777788";
const FILLED: &str =
    "329417658456928317187356294231845976798563142543692781964271835872134569615789423";
const CAGES: &str =
    "AAABBBCCDEEFFGGHDDIIJJGKHDLMNJOPKKQLMNNOPRQQSTNUUPRVQSTWXUYVVZZWWXYYaabbWccdddeee";
const LABELS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcde";
const SUMS: [usize; 31] = [
    17, 17, 10, 15, 10, 12, 9, 14, 12, 14, 16, 11, 9, 14, 10, 8, 20, 14, 12, 13, 19, 13, 16, 10,
    19, 10, 12, 8, 11, 15, 15,
];

fn read(text: &str) -> Vec<Result<Setup, String>> {
    let records = hanbeon_formats::read(text.as_bytes());
    records.map(|record| record.unwrap().setup().map_err(|fault| fault.to_string())).collect()
}

/// Each puzzle's givens, regions and cages, whatever their labels and their order.
fn outline(text: &str) -> Vec<String> {
    let outline = |setup: Setup| {
        let layout = setup.givens.geometry().layout();
        let mut cages: Vec<_> = layout.cages.iter().map(|c| (c.cells.clone(), c.sum)).collect();
        cages.sort();
        format!("{} {:?} {} {cages:?}", setup.givens, layout.rules, layout.regions)
    };
    read(text).into_iter().map(|setup| setup.map_or_else(|fault| fault, outline)).collect()
}

fn grid(cells: &str, blank: &str, between: &str) -> String {
    rows(cells, blank, between).join("\n") + "\n"
}

fn relabelled(first: u8) -> String {
    REGIONS.bytes().map(|label| char::from(label - b'1' + first)).collect()
}

fn sums(write: impl Fn(usize, char, usize) -> String, between: &str) -> String {
    let each = LABELS.chars().zip(SUMS).enumerate();
    each.map(|(index, (label, sum))| write(index, label, sum)).collect::<Vec<_>>().join(between)
}

fn cells_of(label: char, between: &str) -> String {
    let name = |(cell, _)| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1);
    CAGES.match_indices(label).map(name).collect::<Vec<_>>().join(between)
}

#[track_caller]
fn all_read_as(expected: &str, texts: &[String]) {
    let (classic, many) = (outline(INKALA).remove(0), 150);
    for (index, text) in texts.iter().enumerate() {
        assert_eq!(outline(text), [expected], "{text}");
        assert_eq!(outline(text.trim_end()), [expected], "{text}");
        let titled = format!("Puzzle 1\n{text}\n\nPuzzle 2\n{text}\n\n{INKALA}\n");
        assert_eq!(outline(&titled), [expected, expected, &classic], "{titled}");
        let count = if index < 2 { many } else { 2 };
        assert_eq!(outline(&format!("{text}\n\n").repeat(count)), vec![expected; count], "{text}");
    }
}

#[test]
fn a_jigsaw_is_its_givens_and_its_regions_in_any_layout() {
    let (givens, regions) = (grid(GIVENS, ".", ""), grid(REGIONS, "", ""));
    let list = |cells| format!("[[{}]]\n", rows(cells, "0", ", ").join("],\n ["));
    let mut texts = vec![
        format!("9 9\n{}{}", grid(GIVENS, "-", " "), grid(REGIONS, "", " ")),
        format!("9\n{regions}\n{givens}"),
        format!(
            "Jigsaw 001\nGivens:\n{givens}Regions:\n{regions}Solution\n{}",
            grid(FILLED, "", "")
        ),
        format!("{}\n{}", grid(GIVENS, "", ","), grid(REGIONS, "", ",")),
        format!("{}\n{}", grid(GIVENS, "", "\t"), grid(REGIONS, "", "\t")),
        format!("puzzle = {}regions = {}", list(GIVENS), list(REGIONS)),
        format!("{GIVENS}\n{regions}"),
        format!("{GIVENS}{REGIONS}"),
        format!("{givens}---------\n{regions}"),
        format!("layout={REGIONS}\ngivens={GIVENS}"),
        format!("[Puzzle]\n{givens}[Regions]\n{regions}"),
        [GIVENS, REGIONS]
            .map(|cells| grid(cells, ".", " | ").replace('\n', "\n+-------+-------+-------+\n"))
            .concat(),
        givens
            .lines()
            .zip(regions.lines())
            .map(|(left, right)| format!("{left}   {right}\n"))
            .collect(),
    ];
    for first in *b"01Aa" {
        let (zeros, map) = (GIVENS.replace('.', "0"), relabelled(first));
        texts.extend([
            format!("{}{}", grid(GIVENS, "0", ""), grid(&map, "", "")),
            format!("{}\n{givens}", grid(&map, "", " ")),
            format!("{GIVENS} {map}\n"),
            format!("7,{zeros},{map},{FILLED}\n"),
            format!("{map};{zeros}\n"),
            format!("{GIVENS}\n{map}\n"),
            format!("{map}\n{zeros}\n"),
        ]);
    }
    let expected = format!("{GIVENS} [Jigsaw] {} []", relabelled(b'0'));
    all_read_as(&expected, &texts);
    assert_eq!(outline(&format!("{INKALA}\n{INKALA}\n{GIVENS} {REGIONS}\n"))[2], expected);
}

#[test]
fn maps_come_in_other_sizes() {
    for (givens, regions) in [
        ("1..............2", "0001021122313233"),
        ("1.......2...............3", "0001100211322213324433444"),
        ("1.........2........................3", "000011002111222213442333445533445555"),
    ] {
        let two_grids = format!("{}\n{}", grid(givens, ".", " "), grid(regions, "", " "));
        for text in [two_grids, format!("{givens} {regions}")] {
            assert_eq!(outline(&text), [format!("{givens} [Jigsaw] {regions} []")], "{text}");
        }
    }
    let small = outline("AABB\nCDDE\nCFFE\nGGHH\n3 7 5 5 5 5 7 3");
    assert!(
        small[0].contains("[Boxes, Killer]  [([0, 1], 3), ([2, 3], 7), ([4, 8], 5)"),
        "{small:?}"
    );
}

#[test]
fn a_killer_is_a_map_with_sums_or_a_list_of_cages() {
    let map = grid(CAGES, "", "");
    let number = |label| LABELS.find(label).unwrap() + 1;
    let by_cell = |write: &dyn Fn(usize, char) -> String| {
        let cells: Vec<_> = CAGES.char_indices().map(|(cell, label)| write(cell, label)).collect();
        cells.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>()
    };
    let numbered = by_cell(&|_, label| number(label).to_string());
    let placed = by_cell(&|cell, label| match CAGES.find(label) == Some(cell) {
        true => SUMS[number(label) - 1].to_string(),
        false => "-".to_owned(),
    });
    let equals = sums(|_, label, sum| format!("{label} = {sum}"), "\n");
    let plain = |between| sums(|_, _, sum| sum.to_string(), between);
    let listed = sums(|_, label, sum| format!("{sum}: {}", cells_of(label, " ")), "\n");
    let texts = [
        format!("{map}\n{equals}"),
        listed.clone(),
        format!("{equals}\n{map}"),
        format!("{map}{}", sums(|_, label, sum| format!("{label}:{sum}"), ", ")),
        format!("{map}Sums: {}", sums(|_, label, sum| format!("{label} {sum}"), " ")),
        format!("{CAGES}\n{}", sums(|_, label, sum| format!("{label}{sum}"), " ")),
        format!("{}{}", grid(CAGES, "", ","), sums(|_, label, sum| format!("{label},{sum}"), "\n")),
        format!("{map},,,,,,,,\n{}", sums(|_, label, sum| format!("{label},{sum},,,,,,,"), "\n")),
        format!("{map}{}", sums(|_, label, sum| format!("{sum} = {label}"), "\n")),
        format!("{CAGES} {}", plain(",")),
        sums(|_, label, sum| format!("{label} = {sum}: {}", cells_of(label, " ")), "\n"),
        format!("{map}{}", plain(" ")),
        format!("9 9\n{map}{}", plain("\n")),
        format!("{}\n{numbered}", plain(", ")),
        format!("{numbered}{}", sums(|index, _, sum| format!("{} {sum}", index + 1), "\n")),
        format!("{numbered}\n{}", sums(|index, _, sum| format!("{}={sum}", index + 1), " ")),
        format!("9 9\n{placed}{numbered}"),
        format!("{map}\n{}", by_cell(&|_, label| SUMS[number(label) - 1].to_string())),
        sums(|_, label, sum| format!("{} = {sum}", cells_of(label, "+").to_uppercase()), "\n"),
        sums(|_, label, sum| format!("{sum} {}", cells_of(label, ",")), "; "),
    ];
    let killer = read(&texts[0]).remove(0).unwrap();
    let solution = killer.position().unwrap().solve().unwrap().to_string();
    assert!(solution.starts_with("746953281285761943"));
    let expected = outline(&texts[0]).remove(0);
    all_read_as(&expected, &texts);

    let givens = grid(&format!("7{}", ".".repeat(80)), ".", "");
    let with_givens = [format!("{givens}\n{}", texts[0]), format!("{listed}\n\n{givens}")];
    all_read_as(&expected.replacen('.', "7", 1), &with_givens);
    let options = Options::new().geometry(Variant::X.geometry().unwrap());
    let crossed = options.read(texts[0].as_bytes()).next().unwrap().unwrap().setup().unwrap();
    assert_eq!(to_json(&crossed)["rules"].to_string(), r#"["boxes","diagonals","killer"]"#);
}

#[test]
fn a_fault_is_named_with_its_line_and_nothing_is_read_as_classic() {
    let (givens, map) = (grid(GIVENS, ".", ""), grid(CAGES, "", ""));
    let equals = sums(|_, label, sum| format!("{label} = {sum}"), "\n");
    let listed = sums(|_, label, sum| format!("{sum}: {}", cells_of(label, " ")), "\n");
    let wrong = REGIONS.replacen("441552363", "441552333", 1);
    for (text, fault) in [
        (givens.clone() + &grid(&wrong, "", ""), "line 10: region 3 has 10 cells, expected 9"),
        (format!("{GIVENS} {wrong}"), "line 1: region 3 has 10 cells, expected 9"),
        (givens.clone() + &grid(REGIONS, "", "").replacen("363", "36", 1), "line 12: 8 cells"),
        (grid(REGIONS, "", ""), "line 1: the map of regions that starts here has no grid"),
        (map.clone() + &equals.replace("M = 9\n", ""), "line 4: cage M has no sum"),
        (map.clone() + &equals.replace("M = 9", "M = ?"), "line 4: cage M has no sum"),
        (map.clone() + &equals.replace("M = 9", "M = 19"), "line 22: cage 13 has the impossible"),
        (map.clone() + &equals + "\nA = 16", "line 41: cage A has two different sums"),
        (map.clone() + &equals + "\nf = 16", "line 41: there is a sum for cage f"),
        (map.clone() + "17 17 10", "line 10: 3 sums, expected one for each of the 31 cages"),
        (givens + &map, "line 10: cage A has no sum"),
        (listed.replacen("r1c5", "r1x5", 1), "line 2: the cage has \"r1x5\", expected a cell"),
        (listed.replacen("r1c5", "r1c1", 1), "line 2: cages 1 and 2 overlap"),
        (listed.replacen("10: ", "", 1), "line 3: cage r1c7 has no sum"),
        ("3x3::k:3329:1538:".to_owned(), "line 1: 2 cells, expected 81"),
        ("3x3:q:k:3329:1538:".to_owned(), "line 1: the constraint \"3x3:q:k\" is not supported"),
    ] {
        let found = outline(&text);
        assert!(matches!(&found[..], [only] if only.starts_with(fault)), "{text}\n{found:?}");
    }
}

#[test]
fn a_solvers_log_is_no_list_of_cages() {
    let text = format!("{}\nr1c2 = 1\nr1c3 = 2\nr1c4 = 7\nr1c5 = 5\n", grid(INKALA, ".", ""));
    assert_eq!(outline(&text)[0], outline(INKALA)[0]);
}

fn in_base(radix: usize, width: u32, number: impl Fn(usize) -> usize) -> String {
    let digit = |cell, place| number(cell) / radix.pow(place) % radix;
    let symbol = move |cell, place| char::from_digit(digit(cell, place) as u32, 36).unwrap();
    (0..81).flat_map(|cell| (0..width).rev().map(move |place| symbol(cell, place))).collect()
}

#[test]
fn sudokuwikis_variants_are_read_with_their_rules_or_refused_by_name() {
    let link = |page: &str, board: &str| format!("https://www.sudokuwiki.org/{page}?bd={board}");
    let digit = |cells: &str, cell: usize| cells[cell..=cell].parse::<usize>().unwrap_or(0);
    let content = |cells, cell| Some(digit(cells, cell)).filter(|&digit| digit > 0).unwrap_or(529);
    let packed = in_base(36, 2, |cell| content(INKALA, cell));
    let older =
        in_base(
            32,
            2,
            |cell| if digit(INKALA, cell) > 0 { 1 << digit(INKALA, cell) | 1 } else { 1022 },
        );
    for (text, rule) in [
        (link("SudokuX.aspx", INKALA), Some(Rule::Diagonals)),
        (link("sudoku.htm", &format!("X9B{packed}")), Some(Rule::Diagonals)),
        (format!("X9B{packed}"), Some(Rule::Diagonals)),
        (link("Windoku.aspx", &older), Some(Rule::Windoku)),
        (format!("12,W9B{packed},hard"), Some(Rule::Windoku)),
        (link("ColourSudoku.aspx", INKALA), Some(Rule::DisjointGroups)),
        (format!("S9B{packed}"), None),
        (packed.clone(), None),
        (older.clone(), None),
    ] {
        let rules: Vec<_> = [Rule::Boxes].into_iter().chain(rule).collect();
        assert_eq!(outline(&text), [format!("{INKALA} {rules:?}  []")], "{text}");
    }

    let jigsaw = in_base(36, 3, |cell| (digit(REGIONS, cell) - 1) << 10 | content(GIVENS, cell));
    let mapped = link("Jigsaw.aspx", &format!("{GIVENS}&shape=33&jigmap={REGIONS}"));
    for text in [mapped, link("Jigsaw_Sudoku_Player", &format!("J9B{jigsaw}"))] {
        assert_eq!(outline(&text), outline(&format!("{GIVENS} {REGIONS}")), "{text}");
    }

    // Each cage takes the first colour that no cage beside it has.
    let label = |cell: usize| LABELS.find(&CAGES[cell..=cell]).unwrap();
    let mut colours = Vec::new();
    for cage in 0..SUMS.len() {
        let touch = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1;
        let is_beside = |other| {
            (0..81 * 81)
                .any(|n| label(n / 81) == cage && label(n % 81) == other && touch(n / 81, n % 81))
        };
        let taken: Vec<_> =
            (0..cage).filter(|&other| is_beside(other)).map(|other| colours[other]).collect();
        colours.extend((1..8).find(|colour| !taken.contains(colour)));
    }
    let colour = |cell| colours[label(cell)];
    let sum =
        |cell| if CAGES.find(&CAGES[cell..=cell]) == Some(cell) { SUMS[label(cell)] } else { 0 };
    let killer = outline(&format!("{CAGES}\n{}", sums(|_, _, sum| sum.to_string(), " ")));
    for board in [
        format!("{},{}", in_base(10, 1, colour), in_base(10, 2, sum)),
        format!(
            "{},{}",
            in_base(32, 2, |cell| sum(cell) << 3 | colour(cell)),
            in_base(32, 2, |_| 1022)
        ),
        format!("L9B{}", in_base(36, 4, |cell| colour(cell) << 16 | sum(cell) << 10 | 529)),
    ] {
        assert_eq!(outline(&format!("See {}.", link("KillerSudoku.aspx", &board))), killer);
        assert_eq!(outline(&board), killer);
    }

    for (text, fault) in [
        (link("jigsaw.aspx", &format!("{GIVENS}&shape=7")), "does not hold its regions"),
        (link("killersudoku.aspx", SOLVED), "has no cages"),
        (link("Str8ts.aspx", INKALA), "Str8ts"),
        (format!("K6C{packed}"), "KenKen"),
        (format!("X9B{}", &packed[2..]), "damaged or cut off"),
        (format!("https://sudokumaker.app/?puzzle={packed}"), "SudokuMaker"),
        (format!("https://sudoku.coach/en/play/SCv7_32_{packed}"), "Sudoku Coach"),
        ("https://sudoku.coach/en/s/AbCd".to_owned(), "Sudoku Coach"),
        ("https://puzz.link/p?sudoku/4/4/1g2m".to_owned(), "puzz.link"),
    ] {
        let found = outline(&text);
        assert!(matches!(&found[..], [only] if only.contains(fault)), "{text}\n{found:?}");
    }
}

#[test]
fn a_map_stays_with_its_givens_far_into_a_file() {
    let (givens, regions) = (grid(GIVENS, ".", ""), grid(REGIONS, ".", ""));
    let jigsaw = format!("{givens}\n{regions}");
    for end_of_givens in [1 << 12, 1 << 13, 1 << 14, 1 << 15, 1 << 16] {
        let text = "\n".repeat(end_of_givens - givens.len()) + &jigsaw;
        assert_eq!(outline(&text), outline(&jigsaw), "at byte {end_of_givens}");
    }
}
