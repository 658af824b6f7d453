//! Files in and out of the real binary.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// The exit status, the output and the messages.
fn run(folder: &TempDir, args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanbeon"));
    let output = command.current_dir(folder).args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn every_format_converts_back_and_a_bad_puzzle_costs_no_other() {
    let folder = TempDir::new().unwrap();
    let list = format!("{INKALA}\n{}\n{INKALA}\n", &INKALA[1..]);
    for format in ["line", "grid", "pencilmarks", "sdk", "opensudoku", "csv", "json"] {
        let (code, file, message) = run(&folder, &["convert", "--to", format], list.clone());
        assert_eq!(
            (code, &*message),
            (1, "hanbeon: standard input, line 2: 80 cells, expected 81\n")
        );
        assert!(file.contains("invalid"), "{file}");
        let (_, lines, _) = run(&folder, &["convert", "--to", "line"], file);
        assert_eq!(lines.replace("invalid\n", ""), format!("{INKALA}\n{INKALA}\n"), "{format}");
    }
}

#[test]
fn a_file_is_written_whole_or_not_at_all() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("book.txt");
    let convert =
        |input| run(&folder, &["convert", "--to", "sdk", "-o", "book.txt", INKALA, input], "").0;
    let damaged = format!("{INKALA}\n{}\n", &INKALA[1..]);
    fs::write(&path, &damaged).unwrap();
    assert_eq!((convert("missing.txt"), convert("book.txt")), (2, 1));
    assert_eq!(fs::read_to_string(&path).unwrap(), damaged);

    fs::write(&path, INKALA).unwrap();
    assert_eq!(convert("book.txt"), 0);
    assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 19);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn an_argument_is_a_file_a_puzzle_or_a_link() {
    let folder = TempDir::new().unwrap();
    let line = |args: &[&str]| run(&folder, &[&["convert", "--to", "line"], args].concat(), "");
    let link = format!("https://sudokuexchange.com/play/?s={}", INKALA.replace('.', "0"));
    assert_eq!(line(&[&link]).1.trim(), INKALA);
    let small = "1.....2..3.....4";
    assert!(line(&[small]).2.contains("`--variant 4x4`"));
    assert_eq!(line(&["--variant", "4x4", small]).1.trim(), small);
    let name = "the-hardest-puzzles-of-2026-12-25-000001.txt";
    assert!(matches!(line(&[name]), (2, _, message) if message.contains(name)));
}

/// `expected.tsv` has a file, a command, and its output, a part of its JSON, or a refusal.
#[test]
fn files_as_people_and_programs_write_them_give_the_right_result() {
    let (folder, inputs) =
        (TempDir::new().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs"));
    let table = fs::read_to_string(format!("{inputs}/expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), fs::read_dir(inputs).unwrap().count());
    for row in table.lines().skip(1) {
        let [file, command, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let args: Vec<_> = command.split(' ').collect();
        let (code, out, message) =
            run(&folder, &args, fs::read(format!("{inputs}/{file}")).unwrap());
        let is_right = match expected.strip_prefix("refused: ") {
            Some(cause) => code == 1 && out == "invalid\n" && message.contains(cause),
            None if expected.starts_with('"') => code == 0 && out.contains(expected),
            None => code == 0 && out == format!("{expected}\n"),
        };
        assert!(is_right, "{file}: {out}{message}");
    }
}

#[test]
fn the_variant_flag_applies_to_json_that_states_no_rules() {
    let folder = TempDir::new().unwrap();
    for (keys, rules) in
        [("", r#"["boxes","diagonals"]"#), (r#", "rules": ["boxes"]"#, r#"["boxes"]"#)]
    {
        let json = format!(r#"{{"givens": "{INKALA}"{keys}}}"#);
        let (_, out, _) = run(&folder, &["convert", "--json", "--variant", "x"], json);
        assert!(out.contains(rules), "{out}");
    }
}

#[test]
fn binary_and_empty_input_are_refused() {
    let folder = TempDir::new().unwrap();
    let noise: Vec<u8> =
        (0..1u32 << 16).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for (input, cause) in
        [(noise, "binary data"), (b"PK\x03\x04".into(), "CSV"), (Vec::new(), "no puzzle")]
    {
        let (code, out, message) = run(&folder, &["solve"], input);
        assert!(code == 2 && out.is_empty() && message.contains(cause), "{out}{message}");
    }
}
