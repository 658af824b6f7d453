//! The texts. Each file has its English, then `<!-- ko -->`, then its Korean.

use anyhow::Context;
use hanbeon_present::{Language, Voice};
use pulldown_cmark::{Event, Options, Parser, html};

pub(crate) const FOLDER: &str = "crates/lessons/text";

/// One language's part of a file.
pub(crate) fn source(voice: Voice, name: &str) -> anyhow::Result<String> {
    let text = crate::read(&format!("{FOLDER}/{name}.md"))?;
    let (english, korean) =
        text.split_once("<!-- ko -->").with_context(|| format!("{name}.md has no Korean"))?;
    Ok(if voice.language() == Language::Korean { korean } else { english }.trim().to_owned())
}

/// The first paragraph as one line of HTML text, and the Markdown after it.
pub(crate) fn first_line(source: &str) -> anyhow::Result<(String, &str)> {
    let (first, rest) = source.split_once("\n\n").context("a text ends too soon")?;
    Ok((escaped(&first.trim_start_matches("# ").replace('\n', " ").replace('\'', "’")), rest))
}

/// A comment that stands alone, such as `<!-- cube -->`, is replaced by the figure of that name.
pub(crate) fn to_html(
    source: &str,
    figure: impl Fn(&str) -> anyhow::Result<String>,
) -> anyhow::Result<String> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_HEADING_ATTRIBUTES;
    let events = Parser::new_ext(source, options).map(|event| match event {
        Event::Html(comment) if comment.starts_with("<!--") => {
            let name = comment.trim().trim_start_matches("<!--").trim_end_matches("-->");
            Ok(Event::Html(figure(name.trim())?.into()))
        }
        event => Ok(event),
    });
    let mut text = String::new();
    html::push_html(&mut text, events.collect::<anyhow::Result<Vec<_>>>()?.into_iter());
    Ok(text)
}

pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
