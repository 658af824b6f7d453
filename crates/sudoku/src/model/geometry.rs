//! The rules of a Sudoku, as data.

use std::fmt;
use std::sync::{Arc, OnceLock};

use hanbeon_hitting::Game;
use hanbeon_hitting::encode::Encoder;

use super::board::AnyBoard;
use super::cage::{Balance, combinations};
use super::digits::Digits;
use super::layout::{BadLayout, Layout};
use super::mark::{Cell, Digit, Mark};
use super::primitives::{Constraint, Distinct, Primitives};
use super::relation::Relation;
use super::rule::Rule;
use super::symbols::Symbols;
use super::variant::Variant;
use super::zone::{Zone, ZoneKind};

/// The size of a grid, its zones and its other constraints. Cloning is cheap.
///
/// ```
/// use hanbeon_sudoku::{Geometry, Layout, Rule};
///
/// let classic = Geometry::classic();
/// let centre = classic.cell_at(5, 5).expect("rows and columns go from 1 to 9");
/// assert_eq!(classic.peers(centre).count(), 20);
///
/// let knights = Geometry::new(Layout::new(9, &[Rule::Boxes, Rule::AntiKnight]))?;
/// assert_eq!(knights.peers(centre).count(), 28);
/// # Ok::<(), hanbeon_sudoku::BadLayout>(())
/// ```
#[derive(Clone)]
pub struct Geometry(Arc<Rules>, Symbols);

struct Rules {
    layout: Layout,
    variant: Option<Variant>,
    /// Rows, then columns, then the other houses, then the cliques.
    zones: Vec<(Zone, Vec<Cell>)>,
    constraints: Vec<Constraint>,
    implied_houses: Vec<Vec<Cell>>,
    /// For each cage, its sum and the sets of digits that make it.
    cages: Vec<(usize, Vec<Digits>)>,
    empty_board: AnyBoard,
    compiled: Compiled,
}

/// What `compile` and `narrow` derive from the rules, kept here from its first use.
#[derive(Default)]
pub(crate) struct Compiled {
    pub(crate) game: OnceLock<Game>,
    pub(crate) zone_game: OnceLock<Game>,
    /// The units for the constraints, and by unit the index of its constraint.
    pub(crate) encoded: OnceLock<(Encoder, Vec<usize>)>,
    pub(crate) balances: OnceLock<Vec<Balance>>,
    /// A cache that only `narrow` fills and reads, and the one import from a later folder.
    pub(crate) conditions: crate::narrow::Conditions,
}

impl Geometry {
    /// Checks the layout.
    pub fn new(layout: Layout) -> Result<Self, BadLayout> {
        let layout = layout.checked()?;
        let shared = Variant::of(&layout).and_then(Variant::geometry);
        shared.filter(|shared| shared.0.layout == layout).map_or_else(|| Self::build(layout), Ok)
    }

    /// Nine rows, nine columns and nine boxes.
    pub fn classic() -> Self {
        Variant::Classic.geometry().expect("all classic puzzles have the same rules")
    }

    /// A grid of boxes with these sides, if they are those of [`Layout::box_sides`].
    pub fn with_boxes(height: usize, width: usize) -> Option<Self> {
        let geometry = Self::new(Layout::new(height.checked_mul(width)?, &[Rule::Boxes])).ok();
        geometry.filter(|geometry| geometry.layout().box_sides() == (height, width))
    }

    /// These rules, and cells a knight's move apart must differ too.
    pub fn with_anti_knight(&self) -> Self {
        let mut layout = self.layout().clone();
        layout.rules.push(Rule::AntiKnight);
        Self::new(layout).expect("a knight's move fits every grid")
    }

    /// These rules with clues that are only to be drawn and named, as in an editor: they are not
    /// checked, and mean nothing to a solver. For Hanbeon's own crates: it promises nothing.
    #[doc(hidden)]
    #[must_use]
    pub fn with_sketched(&self, clues: Vec<super::clue::Clue>) -> Self {
        let primitives = self.layout().lower().expect("it was lowered before");
        Self::of(primitives, Layout { clues, ..self.layout().clone() })
    }

    fn build(layout: Layout) -> Result<Self, BadLayout> {
        Ok(Self::of(layout.lower()?, layout))
    }

    /// These rules and further primitives, such as no rule may have yet.
    #[cfg(test)]
    pub(crate) fn and(&self, add: impl FnOnce(&mut Primitives)) -> Self {
        let mut primitives = self.layout().lower().expect("it was lowered before");
        add(&mut primitives);
        Self::of(primitives, self.layout().clone())
    }

