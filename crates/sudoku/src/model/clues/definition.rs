//! All that the file of a kind of clue has to say.

use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;
use crate::model::rules::Words;

/// One kind of clue: its words, its drawing, what it is made of, and its meaning.
pub struct ClueDefinition {
    /// The name in puzzle JSON and links. Once released, it never changes.
    pub id: &'static str,
    /// What players call any one of them, in lower case.
    pub noun: Words,
    /// What sentences call this one. It may hold the `{noun}`, its `{value}`, its `{digits}`, the
    /// `{letter}` of an X or V, the names of its `{first}` and `{last}` cell, and the `{line}` that all its cells lie in.
    pub title: Words,
    /// The rule in a short sentence, for the board and for hints. It may hold the `{value}`, and
    /// the grid's `{lowest}` and `{highest}` digit and the `{thirds}` of its digits.
    pub statement: fn(&Clue) -> Words,
    /// How it looks. The statement has to agree.
    pub drawing: fn(&Clue) -> Drawing,
    /// How its cells lie.
    pub shape: Shape,
    /// Its number.
    pub value: Value,
    /// The other fields of [`Clue`] that it reads.
    pub fields: &'static [&'static str],
    /// Adds what a clue means, or refuses it. Its shape and value have been checked.
    pub lower: fn(&Clue, &Layout, &mut Primitives) -> Result<(), ClueFault>,
}

/// How the cells of a clue lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// There is one.
    Cell,
    /// Two that share a side.
    Edge,
    /// Four around a corner. They are put in reading order.
    Corner,
    /// At least so many, in order. They need not touch, and a line may cross itself or close.
    Line(usize),
    /// A line whose digits differ, so that it has no more cells than there are digits.
    ShortLine,
    /// No more than there are digits, and none twice. They are put in reading order.
    Area,
    /// Two lists of as many cells, one after the other.
    Halves,
    /// A whole row or column, from the end where the clue stands.
    Straight,
    /// A whole diagonal of any length, from the end where the clue stands.
    Diagonal,
}

/// What a kind takes as [`Clue::value`], with the least and the most.
#[derive(Clone, Copy)]
pub enum Value {
    /// Nothing.
    None,
    /// A number or nothing.
    Optional([i64; 2]),
    /// A number.
    Required([i64; 2]),
    /// A number, or else the one that this gives for the grid's size.
    Usually(fn(i64) -> i64, [i64; 2]),
}

/// More than any digits of a grid add up to.
pub(super) const ANY_SUM: [i64; 2] = [0, 9999];

/// The title of most kinds.
pub(super) const AT_FIRST_CELL: Words = ["the {noun} at {first}", "{first}의 {noun}"];
/// The title of those on an edge.
pub(super) const BETWEEN_CELLS: Words =
    ["the {noun} between {first} and {last}", "{first}[과/와] {last} 사이의 {noun}"];
