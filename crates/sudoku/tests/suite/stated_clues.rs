//! Random clues, and a brute force written straight from each rule's sentence. It shares nothing
//! with the lowerings, so tests can hold those to it.
//!
//! A grid is a list of digits in reading order here, with 0 for a blank.

use hanbeon_sudoku::{Clue, ClueKind, Geometry, Grid, Layout, Position, Rule};

/// A seeded stream of numbers: SplitMix64.
pub(crate) struct Random(pub(crate) u64);

impl Random {
    /// A number from `least` to `most`.
    pub(crate) fn within(&mut self, least: usize, most: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + ((mixed ^ mixed >> 31) % (most - least + 1) as u64) as usize
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.within(1, count) == 1
    }

    pub(crate) fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0, items.len() - 1)]
    }

    /// The numbers below `count`, in a random order.
    pub(crate) fn order(&mut self, count: usize) -> Vec<usize> {
        let mut items: Vec<usize> = (0..count).collect();
        (1..count).for_each(|last| items.swap(last, self.within(0, last)));
        items
    }
}

/// A layout with givens.
#[derive(Debug)]
pub(crate) struct Case {
    pub(crate) layout: Layout,
    pub(crate) givens: Vec<usize>,
}

impl Case {
    /// Boxes and a clue of each of these kinds, most of which a random full grid meets, with enough
    /// of that grid given for the brute force to be quick. The size is 4, 6 or 9.
    pub(crate) fn random(size: usize, kinds: &[ClueKind], random: &mut Random) -> Self {
        let mut layout = Layout::new(size, &[Rule::Boxes]);
        let mut givens = full_grid(&layout, random);
        for &kind in kinds {
            let clue = clue_met_by(&givens, kind, &layout, random);
            layout.clues.extend(clue);
        }
        let blanks = match size {
            4 => 16,
            6 => 29,
            _ => 52,
        };
        random.order(size * size)[..blanks].iter().for_each(|&cell| givens[cell] = 0);
        Self { layout, givens }
    }

    /// The givens as a position, unless the layout is refused or the givens clash.
    pub(crate) fn position(&self) -> Option<Position> {
        Position::new(&grid_of(&Geometry::new(self.layout.clone()).ok()?, &self.givens)).ok()
    }

    /// Every solution by brute force, in ascending order.
    pub(crate) fn solutions(&self) -> Vec<Vec<usize>> {
        let mut grids = self.completions();
        grids.retain(|grid| meets_rules_and_clues(grid, &self.layout));
        grids
    }

    /// Every way to fill the rows, columns and boxes, in ascending order.
    pub(crate) fn completions(&self) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        let digits: Vec<usize> = (1..=self.layout.size).collect();
        complete(&mut self.givens.clone(), &self.layout, &digits, &mut |grid| {
            found.push(grid.to_vec());
            true
        });
        found.sort();
        found
    }
}

pub(crate) fn grid_of(geometry: &Geometry, digits: &[usize]) -> Grid {
    let mut grid = Grid::empty(geometry);
    geometry.cells().zip(digits).for_each(|(cell, &value)| grid.set(cell, geometry.digit(value)));
    grid
}

pub(crate) fn digits_of(grid: &Grid) -> Vec<usize> {
    grid.geometry().cells().map(|cell| grid.get(cell).map_or(0, |digit| digit.value())).collect()
}

/// A random grid whose rows, columns and boxes hold every digit.
pub(crate) fn full_grid(layout: &Layout, random: &mut Random) -> Vec<usize> {
    let (size, mut full) = (layout.size, Vec::new());
    let [first_row, digits] =
        [(); 2].map(|()| random.order(size).iter().map(|index| index + 1).collect::<Vec<_>>());
    let mut grid = [first_row, vec![0; size * size - size]].concat();
    complete(&mut grid, layout, &digits, &mut |grid| {
        full = grid.to_vec();
        false
    });
    full
}

/// Fills the blanks in every way, for as long as `visit` says to go on.
fn complete(
    grid: &mut [usize],
    layout: &Layout,
    digits: &[usize],
    visit: &mut dyn FnMut(&[usize]) -> bool,
) -> bool {
    let size = layout.size;
    let houses_of =
        |cell: usize| [cell / size, size + cell % size, 2 * size + box_of(cell, layout)];
    let houses: Vec<[usize; 3]> = (0..grid.len()).map(houses_of).collect();
    fill(grid, &houses, digits, visit)
}

