//! The search: guess a digit and propagate, and after a dead end rule the last guess out.

use super::branching::{Branching, Guess};
use super::builder::Builder;
use super::domains::Domains;
use super::lanes::{BLOCK, Bits, Block, bits, is_fixed, lowest};
use super::network::Network;
use crate::model::{Cell, Digit, Geometry, Grid, Position};

/// The search is reviewed after this many dead ends, and then whenever their number has grown by
/// the factor.
const FIRST_REVIEW: u64 = 10;
const REVIEW_FACTOR: u64 = 4;

/// What a step takes apart from its propagation, in the network's unit of work, for each cell.
const WORK_PER_CELL: u64 = 4;

pub(in super::super) enum Outcome {
    Solved(Grid),
    Exhausted,
    Paused,
}

pub(in super::super) struct Backtracker {
    geometry: Geometry,
    /// It waits for the first review.
    builder: Option<Builder>,
    network: Network,
    branching: Branching,
    domains: Domains,
    /// How many digits the domains have, or `None` if nothing is left to find in them.
    candidates: Option<u32>,
    /// The guesses that led here. For each, the candidates and the blocks of the domains before it.
    guesses: Vec<(Guess, u32)>,
    saved: Vec<Block>,
    block_count: usize,
    dead_ends: u64,
    next_review: u64,
    has_solved: bool,
}

impl Backtracker {
    pub(in super::super) fn new(position: &Position) -> Self {
        let geometry = position.geometry();
        let (mut builder, mut network) = Builder::new(geometry);
        let mut domains =
            Domains::of(geometry.cells().map(|cell| bits(position.live_digits(cell))));
        let is_possible = builder.add_stated(geometry, &mut domains, &mut network).is_ok();
        let mut search = Self {
            geometry: geometry.clone(),
            builder: Some(builder),
            branching: Branching::new(geometry.cells(), &network),
            network,
            domains,
            candidates: None,
            guesses: Vec::new(),
            saved: Vec::new(),
            block_count: geometry.cells().len().div_ceil(BLOCK),
            dead_ends: 0,
            next_review: FIRST_REVIEW,
            has_solved: false,
        };
        if is_possible {
            search.propagate();
        }
        search
    }

    /// Goes on to the next solution, unless `may_go_on` says no. Before each step, that is told the
    /// work since it was last asked, in about nanoseconds.
    pub(in super::super) fn advance(&mut self, may_go_on: &mut dyn FnMut(u64) -> bool) -> Outcome {
        let step = WORK_PER_CELL * self.geometry.cells().len() as u64;
        while may_go_on(step + self.network.take_work()) {
            let Some(candidates) = self.candidates else {
                let Some((Guess { cell, digit }, candidates)) = self.undo_guess() else {
                    return Outcome::Exhausted;
                };
                self.narrow(cell, !(1 << digit), candidates);
                continue;
            };
            if self.dead_ends >= self.next_review {
                self.review();
            } else if let Some(guess) = self.branching.choose(&self.domains) {
                self.guesses.push((guess, candidates));
                self.saved.extend(&self.domains.blocks[..self.block_count]);
                self.narrow(guess.cell, 1 << guess.digit, candidates);
            } else {
                (self.candidates, self.has_solved) = (None, true);
                return Outcome::Solved(self.solution());
            }
        }
        Outcome::Paused
    }

    /// Whether the search has yet to list this solution.
    pub(in super::super) fn has_ahead(&self, solution: &Grid) -> bool {
        let lies_in = |domains: &Domains| {
            solution.marks().all(|mark| domains[mark.cell] >> mark.digit.index() & 1 == 1)
        };
        let mut branches = self.guesses.iter().zip(self.saved.chunks(self.block_count));
        self.candidates.is_some() && lies_in(&self.domains)
            || branches.any(|(&(Guess { cell, digit }, _), blocks)| {
                solution.get(cell) != Some(Digit::at(digit))
                    && lies_in(&Domains::from_blocks(blocks))
            })
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::empty(&self.geometry);
        for cell in self.geometry.cells() {
            grid.set(cell, Some(Digit::at(lowest(self.domains[cell]))));
        }
        grid
    }

    fn propagate(&mut self) {
        let is_open = self.network.propagate(&mut self.domains).is_ok();
        self.candidates = is_open.then(|| self.domains.candidates(self.block_count));
    }

    /// Keeps some of a cell's digits, and learns from what follows.
    fn narrow(&mut self, cell: Cell, kept: Bits, candidates_before: u32) {
        self.domains.keep(cell, kept);
        let digits = self.domains[cell];
        self.propagate();
        if is_fixed(digits) {
            let removed = self.candidates.map(|left| candidates_before - left);
            self.branching.observe(Guess { cell, digit: lowest(digits) }, removed);
        }
        if self.candidates.is_none() {
            self.dead_ends += 1;
            self.branching.blame(&[cell]);
            self.branching.blame(self.network.culprits());
        }
    }

    fn undo_guess(&mut self) -> Option<(Guess, u32)> {
        let guess = self.guesses.pop()?;
        let start = self.saved.len() - self.block_count;
        self.domains.restore(&self.saved[start..]);
        self.network.rewind(&self.saved[start..]);
        self.saved.truncate(start);
        Some(guess)
    }

    /// The first review adds implied constraints, and later ones drop those that do not pay. Each
    /// starts over, since the first guesses matter most and were made knowing least; but not once
    /// a solution is listed, which would then come twice.
    fn review(&mut self) {
        self.next_review = self.next_review.saturating_mul(REVIEW_FACTOR);
        while !self.has_solved && self.undo_guess().is_some() {}
        if let Some(builder) = self.builder.take() {
            let before_any_guess =
                self.saved.get(..self.block_count).unwrap_or(&self.domains.blocks);
            if builder
                .add_implied(&Domains::from_blocks(before_any_guess), &mut self.network)
                .is_err()
            {
                // The sums contradict each other, so no solution was listed, and no guess is left.
                self.candidates = None;
                return;
            }
            self.network.rewind(&Domains::EMPTY.blocks);
        } else {
            self.network.drop_idle();
        }
        self.propagate();
    }
}
