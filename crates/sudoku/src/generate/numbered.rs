//! Edition 1 of the numbered puzzles. What it draws from the stream, and in which order, is frozen.

use crate::board::{Board, by_digit, with_board};
use crate::cells::Cells;
use crate::random::Stream;
use crate::{
    Cell, Digit, Geometry, Grid, Level, Mark, Position, Puzzle, Technique, Variant, shapes,
};

const EDITION: u64 = 1;
/// A variant's attempt is given up after this many wrong choices while its grid is filled.
const MOST_FILL_FAILURES: u32 = 50;

impl Variant {
    /// The levels that it has numbered puzzles for.
    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Four => &Level::DEALT[..1],
            Self::Killer => &Level::DEALT[..2],
            _ => Level::DEALT,
        }
    }

    /// The word that sets its streams apart, and the fewest givens that its easy puzzles have.
    const fn recipe(self) -> (u64, usize) {
        match self {
            Self::Classic => (0, 36),
            Self::Four => (1, 6),
            Self::Six => (2, 16),
            Self::Sixteen => (3, 140),
            Self::X => (4, 30),
            Self::Windoku => (5, 28),
            Self::Jigsaw => (6, 32),
            Self::AntiKnight => (7, 26),
            Self::Killer => (8, 20),
        }
    }
}

/// A variant, a level and a number: the name of one puzzle, on any device and in every release.
///
/// ```
/// use hanbeon_sudoku::{Level, PuzzleId};
///
/// let puzzle = PuzzleId::new(Level::Easy, 1)?.generate();
/// assert!(puzzle.givens().marks().count() >= 36);
/// assert!(PuzzleId::new(Level::Easy, 0).is_err());
/// # Ok::<(), hanbeon_sudoku::BadPuzzleId>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId {
    variant: Variant,
    level: Level,
    number: u32,
}

/// No puzzle has this level and number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPuzzleId {
    /// The level has no numbered puzzles.
    #[error("{0} puzzles are graded but not dealt; choose easy, medium, hard or very-hard")]
    Level(Level),
    /// The variant does not reach the level.
    #[error("there are no {1} {0} puzzles; choose {levels}", levels = level_names(*.0))]
    Beyond(Variant, Level),
    /// The number is out of range.
    #[error("puzzle numbers go from 1 to {last}, not {0}", last = PuzzleId::LAST_NUMBER)]
    Number(u32),
}

fn level_names(variant: Variant) -> String {
    variant.levels().iter().map(|level| level.id()).collect::<Vec<_>>().join(" or ")
}

impl PuzzleId {
    /// The highest number. The lowest is 1.
    pub const LAST_NUMBER: u32 = 999_999;

    /// A classic puzzle. Checks that the level is dealt and the number in range.
    pub fn new(level: Level, number: u32) -> Result<Self, BadPuzzleId> {
        Self::of(Variant::Classic, level, number)
    }

    /// A puzzle of any variant. The level has to be one of [`Variant::levels`].
    pub fn of(variant: Variant, level: Level, number: u32) -> Result<Self, BadPuzzleId> {
        if !Level::DEALT.contains(&level) {
            return Err(BadPuzzleId::Level(level));
        }
        if !variant.levels().contains(&level) {
            return Err(BadPuzzleId::Beyond(variant, level));
        }
        if !(1..=Self::LAST_NUMBER).contains(&number) {
            return Err(BadPuzzleId::Number(number));
        }
        Ok(Self { variant, level, number })
    }

    /// The rules that the puzzle has.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// The level that the puzzle has.
    pub fn level(self) -> Level {
        self.level
    }

    /// The number, from 1.
    pub fn number(self) -> u32 {
        self.number
    }