    pub(super) fn of(primitives: Primitives, layout: Layout) -> Self {
        let Primitives { zones, constraints, implied_houses, .. } = primitives;
        let (size, mut cages) = (layout.size, Vec::new());
        for Constraint { cells, relation, is_cage, .. } in &constraints {
            if let (true, &Relation::Sum { total, .. }) = (is_cage, relation) {
                cages.push((total as usize, combinations(size, cells.len(), total as usize)));
            }
        }
        // The solver and the generator of a variant know of no constraint but its own.
        let variant = Variant::of(&layout)
            .filter(|_| constraints.iter().all(|each| each.is_cage || each.source.is_clue()));
        let zones = numbered(zones, size);
        let (empty_board, compiled) = (AnyBoard::empty(size, &zones), Compiled::default());
        let symbols = layout.symbols;
        let rules = Rules {
            layout,
            variant,
            zones,
            constraints,
            implied_houses,
            cages,
            empty_board,
            compiled,
        };
        Self(Arc::new(rules), symbols)
    }

    /// The rules as they were stated, but in a fixed order and with regions labelled from `0`.
    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    /// The variant with this size and these rules, if there is one.
    pub fn variant(&self) -> Option<Variant> {
        self.0.variant
    }

    /// Whether this is [`Self::classic`].
    pub fn is_classic(&self) -> bool {
        self.variant() == Some(Variant::Classic)
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.0.layout.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.size() * self.size()).map(Cell::at)
    }

    /// Every digit, in ascending order.
    pub fn digits(&self) -> impl ExactSizeIterator<Item = Digit> + Clone + use<> {
        (0..self.size()).map(Digit::at)
    }

    /// The cell at this place in reading order, from 0.
    pub fn cell(&self, index: usize) -> Option<Cell> {
        (index < self.size() * self.size()).then(|| Cell::at(index))
    }

    /// The cell in this row and column, both from 1.
    pub fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        let inside = |line| (1..=self.size()).contains(&line);
        (inside(row) && inside(column)).then(|| Cell::at((row - 1) * self.size() + column - 1))
    }

    /// The digit with this value, from 1.
    pub fn digit(&self, value: usize) -> Option<Digit> {
        (1..=self.size()).contains(&value).then(|| Digit::at(value - 1))
    }

    /// The mark with this row, column and digit, all from 1.
    pub fn mark(&self, row: usize, column: usize, value: usize) -> Option<Mark> {
        Some(Mark { cell: self.cell_at(row, column)?, digit: self.digit(value)? })
    }

    /// The cell's row, from 1.
    pub fn row(&self, cell: Cell) -> usize {
        cell.index() / self.size() + 1
    }

    /// The cell's column, from 1.
    pub fn column(&self, cell: Cell) -> usize {
        cell.index() % self.size() + 1
    }

    /// Every zone: rows, columns, other houses, then cliques.
    pub fn zones(&self) -> impl Iterator<Item = Zone> + '_ {
        self.0.zones.iter().map(|&(zone, _)| zone)
    }

    /// The cells of a zone, in reading order.
    pub fn cells_in(&self, zone: Zone) -> &[Cell] {
        self.0.zones.get(usize::from(zone.index)).map_or(&[], |(_, cells)| cells)
    }

    /// The zones that hold all of these cells.
    pub fn zones_with<'a>(&'a self, cells: &'a [Cell]) -> impl Iterator<Item = Zone> + 'a {
        self.zones().filter(|&zone| cells.iter().all(|&cell| self.holds(zone, cell)))
    }

    #[inline]
    pub(crate) fn holds(&self, zone: Zone, cell: Cell) -> bool {
        self.0.empty_board.holds(zone, cell)
    }

    /// Whether two different cells share a zone, and so must differ.
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.0.empty_board.sees(a, b)
    }

    /// The cells that this one sees.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.cells().filter(move |&other| self.sees(cell, other))
    }

    /// The sets of digits that make a cage's sum, in dictionary order. Other zones have none.
    pub fn combinations(&self, cage: Zone) -> &[Digits] {
        self.cage(cage).map_or(&[], |(_, combinations)| combinations)
    }

    fn cage(&self, zone: Zone) -> Option<&(usize, Vec<Digits>)> {
        self.0.cages.get(zone.number() - 1).filter(|_| zone.kind == ZoneKind::Cage)
    }

    /// The primitives that are no zones. For Hanbeon's own crates: it promises nothing.
    #[doc(hidden)]
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    /// Whether there are clues or cages. The general searches see only zones, so the searches through
    /// clues then take their place.
    pub(crate) fn has_constraints(&self) -> bool {
        !self.constraints().is_empty()
    }

    /// Sets of cells that hold every digit, although no rule says so.
    pub(crate) fn implied_houses(&self) -> &[Vec<Cell>] {
        &self.0.implied_houses
    }

    /// Whether the zone holds every digit.
    pub fn is_house(&self, zone: Zone) -> bool {
        self.cells_in(zone).len() == self.size()
    }

    pub(crate) fn compiled(&self) -> &Compiled {
        &self.0.compiled
    }

    pub(crate) fn empty_board(&self) -> &AnyBoard {
        &self.0.empty_board
    }

    /// Whether there are killer cages.
    pub fn has_cages(&self) -> bool {
        !self.0.cages.is_empty()
    }

    /// Whether there are clues, or rules about the values of neighbours. Killer cages do not count.
    pub fn has_clues(&self) -> bool {
        !self.layout().clues.is_empty() || self.constraints().iter().any(|each| !each.is_cage)
    }

    /// Whether there are cages, clues or drawings, whose rules may count with the digits' values.
    /// This is for Hanbeon's own crates, and promises nothing.
    #[doc(hidden)]
    pub fn is_dense(&self) -> bool {
        self.has_cages() || self.has_clues() || self.is_as_drawn()
    }

    /// The killer cages.
    pub fn cages(&self) -> impl Iterator<Item = Zone> + '_ {
        self.zones().filter(|zone| zone.kind() == ZoneKind::Cage)
    }

    /// What the digits of a cage or a house add up to. Other zones have no fixed sum.
    pub fn sum(&self, zone: Zone) -> Option<usize> {
        let of_house = || self.is_house(zone).then(|| self.size() * (self.size() + 1) / 2);
        self.cage(zone).map(|&(sum, _)| sum).or_else(of_house)
    }

    /// How the digit is written: `5` in a classic grid, and usually `E` in a 16x16 one.
    pub fn symbol(&self, digit: Digit) -> &'static str {
        self.1.of(digit)
    }

    /// The same rules, for a reader who wants other symbols. The layout keeps its own, and so do
    /// lines and links. For Hanbeon's own crates, like the next three: they promise nothing.
    #[doc(hidden)]
    #[must_use]
    pub fn written_in(&self, symbols: Symbols) -> Self {
        Self(self.0.clone(), symbols)
    }

    /// Those of [`Self::symbol`].
    #[doc(hidden)]
    pub fn symbols(&self) -> Symbols {
        self.1
    }

    /// How the layout writes the digit, whatever the reader wants.
    #[doc(hidden)]
    pub fn stated_symbol(&self, digit: Digit) -> &'static str {
        self.layout().symbols.of(digit)
    }

    /// The layout in the reader's symbols, to be put into words.
    #[doc(hidden)]
    pub fn written_layout(&self) -> Layout {
        Layout { symbols: self.1, ..self.layout().clone() }
    }

    /// The digit that is written so, in either case.
    pub fn digit_written(&self, symbol: &str) -> Option<Digit> {
        self.digits().find(|&digit| self.symbol(digit).eq_ignore_ascii_case(symbol))
    }
}

