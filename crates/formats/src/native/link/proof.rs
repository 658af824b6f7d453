//! The query of a link to the workbench: a puzzle's link, with a position and a proof in it.

use std::fmt;

use hanbeon_sudoku::proving::Premises;
use hanbeon_sudoku::rules::Equation;
use hanbeon_sudoku::{ClueName, Geometry, Mark, Position, PuzzleId, Setup, Unit};

use super::Link;
use super::typed::is_punctuation;
use crate::model::error::{BadLink, excerpt};
use crate::model::proof_link::ProofLink;

/// The most names or marks in one parameter. A 16x16 grid has as many marks.
const MOST_ITEMS: usize = 4096;
/// A mark is its row, its column and its digit, each as one figure of this base.
const BASE: u32 = 36;

impl ProofLink {
    /// The workbench, from the game's address.
    pub const PAGE: &str = "workbench.html";

    /// The link to these premises in a position.
    pub fn new(position: &Position, premises: Premises) -> Self {
        let (geometry, mut setup) = (position.geometry(), Setup::from(position.givens()));
        let is_entry = |mark: &Mark| setup.givens.get(mark.cell).is_none();
        setup.entries = position.grid().marks().filter(is_entry).collect();
        let marks = geometry.cells().flat_map(|cell| geometry.marks_in(Unit::Cell(cell)));
        let is_removed = |&mark: &Mark| !position.is_candidate(mark) && !position.is_blocked(mark);
        setup.removed = marks.filter(is_removed).collect();
        Self { setup, premises, mark: None, id: None }
    }

    /// Reads a query. It is `None` unless that spells out a puzzle's givens.
    pub fn from_query(query: &str) -> Result<Option<Self>, BadLink> {
        let Some(Link::Givens(givens)) = Link::from_query(query)? else { return Ok(None) };
        let geometry = &givens.geometry().clone();
        let marks = |name| items(query, name, |word| read_mark(geometry, word));
        let units = |name| items(query, name, |word| geometry.unit_named(word));
        let mut setup = Setup::from(givens);
        setup.removed = marks("removed")?.unwrap_or_default();
        for entry in marks("entered")?.unwrap_or_default() {
            let is_filled = setup.entries.iter().any(|other| other.cell == entry.cell);
            if is_filled || setup.givens.get(entry.cell).is_some() {
                return Err(BadLink::Proof("entered", write_mark(geometry, entry)));
            }
            setup.entries.push(entry);
        }
        let premises = Premises {
            truths: units("truths")?.unwrap_or_default(),
            links: units("links")?,
            clues: items(query, "named", |word| ClueName::named(geometry, word))?
                .unwrap_or_default(),
            equations: items(query, "sums", |word| read_sum(geometry, word))?.unwrap_or_default(),
        };
        let mark = marks("mark")?.and_then(|marks| marks.first().copied());
        let id = items(query, "numbered", read_id)?.and_then(|ids| ids.first().copied());
        Ok(Some(Self { setup, premises: premises.with_whole_cages(), mark, id }))
    }
}

impl fmt::Display for ProofLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { setup, premises, mark, id }, geometry) = (self, self.setup.givens.geometry());
        let marks = |marks: &[Mark]| joined(marks, ",", |&mark| write_mark(geometry, mark));
        let units = |units: &[Unit]| joined(units, ",", |&unit| geometry.unit_name(unit));
        let some = |text: String| Some(text).filter(|text| !text.is_empty());
        write!(f, "{}", Link::Givens(setup.givens.clone()))?;
        for (name, value) in [
            ("numbered", id.map(|id| format!("{}.{}.{}", id.variant(), id.level(), id.number()))),
            ("entered", some(marks(&setup.entries))),
            ("removed", some(marks(&setup.removed))),
            (
                "links",
                premises
                    .links
                    .as_deref()
                    .map(units)
                    .filter(|it| !(it.is_empty() && premises.is_empty())),
            ),
            ("truths", some(units(&premises.truths))),
            ("named", some(joined(&premises.clues, ",", |clue| clue.name(geometry)))),
            ("sums", some(joined(&premises.equations, ",", |sum| write_sum(geometry, sum)))),
            ("mark", some(marks(mark.as_slice()))),
        ] {
            value.into_iter().try_for_each(|value| write!(f, "&{name}={value}"))?;
        }
        Ok(())
    }
}

fn joined<T>(items: &[T], between: &str, write: impl Fn(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(between)
}

/// The items of a parameter, if the query has it.
fn items<T>(
    query: &str,
    name: &'static str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<Vec<T>>, BadLink> {
    let Some(text) = Link::parameter(query, name) else { return Ok(None) };
    let text = text.trim_end_matches(is_punctuation).to_ascii_uppercase();
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let item = |(place, word): (usize, &str)| {
        (place < MOST_ITEMS)
            .then(|| read(word))
            .flatten()
            .ok_or(BadLink::Proof(name, excerpt(word)))
    };
    words.enumerate().map(item).collect::<Result<_, _>>().map(Some)
}

fn read_id(word: &str) -> Option<PuzzleId> {
    let word = word.to_ascii_lowercase();
    let [variant, level, number] = word.split('.').collect::<Vec<_>>().try_into().ok()?;
    PuzzleId::of(variant.parse().ok()?, level.parse().ok()?, number.parse().ok()?).ok()
}

fn write_mark(geometry: &Geometry, Mark { cell, digit }: Mark) -> String {
    let numbers = [geometry.row(cell), geometry.column(cell), digit.value()];
    numbers.into_iter().filter_map(|number| char::from_digit(number as u32, BASE)).collect()
}

fn read_mark(geometry: &Geometry, word: &str) -> Option<Mark> {
    let figures = word.chars().map(|figure| Some(figure.to_digit(BASE)? as usize));
    let [row, column, digit] = figures.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    geometry.mark(row, column, digit)
}

/// The houses, the cells, their weights and the total: `R1.R2_R1C1.R2C9_1.-1_4`.
fn write_sum(geometry: &Geometry, sum: &Equation) -> String {
    let houses = joined(&sum.houses, ".", |&house| geometry.zone_name(house));
    let cells = joined(&sum.cells, ".", |&cell| geometry.unit_name(Unit::Cell(cell)));
    format!("{houses}_{cells}_{}_{}", joined(&sum.weights, ".", i64::to_string), sum.total)
}

fn read_sum(geometry: &Geometry, word: &str) -> Option<Equation> {
    let [houses, cells, weights, total] = word.split('_').collect::<Vec<_>>().try_into().ok()?;
    Some(Equation {
        houses: houses
            .split_terminator('.')
            .map(|it| geometry.zone_named(it))
            .collect::<Option<_>>()?,
        cells: cells.split('.').map(|it| geometry.cell_named(it)).collect::<Option<_>>()?,
        weights: weights.split('.').map(|it| it.parse().ok()).collect::<Option<_>>()?,
        total: total.parse().ok()?,
        constraints: Vec::new(),
    })
}
