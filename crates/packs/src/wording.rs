//! The rules that stand above a board, and those that find no room there.

use hanbeon_formats::Link;
use hanbeon_present::say;

use crate::{Entry, Pack};

/// One puzzle's words, each part as paragraphs with a line break between them.
#[derive(Default)]
pub(crate) struct Wording {
    pub(crate) above: String,
    /// For the pages of rules after the last puzzle. It is empty for most.
    pub(crate) deferred: String,
}

impl Wording {
    /// `fits` says whether a text leaves the board enough room. What the setter wrote gives way
    /// first, and then the rules of the clues. The `remark` stays in any case.
    pub(crate) fn new(
        pack: &Pack,
        entry: &Entry,
        remark: &str,
        fits: impl Fn(&str) -> bool,
    ) -> Self {
        let (voice, geometry) = (pack.voice, entry.puzzle.givens().geometry());
        let (layout, preface) = (geometry.layout(), &geometry.layout().preface);
        let parts = [&voice.credit(preface), &voice.rule(layout), &preface.rules_text]
            .map(|part| pack.fonts.printable(part));
        let whole = joined(&parts);
        let above = joined(&[whole.clone(), remark.to_owned()]);
        // A few rules of our own stay by the board, even where they make that small.
        let is_brief = preface.is_empty()
            && (layout.clues.is_empty() || matches!(entry.link, Link::Numbered(_)));
        if is_brief || whole.is_empty() || fits(&above) {
            return Self { above, deferred: String::new() };
        }
        let pointer = say!(
            voice,
            "All the rules follow the last puzzle.",
            "전체 규칙은 마지막 문제 뒤에 있습니다."
        );
        let shortened =
            |count: usize| joined(&[joined(&parts[..count]), pointer.clone(), remark.to_owned()]);
        let above = [2, 1].map(shortened).into_iter().find(|text| fits(text));
        Self { above: above.unwrap_or_else(|| shortened(0)), deferred: whole }
    }
}

fn joined(parts: &[String]) -> String {
    Vec::from_iter(parts.iter().map(String::as_str).filter(|part| !part.is_empty())).join("\n")
}
