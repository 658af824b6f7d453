//! The commands that reason, against the time that the peers take just to solve.

use anyhow::ensure;

use super::inputs::Input;
use super::{Bench, Program, cells, figure, print_header, print_row};

/// Enough for a peer under Java to warm up.
const EXPLAINED: usize = 5000;

impl Bench {
    pub(super) fn reasoning(&self) -> anyhow::Result<()> {
        let peers = &self.options.peer;
        let mut header = cells!["Command", "Milliseconds a puzzle"];
        header.extend(peers.iter().map(|peer| format!("Times {}'s solving time", peer.name)));
        print_header(&header);
        let jobs = [
            ("grade", "bench/random.txt"),
            ("explain --json", "bench/random.txt"),
            ("explain --json", "rated/hardest.txt"),
        ];
        for (args, collection) in jobs {
            let input = self.input(collection, 1)?;
            let own = Program::hanbeon("own", &format!("{args} {{in}}"));
            let programs: Vec<Program> = peers.iter().cloned().chain([own.clone()]).collect();
            let output = self.output_of(&own);
            let (time, peer_times) = if args == "grade" {
                let mut times = self.race(&programs, &input)?;
                ensure!(
                    self.answers_of(&own)?.lines().count() == input.count,
                    "grades are missing"
                );
                (times.pop().unwrap_or_default(), times)
            } else {
                // Long enough for one run to do. `verify` fails unless each is whole and sound.
                let time = own.time(&input, &output)?;
                let verify = Program::own("verify", "hanbeon", "verify {in}");
                verify
                    .time(&Input { file: output, count: input.count }, &self.output_of(&verify))?;
                (time, self.race(peers, &input)?)
            };
            let job = format!("`{args}`, {collection}");
            let mut row = cells![job, figure(1e3 * time / input.count as f64)];
            row.extend(peer_times.iter().map(|peer| figure(time / peer)));
            print_row(&row);
        }
        self.explaining_against_a_peer()
    }

    fn explaining_against_a_peer(&self) -> anyhow::Result<()> {
        let Some(peer) = self.options.explainer.clone() else {
            println!("\nSkipped explaining against a peer: no --explainer was named.");
            return Ok(());
        };
        let input = self.input("bench/random.txt", 1)?.truncate(EXPLAINED)?;
        let programs = [peer, Program::hanbeon("Hanbeon", "explain --json {in}")];
        let times = self.race(&programs, &input)?;
        let title = format!("Explaining {} of bench/random.txt", input.count);
        print_header(&cells![title, "Milliseconds a puzzle", "Speed against the peer"]);
        for (program, time) in programs.iter().zip(&times) {
            let lines = self.answers_of(program)?.lines().count();
            ensure!(lines >= input.count, "{} wrote only {lines} lines", program.name);
            let each = figure(1e3 * time / input.count as f64);
            print_row(&cells![program.name, each, format!("{:.1}x", times[0] / time)]);
        }
        Ok(())
    }
}
