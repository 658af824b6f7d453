//! Finds the puzzles in a JSON object: puzzle JSON, a command's output, or another program's.

use serde_json::{Map, Value};

use super::puzzle::JsonPuzzle;
use super::rules::StatedRules;
use super::value::text;
use super::vocabulary::{Term, terms};
use super::{cell_list, clues, parts};
use crate::cells::{self, Token};
use crate::generic::list::column::{LONGEST_LABEL, NAMES, names_a_solution};
use crate::model::error::{Cause, Malformed};

type Object = Map<String, Value>;
type Entry<'a> = (&'a str, &'a Value);

/// How sure it is that a value holds a puzzle, the surest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// A key such as `puzzle` holds something other than cells.
    Key,
    /// Cages, regions or clues, which may belong to cells that stand elsewhere.
    Rules,
    /// Cells under a key of any name.
    Cells,
    /// Cells under a key such as `puzzle`.
    Named,
}

pub(crate) fn parse(line: u64, text: &str) -> Result<Value, Malformed> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default().to_owned();
        Cause::Json(cause).at(line + error.line().saturating_sub(1) as u64)
    })
}

/// The puzzles of a value, with `None` for a gap in a list of them.
pub(crate) fn puzzles(value: &Value) -> Vec<Option<JsonPuzzle<'_>>> {
    let mut found = Vec::new();
    collect(value, "", &StatedRules::default(), &mut found);
    found
}

fn collect<'a>(
    value: &'a Value,
    key: &'a str,
    outer: &StatedRules<'a>,
    found: &mut Vec<Option<JsonPuzzle<'a>>>,
) {
    match value {
        Value::Object(object) => collect_from(object, outer, found),
        Value::Array(items) if !is_written_out(value) || items.iter().any(is_cells) => {
            for item in items {
                let count = found.len();
                collect(item, key, outer, found);
                found.extend((item.is_object() && found.len() == count).then_some(None));
            }
        }
        // A title in a list of puzzles.
        Value::String(text)
            if text.len() <= LONGEST_LABEL
                && !text.contains('?')
                && !cells::looks_like_cells(text, 9) => {}
        Value::Array(_) | Value::String(_) => {
            found.push(Some(JsonPuzzle { key, cells: value, object: None, stated: outer.clone() }));
        }
        _ => {}
    }
}

fn collect_from<'a>(
    object: &'a Object,
    outer: &StatedRules<'a>,
    found: &mut Vec<Option<JsonPuzzle<'a>>>,
) {
    let puzzle_entries = puzzle_entries(object);
    let mut stated = outer.clone();
    let is_puzzle_json =
        puzzle_entries.is_empty() || puzzle_entries.iter().any(|(key, _)| *key == "givens");
    stated.look_ahead(object, is_puzzle_json);
    let mut puzzle_keys = puzzle_entries.iter().map(|(key, _)| *key).peekable();
    for (key, value) in object {
        // Only in puzzle JSON does an empty list mean that there are no boxes either.
        let is_void =
            key == "rules" && !is_puzzle_json && value.as_array().is_some_and(Vec::is_empty);
        if puzzle_keys.next_if_eq(&key.as_str()).is_none() && !is_void {
            stated.take(key, value);
        }
    }
    if puzzle_entries.is_empty() && has_layout(object) {
        let cells = &Value::Null;
        return found.push(Some(JsonPuzzle { key: "givens", cells, object: Some(object), stated }));
    }
    for (key, cells) in puzzle_entries {
        let mut stated = stated.clone();
        stated.take_heading(key);
        let has_puzzles = match cells {
            Value::Array(items) if is_written_out(cells) => items.iter().any(is_cells),
            _ => !cells.is_string() && evidence(cells).is_some(),
        };
        match has_puzzles && key != "givens" {
            true => collect(cells, key, &stated, found),
            false => found.push(Some(JsonPuzzle { key, cells, object: Some(object), stated })),
        }
    }
}

