//! Long and mixed batches through the real binary.

use assert_cmd::Command;
use hanbeon_solver::Batch;
use hanbeon_sudoku::{Level, PuzzleId};

/// Lines of every kind, each with what `solve` and `count --limit 9` make of it.
fn mixed() -> Vec<[String; 3]> {
    let kinds = |number| {
        let puzzle = PuzzleId::new(Level::Medium, number).unwrap().generate();
        let (line, solution) = (puzzle.givens().to_string(), puzzle.solution().to_string());
        let marks = |symbol| {
            ('1'..='9').map(move |each| if symbol == '.' || symbol == each { each } else { '.' })
        };
        let blank = line.find('.').unwrap();
        let entered = line.replacen('.', &format!("+{}", &solution[blank..=blank]), 1);
        [
            [line.as_str(), &solution, "1"],
            [&line.chars().flat_map(marks).collect::<String>(), &solution, "1"],
            [&entered, &solution, "1"],
            [&format!("{:.<81}", &solution[..20]), "multiple", "9"],
            [&format!("{:.<81}", "12345678.........9"), "none", "0"],
            [&format!("{:.<81}", "55"), "invalid", "invalid"],
            [&line[1..], "invalid", "invalid"],
        ]
        .map(|row| row.map(str::to_owned))
    };
    let rows: Vec<_> = (1..=9).flat_map(kinds).collect();
    rows.iter().cycle().take(3000).cloned().collect()
}

fn answers(args: &str, path: &str, input: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanbeon"));
    let output = command
        .args(args.split(' '))
        .env("HANBEON_SIMD", path)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn neither_threads_nor_instruction_set_change_an_answer() {
    let rows = mixed();
    let column =
        |index: usize| rows.iter().map(|row| row[index].clone() + "\n").collect::<String>();
    let input = column(0);
    for (args, expected) in [
        ("solve", Some(column(1))),
        ("count --limit 9", Some(column(2))),
        ("solve --first --json", None),
    ] {
        let reference = answers(&format!("{args} --threads 1"), "", &input);
        assert_eq!((reference.0, reference.1.lines().count()), (Some(1), rows.len()));
        assert!(expected.is_none_or(|expected| expected == reference.1), "{args}");
        for path in Batch::available().map(Batch::instruction_set) {
            assert!(
                answers(&format!("{args} --threads 5"), path, &input) == reference,
                "{args} {path}"
            );
        }
    }
}

#[test]
fn an_instruction_set_that_is_not_there_is_refused() {
    let (code, _, message) = answers("solve", "mmx", "");
    assert_eq!(code, Some(2));
    assert!(message.contains("HANBEON_SIMD") && message.contains("portable"), "{message}");
}
