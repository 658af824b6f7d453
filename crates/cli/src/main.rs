//! The `hanbeon` command: arguments, files, threads and terminal text. What a command answers is
//! worked out in `hanbeon-api`.

// Each module imports only from those in the groups above it.
mod input;
mod output;

mod batch;

mod commands;

mod grammar;

use std::io::{self, Write};
use std::process::ExitCode;

use hanbeon_api::Options;

use commands::Play;
use grammar::{Args, Command};
use output::{Status, tell};

fn main() -> ExitCode {
    let status = run(grammar::parse()).unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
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
    let (voice, json) = (args.voice(), args.json);
    let mut options = Options::default();
    options.voice = voice;
    match args.command.unwrap_or(Command::Play(Play::default())) {
        Command::Play(command) => command.run(json),
        Command::Generate(command) => command.run(json),
        Command::Solve(command) => command.run(options, json),
        Command::Count(command) => command.run(options, json),
        Command::Candidates(command) => command.run(options, json),
        Command::Inspect(command) => command.run(options, json),
        Command::Grade(command) => command.run(options, json),
        Command::Print(command) => command.run(voice, json),
        Command::Draw(command) => command.run(options, json),
        Command::Hint(command) => command.run(options, json),
        Command::Explain(command) => command.run(options, json),
        Command::Steps(command) => command.run(options, json),
        Command::Why(command) => command.run(options, json),
        Command::Prove(command) => command.run(options, json),
        Command::Verify(command) => command.run(options, json),
        Command::Discover(command) => command.run(options, json),
        Command::Cover(command) => command.run(voice, json),
        Command::Convert(command) => command.run(json),
        Command::Completions { shell } => print(&grammar::completions(shell)),
        Command::Manual => print(&grammar::manual()?),
    }
}

fn print(text: &[u8]) -> anyhow::Result<Status> {
    io::stdout().write_all(text)?;
    Ok(Status::Success)
}
