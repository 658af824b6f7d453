//! All that follows from some premises, and the links that it needs.

use hanbeon_hitting::MarkSet;

use super::premises::Premises;
use super::tester::{Claim, Tester, Verdict};
use crate::compile::Unit;
use crate::model::{Mark, Position};
use crate::proof::{Proof, Rejection};

/// The checker's nodes for deciding what follows, and as many again for choosing links.
const MOST_WORK: usize = 3_000_000;
/// The nodes in which a proof has to hold without a link, or that link stays.
const WORK_PER_LINK: usize = 20_000;
/// From so many truths on, a count is taken where it holds: its cases can be too many to check.
const FEWEST_COUNTED: usize = 5;

/// Conclusions that share a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The candidates that are true.
    pub placements: Vec<Mark>,
    /// The candidates that are false.
    pub eliminations: Vec<Mark>,
    /// The links of the proof.
    pub links: Vec<Unit>,
    /// How many more links it has than truths.
    pub rank: i64,
    /// The checker accepts it for each conclusion.
    pub proof: Proof,
}

impl Finding {
    /// Whether the claim is among its conclusions.
    pub fn has(&self, claim: Claim) -> bool {
        match claim {
            Claim::Place(mark) => self.placements.contains(&mark),
            Claim::Eliminate(mark) => self.eliminations.contains(&mark),
        }
    }
}

/// The result of [`Premises::findings`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Placements come last, so that they can be replayed in this order.
    pub list: Vec<Finding>,
    /// That of the named links, or else of the first finding.
    pub rank: Option<i64>,
    /// The candidates for which the checker's budget ran out.
    pub undecided: Vec<Mark>,
}

/// Why premises prove nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPremises {
    /// The unit may stay empty.
    NotATruth(Unit),
    /// No choice meets them, so the position has no solution.
    Impossible,
    /// The checker turns down a clue or an equation.
    Rejected(Rejection),
}

impl Premises {
    /// Every placement and elimination that the checker accepts. Where no links are named, each
    /// finding has links of which none can be dropped, and the one that removes `first` leads.
    pub fn findings(
        &self,
        position: &Position,
        first: Option<Mark>,
    ) -> Result<Findings, BadPremises> {
        let geometry = position.geometry();
        let may_be_empty = |unit: &&Unit| match **unit {
            Unit::Cell(_) => false,
            Unit::Digit(zone, _) => !geometry.is_house(zone),
            Unit::Cage(_) | Unit::Constraint(_) => true,
        };
        if let Some(&unit) = self.truths.iter().find(may_be_empty) {
            return Err(BadPremises::NotATruth(unit));
        }
        let links = self.possible_links(position);
        let mut search = Search { position, premises: self, work: MOST_WORK };
        search.check_possible(&links)?;
        let mut claims = search.claims(first);
        let (mut list, undecided) = search.gather(&links, &mut claims)?;
        if self.links.is_none() {
            search.work = MOST_WORK;
            list = search.with_fewest_links(&links, &list, first)?;
        }
        let named = self.links.as_ref().map(|links| self.rank(links));
        let rank = named.or(list.first().map(|finding| finding.rank));
        // A placement would take away candidates that later findings are about.
        for index in 0..list.len().saturating_sub(1) {
            let placements = std::mem::take(&mut list[index].placements);
            if !placements.is_empty() {
                list.push(Finding { placements, eliminations: Vec::new(), ..list[index].clone() });
            }
        }
        list.retain(|each| !each.placements.is_empty() || !each.eliminations.is_empty());
        Ok(Findings { list, rank, undecided })
    }

    fn rank(&self, links: &[Unit]) -> i64 {
        links.len() as i64 - self.truths.len() as i64
    }
}

struct Search<'a> {
    position: &'a Position,
    premises: &'a Premises,
    work: usize,
}

