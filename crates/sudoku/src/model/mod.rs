//! What a Sudoku is. Nothing here solves one.
//!
//! - The smallest parts: `mark`, the sets `digits` and `cells`, `zone`, `cage`, `symbols` and `id`.
//! - What a setter states: each `rule` by name, each `clue`, a `preface`, and a `layout` of them.
//!   A puzzle with rules that are not known is left `as_drawn`, with a `figure` for each shape.
//! - What that means: `rules` and `clues` lower a layout to `primitives`, some with a `relation`. A
//!   `geometry` keeps the result, some geometries are a named `variant`, and each has its
//!   `marking`s on the board.
//! - The state: a `grid` of digits, and a `position`, which keeps its candidates in a `board`
//!   and refuses a `bad_move`. A grid's filled cells may have a `symmetry`.
//! - For a setter: each `element` of a puzzle, and its `lowered` rules, to solve with some changed.

mod as_drawn;
mod bad_move;
mod board;
mod cage;
mod cells;
mod classic_houses;
mod clue;
mod clues;
mod digits;
mod element;
mod figure;
mod geometry;
mod grid;
mod id;
mod layout;
mod lowered;
mod mark;
mod marking;
mod position;
mod preface;
mod primitives;
mod relation;
mod rule;
mod rules;
mod symbols;
mod symmetry;
mod variant;
mod zone;

pub use as_drawn::AsDrawn;
pub use bad_move::BadMove;
pub use cage::{Balance, Cage};
pub use clue::{Clue, ClueFault};
pub use clues::{ClueDefinition, ClueKind, Drawing, Ends, Frame, Hue, Shape, Stroke, Value};
pub use digits::Digits;
pub use element::Element;
pub use figure::{Figure, Form};
pub use geometry::Geometry;
pub use grid::{BadLine, Clash, Grid};
pub use id::UnknownId;
pub use layout::{BadLayout, Layout};
pub use mark::{Cell, Digit, Mark};
pub use marking::Marking;
pub use position::{Position, Setup};
pub use preface::Preface;
pub use primitives::{Constraint, Primitives, Source};
pub use rule::Rule;
pub use rules::{Definition, Look, Naming, Part, Words, Zones, fill_in};
pub use symbols::Symbols;
pub use symmetry::Symmetry;
pub use variant::Variant;
pub use zone::{Zone, ZoneKind};

pub(crate) use board::{AnyBoard, Board, with_board};
pub(crate) use cage::combinations;
pub(crate) use cells::Cells;
pub(crate) use digits::bit_indices;
pub(crate) use id::with_id;
pub(crate) use lowered::Lowered;
pub(crate) use mark::{MAX_SIZE, sorted};
pub(crate) use relation::Relation;
