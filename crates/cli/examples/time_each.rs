//! Times reading each line of a file as a puzzle and proving its solution unique, for the benchmark.
//! It prints the seconds and the solution.

use std::time::Instant;

use anyhow::Context;

fn main() -> anyhow::Result<()> {
    let file = std::env::args().nth(1).context("usage: time_each FILE")?;
    for line in std::fs::read_to_string(file)?.lines() {
        let start = Instant::now();
        let record = hanbeon_formats::read(line.as_bytes()).next().context("a line is empty")??;
        let solution = record.setup()?.position()?.solve()?;
        let seconds = start.elapsed().as_secs_f64();
        let digits: Vec<usize> = solution.marks().map(|mark| mark.digit.value()).collect();
        println!("{seconds} {digits:?}");
    }
    Ok(())
}
