//! The line of each pattern.

use hanbeon_sudoku::patterns::{
    Blossom, Branch, CellSet, Deadly, Ground, Inference, MultiColoring, Tridagon,
};
use hanbeon_sudoku::rules::{Fitting, Partner};
use hanbeon_sudoku::{
    Cell, Digit, Digits, Geometry, Mark, Pattern, Step, StrongLink, Technique, Unit, Zone, hitting,
};

use super::terms::{Terms, joined};
use crate::nets::Net;

/// A step's chain in Eureka notation, if it has one: `=` joins two claims that cannot both be
/// false, and `-` two that cannot both be true. A count is written as its truths and links, in
/// which `(36)b4` stands for the 3 and the 6 of box 4.
///
/// ```
/// use hanbeon_sudoku::{Level, PuzzleId, Technique};
///
/// let position = PuzzleId::new(Level::VeryHard, 1)?.generate().start();
/// let step = position.first_step(Technique::Aic).expect("most positions have a chain");
/// let line = hanbeon_present::eureka(position.geometry(), &step).expect("it is a chain");
/// assert!(line.starts_with('(') && line.contains(" => "));
/// # Ok::<(), hanbeon_sudoku::BadPuzzleId>(())
/// ```
pub fn eureka(geometry: &Geometry, step: &Step) -> Option<String> {
    matches!(step.pattern(), Pattern::Chain(_) | Pattern::Count(_) | Pattern::Tridagon(_))
        .then(|| Terms(geometry).line(step))
}

