//! Every reader of the primitives against brute force, on 4x4 grids with random constraints. No
//! rule need use a primitive for it to be tested here.

use crate::model::{Cell, Geometry, Grid, Mark, Position, Primitives, Variant};
use crate::proof::check_pattern;
use crate::random::Stream;

type Statement = Box<dyn Fn(&[usize]) -> bool>;

/// A constraint as its cells and a plain statement about their digits.
struct Stated {
    cells: Vec<Cell>,
    holds: Statement,
}

impl Stated {
    fn holds_in(&self, grid: &Grid) -> bool {
        let value = |&cell: &Cell| grid.get(cell).expect("the grid is full").value();
        (self.holds)(&self.cells.iter().map(value).collect::<Vec<_>>())
    }
}

/// Adds a random constraint, whose cells may repeat.
fn add_random(stream: &mut Stream, primitives: &mut Primitives) -> Stated {
    let kind = stream.below(4) as usize;
    let cells: Vec<Cell> = (0..=kind).map(|_| Cell::at(stream.below(16) as usize)).collect();
    let table = stream.below(256) | stream.below(256) << 8 | stream.below(256) << 4;
    let holds: Statement = match kind {
        0 => {
            let allows = move |digit: usize| table >> (digit + 3) & 1 == 1;
            primitives.domain(cells[0], &allows);
            Box::new(move |digits| allows(digits[0]))
        }
        1 => {
            let allows = move |a: usize, b: usize| table >> (4 * (a - 1) + b - 1) & 1 == 1;
            primitives.pair([cells[0], cells[1]], &allows);
            Box::new(move |digits| allows(digits[0], digits[1]))
        }
        2 => {
            let weights = [1, 2, i64::from(stream.below(4)) - 2];
            let total = i64::from(stream.below(6)) + 4;
            primitives.sum(&cells.iter().copied().zip(weights).collect::<Vec<_>>(), total);
            Box::new(move |digits| {
                digits.iter().zip(weights).map(|(&digit, by)| digit as i64 * by).sum::<i64>()
                    == total
            })
        }
        _ => {
            // The digits never fall by more than one, and end even. The state is the last digit.
            let next = |last: i64, digit: usize| (digit as i64 >= last - 1).then_some(digit as i64);
            primitives.automaton(cells.clone(), &next, &|last| last % 2 == 0);
            Box::new(|digits| {
                digits.windows(2).all(|two| two[1] + 1 >= two[0]) && digits[3] % 2 == 0
            })
        }
    };
    Stated { cells, holds }
}

struct Case {
    geometry: Geometry,
    /// All 288 grids of the plain 4x4, and whether each meets the constraints.
    grids: Vec<(Grid, bool)>,
}

impl Case {
    fn all() -> impl Iterator<Item = Self> {
        let plain = Variant::Four.geometry().expect("every 4x4 has the same boxes");
        let full: Vec<Grid> = Position::unchecked(&Grid::empty(&plain)).solutions().collect();
        assert_eq!(full.len(), 288);
        (0..120).map(move |seed| {
            let (mut stream, mut stated) = (Stream::seeded(&[seed]), Vec::new());
            let geometry = plain.and(|primitives| {
                stated.extend((0..=seed % 4).map(|_| add_random(&mut stream, primitives)));
            });
            let judge = |plain: &Grid| {
                let grid = grid_of(&geometry, plain.marks());
                (grid, stated.iter().all(|each| each.holds_in(plain)))
            };
            Self { grids: full.iter().map(judge).collect(), geometry }
        })
    }

    fn solutions(&self) -> Vec<&Grid> {
        self.grids.iter().filter(|(_, holds)| *holds).map(|(grid, _)| grid).collect()
    }

    fn start(&self) -> Position {
        Position::unchecked(&Grid::empty(&self.geometry))
    }
}

fn grid_of(geometry: &Geometry, marks: impl Iterator<Item = Mark>) -> Grid {
    let mut grid = Grid::empty(geometry);
    marks.for_each(|mark| grid.set(mark.cell, Some(mark.digit)));
    grid
}

#[test]
fn the_solver_and_the_hitting_game_have_the_same_solutions_as_brute_force() {
    for case in Case::all() {
        let (start, expected) = (case.start(), case.solutions());
        let found: Vec<Grid> = start.solutions().collect();
        assert_eq!(found.len(), expected.len());
        assert!(expected.iter().all(|&grid| found.contains(grid)));
        assert_eq!(case.geometry.game().solutions(&start.live_marks()).count(), expected.len());
    }
}

#[test]
fn solved_and_conflicts_follow_the_constraints() {
    for case in Case::all() {
        for (index, (grid, holds)) in case.grids.iter().enumerate() {
            assert_eq!(Position::unchecked(grid).is_solved(), *holds);
            let part = grid_of(&case.geometry, grid.marks().step_by(2 + index % 3));
            assert!(!holds || part.broken_constraints().next().is_none());
        }
    }
}

#[test]
fn a_rectangle_is_deadly_only_if_every_solution_survives_its_swap() {
    let (mut accepted, mut refused) = (0, 0);
    for case in Case::all() {
        let (start, solutions) = (case.start(), case.solutions());
        for corners in [[0, 1, 8, 9], [2, 3, 14, 15], [0, 2, 4, 6]] {
            let cells = corners.map(Cell::at);
            let digits: Vec<_> = case.geometry.digits().take(2).collect();
            let pair = |cell| [0, 1].map(|index| Mark { cell, digit: digits[index] });
            let marks: Vec<Mark> = cells.into_iter().flat_map(pair).collect();
            if check_pattern(&start, &marks).is_err() {
                refused += 1;
                continue;
            }
            accepted += 1;
            let has_it =
                |grid: &&&Grid| grid.marks().filter(|mark| marks.contains(mark)).count() == 4;
            for solution in solutions.iter().filter(has_it) {
                let mut swapped = (*solution).clone();
                for mark in marks.iter().filter(|mark| solution.get(mark.cell) != Some(mark.digit))
                {
                    swapped.set(mark.cell, Some(mark.digit));
                }
                assert!(solutions.contains(&&swapped));
            }
        }
    }
    assert!(accepted > 50 && refused > 50, "{accepted} accepted, {refused} refused");
}

#[test]
fn a_classic_grid_with_a_constraint_is_kept_from_the_classic_solver() {
    let geometry = Geometry::classic().and(|rules| rules.domain(Cell::at(0), &|digit| digit == 7));
    assert_eq!((geometry.variant(), geometry.is_classic()), (None, false));
    let start = Position::unchecked(&Grid::empty(&geometry));
    let first = start.solutions().next().expect("an empty grid has solutions");
    assert!(first.to_string().starts_with('7'));
}
