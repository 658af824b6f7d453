//! A geometry as an exact hitting game, and a position as a puzzle of that game.

use hanbeon_hitting::{self as hitting, Game, MarkSet, Rule};

use super::units::Unit;
use crate::model::{Digits, Geometry, Mark, Position, ZoneKind, with_board};

impl Geometry {
    /// These rules as an exact hitting game, with a unit for each [`Unit`].
    pub fn game(&self) -> &Game {
        if self.constraints().iter().all(|each| each.is_cage) {
            return self.zone_game();
        }
        self.compiled().game.get_or_init(|| {
            let (encoded, _) = self.encoded();
            self.build_game(encoded.mark_count, &encoded.units)
        })
    }

    /// [`Self::game`] without the marks and units of clues, other than their zones. Steps and proofs
    /// keep to it, and take a clue only as a whole.
    pub(crate) fn zone_game(&self) -> &Game {
        self.compiled().zone_game.get_or_init(|| self.build_game(self.marks_before_encoded(), &[]))
    }

    fn build_game(&self, mark_count: usize, encoded: &[(Rule, Vec<hitting::Mark>)]) -> Game {
        let mut cages = vec![Vec::new(); self.cages().count()];
        self.combination_ids().for_each(|(cage, ids)| cages[cage.number() - 1].extend(ids));
        let mut game = Game::new(mark_count);
        let mut add = |rule, marks: Vec<hitting::Mark>| {
            game.add_unit(rule, marks).expect("a zone holds only the grid's own cells");
        };
        let ids = |unit| self.marks_in(unit).into_iter().map(|mark| self.mark_id(mark)).collect();
        self.cells().for_each(|cell| add(Rule::ExactlyOne, ids(Unit::Cell(cell))));
        for zone in self.zones() {
            let rule = if self.sum(zone).is_some() { Rule::ExactlyOne } else { Rule::AtMostOne };
            let is_cage = zone.kind() == ZoneKind::Cage;
            let combinations = if is_cage { &cages[zone.number() - 1][..] } else { &[] };
            for digit in self.digits() {
                let lacking = combinations.iter().filter(|(_, digits)| !digits.contains(digit));
                let mut marks: Vec<_> = ids(Unit::Digit(zone, digit));
                marks.extend(lacking.map(|&(id, _)| id));
                add(rule, marks);
            }
        }
        for combinations in &cages {
            add(Rule::ExactlyOne, combinations.iter().map(|&(id, _)| id).collect());
        }
        encoded.iter().for_each(|(rule, marks)| add(*rule, marks.clone()));
        game
    }
}

impl Position {
    /// Whether each mark that the unit has lost is ruled out by a digit on the board. This is for
    /// Hanbeon's own crates, and promises nothing.
    #[doc(hidden)]
    pub fn is_narrowed_by_digits_alone(&self, unit: Unit) -> bool {
        with_board!(&self.board, board => {
            let is_evident = |mark| board.is_live(mark) || board.is_blocked(mark);
            match unit {
                Unit::Cell(cell) => board.digits().all(|digit| is_evident(Mark { cell, digit })),
                Unit::Digit(zone, digit) => {
                    self.geometry().cells_in(zone).iter().all(|&cell| is_evident(Mark { cell, digit }))
                }
                Unit::Cage(_) | Unit::Constraint(_) => true,
            }
        })
    }

    /// Whether a mark of [`Geometry::game`] is a candidate.
    pub(crate) fn has_candidate(&self, id: hitting::Mark) -> bool {
        self.geometry().mark_of(id).is_some_and(|mark| self.is_candidate(mark))
    }

    /// The position as a puzzle of [`Geometry::game`]: its digits and candidates, and the
    /// combinations that hold every digit placed in their cage. The marks that other constraints
    /// bring are all live.
    pub fn live_marks(&self) -> MarkSet {
        let (geometry, mut live) = (self.geometry(), self.zone_marks());
        let own = geometry.marks_before_encoded()..geometry.encoded().0.mark_count;
        own.for_each(|index| live.insert(hitting::Mark::new(index)));
        live
    }

    /// The position as a puzzle of [`Geometry::zone_game`].
    pub(crate) fn zone_marks(&self) -> MarkSet {
        let mut live = MarkSet::default();
        with_board!(&self.board, board => for (digit, &cells) in board.digits().zip(board.live()) {
            cells.for_each(|cell| live.insert(self.geometry().mark_id(Mark { cell, digit })));
        });
        for (cage, ids) in self.geometry().combination_ids() {
            let cells = self.geometry().cells_in(cage).iter();
            let placed: Digits = cells.filter_map(|&cell| self.digit(cell)).collect();
            ids.filter(|(_, digits)| placed.is_subset(*digits)).for_each(|(id, _)| live.insert(id));
        }
        live
    }
}
