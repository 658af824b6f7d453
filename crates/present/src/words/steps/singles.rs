//! The reasons of singles.

use hanbeon_sudoku::{Mark, Technique, Unit};

use super::story::Story;
use crate::say;

impl Story<'_> {
    pub(super) fn single(&self, unit: Unit) -> String {
        let Some(&Mark { cell, digit }) = self.step.placements().first() else {
            return String::new();
        };
        // `KnownSingles` in `api` relies on the words taking nothing else from the position.
        let by_digits_alone = self.position.is_narrowed_by_digits_alone(unit);
        let (cell, digit) = (self.name.cell(cell), self.name.digit(digit));
        let Unit::Digit(house, _) = unit else {
            let sight = self.name.sight();
            return match by_digits_alone {
                true => say!(
                    self.voice,
                    "Only {digit} fits in {cell}: every other digit already stands in its {sight}.",
                    "{cell}에는 {digit}만 들어갈 수 있습니다. 나머지는 같은 {sight}에 이미 있습니다."
                ),
                false => say!(
                    self.voice,
                    "Now only {digit} is left for {cell}: every other digit has been ruled out.",
                    "이제 {cell}에 남은 후보는 {digit}뿐입니다. 다른 숫자는 모두 지워졌습니다."
                ),
            };
        };
        let house = self.name.zone(house);
        match (self.step.technique(), by_digits_alone) {
            (Technique::FullHouse, _) => say!(
                self.voice,
                "The last empty cell of {house} is {cell}, and the one digit missing is {digit}.",
                "{house}의 마지막 빈칸은 {cell}이고, 빠진 숫자는 {digit}뿐입니다."
            ),
            (_, true) => {
                let sight = self.name.sight();
                say!(
                    self.voice,
                    "The {digit} of {house} has to go in {cell}: every other empty cell there already has {digit} in its {sight}.",
                    "{house}에서 {digit}[이/가] 들어갈 곳은 {cell}뿐입니다. 다른 빈칸은 모두 같은 {sight}에 이미 {digit}[이/가] 있습니다."
                )
            }
            (_, false) => say!(
                self.voice,
                "Now the {digit} of {house} has to go in {cell}: its other places have been ruled out.",
                "이제 {house}에서 {digit}[이/가] 들어갈 곳은 {cell}뿐입니다. 다른 자리는 모두 지워졌습니다."
            ),
        }
    }
}
