//! The techniques as a family tree of shapes.

use hanbeon_present::{Voice, say};
use hanbeon_sudoku::Technique;
use hanbeon_sudoku::discovery::Shape;

use super::data::{self, is_named, is_plain};
use super::specimen::Specimen;
use super::{drawing, kinship};

pub(super) struct Tree(Vec<Family>);

struct Family {
    /// The easiest first.
    techniques: Vec<Technique>,
    shape: Shape,
    parent: Option<usize>,
}

impl Tree {
    pub(super) fn new(stored: &[data::Family]) -> anyhow::Result<Self> {
        let family = |stored: &data::Family| {
            let techniques =
                stored.techniques.iter().map(|id| id.parse()).collect::<Result<_, _>>()?;
            let shape = Specimen::read(&stored.example)?.instance.shape;
            anyhow::Ok(Family { techniques, shape, parent: None })
        };
        let mut tree = Self(stored.iter().map(family).collect::<Result<_, _>>()?);
        for place in 0..tree.0.len() {
            tree.0[place].parent = tree.parent(&tree.0[place].shape);
        }
        Ok(tree)
    }

    fn parent(&self, shape: &Shape) -> Option<usize> {
        kinship::parent(shape, &Vec::from_iter(self.0.iter().map(|family| &family.shape)))
    }

    /// The easiest technique of the family under which the shape would hang.
    pub(super) fn nearest(&self, shape: &Shape) -> Option<Technique> {
        self.0[self.parent(shape)?].techniques.first().copied()
    }

    /// The tree as nested lists, and the techniques of classic Sudoku that are too large for it.
    pub(super) fn html(&self, voice: Voice) -> String {
        let is_outside = |&it: &Technique| {
            is_named(it)
                && is_plain(it)
                && !self.0.iter().any(|family| family.techniques.contains(&it))
        };
        let outside = links(voice, Technique::ALL.iter().copied().filter(is_outside));
        let remark = say!(
            voice,
            "These are cases of the argument too, but are too large or too rare to be drawn here: {outside}.",
            "다음 기법도 같은 논증이지만, 너무 크거나 드물어서 여기에는 그리지 않았습니다: {outside}."
        );
        format!("<div class=\"tree\">{}</div>\n<p>{remark}</p>\n", self.children(voice, None))
    }

    fn children(&self, voice: Voice, parent: Option<usize>) -> String {
        let item = |(place, family): (usize, &Family)| {
            let (shape, names) =
                (drawing::bare(&family.shape), links(voice, family.techniques.clone()));
            format!(
                "<li><div>{shape}<p>{names}</p></div>{}</li>\n",
                self.children(voice, Some(place))
            )
        };
        let children = self.0.iter().enumerate().filter(|(_, family)| family.parent == parent);
        match String::from_iter(children.map(item)) {
            items if items.is_empty() => items,
            items => format!("<ul>{items}</ul>"),
        }
    }
}

/// To their lessons.
pub(super) fn links(voice: Voice, techniques: impl IntoIterator<Item = Technique>) -> String {
    let link =
        |technique| format!(r#"<a href="{technique}.html">{}</a>"#, voice.technique(technique));
    Vec::from_iter(techniques.into_iter().map(link)).join(", ")
}
