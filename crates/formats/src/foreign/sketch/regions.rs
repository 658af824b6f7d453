//! Sets of distinct cells that amount to a rule: boxes, a jigsaw, diagonals, windows and groups.

use hanbeon_sudoku::{Clue, ClueKind, Layout, Rule};

use super::{Added, Sketch};

/// The cell's usual box, from 0. At a prime size that is its row.
pub(in crate::foreign) fn box_of(layout: &Layout, cell: usize) -> usize {
    let (size, (height, width)) = (layout.size, layout.box_sides());
    cell / size / height * height + cell % size / width
}

/// For each label from 0, the cells that have it. Labels that no cell has are left out.
pub(in crate::foreign) fn groups_of(
    size: usize,
    label: impl Fn(usize) -> Option<usize>,
) -> Vec<Vec<usize>> {
    let mut groups = std::collections::BTreeMap::<_, Vec<_>>::new();
    for cell in 0..size * size {
        if let Some(label) = label(cell) {
            groups.entry(label).or_default().push(cell);
        }
    }
    groups.into_values().collect()
}

/// The boxes that lie one cell from the edge and from each other.
pub(in crate::foreign) fn windows(layout: &Layout) -> Vec<Vec<usize>> {
    let (size, (height, width)) = (layout.size, layout.box_sides());
    let band = |line: usize, side: usize| {
        let band = line / (side + 1);
        (!line.is_multiple_of(side + 1) && (band + 1) * (side + 1) < size).then_some(band)
    };
    groups_of(size, |cell| Some(band(cell / size, height)? * size + band(cell % size, width)?))
}

impl Sketch {
    pub(in crate::foreign) fn add_boxes(&mut self) {
        if self.layout.box_sides().0 > 1 {
            self.add_rule(Rule::Boxes);
        }
    }

    /// Regions that share no cell. They are a jigsaw if they fill the grid in equal parts.
    pub(in crate::foreign) fn add_regions(&mut self, regions: Vec<Vec<usize>>) -> Added {
        match self.jigsaw(&regions).filter(|_| self.layout.regions.is_empty()) {
            Some(labels) => {
                self.add_rule(Rule::Jigsaw);
                self.layout.regions = labels;
                Ok(())
            }
            None => regions
                .into_iter()
                .try_for_each(|cells| self.add(Clue::new(ClueKind::ExtraRegion, cells))),
        }
    }

    fn jigsaw(&self, regions: &[Vec<usize>]) -> Option<String> {
        let size = self.size();
        let label = |cell| {
            let region = regions.iter().position(|cells| cells.contains(&cell))?;
            char::from_digit(region as u32, 16)
        };
        let is_even = regions.len() == size && regions.iter().all(|cells| cells.len() == size);
        is_even.then(|| (0..size * size).map(label).collect())?
    }

    /// Replaces extra regions by the rules that they spell out, and a jigsaw by boxes or nothing.
    pub(super) fn name_regions(&mut self) {
        let size = self.size();
        let boxes = groups_of(size, |cell| Some(box_of(&self.layout, cell)));
        // Some clues speak of the regions, so for those the regions have to stay as they are.
        let speaks = |clue: &Clue| matches!(clue.kind, ClueKind::RegionSum | ClueKind::BoxIndexer);
        let may_change = self.layout.has(Rule::Boxes)
            || !self.layout.has(Rule::DisjointGroups) && !self.layout.clues.iter().any(speaks);

        let diagonal = |is_on: &dyn Fn(usize, usize) -> bool| {
            groups_of(size, |cell| is_on(cell / size, cell % size).then_some(0))
        };
        self.replace(&diagonal(&|row, column| row == column), Rule::FallingDiagonal);
        self.replace(&diagonal(&|row, column| row + column == size - 1), Rule::RisingDiagonal);
        if size.isqrt().pow(2) == size {
            self.replace(&windows(&self.layout), Rule::Windoku);
        }
        if self.layout.has(Rule::Boxes) {
            let place = |cell| boxes[box_of(&self.layout, cell)].iter().position(|&c| c == cell);
            self.replace(&groups_of(size, place), Rule::DisjointGroups);
        }
        let extra = self.layout.clues.iter().filter(|clue| clue.kind == ClueKind::ExtraRegion);
        let extra: Vec<_> = extra.map(|clue| clue.cells.clone()).collect();
        if may_change
            && !self.layout.has(Rule::Jigsaw)
            && let Some((regions, labels)) =
                extra.windows(size).find_map(|regions| Some((regions, self.jigsaw(regions)?)))
        {
            self.replace(regions, Rule::Jigsaw);
            self.layout.regions = labels;
        }

        let labels = self.layout.regions.as_bytes();
        let follows = |part: &dyn Fn(usize) -> usize| {
            let is_one = |cells: &Vec<usize>| cells.iter().all(|&c| labels[c] == labels[cells[0]]);
            !labels.is_empty() && groups_of(size, |cell| Some(part(cell))).iter().all(is_one)
        };
        let is_lines = follows(&|cell| cell / size) || follows(&|cell| cell % size);
        let is_boxes = !is_lines && follows(&|cell| box_of(&self.layout, cell));
        if is_boxes || is_lines && may_change {
            self.layout.regions.clear();
            self.layout.rules.retain(|&rule| rule != Rule::Jigsaw);
            self.layout.rules.extend(is_boxes.then_some(Rule::Boxes));
        }
    }

    /// If each of the sets is an extra region, the rule takes their place.
    fn replace(&mut self, sets: &[Vec<usize>], rule: Rule) {
        let is_set = |clue: &Clue, set: &Vec<usize>| {
            clue.kind == ClueKind::ExtraRegion
                && clue.cells.len() == set.len()
                && set.iter().all(|cell| clue.cells.contains(cell))
        };
        if sets.iter().all(|set| self.layout.clues.iter().any(|clue| is_set(clue, set))) {
            self.layout.clues.retain(|clue| !sets.iter().any(|set| is_set(clue, set)));
            self.add_rule(rule);
        }
    }
}
