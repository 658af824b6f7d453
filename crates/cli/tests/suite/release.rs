//! Replays what each release printed against today's binary. `cargo xtask record` adds a release.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use rayon::prelude::*;
use serde_json::{Map, Value, json};

const TODAY: &str = env!("CARGO_BIN_EXE_hanbeon");

#[test]
fn released_command_lines_give_what_they_promised() {
    let broken = |recorded: &Value| {
        let line = recorded["line"].as_str().unwrap();
        let fault = first_loss(recorded, &observe(Path::new(TODAY), line))?;
        Some(format!("{line}\n    {fault}"))
    };
    let broken: Vec<_> = recordings("commands.jsonl").par_iter().filter_map(broken).collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn released_explanations_pass_verify() {
    recordings("explanations.jsonl").par_iter().for_each(|explanation| {
        let mut verify = assert_cmd::Command::new(TODAY);
        verify.args(["verify", "--json"]).write_stdin(explanation.to_string());
        verify.args((explanation["solved"] != true).then_some("--partial"));
        let verdict = &documents(&verify.output().unwrap().stdout)[0];
        assert_eq!(verdict["valid"], true, "{verdict}");
        assert_eq!(verdict["checked"], steps(explanation).len(), "{verdict}");
    });
}

#[test]
fn only_a_superset_keeps_a_promise() {
    let recorded = json!({"a": [1, {"b": null}]});
    assert_eq!(first_loss(&recorded, &json!({"a": [1, {"b": null, "c": 2}], "d": 3})), None);
    for today in [json!([2, {"b": null}]), json!([1, {}]), json!([1]), json!([1, {"b": null}, 1])] {
        assert!(first_loss(&recorded, &json!({"a": today})).is_some(), "{today}");
    }
}

#[test]
#[ignore = "`cargo xtask record` runs it"]
fn record() {
    let [release, binary, source] = ["HANBEON_RELEASE", "HANBEON", "HANBEON_SOURCE"]
        .map(|name| PathBuf::from(std::env::var_os(name).expect(name)));
    let list = fs::read_to_string(releases().join("commands.txt")).unwrap();
    let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let lines: Vec<_> = lines.flat_map(expand).collect();
    assert_every_flag_is_used(&binary, &lines);

    let (mut commands, mut explanations) = (Vec::new(), Vec::new());
    for line in &lines {
        match line.strip_prefix("proof ") {
            Some(args) => explanations.extend(documents(&run(&binary, args).0.stdout)),
            None => commands.push(observe(&binary, line)),
        }
    }
    // The lessons have a position for every technique.
    for example in documents(&fs::read(source.join("crates/lessons/examples.jsonl")).unwrap()) {
        let technique = example["technique"].as_str().unwrap();
        let args = format!("steps --json --assume-unique --technique {technique}");
        let mut command = assert_cmd::Command::new(&binary);
        command.args(args.split(' ')).args(["--lang", "en"]).write_stdin(example.to_string());
        let mut listed = documents(&command.output().unwrap().stdout).remove(0);
        // Instances overlap, so each has to be verified alone.
        let mut ends = [steps(&listed).first(), steps(&listed).last()]
            .map(|step| step.expect(technique).clone())
            .to_vec();
        ends.dedup();
        for step in ends {
            listed["steps"] = json!([step]);
            explanations.push(listed.clone());
        }
        commands.push(observe(&binary, &format!("status {args} 4x4.json")));
    }

    let folder = releases().join(release);
    fs::create_dir_all(&folder).unwrap();
    for (name, values) in [("commands.jsonl", commands), ("explanations.jsonl", explanations)] {
        let text: String = values.iter().map(|value| format!("{value}\n")).collect();
        fs::write(folder.join(name), text).unwrap();
    }
}

fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")
}

/// The lines of this file in every release's folder.
fn recordings(name: &str) -> Vec<Value> {
    let folders = fs::read_dir(releases()).unwrap().map(|entry| entry.unwrap().path());
    let folders = folders.filter(|path| path.is_dir() && !path.ends_with("inputs"));
    let all: Vec<_> =
        folders.flat_map(|path| documents(&fs::read(path.join(name)).unwrap())).collect();
    assert!(!all.is_empty(), "no release has {name}");
    all
}

fn documents(text: &[u8]) -> Vec<Value> {
    let values = serde_json::Deserializer::from_slice(text).into_iter();
    values.collect::<Result<_, _>>().unwrap_or_else(|_| vec![String::from_utf8_lossy(text).into()])
}

fn steps(document: &Value) -> &[Value] {
    document["steps"].as_array().unwrap_or_else(|| panic!("no steps in {document}"))
}

/// A line for each choice in each pair of braces.
fn expand(line: &str) -> Vec<String> {
    let Some((before, rest)) = line.split_once('{') else { return vec![line.to_owned()] };
    let (choices, after) = rest.split_once('}').unwrap();
    choices.split(',').flat_map(|choice| expand(&format!("{before}{choice}{after}"))).collect()
}

