//! What the rules add to a grid. Each rule's file picks a [`Look`], which is turned into shapes
//! here.

use hanbeon_sudoku::Geometry;
use hanbeon_sudoku::rules::{Look, Marking};

use super::label::Label;
use super::patch::Patch;
use super::role::Role;
use super::shape::{Anchor, CELL, Item, Point, centre, in_cell, squares};

pub(super) const SHADING_INSET: i32 = 4;
pub(super) const OUTLINE_INSET: i32 = 7;

/// The markings' shapes, to lie under the grid's lines.
pub(super) fn items(geometry: &Geometry, labels: &[Label], are_regions_walled: bool) -> Vec<Item> {
    let mut items = Vec::new();
    for marking in geometry.markings() {
        let (patch, number) = (Patch { geometry, cells: marking.cells }, marking.number);
        let ground = |role| Item::path(role, squares(geometry, patch.cells, 0));
        match marking.look {
            Look::Plain | Look::Box => {}
            Look::Line => items.push(Item::line(Role::LINE, &course(patch))),
            Look::Shaded => {
                items.push(ground(Role::SHADING));
                let edge = patch.outline(SHADING_INSET, &[]);
                items.push(Item::path(Role::SHADING_EDGE, edge));
            }
            Look::Outlined => {
                items.push(Item::path(Role::OUTLINE, patch.outline(OUTLINE_INSET, labels)));
            }
            Look::Region if are_regions_walled => {}
            Look::Region => {
                items.extend(Role::region(number).map(ground));
                for &cell in patch.cells {
                    let (at, number) =
                        (in_cell(geometry, cell, [CELL - 11, 19]), number.to_string());
                    items.push(Item::text(
                        Role::REGION_NUMBER,
                        at,
                        Anchor::BaselineMiddle,
                        18,
                        &number,
                    ));
                }
            }
        }
    }
    items
}

/// The ends and the bends of a line through the cells.
fn course(Patch { geometry, cells }: Patch) -> Vec<Point> {
    let centres: Vec<Point> = cells.iter().map(|&cell| centre(geometry, cell)).collect();
    let ([first, second, ..], [.., last_but_one, last]) = (&centres[..], &centres[..]) else {
        return centres;
    };
    let beyond = |end: &Point, inner: &Point| [0, 1].map(|axis| (3 * end[axis] - inner[axis]) / 2);
    let mut points = vec![beyond(first, second)];
    for three in centres.windows(3) {
        if (0..2).any(|axis| three[0][axis] + three[2][axis] != 2 * three[1][axis]) {
            points.push(three[1]);
        }
    }
    points.push(beyond(last, last_but_one));
    points
}

/// The sum of each outlined patch, in the first cell of each of its pieces. The pieces of a
/// scattered patch also bear its number, to show that they belong together.
pub(super) fn labels(geometry: &Geometry) -> Vec<Label> {
    let mut labels = Vec::new();
    for Marking { look, cells, number, sum, .. } in geometry.markings() {
        if look == Look::Outlined {
            let starts = Patch { geometry, cells }.piece_starts();
            let sum = sum.map(|sum| sum.to_string()).unwrap_or_default();
            let text = if starts.len() == 1 { sum } else { format!("{sum}#{number}") };
            starts.iter().for_each(|&cell| Label::add(&mut labels, cell, &text));
        }
    }
    labels
}
