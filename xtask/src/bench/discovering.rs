//! `discover`, on all threads.

use anyhow::ensure;
use serde_json::Value;

use super::inputs::Input;
use super::{Bench, Program, cells, figure, print_header, print_row};

const PUZZLES: usize = 10_000;

impl Bench {
    pub(super) fn discovering(&self) -> anyhow::Result<()> {
        print_header(&cells!["10,000 puzzles", "Truths", "Seconds", "Proofs", "Shapes", "Unnamed"]);
        let sets = ["random", "17-clue", "top1465", "hardest-11plus"];
        for (set, truths) in sets.map(|set| (set, 4)).into_iter().chain([("random", 5)]) {
            let input = self.input(&format!("bench/{set}.txt"), PUZZLES)?.truncate(PUZZLES)?;
            let args = format!("discover --json --truths {truths} {{in}}");
            let own = Program::own("discover", "hanbeon", &args);
            // Long enough for one run to do.
            let seconds = own.time(&input, &self.output_of(&own))?;

            let (mut proofs, mut shapes, mut unnamed, mut examples) = (0, 0, 0, String::new());
            for line in self.answers_of(&own)?.lines() {
                let shape: Value = serde_json::from_str(line)?;
                proofs += shape["count"].as_u64().unwrap_or(0);
                shapes += 1;
                unnamed += usize::from(shape["techniques"][0].is_null());
                examples += &format!("{}\n", shape["example"]);
            }
            let file = self.scratch.path().join("examples.jsonl");
            std::fs::write(&file, examples)?;
            let verify = Program::own("verify", "hanbeon", "verify --partial {in}");
            verify.time(&Input { file, count: shapes }, &self.output_of(&verify))?;
            ensure!(self.answers_of(&verify)?.lines().count() == shapes, "examples are missing");
            print_row(&cells![set, truths, figure(seconds), proofs, shapes, unnamed]);
        }
        Ok(())
    }
}
