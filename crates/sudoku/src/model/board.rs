//! What the techniques work on: one set of cells per digit.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::cells::Cells;
use super::classic_houses;
use super::digits::{Digits, bit_indices};
use super::mark::{Cell, Digit, MAX_SIZE, Mark};
use super::zone::{Zone, ZoneKind};

/// A set of cells for each digit.
pub(crate) type ByDigit<const W: usize> = [Cells<W>; MAX_SIZE];

/// A geometry as cell sets. All boards of that geometry share it.
#[derive(Debug)]
struct Shape<const W: usize> {
    size: usize,
    cells: Cells<W>,
    zones: Vec<(Zone, Cells<W>)>,
    house_count: usize,
    peers: Vec<Cells<W>>,
    /// Its zones are the rows, columns and boxes of a 9x9 grid, and no others.
    is_classic: bool,
}

/// The candidates and digits of a position. `W` is the number of words in a set of [`Cells`].
#[derive(Clone, Debug)]
pub(crate) struct Board<const W: usize> {
    shape: Arc<Shape<W>>,
    /// By digit: the cells that hold it or still may.
    live: ByDigit<W>,
    open: Cells<W>,
    givens: Cells<W>,
}

/// Boards of one geometry are equal if they have the same live marks.
impl<const W: usize> PartialEq for Board<W> {
    fn eq(&self, other: &Self) -> bool {
        self.live() == other.live()
    }
}

impl<const W: usize> Eq for Board<W> {}

impl<const W: usize> Hash for Board<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.live().hash(state);
    }
}

