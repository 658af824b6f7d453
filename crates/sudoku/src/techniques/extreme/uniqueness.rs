//! Techniques that assume one solution. Each finds a deadly pattern, which such a solution cannot
//! complete, so that one of the other candidates in its cells, the *guardians*, is true.

use std::cell::LazyCell;

use super::almost_locked::{most_cells, subsets};
use crate::model::{Board, Cell, Cells, Digit, Digits, Mark, Position};
use crate::proof::{check_pattern, givens_suffice};
use crate::step::{CellSet, Deadly, Pattern, Step, StrongLink, Technique};
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

/// Every open cell has two candidates, but for one with a third: the only guardian.
pub(crate) fn bug<const W: usize>(position: &Position, board: &Board<W>, sink: &mut Sink) -> Flow {
    let odd_one = (board.open() - board.with_candidates::<2>()).only();
    let Some(cell) = odd_one.filter(|&cell| board.digits_at(cell).len() == 3) else { return GO_ON };
    for guardian in board.digits_at(cell).iter().map(|digit| Mark { cell, digit }) {
        let mut marks = CellSet::new(board, board.zones()[0].0, board.open()).marks;
        marks.retain(|&mark| mark != guardian);
        if check_pattern(position, &marks).is_ok() {
            let deadly = Deadly { marks, guardians: vec![guardian], set: None, strong: Vec::new() };
            sink.place(guardian, Pattern::Deadly(Box::new(deadly)))?;
        }
    }
    GO_ON
}

/// A unique rectangle has four open cells; in an avoidable one, some were entered.
pub(crate) fn rectangles<const W: usize>(
    position: &Position,
    board: &Board<W>,
    sink: &mut Sink,
) -> Flow {
    // A swap may bring back a mark that the position has lost. That is a second solution of the
    // givens, but not of a puzzle that consists of its candidates.
    let givens_suffice = LazyCell::new(|| givens_suffice(position));
    let size = board.size();
    let pairs = || (0..size).flat_map(move |a| (a + 1..size).map(move |b| (a, b)));
    let usable = |index| {
        if board.givens().contains(Cell::at(index)) {
            Digits::NONE
        } else {
            board.digits_at(Cell::at(index))
        }
    };
    let digits: Vec<Digits> = (0..size * size).map(usable).collect();
    let mut steps = Vec::new();
    for ((top, bottom), (left, right)) in
        pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns)))
    {
        let corners =
            [top * size + left, top * size + right, bottom * size + right, bottom * size + left];
        let diagonals =
            [0, 1].map(|corner| digits[corners[corner]].intersection(digits[corners[corner + 2]]));
        if diagonals.iter().any(|digits| digits.is_empty()) {
            continue;
        }
        let corners = corners.map(Cell::at);
        let cells: Cells<W> = corners.into_iter().collect();
        if (cells - board.open()).is_empty() != (sink.technique == Technique::UniqueRectangle)
            || board.houses().iter().any(|&(_, house)| (house & cells).only().is_some())
        {
            continue;
        }
        for (a, b) in diagonals[0].iter().flat_map(|a| diagonals[1].iter().map(move |b| (a, b))) {
            if a == b || a > b && diagonals[0].contains(b) && diagonals[1].contains(a) {
                continue;
            }
            let rectangle = Rectangle::new(board, corners, [a, b]);
            let (found, pattern) = (rectangle.steps(sink.technique), &rectangle.deadly.marks);
            if !found.is_empty()
                && check_pattern(position, pattern).is_ok()
                && (pattern.iter().all(|&mark| board.is_live(mark)) || *givens_suffice)
            {
                steps.extend(found);
            }
        }
    }
    sink.offer_smallest_first(steps)
}

struct Rectangle<'a, const W: usize> {
    board: &'a Board<W>,
    /// In order round the rectangle.
    corners: [Cell; 4],
    digits: [Digit; 2],
    guarded: Cells<W>,
    deadly: Deadly,
}

impl<'a, const W: usize> Rectangle<'a, W> {
    fn new(board: &'a Board<W>, corners: [Cell; 4], digits: [Digit; 2]) -> Self {
        let (mut marks, mut guardians) = (Vec::new(), Vec::new());
        for cell in corners.into_iter().collect::<Cells<W>>() {
            marks.extend(
                [digits[0].min(digits[1]), digits[0].max(digits[1])]
                    .map(|digit| Mark { cell, digit }),
            );
            let others = board.digits_at(cell).iter().filter(|digit| !digits.contains(digit));
            guardians.extend(others.map(|digit| Mark { cell, digit }));
        }
        let guarded = guardians.iter().map(|mark| mark.cell).collect();
        let deadly = Deadly { marks, guardians, set: None, strong: Vec::new() };
        Self { board, corners, digits, guarded, deadly }
    }

