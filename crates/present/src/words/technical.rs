//! A step as the forums write it, for those who ask.

use hanbeon_sudoku::{Geometry, Pattern, Proof, Step, Zone, hitting};

use super::voice::Voice;
use crate::forum::{Terms, eureka};
use crate::say;

impl Voice {
    /// What belongs behind a fold, in lines of the form `Label: value`: the [`eureka`]
    /// notation, then the truths, links and rank of the proof, or the houses and cages of a sum.
    /// A single has no such note.
    ///
    /// ```
    /// use hanbeon_present::Voice;
    /// use hanbeon_sudoku::{PracticeId, Technique};
    ///
    /// let (_, position) = PracticeId::new(Technique::XWing, 1)?.drill();
    /// let step = position.first_step(Technique::XWing).expect("the drill needs it");
    /// let note = Voice::default().technical_note(position.geometry(), &step);
    /// assert!(note.is_some_and(|note| note.starts_with("Truths (2): ") && note.ends_with("Rank: 0")));
    /// # Ok::<(), hanbeon_sudoku::BadPracticeId>(())
    /// ```
    pub fn technical_note(self, geometry: &Geometry, step: &Step) -> Option<String> {
        if let Pattern::Single { .. } = step.pattern() {
            return None;
        }
        let line = |label, names: Vec<String>| {
            let (label, count) = (self.pick(label), names.len());
            (count > 0).then(|| format!("{label} ({count}): {}", names.join(" ")))
        };
        let zones = |zones: &[Zone]| zones.iter().map(|&zone| geometry.zone_name(zone)).collect();
        let units = |ids: &[hitting::Unit]| {
            ids.iter().filter_map(|&id| Some(geometry.unit_name(geometry.unit(id)?))).collect()
        };
        let proof = step.proof(geometry);
        let lists = match &proof {
            Proof::Sum(sum) => [
                line(["Houses", "하우스"], zones(&sum.houses)),
                line(["Cages", "케이지"], zones(&sum.cages)),
            ],
            Proof::Units(_) | Proof::Unique { .. } | Proof::Count(_) | Proof::Clues(_) => [
                line(["Truths", "트루스"], units(proof.truths())),
                line(["Links", "링크"], units(proof.links())),
            ],
            _ => [None, None],
        };
        // Each of several removals brings links of its own, which would swell the rank.
        let rank = match (&proof, proof.links().len().checked_sub(proof.truths().len())) {
            (Proof::Units(_) | Proof::Count(_), Some(rank))
                if step.eliminations().len() == 1 || rank == 0 =>
            {
                Some(say!(self, "Rank: {rank}", "랭크: {rank}"))
            }
            _ => None,
        };
        let mut clues = Vec::from_iter(
            step.conditions().into_iter().map(|each| Terms(geometry).condition(each)),
        );
        clues.dedup();
        let lines = [self.eureka_line(geometry, step), line(["Clues", "조건"], clues)]
            .into_iter()
            .chain(lists)
            .chain([rank]);
        Some(lines.flatten().collect::<Vec<_>>().join("\n")).filter(|note| !note.is_empty())
    }

    /// [`eureka`] with its label. This is for the command line, and promises nothing.
    #[doc(hidden)]
    pub fn eureka_line(self, geometry: &Geometry, step: &Step) -> Option<String> {
        let line = eureka(geometry, step)?;
        Some(say!(self, "In Eureka notation: {line}", "유레카 표기: {line}"))
    }
}