fn fill(
    grid: &mut [usize],
    houses: &[[usize; 3]],
    digits: &[usize],
    visit: &mut dyn FnMut(&[usize]) -> bool,
) -> bool {
    let mut held = [0_u32; 48];
    for (&digit, houses) in grid.iter().zip(houses) {
        houses.iter().for_each(|&house| held[house] |= 1 << digit);
    }
    let taken = |cell: usize| houses[cell].iter().fold(0, |taken, &house| taken | held[house]);
    let blanks = (0..grid.len()).filter(|&cell| grid[cell] == 0);
    let Some(cell) = blanks.max_by_key(|&cell| taken(cell).count_ones()) else {
        return visit(grid);
    };
    let goes_on = digits.iter().filter(|&&digit| taken(cell) >> digit & 1 == 0).all(|&digit| {
        grid[cell] = digit;
        fill(grid, houses, digits, visit)
    });
    grid[cell] = 0;
    goes_on
}

fn box_of(cell: usize, layout: &Layout) -> usize {
    let (size, (height, width)) = (layout.size, layout.box_sides());
    cell / size / height * height + cell % size / width
}

fn cells_of_box(index: usize, layout: &Layout) -> Vec<usize> {
    (0..layout.size * layout.size).filter(|&cell| box_of(cell, layout) == index).collect()
}

/// The cell so far down and to the right, if it is on the grid.
fn step(cell: usize, [down, right]: [isize; 2], size: usize) -> Option<usize> {
    let row = (cell / size).checked_add_signed(down)?;
    let column = (cell % size).checked_add_signed(right)?;
    (row < size && column < size).then_some(row * size + column)
}

