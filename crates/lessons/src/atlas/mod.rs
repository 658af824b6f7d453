//! The figures of the atlas. `measure` writes the `data`, and the rest draws and words it at each build.

// Each module uses only those in the groups above it.
mod data;
mod kinship;
mod number;
mod specimen;

mod drawing;
mod measure;
mod story;

mod tree;

mod shares;
mod unnamed;

use anyhow::{Context, bail};
use hanbeon_present::Voice;
use hanbeon_sudoku::Technique;

use crate::Examples;
pub use data::ATLAS;
use data::Data;
pub use measure::measure_atlas;
use specimen::Specimen;
use tree::Tree;

/// The figure that `<!-- atlas NAME -->` asks for.
pub(crate) fn figure(voice: Voice, name: &str, examples: &Examples) -> anyhow::Result<String> {
    let draw = || {
        let Data { tallies, families, search } = serde_json::from_str(&crate::read(ATLAS)?)?;
        match name {
            "one-shape" => one_shape(voice, examples),
            "tree" => Ok(Tree::new(&families)?.html(voice)),
            "shares" => Ok(shares::table(voice, &tallies)),
            "exceptions" => shares::exceptions(voice, &tallies),
            "search" => Ok(unnamed::summary(voice, &search)),
            "unnamed" => unnamed::html(voice, &search, &Tree::new(&families)?),
            _ => bail!("the atlas has no figure {name:?}"),
        }
    };
    draw().with_context(|| format!("if {ATLAS} is stale, run `cargo xtask atlas`"))
}

/// The examples of three lessons, side by side.
fn one_shape(voice: Voice, examples: &Examples) -> anyhow::Result<String> {
    let figure = |technique| {
        let specimen = Specimen::of(examples.of(technique)).context("an example has no shape")?;
        let (drawing, name) = (drawing::labelled(&specimen), tree::links(voice, [technique]));
        anyhow::Ok(format!("<figure>{drawing}<figcaption>{name}</figcaption></figure>"))
    };
    let figures = [Technique::NakedPair, Technique::HiddenPair, Technique::XWing].map(figure);
    let figures: String = figures.into_iter().collect::<Result<_, _>>()?;
    Ok(format!("<div class=\"alike\">{figures}</div>\n"))
}
