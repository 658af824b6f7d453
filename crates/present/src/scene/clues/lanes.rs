//! Lines that go the same way run side by side, as on a map of an underground railway.

use super::ways::along;
use crate::scene::shape::Point;

/// From the middle of one lane to that of the next.
const LANE: i32 = 17;

/// The steps between two stops, each with the lines that take it. Branches count as their first.
#[derive(Default)]
pub(super) struct Lanes(Vec<([Point; 2], Vec<usize>)>);

impl Lanes {
    /// Gives the line a lane in the step if it has none. Returns the lane, and how many there are.
    fn join(&mut self, step: [Point; 2], line: usize) -> [i32; 2] {
        let known = self.0.iter().position(|(other, _)| *other == step).unwrap_or(self.0.len());
        if known == self.0.len() {
            self.0.push((step, Vec::new()));
        }
        let lines = &mut self.0[known].1;
        let lane = lines.iter().position(|&other| other == line).unwrap_or(lines.len());
        if lane == lines.len() {
            lines.push(line);
        }
        [lane as i32, lines.len() as i32]
    }

    /// The two ends of each step, moved into the line's lane, and whether any step is shared.
    pub(super) fn course(&mut self, stops: &[Point], line: usize) -> (Vec<Point>, bool) {
        let (mut points, mut is_shared) = (Vec::new(), false);
        for step in stops.windows(2) {
            let (from, to) = (step[0], step[1]);
            let (step, sign) = if from < to { ([from, to], 1) } else { ([to, from], -1) };
            let [lane, count] = self.join(step, line);
            let aside = sign * (2 * lane + 1 - count) * LANE.min(80 / count) / 2;
            // Short of the middles, so that a change of lane is a slope and no step.
            let short = if count > 1 { 12 } else { 0 };
            points.extend([along(from, to, short, aside), along(to, from, short, -aside)]);
            is_shared |= count > 1;
        }
        points.dedup();
        if points.len() < 2 {
            points = vec![stops[0]; 2];
        }
        (points, is_shared)
    }
}
