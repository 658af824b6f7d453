//! The command line as a whole: its `args`, the `examples` in its help, and the completions and the
//! `manual` that are made from those.

mod args;
mod examples;
mod manual;

use clap::{FromArgMatches, Parser};
use clap_complete::Shell;

pub(crate) use args::{Args, Command};
use examples::command;
pub(crate) use manual::manual;

/// Exits with the help or a usage error, if that is what the arguments call for. Only those show the
/// examples, so an ordinary run does not wait for them to be laid out.
pub(crate) fn parse() -> Args {
    let args = Args::try_parse().or_else(|_| Args::from_arg_matches(&command().get_matches()));
    args.unwrap_or_else(|error| error.exit())
}

pub(crate) fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "hanbeon", &mut script);
    script
}