/// The entries that hold the object's puzzles, in its order.
fn puzzle_entries(object: &Object) -> Vec<Entry<'_>> {
    // Nothing beside `puzzle` is searched: the steps there may name cages too.
    let inner = entry(object, "puzzle")
        .filter(|(_, puzzle)| puzzle.is_object() && evidence(puzzle) >= Some(Evidence::Cells));
    let named = named(object);
    if let Some(holder) = named.filter(|(key, _)| *key == "givens").or(inner).or(named) {
        return vec![holder];
    }
    let rated: Vec<_> =
        entries(object).filter_map(|entry| Some((entry, evidence(entry.1)?))).collect();
    let best = rated.iter().map(|(_, evidence)| *evidence).max();
    if best < Some(Evidence::Cells) && (best.is_none() || has_layout(object)) {
        return damaged(object).into_iter().collect();
    }
    let is_about_rules =
        |key: &str| terms(key).is_some_and(|terms| terms.iter().any(|term| *term != Term::Plain));
    let has_puzzle = |&((key, _), evidence): &(Entry, Evidence)| {
        Some(evidence) == best || (evidence == Evidence::Rules && !is_about_rules(key))
    };
    let puzzle_entries = rated.into_iter().filter(has_puzzle).map(|(entry, _)| entry).collect();
    without_progress(puzzle_entries)
}

/// Leaves out a game under way, or the list of its states, where it stands beside its start.
fn without_progress(puzzle_entries: Vec<Entry>) -> Vec<Entry> {
    // More entries than this are a collection of puzzles, not the states of one.
    if !(2..=8).contains(&puzzle_entries.len()) {
        return puzzle_entries;
    }
    let first =
        |value: &Value| [value, &value[0]].into_iter().find(|value| is_cells(value)).map(tokens);
    let grids: Vec<_> = puzzle_entries.iter().map(|(_, value)| first(value)).collect();
    let is_later = |index: usize| {
        let follows = |other: usize| match (&grids[index], &grids[other]) {
            (Some(later), Some(start)) if is_cells(puzzle_entries[other].1) && other != index => {
                extends(later, start)
                    && (!extends(start, later)
                        || other < index
                        || !is_cells(puzzle_entries[index].1))
            }
            _ => false,
        };
        (0..puzzle_entries.len()).any(follows)
    };
    (0..puzzle_entries.len())
        .filter(|&index| !is_later(index))
        .map(|index| puzzle_entries[index])
        .collect()
}

fn entries(object: &Object) -> impl Iterator<Item = Entry<'_>> {
    object.iter().map(|(key, value)| (key.as_str(), value)).filter(|&(key, value)| match key {
        "clues" => !clues::is_list(value),
        "rules_text" => false,
        _ => !names_a_solution(key),
    })
}

fn evidence(value: &Value) -> Option<Evidence> {
    match value {
        Value::Object(object) if named(object).is_some() => Some(Evidence::Named),
        Value::Object(object) => {
            let own = match has_layout(object) {
                true => Some(Evidence::Rules),
                false => damaged(object).map(|_| Evidence::Key),
            };
            entries(object).filter_map(|(_, value)| evidence(value)).max().max(own)
        }
        _ if is_cells(value) => Some(Evidence::Cells),
        Value::Array(items) => items.iter().filter_map(evidence).max(),
        _ => None,
    }
}

fn entry<'a>(object: &'a Object, name: &str) -> Option<Entry<'a>> {
    let found = object.get_key_value(name);
    let found = found.or_else(|| object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)));
    found.map(|(key, value)| (key.as_str(), value))
}

