//! The query of a link to the game.

use std::fmt;

use hanbeon_sudoku::{BadLine, Cage, Geometry, Grid, Layout, Level, PuzzleId, Rule, Variant};

use crate::{BadPuzzle, read_cells, write_cells};

/// The puzzle that a link asks for. It prints as the link's query.
///
/// ```
/// use hanbeon_formats::Link;
///
/// let link = Link::from_query("?lang=ko&number=4711&level=hard")?.expect("it names a puzzle");
/// assert_eq!(link.to_string(), "level=hard&number=4711");
/// # Ok::<(), hanbeon_formats::BadLink>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// `level=hard&number=4711`, and `&variant=x` unless it is classic.
    Numbered(PuzzleId),
    /// `level=hard`: any puzzle of the level.
    Level(Variant, Level),
    /// `puzzle=` and the cells. Other rules than the classic ones follow as `variant=`, or as `size=`
    /// and `rules=`; then come `regions=` and `cages=`.
    Givens(Grid),
}

/// A link asks for a puzzle that this release does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLink {
    /// The parameter with this name has a value that means nothing, or none.
    #[error("the link's {0} is {1:?}, which names no puzzle")]
    Parameter(&'static str, String),
    /// The `puzzle` parameter is malformed.
    #[error("the link's puzzle: {0}")]
    Puzzle(#[from] BadLine),
    /// The rules or cells of a variant are malformed.
    #[error("the link's puzzle: {0}")]
    Variant(#[from] BadPuzzle),
}

impl Link {
    /// Reads a query, with or without its `?`. Parameters that name no puzzle are passed over.
    ///
    /// It is read as people type and quote it: names in any case, a number as `No. 4,711`, and
    /// with the punctuation of a sentence after it.
    pub fn from_query(query: &str) -> Result<Option<Self>, BadLink> {
        let exact = Query { text: query, cut: 0 }.link();
        // A dot is also a blank cell, so no more is cut off than it takes.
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

pub(crate) const MOST_PUNCTUATION: usize = 4;

/// Whether a sentence may have this right after a link.
pub(crate) fn is_punctuation(symbol: char) -> bool {
    ".,;:!?)]}>\"'`* …。、’”）」』".contains(symbol)
}

#[derive(Clone, Copy)]
struct Query<'a> {
    text: &'a str,
    /// How many marks at the end belong to the sentence around the link.
    cut: usize,
}

impl Query<'_> {
    fn get(self, name: &str) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.text.trim_start_matches('?').as_bytes());
        let mut value = pairs.find(|(key, _)| key.eq_ignore_ascii_case(name))?.1.into_owned();
        let mut is_after_dot = false;
        for _ in 0..if pairs.next().is_none() { self.cut } else { 0 } {
            // A second dot among blanks is one cell too many.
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
            let geometry = Geometry::new(self.layout(variant)?).map_err(BadPuzzle::from)?;
            return Ok(Some(Link::Givens(match geometry.is_classic() {
                true => puzzle.trim().parse()?,
                false => read_cells(&geometry, &puzzle)?.givens,
            })));
        }
        let (level, number) = (self.get("level"), self.get("number"));
        if level.is_none() && number.is_none() {
            return Ok(named.map(|_| Link::Level(variant, Level::Easy)));
        }
        let name = level.unwrap_or_default();
        let level = variant.levels().iter().find(|level| is_spelling(&name, level.id()));
        let &level = level.ok_or_else(|| self.bad("level"))?;
        let Some(number) = number else { return Ok(Some(Link::Level(variant, level))) };
        let id =
            puzzle_number(&number).and_then(|number| PuzzleId::of(variant, level, number).ok());
        id.map(|id| Some(Link::Numbered(id))).ok_or_else(|| self.bad("number"))
    }

    fn layout(self, variant: Variant) -> Result<Layout, BadLink> {
        let size = self.get("size").map_or(Ok(variant.size()), |size| size.parse());
        let mut layout = Layout::new(size.map_err(|_| self.bad("size"))?, variant.rules());
        if let Some(mut rules) = self.get("rules") {
            rules.make_ascii_lowercase();
            let rules = rules.split_terminator(['-', ',']).map(Rule::from_id);
            layout.rules = rules.collect::<Result<_, _>>().map_err(BadPuzzle::from)?;
        }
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

/// Whether the name is the id, but for case, spaces and punctuation: `Very_Hard`.
pub(crate) fn is_spelling(name: &str, id: &str) -> bool {
    let mut wanted = id.bytes().filter(u8::is_ascii_alphanumeric);
    let mut letters = name.bytes().filter(u8::is_ascii_alphanumeric);
    letters.all(|letter| wanted.next() == Some(letter.to_ascii_lowercase()))
        && wanted.next().is_none()
}

/// `4711`, `No. 4711`, `#4711`, `4711번` or `4,711`, also in full-width characters.
fn puzzle_number(text: &str) -> Option<u32> {
    // How many digits the thousands still lack is known only after a comma.
    let (mut number, mut due, mut has_ended) = (None::<u32>, None::<u32>, false);
    for symbol in text.chars() {
        let symbol = match symbol {
            '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
            '\u{a0}' | '\u{3000}' => ' ',
            _ => symbol,
        };
        match (symbol.to_digit(10), number) {
            (Some(digit), _) if !has_ended => {
                number = Some(number.unwrap_or(0).checked_mul(10)?.checked_add(digit)?);
                due = due.map(|due| due.wrapping_sub(1));
            }
            (None, None) if "NnOo.#№제+ ".contains(symbol) => {}
            (None, Some(..1000)) if symbol == ',' && due.is_none() => due = Some(3),
            (None, Some(_)) if symbol == '번' || is_punctuation(symbol) => has_ended = true,
            _ => return None,
        }
    }
    number.filter(|_| matches!(due, None | Some(0 | 3)))
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = match self {
            Self::Numbered(id) => write!(f, "level={}&number={}", id.level(), id.number())
                .map(|()| Some(id.variant())),
            Self::Level(variant, level) => write!(f, "level={level}").map(|()| Some(*variant)),
            Self::Givens(grid) => {
                // Chat programs cut trailing dots off a link.
                let cells = write_cells(&grid.clone().into()).replace('.', "0");
                write!(f, "puzzle={cells}").map(|()| grid.geometry().variant())
            }
        }?;
        if let Some(variant) = variant.filter(|&variant| variant != Variant::Classic) {
            write!(f, "&variant={variant}")?;
        }
        let Self::Givens(grid) = self else { return Ok(()) };
        let Layout { size, rules, regions, cages, .. } = grid.geometry().layout();
        if variant.is_none() {
            let rules: Vec<_> = rules.iter().map(|rule| rule.id()).collect();
            write!(f, "&size={size}&rules={}", rules.join("-"))?;
        }
        if !regions.is_empty() {
            write!(f, "&regions={regions}")?;
        }
        for (index, Cage { sum, cells }) in cages.iter().enumerate() {
            write!(f, "{}{sum}", if index == 0 { "&cages=" } else { "-" })?;
            cells.iter().try_for_each(|cell| write!(f, ".{cell}"))?;
        }
        Ok(())
    }
}
