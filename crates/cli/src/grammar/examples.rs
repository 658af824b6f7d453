//! The examples at the end of each command's help.

use clap::CommandFactory;

use super::args::Args;

/// The arguments, and what they do.
const EXAMPLES: &[(&str, &str)] = &[
    ("play --port 9000 --no-open", "Serve the game on another port, and only print its address"),
    ("generate --level hard --number 4711", "Print the puzzle with that number"),
    ("generate --level easy --count 100", "Print a hundred puzzles in a row, from a random number"),
    ("generate --needs x-wing --count 6", "Print six puzzles that cannot do without an X-Wing"),
    (
        "generate --level hard --symmetry mirror --minimal",
        "Print a mirrored puzzle with no given to spare",
    ),
    (
        "generate --pattern heart.txt --number 1",
        "Put the givens in the cells that a file marks with x",
    ),
    ("solve puzzles.txt", "Solve every puzzle in a file of any format"),
    ("solve --variant 4x4 1.....2..3.....4", "Solve a puzzle that is typed out"),
    ("solve --all --limit 20 draft.txt", "List the solutions of an unfinished puzzle"),
    ("count --limit 2 drafts.sdm", "Tell no solution, one and several apart"),
    ("candidates draft.json", "Show what each cell of an unfinished puzzle can still be"),
    ("inspect draft.json", "Count its solutions, and suggest givens that leave one"),
    ("inspect --json killer.txt", "Find the cages that clash, or those that are not needed"),
    ("grade --json puzzles.csv", "Print the levels and techniques as JSON"),
    ("grade --estimate puzzles.txt", "Add how long a typical player takes"),
    ("grade --rating --csv puzzles.txt", "Make a table with ratings on Sudoku Explainer's scale"),
    ("print --level easy --count 24 --per-page 6 --answers -o easy.pdf", "Make a pack for a class"),
    (
        "print --needs x-wing --site https://example.org/sudoku/ -o x.pdf",
        "Add a QR code that opens the puzzle",
    ),
    ("print puzzles.txt --title Homework -o sheets.svg", "Draw the puzzles of a file"),
    ("draw killer.json -o killer.png", "Make a picture of a puzzle"),
    ("draw --candidates --step 12 -o step.svg puzzle.txt", "Draw the twelfth step of `explain`"),
    ("hint game.sdk", "Show the way to the next digit of a saved game"),
    ("explain --lang ko puzzle.txt", "Explain the whole solution in Korean"),
    ("explain --short --style eureka puzzle.txt", "Write a short solution as a forum post"),
    ("steps --technique x-wing,swordfish marks.txt", "List the fish in a grid of pencilmarks"),
    ("why --mark 3,7,5 puzzle.txt", "Argue for or against a 5 in row 3, column 7"),
    ("prove --truths C2N6,C5N6 marks.txt", "Show all that follows from the 6 of two columns"),
    (
        "prove --truths r1c1,r1c5 --mark 1,9,4 marks.txt",
        "See why a candidate goes, or why it stays",
    ),
    ("prove --chain \"(4)r1c8=r1c9-(4=2)r7c9\" marks.txt", "Check a chain from a forum"),
    ("verify solution.json", "Check what `explain --json` printed"),
    ("discover --truths 3 puzzles.txt", "List the shapes of the proofs with up to three truths"),
    ("discover --json rota.dlx", "The same for an exact cover problem, with an example of each"),
    ("cover --count pentominoes.dlx", "Count the solutions of an exact cover problem"),
    ("convert --to line book.opensudoku", "Print one puzzle a line"),
    ("convert --to pencilmarks -o marks.txt game.sdk", "Write a position with its candidates"),
    (
        "convert --to canonical puzzles.txt",
        "Print equal lines for equivalent puzzles, for `sort -u`",
    ),
    ("completions bash", "Print the script that belongs in bash-completion's folder"),
    ("manual", "Print the page for `man -l -`"),
];

/// The command line's grammar, with the examples.
pub(crate) fn command() -> clap::Command {
    Args::command().mut_subcommands(|command| {
        let own =
            EXAMPLES.iter().filter(|(args, _)| args.split(' ').next() == Some(command.get_name()));
        let lines: String =
            own.map(|(args, effect)| format!("\n  {effect}:\n    hanbeon {args}")).collect();
        command.after_help(format!("Examples:{lines}"))
    })
}

#[cfg(test)]
mod tests {
    use super::command;

    #[test]
    fn every_command_has_examples_that_parse() {
        for subcommand in command().get_subcommands() {
            let help = subcommand.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> = help.lines().filter(|line| line.starts_with("    ")).collect();
            assert!(!examples.is_empty(), "{} has no example", subcommand.get_name());
            for example in examples {
                let parsed = command().try_get_matches_from(example.split_whitespace());
                assert!(parsed.is_ok(), "{example}: {parsed:?}");
            }
        }
    }
}
