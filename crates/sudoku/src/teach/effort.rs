//! How long a person takes: a model player solves the puzzle many times, and its work is counted.

use crate::model::{AnyBoard, Board, Cells, Digit, Grid, Mark, Position, Zone};
use crate::random::Stream;
use crate::solve::Puzzle;
use crate::step::Level;

/// `cargo xtask estimate` fits these three to people's times.
const BASE_SECONDS: f64 = 155.0;
const SECONDS_PER_BOX: f64 = 1.224;
const SECONDS_PER_IMPASSE: f64 = 14.5;

const GAMES: u32 = 192;

/// The chances, in percent, that one look at a digit uses pointing, and that it sees the digit's
/// only place in a box or in a line.
const USES_POINTING: u32 = 40;
const SEES_IN_BOX: u32 = 90;
const SEES_IN_LINE: u32 = 25;
/// The chances that the player then turns to a house with one, two or three empty cells.
const COMPLETES_HOUSE: [u32; 3] = [40, 12, 1];
/// After this many looks that find nothing, which is twice through the digits, the player uses
/// every technique.
const PATIENCE: u32 = 18;

/// What an impasse counts for if it ends by a technique of each level, by a supposition that
/// singles refute, or only by a deeper one. Few recorded games get past medium, so these are
/// judged and not fitted.
const WEIGHTS: [(Level, u32); 3] = [(Level::Medium, 1), (Level::Hard, 4), (Level::VeryHard, 7)];
const CHAIN_WEIGHT: u32 = 12;
const NET_WEIGHT: u32 = 80;

/// The work that a puzzle gives a model player, as a mean over its games.
///
/// ```
/// use hanbeon_sudoku::{Level, PuzzleId};
///
/// let seconds = |level| Some(PuzzleId::new(level, 1).ok()?.generate().effort()?.seconds());
/// assert!(seconds(Level::Easy) < seconds(Level::Hard));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    boxes: u32,
    impasses: u32,
}

impl Effort {
    /// How many times a box is searched for a digit that it lacks.
    pub fn boxes(self) -> f64 {
        f64::from(self.boxes) / f64::from(GAMES)
    }

    /// How many times no single is left. One that takes more than a medium technique counts as
    /// several.
    pub fn impasses(self) -> f64 {
        f64::from(self.impasses) / f64::from(GAMES)
    }

    /// The time that a typical player can expect. A later release may estimate differently.
    pub fn seconds(self) -> u32 {
        let work = SECONDS_PER_BOX * self.boxes() + SECONDS_PER_IMPASSE * self.impasses();
        if self.boxes == 0 { 0 } else { (BASE_SECONDS + work + 0.5) as u32 }
    }
}

impl Puzzle {
    /// The work from the givens to the solution. It is known only for classic puzzles, as the
    /// model rests on people's times for those.
    pub fn effort(&self) -> Option<Effort> {
        self.givens.geometry().is_classic().then_some(())?;
        let mut player = Player {
            solution: &self.solution,
            stream: Stream::seeded(&[]),
            effort: Effort::default(),
            solved_impasses: Vec::new(),
        };
        let start = self.start();
        (0..GAMES).try_for_each(|_| player.play(start.clone()))?;
        Some(player.effort)
    }
}

/// The stream is always seeded alike and all sums are whole numbers, so a puzzle gets the same
/// figure on every machine.
struct Player<'a> {
    solution: &'a Grid,
    stream: Stream,
    effort: Effort,
    /// A cache, as most games reach the same impasses. Each entry has the candidates at the
    /// impasse, the position after it, and its weight.
    solved_impasses: Vec<([Cells<2>; 9], Position, u32)>,
}

