//! A bare shape: a bar for each truth, a line for each link, and dots where they cross.

use std::fmt::Write;

use hanbeon_sudoku::discovery::{Group, Shape};

use super::specimen::Specimen;

/// The height of a row of dots in a bar, and the space that bars and lines have around their dots.
const LANE: usize = 13;
const REACH: usize = 9;
/// From one bar's last row of dots to the next bar's first.
const GAP: usize = 24;
/// A drawing is sized in ems, so that a style sheet can scale all alike.
const EM: f32 = 15.0;

/// The shape alone, for the eye only.
pub(super) fn bare(shape: &Shape) -> String {
    Plan::new(shape, 22).svg(0, 0, "")
}

/// With the example's units beside the bars and under the lines.
pub(super) fn labelled(specimen: &Specimen) -> String {
    let (plan, geometry) = (Plan::new(&specimen.instance.shape, 34), specimen.position.geometry());
    let mut labels = String::new();
    for (truth, unit) in specimen.truths().into_iter().enumerate() {
        let [_, top, _, bottom] = plan.bounds(|dot| dot.truth == Some(truth));
        let (y, name) = ((top + bottom) / 2 + 4, geometry.unit_name(unit));
        let _ = write!(labels, r#"<text x="-20" y="{y}">{name}</text>"#);
    }
    for (link, unit) in specimen.links().into_iter().enumerate() {
        let [x, ..] = plan.bounds(|dot| dot.link == Some(link));
        let (y, name) = (plan.bounds(|_| true)[3] + REACH + 16, geometry.unit_name(unit));
        let _ = write!(labels, r#"<text x="{x}" y="{y}">{name}</text>"#);
    }
    plan.svg(38, 20, &labels)
}

/// Where a group meets one of its truths and one of its links.
#[derive(Clone, Copy)]
struct Dot {
    group: Group,
    truth: Option<usize>,
    link: Option<usize>,
    x: usize,
    y: usize,
}

struct Plan<'a> {
    shape: &'a Shape,
    dots: Vec<Dot>,
}

impl<'a> Plan<'a> {
    /// `pitch` is the distance between lines. An eliminated target has a row of its own on top.
    fn new(shape: &'a Shape, pitch: usize) -> Self {
        let (mut truths, mut links) = (Vec::new(), Vec::new());
        shape.target().links().for_each(|link| follow(shape, link, &mut truths, &mut links));
        truths.extend(Vec::from_iter((0..shape.truths()).filter(|it| !truths.contains(it))));
        let x = |link| REACH + 6 + pitch * links.iter().take_while(|&&it| Some(it) != link).count();
        let row = |group: Group, truth, y| {
            let off_the_lines = group.links().next().is_none().then_some(None);
            let links = group.links().map(Some).chain(off_the_lines);
            Vec::from_iter(links.map(|link| Dot { group, truth, link, x: x(link), y }))
        };
        let mut dots = if links.is_empty() { Vec::new() } else { row(shape.target(), None, REACH) };
        for truth in truths {
            let top = dots.iter().map(|dot| dot.y + GAP).max().unwrap_or(REACH);
            let mut groups = Vec::from_iter(shape.groups().iter().filter(|it| holds(it, truth)));
            groups.sort_by_key(|group| group.links().count());
            let mut spans = Vec::<[usize; 3]>::new();
            for &group in groups {
                let [left, _, right, _] = bounds(&row(group, None, 0));
                let is_free = |&y: &usize| {
                    spans.iter().all(|span| span[2] != y || span[1] < left || right < span[0])
                };
                let y = (top..).step_by(LANE).find(is_free).expect("there are lanes enough");
                spans.push([left, right, y]);
                dots.extend(row(group, Some(truth), y));
            }
        }
        Self { shape, dots }
    }

    fn bounds(&self, is_wanted: impl Fn(&Dot) -> bool) -> [usize; 4] {
        bounds(&Vec::from_iter(self.dots.iter().copied().filter(is_wanted)))
    }

    /// The labels take this much room to the left and below.
    fn svg(&self, left: usize, below: usize, labels: &str) -> String {
        let bar = |truth| {
            let [x, y, right, bottom] = self.bounds(|dot| dot.truth == Some(truth));
            let (width, height) = (right - x + 2 * REACH, bottom - y + 2 * REACH);
            let (x, y) = (x - REACH, y - REACH);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{REACH}"/>"#)
        };
        let [_, _, right, bottom] = self.bounds(|_| true);
        let line = |link| {
            format!("M{} 0V{}", self.bounds(|it| it.link == Some(link))[0], bottom + REACH + 4)
        };
        let bars: String = (0..self.shape.truths()).map(bar).collect();
        let lines: String = (0..self.shape.links()).map(line).collect();
        let marks = |class, is_target| {
            let own = self.dots.iter().filter(|dot| dot.truth.is_none() == is_target);
            let (dots, ties): (String, String) = own.map(|dot| self.dot_and_tie(dot)).unzip();
            format!(r#"<g class="{class}"><path d="{ties}"/><path class="dots" d="{dots}"/></g>"#)
        };
        let (marks, target) = (marks("marks", false), marks("target", true));
        let (width, height) = (left + right + REACH + 8, bottom + REACH + 4 + below);
        let ems = width as f32 / EM;
        format!(
            r#"<svg class="shape" viewBox="-{left} 0 {width} {height}" width="{ems:.2}em" aria-hidden="true">{bars}<path class="lines" d="{lines}"/>{marks}{target}{labels}</svg>"#
        )
    }

    /// A dot is tied to the next of its group in the bar, and its first to that in the next bar. The
    /// second tie bulges, so that it passes no other dot.
    fn dot_and_tie(&self, &Dot { group, link, x, y, .. }: &Dot) -> (String, String) {
        let mut own = self.dots.iter().filter(|dot| dot.group == group);
        let beside = own.clone().filter(|dot| dot.y == y && dot.x > x).map(|dot| dot.x).min();
        let below =
            own.find(|dot| dot.x == x && dot.y > y).filter(|_| link == group.links().next());
        let beside = beside.map(|right| format!("M{x} {y}H{right}"));
        let below = below
            .map(|dot| format!("M{x} {y}Q{} {} {x} {}", x as i32 - 22, (y + dot.y) / 2, dot.y));
        (format!("M{x} {y}h0"), beside.into_iter().chain(below).collect())
    }
}

/// Lists links and truths as a walk from this link meets them, which draws a chain as a staircase.
fn follow(shape: &Shape, link: usize, truths: &mut Vec<usize>, links: &mut Vec<usize>) {
    if links.contains(&link) {
        return;
    }
    links.push(link);
    let on_link = shape.groups().iter().filter(|group| group.links().any(|it| it == link));
    for truth in on_link.flat_map(|group| group.truths()) {
        if !truths.contains(&truth) {
            truths.push(truth);
            let groups = shape.groups().iter().filter(|group| holds(group, truth));
            groups.flat_map(|it| it.links()).for_each(|next| follow(shape, next, truths, links));
        }
    }
}

fn holds(group: &Group, truth: usize) -> bool {
    group.truths().any(|it| it == truth)
}

/// Left, top, right and bottom.
fn bounds(dots: &[Dot]) -> [usize; 4] {
    dots.iter().fold([usize::MAX, usize::MAX, 0, 0], |[left, top, right, bottom], dot| {
        [left.min(dot.x), top.min(dot.y), right.max(dot.x), bottom.max(dot.y)]
    })
}
