//! Hands each pattern to the family that words it.

use hanbeon_sudoku::{Pattern, Position, Step};

use super::story::Story;
use crate::nets::Net;
use crate::passages::{Part, parts};
use crate::words::voice::Voice;

impl Voice {
    /// Why the step holds in the position that it was found in. The text of a chain or count ends
    /// with its notation, which [`Self::passages`] leaves out.
    pub fn explain(self, position: &Position, step: &Step) -> String {
        let passages = self.passages(position, step).into_iter();
        let all = passages.chain(self.eureka_line(position.geometry(), step));
        all.reduce(|text, next| text + " " + &next).unwrap_or_default()
    }

    /// [`Self::explain`] in pieces to read one at a time, each of which has a diagram in
    /// [`Diagram::of_passages`](crate::Diagram::of_passages). Only extreme steps have several.
    /// They are words alone: the notation is in [`Self::technical_note`].
    pub fn passages(self, position: &Position, step: &Step) -> Vec<String> {
        let story = Story::new(self, position, step);
        let halves = |[setup, outcome]: [String; 2]| match parts(step)[..] {
            [Part::Whole] => vec![format!("{setup} {outcome}")],
            _ => vec![setup, outcome],
        };
        let whole = match *step.pattern() {
            Pattern::Single { unit, .. } => story.single(unit),
            Pattern::Cage { cage, ref combinations, .. } => story.cage(cage, combinations),
            Pattern::Sum { ref balance, .. } => story.balance(balance),
            Pattern::Intersection { house, digit, ref cells, .. } => {
                story.intersection(house, digit, cells)
            }
            Pattern::NakedSubset { ref cells, digits, .. } => {
                story.naked_subset(cells, digits.iter().collect())
            }
            Pattern::HiddenSubset { house, ref cells, digits, .. } => {
                story.hidden_subset(house, cells, digits.iter().collect())
            }
            Pattern::Fish { digit, ref bases, ref covers, .. } => story.fish(digit, bases, covers),
            Pattern::Wing { digit, pivot, pincers, .. } => story.wing(digit, pivot, pincers),
            Pattern::TwoLinks { digit, links, .. } => story.two_links(digit, links),
            Pattern::WWing { digit, cells, linked, link, .. } => {
                story.w_wing(digit, cells, linked, link)
            }
            Pattern::Coloring { digit, ref links, clash, .. } => {
                story.coloring(digit, links, clash)
            }
            Pattern::Template(ref template) => story.template(template),
            Pattern::FinnedFish(ref fish) => return halves(story.finned_fish(fish)),
            Pattern::MultiColoring(ref coloring) => return halves(story.multi_coloring(coloring)),
            Pattern::SueDeCoq(ref sets) => return halves(story.sue_de_coq(sets)),
            Pattern::Deadly(ref deadly) => return halves(story.deadly(deadly)),
            Pattern::Chain(ref chain) => return story.chain_passages(chain),
            Pattern::Blossom(ref blossom) => return story.blossom_passages(blossom),
            Pattern::Count(ref count) => return story.count_passages(count),
            Pattern::Tridagon(ref tridagon) => return story.tridagon_passages(tridagon),
            Pattern::Fitting(ref fitting) => story.fitting(fitting),
            Pattern::Trial(_) => {
                return Net::of(position.geometry(), step)
                    .map(|net| story.net_passages(&net))
                    .unwrap_or_default();
            }
            Pattern::General { ref deduction, .. } => {
                return match Net::of(position.geometry(), step) {
                    Some(net) => story.net_passages(&net),
                    None => halves(story.set_logic(deduction.proof())),
                };
            }
            _ => self.idea(step.technique()).to_owned(),
        };
        vec![whole]
    }
}
