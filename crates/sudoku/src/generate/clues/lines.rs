//! Lines as a setter draws them: smooth, apart from each other, and the same after a turn.

use super::{Group, fit, geometry_of};
use crate::model::{Clue, ClueKind, Geometry, Grid, Variant};
use crate::random::Stream;

const SIZE: usize = 9;
/// The king's moves as `[down, right]`, clockwise from up.
const HEADINGS: [[isize; 2]; 8] =
    [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
/// By how many eighths a line may turn at a cell, as often as each is to be drawn.
const TURNS: [usize; 9] = [0, 0, 0, 0, 0, 1, 7, 2, 6];
/// A drawing needs to cover the first number of cells, and ends when it has covered the second.
const COVER: std::ops::RangeInclusive<usize> = 38..=48;
/// How many lines one drawing tries, and how many walks each takes to find room.
const MOST_LINES: usize = 18;
const MOST_WALKS: usize = 40;

/// How a variant's lines are drawn.
pub(super) struct Style {
    kind: ClueKind,
    /// The cells of a line, as often as each is to be drawn.
    lengths: &'static [usize],
}

impl Style {
    pub(super) fn of(variant: Variant) -> Option<Self> {
        let lengths: &[usize] = match variant {
            Variant::Thermo => &[3, 4, 4, 5, 5, 6, 7],
            Variant::Arrow => &[3, 3, 4, 4, 4],
            Variant::Whispers => &[3, 4, 5, 5, 6, 7, 8],
            Variant::Renban => &[3, 4, 4, 4, 5, 5],
            _ => return None,
        };
        Some(Self { kind: variant.kinds()[0], lengths })
    }

    /// Each line with its images under a half turn, or in one drawing of three, under quarter turns;
    /// and a solution that has them all.
    pub(super) fn drawn(&self, stream: &mut Stream) -> Option<(Vec<Group>, Grid)> {
        let quarters = stream.choose(&[1, 2, 2])?;
        let (mut groups, mut solution) = (Vec::<Group>::new(), Grid::empty(&Geometry::classic()));
        let cover =
            |groups: &[Group]| groups.iter().flatten().map(|clue| clue.cells.len()).sum::<usize>();
        for _ in 0..MOST_LINES {
            let lines = Vec::from_iter(groups.iter().flatten().map(|clue| clue.cells.clone()));
            let length = stream.choose(self.lengths)?;
            // A long line gets many walks, or the short ones would take all the room.
            let with_room = |_| {
                let images = images(walk(length, stream)?, quarters);
                are_apart(&[&lines[..], &images].concat()).then_some(images)
            };
            let Some(images) = (0..MOST_WALKS).find_map(with_room) else { continue };
            groups.push(images.iter().map(|line| Clue::new(self.kind, &line[..])).collect());

            let fuller = geometry_of(&groups)?;
            fuller.borrow_ways(solution.geometry());
            match fit::solution(&fuller, stream) {
                Some(fitting) => solution = fitting,
                None => _ = groups.pop(),
            }
            if cover(&groups) >= *COVER.end() {
                break;
            }
        }
        (cover(&groups) >= *COVER.start()).then_some((groups, solution))
    }
}

/// A line from anywhere, unless it leaves the grid or curls up.
fn walk(length: usize, stream: &mut Stream) -> Option<Vec<usize>> {
    let mut line = vec![stream.below((SIZE * SIZE) as u32) as usize];
    let mut heading = stream.choose(&[0, 2, 4, 6, 0, 2, 4, 6, 1, 3, 5, 7])?;
    while line.len() < length {
        let (last, [down, right]) = (line[line.len() - 1], HEADINGS[heading]);
        let moved = |place: usize, by| place.checked_add_signed(by).filter(|&place| place < SIZE);
        let next = moved(last / SIZE, down)? * SIZE + moved(last % SIZE, right)?;
        let is_beside = |&cell: &usize| {
            (cell / SIZE).abs_diff(next / SIZE) + (cell % SIZE).abs_diff(next % SIZE) <= 1
        };
        (!line[..line.len() - 1].iter().any(is_beside)).then(|| line.push(next))?;
        // A right angle between two diagonals looks like a kink.
        let turn = stream.choose(&TURNS).filter(|turn| heading % 2 == 0 || turn % 4 != 2);
        heading = (heading + turn.unwrap_or(0)) % HEADINGS.len();
    }
    Some(line)
}

fn images(line: Vec<usize>, quarters: usize) -> Vec<Vec<usize>> {
    let quarter = |cell: usize| cell % SIZE * SIZE + SIZE - 1 - cell / SIZE;
    let turned =
        |turns| line.iter().map(|&cell| (0..turns).fold(cell, |cell, _| quarter(cell))).collect();
    (0..4).step_by(quarters).map(turned).collect()
}

/// Whether no two lines share a cell, or cross at a corner.
fn are_apart(lines: &[Vec<usize>]) -> bool {
    // On a grid of half cells, a step is the point between its two cells.
    let point = |a: usize, b: usize| [a / SIZE + b / SIZE, a % SIZE + b % SIZE];
    let cells = lines.iter().flatten().map(|&cell| point(cell, cell));
    let steps = lines.iter().flat_map(|line| line.windows(2)).map(|two| point(two[0], two[1]));
    let mut points: Vec<_> = cells.chain(steps).collect();
    points.sort_unstable();
    points.windows(2).all(|two| two[0] != two[1])
}
