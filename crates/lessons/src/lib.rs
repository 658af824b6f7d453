//! The learning pages, as static files for the site. Their words come from `text/`, and their
//! diagrams and captions from the code behind hints, so the game's first load pays nothing for them.

// Each module imports only from those in the groups above it.
mod cube;
mod example;
mod frame;
mod levels;
mod markdown;

mod figures;
mod glossary;
mod practice;
mod workbench;

mod atlas;
mod contents;
mod technique;

mod article;
mod survey;

use std::fs;
use std::path::Path;

use anyhow::Context;
use hanbeon_present::{Language, Notation, Voice};

pub use atlas::{ATLAS, measure_atlas};
pub use example::{EXAMPLES, Example, Examples};
pub use survey::choose_examples;

/// The game's style sheets that the pages share, and their own.
const STYLES: [&str; 11] = [
    "crates/web/assets/styles/base.css",
    "crates/web/assets/styles/controls.css",
    "crates/web/assets/styles/links.css",
    "crates/web/assets/styles/board.css",
    "crates/web/assets/styles/argument.css",
    "crates/web/assets/styles/variants.css",
    "crates/web/assets/styles/clues.css",
    "crates/lessons/assets/pages.css",
    "crates/lessons/assets/figures.css",
    "crates/lessons/assets/atlas.css",
    "crates/lessons/assets/drill.css",
];

const SCRIPTS: [&str; 2] = ["drill.js", "drill-worker.js"];

/// Each file's path in the site, and its text.
pub fn files() -> anyhow::Result<Vec<(String, String)>> {
    let examples = Examples::load()?;
    let styles = STYLES.into_iter().map(read).collect::<anyhow::Result<_>>()?;
    let mut files =
        vec![("learn.css".to_owned(), styles), ("learn/index.html".to_owned(), frame::entrance())];
    for name in SCRIPTS {
        files.push((format!("learn/{name}"), read(&format!("crates/lessons/assets/{name}"))?));
    }
    for &language in Language::ALL {
        let voice = Voice::new(language, Notation::Words);
        let article = |name| article::page(voice, name, &examples);
        let lessons =
            technique::in_reading_order().map(|each| technique::page(voice, examples.of(each)));
        let course = article::BASICS.map(article).into_iter().chain(lessons);
        let course: Vec<_> =
            course.chain(article::BACKGROUND.map(article)).collect::<anyhow::Result<_>>()?;

        let others = [contents::page(voice, &course)?, practice::page(voice)];
        let in_course = course.iter().enumerate().map(|(place, page)| {
            let before = place.checked_sub(1).map(|place| &course[place]);
            (page, [before, course.get(place + 1)])
        });
        for (page, neighbours) in in_course.chain(others.iter().map(|page| (page, [None; 2]))) {
            let path = format!("learn/{}/{}.html", language.id(), page.name);
            files.push((path, page.html(voice, neighbours)));
        }
    }
    Ok(files)
}

fn read(path: &str) -> anyhow::Result<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {path}"))
}
