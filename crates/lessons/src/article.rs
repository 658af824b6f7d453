//! The pages that are about no single technique.

use anyhow::{Context, bail};
use hanbeon_present::{Voice, say};

use crate::frame::Page;
use crate::{Examples, atlas, cube, figures, glossary, levels, markdown, workbench};

pub(crate) const BASICS: [&str; 4] = ["rules", "playing", "tips", "levels"];
pub(crate) const BACKGROUND: [&str; 5] = ["making", "mathematics", "atlas", "history", "questions"];

pub(crate) fn page(voice: Voice, name: &str, examples: &Examples) -> anyhow::Result<Page> {
    let source = markdown::source(voice, name)?;
    let (title, rest) = markdown::first_line(&source)?;
    let (lead, rest) = markdown::first_line(rest)?;
    let figure = |name: &str| match name {
        "sees" => figures::sight(voice),
        "strong-link" => figures::strong_link(voice, examples),
        "givens" => figures::few_and_many_givens(voice),
        "levels" => levels::table(voice),
        "cube" => Ok(cube::figure(voice)),
        _ => match name.split_once(' ') {
            Some(("atlas", name)) => atlas::figure(voice, name, examples),
            Some(("example", id)) => Ok(figures::example(voice, examples.of(id.parse()?))),
            Some(("exercise", id)) => Ok(workbench::exercise(voice, examples.of(id.parse()?))),
            _ => bail!("no figure is called {name:?}"),
        },
    };
    let mut body = markdown::to_html(rest, figure).with_context(|| format!("in {name}.md"))?;
    // The rules introduce the words themselves.
    if name != "rules" {
        body += &glossary::for_file(voice, name)?;
    }
    let section = match BASICS.contains(&name) {
        true => say!(voice, "First steps", "첫걸음"),
        false => say!(voice, "Behind the puzzle", "더 알아보기"),
    };
    Ok(Page {
        name: name.to_owned(),
        kind: "article",
        section,
        title,
        lead,
        body,
        ..Page::default()
    })
}