impl Terms<'_> {
    /// Any step: its pattern, and after `=>` its conclusions.
    pub(crate) fn line(self, step: &Step) -> String {
        let outcome = self.claims(step.placements(), "=") + &self.claims(step.eliminations(), "<>");
        match self.pattern(step) {
            pattern if pattern.is_empty() => outcome,
            pattern => format!("{pattern} => {outcome}"),
        }
    }

    fn pattern(self, step: &Step) -> String {
        let symbol = |digit| self.0.symbol(digit);
        let named = |ids: &[hitting::Unit]| -> Vec<Unit> {
            ids.iter().filter_map(|&id| self.0.unit(id)).collect()
        };
        match *step.pattern() {
            Pattern::Single { .. } => String::new(),
            Pattern::Cage { cage, ref combinations, .. } => {
                let sets =
                    combinations.iter().map(|set| format!("{{{}}}", self.digits(set.iter())));
                let (cells, sum) = (self.cells(self.0.cells_in(cage)), self.0.sum(cage));
                format!("sum({cells})={} {}", sum.unwrap_or_default(), joined(sets, "|"))
            }
            Pattern::Sum { ref balance, .. } => {
                let side = if balance.is_outside { "outies" } else { "innies" };
                let (houses, cells) = (self.zones(&balance.houses), self.cells(&balance.cells));
                format!("{side} of {houses}: sum({cells})={}", balance.total)
            }
            Pattern::Intersection { house, digit, ref cells, .. } => {
                format!("{}[{}]", self.holding([digit], cells), self.zone(house))
            }
            Pattern::NakedSubset { ref cells, digits, .. } => self.holding(digits.iter(), cells),
            Pattern::HiddenSubset { house, ref cells, digits, .. } => {
                format!("{}[{}]", self.holding(digits.iter(), cells), self.zone(house))
            }
            Pattern::Fish { digit, ref bases, ref covers, .. } => self.fish(digit, bases, covers),
            Pattern::FinnedFish(ref fish) => match self.fish(fish.digit, &fish.bases, &fish.covers)
            {
                body if fish.fins.is_empty() => body,
                body => format!("{body} fin {}", self.cells(&fish.fins)),
            },
            Pattern::Wing { digit, pivot, pincers: [first, last], .. } => {
                let start = self.either([digit, first.digit], &[first.cell]);
                if step.technique() == Technique::XyzWing {
                    format!("{start} - {}", self.either([first.digit, digit], &[pivot, last.cell]))
                } else {
                    let middle = self.either([first.digit, last.digit], &[pivot]);
                    format!(
                        "{start} - {middle} - {}",
                        self.either([last.digit, digit], &[last.cell])
                    )
                }
            }
            Pattern::TwoLinks { digit, links: [first, second], .. } => {
                let [from, to] = second.ends;
                format!("{} - {}", self.strong(digit, first.ends), self.strong(digit, [to, from]))
            }
            Pattern::WWing { digit, cells: [first, last], linked, link, .. } => format!(
                "{} - {} - {}",
                self.either([digit, linked], &[first]),
                self.strong(linked, link.ends),
                self.either([linked, digit], &[last])
            ),
            Pattern::Coloring { digit, ref links, clash, .. } => {
                let clash =
                    clash.map(|cells| format!(", {}", self.weak(cells))).unwrap_or_default();
                format!("({}){}{clash}", symbol(digit), self.colours(links, None))
            }
            Pattern::MultiColoring(ref coloring) => self.multi_coloring(coloring),
            Pattern::Chain(ref chain) => {
                self.links(&chain.links) + if chain.is_loop { " - loop" } else { "" }
            }
            Pattern::Blossom(ref blossom) => self.blossom(blossom),
            Pattern::SueDeCoq(ref sets) => {
                joined([&sets.core, &sets.wings[0], &sets.wings[1]].map(|set| self.set(set)), ", ")
            }
            Pattern::Template(ref template) => {
                let mark = step.placements().iter().chain(step.eliminations()).take(1);
                let (digit, needs) =
                    (self.digits(mark.map(|mark| mark.digit)), self.zones(&template.needs));
                match self.claims(&template.settled, "=") {
                    settled if settled.is_empty() => format!("({digit})[{needs}]"),
                    settled => format!("({digit})[{needs}] with {settled}"),
                }
            }
            Pattern::Deadly(ref deadly) => self.deadly(deadly, step.technique()),
            Pattern::Count(ref count) => self.truths_and_links(&count.truths, &count.links),
            Pattern::Tridagon(ref tridagon) => self.tridagon(tridagon),
            Pattern::General { ref deduction, .. } => match Net::of(self.0, step) {
                Some(net) => self.net(&net, !step.placements().is_empty()),
                None => {
                    let proof = deduction.proof();
                    self.truths_and_links(&named(proof.truths()), &named(proof.links()))
                }
            },
            Pattern::Fitting(ref fitting) => self.fitting(fitting),
            Pattern::Trial(_) => {
                Net::of(self.0, step).map(|net| self.net(&net, false)).unwrap_or_default()
            }
            _ => String::new(),
        }
    }

    /// The condition, and after `+` what it is set against.
    fn fitting(self, fitting: &Fitting) -> String {
        let own = self.condition(fitting.condition);
        match fitting.partner {
            Partner::None if let Some(equation) = self.0.equation(fitting.condition) => {
                format!("{}: {own}", self.zones(&equation.houses))
            }
            Partner::None => own,
            Partner::Held(digit) => format!("({}){own}", self.digits([digit])),
            Partner::Needed(house, digit) => {
                format!("{own} + {}", self.units(&[Unit::Digit(house, digit)]))
            }
            Partner::Cell(cell) => format!("{own} + {}", self.cells(&[cell])),
            Partner::Condition(other) if self.condition(other) == own => own,
            Partner::Condition(other) => format!("{own} + {}", self.condition(other)),
        }
    }

    /// `(5=1)r4c7`: a cell or an almost locked set that holds one of two digits.
    fn either(self, digits: [Digit; 2], cells: &[Cell]) -> String {
        let [x, y] = digits.map(|digit| self.0.symbol(digit));
        format!("({x}={y}){}", self.cells(cells))
    }

    fn strong(self, digit: Digit, ends: [Cell; 2]) -> String {
        joined(ends.map(|cell| self.holding([digit], &[cell])), "=")
    }

    fn weak(self, ends: [Cell; 2]) -> String {
        joined(ends.map(|cell| self.cells(&[cell])), " - ")
    }

    fn links(self, links: &[Inference]) -> String {
        let link = |Inference { ends: [from, to], ground, .. }: &Inference| match ground {
            Ground::Set(set) => self.either([from.digit, to.digit], &set.cells()),
            Ground::Unit(_) if from.digit != to.digit => {
                self.either([from.digit, to.digit], &from.cells)
            }
            Ground::Unit(_) => {
                joined([from, to].map(|end| self.holding([end.digit], &end.cells)), "=")
            }
            _ => self.either([from.digit, to.digit], &[]),
        };
        joined(links.iter().map(link), " - ")
    }

    fn set(self, set: &CellSet) -> String {
        self.holding(set.digits().iter(), &set.cells())
    }

    fn fish(self, digit: Digit, bases: &[Zone], covers: &[Zone]) -> String {
        format!("({}){}\\{}", self.0.symbol(digit), self.zones(bases), self.zones(covers))
    }

    /// `[r1c1,r3c3 = r1c5]`: the digit is in all cells of one side. A tree may be a `lone` cell.
    fn colours(self, links: &[StrongLink], lone: Option<Cell>) -> String {
        let side = |side: usize| {
            let mut cells: Vec<Cell> = links.iter().map(|link| link.ends[side]).collect();
            cells.extend(lone.filter(|_| side == 0));
            cells.sort_unstable();
            cells.dedup();
            self.cells(&cells)
        };
        format!(
            "[{}]",
            joined([0, 1].map(side).into_iter().filter(|cells| !cells.is_empty()), " = ")
        )
    }

    fn multi_coloring(self, coloring: &MultiColoring) -> String {
        let trees =
            [0, 1].map(|tree| self.colours(&coloring.trees[tree], Some(coloring.bridge[tree])));
        let bridges = [coloring.bridge].into_iter().chain(coloring.second_bridge);
        let bridges = joined(bridges.map(|cells| self.weak(cells)), ", ");
        format!("({}){}, {bridges}", self.0.symbol(coloring.digit), joined(trees, " "))
    }

    /// One branch for each candidate of the stem, with `||` between them.
    fn blossom(self, blossom: &Blossom) -> String {
        let branch = |petal: &Inference| {
            let choice = self.holding([petal.ends[0].digit], &[blossom.stem]);
            format!("{choice} - {}", self.links(std::slice::from_ref(petal)))
        };
        joined(blossom.petals.iter().map(branch), " || ")
    }

    /// `TH`, for Thor's hammer, with the digits and cells; then the branches, with `||` between them.
    fn tridagon(self, tridagon: &Tridagon) -> String {
        let branch = |Branch { guardians, links, .. }: &Branch| match &links[..] {
            [] => self.any_of(guardians),
            links => format!("{} - {}", self.any_of(guardians), self.links(links)),
        };
        let pattern = self.holding(tridagon.digits.iter(), &tridagon.cells());
        format!("TH{pattern}: {}", joined(tridagon.branches.iter().map(branch), " || "))
    }

    /// The pattern, after `+` its guardians, and then what else the argument uses.
    fn deadly(self, deadly: &Deadly, technique: Technique) -> String {
        let mut cells: Vec<Cell> = deadly.marks.iter().map(|mark| mark.cell).collect();
        cells.dedup();
        let digits: Digits = deadly.marks.iter().map(|&Mark { digit, .. }| digit).collect();
        let pattern = match technique == Technique::Bug {
            true => "BUG".to_owned(),
            false => self.holding(digits.iter(), &cells),
        };
        let guarded = format!("{pattern} + {}", self.any_of(&deadly.guardians));
        let strong = deadly.strong.iter().map(|&(digit, link)| self.strong(digit, link.ends));
        joined(
            [guarded].into_iter().chain(deadly.set.iter().map(|set| self.set(set))).chain(strong),
            ", ",
        )
    }

    fn truths_and_links(self, truths: &[Unit], links: &[Unit]) -> String {
        let listed = |label, units: &[Unit]| {
            (!units.is_empty()).then(|| format!("{label}({}) {}", units.len(), self.units(units)))
        };
        joined(listed("Truths", truths).into_iter().chain(listed("Links", links)), " / ")
    }
}
