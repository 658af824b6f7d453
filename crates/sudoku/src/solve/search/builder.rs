//! From a geometry's primitives to a network.

use super::domains::{DeadEnd, Domains};
use super::lanes::{Bits, ByDigit, all_digits, all_if, bits, lowest};
use hanbeon_hitting::encode;

use super::equation::Equation;
use super::implied::implied_sums;
use super::network::{Network, Role};
use super::peers::{CellSet, Peers};
use super::propagators::{Automaton, Cage, Graph, Houses, Permutation, Pointing, Sum};
use crate::model::{Cell, Constraint, Geometry, Relation};

/// With more combinations than this, a cage is slower than a sum or an automaton, and finds little
/// more.
const MOST_COMBINATIONS: usize = 128;

/// What is known of the rules, for choosing propagators and for deriving further constraints.
pub(super) struct Builder {
    size: usize,
    peers: Peers,
    /// Rows, then columns, then the others.
    houses: Vec<CellSet>,
    sums: Vec<Equation>,
    /// The automata whose cells all differ.
    lines: Vec<Graph>,
}

impl Builder {
    pub(super) fn new(geometry: &Geometry) -> (Self, Network) {
        let (size, cell_count) = (geometry.size(), geometry.cells().len());
        let (mut peers, mut houses) = (Peers::new(cell_count), Vec::new());
        let zones = geometry.zones().map(|zone| geometry.cells_in(zone));
        for cells in zones.chain(geometry.implied_houses().iter().map(Vec::as_slice)) {
            let set = cells.iter().copied().collect();
            peers.add_zone(set);
            if cells.len() == size && !houses.contains(&set) {
                houses.push(set);
            }
        }
        for Constraint { cells, relation, .. } in geometry.constraints() {
            if let Relation::Pair(table) = relation
                && table
                    .iter()
                    .zip(0..)
                    .all(|(&partners, digit)| bits(partners) & !(1 << digit) == 0)
            {
                peers.share(cells[0], cells[1]);
            }
        }
        let network = Network::new(cell_count, &peers);
        (Self { size, peers, houses, sums: Vec::new(), lines: Vec::new() }, network)
    }

    /// Adds all that the puzzle states.
    pub(super) fn add_stated(
        &mut self,
        geometry: &Geometry,
        domains: &mut Domains,
        network: &mut Network,
    ) -> Result<(), DeadEnd> {
        for houses in self.houses.chunks(Houses::MOST) {
            network.add(Box::new(Houses::new(houses, self.size)), Role::Patient);
        }
        for Constraint { cells, relation, .. } in geometry.constraints() {
            match relation {
                Relation::Domain(allowed) => _ = domains.keep(cells[0], bits(*allowed)),
                Relation::Pair(table) => {
                    let differ = all_if(self.peers.see(cells[0], cells[1]));
                    let partners = |digit: usize| {
                        table.get(digit).map_or(0, |&all| bits(all) & !(1 << digit & differ))
                    };
                    network.add_pair(
                        [cells[0], cells[1]],
                        ByDigit::from_array(std::array::from_fn(partners)),
                    );
                }
                Relation::Sum { weights, total } => {
                    let terms =
                        cells.iter().zip(weights).map(|(&cell, &weight)| (cell, weight as i32));
                    let sum = Equation { terms: terms.collect(), total: *total as i32 }
                        .without_fixed(domains);
                    self.add_sum(&sum, Role::Eager, domains, network)?;
                    self.sums.push(sum);
                }
                Relation::Automaton(unrolled) => {
                    self.add_automaton(cells, unrolled, domains, network)
                }
            }
        }
        if geometry.cells().any(|cell| domains[cell] == 0) { Err(DeadEnd) } else { Ok(()) }
    }

    fn add_automaton(
        &mut self,
        cells: &[Cell],
        unrolled: &encode::Automaton,
        domains: &Domains,
        network: &mut Network,
    ) {
        let graph = Graph::new(cells, unrolled, domains);
        let all_differ = self.peers.all_see(cells);
        let is_house = all_differ && cells.len() == self.size;
        if is_house && self.size <= Permutation::MOST_CELLS {
            return network.add(Box::new(Permutation::new(&graph)), Role::Patient);
        }
        network.add(Box::new(Automaton::new(&graph)), Role::Eager);
        if is_house {
            return;
        }
        let held = graph.held_digits();
        if held != 0 {
            network.add(Box::new(Pointing { cells: cells.to_vec(), held }), Role::Implied);
        }
        if all_differ {
            self.lines.push(graph);
        }
    }

    /// Adds what follows from the rules. It takes too long to pay on an easy puzzle.
    pub(super) fn add_implied(
        self,
        domains: &Domains,
        network: &mut Network,
    ) -> Result<(), DeadEnd> {
        for line in &self.lines {
            if let Some(sets) = line.digit_sets(MOST_COMBINATIONS) {
                network.add(Box::new(Cage::new(line.cells.clone(), &sets)), Role::Implied);
            }
        }
        for sum in implied_sums(&self.sums, &self.houses, self.size, &self.peers, domains) {
            self.add_sum(&sum, Role::Implied, domains, network)?;
        }
        for &house in &self.houses {
            let pointing = Pointing { cells: house.collect(), held: all_digits(self.size) };
            network.add(Box::new(pointing), Role::Implied);
        }
        Ok(())
    }

    /// Adds the sum as a cage, if it is one.
    fn add_sum(
        &self,
        sum: &Equation,
        role: Role,
        domains: &Domains,
        network: &mut Network,
    ) -> Result<(), DeadEnd> {
        let Some(&(_, weight)) = sum.terms.first() else {
            return if sum.total == 0 { Ok(()) } else { Err(DeadEnd) };
        };
        let cells: Vec<Cell> = sum.terms.iter().map(|term| term.0).collect();
        let is_plain = sum.terms.iter().all(|term| term.1 == weight) && sum.total % weight == 0;
        if is_plain && self.peers.all_see(&cells) {
            let live = cells.iter().fold(0, |live, &cell| live | domains[cell]);
            let mut sets = Vec::new();
            add_combinations(&mut sets, 0, live, cells.len() as i32, sum.total / weight);
            if sets.len() <= MOST_COMBINATIONS {
                network.add(Box::new(Cage::new(cells, &sets)), role);
                return Ok(());
            }
        }
        network.add(Box::new(Sum::new(sum, &self.peers)), role);
        Ok(())
    }
}

/// Lists the ways to add to the `chosen` digits so many of the `free` ones, with this total. It
/// stops soon after there are too many.
fn add_combinations(sets: &mut Vec<Bits>, chosen: Bits, mut free: Bits, count: i32, total: i32) {
    if count == 0 {
        return sets.extend((total == 0).then_some(chosen));
    }
    // Digits that differ lie at least this far, in all, from the lowest and from the highest.
    let spread = count * (count - 1) / 2;
    while free != 0 && sets.len() <= MOST_COMBINATIONS {
        let [least, most] = [lowest(free) as i32 + 1, free.ilog2() as i32 + 1];
        if !(count * least + spread..=count * most - spread).contains(&total) {
            return;
        }
        let digit = 1 << lowest(free);
        free ^= digit;
        add_combinations(sets, chosen | digit, free, count - 1, total - least);
    }
}
