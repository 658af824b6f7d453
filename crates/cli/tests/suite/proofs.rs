//! `explain`, `verify` and `cover` in the real binary.

use assert_cmd::Command;
use serde_json::{Value, json};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// The exit status, the output and the messages.
pub(crate) fn run(args: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanbeon"));
    command.args(args.split(' ')).args(["--lang", "en"]).write_stdin(input);
    let output = command.output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    (output.status.code().unwrap(), out, messages)
}

pub(crate) fn json_of(args: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{args} --json"), input).1).unwrap()
}

fn explanation(generate: &str) -> Value {
    json_of("explain", &run(&format!("generate {generate}"), "").1)
}

fn steps(explanation: &mut Value) -> &mut Vec<Value> {
    explanation["steps"].as_array_mut().unwrap()
}

fn assert_bad_step(explanation: &Value, index: usize, cause: &str) {
    let (code, out, messages) = run("verify", explanation.to_string());
    let place = format!("step {}: ", index + 1);
    assert!(code == 1 && out.starts_with(&format!("invalid: {place}")), "{cause}: {out}");
    assert!(messages.contains(&format!("line 1: {place}")) && out.contains(cause), "{messages}");
}

#[test]
fn the_hardest_steps_are_verified_and_need_each_of_their_truths() {
    let mut whole = json_of("explain", INKALA);
    assert_eq!(whole["level"], "extreme");
    let count = steps(&mut whole).len();
    assert_eq!(run("verify", whole.to_string()), (0, format!("valid: {count} steps\n"), "".into()));

    let is_chain = |step: &Value| step["technique"] == "aic";
    let chain = steps(&mut whole).iter().position(is_chain).unwrap();
    for index in [0, chain] {
        let mut forged = whole.clone();
        forged["steps"][index]["proof"]["truths"].as_array_mut().unwrap().pop();
        assert_bad_step(&forged, index, "is not proved");
    }
}

#[test]
fn a_short_explanation_has_the_same_keys_and_is_verified() {
    let [plain, short] = ["explain", "explain --short"].map(|args| json_of(args, INKALA));
    let keys = |document: &Value| Vec::from_iter(document.as_object().unwrap().keys().cloned());
    assert_eq!(keys(&short), keys(&plain));
    assert!(short["steps"].as_array().unwrap().len() < plain["steps"].as_array().unwrap().len());
    assert_eq!(run("verify", short.to_string()).0, 0);

    let unique = run("explain --short --assume-unique --json", include_str!("../extreme.txt")).1;
    assert!(unique.contains("assumes_unique") && run("verify", unique).0 == 0);
}

#[test]
fn a_count_is_verified_by_its_sum() {
    let mut hint = json_of("hint", INKALA);
    steps(&mut hint).truncate(1);
    let count = hint["steps"][0]["proof"].clone();
    assert_eq!(
        (&hint["steps"][0]["technique"], &count["count"]),
        (&json!("multi-fish"), &json!(true))
    );
    let with = |changes: Value| {
        let mut changed = hint.clone();
        let proof = changed["steps"][0]["proof"].as_object_mut().unwrap();
        proof.extend(changes.as_object().unwrap().clone());
        changed
    };
    let [truths, links] = ["truths", "links"].map(|key| count[key].as_array().unwrap().as_slice());
    let doubled = json!({ "truths": ([truths; 2].concat()), "links": ([links; 2].concat()) });
    for valid in [json!({}), doubled, json!({ "count": false })] {
        assert_eq!(run("verify --partial", with(valid).to_string()).1, "valid: 1 step\n");
    }
    for (changes, cause) in [
        (json!({ "links": links[1..] }), "] lies in more truths than links"),
        (json!({ "truths": ([truths, &truths[..1]].concat()) }), "more truths than links"),
        (json!({ "links": ([links, links].concat()) }), "does not exceed the rank of 16"),
        (json!({ "count": 1 }), "invalid type"),
        (json!({ "deadly": [] }), "no known kind"),
    ] {
        assert_bad_step(&with(changes), 0, cause);
    }
}

