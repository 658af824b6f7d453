//! The project's chores: `cargo xtask --help`.

mod bench;
mod bundle;
mod checks;
mod dist;
mod engines;
mod estimate;
mod levels;
mod npm;
mod python;
mod releases;
mod seeds;
mod shapes;
mod shell;
mod stamp;
mod tools;

use std::path::PathBuf;

use clap::Parser;

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check, installing what it needs
    Test,
    /// Play a short game in Firefox and WebKit
    Engines {
        /// The binary that serves the game [default: the release build]
        #[arg(long)]
        binary: Option<PathBuf>,
    },
    /// Check the engine against a folder of public puzzle collections
    Corpus { folder: PathBuf },
    /// Check that programs written against the last release's crates still compile
    Compat {
        /// Only compile that release's own programs, without cargo-semver-checks
        #[arg(long)]
        quick: bool,
    },
    /// Record a release's command lines, explanations and saves, for the tests to replay
    Record {
        /// The release's hash or tag
        commit: String,
        /// Its binary [default: built from the commit]
        #[arg(long)]
        binary: Option<PathBuf>,
    },
    /// Fit the expected solving time to the people's times in that folder
    Estimate { folder: PathBuf },
    /// Rebuild the committed site and the npm package's wasm modules from their sources
    Web,
    /// Make an archive with the binary, completions, the man page and the static site
    Dist,
    /// Make only the npm package, from the committed site and modules
    Npm,
    /// Run only the checks of the Python package and scripts
    Python,
    /// Print the clue counts and technique shares of each level
    Levels {
        /// Measure the puzzles from 1 to this number
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
        count: u32,
    },
    /// Print the levels and clue counts of each variant
    VariantLevels {
        /// Measure the puzzles from 1 to this number
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
        count: u32,
    },
    /// Print the index of seeds behind `generate --needs`
    Seeds,
    /// Measure which techniques have which shapes, for `discover`
    Shapes,
    /// Choose the positions that the learning pages show
    Examples,
    /// Measure what the atlas among the learning pages shows
    Atlas,
    /// Write only the learning pages into the site, to look at them
    Lessons,
    /// Measure the page's size and speed in Chromium, beside the last release's
    Measure,
    /// Time the release build against other programs, and check that the answers agree
    Bench(Box<bench::Options>),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Test => checks::test(),
        Task::Engines { binary } => {
            let project = npm::Project::install(&npm::pack("debug/dist")?)?;
            engines::play(&binary.map_or_else(checks::release_binary, Ok)?, &project.package())
        }
        Task::Corpus { folder } => checks::corpus(&folder),
        Task::Compat { quick: true } => releases::quick_compat(),
        Task::Compat { quick: false } => releases::compat(),
        Task::Record { commit, binary } => releases::record(&commit, binary),
        Task::Estimate { folder } => estimate::check(&folder),
        Task::Web => bundle::build(),
        Task::Dist => {
            println!("{}", dist::build(&checks::release_binary()?, "dist")?.display());
            println!("{}", npm::pack("dist")?.display());
            println!("{}", python::wheel("dist")?.display());
            Ok(())
        }
        Task::Npm => npm::pack("dist").map(|tarball| println!("{}", tarball.display())),
        Task::Python => checks::python_alone(),
        Task::Levels { count } => levels::print_table(count),
        Task::VariantLevels { count } => levels::print_variants(count),
        Task::Bench(options) => bench::print_tables(*options),
        Task::Seeds => seeds::print(),
        Task::Shapes => shapes::write(),
        Task::Examples => {
            let file = shell::root().join(hanbeon_lessons::EXAMPLES);
            Ok(std::fs::write(file, hanbeon_lessons::choose_examples()?)?)
        }
        Task::Atlas => {
            let file = shell::root().join(hanbeon_lessons::ATLAS);
            Ok(std::fs::write(file, hanbeon_lessons::measure_atlas()?)?)
        }
        Task::Lessons => bundle::rewrite_lessons(),
        Task::Measure => releases::measure_page(),
    }
}
