//! Round shapes reach both kinds of file.

use hanbeon_present::Voice;
use hanbeon_present::scene::{Item, Margin, Role, Scene, Segment, Shape};
use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::{FONT, Pack, pdf, svg};

/// The PDF's drawing commands and the SVG, of a shape in a group at (200, 100). The scene is 1,000
/// wide with its margin, and is painted 500 points wide.
fn paint(shape: Shape) -> [String; 2] {
    let items = vec![Item { role: Role::LINE, shape }];
    let group = Item { role: Role::PART, shape: Shape::Group { origin: [200, 100], items } };
    let margin = Margin { before: 80, after: 20 };
    let scene = Scene { name: "", side: 900, margin, items: vec![group] };
    let pack = Pack::new(FONT, Voice::default()).unwrap();
    let pages = || [vec![super::figure(&pack.fonts, &scene, [10.0, 20.0], 500.0)]].into_iter();
    let file = pdf::write(&pack, pages()).unwrap();
    let stream = file.windows(7).position(|bytes| bytes == b"stream\n").unwrap() + 7;
    let commands = String::from_utf8(decompress_to_vec_zlib(&file[stream..]).unwrap()).unwrap();
    [commands, svg::write(&pack, pages())]
}

#[test]
fn a_curve_keeps_its_course_inside_the_margin() {
    let curve = Segment::Curve { control: [30, 60], end: [90, 0] };
    let [pdf, svg] = paint(Shape::Path(vec![Segment::Move([0, 0]), curve]));
    assert!(pdf.contains("0.5 0 0 0.5 50 60 cm"), "{pdf}");
    assert!(pdf.contains("200 100 m\n220 140 250 140 290 100 c\nS"), "{pdf}");
    assert!(svg.contains("translate(50 60) scale(0.5)"), "{svg}");
    assert!(svg.contains(r#"d="M200 100C220 140 250 140 290 100""#), "{svg}");
}

#[test]
fn a_circle_is_round() {
    let [pdf, svg] = paint(Shape::Circle { centre: [50, 50], radius: 40 });
    let in_pdf = pdf.lines().filter_map(|line| line.strip_suffix(" c"));
    let in_svg = svg.split('C').skip(1).filter_map(|rest| rest.split(['L', 'Z']).next());
    for curves in [in_pdf.collect::<Vec<_>>(), in_svg.collect()] {
        assert_eq!(curves.len(), 4);
        let mut from = [250.0, 110.0];
        for curve in curves {
            let to: Vec<f32> = curve.split(' ').map(|number| number.parse().unwrap()).collect();
            let halfway = |axis: usize| {
                (from[axis] + 3.0 * to[axis] + 3.0 * to[2 + axis] + to[4 + axis]) / 8.0
            };
            for [x, y] in [[0, 1].map(halfway), [to[4], to[5]]] {
                assert!(((x - 250.0).hypot(y - 150.0) - 40.0).abs() < 0.01, "{curve}");
            }
            from = [to[4], to[5]];
        }
        assert_eq!(from, [250.0, 110.0]);
    }
}

#[test]
fn a_role_with_no_style_of_its_own_is_outlined() {
    let shape = Shape::Rectangle { corner: [0, 0], size: [60, 20], corner_radius: 10 };
    let items = vec![Item { role: Role::CANDIDATE, shape }];
    let [pdf, svg] = paint(Shape::Group { origin: [5, 5], items });
    assert!(pdf.contains("215 105 m\n255 105 l") && pdf.contains("h\nS"), "{pdf}");
    assert!(svg.contains(r##"Z" fill="none" stroke="#000000" stroke-width="2""##), "{svg}");
}