#[test]
fn a_tridagon_is_verified_by_its_truths_and_links() {
    let puzzle =
        "..7.9.86.8....5...46......9.7.....849.84.7..55...687......8.4.6..5.4.128..4....5.";
    let mut whole = json_of("explain", puzzle);
    assert!(run("verify", whole.to_string()).1.starts_with("valid: "));
    let at = steps(&mut whole).iter().position(|step| step["technique"] == "tridagon").unwrap();
    whole["steps"][at]["proof"]["truths"].as_array_mut().unwrap().remove(0);
    assert_bad_step(&whole, at, "not proved");
}

#[test]
fn verify_names_the_first_bad_step() {
    let mut whole = explanation("--level hard --number 4711");
    let at = steps(&mut whole).iter().position(|step| step["technique"] == "xy-wing").unwrap();
    let placed_later = steps(&mut whole).last().unwrap()["place"].clone();
    for (key, value, cause) in [
        ("eliminate", placed_later.clone(), "eliminating"),
        ("place", placed_later, "placing"),
        ("eliminate", json!([]), "concludes nothing"),
        ("eliminate", json!([[10, 1, 1]]), "off the grid"),
        ("eliminate", json!([[1, 1, -1]]), "invalid value"),
        ("eliminate", whole["steps"][0]["place"].clone(), "no candidate"),
        ("proof", json!({ "truths": whole["steps"][at]["proof"]["truths"] }), "not proved"),
        ("proof", json!({ "truths": ["R0C1"], "links": [] }), "no unit \"R0C1\""),
        ("proof", json!({ "sum": { "houses": ["R1"], "cages": [] } }), "not proved"),
        ("proof", json!({}), "no known kind"),
        ("proof", Value::Null, "invalid type"),
    ] {
        let mut forged = whole.clone();
        forged["steps"][at][key] = value;
        assert_bad_step(&forged, at, cause);
    }

    let (mut reordered, mut repeated, mut elsewhere) =
        (whole.clone(), whole.clone(), whole.clone());
    steps(&mut reordered).rotate_right(1);
    assert_bad_step(&reordered, 0, "not proved");
    steps(&mut repeated).insert(at, whole["steps"][at].clone());
    assert_bad_step(&repeated, at + 1, "no candidate");
    elsewhere["puzzle"] = INKALA.into();
    assert_bad_step(&elsewhere, 0, "");
}

#[test]
fn an_explanation_has_to_reach_the_end_unless_it_is_called_partial() {
    let mut short = explanation("--level easy --number 1");
    steps(&mut short).pop();
    let (code, out, _) = run("verify", short.to_string());
    assert!(code == 1 && out.contains("with 1 cell empty"), "{out}");
    assert_eq!(run("verify --partial", short.to_string()).0, 0);
    for command in ["hint", "why --mark 1,2,2", "why --mark 1,2,1"] {
        assert_eq!(run("verify --partial", json_of(command, INKALA).to_string()).0, 0);
    }
}

