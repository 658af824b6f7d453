//! One argument is one step: a step with all that its truths remove.

use hanbeon_hitting::{self as hitting, Conclusion};

use super::extreme::general::{step_of, widened_step};
use super::through_clues::clue_chain_against;
use crate::model::{Mark, Position};
use crate::proof::Proof;
use crate::step::{Chain, Ground, Inference, Level, Node, Pattern, Reach, Step, Technique};

impl Step {
    /// The same argument with exactly the candidates that it removes in this position, which may be
    /// another than it was found in. There is none if it places a digit, no longer holds, or removes
    /// nothing. The result passes the checker.
    pub(crate) fn widened(&self, position: &Position) -> Option<Self> {
        self.eliminations().first()?;
        let (geometry, technique) = (position.geometry(), self.technique());
        match self.pattern() {
            Pattern::General { deduction } => return widened_step(position, deduction),
            Pattern::Fitting(fitting) => return self.refitted(position, fitting),
            Pattern::Trial(_) => {
                let chain = clue_chain_against(position, self.eliminations()[0]);
                return chain.filter(|chain| chain.size() <= self.size());
            }
            _ => {}
        }
        let proof = self.proof(geometry);
        if technique.level() < Level::Extreme || technique.assumes_unique() {
            return self.found_again(position, &proof);
        }
        let (game, live) = (geometry.zone_game(), position.zone_marks());
        let reached = match &proof {
            Proof::Count(count) => count.eliminations(game, &live).ok()?,
            _ => game.ruled_out_by(&live, proof.truths(), |id| position.has_candidate(id)),
        };
        let mut targets: Vec<Mark> =
            reached.iter().filter_map(|&id| geometry.mark_of(id)).collect();
        targets.retain(|&mark| position.is_candidate(mark));
        let with = |targets| Self::eliminating(technique, self.pattern().clone(), targets);
        let pattern = match self.pattern() {
            Pattern::Chain(chain) if technique == Technique::RemotePair => {
                Pattern::Chain(chain.refreshed(position)?)
            }
            Pattern::Chain(chain) => {
                Pattern::Chain(chain.refreshed(position)?.telling(position, &targets))
            }
            Pattern::Blossom(blossom) => {
                let mut blossom = blossom.clone();
                let petals = blossom.petals.iter().map(|petal| petal.refreshed(position));
                blossom.petals = petals.collect::<Option<_>>()?;
                Pattern::Blossom(blossom)
            }
            Pattern::Template(template) => {
                targets.retain(|mark| mark.digit == self.eliminations()[0].digit);
                let ids = targets.iter().map(|&mark| geometry.mark_id(mark));
                let claims: Vec<_> = ids.map(Conclusion::Eliminate).collect();
                let linked = hitting::Proof::linking(game, &live, proof.truths(), &claims)?;
                let mut template = template.clone();
                template.links =
                    linked.links().iter().filter_map(|&id| geometry.unit(id)).collect();
                Pattern::Template(template)
            }
            Pattern::Count(_) => self.pattern().clone(),
            // The others are worded by their own links, so they keep to what those reach.
            pattern => {
                let (own, others): (Vec<Mark>, _) =
                    targets.iter().partition(|mark| self.eliminations().contains(mark));
                targets = others.into_iter().fold(own, |kept, mark| {
                    let more = [&kept[..], &[mark]].concat();
                    if with(more.clone()).check(position).is_ok() { more } else { kept }
                });
                pattern.clone()
            }
        };
        targets.first()?;
        Some(Self::eliminating(technique, pattern, targets)).filter(|s| s.check(position).is_ok())
    }

    /// The step as a forcing chain, for a position where its proof holds although a further
    /// candidate spoils its pattern.
    pub(crate) fn as_forcing_chain(&self, position: &Position) -> Option<Self> {
        let geometry = position.geometry();
        let proof = self.proof(geometry);
        let Proof::Units(units) = &proof else { return None };
        proof.check(position, &[], self.eliminations()).ok().and(self.eliminations().first())?;
        let is_wanted = |id| position.has_candidate(id);
        step_of(geometry, units.as_chain(geometry.zone_game(), &position.zone_marks(), is_wanted)?)
    }

    /// The finders of these techniques are quick, and report all that a pattern removes.
    fn found_again(&self, position: &Position, proof: &Proof) -> Option<Self> {
        let is_same = |step: &Self| match (&step.proof(position.geometry()), proof) {
            (Proof::Unique { deadly, .. }, Proof::Unique { deadly: old, .. }) if deadly != old => {
                false
            }
            (new @ Proof::Sum(_), _) => new == proof,
            (new, _) => new.truths() == proof.truths(),
        };
        position.find_step(self.technique(), |step| step.placements().is_empty() && is_same(step))
    }
}

