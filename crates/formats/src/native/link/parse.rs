//! Reads a link's query.

use hanbeon_sudoku::{Cage, Geometry, Grid, Layout, Level, PuzzleId, Rule, Variant};

use super::typed::{MOST_PUNCTUATION, is_punctuation, is_spelling, puzzle_number};
use super::{Link, clues};
use crate::cells::symbols::read_cells;
use crate::model::error::{BadLink, BadPuzzle, excerpt};
use crate::native::rule_ids;

/// The parameters that `Query::layout` reads.
const LAYOUT: [&str; 8] =
    ["size", "clues", "rules", "title", "author", "rules_text", "regions", "cages"];

impl Link {
    /// Reads a query, with or without its `?`. Parameters that name no puzzle are passed over.
    ///
    /// It is read as people type and quote it: names in any case, a number as `No. 4,711`, and
    /// with the punctuation of a sentence after it.
    pub fn from_query(query: &str) -> Result<Option<Self>, BadLink> {
        let exact = Query { text: query, cut: 0 }.link();
        // A dot is also a blank cell, so cut off as little punctuation as makes the link valid.
        for cut in 1..=if exact.is_err() { MOST_PUNCTUATION } else { 0 } {
            if let link @ Ok(_) = (Query { text: query, cut }).link() {
                return link;
            }
        }
        exact
    }

    /// The decoded value of one parameter of a query, such as `lang`.
    pub fn parameter(query: &str, name: &str) -> Option<String> {
        Query { text: query, cut: 0 }.get(name)
    }
}

#[derive(Clone, Copy)]
struct Query<'a> {
    text: &'a str,
    /// How many punctuation marks at the end belong to the sentence around the link.
    cut: usize,
}

impl Query<'_> {
    fn get(self, name: &str) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.text.trim_start_matches('?').as_bytes());
        let mut value = pairs.find(|(key, _)| key.eq_ignore_ascii_case(name))?.1.into_owned();
        let mut is_after_dot = false;
        for _ in 0..if pairs.next().is_none() { self.cut } else { 0 } {
            // Where dots are the blanks, only one can be a full stop: a second is an extra cell.
            let is_blank = is_after_dot && value.trim_end_matches('.').contains('.');
            if value.ends_with(is_punctuation) && !(is_blank && value.ends_with('.')) {
                is_after_dot = value.pop() == Some('.');
            }
        }
        Some(value)
    }

    fn bad(self, name: &'static str) -> BadLink {
        BadLink::Parameter(name, self.get(name).unwrap_or_default())
    }

    fn link(self) -> Result<Option<Link>, BadLink> {
        if self.get("edition").is_some_and(|edition| edition != "1") {
            return Err(self.bad("edition"));
        }
        let named = self.get("variant");
        let variant = named.as_ref().map_or(Some(&Variant::Classic), |name| {
            Variant::ALL.iter().find(|variant| is_spelling(name, variant.id()))
        });
        let &variant = variant.ok_or_else(|| self.bad("variant"))?;
        if let Some(puzzle) = self.get("puzzle") {
            let is_plain =
                variant == Variant::Classic && LAYOUT.iter().all(|name| self.get(name).is_none());
            return Ok(Some(Link::Givens(if is_plain {
                puzzle.trim().parse()?
            } else {
                self.givens(variant, &puzzle)?
            })));
        }
        let (level, number) = (self.get("level"), self.get("number"));
        if level.is_none() && number.is_none() {
            return Ok(named.map(|_| Link::Level(variant, Level::Easy)));
        }
        let name = level.unwrap_or_default();
        let level = variant.all_levels().iter().find(|level| is_spelling(&name, level.id()));
        let &level = level.ok_or_else(|| self.bad("level"))?;
        let Some(number) = number else { return Ok(Some(Link::Level(variant, level))) };
        let id =
            puzzle_number(&number).and_then(|number| PuzzleId::of(variant, level, number).ok());
        id.map(|id| Some(Link::Numbered(id))).ok_or_else(|| self.bad("number"))
    }

    #[inline(never)]
    fn givens(self, variant: Variant, puzzle: &str) -> Result<Grid, BadLink> {
        let geometry = Geometry::new(self.layout(variant)?).map_err(BadPuzzle::from)?;
        let is_plain = geometry.is_classic() && geometry.layout().preface.is_empty();
        Ok(if is_plain { puzzle.trim().parse()? } else { read_cells(&geometry, puzzle)?.givens })
    }

    fn layout(self, variant: Variant) -> Result<Layout, BadLink> {
        let size = self.get("size").map_or(Ok(variant.size()), |size| size.parse());
        let mut layout = Layout::new(size.map_err(|_| self.bad("size"))?, variant.rules());
        for clue in self.get("clues").unwrap_or_default().split_terminator('-') {
            let bad = || BadLink::Parameter("clues", excerpt(clue));
            layout.clues.push(clues::parse(clue).ok_or_else(bad)?);
        }
        if let Some(&kind) = variant.kinds().first().filter(|_| layout.clues.is_empty()) {
            return Err(BadPuzzle::NoClueOfKind(kind).into());
        }
        if let Some(mut ids) = self.get("rules") {
            ids.make_ascii_lowercase();
            layout.rules.clear();
            for id in ids.split_terminator(['-', ',']) {
                match id.parse() {
                    Ok(kind) => rule_ids::check_present(kind, &layout)?,
                    Err(_) => layout.rules.push(Rule::from_id(id).map_err(BadPuzzle::from)?),
                }
            }
        }
        layout.preface.title = self.get("title").unwrap_or_default();
        layout.preface.author = self.get("author").unwrap_or_default();
        layout.preface.rules_text = self.get("rules_text").unwrap_or_default();
        layout.regions = self.get("regions").unwrap_or_default();
        for cage in self.get("cages").unwrap_or_default().split_terminator('-') {
            let mut numbers = cage.split('.').map(|number| number.parse().ok());
            let (sum, cells) =
                numbers.next().flatten().zip(numbers.collect()).ok_or_else(|| self.bad("cages"))?;
            layout.cages.push(Cage { sum, cells });
        }
        Ok(layout)
    }
}