impl<const W: usize> Board<W> {
    fn empty(size: usize, zones: &[(Zone, Vec<Cell>)]) -> Self {
        let house_count = zones.iter().filter(|(_, cells)| cells.len() == size).count();
        let zones: Vec<(Zone, Cells<W>)> =
            zones.iter().map(|(zone, cells)| (*zone, cells.iter().copied().collect())).collect();
        let mut peers = vec![Cells::NONE; size * size];
        for &(_, cells) in &zones {
            for cell in cells {
                peers[cell.index()] = peers[cell.index()] | (cells - Cells::of(cell));
            }
        }
        let open = (0..size * size).map(Cell::at).collect();
        let live = std::array::from_fn(|digit| if digit < size { open } else { Cells::NONE });
        let is_square_box = |&(zone, cells): &(Zone, Cells<W>)| {
            zone.kind() == ZoneKind::Box && cells.contains(Cell::at(20))
        };
        let is_classic = size == 9 && zones.len() == 27 && is_square_box(&zones[18]);
        Self {
            shape: Arc::new(Shape { size, cells: open, zones, house_count, peers, is_classic }),
            live,
            open,
            givens: Cells::NONE,
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.shape.size
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.shape.is_classic
    }

    pub(crate) fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<W> {
        (0..self.size()).map(Digit::at)
    }

    pub(crate) fn zones(&self) -> &[(Zone, Cells<W>)] {
        &self.shape.zones
    }

    #[inline(always)]
    pub(crate) fn houses(&self) -> &[(Zone, Cells<W>)] {
        &self.zones()[..self.shape.house_count]
    }

    /// The rows and the columns.
    pub(crate) fn lines(&self) -> [&[(Zone, Cells<W>)]; 2] {
        [&self.zones()[..self.size()], &self.zones()[self.size()..2 * self.size()]]
    }

    /// The houses in the order that a player scans them.
    pub(crate) fn boxes_then_lines(&self) -> impl Iterator<Item = &(Zone, Cells<W>)> {
        let (lines, boxes) = self.houses().split_at(2 * self.size());
        boxes.iter().chain(lines)
    }

    pub(crate) fn peers(&self, cell: Cell) -> Cells<W> {
        self.shape.peers.get(cell.index()).copied().unwrap_or(Cells::NONE)
    }

    pub(crate) fn all_cells(&self) -> Cells<W> {
        self.shape.cells
    }

    pub(crate) fn open(&self) -> Cells<W> {
        self.open
    }

    pub(crate) fn givens(&self) -> Cells<W> {
        self.givens
    }

    pub(crate) fn set_givens(&mut self, givens: impl Iterator<Item = Cell>) {
        self.givens = givens.collect();
    }

    /// By digit: the cells that hold it or still may.
    pub(crate) fn live(&self) -> &[Cells<W>] {
        &self.live[..self.size()]
    }

    /// The open cells that may hold the digit.
    pub(crate) fn places(&self, digit: Digit) -> Cells<W> {
        self.live[digit.index()] & self.open
    }

    /// The places of the digit that see all of these cells.
    pub(crate) fn places_seeing(
        &self,
        digit: Digit,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Cells<W> {
        cells.into_iter().fold(self.places(digit), |places, cell| places & self.peers(cell))
    }

    pub(crate) fn is_blocked(&self, Mark { cell, digit }: Mark) -> bool {
        let placed = self.live()[digit.index()] - self.open();
        !self.open().contains(cell) || !(placed & self.peers(cell)).is_empty()
    }

    pub(crate) fn is_live(&self, mark: Mark) -> bool {
        self.live[mark.digit.index()].contains(mark.cell)
    }

    /// An open cell's candidates, or a filled cell's digit.
    pub(crate) fn digits_at(&self, cell: Cell) -> Digits {
        let bit = |digit: Digit| u32::from(self.is_live(Mark { cell, digit })) << digit.index();
        Digits::from_bits(self.digits().fold(0, |bits, digit| bits | bit(digit)))
    }

    /// The open cells with exactly `N` candidates.
    pub(crate) fn with_candidates<const N: usize>(&self) -> Cells<W> {
        let (mut at_least, mut more) = ([Cells::NONE; N], Cells::NONE);
        for &live in self.live() {
            let mut carry = live & self.open;
            for cells in &mut at_least {
                (*cells, carry) = (*cells | carry, *cells & carry);
            }
            more = more | carry;
        }
        at_least[N - 1] - more
    }

    /// The first open cell with the fewest candidates.
    pub(crate) fn cell_with_fewest_candidates(&self) -> Option<Cell> {
        // Each cell's count in binary, the lowest bit first.
        let mut count = [Cells::NONE; MAX_SIZE.ilog2() as usize + 1];
        for &live in self.live() {
            let mut carry = live;
            for bit in &mut count {
                (*bit, carry) = ((*bit | carry) - (*bit & carry), *bit & carry);
            }
        }
        let lowest =
            |cells: Cells<W>, &bit| if (cells - bit).is_empty() { cells } else { cells - bit };
        count.iter().rev().fold(self.open, lowest).next()
    }

    /// Places singles without reporting them, and says whether there were any.
    pub(crate) fn fill_singles(&mut self) -> bool {
        self.fill_naked_singles() || self.fill_hidden_singles()
    }

    pub(crate) fn fill_naked_singles(&mut self) -> bool {
        self.fill_from(self.with_candidates::<1>())
    }

    pub(crate) fn fill_full_houses(&mut self) -> bool {
        self.fill_from(self.alone_in_a_house(self.open))
    }

    pub(crate) fn fill_hidden_singles(&mut self) -> bool {
        let before = self.open;
        for digit in self.digits() {
            if !self.places(digit).is_empty() {
                self.place_all(digit, self.alone_in_a_house(self.places(digit)));
            }
        }
        self.open != before
    }

    /// Gives each of the cells its lowest candidate.
    fn fill_from(&mut self, cells: Cells<W>) -> bool {
        let before = self.open;
        self.digits().for_each(|digit| self.place_all(digit, cells & self.places(digit)));
        self.open != before
    }

    #[inline]
    pub(crate) fn alone_in_a_house(&self, cells: Cells<W>) -> Cells<W> {
        // The page's first load has no room for it.
        if !cfg!(target_family = "wasm") && W == 2 && self.is_classic() {
            return cells.map_bits(classic_houses::alone);
        }
        self.houses()
            .iter()
            .fold(Cells::NONE, |alone, &(_, house)| alone | (house & cells).keep_if_single())
    }

    /// Fills the cells with the digit. Two that see each other both lose it instead.
    #[inline]
    fn place_all(&mut self, digit: Digit, cells: Cells<W>) {
        if cells.is_empty() {
            return;
        }
        let seen = cells.fold(Cells::NONE, |seen, cell| seen | self.peers(cell));
        let (filled, others) = (cells - seen, self.live[digit.index()] - seen);
        self.live[..self.shape.size].iter_mut().for_each(|cells| *cells = *cells - filled);
        self.live[digit.index()] = others;
        self.open = self.open - filled;
    }

    /// Fills in the givens of an empty board. Of two that clash, neither stays live.
    pub(crate) fn give(&mut self, givens: &ByDigit<W>) {
        self.digits().for_each(|digit| self.place_all(digit, givens[digit.index()]));
        self.givens = givens.iter().fold(Cells::NONE, |all, &cells| all | cells);
    }

    /// Gives each cell these digits, as bits, and no givens. A cell with one is filled, so its peers
    /// must not have it.
    pub(crate) fn set_candidates(&mut self, candidates: &[u16]) {
        (self.live, self.open, self.givens) = ([Cells::NONE; MAX_SIZE], Cells::NONE, Cells::NONE);
        for (index, &digits) in candidates.iter().enumerate() {
            let cell = Cells::of(Cell::at(index));
            for digit in bit_indices(digits.into()) {
                self.live[digit % MAX_SIZE] = self.live[digit % MAX_SIZE] | cell;
            }
            self.open = if digits.is_power_of_two() { self.open } else { self.open | cell };
        }
    }

    /// Empties a cell and restores the candidates that its digit ruled out. The board must hold
    /// nothing but givens.
    pub(crate) fn remove_given(&mut self, cell: Cell) {
        let (this, peers) = (Cells::of(cell) - self.open, self.peers(cell));
        (self.open, self.givens) = (self.open | this, self.givens - this);
        for digit in 0..self.size() {
            let (live, given) = (self.live[digit], self.live[digit] - self.open);
            self.live[digit] = match (live & this).is_empty() {
                true if (given & peers).is_empty() => live | this,
                true => live,
                false => given | given.fold(self.open, |free, cell| free - self.peers(cell)),
            };
        }
    }

    /// [`Self::digits_at`] for these cells, by cell, and much cheaper than asking for each.
    pub(crate) fn digits_of(&self, cells: Cells<W>) -> [u16; MAX_SIZE * MAX_SIZE] {
        let mut sets = [0; MAX_SIZE * MAX_SIZE];
        for digit in self.digits() {
            (self.live[digit.index()] & cells)
                .for_each(|cell| sets[cell.index()] |= 1 << digit.index());
        }
        sets
    }

    /// The open cells with at most so many candidates, up to four.
    pub(crate) fn with_at_most(&self, count: usize) -> Cells<W> {
        let mut more_than = [Cells::NONE; 5];
        for digit in self.digits() {
            let mut carry = self.places(digit);
            for cells in &mut more_than {
                (*cells, carry) = (*cells | carry, *cells & carry);
            }
        }
        self.open - more_than[count]
    }

    /// Whether some cell has no digit left, or some house no place for a digit.
    pub(crate) fn is_broken(&self) -> bool {
        let live = self.live();
        let held = live.iter().fold(Cells::NONE, |held, &cells| held | cells);
        let fails = |house: Cells<W>| {
            !(house - held).is_empty() || live.iter().any(|&cells| (cells & house).is_empty())
        };
        self.houses().iter().any(|&(_, house)| fails(house))
    }

    /// Fills a cell, and removes the mark's rivals.
    pub(crate) fn place(&mut self, Mark { cell, digit }: Mark) {
        let (this, others) = (Cells::of(cell), self.live[digit.index()] - self.peers(cell));
        self.live[..self.shape.size].iter_mut().for_each(|cells| *cells = *cells - this);
        self.live[digit.index()] = others;
        self.open = self.open - this;
    }

    pub(crate) fn eliminate(&mut self, Mark { cell, digit }: Mark) {
        self.live[digit.index()] = self.live[digit.index()] - Cells::of(cell);
    }
}

/// A board of the narrowest width that its geometry fits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "positions are copied often and must not allocate")]
pub(crate) enum AnyBoard {
    Narrow(Board<2>),
    Wide(Board<4>),
}

/// Evaluates `$body` with `$board` bound to the board inside an [`AnyBoard`].
macro_rules! with_board {
    ($any:expr, $board:ident => $body:expr) => {
        match $any {
            $crate::model::AnyBoard::Narrow($board) => $body,
            $crate::model::AnyBoard::Wide($board) => $body,
        }
    };
}
pub(crate) use with_board;

const _: () = assert!(MAX_SIZE * MAX_SIZE <= 4 * 64, "a larger grid needs a wider board");

impl AnyBoard {
    pub(crate) fn empty(size: usize, zones: &[(Zone, Vec<Cell>)]) -> Self {
        match size * size {
            ..=128 => Self::Narrow(Board::empty(size, zones)),
            _ => Self::Wide(Board::empty(size, zones)),
        }
    }

    #[inline]
    pub(crate) fn holds(&self, zone: Zone, cell: Cell) -> bool {
        let index = usize::from(zone.index);
        with_board!(self, board => board.zones().get(index).is_some_and(|it| it.1.contains(cell)))
    }

    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        with_board!(self, board => board.peers(a).contains(b))
    }
}