impl Chain {
    /// The chain with the position's candidates, if it is still one.
    fn refreshed(&self, position: &Position) -> Option<Self> {
        let links =
            self.links.iter().map(|link| link.refreshed(position)).collect::<Option<_>>()?;
        let mut chain = Self { links, is_loop: false };
        let holds = chain.weak_links().all(|pair| exclude_each_other(position, pair));
        chain.is_loop = self.is_loop && exclude_each_other(position, chain.ends());
        holds.then_some(chain)
    }

    /// With the ends, and closed or not, so that it tells the most of the targets as it is read.
    fn telling(self, position: &Position, targets: &[Mark]) -> Self {
        let untold = |chain: &Self| -> usize {
            let cost = |&target: &Mark| match chain.reach(position.geometry(), target) {
                Reach::Ends => 0,
                Reach::Loop => 1,
                Reach::OtherEnds(_) => 2,
                Reach::Truths => 3,
            };
            targets.iter().map(cost).sum()
        };
        let (last, mut best) = (self.links.len() - 1, self.clone());
        for start in self.links[0].possible_ends(0) {
            for end in self.links[last].possible_ends(1).into_iter().filter(|_| last > 0) {
                let mut chain = self.clone();
                (chain.links[0].ends[0], chain.links[last].ends[1]) = (start.clone(), end);
                chain.is_loop = exclude_each_other(position, chain.ends());
                if untold(&chain) < untold(&best) {
                    best = chain;
                }
            }
        }
        best.is_loop = best.is_loop
            && targets.iter().any(|&mark| best.reach(position.geometry(), mark) == Reach::Loop);
        best
    }
}

fn exclude_each_other(position: &Position, [first, second]: [&Node; 2]) -> bool {
    first.marks().all(|mark| second.excludes(position.geometry(), mark))
}

impl Inference {
    /// The inference with the position's candidates, if it is still one.
    fn refreshed(&self, position: &Position) -> Option<Self> {
        let (geometry, mut link) = (position.geometry(), self.clone());
        let holds = match &mut link.ground {
            Ground::Unit(unit) => {
                for Node { digit, cells } in &mut link.ends {
                    cells.retain(|&cell| position.is_candidate(Mark { cell, digit: *digit }));
                }
                let is_live = |mark: &&Mark| position.is_candidate(**mark);
                geometry
                    .marks_in(*unit)
                    .iter()
                    .filter(is_live)
                    .all(|mark| self.marks().contains(mark))
            }
            Ground::Set(set) => {
                let cells = set.cells();
                let marks_at =
                    |&cell| position.candidates(cell).iter().map(move |digit| Mark { cell, digit });
                set.marks = cells.iter().flat_map(marks_at).collect();
                link.ends.iter_mut().for_each(|end| end.cells = set.places(end.digit));
                set.len() == cells.len() && set.digits().len() == cells.len() + 1
            }
        };
        (holds && link.ends.iter().all(|end| !end.cells.is_empty())).then_some(link)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Puzzle;

    /// By Arto Inkala.
    const INKALA: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    #[test]
    fn a_step_widens_back_from_one_conclusion_and_is_sound_in_the_positions_around_it() {
        let puzzle = Puzzle::new(INKALA.parse().expect("it is a grid")).expect("it is unique");
        let (mut positions, mut earlier_ones) = (vec![puzzle.start()], 0);
        for step in puzzle.start().explain() {
            let position = positions[positions.len() - 1].clone();
            positions.push(position.after(&step));
            let Some(&first) = step.eliminations().first() else { continue };
            let again = step.widened(&position).expect("it holds where it was found");
            assert_eq!(again.eliminations(), step.eliminations(), "{step:?}");
            if matches!(step.pattern(), Pattern::Chain(_) | Pattern::Count(_)) {
                let one = step.keeping(&position, |&mark| mark == first).expect("one is kept");
                let wider = one.widened(&position).expect("it holds where it was found");
                assert_eq!(wider.eliminations(), step.eliminations(), "{step:?}");
            }
            assert_eq!(step.widened(&position.after(&step)), None, "{step:?}");
            for earlier in positions.iter().rev().skip(2).take(3) {
                let Some(moved) = step.widened(earlier) else { continue };
                assert_eq!(moved.check(earlier), Ok(()));
                let is_wrong = |&mark: &Mark| earlier.is_candidate(mark) && !puzzle.is_right(mark);
                assert!(moved.eliminations().iter().all(is_wrong), "{moved:?}");
                earlier_ones += 1;
            }
        }
        assert!(earlier_ones > 20);
    }
}