impl<'a> Search<'a> {
    fn tester(&mut self, links: &[Unit]) -> Result<Tester<'a>, BadPremises> {
        Tester::new(self.position, self.premises, links, &mut self.work)
            .map_err(BadPremises::Rejected)
    }

    /// Premises that cannot be met prove any mark both true and false.
    fn check_possible(&mut self, links: &[Unit]) -> Result<(), BadPremises> {
        let (geometry, mut tester) = (self.position.geometry(), self.tester(links)?);
        let mark = geometry.cells().flat_map(|cell| self.position.live_in(Unit::Cell(cell))).next();
        let is_absurd = mark.is_none_or(|mark| {
            let follows = |claim| matches!(tester.test(claim, &mut self.work), Verdict::Follows);
            [Claim::Place(mark), Claim::Eliminate(mark)].into_iter().all(follows)
        });
        if is_absurd { Err(BadPremises::Impossible) } else { Ok(()) }
    }

    /// Both claims about each candidate, the eliminations first.
    fn claims(&self, first: Option<Mark>) -> Vec<Claim> {
        let position = self.position;
        let marks = position.geometry().cells().flat_map(|cell| position.live_in(Unit::Cell(cell)));
        let others = marks.filter(|&mark| Some(mark) != first);
        let marks = first.into_iter().chain(others).filter(|&mark| position.is_candidate(mark));
        marks.clone().map(Claim::Eliminate).chain(marks.map(Claim::Place)).collect()
    }

    /// Takes the claims that follow with these links out of `claims`. Also names the undecided.
    fn gather(
        &mut self,
        links: &[Unit],
        claims: &mut Vec<Claim>,
    ) -> Result<(Vec<Finding>, Vec<Mark>), BadPremises> {
        let (position, geometry) = (self.position, self.position.geometry());
        let count = self.premises.count(geometry, links);
        let is_large = self.premises.truths.len() >= FEWEST_COUNTED;
        let counted =
            is_large.then(|| count.eliminations(geometry.zone_game(), &position.zone_marks()));
        let counted = MarkSet::from_iter(counted.and_then(Result::ok).unwrap_or_default());
        let is_counted = |claim: &mut Claim| matches!(*claim, Claim::Eliminate(mark) if counted.contains(geometry.mark_id(mark)));
        let by_count: Vec<Claim> = claims.extract_if(.., is_counted).collect();

        let named = self.premises.to_meet(geometry).into_iter().chain(links.iter().copied());
        let named = Vec::from_iter(named.map(|unit| position.live_in(unit)));
        let (mut tester, mut pending) = (self.tester(links)?, claims.clone());
        let (mut by_cases, mut undecided) = (Vec::new(), Vec::new());
        pending.reverse();
        while let Some(claim) = pending.pop() {
            match tester.test(claim, &mut self.work) {
                Verdict::Follows => by_cases.push(claim),
                Verdict::Fails(way) => self.drop_refuted(&mut pending, &named, &way),
                Verdict::Undecided if undecided.contains(&claim.mark()) => {}
                Verdict::Undecided => undecided.push(claim.mark()),
            }
        }
        claims.retain(|claim| !by_cases.contains(claim));
        undecided.retain(|&mark| by_cases.iter().all(|claim| claim.mark() != mark));
        let both = [(by_count, Proof::Count(count)), (by_cases, tester.proof)].into_iter();
        let found = both.filter(|(claims, _)| !claims.is_empty());
        Ok((found.map(|(claims, proof)| self.finding(&claims, links, proof)).collect(), undecided))
    }

    /// One way to meet the premises leaves room for most marks, so few claims need a search.
    fn drop_refuted(&self, claims: &mut Vec<Claim>, named: &[Vec<Mark>], way: &[Mark]) {
        let id = |&mark: &Mark| self.position.geometry().mark_id(mark);
        let taken: MarkSet = way.iter().map(id).collect();
        let used = named.iter().filter(|marks| marks.iter().any(|mark| taken.contains(id(mark))));
        let crowded: MarkSet = used.flatten().map(id).collect();
        claims.retain(|claim| match claim {
            Claim::Place(mark) => taken.contains(id(mark)),
            Claim::Eliminate(mark) => crowded.contains(id(mark)) && !taken.contains(id(mark)),
        });
    }

    fn finding(&self, claims: &[Claim], links: &[Unit], proof: Proof) -> Finding {
        let marks = |is_placed| {
            let own = claims.iter().filter(|claim| matches!(claim, Claim::Place(_)) == is_placed);
            let mut marks = Vec::from_iter(own.map(|claim| claim.mark()));
            marks.sort_unstable();
            marks
        };
        let (placements, eliminations, rank) =
            (marks(true), marks(false), self.premises.rank(links));
        Finding { placements, eliminations, links: links.to_vec(), rank, proof }
    }

    /// The same conclusions, in groups that each name only the links that they need.
    fn with_fewest_links(
        &mut self,
        links: &[Unit],
        found: &[Finding],
        first: Option<Mark>,
    ) -> Result<Vec<Finding>, BadPremises> {
        let mut claims = self.claims(first);
        claims.retain(|&claim| found.iter().any(|finding| finding.has(claim)));
        let mut list = Vec::new();
        while let Some(&claim) = claims.first().filter(|_| self.work > 0) {
            let needed = self.needed_links(links, claim, &claims)?;
            list.extend(self.gather(&needed, &mut claims)?.0);
            if claims.first() == Some(&claim) {
                break;
            }
        }
        // What is left once the work has run out keeps all the links, with which it was checked.
        for finding in found {
            let left: Vec<Claim> = claims.extract_if(.., |claim| finding.has(*claim)).collect();
            list.extend(
                (!left.is_empty()).then(|| self.finding(&left, links, finding.proof.clone())),
            );
        }
        Ok(list)
    }

    /// Drops each link that the claim can do without. Those that serve the fewest of the `others`
    /// go first, and boxes before lines, so that an X-Wing keeps its two columns.
    fn needed_links(
        &mut self,
        links: &[Unit],
        claim: Claim,
        others: &[Claim],
    ) -> Result<Vec<Unit>, BadPremises> {
        let (position, geometry) = (self.position, self.position.geometry());
        let met =
            self.premises.to_meet(geometry).into_iter().flat_map(|unit| position.live_in(unit));
        let met = Vec::from_iter(met);
        let width = |link: Unit, claims: &[Claim]| {
            let is_involved =
                |mark: &&Mark| met.contains(mark) || claims.iter().any(|it| it.mark() == **mark);
            position.live_in(link).iter().filter(is_involved).count()
        };
        let mut needed = links.to_vec();
        needed.retain(|&link| width(link, &[claim]) > 1);
        let mut order = needed.clone();
        order.reverse();
        order.sort_by_cached_key(|&link| (width(link, &[claim]), width(link, others)));
        for link in order {
            let fewer = Vec::from_iter(needed.iter().copied().filter(|&other| other != link));
            let (mut tester, allowed) = (self.tester(&fewer)?, self.work.min(WORK_PER_LINK));
            let mut left = allowed;
            if let Verdict::Follows = tester.test(claim, &mut left) {
                needed = fewer;
            }
            self.work -= allowed - left;
        }
        Ok(needed)
    }
}
