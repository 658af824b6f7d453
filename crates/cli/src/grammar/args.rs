//! The flags that every command has, and the list of commands.

use clap::{Parser, Subcommand, value_parser};
use clap_complete::Shell;
use hanbeon_present::{Language, Notation, Voice};

use crate::commands;
use crate::input::one_of;

const EXAMPLES: &str = "\
Examples:
  hanbeon                                       play in the browser
  hanbeon generate --level hard --number 4711   print that puzzle
  hanbeon solve puzzles.txt                     solve every puzzle in a file
  hanbeon generate --level hard | hanbeon explain --lang ko

Exit status: 0 all well; 1 some puzzle was malformed or had no single solution; 2 bad usage, or
input with no puzzle in it.";

#[derive(Debug, Parser)]
#[command(version, about, after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    /// Print one JSON object per line
    #[arg(long, global = true)]
    pub(crate) json: bool,

    /// Use this many threads; the output stays the same [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,

    /// The language of explanations [default: from the locale]
    #[arg(long, global = true, value_parser = one_of(Language::ALL, Language::id))]
    lang: Option<Language>,

    /// How explanations name cells: `row 3 column 7`, `r3c7` or `C7`
    #[arg(long, global = true, default_value = "words", value_parser = one_of(Notation::ALL, Notation::id))]
    cells: Notation,
}

impl Args {
    pub(crate) fn voice(&self) -> Voice {
        let of_locale = || Language::from_tag(&sys_locale::get_locale()?);
        Voice::new(self.lang.or_else(of_locale).unwrap_or_default(), self.cells)
    }
}

// Only the command that runs has its arguments built.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Serve the game on this computer and open it (the default)
    Play(commands::Play),
    /// Print numbered puzzles
    Generate(commands::Generate),
    /// Print each puzzle's solution, or `none`, `multiple` or `invalid`
    Solve(commands::Solve),
    /// Count each puzzle's solutions
    Count(commands::Count),
    /// Print the digits that each cell holds in some solution
    Candidates(commands::Candidates),
    /// Tell a setter what is redundant, what is missing or what clashes
    Inspect(commands::Inspect),
    /// Print each puzzle's level, and the techniques of the four levels that it uses
    ///
    /// They finish any puzzle but an extreme one. There the list ends where they get stuck, and
    /// `hanbeon explain` shows the harder techniques that it takes.
    Grade(commands::Grade),
    /// Write puzzles to print, as PDF or SVG
    Print(commands::Print),
    /// Draw a position, a hint or a step, as SVG or PNG
    Draw(commands::Draw),
    /// Show the way to the next digit, or the mistakes in a position
    Hint(commands::Hint),
    /// Explain the whole solution, step by step
    Explain(commands::Explain),
    /// List every instance of some techniques in a position
    Steps(commands::Steps),
    /// Argue for or against one digit in one cell
    Why(commands::Why),
    /// Show what follows from your own truths and links, or check a chain
    Prove(commands::Prove),
    /// Replay explanations with the proof checker alone, and name the first bad step
    Verify(commands::Verify),
    /// Find the minimal proofs along the solutions, and print a line for each shape of proof
    ///
    /// A shape is written as the target, a colon, and the marks of the truths. Each mark lists its
    /// truths as digits and its links as letters, so a naked pair and an X-Wing are both
    /// `a:1a.1b.2a.2b`. `count` is how many proofs had the shape, and `smallest` in how many positions
    /// no proof had fewer truths. `--json` adds an example, which `hanbeon verify --partial` accepts.
    Discover(commands::Discover),
    /// Solve, count or explain any exact cover problem
    Cover(commands::Cover),
    /// Write the puzzles in another format
    Convert(commands::Convert),
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the man page
    Manual,
}
