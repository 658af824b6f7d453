//! Files that other programs wrote and setters' puzzles, in the folder that `HANBEON_CORPUS` names.

use std::fs;
use std::path::{Path, PathBuf};

use hanbeon_sudoku::{Puzzle, Setup};
use serde_json::Value;

fn folder() -> PathBuf {
    PathBuf::from(std::env::var_os("HANBEON_CORPUS").expect("HANBEON_CORPUS is set"))
        .join("formats")
}

fn setups(path: &Path) -> Vec<Setup> {
    let records = hanbeon_formats::read(fs::File::open(path).unwrap());
    records
        .map(|record| record.unwrap().setup().unwrap_or_else(|fault| panic!("{path:?}, {fault}")))
        .collect()
}

#[test]
#[ignore = "needs HANBEON_CORPUS"]
fn plain_puzzles_read_as_expected() {
    let table = fs::read_to_string(folder().join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for line in table.lines().skip(1) {
        let file = line.split('\t').next().unwrap();
        let found = setups(&folder().join(file));
        let (first, last) = (&found[0].givens, &found[found.len() - 1].givens);
        assert_eq!(format!("{file}\t{}\t{first}\t{last}", found.len()), line);
    }
}

#[test]
#[ignore = "needs HANBEON_CORPUS"]
fn positions_have_their_one_solution() {
    for (file, count) in [
        ("pencilmark/csp_rules.txt", 1),
        ("pencilmark/hodoku_frame_marked_givens.txt", 1),
        ("pencilmark/unicode_box.txt", 1),
        ("sdk/sadman_all_sections.sdk", 1),
        ("hodoku/library_lines.txt", 3),
        ("qqwing/readable_solution_stats.txt", 3),
    ] {
        let found = setups(&folder().join(file));
        assert_eq!(found.len(), count, "{file}");
        assert!(found.iter().all(|setup| setup.position().unwrap().solve().is_ok()), "{file}");
    }
}

#[test]
#[ignore = "needs HANBEON_CORPUS"]
fn each_variant_puzzle_has_its_published_solution_and_no_other() {
    let lines = fs::read_to_string(folder().join("../variants/variants.jsonl")).unwrap();
    for line in lines.lines() {
        let object: Value = serde_json::from_str(line).unwrap();
        let puzzle = Puzzle::new(hanbeon_formats::from_json(&object).unwrap().givens).unwrap();
        assert_eq!(puzzle.solution().to_string(), object["solution"], "{}", object["name"]);
        let mut position = puzzle.start();
        while let Some(step) = position.next_step() {
            assert_eq!(step.check(&position), Ok(()), "{step:?}");
            assert!(!step.eliminations().iter().any(|&mark| puzzle.is_right(mark)), "{step:?}");
            position.apply(&step);
        }
    }
    assert_eq!(lines.lines().count(), 18);
}
