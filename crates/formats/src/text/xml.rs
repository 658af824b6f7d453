//! XML events from text that arrives in pieces. A damaged tag costs no other.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::limits::LARGEST_ITEM;

/// How often an unfinished tag is parsed again as text arrives. This bounds the work on a quote
/// that is never closed.
const MOST_TRIES: usize = 100;

pub(crate) enum Item<'a> {
    Event(Event<'a>),
    /// Markup that was never closed, from its `<`.
    CutOff(&'a str),
}

#[derive(Debug, Default)]
pub(crate) struct Stream {
    /// The markup that is still open, and the line of its `<`.
    open: String,
    line: u64,
    tries: usize,
}

impl Stream {
    pub(crate) fn is_done(&self) -> bool {
        self.open.is_empty()
    }

    /// Hands on each item that this part of a line completes, with the line on which it starts.
    pub(crate) fn feed(&mut self, line: u64, text: &str, take: &mut impl FnMut(u64, Item)) {
        let seam = self.open.floor_char_boundary(self.open.len().saturating_sub(2));
        if self.is_done() {
            self.line = line;
        }
        self.open.push_str(text);
        let may_close = match end_of_raw(&self.open) {
            Some(end) => self.open[seam..].contains(end),
            None => text.contains(['<', '>']) || !self.open.starts_with('<'),
        };
        if may_close {
            self.tries += 1;
            self.drain(line, take);
        }
        if self.open.len() > LARGEST_ITEM || self.tries > MOST_TRIES {
            self.end(take);
        }
    }

    pub(crate) fn end(&mut self, take: &mut impl FnMut(u64, Item)) {
        if !self.is_done() {
            take(self.line, Item::CutOff(&self.open));
        }
        *self = Self::default();
    }

    fn drain(&mut self, line: u64, take: &mut impl FnMut(u64, Item)) {
        let mut rest = self.open.as_str();
        while !rest.is_empty() {
            // No tag has a `<` in it, so the next one ends a tag that was cut off.
            let is_raw = end_of_raw(rest).is_some();
            let next = rest.match_indices('<').find(|&(place, _)| place > 0 && !is_raw);
            let window = &rest[..next.map_or(rest.len(), |(place, _)| place)];
            let mut reader = Reader::from_str(window);
            let config = reader.config_mut();
            (config.allow_unmatched_ends, config.allow_dangling_amp) = (true, true);
            let length = match reader.read_event() {
                Ok(Event::Eof) | Err(_) if next.is_none() && window.starts_with('<') => break,
                Ok(Event::Eof) | Err(_) => {
                    take(self.line, Item::CutOff(window));
                    window.len()
                }
                Ok(event @ (Event::Text(_) | Event::GeneralRef(_))) => {
                    take(self.line, Item::Event(event));
                    window.len()
                }
                Ok(event) => {
                    take(self.line, Item::Event(event));
                    reader.buffer_position() as usize
                }
            };
            rest = rest.get(length..).unwrap_or_default();
            (self.line, self.tries) = (line, 0);
        }
        self.open.drain(..self.open.len() - rest.len());
    }
}

/// What closes a comment or a CDATA section, which may have tags in it.
fn end_of_raw(markup: &str) -> Option<&'static str> {
    let kinds = [("<!--", "-->"), ("<![CDATA[", "]]>")];
    kinds.into_iter().find(|(start, _)| markup.starts_with(start)).map(|(_, end)| end)
}

pub(crate) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut all = attributes.with_checks(false).flatten();
    let found = all.find(|attribute| attribute.key.into_inner() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
