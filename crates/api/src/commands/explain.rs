//! `explain`.

use hanbeon_sudoku::{Level, Position, Setup, Step};
use serde::Serialize;

use crate::json::{Refusal, Steps, as_text, puzzle_line};
use crate::options::{Options, Style};

/// The result of [`explain`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The level of the hardest step; extreme if the steps get stuck.
    #[serde(serialize_with = "as_text")]
    pub level: Level,
    /// Whether the steps fill the grid.
    pub solved: bool,
    /// The steps, in order.
    pub steps: Steps,
    /// If they get stuck, a sentence that says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// With [`Style::Eureka`], the puzzle and its path as a forum post.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eureka: Option<String>,
    /// Whether [`Options::assume_unique`] was set in vain, as the givens alone have no single
    /// solution. This is not in the JSON.
    #[serde(skip)]
    pub uniqueness_left_out: bool,
}

/// The whole solution, step by step.
pub fn explain(setup: &Setup, options: &Options) -> Result<Explanation, Refusal> {
    let start = setup.position()?;
    options.search(&start, Position::solve)??;
    let is_unique = options.allows_uniqueness(setup)?;
    let steps: Vec<Step> = options.search(&start, |position| match (options.short, is_unique) {
        (false, false) => position.explain().collect(),
        (false, true) => position.explain_assuming_unique().collect(),
        (true, false) => position.explain_shortly().collect(),
        (true, true) => position.explain_shortly_assuming_unique().collect(),
    })?;
    let mut end = start.clone();
    steps.iter().for_each(|step| end.apply(step));
    let graded = Vec::from_iter(Level::VeryHard.techniques_for(start.geometry()));
    let level = |step: &Step| {
        if graded.contains(&step.technique()) { step.technique().level() } else { Level::Extreme }
    };
    let (solved, hardest) = (end.is_solved(), steps.iter().map(level).max());
    Ok(Explanation {
        level: if solved { hardest.unwrap_or(Level::Easy) } else { Level::Extreme },
        solved,
        eureka: (options.style == Style::Eureka).then(|| {
            let post = format!("{}\n\n{}", puzzle_line(setup), options.voice.post(&start, &steps));
            post.trim_end().to_owned()
        }),
        steps: Steps::in_sequence(&start, steps, options.voice),
        text: (!solved).then(|| options.voice.stuck()),
        uniqueness_left_out: options.assume_unique && !is_unique,
    })
}