const SIDES: [[isize; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const CORNERS: [[isize; 2]; 4] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

pub(crate) fn neighbours(cell: usize, size: usize) -> Vec<usize> {
    SIDES.iter().filter_map(|&side| step(cell, side, size)).collect()
}

fn all_differ(digits: &[usize]) -> bool {
    (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

/// Whether a grid with full rows, columns and boxes meets all else that the layout says.
pub(crate) fn meets_rules_and_clues(grid: &[usize], layout: &Layout) -> bool {
    layout.clues.iter().all(|clue| meets_clue(grid, clue, layout))
        && layout.rules.iter().all(|&rule| meets_rule(grid, rule, layout))
}

fn meets_rule(grid: &[usize], rule: Rule, layout: &Layout) -> bool {
    let size = layout.size;
    let differ = |cell_at: &dyn Fn(usize) -> usize| {
        all_differ(&(0..size).map(|at| grid[cell_at(at)]).collect::<Vec<_>>())
    };
    let pairs = |steps: &'static [[isize; 2]]| {
        let from = move |a| steps.iter().filter_map(move |&by| Some((a, step(a, by, size)?)));
        (0..size * size).flat_map(from)
    };
    let bare_edges_avoid = |kinds: &[ClueKind], is_bad: &dyn Fn(usize, usize) -> bool| {
        let is_marked = |a, b| {
            let joins = |clue: &Clue| clue.cells == [a, b] || clue.cells == [b, a];
            layout.clues.iter().any(|clue| kinds.contains(&clue.kind) && joins(clue))
        };
        pairs(&SIDES).all(|(a, b)| !is_bad(grid[a], grid[b]) || is_marked(a, b))
    };
    let dots = [ClueKind::Difference, ClueKind::Ratio];
    match rule {
        Rule::Boxes => true,
        Rule::FallingDiagonal => differ(&|at| at * size + at),
        Rule::RisingDiagonal => differ(&|at| at * size + size - 1 - at),
        Rule::Diagonals => [Rule::FallingDiagonal, Rule::RisingDiagonal]
            .iter()
            .all(|&half| meets_rule(grid, half, layout)),
        Rule::AntiKing => pairs(&CORNERS).all(|(a, b)| grid[a] != grid[b]),
        Rule::AntiKnight => {
            pairs(&[[1, 2], [1, -2], [2, 1], [2, -1]]).all(|(a, b)| grid[a] != grid[b])
        }
        Rule::DisjointGroups => {
            (0..size).all(|place| differ(&|index| cells_of_box(index, layout)[place]))
        }
        Rule::Killer => layout.cages.iter().all(|cage| {
            let clue = Clue::new(ClueKind::Cage, &*cage.cells).with_value(cage.sum as i64);
            meets_clue(grid, &clue, layout)
        }),
        Rule::Nonconsecutive => bare_edges_avoid(&dots, &|a, b| a == b + 1),
        Rule::NegativeRatio => {
            let black = layout.clues.iter().filter(|clue| clue.kind == ClueKind::Ratio);
            let mut ratios: Vec<usize> = black.map(|dot| dot.value.unwrap_or(2) as usize).collect();
            ratios.extend(ratios.is_empty().then_some(2));
            bare_edges_avoid(&dots, &|a, b| ratios.iter().any(|ratio| a == ratio * b))
        }
        Rule::NegativeXv => bare_edges_avoid(&[ClueKind::Xv], &|a, b| a + b == 5 || a + b == 10),
        _ => panic!("the brute force lacks the rule {rule}"),
    }
}

/// Whether a full grid meets the clue.
pub(crate) fn meets_clue(grid: &[usize], clue: &Clue, layout: &Layout) -> bool {
    let (size, own) = (layout.size, clue.cells[0]);
    let digits: Vec<usize> = clue.cells.iter().map(|&cell| grid[cell]).collect();
    let (count, first, last) = (digits.len(), digits[0], digits[digits.len() - 1]);
    let inner = || &digits[1..count - 1];
    let value_or = |usual: usize| clue.value.map_or(usual, |value| value as usize);
    let sum = |digits: &[usize]| digits.iter().sum::<usize>();
    let each_step =
        |holds: &dyn Fn(usize, usize) -> bool| digits.windows(2).all(|two| holds(two[0], two[1]));
    let differ_within = |reach: usize, class: &dyn Fn(usize) -> usize| {
        let classes: Vec<usize> = digits.iter().map(|&digit| class(digit)).collect();
        classes.windows(reach.min(count)).all(all_differ)
    };
    // A line that comes back to a cell counts it once.
    let sorted_set = || {
        let fresh = (0..count).filter(|&at| !clue.cells[..at].contains(&clue.cells[at]));
        let mut set: Vec<usize> = fresh.map(|at| digits[at]).collect();
        set.sort();
        set
    };
    let unlike_neighbours = || {
        let is_alike = |cell: usize| {
            layout.clues.iter().any(|other| other.kind == clue.kind && other.cells[0] == cell)
        };
        neighbours(own, size).into_iter().filter(move |&cell| !is_alike(cell))
    };
    match clue.kind {
        ClueKind::Thermo => each_step(&|a, b| a < b),
        ClueKind::SlowThermo => each_step(&|a, b| a <= b),
        ClueKind::Arrow => {
            let (bulb, shaft) = digits.split_at(value_or(1));
            bulb.iter().fold(0, |number, digit| 10 * number + digit) == sum(shaft)
        }
        ClueKind::DoubleArrow => first + last == sum(inner()),
        ClueKind::Difference => first.abs_diff(last) == value_or(1),
        ClueKind::Ratio => first.max(last) == value_or(2) * first.min(last),
        ClueKind::Xv | ClueKind::LittleKiller => sum(&digits) == value_or(0),
        ClueKind::Greater => first > last,
        ClueKind::Odd => first % 2 == 1,
        ClueKind::Even => first % 2 == 0,
        ClueKind::Digits => clue.digits.contains(&first),
        ClueKind::Maximum => unlike_neighbours().all(|cell| first > grid[cell]),
        ClueKind::Minimum => unlike_neighbours().all(|cell| first < grid[cell]),
        ClueKind::Whispers => each_step(&|a, b| a.abs_diff(b) >= value_or(size.div_ceil(2))),
        ClueKind::Renban => sorted_set().windows(2).all(|two| two[1] == two[0] + 1),
        ClueKind::Nabner => sorted_set().windows(2).all(|two| two[1] > two[0] + 1),
        ClueKind::Palindrome => digits.iter().eq(digits.iter().rev()),
        ClueKind::Clone => digits[..count / 2] == digits[count / 2..],
        ClueKind::Between => {
            inner().iter().all(|&digit| first.min(last) < digit && digit < first.max(last))
        }
        ClueKind::Lockout => {
            let range = first.min(last)..=first.max(last);
            first.abs_diff(last) >= value_or(size / 2)
                && !inner().iter().any(|digit| range.contains(digit))
        }
        ClueKind::RegionSum => {
            let pieces = clue.cells.chunk_by(|&a, &b| box_of(a, layout) == box_of(b, layout));
            let sums: Vec<usize> =
                pieces.map(|piece| piece.iter().map(|&cell| grid[cell]).sum()).collect();
            sums.iter().all(|&sum| sum == sums[0])
        }
        ClueKind::Entropic => {
            let outer = (size as f64 / 3.0).round() as usize;
            differ_within(3, &|digit| match digit {
                _ if digit <= outer => 0,
                _ if digit <= size - outer => 1,
                _ => 2,
            })
        }
        ClueKind::Modular => differ_within(value_or(3), &|digit| digit % value_or(3)),
        ClueKind::Zipper => {
            let total = if count % 2 == 1 { digits[count / 2] } else { first + last };
            (0..count / 2).all(|at| digits[at] + digits[count - 1 - at] == total)
        }
        ClueKind::Quadruple => clue.digits.iter().all(|digit| {
            let times = |list: &[usize]| list.iter().filter(|&other| other == digit).count();
            times(&digits) >= times(&clue.digits)
        }),
        ClueKind::Cage => all_differ(&digits) && sum(&digits) == value_or(sum(&digits)),
        ClueKind::ExtraRegion => all_differ(&digits),
        ClueKind::Sandwich => {
            let place = |crust| digits.iter().position(|&digit| digit == crust).unwrap();
            let (low, high) = (place(1), place(size));
            sum(&digits[low.min(high) + 1..low.max(high)]) == value_or(0)
        }
        ClueKind::XSum => sum(&digits[..first]) == value_or(0),
        ClueKind::Skyscraper => {
            let is_seen = |&at: &usize| digits[..at].iter().all(|&before| before < digits[at]);
            (0..count).filter(is_seen).count() == value_or(0)
        }
        ClueKind::ColumnIndexer => grid[own / size * size + first - 1] == own % size + 1,
        ClueKind::RowIndexer => grid[(first - 1) * size + own % size] == own / size + 1,
        ClueKind::BoxIndexer => {
            let cells = cells_of_box(box_of(own, layout), layout);
            cells[grid[cells[first - 1]] - 1] == own
        }
        ClueKind::Pair => each_step(&|a, b| clue.pairs.contains(&[a, b])),
        ClueKind::Sum => Some(weighted_sum(grid, clue)) == clue.value,
        ClueKind::Automaton => {
            let next = |state, &digit| {
                let found = clue.transitions.iter().find(|each| each[..2] == [state, digit]);
                found.map(|each| each[2])
            };
            digits.iter().try_fold(0, next).is_some_and(|state| clue.accepting.contains(&state))
        }
        kind => panic!("the brute force lacks the kind {kind}"),
    }
}

fn weighted_sum(grid: &[usize], clue: &Clue) -> i64 {
    let weights = clue.weights.iter().chain(std::iter::repeat(&1));
    clue.cells.iter().zip(weights).map(|(&cell, weight)| grid[cell] as i64 * weight).sum()
}

/// A random clue that the full grid meets, if a few thousand tries find one.
pub(crate) fn clue_met_by(
    grid: &[usize],
    kind: ClueKind,
    layout: &Layout,
    random: &mut Random,
) -> Option<Clue> {
    let mut tries = (0..3000).map(|_| random_clue(kind, layout.size, random));
    tries.find(|clue| meets_clue(grid, clue, layout))
}

/// A well-formed clue, which may be impossible to meet.
pub(crate) fn random_clue(kind: ClueKind, size: usize, random: &mut Random) -> Clue {
    let mut clue = Clue::new(kind, random_cells(kind, size, random));
    let count = clue.cells.len();
    let mut unless_usual = |least, most| random.one_in(2).then(|| random.within(least, most));
    let value = match kind {
        ClueKind::Arrow => unless_usual(1, (count - 1).min(3)),
        ClueKind::Difference | ClueKind::Whispers | ClueKind::Lockout => unless_usual(0, size - 1),
        ClueKind::Ratio => unless_usual(1, 4),
        ClueKind::Modular => unless_usual(2, 6),
        ClueKind::Xv => Some(random.choose(&[5, 10])),
        ClueKind::Cage if random.one_in(50) => None,
        ClueKind::Cage => {
            let least = count * (count + 1) / 2;
            Some(random.within(least, count * (size + 1) - least))
        }
        ClueKind::LittleKiller => Some(random.within(count, count * size)),
        ClueKind::Sandwich | ClueKind::XSum => Some(random.within(0, size * (size + 1) / 2)),
        ClueKind::Skyscraper => Some(random.within(1, size)),
        _ => None,
    };
    clue.value = value.map(|value| value as i64);
    match kind {
        ClueKind::Digits | ClueKind::Quadruple => {
            clue.digits = (0..random.within(1, 4)).map(|_| random.within(1, size)).collect();
        }
        ClueKind::Pair => {
            let all =
                random.order(size * size).into_iter().map(|at| [at / size + 1, at % size + 1]);
            clue.pairs = all.take(random.within(size, size * size)).collect();
        }
        ClueKind::Sum => {
            let most = random.choose(&[0, 1, 3, 1000]);
            let weights = (0..count).map(|_| random.within(0, 2 * most) as i64 - most as i64);
            clue.weights = weights.filter(|_| most > 0).collect();
            let digits: Vec<usize> = (0..size * size).map(|_| random.within(1, size)).collect();
            clue.value = Some(weighted_sum(&digits, &clue));
        }
        ClueKind::Automaton => {
            let states = random.choose(&[2, 3, 5, 100]);
            for at in 0..states * size {
                let transition = [at / size, at % size + 1, random.within(0, states - 1)];
                clue.transitions.extend((!random.one_in(6)).then_some(transition));
            }
            clue.accepting = random.order(states)[..states.div_ceil(2)].to_vec();
        }
        _ => {}
    }
    clue
}

fn random_cells(kind: ClueKind, size: usize, random: &mut Random) -> Vec<usize> {
    use ClueKind::*;
    let cell = random.within(0, size * size - 1);
    let mut walk = |least, most| {
        let length = random.within(least, most);
        random_walk(cell, length, size, random)
    };
    match kind {
        Odd | Even | Digits | Maximum | Minimum | ColumnIndexer | RowIndexer | BoxIndexer => {
            vec![cell]
        }
        Difference | Ratio | Xv | Greater => vec![cell, random.choose(&neighbours(cell, size))],
        Quadruple => {
            let corner = random.within(0, size - 2) * size + random.within(0, size - 2);
            vec![corner, corner + 1, corner + size, corner + size + 1]
        }
        Cage | ExtraRegion => {
            let cells = walk(2, size);
            (0..size * size).filter(|cell| cells.contains(cell)).collect()
        }
        Clone => random.order(size * size)[..2 * random.within(1, 3)].to_vec(),
        Sandwich | XSum | Skyscraper => across(cell, random.choose(&SIDES), size),
        LittleKiller => across(cell, random.choose(&CORNERS), size),
        Renban | Nabner => walk(2, size),
        RegionSum | Zipper | Sum | Automaton => walk(1, size + 2),
        DoubleArrow => walk(3, size + 1),
        _ => walk(2, size + 1),
    }
}

/// King's moves, which now and then come back to a cell.
fn random_walk(start: usize, length: usize, size: usize, random: &mut Random) -> Vec<usize> {
    let mut cells = vec![start];
    while cells.len() < length {
        let by = random.choose(&[SIDES, CORNERS].concat());
        let next = step(cells[cells.len() - 1], by, size);
        cells.extend(next.filter(|next| !cells.contains(next) || random.one_in(8)));
    }
    cells
}

/// The cells from edge to edge through this one.
fn across(cell: usize, by: [isize; 2], size: usize) -> Vec<usize> {
    let steps = -(size as isize)..size as isize;
    steps.filter_map(|count| step(cell, by.map(|by| count * by), size)).collect()
}
