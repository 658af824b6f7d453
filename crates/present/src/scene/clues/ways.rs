//! Points along and beside the way from one point to another.

use crate::scene::shape::Point;

/// The point `ahead` of `from` on the way to `to`, and `aside` to the right of that way.
pub(super) fn along(from: Point, to: Point, ahead: i32, aside: i32) -> Point {
    let [x, y] = [to[0] - from[0], to[1] - from[1]];
    let length = (x * x + y * y).unsigned_abs().isqrt().max(1) as i32;
    [from[0] + (x * ahead - y * aside) / length, from[1] + (y * ahead + x * aside) / length]
}

pub(super) fn halfway(from: Point, to: Point) -> Point {
    [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]
}

/// The greater of the distances across and down.
pub(super) fn gap(from: Point, to: Point) -> i32 {
    (to[0] - from[0]).abs().max((to[1] - from[1]).abs())
}

/// An open arrowhead whose point is `tip`, and whose barbs reach back towards `tail`.
pub(super) fn arrowhead(tip: Point, tail: Point, length: i32, half_width: i32) -> [Point; 3] {
    [along(tip, tail, length, half_width), tip, along(tip, tail, length, -half_width)]
}
