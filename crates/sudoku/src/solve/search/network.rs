//! The constraints, and their propagation to a fixed point.

use std::array::from_fn;

use super::agenda::Agenda;
use super::domains::{DeadEnd, Domains};
use super::lanes::{BLOCK, Bits, Block, ByDigit, Sets, each};
use super::peers::{PeerMasks, Peers};
use super::propagators::Propagator;
use crate::model::Cell;

/// An implied propagator is dropped if it takes more work than this for each time that it helps.
const MOST_WORK_PER_HIT: u64 = 1000;

/// When a propagator runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// In every round in which one of its cells has changed.
    Eager,
    /// Only when the eager ones are done, and then one at a time.
    Patient,
    /// As a patient one. It follows from the others, so it may be dropped.
    Implied,
}

/// One direction of a relation between two cells.
struct Arc {
    to: Cell,
    /// By digit of that cell: the digits of the other that go with it.
    partners: ByDigit,
}

struct Entry {
    propagator: Box<dyn Propagator>,
    role: Role,
    cost: u64,
    runs: u64,
    /// The runs that removed a digit or met a dead end.
    hits: u64,
}

pub(super) struct Network {
    peers: PeerMasks,
    /// By cell: the arcs from it, and the propagators that read it.
    arcs: Vec<Vec<Arc>>,
    readers: Vec<Agenda>,
    entries: Vec<Entry>,
    eager: Agenda,
    /// The domains whose consequences are drawn, or on the agenda.
    heard: Domains,
    culprits: Vec<Cell>,
    work: u64,
}

impl Network {
    pub(super) fn new(cell_count: usize, peers: &Peers) -> Self {
        Self {
            peers: PeerMasks::new(peers),
            arcs: (0..cell_count).map(|_| Vec::new()).collect(),
            readers: vec![Agenda::NONE; cell_count],
            entries: Vec::new(),
            eager: Agenda::NONE,
            heard: Domains::EMPTY,
            culprits: Vec::new(),
            work: 0,
        }
    }

    /// Adds a relation, as the digits of the second cell that go with each of the first's.
    pub(super) fn add_pair(&mut self, [first, second]: [Cell; 2], partners: ByDigit) {
        let reversed = ByDigit::from_array(from_fn(|digit| supported(partners, 1 << digit)));
        self.arcs[second.index()].push(Arc { to: first, partners });
        self.arcs[first.index()].push(Arc { to: second, partners: reversed });
    }

    pub(super) fn add(&mut self, propagator: Box<dyn Propagator>, role: Role) {
        let own = Agenda::of(self.entries.len());
        propagator.cells().iter().for_each(|cell| self.readers[cell.index()] |= own);
        if role == Role::Eager {
            self.eager |= own;
        }
        let cost = propagator.cost() as u64;
        self.entries.push(Entry { propagator, role, cost, runs: 0, hits: 0 });
    }

    /// Drops the implied propagators that have cost too much for what they found.
    pub(super) fn drop_idle(&mut self) {
        self.readers.fill(Agenda::NONE);
        self.eager = Agenda::NONE;
        for Entry { propagator, role, cost, runs, hits } in std::mem::take(&mut self.entries) {
            if role != Role::Implied || runs * cost <= MOST_WORK_PER_HIT * (hits + 1) {
                self.add(propagator, role);
            }
        }
    }

    /// About how many constraints the cell is in.
    pub(super) fn degree(&self, cell: Cell) -> usize {
        self.arcs[cell.index()].len() + (self.readers[cell.index()] & self.eager).len()
    }

    /// The cells that the last dead end was found in.
    pub(super) fn culprits(&self) -> &[Cell] {
        &self.culprits
    }

    /// The work since the last call. A unit is about a nanosecond, but the same on every machine.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    /// Takes these domains as a fixed point. The next propagation starts where it differs.
    pub(super) fn rewind(&mut self, blocks: &[Block]) {
        self.heard.restore(blocks);
    }

    /// Removes digits until nothing more follows.
    pub(super) fn propagate(&mut self, domains: &mut Domains) -> Result<(), DeadEnd> {
        let (mut agenda, mut next_patient) = (Agenda::NONE, 0);
        self.hear(domains, &mut agenda)?;
        loop {
            let mut removed = 0;
            for mut word in agenda.take(self.eager).words() {
                word.try_for_each(|slot| self.run(slot, domains).map(|digits| removed |= digits))?;
            }
            // The patient ones take turns, so that none runs twice while another waits.
            while removed == 0 {
                let Some(slot) = agenda.take_next(next_patient) else { return Ok(()) };
                removed = self.run(slot, domains)?;
                next_patient = slot + 1;
            }
            self.hear(domains, &mut agenda)?;
        }
    }

    /// Runs the propagators in a slot of the agenda, and returns the digits that they removed.
    #[inline(always)]
    fn run(&mut self, slot: usize, domains: &mut Domains) -> Result<Bits, DeadEnd> {
        let (mut index, mut removed) = (slot, 0);
        while let Some(entry) = self.entries.get_mut(index) {
            let narrowed = entry.propagator.propagate(domains, &self.peers);
            self.work += entry.cost;
            entry.runs += 1;
            entry.hits += u64::from(!matches!(narrowed, Ok(0)));
            removed |= narrowed
                .inspect_err(|_| entry.propagator.cells().clone_into(&mut self.culprits))?;
            index += Agenda::SLOTS;
        }
        Ok(removed)
    }

    /// Passes on what the cells have lost: to peers and along arcs at once, and to the agenda.
    fn hear(&mut self, domains: &mut Domains, agenda: &mut Agenda) -> Result<(), DeadEnd> {
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for index in 0..self.peers.block_count {
                let now = domains.blocks[index];
                let before = std::mem::replace(&mut self.heard.blocks[index], now);
                let changed = !now.simd_eq(before).to_bitmask();
                let fixed = changed & now.fixed().to_bitmask();
                let cells = |lanes: u32| each(lanes).map(|lane| Cell::at(BLOCK * index + lane));
                for cell in cells(fixed) {
                    if domains[cell] == 0 {
                        [cell][..].clone_into(&mut self.culprits);
                        return Err(DeadEnd);
                    }
                    self.peers.place(cell, domains[cell], domains);
                }
                let mut removed = 0;
                for cell in cells(changed) {
                    *agenda |= self.readers[cell.index()];
                    let arcs = &self.arcs[cell.index()];
                    for &Arc { to, partners } in arcs {
                        removed |= domains.keep(to, supported(partners, domains[cell]));
                    }
                    self.work += 6 + 3 * arcs.len() as u64;
                }
                is_settled &= fixed == 0 && removed == 0;
            }
        }
        Ok(())
    }
}

/// The digits that have a partner among these.
#[inline(always)]
fn supported(partners: ByDigit, digits: Bits) -> Bits {
    partners.meeting(digits).to_bitmask() as Bits
}
