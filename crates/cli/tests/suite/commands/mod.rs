//! The real binary, as a script would use it.

mod canonical;
mod design;
mod discover;
mod draw;
mod imports;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod progress;
mod rating;
mod server;
mod setting;
mod solve_all;
mod styles;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use assert_cmd::Command;
use serde_json::{Value, json};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn run_with(args: &str, input: &str, locale: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanbeon"));
    command.args(args.split(' ')).env_remove("LANGUAGE").env("LC_ALL", locale).write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(args: &str, input: &str) -> Run {
    run_with(&format!("--lang en {args}"), input, "C")
}

fn spawn(args: &str) -> Child {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hanbeon"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn first_line(child: &mut Child) -> String {
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap()
}

fn hard_4711() -> String {
    run("generate --level hard --number 4711", "").out.trim().to_owned()
}

#[test]
fn generate_counts_on_from_its_number_on_any_number_of_threads() {
    let three = run("generate --level hard --number 4710 --count 3 --threads 1", "").out;
    assert_eq!(three.lines().nth(1).unwrap(), hard_4711());
    assert_eq!(run("generate --level hard --number 4710 --count 3 --threads 5", "").out, three);
    assert!(run("grade", &three).out.lines().all(|line| line.starts_with("hard full-house ")));

    let random = run("generate --level easy --json", "");
    assert_eq!(random.err, format!("hanbeon: easy no. {}\n", random.json()["number"]));
}

#[test]
fn bad_usage_and_input_without_a_puzzle_exit_with_2() {
    for (args, input, message) in [
        ("generate --level easy --number 0", "", "1..=999999"),
        ("generate --level easy --number 1000000", "", "1..=999999"),
        ("generate --level easy --number 999999 --count 2", "", "past the last puzzle"),
        ("generate --level extrem", "", "very-hard, extreme"),
        ("generate --level extreme --variant x", "", "dealt only for classic Sudoku"),
        ("steps --technique x-wign", INKALA, "x-wing"),
        ("why --mark 1,1,0", INKALA, "as in 3,7,5"),
        ("solve", "", "standard input: no puzzle found"),
        ("solve", "Dear reader,\n", "no puzzle found"),
        ("solve missing.txt", "", "missing.txt: "),
    ] {
        let run = run(args, input);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{args}");
        assert!(run.err.contains(message), "{args}: {}", run.err);
    }
}

#[test]
fn a_batch_gets_one_result_per_puzzle_in_order() {
    let (clash, none, several) =
        (INKALA.replacen('.', "8", 1), INKALA.replacen('.', "2", 1), INKALA.replacen('8', ".", 1));
    let batch = [INKALA, &INKALA[1..], &clash, &none, &several, INKALA].join("\n");
    let solved = run("solve", &batch);
    assert_eq!(solved.out, format!("{SOLUTION}\ninvalid\ninvalid\nnone\nmultiple\n{SOLUTION}\n"));
    assert_eq!(solved.code, 1);
    assert!(solved.err.contains("standard input, line 2: 80 cells, expected 81"));
    assert!(solved.err.contains("line 3: two 8s in row 1: r1c1 and r1c2"));

    assert_eq!(run("count --limit 5", &batch).out, "1\ninvalid\ninvalid\n0\n5\n1\n");
    assert!(run("count --limit 5", &several).err.contains("limit of 5"));
    assert_eq!(run("solve --first", &several).code, 0);
    for command in [
        "solve",
        "count",
        "grade",
        "hint",
        "explain",
        "steps --technique x-wing",
        "why --mark 1,2,1",
    ] {
        let run = run(&format!("{command} --json"), &batch);
        let objects: Vec<Value> =
            run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!((run.code, objects.len()), (1, 6), "{command}");
        assert_eq!(
            (&objects[0]["puzzle"], &objects[1]["error"]),
            (&json!(INKALA), &json!("invalid"))
        );
    }
}

#[test]
fn files_arguments_and_standard_input_mix() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let rows: Vec<&str> = (0..9).map(|row| &INKALA[row * 9..][..9]).collect();
    std::fs::write(&file, rows.join("\r\n")).unwrap();
    let run = run(
        &format!("solve {} {INKALA} -", file.path().display()),
        &format!(":0000:x:{INKALA}:::"),
    );
    assert_eq!((run.code, run.out), (0, format!("{SOLUTION}\n").repeat(3)));
}

