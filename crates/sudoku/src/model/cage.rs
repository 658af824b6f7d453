//! The sums of killer cages.

use crate::{Digit, Digits, Geometry, Grid, Technique, Zone, ZoneKind};

/// The sets of `count` digits up to `size` that add up to `sum`, in dictionary order.
pub(crate) fn combinations(size: usize, count: usize, sum: usize) -> Vec<Digits> {
    fn extend(found: &mut Vec<Digits>, chosen: u32, values: [usize; 2], count: usize, sum: usize) {
        let [lowest, highest] = values;
        if count == 0 {
            return found.extend((sum == 0).then_some(Digits(chosen)));
        }
        for value in (lowest..=highest.min(sum)).filter(|_| sum <= count * highest) {
            extend(found, chosen | 1 << (value - 1), [value + 1, highest], count - 1, sum - value);
        }
    }
    let mut found = Vec::new();
    extend(&mut found, 0, [1, size], count, sum);
    found
}

impl Geometry {
    /// Whether there are killer cages.
    pub fn has_cages(&self) -> bool {
        !self.layout().cages.is_empty()
    }

    /// The killer cages.
    pub fn cages(&self) -> impl Iterator<Item = Zone> + '_ {
        self.zones().filter(|zone| zone.kind() == ZoneKind::Cage)
    }

    /// What the digits of a cage or a house add up to. Other zones have no fixed sum.
    pub fn sum(&self, zone: Zone) -> Option<usize> {
        match zone.kind() {
            ZoneKind::Cage => self.layout().cages.get(zone.number() - 1).map(|cage| cage.sum),
            _ => self.is_house(zone).then(|| self.size() * (self.size() + 1) / 2),
        }
    }
}

impl Grid {
    /// The cages whose digits already miss their sum: all filled in, or adding up to too much.
    pub fn broken_cages(&self) -> impl Iterator<Item = Zone> + '_ {
        let geometry = self.geometry();
        geometry.cages().filter(move |&cage| {
            let cells = geometry.cells_in(cage);
            let digits = || cells.iter().filter_map(|&cell| self.get(cell)).map(Digit::value);
            let (total, sum) = (Some(digits().sum()), geometry.sum(cage));
            if digits().count() == cells.len() { total != sum } else { total >= sum }
        })
    }
}

impl Technique {
    /// Whether the technique applies only where there are killer cages.
    pub const fn needs_cages(self) -> bool {
        matches!(self, Self::CageCombination | Self::RuleOf45)
    }
}
