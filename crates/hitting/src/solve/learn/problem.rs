//! What the solver is given: Boolean variables, and groups of their literals.

use std::ops::Not;

/// A variable, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(u32);

impl Literal {
    #[inline]
    pub(super) fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// What is to be satisfied.
#[derive(Default)]
pub struct Problem {
    /// By variable: how much its part in a conflict counts towards deciding it early.
    pub(super) weights: Vec<u8>,
    /// Literals of which at most one holds, and whether one must.
    pub(super) groups: Vec<(Vec<Literal>, bool)>,
}

impl Problem {
    /// A new variable. Conflicts raise its activity `weight` times as fast as that of weight 1.
    #[inline]
    pub fn variable(&mut self, weight: u8) -> Literal {
        self.weights.push(weight);
        Literal::of(self.weights.len() - 1)
    }

    /// Requires that exactly one of the literals holds.
    #[inline]
    pub fn exactly_one(&mut self, literals: Vec<Literal>) {
        self.groups.push((literals, true));
    }

    /// Requires that no two of the literals hold.
    #[inline]
    pub fn at_most_one(&mut self, literals: Vec<Literal>) {
        self.groups.push((literals, false));
    }
}