    fn steps(&self, technique: Technique) -> Vec<Step> {
        if self.guarded.is_empty() {
            return Vec::new();
        }
        let mut found = self.by_strong_links();
        found.extend(self.by_one_digit());
        found.extend(self.by_sets());
        found.retain(|(targets, _)| !targets.is_empty());
        let step = |(targets, deadly)| {
            Step::eliminating(technique, Pattern::Deadly(Box::new(deadly)), targets)
        };
        found.into_iter().map(step).collect()
    }

    /// Types 2 and 5: the guardians are all one digit, in several cells.
    fn by_one_digit(&self) -> Option<(Vec<Mark>, Deadly)> {
        let digit = self.deadly.guardians[0].digit;
        let applies = self.guarded.only().is_none()
            && self.deadly.guardians.iter().all(|mark| mark.digit == digit);
        applies.then(|| {
            (
                marks(digit, self.board.places_seeing(digit, self.guarded)).collect(),
                self.deadly.clone(),
            )
        })
    }

    /// Type 3: the guardians act as one more cell of a naked subset.
    fn by_sets(&self) -> Vec<(Vec<Mark>, Deadly)> {
        let (board, mut found) = (self.board, Vec::new());
        let extra: Digits = self.deadly.guardians.iter().map(|mark| mark.digit).collect();
        if self.guarded.only().is_some() || extra.len() < 2 {
            return found;
        }
        let most = most_cells(board);
        for &(zone, cells) in
            board.zones().iter().filter(|&&(_, cells)| (self.guarded - cells).is_empty())
        {
            for set in subsets(board, cells - self.corners.into_iter().collect(), most, most + 1) {
                if !set.is_almost_locked() || !extra.is_subset(set.digits) {
                    continue;
                }
                let rivals = |digit| {
                    let cells =
                        if extra.contains(digit) { set.cells | self.guarded } else { set.cells };
                    marks(digit, board.places_seeing(digit, cells & board.places(digit)))
                };
                let targets: Vec<Mark> = set.digits.iter().flat_map(rivals).collect();
                let deadly = Deadly {
                    set: Some(CellSet::new(board, zone, set.cells)),
                    ..self.deadly.clone()
                };
                if found.iter().all(|(known, _)| *known != targets) {
                    found.push((targets, deadly));
                }
            }
        }
        found
    }

    /// Types 1, 4 and 6, and the hidden rectangle: a corner's digit would leave no guardian true.
    fn by_strong_links(&self) -> Vec<(Vec<Mark>, Deadly)> {
        let mut found: Vec<(Vec<Mark>, Deadly)> = Vec::new();
        for (corner, side) in (0..4).flat_map(|corner| [(corner, 0), (corner, 1)]) {
            let [cell, next, far, last] =
                [0, 1, 2, 3].map(|turn| self.corners[(corner + turn) % 4]);
            let (digit, other) = (self.digits[side], self.digits[1 - side]);
            if !self.board.places(digit).contains(cell) {
                continue;
            }
            let forcing = |to: Cell| match to == far {
                true => self.link(digit, [next, far]).or_else(|| self.link(digit, [last, far])),
                false => self.link(other, [cell, to]),
            };
            let strong: Option<Vec<_>> = (self.guarded - Cells::of(cell)).map(forcing).collect();
            let Some(strong) = strong else { continue };
            let houses = |links: &[(Digit, StrongLink)]| -> Vec<_> {
                links.iter().map(|&(digit, link)| (digit, link.house)).collect()
            };
            let target = Mark { cell, digit };
            match found.iter_mut().find(|(_, known)| houses(&known.strong) == houses(&strong)) {
                Some((targets, _)) => targets.push(target),
                None => found.push((vec![target], Deadly { strong, ..self.deadly.clone() })),
            }
        }
        found
    }

    fn link(&self, digit: Digit, ends: [Cell; 2]) -> Option<(Digit, StrongLink)> {
        let (places, both) = (self.board.places(digit), ends.into_iter().collect());
        let &(house, _) = self.board.houses().iter().find(|&&(_, cells)| cells & places == both)?;
        Some((digit, StrongLink { house, ends }))
    }
}
