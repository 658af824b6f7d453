//! What conditions leave, remembered: most suppositions change a condition's cells as another did.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::model::Digits;
use crate::narrow::Ways;

/// The most answers that one condition keeps. It then starts afresh.
const MOST_ANSWERS: usize = 20_000;
/// A smaller diagram is walked as fast as an answer is looked up.
const FEWEST_NODES: usize = 32;

type Supports = Option<Vec<Digits>>;

pub(super) struct Memory {
    pub(super) ways: Ways,
    /// By the live digits of the condition's cells.
    answers: RefCell<FxHashMap<Vec<Digits>, Supports>>,
    /// Room for the next question, which spares an allocation.
    question: RefCell<Vec<Digits>>,
}

impl Memory {
    pub(super) fn new(ways: Ways) -> Self {
        Self { ways, answers: RefCell::default(), question: RefCell::default() }
    }

    /// [`Ways::supports`].
    pub(super) fn supports(&self, live: &[Digits]) -> Supports {
        if self.ways.size() < FEWEST_NODES {
            return self.ways.supports(live);
        }
        let (mut answers, mut question) = (self.answers.borrow_mut(), self.question.borrow_mut());
        question.clear();
        question.extend(self.ways.cells.iter().map(|cell| live[cell.index()]));
        if let Some(known) = answers.get(&*question) {
            return known.clone();
        }
        if answers.len() == MOST_ANSWERS {
            answers.clear();
        }
        let supports = self.ways.supports(live);
        answers.insert(question.clone(), supports.clone());
        supports
    }
}
