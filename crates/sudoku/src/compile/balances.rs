//! The rule of 45: houses and cages have known sums, so the cells in which they differ have one
//! too.

use crate::model::{Balance, Cell, Geometry, Zone, ZoneKind};

impl Geometry {
    pub(crate) fn balances(&self) -> &[Balance] {
        self.compiled()
            .balances
            .get_or_init(|| if self.has_cages() { find(self) } else { Vec::new() })
    }
}

/// The innies and outies of each house, and of each run of rows or of columns. Those of fewer
/// houses come first. Puzzle numbers depend on this choice.
fn find(geometry: &Geometry) -> Vec<Balance> {
    let (size, mut found) = (geometry.size(), Vec::<Balance>::new());
    let is_summed = |&zone: &Zone| geometry.is_house(zone) && zone.kind() != ZoneKind::Cage;
    let houses: Vec<Zone> = geometry.zones().filter(is_summed).collect();
    let cages: Vec<Zone> = geometry.cages().collect();
    for length in 1..=size {
        let is_run = |run: &&[Zone]| {
            length == 1 || run[0].is_line() && run[0].kind() == run[length - 1].kind()
        };
        for run in houses.windows(length).filter(is_run) {
            for balance in
                [false, true].map(|is_outside| balance_of(geometry, run, &cages, is_outside))
            {
                found.extend(balance.filter(|new| found.iter().all(|old| old.cells != new.cells)));
            }
        }
    }
    found
}

fn balance_of(
    geometry: &Geometry,
    houses: &[Zone],
    cages: &[Zone],
    is_outside: bool,
) -> Option<Balance> {
    let cells_of = |zones: &[Zone]| {
        let mut holds = vec![false; geometry.cells().len()];
        let cells = zones.iter().flat_map(|&zone| geometry.cells_in(zone));
        cells.for_each(|cell| holds[cell.index()] = true);
        holds
    };
    let in_houses = cells_of(houses);
    let counts = |&cage: &Zone| {
        let mut inside = geometry.cells_in(cage).iter().map(|cell| in_houses[cell.index()]);
        if is_outside { inside.any(|is| is) } else { inside.all(|is| is) }
    };
    let cages: Vec<Zone> = cages.iter().copied().filter(counts).collect();
    let in_cages = cells_of(&cages);
    let differs = |cell: &Cell| in_houses[cell.index()] != in_cages[cell.index()];
    let cells: Vec<Cell> = geometry.cells().filter(differs).collect();
    let is_one_sided = cells.iter().all(|cell| in_cages[cell.index()] == is_outside);
    let sum =
        |zones: &[Zone]| zones.iter().filter_map(|&zone| geometry.sum(zone)).sum::<usize>() as i64;
    let total = (sum(houses) - sum(&cages)) * if is_outside { -1 } else { 1 };
    let says_something = !cages.is_empty() && (!cells.is_empty() || total != 0);
    (is_one_sided && says_something).then(|| Balance {
        houses: houses.to_vec(),
        cages,
        cells,
        is_outside,
        total,
    })
}
