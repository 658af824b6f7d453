//! Lists the sets of digits that make a sum, and keeps those that fit on the board.

use std::collections::BTreeSet;

use hanbeon_sudoku::{Cell, Grid};

/// How many times the search for one clue may look at a cell. It takes some hundredths of a second.
const BUDGET: usize = 1_000_000;

/// Digits as bits, each at the place of its value.
pub(super) type Values = u32;

/// One way to read a clue. Most clues have one, and a sandwich has one for each place of its ends.
pub(super) struct Case {
    /// No cell comes twice.
    pub(super) terms: Vec<Term>,
    /// For each group, what its digits are multiplied by.
    pub(super) weights: Vec<i64>,
    pub(super) total: i64,
}

pub(super) struct Term {
    pub(super) cell: Cell,
    /// A cell without one adds nothing, but still needs a digit.
    pub(super) group: Option<usize>,
    pub(super) allowed: Values,
}

/// For each group, its digits in ascending order.
pub(super) type Combination = Vec<Vec<usize>>;

pub(super) struct Found {
    pub(super) combinations: BTreeSet<Combination>,
    /// Otherwise the budget ran out, and there may be more.
    pub(super) is_whole: bool,
}

pub(super) fn search(grid: &Grid, cases: &[Case]) -> Found {
    let (mut combinations, mut budget) = (BTreeSet::new(), BUDGET);
    for case in cases {
        if let Some(mut search) = Search::new(grid, case, &mut combinations, &mut budget) {
            search.choose(0, search.missing());
        }
    }
    Found { combinations, is_whole: budget > 0 }
}

fn each(values: Values) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(values), |rest| Some(rest & rest.checked_sub(1)?));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

struct Search<'a> {
    case: &'a Case,
    /// By term: the digits that it may hold, and the terms that it sees.
    allowed: Vec<Values>,
    peers: Vec<Vec<usize>>,
    /// The terms, split into sets whose members all see each other.
    cliques: Vec<Vec<usize>>,
    /// By group: the digits that its terms with a choice may hold, and whether those all differ.
    choices: Vec<(Values, bool)>,
    /// The group of each term with a choice, in ascending order.
    slots: Vec<usize>,
    /// By group and digit: how often it is in the combination, and has no cell yet.
    counts: Vec<[usize; 17]>,
    chosen: Vec<usize>,
    found: &'a mut BTreeSet<Combination>,
    budget: &'a mut usize,
}

impl<'a> Search<'a> {
    /// There is none if some cell has no digit left.
    fn new(
        grid: &Grid,
        case: &'a Case,
        found: &'a mut BTreeSet<Combination>,
        budget: &'a mut usize,
    ) -> Option<Self> {
        let (geometry, terms) = (grid.geometry(), &case.terms);
        let on_board = |cell| grid.get(cell).map(|digit| 1 << digit.value());
        let unseen = |cell| {
            let seen = geometry.peers(cell).filter_map(on_board);
            seen.fold((2 << geometry.size()) - 2, |left: Values, seen| left & !seen)
        };
        let left = |term: &Term| {
            Some(term.allowed & on_board(term.cell).unwrap_or_else(|| unseen(term.cell)))
                .filter(|&left| left != 0)
        };
        let allowed: Vec<Values> = terms.iter().map(left).collect::<Option<_>>()?;
        let sees = |a: usize, b: usize| a != b && geometry.sees(terms[a].cell, terms[b].cell);
        let places = 0..terms.len();
        let peers = places.clone().map(|a| places.clone().filter(|&b| sees(a, b)).collect());
        let mut cliques: Vec<Vec<usize>> = Vec::new();
        for a in places.clone() {
            match cliques.iter_mut().find(|clique| clique.iter().all(|&b| sees(a, b))) {
                Some(clique) => clique.push(a),
                None => cliques.push(vec![a]),
            }
        }

        let (mut choices, mut slots) = (Vec::new(), Vec::new());
        let mut counts = vec![[0; 17]; case.weights.len()];
        for (group, counts) in counts.iter_mut().enumerate() {
            let members = places.clone().filter(|&place| terms[place].group == Some(group));
            let (settled, open): (Vec<_>, Vec<_>) =
                members.partition(|&place| allowed[place].is_power_of_two());
            settled.iter().for_each(|&place| counts[allowed[place].ilog2() as usize] += 1);
            let all_differ = open.iter().all(|&a| open.iter().all(|&b| a == b || sees(a, b)));
            choices.push((open.iter().fold(0, |all, &place| all | allowed[place]), all_differ));
            slots.extend(open.iter().map(|_| group));
        }
        let (peers, chosen) = (peers.collect(), Vec::new());
        Some(Self { case, allowed, peers, cliques, choices, slots, counts, chosen, found, budget })
    }

