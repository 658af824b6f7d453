//! The words that a page takes for granted, explained on that page: a hint links straight to a
//! lesson, so its reader may never have opened the rules.

use anyhow::Context;
use hanbeon_present::{Language, Notation, Voice, say};

use crate::markdown;

/// The entries for the words that either language of a text uses, or nothing.
pub(crate) fn for_file(voice: Voice, name: &str) -> anyhow::Result<String> {
    let mut text = String::new();
    for &language in Language::ALL {
        let source = markdown::source(Voice::new(language, Notation::Words), name)?;
        text.extend(source.to_lowercase().split_whitespace().map(|word| format!(" {word}")));
    }
    entries(voice, |signs| signs.split('|').any(|sign| text.contains(sign)))
}

pub(crate) fn whole(voice: Voice) -> anyhow::Result<String> {
    entries(voice, |_| true)
}

/// An entry is a paragraph, after a comment with the phrases that call for it.
fn entries(voice: Voice, is_wanted: impl Fn(&str) -> bool) -> anyhow::Result<String> {
    let mut wanted = String::new();
    let text = crate::read(&format!("{}/glossary.md", markdown::FOLDER))?;
    for entry in text.split("<!-- ").skip(1) {
        let (signs, both) = entry.split_once(" -->").context("glossary.md has an open comment")?;
        let (english, korean) = both.split_once("\n\n").context("an entry has no Korean")?;
        if is_wanted(signs) {
            wanted += if voice.language() == Language::Korean { korean } else { english }.trim();
            wanted += "\n\n";
        }
    }
    if wanted.is_empty() {
        return Ok(wanted);
    }
    let html = markdown::to_html(&wanted, |name| anyhow::bail!("glossary.md asks for {name:?}"))?;
    let label = say!(voice, "Words on this page", "이 페이지의 용어");
    Ok(format!(r#"<div class="glossary" role="note" aria-label="{label}">{html}</div>"#))
}
