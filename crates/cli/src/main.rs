//! The `hanbeon` command.

mod answer;
mod args;
mod batch;
mod convert;
mod cover;
mod examples;
mod files;
mod generate;
mod grading;
mod input;
mod interruption;
mod manual;
mod ordered;
mod output;
mod print;
mod progress;
mod reasoning;
mod serve;
mod solving;
mod source;
mod step_json;
mod terminal;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::FromArgMatches;

use answer::Status;
use args::{Args, Command, Play};

fn main() -> ExitCode {
    let args = Args::from_arg_matches(&examples::command().get_matches());
    let status = run(args.unwrap_or_else(|error| error.exit())).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Success;
        }
        tell(&format!("{error:#}"));
        Status::Unusable
    });
    ExitCode::from(status as u8)
}

fn run(args: Args) -> anyhow::Result<Status> {
    let threads = args.threads.map_or(0, usize::from);
    rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build_global()?;
    let voice = args.voice();
    let json = args.json;
    match args.command.unwrap_or(Command::Play(Play::default())) {
        Command::Play(play) => serve::run(&play, json),
        Command::Generate(request) => generate::run(&request, json),
        Command::Solve { input, first } => {
            let lanes = solving::lanes()?;
            batch::run_chunks(input, json, |records, sheet| {
                solving::solve(lanes, first, records, sheet)
            })
        }
        Command::Count { input, limit } => {
            let lanes = solving::lanes()?;
            batch::run_chunks(input, json, |records, sheet| {
                solving::count(lanes, limit, records, sheet)
            })
        }
        Command::Grade { input, estimate } => {
            batch::run(input, json, |setup| grading::grade(setup, estimate, json))
        }
        Command::Print(print) => print.run(voice, json),
        Command::Reasoning(command) => command.run(voice, json),
        Command::Files(command) => command.run(json),
    }
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic when that is closed.
fn tell(message: &str) {
    let _ = io::stderr().write_all(signed(message).as_bytes());
}

fn signed(message: &str) -> String {
    format!("hanbeon: {message}\n")
}
