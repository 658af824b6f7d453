//! The rules in prose, for a puzzle that has none. SudokuPad shows a player nothing else of a rule
//! such as anti-knight.

use hanbeon_sudoku::rules::fill_in;
use hanbeon_sudoku::{Clue, ClueKind, Layout, Rule};

const FIRST: &str = "Each digit stands once in every row, column and outlined region.";

/// One sentence a line. `clues` are those that are written, which may differ from the layout's.
pub(super) fn of(layout: &Layout, clues: &[Clue]) -> String {
    let of_rules = layout.rules.iter().filter_map(|&rule| of_rule(rule));
    let mut sentences = vec![FIRST.to_owned()];
    for sentence in of_rules.chain(clues.iter().map(|clue| of_clue(clue, layout))) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    if sentences.len() > 1 { sentences.join("\n") } else { String::new() }
}

/// Whether the text is as [`of`] makes it, so that it says no more than the rules and clues do.
pub(super) fn is_made_of_statements(text: &str, layout: &Layout) -> bool {
    let Some(rest) = text.strip_prefix(FIRST) else { return false };
    // Reading may name as a rule what was written as a clue, and the other way round.
    let renamed = [ClueKind::Cage, ClueKind::ExtraRegion, ClueKind::Digits];
    let renamed = renamed.map(|kind| Clue::new(kind, []));
    let of_clues = layout.clues.iter().chain(&renamed).map(|clue| of_clue(clue, layout));
    let known: Vec<_> = Rule::ALL.iter().copied().filter_map(of_rule).chain(of_clues).collect();
    rest.lines().all(|line| line.is_empty() || known.iter().any(|sentence| sentence == line))
}

fn of_rule(rule: Rule) -> Option<String> {
    rule.definition().statement.map(|[english, _]| english.to_owned())
}

fn of_clue(clue: &Clue, layout: &Layout) -> String {
    let mut clue = clue.clone();
    if let hanbeon_sudoku::rules::Value::Usually(usual, _) = clue.kind.definition().value {
        clue.value.get_or_insert(usual(layout.size as i64));
    }
    let [english, _] = (clue.kind.definition().statement)(&clue);
    let (size, outer) = (layout.size, layout.outer_third());
    fill_in(english, &|blank| match blank {
        "highest" => size.to_string(),
        "thirds" => {
            format!("1-{outer}, {}-{}, {}-{size}", outer + 1, size - outer, size - outer + 1)
        }
        _ => clue.value.unwrap_or_default().to_string(),
    })
}