    /// What the digits that are counted so far lack of the total.
    fn missing(&self) -> i64 {
        let sum = |counts: &[usize; 17]| (0..17).map(|value| value * counts[value]).sum::<usize>();
        let groups = self.case.weights.iter().zip(&self.counts);
        self.case.total - groups.map(|(weight, counts)| weight * sum(counts) as i64).sum::<i64>()
    }

    /// Whether the budget allowed it.
    fn spend(&mut self) -> bool {
        *self.budget = self.budget.saturating_sub(self.allowed.len());
        *self.budget > 0
    }

    /// The digits that may come at this slot or later in a group, so that each set comes only once.
    fn ascending(&self, slot: usize, group: usize) -> Values {
        let (values, all_differ) = self.choices[group];
        match slot.checked_sub(1).filter(|&last| self.slots[last] == group) {
            Some(last) => values & (Values::MAX << (self.chosen[last] + usize::from(all_differ))),
            None => values,
        }
    }

    fn can_make(&self, slot: usize, missing: i64) -> bool {
        let (mut least, mut most) = (0, 0);
        for &group in &self.slots[slot..] {
            let values = self.ascending(slot, group);
            let Some(highest) = values.checked_ilog2() else { return false };
            let [a, b] = [values.trailing_zeros(), highest]
                .map(|value| self.case.weights[group] * i64::from(value));
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        (least..=most).contains(&missing)
    }

    fn choose(&mut self, slot: usize, missing: i64) {
        if !self.spend() || !self.can_make(slot, missing) {
            return;
        }
        let Some(&group) = self.slots.get(slot) else { return self.keep_if_it_fits() };
        for value in each(self.ascending(slot, group)) {
            if self.counts[group][value] >= self.cliques.len() {
                continue;
            }
            self.chosen.push(value);
            self.counts[group][value] += 1;
            self.choose(slot + 1, missing - self.case.weights[group] * value as i64);
            self.counts[group][value] -= 1;
            self.chosen.pop();
        }
    }

    fn keep_if_it_fits(&mut self) {
        let digits = |counts: &[usize; 17]| {
            (0..17).flat_map(|value| std::iter::repeat_n(value, counts[value])).collect()
        };
        let combination: Combination = self.counts.iter().map(digits).collect();
        if !self.found.contains(&combination)
            && self.fill(self.allowed.iter().copied().map(Some).collect())
        {
            self.found.insert(combination);
        }
    }

    /// Whether the counted digits can be given to the terms that are `open`, each with its options.
    fn fill(&mut self, mut open: Vec<Option<Values>>) -> bool {
        let terms = &self.case.terms;
        for (group, counts) in self.counts.iter().enumerate() {
            let left = (1..17).filter(|&value| counts[value] > 0);
            let left = left.fold(0, |left: Values, value| left | 1 << value);
            // A digit goes into each clique at most once.
            let mut room = [0; 17];
            for clique in &self.cliques {
                let mut in_clique = 0;
                for &place in clique.iter().filter(|&&place| terms[place].group == Some(group)) {
                    open[place] = open[place].map(|options| options & left);
                    in_clique |= open[place].unwrap_or(0);
                }
                each(in_clique).for_each(|value| room[value] += 1);
            }
            if each(left).any(|value| room[value] < counts[value]) {
                return false;
            }
        }
        let options = (0..terms.len()).filter_map(|place| Some((place, open[place]?)));
        let Some((place, options)) = options.min_by_key(|(_, options)| options.count_ones()) else {
            return true;
        };
        open[place] = None;
        each(options).any(|value| {
            let mut rest = open.clone();
            for &peer in &self.peers[place] {
                rest[peer] = rest[peer].map(|options| options & !(1 << value));
            }
            terms[place].group.into_iter().for_each(|group| self.counts[group][value] -= 1);
            let fits = self.spend() && self.fill(rest);
            terms[place].group.into_iter().for_each(|group| self.counts[group][value] += 1);
            fits
        })
    }
}
