//! Pattern line. From state 0, the digits follow `transitions` to one of `accepting`.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "automaton",
    noun: ["pattern line", "패턴 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Read from its frame, the digits along a dashed line follow the setter's own pattern.",
            "파선 위의 숫자는 네모 테두리에서부터 읽을 때 출제자가 정한 패턴을 따릅니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::DarkGrey, Stroke::Dashed, Ends::Framed),
    shape: Shape::Line(1),
    value: Value::None,
    fields: &["transitions", "accepting", "label"],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let (size, states) = (layout.size, [0, MOST_STATES - 1]);
    ClueFault::unless_as_long("accepting", clue.accepting.len(), [1, MOST_STATES])?;
    clue.accepting
        .iter()
        .try_for_each(|&state| ClueFault::unless_among("accepting", state, states))?;
    let mut table = vec![None; MOST_STATES * size];
    for &[state, digit, to] in &clue.transitions {
        for (found, range) in [(state, states), (digit, [1, size]), (to, states)] {
            ClueFault::unless_among("transitions", found, range)?;
        }
        if table[state * size + digit - 1].replace(to as i64).is_some() {
            return Err(ClueFault::Ambiguous { state, digit });
        }
    }
    let next = |state: i64, digit: usize| table[state as usize * size + digit - 1];
    primitives.automaton(clue.path(), &next, &|state| clue.accepting.contains(&(state as usize)));
    Ok(())
}

const MOST_STATES: usize = 512;
