//! The `clues` of puzzle JSON, and the title, author and rules text beside them.

use hanbeon_sudoku::{Clue, ClueKind, Preface, Rule};
use serde_json::{Map, Value, json};

use super::fault::bad;
use super::parts::kind_of;
use super::value::{integer, is_empty, numbers};
use super::vocabulary::{Term, terms};
use crate::model::error::{BadPuzzle, excerpt};

pub(super) fn are_in(object: &Map<String, Value>) -> bool {
    object.get("clues").is_some_and(is_list)
}

pub(super) fn is_list(value: &Value) -> bool {
    value.as_array().is_some_and(|items| items.iter().any(is_clue))
}

/// Whether the item is meant as a [`Clue`]. Other programs list givens, names of rules and killer
/// cages with a `sum` under the same key.
pub(super) fn is_clue(item: &Value) -> bool {
    let Some(object) = item.as_object() else { return false };
    let is_killer = |kind| terms(kind).is_some_and(|all| all.contains(&Term::Rule(Rule::Killer)));
    match kind_of(object) {
        Some("given") => false,
        Some(kind) if kind.parse::<ClueKind>().is_ok() => {
            kind != ClueKind::Cage.id() || !object.contains_key("sum")
        }
        Some(kind) if is_killer(kind) => false,
        _ => object.contains_key("cells"),
    }
}

/// `place` counts from 1.
pub(super) fn read(place: usize, item: &Value) -> Result<Clue, BadPuzzle> {
    let fault = |key: &str, expected| bad(&format!("`{key}` of clue {place}"), expected);
    let kind = item["kind"].as_str().ok_or_else(|| fault("kind", "a string"))?;
    let unknown = |_| BadPuzzle::ClueKind { number: place, kind: excerpt(kind) };
    let mut clue = Clue::new(kind.parse().map_err(unknown)?, []);
    for (key, value) in item.as_object().into_iter().flatten() {
        let naturals = || numbers(value).ok_or_else(|| fault(key, "a list of numbers from 0"));
        match key.as_str() {
            "kind" => {}
            "value" if value.is_null() => {}
            "cells" => clue.cells = naturals()?,
            "value" => {
                clue.value = Some(integer(value).ok_or_else(|| fault(key, "a whole number"))?);
            }
            "digits" => clue.digits = naturals()?,
            "weights" => {
                let weights = value.as_array().and_then(|all| all.iter().map(integer).collect());
                clue.weights = weights.ok_or_else(|| fault(key, "a list of whole numbers"))?;
            }
            "pairs" => {
                clue.pairs = groups(value).ok_or_else(|| fault(key, "a list of [digit, digit]"))?;
            }
            "transitions" => {
                let expected = "a list of [state, digit, state]";
                clue.transitions = groups(value).ok_or_else(|| fault(key, expected))?;
            }
            "accepting" => clue.accepting = naturals()?,
            "label" => clue.label = value.as_str().ok_or_else(|| fault(key, "a string"))?.into(),
            _ => {
                let (kind, key) = (clue.kind, excerpt(key));
                return Err(BadPuzzle::ClueKey { number: place, kind, key });
            }
        }
    }
    Ok(clue)
}

fn groups<const N: usize>(list: &Value) -> Option<Vec<[usize; N]>> {
    list.as_array()?.iter().map(|group| numbers(group)?.try_into().ok()).collect()
}

pub(super) fn write(clue: &Clue) -> Value {
    let fields = [
        ("kind", json!(clue.kind.id())),
        ("cells", json!(clue.cells)),
        ("value", json!(clue.value)),
        ("digits", json!(clue.digits)),
        ("weights", json!(clue.weights)),
        ("pairs", json!(clue.pairs)),
        ("transitions", json!(clue.transitions)),
        ("accepting", json!(clue.accepting)),
        ("label", json!(clue.label)),
    ];
    fields.into_iter().filter(|(_, value)| !is_empty(value)).collect()
}

pub(super) fn preface(object: &Map<String, Value>) -> Preface {
    let text = |key| object.get(key).and_then(Value::as_str).unwrap_or_default().to_owned();
    let mut preface = Preface::default();
    (preface.title, preface.author) = (text("title"), text("author"));
    preface.rules_text = text("rules_text");
    preface
}