    /// Makes the puzzle: one solution, half-turn symmetry, and exactly its level.
    pub fn generate(self) -> Puzzle {
        let rank = Level::DEALT.iter().take_while(|&&level| level < self.level).count();
        let easier = rank.checked_sub(1).map(|rank| Level::DEALT[rank]);
        let (word, fewest_easy) = self.variant.recipe();
        let fewest = if self.level == Level::Easy { fewest_easy } else { 0 };
        let attempt = |index| {
            let seed = [EDITION, word, rank as u64, self.number.into(), index];
            let mut stream = Stream::seeded(&seed);
            let solution = filled(self.variant, &mut stream)?;
            let givens = dig(&solution, self.level, fewest, &mut stream);
            let finishes =
                |level| Position::unchecked(&givens).sweep_until(level, Position::is_solved);
            (!easier.is_some_and(finishes)).then_some(Puzzle { givens, solution })
        };
        (0..=u64::MAX).find_map(attempt).expect("every level that is dealt is reached")
    }
}

/// A solution, with its regions or cages, unless this attempt is given up.
fn filled(variant: Variant, stream: &mut Stream) -> Option<Grid> {
    let mut layout = variant.layout();
    let geometry = match variant {
        Variant::Classic => return Some(fill(&Geometry::classic(), stream)),
        Variant::Killer => {
            let plain = fill(&Geometry::classic(), stream);
            layout.cages = shapes::cages(&plain, stream)?;
            let mut caged = Grid::empty(&Geometry::new(layout).ok()?);
            plain.marks().for_each(|mark| caged.set(mark.cell, Some(mark.digit)));
            return Some(caged);
        }
        Variant::Jigsaw => {
            layout.regions = shapes::regions(stream);
            Geometry::new(layout).ok()?
        }
        _ => variant.geometry()?,
    };
    let mut position = Position::unchecked(&Grid::empty(&geometry));
    let mut failures = 0;
    with_board!(&mut position.board, board => *board = fill_tight(board.clone(), &mut failures, stream)?);
    Some(position.grid())
}

/// [`fill_from`] for rules that leave less room: it follows the singles after each choice.
fn fill_tight<const W: usize>(
    mut board: Board<W>,
    failures: &mut u32,
    stream: &mut Stream,
) -> Option<Board<W>> {
    while board.fill_singles() {}
    if board.is_broken() {
        *failures += 1;
        return None;
    }
    let Some(cell) = board.scarcest_cell() else { return Some(board) };
    let mut digits: Vec<Digit> = board.digits_at(cell).iter().collect();
    stream.shuffle(&mut digits);
    digits.into_iter().find_map(|digit| {
        let mut next = (*failures < MOST_FILL_FAILURES).then(|| board.clone())?;
        next.place(Mark { cell, digit });
        fill_tight(next, failures, stream)
    })
}

pub(crate) fn fill(geometry: &Geometry, stream: &mut Stream) -> Grid {
    let mut grid = Grid::empty(geometry);
    with_board!(geometry.empty_board(), board => fill_from(board, &mut grid, stream));
    grid
}

/// Backtracks on the first cell with the fewest candidates, trying them in random order.
fn fill_from<const W: usize>(board: &Board<W>, grid: &mut Grid, stream: &mut Stream) -> bool {
    let Some(cell) = board.scarcest_cell() else { return true };
    let mut digits: Vec<Digit> = board.digits_at(cell).iter().collect();
    stream.shuffle(&mut digits);
    digits.into_iter().any(|digit| {
        let mut next = board.clone();
        next.place(Mark { cell, digit });
        grid.set(cell, Some(digit));
        fill_from(&next, grid, stream)
    })
}

