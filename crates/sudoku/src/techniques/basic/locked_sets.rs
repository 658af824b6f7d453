//! N truths whose marks lie in N links. Naked subsets, hidden subsets and fish are this one search
//! on three tables: cells by digits, digits by cells, and rows by columns.

use std::cell::LazyCell;

use crate::model::{Board, Cells, Digits, MAX_SIZE, Zone, bit_indices};
use crate::step::Pattern;
use crate::techniques::sink::{Flow, GO_ON, Scope, Sink, marks};

/// Choices of a table's rows that could belong to a locked set of `size`, each as the bit set of
/// those rows and the bit set of their entries.
struct Table {
    size: u8,
    rows: [(u16, u16); MAX_SIZE],
    len: usize,
}

impl Table {
    fn new(size: u32, rows: impl Iterator<Item = u16>) -> Self {
        let mut table = Self::empty(size as u8);
        for (index, entries) in rows.enumerate() {
            table.rows[table.len] = (1 << index, entries);
            table.len += usize::from((2..=table.size).contains(&count(entries)));
        }
        table
    }

    fn empty(size: u8) -> Self {
        Self { size, rows: [(0, 0); MAX_SIZE], len: 0 }
    }

    /// Visits each choice of `size` rows with as many entries between them, as two bit sets.
    fn locked_sets(&self, mut visit: impl FnMut(u32, u32) -> Flow) -> Flow {
        let missing = usize::from(self.size);
        if self.len < missing { GO_ON } else { self.choose(missing, &mut visit) }
    }

    /// It has at least `missing` rows.
    fn choose(&self, missing: usize, visit: &mut dyn FnMut(u32, u32) -> Flow) -> Flow {
        let mut with_it = Self::empty(self.size);
        for (index, &(chosen, union)) in self.rows[..=self.len - missing].iter().enumerate() {
            if missing == 1 {
                if count(union) == self.size {
                    visit(chosen.into(), union.into())?;
                }
                continue;
            }
            with_it.len = 0;
            for &(row, entries) in &self.rows[index + 1..self.len] {
                with_it.rows[with_it.len % MAX_SIZE] = (chosen | row, union | entries);
                with_it.len += usize::from(count(union | entries) <= self.size);
            }
            if with_it.len >= missing - 1 {
                with_it.choose(missing - 1, visit)?;
            }
        }
        GO_ON
    }
}

/// A plain x86-64 build has no instruction for `count_ones`, and a table is cheaper than what it has.
fn count(bits: u16) -> u8 {
    static OF_BYTE: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0);
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    match cfg!(target_arch = "x86_64") {
        true => OF_BYTE[usize::from(bits & 0xff)] + OF_BYTE[usize::from(bits >> 8)],
        false => bits.count_ones() as u8,
    }
}

/// The fewest rows of a table in which a locked set of `size` is worth looking for. Its other rows
/// are a locked set of the table's columns, with the same conclusions. If that is an easier technique
/// and has been tried, there is nothing to find.
fn fewest_rows(size: u32, sink: &Sink) -> usize {
    size as usize + if sink.scope == Scope::Easiest { size as usize } else { 1 }
}

/// The members of `cells` whose place in it is a set bit.
fn pick<const W: usize>(cells: Cells<W>, bits: u32) -> Cells<W> {
    cells.enumerate().filter(|(index, _)| bits >> index & 1 == 1).map(|(_, cell)| cell).collect()
}

pub(crate) fn naked<const W: usize>(board: &Board<W>, size: u32, sink: &mut Sink) -> Flow {
    let small = board.with_at_most(size as usize);
    let candidates = board.digits_of(small);
    // Any other set may also eliminate outside its zone.
    let stays_in_zone = size == 4 && board.is_classic();
    for (index, &(_, zone)) in board.zones().iter().enumerate() {
        let open = zone & small;
        let is_too_full = || (zone & board.open()).count() < fewest_rows(size, sink);
        if open == open.keep_if_single() || stays_in_zone && is_too_full() {
            continue;
        }
        Table::new(size, open.map(|cell| candidates[cell.index()])).locked_sets(
            |chosen, union| {
                let (cells, digits) = (pick(open, chosen), Digits::from_bits(union));
                // Cells that share two zones are reported for the first only. That step eliminates
                // in both.
                if board.zones()[..index].iter().any(|&(_, earlier)| (cells - earlier).is_empty()) {
                    return GO_ON;
                }
                let targets =
                    digits.iter().flat_map(|digit| marks(digit, board.places_seeing(digit, cells)));
                sink.eliminate(targets, || Pattern::NakedSubset { cells: cells.collect(), digits })
            },
        )?;
    }
    GO_ON
}

