//! `discover`.

use hanbeon_formats::ProofLink;
use hanbeon_present::Voice;
use hanbeon_sudoku::discovery::{
    self, Figures, MOST_TRUTHS, Shape, Survey, solved_marks, techniques_with,
};
use hanbeon_sudoku::proving::Premises;
use hanbeon_sudoku::{Position, Setup, Technique};
use serde::Serialize;

use crate::json::{About, Refusal, Steps, as_ids, puzzle_line};
use crate::options::Options;

/// The result of [`discover`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Discovery {
    /// By their number of truths, and then the most useful first.
    pub shapes: Vec<ShapeJson>,
    /// Sentences, in English, on where the walks got stuck or reached a limit.
    pub remarks: Vec<String>,
}

/// A shape of proof, and its figures. `E` is the example, which differs for an exact cover problem.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ShapeJson<E = About<Example>> {
    /// Its code, such as `a:1a.1b.2a.2b`. Two proofs have one shape exactly if their codes are equal.
    pub shape: String,
    /// How many truths it has.
    pub truths: usize,
    /// How many links it has.
    pub links: usize,
    /// How many proofs had it.
    pub count: u64,
    /// In how many positions no proof had fewer truths than one of this shape.
    pub smallest: u64,
    /// The named techniques that have it, easiest first.
    #[serde(serialize_with = "as_ids")]
    pub techniques: Vec<Technique>,
    /// One of its proofs, as [`verify`](crate::verify) reads it.
    pub example: E,
}

/// A proof that has some shape.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// One step, and the position that it holds in.
    pub steps: Steps,
}

/// Walks the solution of each puzzle, and groups the minimal proofs of up to so many truths by their
/// shape. That is from 1 to 5 truths. A refusal names the first puzzle without a single solution.
pub fn discover(setups: &[Setup], truths: usize, options: &Options) -> Result<Discovery, Refusal> {
    let limit = || Refusal::invalid(format!("proofs can have from 1 to {MOST_TRUTHS} truths"));
    let mut survey = Survey::new(truths).ok_or_else(limit)?;
    for (number, setup) in (1..).zip(setups) {
        walk(&mut survey, setup, options).map_err(|refusal| Refusal {
            message: format!("puzzle {number}: {}", refusal.message),
            ..refusal
        })?;
    }
    let (shapes, totals) = survey.finish();
    let json = |(shape, it): &(_, Figures<_>)| {
        ShapeJson::new(shape, it, example(&it.example, options.voice))
    };
    Ok(Discovery { shapes: shapes.iter().map(json).collect(), remarks: remarks(&totals, truths) })
}

/// Adds a puzzle to a survey.
pub fn walk(
    survey: &mut Survey<Position>,
    setup: &Setup,
    options: &Options,
) -> Result<(), Refusal> {
    let start = setup.position()?;
    let solution = solved_marks(&options.search(&start, Position::solve)??);
    // A hash breaks the ties between examples, so that the order of the puzzles does not.
    let hash = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let number = puzzle_line(setup).bytes().fold(0, hash);
    options.search(&start, |start| survey.walk(number, start, &solution))
}

/// The example of a shape, as a document.
pub fn example(example: &discovery::Example<Position>, voice: Voice) -> About<Example> {
    let position = example.position();
    let step = position.step_of(&example.instance()).expect("a target is a candidate");
    let steps = Steps::in_sequence(position, vec![step], voice);
    About::new(&ProofLink::new(position, Premises::default()).setup, Example { steps })
}

fn counted(count: u64, noun: &str) -> String {
    super::verify::counted(count as usize, noun)
}

/// See [`Discovery::remarks`].
pub fn remarks(totals: &discovery::Totals, truths: usize) -> Vec<String> {
    let discovery::Totals { searched, stuck, cut_short, too_wide, beyond_table, .. } = *totals;
    let (most, proofs) = (Survey::<()>::MOST_SHAPES, |count| counted(count, "proof"));
    let of_all = format!("of {}", counted(searched, "searched position"));
    let remarks = [
        (
            stuck,
            format!(
                "in {stuck} {of_all} no proof of up to {} was found, so the walk took a mark from the solution",
                counted(truths as u64, "truth")
            ),
        ),
        (
            cut_short,
            format!(
                "in {cut_short} {of_all} the search reached its limit, and kept to fewer truths"
            ),
        ),
        (
            too_wide,
            format!("left out {} with too many marks or links for a shape", proofs(too_wide)),
        ),
        (
            beyond_table,
            format!("left out {} of the shapes beyond the smallest {most}", proofs(beyond_table)),
        ),
    ];
    remarks.into_iter().filter(|&(count, _)| count > 0).map(|(_, remark)| remark).collect()
}

impl<E> ShapeJson<E> {
    /// This is for the command line, and promises nothing.
    #[doc(hidden)]
    pub fn new<P>(shape: &Shape, figures: &Figures<P>, example: E) -> Self {
        Self {
            shape: shape.to_string(),
            truths: shape.truths(),
            links: shape.links(),
            count: figures.count,
            smallest: figures.smallest,
            techniques: techniques_with(shape),
            example,
        }
    }
}