#[test]
fn explain_fills_the_grid_and_agrees_with_grade() {
    let puzzle = hard_4711();
    let explained = run("explain --json", &puzzle).json();
    let mut grid = puzzle.clone().into_bytes();
    let mut techniques = std::collections::BTreeSet::new();
    for step in explained["steps"].as_array().unwrap() {
        techniques.insert(step["technique"].as_str().unwrap());
        for [row, column, digit] in
            serde_json::from_value::<Vec<[u8; 3]>>(step["place"].clone()).unwrap()
        {
            grid[usize::from(row * 9 + column - 10)] = b'0' + digit;
        }
    }
    assert_eq!(String::from_utf8(grid).unwrap(), run("solve", &puzzle).out.trim());
    let graded = run("grade --json", &puzzle).json();
    assert_eq!((&graded["level"], &explained["level"]), (&json!("hard"), &json!("hard")));
    // A grade counts the steps that an explanation deletes as needless.
    let met = graded["techniques"].as_array().unwrap().iter().map(|id| id.as_str().unwrap());
    assert!(techniques.contains("xy-wing") && techniques.is_subset(&met.collect()));
    assert_eq!(run("explain --json", INKALA).json()["solved"], true);
}

#[test]
fn a_step_has_marks_a_proof_and_a_text() {
    let others = [2, 3, 5, 6, 7, 8, 9].map(|column| format!("32{column} 35{column}")).join(" ");
    let run = run(
        "steps --technique x-wing --json --cells rc",
        &format!(":0000:x:{}:{others}::", ".".repeat(81)),
    );
    let step = &run.json()["steps"][0];
    assert_eq!(step["proof"], json!({ "truths": ["R2N3", "R5N3"], "links": ["C1N3", "C4N3"] }));
    assert_eq!((&step["place"], &step["eliminate"][1]), (&json!([]), &json!([1, 4, 3])));
    assert!(
        step["text"]
            .as_str()
            .unwrap()
            .starts_with("In rows 2 and 5, the digit 3 fits only in columns 1 and 4.")
    );
}

#[test]
fn hint_places_a_digit_or_names_the_mistakes() {
    let almost = format!("...{}", &SOLUTION[3..]);
    assert_eq!(run("hint --json", &almost).json()["steps"][0]["place"], json!([[1, 1, 8]]));
    assert_eq!(
        run("hint --json", &almost.replacen("..", "+8+7", 1)).json()["mistakes"],
        json!([[1, 2, 7]])
    );
    assert_eq!(
        run("hint --json", &format!(":0000:x:{almost}:213::")).json()["mistakes"],
        json!([[1, 3, 2]])
    );
    assert_eq!(run("hint", SOLUTION).out, "The grid is full.\n");
    assert!(run("hint --lang ko", &almost).out.contains("1행 1열"));
}

#[test]
#[cfg_attr(any(windows, target_vendor = "apple"), ignore = "the language is a system setting here")]
fn the_language_follows_the_locale() {
    let almost = format!("...{}", &SOLUTION[3..]);
    for (locale, language) in [("ko_KR.UTF-8", "ko"), ("en_US.UTF-8", "en"), ("C", "en")] {
        let chosen = run(&format!("hint --lang {language}"), &almost);
        assert_eq!(run_with("hint", &almost, locale).out, chosen.out);
    }
}

#[test]
fn why_argues_either_way() {
    let almost = format!("...{}", &SOLUTION[3..]);
    let blocked = run("why --mark 1,1,7 --json", &almost).json();
    assert_eq!((&blocked["holds"], &blocked["on_board"]), (&json!(false), &json!([1, 4, 7])));
    let proved = run("why --mark 1,1,8 --json", &almost.replacen('.', "+8", 1)).json();
    assert_eq!(
        (&proved["holds"], &proved["steps"][0]["place"]),
        (&json!(true), &json!([[1, 1, 8]]))
    );
}

