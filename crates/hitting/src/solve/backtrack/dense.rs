//! The bottom of the search, where nearly all nodes are. A mark is the mask of its units, and each
//! level copies the marks that survive, so going back costs nothing.

pub(super) const UNITS: usize = u128::BITS as usize;

#[derive(Clone, Debug, Default)]
pub(super) struct Dense {
    /// The caller's number for each mark of the first level.
    numbers: Vec<usize>,
    /// The live marks of each level, end to end. What lies past the last level is spare.
    masks: Vec<u128>,
    /// For each entry of `masks`: the index of that mark in the first level.
    origins: Vec<u32>,
    levels: Vec<Level>,
    /// There was no truth to meet, and that one solution has not been reported.
    is_trivial: bool,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    start: usize,
    end: usize,
    unmet: u128,
    /// The truth that is branched on.
    truth: u128,
    /// Just past the mark that is being tried.
    next: usize,
}

impl Dense {
    pub(super) fn start(&mut self, truths: u128, marks: impl Iterator<Item = (usize, u128)>) {
        self.numbers.clear();
        self.masks.clear();
        self.origins.clear();
        for (origin, (number, mask)) in (0..).zip(marks) {
            self.numbers.push(number);
            self.masks.push(mask);
            self.origins.push(origin);
        }
        self.is_trivial = truths == 0;
        if !self.is_trivial {
            self.descend(0, self.masks.len(), truths);
        }
    }

    pub(super) fn chosen(&self) -> impl Iterator<Item = usize> {
        self.levels.iter().map(|level| self.numbers[self.origins[level.next - 1] as usize])
    }

    /// Goes on to the next solution, if there is one.
    pub(super) fn advance(&mut self) -> bool {
        while let Some(level) = self.levels.last_mut() {
            let untried = &self.masks[level.next..level.end];
            let Some(offset) = untried.iter().position(|mask| mask & level.truth != 0) else {
                self.levels.pop();
                continue;
            };
            level.next += offset + 1;
            let (taken, Level { start, end, .. }) = (untried[offset], *level);
            let unmet = level.unmet & !taken;
            if unmet == 0 {
                return true;
            }
            let count = self.copy_survivors(start, end, taken);
            self.descend(end, end + count, unmet);
        }
        std::mem::take(&mut self.is_trivial)
    }

    fn copy_survivors(&mut self, start: usize, end: usize, taken: u128) -> usize {
        if self.masks.len() < 2 * end - start {
            self.masks.resize(2 * end - start, 0);
            self.origins.resize(2 * end - start, 0);
        }
        let (masks, next_masks) = self.masks[start..2 * end - start].split_at_mut(end - start);
        let (origins, next_origins) =
            self.origins[start..2 * end - start].split_at_mut(end - start);
        let mut count = 0;
        // Writing every mark, and counting only the survivors, spares an unpredictable branch.
        for (&mask, &origin) in masks.iter().zip(&*origins) {
            (next_masks[count], next_origins[count]) = (mask, origin);
            count += usize::from(mask & taken == 0);
        }
        count
    }

    fn descend(&mut self, start: usize, end: usize, unmet: u128) {
        let masks = &self.masks[start..end];
        if unmet & !masks.iter().fold(0, |covered, mask| covered | mask) == 0 {
            self.levels.push(Level {
                start,
                end,
                unmet,
                truth: narrowest(masks, unmet),
                next: start,
            });
        }
    }
}

/// The first of the truths that the fewest masks have.
fn narrowest(masks: &[u128], truths: u128) -> u128 {
    // Bit-sliced counters, one per unit: `planes[n]` holds bit n of every count, and the last word
    // marks the counts that overflowed.
    let mut planes = [0u128; 5];
    for &mask in masks {
        let mut carry = mask;
        for plane in &mut planes[..4] {
            (*plane, carry) = (*plane ^ carry, *plane & carry);
        }
        planes[4] |= carry;
    }
    if truths & !planes[4] == 0 {
        let each = (0..UNITS).map(|unit| 1 << unit).filter(|truth| truths & truth != 0);
        let count = |truth: &u128| masks.iter().filter(|&mask| mask & truth != 0).count();
        return each.min_by_key(count).unwrap_or(0);
    }
    let fewest = planes.iter().rev().fold(truths, |fewest, plane| match fewest & !plane {
        0 => fewest,
        fewer => fewer,
    });
    fewest & fewest.wrapping_neg()
}
