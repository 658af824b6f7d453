//! `prove`, and the counterexamples of `verify`, in the real binary.

use serde_json::json;

use crate::proofs::{json_of, run};

/// The pencilmarks in docs/notation.md, with an entry.
const MARKS: &str = ":0000:x:29+31.....561247398874..9.1.739456..161892345742587193635679.1..9.261...31.7....69:517 537:::";
const TRUTHS: &str = "--truths R1N4,R1N5,R8N5,C7N7";
const CHAIN: &str = "--chain (4)r1c8=(4-5)r1c9=r1c6-r8c6=(5-7)r8c7=r1c7";

#[test]
fn what_follows_is_verified_and_leaves_a_position() {
    let found = json_of(&format!("prove {TRUTHS}"), MARKS);
    assert_eq!((&found["steps"][0]["eliminate"], &found["rank"]), (&json!([[1, 8, 7]]), &json!(1)));
    assert_eq!(found["after"], MARKS.replace("517", "517 718"));
    assert_eq!(run("verify --partial", found.to_string()).1, "valid: 1 step\n");
    for typed in ["--truths r1n4 r1n5, r8n5 c7n7 -", CHAIN] {
        assert_eq!(json_of(&format!("prove {typed}"), MARKS), found, "{typed}");
    }
    assert!(run(&format!("prove {TRUTHS} --links R1C8"), MARKS).1.contains("Nothing follows."));
}

#[test]
fn its_link_is_read_back_whole() {
    let found = json_of(&format!("prove {TRUTHS} --links R1C8,R1C9,C6N5 --mark 1,8,7"), MARKS);
    let link = found["link"].as_str().unwrap();
    assert_eq!(json_of(&format!("prove {link}"), ""), found);
    assert_eq!(json_of("hint", &format!("See {link}."))["puzzle"], MARKS);
    assert_eq!(json_of(&format!("prove {TRUTHS}"), link)["rank"], 1);
}

#[test]
fn a_mark_that_stays_has_the_counterexample_that_verify_shows() {
    let fewer = json_of("prove --truths R1N4,R1N5,C7N7 --mark 1,8,7", MARKS);
    assert_eq!(fewer["counterexample"], json!([[1, 9, 4], [1, 6, 5], [8, 7, 7]]));
    assert_eq!(fewer["proved"], false);

    let mut forged = json_of(&format!("prove {TRUTHS}"), MARKS);
    forged["steps"][0]["proof"]["truths"].as_array_mut().unwrap().retain(|truth| truth != "R8N5");
    let verdict = json_of("verify --partial", &forged.to_string());
    assert_eq!(verdict["counterexample"], fewer["counterexample"]);
    assert!(verdict["message"].as_str().unwrap().ends_with("[1,6,5] for R1N5, [8,7,7] for C7N7"));
}

#[test]
fn a_cage_is_named_as_a_clue() {
    let killer = run("generate --variant killer --level easy --number 1", "").1;
    let found = json_of("prove --clues k1,k2,k3", &killer);
    assert_ne!(found["steps"], json!([]));
    assert_eq!(run("verify --partial", found.to_string()).0, 0);
    assert_eq!(json_of("prove", found["link"].as_str().unwrap()), found);
}

#[test]
fn each_fault_has_its_status_and_is_named() {
    for (args, status, words) in [
        (&*format!("{CHAIN}=>r1c8<>7"), 0, "This removes 7"),
        (&format!("{CHAIN}=>r1c8<>7,r8c8<>7"), 1, "The 7 in row 8 column 8 stays"),
        ("--chain (4)r7c9=r7c8", 1, "Link 1, “(4)r7c9=r7c8”, is not strong"),
        ("--chain (4)r7c9=x", 2, "“x” cannot be read"),
        ("--truths R1N4,r1x4", 2, "no unit \"r1x4\""),
        ("--clues 3", 2, "no clue \"3\""),
        ("--truths R1N4 --mark 1,1,1", 2, "[1,1,1] is no candidate"),
        ("--mark 1,8,7", 2, "a proof needs truths"),
    ] {
        let (code, out, messages) = run(&format!("prove {args}"), MARKS);
        assert!(code == status && (out + &messages).contains(words), "{args}: {code} {messages}");
    }
    let refusal = json_of("prove --truths R1N4", &MARKS.replace("517", "418 419"));
    assert_eq!(refusal["error"], "none");
}
