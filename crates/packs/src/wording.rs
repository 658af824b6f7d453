//! The rules that stand above a board, and those that find no room there.

use hanbeon_present::say;

use crate::{Entry, Pack};

/// One puzzle's words, each part as paragraphs with a line break between them.
pub(crate) struct Wording {
    pub(crate) above: String,
    /// For the pages of rules after the last puzzle. It is empty for most.
    pub(crate) deferred: String,
}

impl Wording {
    /// `fits` says whether a text leaves the board enough room. What the setter wrote gives way
    /// first, and then the rules of the clues.
    pub(crate) fn new(pack: &Pack, entry: &Entry, fits: impl Fn(&str) -> bool) -> Self {
        let (voice, geometry) = (pack.voice, entry.puzzle.givens().geometry());
        let (layout, preface) = (geometry.layout(), &geometry.layout().preface);
        let parts = [&voice.credit(preface), &voice.rule(layout), &preface.rules_text]
            .map(|part| pack.fonts.printable(part));
        let whole = joined(&parts);
        if fits(&whole) || (preface.is_empty() && !geometry.has_clues()) {
            return Self { above: whole, deferred: String::new() };
        }
        let pointer = say!(
            voice,
            "All the rules follow the last puzzle.",
            "전체 규칙은 마지막 문제 뒤에 있습니다."
        );
        let shortened = |count: usize| joined(&[joined(&parts[..count]), pointer.clone()]);
        let above = [2, 1].map(shortened).into_iter().find(|text| fits(text));
        Self { above: above.unwrap_or(pointer), deferred: whole }
    }
}

fn joined(parts: &[String]) -> String {
    Vec::from_iter(parts.iter().map(String::as_str).filter(|part| !part.is_empty())).join("\n")
}