#[test]
fn a_slow_pipe_is_answered_at_once_and_a_closed_one_ends_quietly() {
    let mut child = spawn("solve");
    writeln!(child.stdin.as_mut().unwrap(), "{INKALA}").unwrap();
    assert_eq!(first_line(&mut child), SOLUTION);
    writeln!(child.stdin.as_mut().unwrap(), "{INKALA}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_variant_goes_from_generate_to_verify() {
    for variant in ["4x4", "6x6", "16x16", "x", "windoku", "jigsaw", "antiknight", "killer"] {
        let level = if variant == "4x4" { "easy" } else { "medium" };
        let generate = format!("generate --variant {variant} --level {level} --number 2");
        let (puzzle, dealt) =
            (run(&generate, "").out, run(&format!("{generate} --json"), "").json());
        assert_eq!(run("solve", &puzzle).out.trim_end(), dealt["solution"], "{variant}");
        assert_eq!(run("count", &puzzle).out, "1\n");
        assert_eq!(run("grade --json", &puzzle).json()["level"], level);
        let steps = run("explain --json", &puzzle).out;
        assert_eq!(run("verify -", &steps).code, 0, "{variant}");
        if variant == "killer" {
            assert!(steps.contains(r#""sum":{"houses":["#));
            let tampered = steps.replace(r#""cages":["K"#, r#""cages":["R1","K"#);
            assert_eq!(run("verify -", &tampered).code, 1);
        }
    }
    assert_eq!(run("count", r#"{"size": 4, "givens": "................"}"#).out, "288\n");
    let refused = run("generate --variant 4x4 --level hard", "");
    assert!(refused.code == 2 && refused.err.contains("no hard 4x4 puzzles; choose easy"));
}

#[test]
fn generate_makes_puzzles_that_need_a_technique_and_refuses_the_rest() {
    let three = run("generate --needs hidden-quad --number 7 --count 3", "").out;
    let second = run("generate --needs hidden-quad --number 8 --json", "").json();
    assert_eq!((three.lines().count(), three.lines().nth(1)), (3, second["puzzle"].as_str()));
    assert_eq!((&second["needs"], &second["level"]), (&json!("hidden-quad"), &json!("hard")));
    assert!(run("grade", &three).out.lines().all(|line| line.ends_with("hidden-quad")));
    assert!(run("generate --needs pointing", "").err.contains("pointing no. "));
    for (args, cause) in [
        ("--needs forcing-net", "made for these techniques: full-house"),
        ("--needs rule-of-45", "als-xz, unique-rectangle"),
        ("--needs x-wing --variant killer", "classic puzzles only"),
        ("--needs x-wing --level hard", "cannot be used with"),
        ("--needs x-wing --number 999999 --count 2", "past the last puzzle"),
    ] {
        let refused = run(&format!("generate {args}"), "");
        assert!(refused.code == 2 && refused.err.contains(cause), "{args}: {}", refused.err);
    }
}

#[test]
fn generate_deals_extreme_puzzles_and_names_the_level_that_grade_gives() {
    for (args, level) in [
        ("--level extreme", "extreme"),
        ("--needs xy-chain", "extreme"),
        ("--needs remote-pair", "very-hard"),
    ] {
        let made = run(&format!("generate {args} --number 7 --json"), "").json();
        let graded = run("grade --json", made["puzzle"].as_str().unwrap()).json();
        assert_eq!([&made["level"], &graded["level"]], [level; 2], "{args}");
    }
}

#[test]
fn the_man_page_has_each_command_and_names_the_global_options_once() {
    let page = run("manual", "").out;
    let (program, commands) = page.split_once(".SH COMMANDS").unwrap();
    assert!(commands.contains(".SS hanbeon convert"), "{commands}");
    assert_eq!([program, commands].map(|part| part.contains(r"\fB\-\-lang\fR")), [true, false]);
}