/// The cells under the surest of the names that puzzles go by.
fn named(object: &Object) -> Option<Entry<'_>> {
    let with = |name| {
        ["givens"].into_iter().chain(NAMES).chain([name]).filter_map(|name| entry(object, name))
    };
    let is_question = |text: &str| {
        text.contains(' ')
            && !text.contains(['0', '\n', '?'])
            && !text.contains("..")
            && !cells::looks_like_cells(text, 16)
    };
    with("value")
        .find(|(_, value)| is_written_out(value) && !value.as_str().is_some_and(is_question))
        .or_else(|| with("cells").find(|(_, value)| cell_list::is_list(value)))
}

/// An entry that is meant as cells, though it may not be readable. Beside regions or cages anything
/// that looks like cells counts, or damaged givens would silently read as an empty grid.
fn damaged(object: &Object) -> Option<Entry<'_>> {
    const GIVENS: [&str; 6] = ["fixed", "digits", "values", "prefilled", "initial", "start"];
    let has_layout = has_layout(object);
    let is_damaged = |&(key, value): &Entry| {
        let is_in = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(key));
        let is_named =
            is_in(&["givens", "puzzle"]) || has_layout && (is_in(&NAMES) || is_in(&GIVENS));
        let is_sparse = || {
            let cells = tokens(value);
            cells.len() > 20
                && 2 * cells.iter().filter(|cell| cell.is_blank()).count() > cells.len()
        };
        match value {
            Value::Null => false,
            _ if key == "givens" => true,
            Value::String(text) if is_named => cells::looks_like_cells(text, 9),
            Value::Array(items) if is_named => !items.is_empty(),
            Value::Object(inner) => {
                is_named && has_layout && !inner.is_empty() && evidence(value).is_none()
            }
            _ => has_layout && key != "regions" && (cell_list::is_list(value) || is_sparse()),
        }
    };
    entries(object).find(is_damaged)
}

fn has_layout(object: &Object) -> bool {
    parts::are_in(object)
        || clues::are_in(object)
        || (object.contains_key("size") && object.contains_key("rules"))
}

/// Whether the value has the shape of cells: a long string, or a list without objects.
fn is_written_out(value: &Value) -> bool {
    match value {
        Value::String(text) => text.len() >= 16,
        Value::Array(items) => !items.is_empty() && !items.iter().any(Value::is_object),
        _ => false,
    }
}

/// The value as cells.
fn tokens(value: &Value) -> Vec<Token> {
    let text = text(value).unwrap_or_default();
    let size = if text.len() >= 100 { 16 } else { 9 };
    let words: Vec<_> = cells::words(&text).map(|word| Token::of_field(word, size)).collect();
    match words.iter().all(|word| !word.is_bad() && !matches!(word, Token::Candidates(_)))
        && words.len() > 16
    {
        true => words,
        false => cells::tokenize(&text, size),
    }
}

/// Whether the value is a puzzle, or a damaged one, whatever its key: not a mask, a map or a date.
fn is_cells(value: &Value) -> bool {
    let is_short = value.as_str().map_or(value.get(3).is_none(), |text| text.len() < 16);
    let cells = if is_short { Vec::new() } else { tokens(value) };
    let count = |wanted: &Token| cells.iter().filter(|&cell| cell == wanted).count();
    let Some(blank) = cells.iter().find(|cell| cell.is_blank()) else { return false };
    let size = match cells.len() {
        729 => return value.is_string() && !cells.iter().any(Token::is_bad),
        78..=84 => 9,
        found @ (16 | 36 | 144 | 256) if cells::fault(&cells, found.isqrt()).is_none() => {
            found.isqrt()
        }
        _ => return false,
    };
    let others = cells.iter().filter(|&cell| !cell.is_filled() && cell != blank).count();
    others <= usize::from(size == 9)
        && count(blank) > size
        && cells.iter().any(Token::is_filled)
        && cells.iter().all(|cell| !cell.is_filled() || count(cell) <= size)
}

fn extends(later: &[Token], earlier: &[Token]) -> bool {
    later.len() == earlier.len()
        && earlier.iter().zip(later).all(|(one, other)| one.is_blank() || one == other)
}