impl Player<'_> {
    /// Takes the digits in turn from 1 to 9, as most people do.
    fn play(&mut self, mut position: Position) -> Option<()> {
        let mut fruitless_looks = 0;
        for digit in (0..9).map(Digit::at).cycle() {
            let board = board_of(&mut position)?;
            let open = board.open();
            if open.is_empty() {
                break;
            }
            if !board.places(digit).is_empty() {
                self.look_for(digit, board);
                self.complete_houses(board);
                fruitless_looks = if board.open() == open { fruitless_looks + 1 } else { 0 };
            }
            if fruitless_looks == PATIENCE {
                fruitless_looks = 0;
                self.search(&mut position)?;
            }
        }
        Some(())
    }

    fn look_for(&mut self, digit: Digit, board: &mut Board<2>) {
        let mut places = board.places(digit);
        let lacking = boxes(board).iter().filter(|&&(_, cells)| !(cells & places).is_empty());
        self.effort.boxes += lacking.count() as u32;
        while !places.is_empty() {
            let in_view =
                if self.happens(USES_POINTING) { after_pointing(board, places) } else { places };
            let mut found = Cells::NONE;
            for &(house, cells) in board.houses() {
                let (places, chance) =
                    if house.is_line() { (places, SEES_IN_LINE) } else { (in_view, SEES_IN_BOX) };
                let only = (cells & places).keep_if_single();
                if !only.is_empty() && self.happens(chance) {
                    found = found | only;
                }
            }
            self.fill(board, found);
            places = if found.is_empty() { Cells::NONE } else { board.places(digit) };
        }
    }

    fn complete_houses(&mut self, board: &mut Board<2>) {
        for index in 0..board.houses().len() {
            let empty = board.houses()[index].1 & board.open();
            let chance = COMPLETES_HOUSE.get(empty.count().wrapping_sub(1));
            if chance.is_some_and(|&chance| self.happens(chance)) {
                self.fill(board, singles_in(board, empty));
            }
        }
    }

    /// Enters any one single, after the eliminations that it takes to get one.
    fn search(&mut self, position: &mut Position) -> Option<()> {
        let board = board_of(position)?;
        if singles(board).is_empty() {
            let candidates = std::array::from_fn(|index| board.places(Digit::at(index)));
            if !self.solved_impasses.iter().any(|(known, ..)| *known == candidates) {
                let weight = self.resolve_impasse(position)?;
                self.solved_impasses.push((candidates, position.clone(), weight));
            }
            let (_, after, weight) =
                self.solved_impasses.iter().find(|known| known.0 == candidates)?;
            *position = after.clone();
            self.effort.impasses += weight;
        }
        let board = board_of(position)?;
        let cell = self.stream.choose(&singles(board).collect::<Vec<_>>())?;
        self.fill(board, Cells::of(cell));
        Some(())
    }

    /// Eliminates until there is a single, and returns the weight of the hardest means used.
    fn resolve_impasse(&self, position: &mut Position) -> Option<u32> {
        let mut hardest = 0;
        while singles(board_of(position)?).is_empty() {
            let weight = match position.easiest_basic_of(Level::VeryHard.techniques()) {
                Some(step) => {
                    position.apply(&step);
                    WEIGHTS.iter().find(|(level, _)| *level >= step.technique().level())?.1
                }
                None => self.suppose(board_of(position)?)?,
            };
            hardest = hardest.max(weight);
        }
        Some(hardest)
    }

    /// Rules out the wrong candidates of the cell where that is the least work.
    fn suppose(&self, board: &mut Board<2>) -> Option<u32> {
        let start = board.clone();
        let wrong_marks = |cell| {
            let marks = start.digits_at(cell).iter().map(move |digit| Mark { cell, digit });
            marks.filter(|mark| self.solution.get(mark.cell) != Some(mark.digit))
        };
        let refute = |mark| {
            let mut trial = start.clone();
            trial.place(mark);
            while trial.fill_singles() {}
            if trial.is_broken() { CHAIN_WEIGHT } else { NET_WEIGHT }
        };
        let work = |cell| (wrong_marks(cell).map(refute).sum(), cell);
        let (weight, cell) = start.open().map(work).min()?;
        wrong_marks(cell).for_each(|mark| board.eliminate(mark));
        Some(weight)
    }

    fn fill(&self, board: &mut Board<2>, cells: Cells<2>) {
        let marks = cells.filter_map(|cell| Some(Mark { cell, digit: self.solution.get(cell)? }));
        marks.for_each(|mark| board.place(mark));
    }

    fn happens(&mut self, percent: u32) -> bool {
        self.stream.below(100) < percent
    }
}

fn board_of(position: &mut Position) -> Option<&mut Board<2>> {
    match &mut position.board {
        AnyBoard::Narrow(board) => Some(board),
        AnyBoard::Wide(_) => None,
    }
}

fn boxes(board: &Board<2>) -> &[(Zone, Cells<2>)] {
    &board.houses()[2 * board.size()..]
}

/// A digit's places, less those that see all of its places in some box.
fn after_pointing(board: &Board<2>, places: Cells<2>) -> Cells<2> {
    let mut left = places;
    for &(_, cells) in boxes(board) {
        let (inside, mut seen) = (cells & places, places);
        if !inside.is_empty() {
            inside.for_each(|cell| seen = seen & board.peers(cell));
            left = left - seen;
        }
    }
    left
}

/// The cells with a hidden or a naked single, among the empty cells of a house.
fn singles_in(board: &Board<2>, empty: Cells<2>) -> Cells<2> {
    let [mut hidden, mut once, mut twice] = [Cells::NONE; 3];
    for &live in board.live() {
        let places = live & empty;
        (hidden, once, twice) =
            (hidden | places.keep_if_single(), once | places, twice | once & places);
    }
    hidden | (once - twice)
}

fn singles(board: &Board<2>) -> Cells<2> {
    let empties = board.houses().iter().map(|&(_, cells)| cells & board.open());
    empties.fold(Cells::NONE, |found, empty| found | singles_in(board, empty))
}
