//! A proof that a lesson asks the reader to make.

use hanbeon_formats::Link;
use hanbeon_sudoku::{Geometry, Technique, Unit};

const PARAMETER: &str = "exercise";

/// The technique, and the truths of its pattern. A link lists them in that order.
pub(crate) struct Exercise {
    pub(crate) technique: Technique,
    pub(crate) truths: Vec<Unit>,
}

impl Exercise {
    pub(super) fn from_query(query: &str, geometry: &Geometry) -> Option<Self> {
        let text = Link::parameter(query, PARAMETER)?;
        let mut words = text.split(',');
        let technique = words.next()?.parse().ok()?;
        Some(Self {
            technique,
            truths: words.map(|it| geometry.unit_named(it)).collect::<Option<_>>()?,
        })
    }

    pub(super) fn parameter(&self, geometry: &Geometry) -> String {
        let names = self.truths.iter().map(|&unit| format!(",{}", geometry.unit_name(unit)));
        format!("&{PARAMETER}={}{}", self.technique, String::from_iter(names))
    }
}
