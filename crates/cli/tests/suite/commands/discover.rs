//! `discover`.

use serde_json::{Value, json};

use super::{INKALA, run};

const ROTA: &str = "mon tue wed ann bo cy | van\nmon ann van\nmon bo\ntue ann\ntue cy van\nwed bo van\nwed cy van\n";

fn shapes(args: &str, input: &str) -> Vec<Value> {
    let run = run(&format!("discover --json {args}"), input);
    assert_eq!(run.code, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_example_is_verified_as_it_is() {
    for kind in ["hard", "hard --variant x", "medium --variant killer", "hard --variant thermo"] {
        let shapes =
            shapes("--truths 3", &run(&format!("generate --number 1 --level {kind}"), "").out);
        assert!(shapes.len() > 3, "{kind}");
        for shape in &shapes {
            let proof = &shape["example"]["steps"][0]["proof"];
            assert_eq!(shape["truths"], proof["truths"].as_array().unwrap().len());
        }
        let examples = String::from_iter(shapes.iter().map(|it| format!("{}\n", it["example"])));
        assert_eq!(run("verify --partial", &examples).out, "valid: 1 step\n".repeat(shapes.len()));
    }
}

#[test]
fn neither_threads_nor_the_order_of_puzzles_change_the_output() {
    let puzzles = run("generate --level hard --number 1 --count 8", "").out;
    let backwards = Vec::from_iter(puzzles.lines().rev()).join("\n");
    let shapes_in = |threads, input| shapes(&format!("--truths 2 --threads {threads}"), input);
    let forwards = shapes_in(1, &puzzles);
    assert_eq!(forwards, shapes_in(3, &backwards));

    let has_pair =
        |it: &&Value| it["techniques"].as_array().unwrap().contains(&json!("naked-pair"));
    let [pair] = Vec::from_iter(forwards.iter().filter(has_pair))[..] else {
        panic!("not one shape")
    };
    assert_eq!((&pair["truths"], &pair["links"]), (&json!(2), &json!(2)));
    assert_eq!(
        pair["techniques"].as_array().unwrap()[..3],
        ["naked-pair", "hidden-pair", "x-wing"]
    );
}

#[test]
fn bad_puzzles_are_named_and_the_others_counted() {
    let (good, open) = (run("discover --truths 1", INKALA), INKALA.replace('8', "."));
    assert!(good.code == 0 && good.err.contains("took a mark from the solution"));
    let mixed = run("discover --truths 1", &format!("{open}\n{INKALA}\n"));
    assert_eq!((mixed.code, mixed.out), (1, good.out));
    assert!(mixed.err.contains("line 1: more than one solution"), "{}", mixed.err);

    let refused = run("discover --truths 6", INKALA);
    assert!(refused.code == 2 && refused.err.contains("from 1 to 5"));
}

#[test]
fn a_dlx_game_is_known_by_its_text() {
    let rota = shapes("-", ROTA);
    let pointing = rota.iter().find(|it| it["shape"] == "ab:1a.1b").unwrap();
    assert_eq!(pointing["example"]["live"], json!([2, 3, 4, 5, 6, 7]));
    assert_eq!(pointing["example"]["steps"][0]["proof"]["truths"].as_array().unwrap().len(), 1);

    assert!(!shapes("-", &format!("{ROTA}wed cy\n")).is_empty(), "it has several solutions");
    let unsolvable = run("discover", "a b c\na b\nb c\n");
    assert!(unsolvable.code == 1 && unsolvable.err.contains("no solution"));
}
