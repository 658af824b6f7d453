//! Solving from a NumPy array, against the command line.

use anyhow::{Context, ensure};

use super::{Bench, Program, cells, figure, print_header, print_row};
use crate::python::{Environment, wheel};
use crate::shell::{output, root, run};

impl Bench {
    pub(super) fn python(&self) -> anyhow::Result<()> {
        let Ok(python) =
            Environment::new().inspect_err(|lack| println!("\nSkipped Python: {lack}."))
        else {
            return Ok(());
        };
        run(python.install("").arg(wheel("release/wheel")?))?;
        let script = root().join("xtask/src/bench/time_batch.py");
        let cores = std::thread::available_parallelism().map_or(1, usize::from);

        let title = "Seconds (speed against the command line)";
        print_header(&cells![
            title,
            "Threads",
            "`hanbeon solve`",
            "`uint8`, first call",
            "Second call",
            "`int64`, first call",
            "Second call"
        ]);
        for set in ["random", "17-clue"] {
            let input = self.input(&format!("bench/{set}.txt"), 1_000_000)?.truncate(1_000_000)?;
            for threads in [1, cores] {
                let own =
                    Program::own("own", "hanbeon", &format!("solve {{in}} --threads {threads}"));
                let arrays = ["uint8", "int64"].map(|dtype| {
                    let args = format!("{{in}} {{out}} {threads} {dtype}");
                    Program::python(dtype, &python.program("python"), &script, &args)
                });
                let (mut command_line, mut calls) = (f64::MAX, [[f64::MAX; 2]; 2]);
                for _ in 0..self.options.runs {
                    command_line = command_line.min(own.time(&input, &self.output_of(&own))?);
                    for (array, fastest) in arrays.iter().zip(&mut calls) {
                        let printed = output(&mut array.command(&input, &self.output_of(array)));
                        let printed = printed.context("the script failed")?;
                        for (fastest, line) in fastest.iter_mut().zip(printed.lines()) {
                            *fastest = fastest.min(line.parse()?);
                        }
                    }
                }
                for array in &arrays {
                    let agrees = self.answers_of(array)? == self.answers_of(&own)?;
                    ensure!(agrees, "the {} array of {set} got other solutions", array.name);
                }
                let cell = |&call: &f64| format!("{} ({:.2}x)", figure(call), command_line / call);
                let mut row = cells![format!("{} of {set}", input.count), threads];
                row.push(figure(command_line));
                row.extend(calls.as_flattened().iter().map(cell));
                print_row(&row);
            }
        }
        Ok(())
    }
}
