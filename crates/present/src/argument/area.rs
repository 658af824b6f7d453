//! The part of the board that a step is about.

use hanbeon_sudoku::patterns::{Count, Ground};
use hanbeon_sudoku::{Cell, Geometry, Pattern, Step, Unit, Zone, ZoneKind, hitting};

/// A proof's truths or links, in the grid's terms.
pub(super) fn units(geometry: &Geometry, ids: &[hitting::Unit]) -> Vec<Unit> {
    ids.iter().filter_map(|&id| geometry.unit(id)).collect()
}

pub(super) fn zones_of(geometry: &Geometry, units: &[Unit]) -> Vec<Zone> {
    let is_named = |zone: &Zone| {
        units.iter().any(|unit| matches!(unit, Unit::Digit(named, _) if named == zone))
    };
    geometry.zones().filter(is_named).collect()
}

/// The rows of the cells, or their columns if those are fewer.
fn lines_through(geometry: &Geometry, cells: &[Cell]) -> Vec<Zone> {
    let is_met = |&zone: &Zone| geometry.cells_in(zone).iter().any(|cell| cells.contains(cell));
    let of_kind =
        |kind| geometry.zones().filter(|zone| zone.kind() == kind).filter(is_met).collect();
    std::cmp::min_by_key(of_kind(ZoneKind::Row), of_kind(ZoneKind::Column), Vec::len)
}

/// The clues to look at for a step, beside its [`area`].
pub(crate) fn conditions_in_view(geometry: &Geometry, step: &Step) -> Vec<usize> {
    let Pattern::Fitting(fitting) = step.pattern() else { return Vec::new() };
    fitting.conditions().into_iter().filter(|&each| geometry.equation(each).is_none()).collect()
}

/// The houses to look at for a step: those of its truths, or one around its first cell.
pub(crate) fn area(geometry: &Geometry, step: &Step) -> Vec<Zone> {
    let around = |cells: &[Cell]| {
        let house = geometry
            .zones_with(cells)
            .min_by_key(|zone| !matches!(zone.kind(), ZoneKind::Box | ZoneKind::Region));
        house.into_iter().collect()
    };
    let of_truths = || zones_of(geometry, &units(geometry, step.proof(geometry).truths()));
    match *step.pattern() {
        Pattern::Single { unit: Unit::Cell(cell), .. } | Pattern::Wing { pivot: cell, .. } => {
            around(&[cell])
        }
        Pattern::NakedSubset { ref cells, .. } => around(cells),
        Pattern::Chain(ref chain) => match chain.links[0].ground {
            Ground::Unit(Unit::Digit(house, _)) => vec![house],
            Ground::Set(ref set) => vec![set.zone],
            Ground::Unit(_) => around(&chain.ends()[0].cells),
            _ => around(&chain.ends()[0].cells),
        },
        Pattern::Blossom(ref blossom) => around(&[blossom.stem]),
        Pattern::SueDeCoq(ref sets) => sets.wings.iter().map(|wing| wing.zone).collect(),
        Pattern::Template(ref template) => template.needs.clone(),
        Pattern::Deadly(ref deadly) => around(&[deadly.guardians[0].cell]),
        Pattern::Count(ref count) => match zones_of(geometry, &count.truths) {
            zones if zones.is_empty() => lines_through(geometry, &Count::cells(&count.truths)),
            zones => zones,
        },
        Pattern::Tridagon(ref tridagon) => tridagon.boxes.iter().map(|set| set.zone).collect(),
        Pattern::Cage { cage, .. } => vec![cage],
        Pattern::Sum { ref balance, .. } => balance.houses.clone(),
        Pattern::Fitting(ref fitting) => match geometry.equation(fitting.condition) {
            Some(equation) => equation.houses.clone(),
            None => of_truths(),
        },
        Pattern::General { .. } | Pattern::Trial(_) => {
            let marks = step.placements().iter().chain(step.eliminations());
            around(&marks.map(|mark| mark.cell).collect::<Vec<_>>())
        }
        Pattern::Single { .. }
        | Pattern::Intersection { .. }
        | Pattern::HiddenSubset { .. }
        | Pattern::Fish { .. }
        | Pattern::TwoLinks { .. }
        | Pattern::WWing { .. }
        | Pattern::Coloring { .. }
        | Pattern::FinnedFish(_)
        | Pattern::MultiColoring(_) => of_truths(),
        _ => of_truths(),
    }
}