/// Each command in the release's help has a line, and so has each of its flags.
fn assert_every_flag_is_used(binary: &Path, lines: &[String]) {
    let help = |args: &str| String::from_utf8(run(binary, args).0.stdout).unwrap();
    let flags = |help: &str| -> BTreeSet<String> {
        let rows = help.lines().filter(|row| row.starts_with("  -") || row.starts_with("      --"));
        let words = rows.flat_map(|row| row.trim().split("  ").next().unwrap().split([' ', ',']));
        words.filter(|word| word.starts_with('-')).map(str::to_owned).collect()
    };
    let is_used = |words: &[&str]| {
        let has = |line: &str, word| line.split(' ').skip(1).any(|each| each == word);
        assert!(lines.iter().any(|line| words.iter().all(|&word| has(line, word))), "{words:?}");
    };
    let overview = help("-h");
    let global = flags(&overview);
    global.iter().for_each(|flag| is_used(&[flag]));
    let rows = overview.lines().skip_while(|&row| row != "Commands:").skip(1);
    let rows = rows.take_while(|row| !row.is_empty()).filter(|row| !row.starts_with("   "));
    for command in rows.filter_map(|row| row.split_whitespace().next()) {
        // 3958eb9 prints it only when optimised, so the check of the release archive runs it.
        if command != "manual" {
            is_used(&[command]);
        }
        let own = flags(&help(&format!("help {command}")));
        // Those of INPUT are the same in every command.
        let own = own
            .difference(&global)
            .filter(|flag| !["--variant", "--column"].contains(&flag.as_str()));
        own.for_each(|flag| is_used(&[command, flag]));
    }
}

/// Runs the arguments in a copy of the inputs, and also returns the file that they name as output.
fn run(binary: &Path, args: &str) -> (Output, Option<Vec<u8>>) {
    let (folder, inputs) = (tempfile::tempdir().unwrap(), releases().join("inputs"));
    let (args, stdin) =
        args.split_once(" < ").map_or((args, None), |(args, file)| (args, Some(file)));
    let words: Vec<_> = args.split(' ').collect();
    for name in words.iter().filter(|name| inputs.join(name).is_file()) {
        fs::copy(inputs.join(name), folder.path().join(name)).unwrap();
    }
    let mut command = Command::new(binary);
    // The default language is the system's.
    command.args(["--lang", "en"].iter().filter(|_| !words.contains(&"--lang"))).args(&words);
    command
        .stdin(stdin.map_or(Stdio::null(), |name| File::open(inputs.join(name)).unwrap().into()));
    let output = command.current_dir(&folder).output().unwrap();
    let file = words.windows(2).find(|pair| ["-o", "--output"].contains(&pair[0]));
    (output, file.and_then(|pair| fs::read(folder.path().join(pair[1])).ok()))
}

/// What is promised of a line of `commands.txt`.
fn observe(binary: &Path, line: &str) -> Value {
    let (promise, args) = line.split_once(' ').unwrap();
    if promise == "address" {
        return json!({"line": line, "output": address(binary, args)});
    }
    let (Output { status, stdout, stderr }, file) = run(binary, args);
    assert!(matches!(status.code(), Some(0..=2)), "{line}: {}", String::from_utf8_lossy(&stderr));
    let text = String::from_utf8_lossy(&stdout);
    let output = match promise {
        "status" => Value::Null,
        "text" => text.lines().collect(),
        "level" => text.lines().filter_map(|row| row.split([' ', ':']).next()).collect(),
        "json" | "instances" => {
            let each = |document| without_wording(document, promise == "instances");
            documents(&stdout).into_iter().map(each).collect()
        }
        "prose" if text.trim().is_empty() => "nothing".into(),
        "prose" if text.contains("니다") => "Korean".into(),
        "prose" => "English".into(),
        _ => panic!("{line}: no such promise"),
    };
    let mut observed = json!({"line": line, "status": status.code(), "output": output});
    if !status.success() && !stderr.is_empty() {
        observed["says_why"] = true.into();
    }
    if let Some(bytes) = file {
        // Of a pack, only the kind of file.
        let kept = if args.starts_with("print") { bytes.len().min(4) } else { bytes.len() };
        observed["file"] = String::from_utf8_lossy(&bytes[..kept]).into();
    }
    observed
}

fn address(binary: &Path, args: &str) -> Value {
    let mut server = Command::new(binary);
    server.args(args.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = server.spawn().unwrap();
    let first = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().and_then(|()| server.wait()).unwrap();
    let first = first.and_then(Result::ok).unwrap_or_default();
    let (host, rest) = first.split_once("127.0.0.1:").unwrap_or_default();
    let rest = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    documents(format!("{host}127.0.0.1:PORT{rest}").as_bytes()).into()
}

/// Sentences may be reworded, and an explanation may take any path.
fn without_wording(mut document: Value, keeps_instances: bool) -> Value {
    for (key, value) in document.as_object_mut().into_iter().flatten() {
        match (key.as_str(), &*value) {
            ("text" | "message", Value::String(_)) => *value = "a sentence".into(),
            ("steps", Value::Array(steps)) => {
                let mut kept = Map::new();
                let keys = steps.iter().take(1).filter_map(Value::as_object).flat_map(Map::keys);
                for key in keys.filter(|key| steps.iter().all(|step| step.get(key).is_some())) {
                    kept.insert(key.clone(), "in every step".into());
                }
                for step in steps.iter().filter(|_| keeps_instances) {
                    let id = step["technique"].as_str().unwrap_or_default();
                    let instance = format!("{id} {} {}", step["place"], step["eliminate"]);
                    kept.insert(instance, "listed".into());
                }
                *value = kept.into();
            }
            _ => {}
        }
    }
    document
}

/// The first place where today's value lacks or contradicts the recorded one. Keys may be added.
fn first_loss(recorded: &Value, today: &Value) -> Option<String> {
    match (recorded, today) {
        (Value::Object(recorded), Value::Object(today)) => {
            recorded.iter().find_map(|(key, value)| match today.get(key) {
                Some(now) => first_loss(value, now).map(|loss| format!("{key}: {loss}")),
                None => Some(format!("{key} is gone")),
            })
        }
        (Value::Array(recorded), Value::Array(today)) if recorded.len() == today.len() => {
            recorded.iter().zip(today).find_map(|(value, now)| first_loss(value, now))
        }
        _ => (recorded != today).then(|| format!("was {recorded}, is {today}")),
    }
}