#[test]
fn a_damaged_explanation_costs_no_other() {
    let good = explanation("--level easy --number 1");
    let (line, several) = (good.to_string(), json_of("explain", &".".repeat(81)));
    let file = format!("{}\n{line}\r\n\n{several}\n{{\"steps\":[}}\n{good:#}\n", &line[..500]);
    let (code, out, messages) = run("verify", file);
    let verdicts: Vec<_> = out.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((code, verdicts), (1, vec!["invalid", "valid", "invalid", "invalid", "valid"]));
    for place in ["line 1: ", "line 4: there are no steps", "line 5: bad JSON at line 5, column 11"]
    {
        assert!(messages.contains(place), "{messages}");
    }

    let utf16: Vec<u8> =
        format!("\u{feff}{line}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("verify", utf16).0, 0);
    for (args, input) in [("verify", ""), ("verify", INKALA), ("verify missing.json", "")] {
        assert_eq!(run(args, input).0, 2, "{args} {input}");
    }
}

#[test]
fn uniqueness_is_asked_for_flagged_and_named() {
    let puzzles = include_str!("../extreme.txt");
    assert!(!run("explain --json", puzzles).1.contains("assumes_unique"));
    let explained = run("explain --json --assume-unique", puzzles).1;
    assert_eq!(run("verify", explained.clone()).0, 0);
    let line = explained.lines().find(|line| line.contains("assumes_unique")).unwrap();
    let mut forged: Value = serde_json::from_str(line).unwrap();
    let at = steps(&mut forged).iter().position(|step| step["assumes_unique"] == true).unwrap();
    assert_eq!(json_of("verify", line)["uniqueness_steps"][0], at + 1);

    forged["steps"][at]["proof"]["deadly"].as_array_mut().unwrap().truncate(6);
    assert_bad_step(&forged, at, "not proved");
    forged["steps"][at]["assumes_unique"] = false.into();
    assert_bad_step(&forged, at, "`assumes_unique` is not set");
}

/// Verifies each step that `steps` lists, on its own, and says how many there are.
fn verify_each(args: &str, input: &str) -> usize {
    let mut listed = json_of(&format!("steps {args}"), input);
    let each = std::mem::take(steps(&mut listed));
    let alone = |step| format!("{}\n", json!({ "puzzle": listed["puzzle"], "steps": [step] }));
    let (code, _, messages) = run("verify --partial", each.iter().map(alone).collect::<String>());
    assert_eq!((code, messages.as_str()), (0, ""));
    each.len()
}

#[test]
fn steps_on_large_sets_are_verified_and_none_is_left_out() {
    assert_eq!(verify_each("--technique als-xz", include_str!("../proofs/als-xz-8x8.json")), 475);
    let windoku = include_str!("../proofs/blossom-windoku.json");
    assert_eq!(verify_each("--technique death-blossom", windoku), 25);

    let mut chain: Value =
        serde_json::from_str(include_str!("../proofs/als-chain-step.json")).unwrap();
    assert_eq!(run("verify --partial", chain.to_string()).1, "valid: 1 step\n");
    chain["steps"][0]["proof"]["truths"].as_array_mut().unwrap().pop();
    assert_bad_step(&chain, 0, "allow the opposite");
}

#[test]
fn a_deadly_pattern_may_lack_a_candidate_only_if_the_givens_have_one_solution() {
    let (code, out, _) = run("verify --partial", include_str!("../proofs/deadly-removed.json"));
    assert!(code == 1 && out.contains("a candidate that the puzzle lacks"), "{out}");

    // One rectangle holds an entry, and one a candidate that the player has removed.
    for in_play in include_str!("../proofs/rectangles-in-play.txt").lines() {
        let args = "--assume-unique --technique unique-rectangle,avoidable-rectangle";
        assert!(verify_each(args, in_play) > 0);
    }
}

#[test]
fn a_reason_is_verified_without_the_moves_that_it_set_aside() {
    let puzzle =
        "...753649943682175675491283154237896369845721287169534521974368438526917796318452";
    for (input, key, marks) in [
        (puzzle.replacen('.', "+8", 1), "entries", json!([[1, 1, 8]])),
        (puzzle.replacen("..", ".+8", 1), "entries", json!([[1, 2, 8]])),
        (format!(":0000:x:{puzzle}:811::"), "removed", json!([[1, 1, 8]])),
    ] {
        let reason = json_of("why --mark 1,1,8", &input);
        assert_eq!(reason["set_aside"][key], marks);
        assert_eq!(run("verify --partial", reason.to_string()).1, "valid: 1 step\n");
    }
    let mut forged: Value =
        serde_json::from_str(include_str!("../proofs/deadly-removed.json")).unwrap();
    forged["set_aside"] = json!({ "entries": [], "removed": [[1, 1, 3]] });
    assert!(run("verify --partial", forged.to_string()).1.contains("rests on uniqueness"));
}

#[test]
fn variants_are_explained_and_verified() {
    for variant in ["6x6", "16x16", "x", "jigsaw", "antiknight", "killer"] {
        let whole = explanation(&format!("--variant {variant} --level medium --number 1"));
        let verdict = json_of("verify", &whole.to_string());
        assert_eq!(verdict["valid"], true, "{verdict}");
    }
}

fn queens(n: usize) -> String {
    let items = |letter, count| (0..count).map(move |line| format!("{letter}{line} "));
    let mut text: String = items('r', n).chain(items('c', n)).chain(["| ".into()]).collect();
    text.extend(items('a', 2 * n).chain(items('b', 2 * n)));
    for (row, column) in (0..n * n).map(|square| (square / n, square % n)) {
        text += &format!("\nr{row} c{column} a{} b{}", row + column, n + row - column);
    }
    text
}

#[test]
fn cover_counts_and_lists_the_queens() {
    for (n, count) in [(3, "0\n"), (8, "92\n"), (12, "14200\n")] {
        for threads in [1, 3] {
            let counted = run(&format!("cover --count --threads {threads}"), queens(n));
            assert_eq!(counted, (0, count.to_owned(), String::new()));
        }
    }
    assert_eq!(run("cover", queens(8)).1.lines().count(), 92);
    assert_eq!(json_of("cover --limit 1", &queens(40))["options"].as_array().unwrap().len(), 40);
    assert_eq!(json_of("cover --count --limit 5", &queens(8))["limit_reached"], true);
    assert_eq!(run("cover", queens(3)), (1, "none\n".to_owned(), String::new()));
    assert!(run("cover --explain", queens(3)).1.contains("There is no solution"));
    assert!(run("cover --explain", queens(6)).1.contains("There are several solutions"));
}

/// A search for each step would take hours, if the game were not too large for one.
#[test]
fn cover_explains_a_large_game_of_singles() {
    let items = Vec::from_iter((0..20_000).map(|item| format!("i{item}")));
    let (code, out, _) =
        run("cover --explain", format!("{}\n{}", items.join(" "), items.join("\n")));
    assert!(code == 0 && out.contains("\n20000. Set logic: take {i19999}\n"));
}

#[test]
fn cover_says_when_a_game_is_too_large_to_explain() {
    // Each pair of items can be covered together or apart, so no option is forced.
    let items = Vec::from_iter((0..9_000).map(|pair| format!("a{pair} b{pair}")));
    let options =
        Vec::from_iter((0..9_000).map(|pair| format!("a{pair} b{pair}\na{pair}\nb{pair}")));
    let (code, out, _) =
        run("cover --explain", format!("{}\n{}", items.join(" "), options.join("\n")));
    assert!(code == 1 && out.starts_with("Too many options are left to explain"), "{out}");
}

#[test]
fn a_malformed_game_is_named_by_its_line() {
    for (file, message) in [
        (&b"| note\na b a\n"[..], "line 2: the item \"a\" is named twice"),
        (b"a | b | c\n", "line 1: the line of items has a second `|`"),
        (b"2:3|a b\n", "line 1: the item \"2:3|a\""),
        (b"a b\r\n\r\na c\r\n", "line 3: \"c\" is not on the line of items"),
        (b"a b\na b a\n", "line 2: the option has the item \"a\" twice"),
        (b"a | b\na b:red\n", "line 2: \"b:red\" has a colour"),
        (b"a b\na \xff\n", "line 2: this is not UTF-8 text"),
    ] {
        let (code, out, messages) = run("cover --count", file);
        assert!(code == 1 && out.is_empty() && messages.contains(message), "{messages}");
    }
    assert_eq!(run("cover", "| only a comment\n").0, 2);
    let (code, out, messages) = run("cover --count", "a | b\na\nb\n");
    assert!(code == 0 && out == "1\n" && messages.contains("line 3: an option with no primary"));
}

#[test]
fn the_theory_page_shows_what_cover_prints() {
    let page = include_str!("../../../../docs/theory.md").replace('\r', "");
    let block = |kind| page.split_once(kind).unwrap().1.split_once("```").unwrap().0;
    let sessions: Vec<_> = block("```console\n").split("$ hanbeon ").skip(1).collect();
    assert_eq!(sessions.len(), 2);
    for session in sessions {
        let (command, shown) = session.split_once('\n').unwrap();
        assert_eq!(run(&command.replace("rota.dlx", "-"), block("```dlx\n")).1, shown);
    }
}