/// The zones with their numbers, the houses before the cliques.
fn numbered(distinct: Vec<Distinct>, size: usize) -> Vec<(Zone, Vec<Cell>)> {
    let (mut zones, mut cliques, mut last) = (Vec::new(), Vec::new(), None);
    for Distinct { kind, number, cells } in distinct {
        let previous = last.filter(|zone: &Zone| zone.kind == kind);
        let next = previous.map_or(1, |zone| zone.number + 1);
        let zone = Zone { index: 0, number: number.map_or(next, |number| number as u16), kind };
        last = Some(zone);
        if cells.len() == size { &mut zones } else { &mut cliques }.push((zone, cells));
    }
    zones.append(&mut cliques);
    (0..).zip(&mut zones).for_each(|(index, (zone, _))| zone.index = index);
    zones
}

impl Variant {
    /// The geometry of all its puzzles. There is none where each puzzle brings its own regions,
    /// cages or clues.
    pub fn geometry(self) -> Option<Geometry> {
        static BUILT: [OnceLock<Option<Geometry>>; Variant::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUILT[self as usize]
            .get_or_init(|| {
                self.has_fixed_rules().then_some(())?;
                // The page's first load has no room for the checks.
                let layout = if self == Self::Classic {
                    self.layout()
                } else {
                    self.layout().checked().ok()?
                };
                Geometry::build(layout).ok()
            })
            .clone()
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
            && (Arc::ptr_eq(&self.0, &other.0) || self.0.layout.means_the_same(&other.0.layout))
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Geometry({0}x{0}, {1} zones)", self.size(), self.0.zones.len())
    }
}