pub(crate) fn hidden<const W: usize>(board: &Board<W>, size: u32, sink: &mut Sink) -> Flow {
    // Naked sets of the same size come first.
    let fewest = fewest_rows(size, sink) + usize::from(sink.scope == Scope::Easiest);
    let candidates = LazyCell::new(|| board.digits_of(board.open()));
    for &(house, zone) in board.boxes_then_lines() {
        let open = zone & board.open();
        if open.count() < fewest {
            continue;
        }
        let candidates = &*candidates;
        // `more_than[n]` is the digits with more than n places.
        let mut more_than = [0; 5];
        for cell in open {
            let mut carry = candidates[cell.index()];
            for digits in &mut more_than {
                (*digits, carry) = (*digits | carry, *digits & carry);
            }
        }
        let scarce = more_than[1] & !more_than[size as usize];
        if scarce.count_ones() < size {
            continue;
        }
        let mut places = [0; MAX_SIZE];
        for (index, cell) in open.enumerate() {
            let digits = bit_indices((candidates[cell.index()] & scarce).into());
            digits.for_each(|digit| places[digit % MAX_SIZE] |= 1 << index);
        }
        Table::new(size, places[..board.size()].iter().copied()).locked_sets(|chosen, union| {
            let (cells, digits) = (pick(open, union), Digits::from_bits(chosen));
            let others = board.digits().filter(|&digit| !digits.contains(digit));
            let targets = others.flat_map(|digit| marks(digit, board.places(digit) & cells));
            sink.eliminate(targets, || Pattern::HiddenSubset {
                house,
                cells: cells.collect(),
                digits,
            })
        })?;
    }
    GO_ON
}

pub(crate) fn fish<const W: usize>(board: &Board<W>, size: u32, sink: &mut Sink) -> Flow {
    let [rows, columns] = board.lines();
    for digit in board.digits() {
        let places = board.places(digit);
        let placed = (board.live()[digit.index()] - places).count();
        if board.size().saturating_sub(placed) < fewest_rows(size, sink) {
            continue;
        }
        let mut crossings = [[0; MAX_SIZE]; 2];
        for (row, &(_, cells)) in rows.iter().enumerate() {
            for column in (places & cells).map(|cell| cell.index() - row * board.size()) {
                crossings[0][row] |= 1 << column;
                crossings[1][column] |= 1 << row;
            }
        }
        for ([bases, covers], crossings) in
            [[rows, columns], [columns, rows]].into_iter().zip(&crossings)
        {
            Table::new(size, crossings[..board.size()].iter().copied()).locked_sets(
                |chosen, union| {
                    let targets = (places & cells_in(covers, union)) - cells_in(bases, chosen);
                    let (bases, covers) = (zones(bases, chosen), zones(covers, union));
                    sink.eliminate(marks(digit, targets), || Pattern::Fish {
                        digit,
                        bases: bases.collect(),
                        covers: covers.collect(),
                    })
                },
            )?;
        }
    }
    GO_ON
}

fn cells_in<const W: usize>(lines: &[(Zone, Cells<W>)], bits: u32) -> Cells<W> {
    bit_indices(bits.into()).fold(Cells::NONE, |cells, index| cells | lines[index].1)
}

fn zones<const W: usize>(lines: &[(Zone, Cells<W>)], bits: u32) -> impl Iterator<Item = Zone> {
    bit_indices(bits.into()).map(|index| lines[index].0)
}