/// Removes each pair of opposite cells, in random order, if the level still finishes the puzzle.
fn dig(solution: &Grid, level: Level, fewest: usize, stream: &mut Stream) -> Grid {
    let count = solution.geometry().cells().len();
    let mut pairs: Vec<[Cell; 2]> =
        (0..count.div_ceil(2)).map(|index| [index, count - 1 - index].map(Cell::at)).collect();
    stream.shuffle(&mut pairs);

    let swaps = with_board!(solution.geometry().empty_board(), board => swaps(board, solution));
    let (mut start, mut blanks, mut left) = (Position::unchecked(solution), Cells::NONE, count);
    for pair in pairs {
        let more_blanks = blanks | Cells::from_iter(pair);
        let fewer = left - 1 - usize::from(pair[0] != pair[1]);
        if fewer < fewest || swaps.iter().any(|&swap| (swap - more_blanks).is_empty()) {
            continue;
        }
        let mut next = start.clone();
        with_board!(&mut next.board, board => pair.iter().for_each(|&cell| board.take_back(cell)));
        let is_plain = pair.iter().all(|&cell| next.candidates(cell).len() == 1);
        if is_plain || recovers(next.clone(), pair, solution, level) {
            (start, blanks, left) = (next, more_blanks, fewer);
        }
    }
    let mut givens = solution.clone();
    blanks.for_each(|cell| givens.set(cell, None));
    givens
}

/// Sets of cells in which two digits can change places, so that each needs a given. They only save
/// time: they turn away half of the removals that fail.
fn swaps<const W: usize>(board: &Board<W>, solution: &Grid) -> Vec<Cells<4>> {
    let (cells, mut swaps) = (by_digit::<W>(solution), Vec::new());
    // A swap would change the sums of cages.
    let size = if solution.geometry().has_cages() { 0 } else { board.size() };
    for (first, second) in (0..size).flat_map(|first| (0..first).map(move |second| (first, second)))
    {
        let mut left = cells[first] | cells[second];
        while let Some(start) = left.next() {
            let (mut swap, mut new) = (Cells::NONE, Cells::<W>::of(start));
            while let Some(cell) = new.next() {
                swap = swap | Cells::of(cell);
                (new, left) = (new | board.peers(cell) & left, left - board.peers(cell));
            }
            swaps.push(swap);
        }
    }
    swaps
}

/// Whether the level's techniques fill the pair in again. They finished the puzzle with it, so
/// they then finish it without; and being sound, they thereby show that it has one solution.
fn recovers(mut position: Position, pair: [Cell; 2], solution: &Grid, level: Level) -> bool {
    let is_back = |position: &Position| !pair.iter().any(|&cell| position.is_open(cell));
    // Seeking a rival only saves time: it turns most failures away before the dear techniques run.
    position.sweep_until(Level::Easy, is_back)
        || level > Level::Easy
            && !has_rival(position.clone(), pair, solution)
            && position.sweep_until(level, is_back)
}

/// Whether a classic grid has a second solution. It had none with the pair given, so a second one
/// differs there. So narrow a search ends sooner on plain integers than on vectors.
fn has_rival(mut position: Position, pair: [Cell; 2], solution: &Grid) -> bool {
    let marks = pair.into_iter().filter_map(|cell| Some(Mark { cell, digit: solution.get(cell)? }));
    for mark in marks {
        if position.is_open(mark.cell) {
            let mut rival = position.clone();
            rival.eliminate(mark);
            let Some(rival) = rival.for_fast_solver() else { return false };
            if rival.solutions().next().is_some() {
                return true;
            }
            with_board!(&mut position.board, board => board.place(mark));
        }
    }
    false
}

impl Position {
    /// Applies all instances of the easiest technique at a time, until `goal` holds or none does.
    fn sweep_until(&mut self, level: Level, goal: impl Fn(&Self) -> bool) -> bool {
        while !goal(self) {
            if with_board!(&mut self.board, board => board.fill_singles()) {
                continue;
            }
            let harder = level.techniques().filter(|technique| *technique > Technique::NakedSingle);
            let Some(steps) =
                harder.map(|technique| self.basic_steps(technique)).find(|steps| !steps.is_empty())
            else {
                return false;
            };
            steps.iter().for_each(|step| self.apply(step));
        }
        true
    }
}
