//! Reads numbers, text and switches from JSON values, however programs spell them.

use serde_json::Value;

/// Spreadsheets and data frames write 9 as `"9"` or `9.0`.
pub(crate) fn number(value: &Value) -> Option<usize> {
    parsed(value)
}

pub(crate) fn integer(value: &Value) -> Option<i64> {
    parsed(value)
}

fn parsed<T: std::str::FromStr>(value: &Value) -> Option<T> {
    let text =
        value.as_str().map(str::to_owned).or_else(|| Some(value.as_number()?.to_string()))?;
    text.trim().strip_suffix(".0").unwrap_or(text.trim()).parse().ok()
}

pub(crate) fn numbers(list: &Value) -> Option<Vec<usize>> {
    list.as_array()?.iter().map(number).collect()
}

/// A string as it is, or the items of a list, or of a list of rows, with spaces between them.
pub(super) fn text(value: &Value) -> Option<String> {
    let is_blank = |item: &Value| item.is_null() || item == "" || item == " ";
    let item = |item: &Value| if is_blank(item) { Some("0".to_owned()) } else { text(item) };
    match value {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text.replace(char::is_whitespace, " ")),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        Value::Array(list) => Some(list.iter().map(item).collect::<Option<Vec<_>>>()?.join(" ")),
        _ => None,
    }
}

/// Whether the value says on or off, if it says either.
pub(crate) fn switch(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(is_on) => Some(*is_on),
        Value::Number(_) => number(value).filter(|&number| number <= 1).map(|number| number == 1),
        Value::String(word) => match word.trim().to_ascii_lowercase().as_str() {
            "true" | "yes" | "y" | "on" | "1" | "both" => Some(true),
            "false" | "no" | "n" | "off" | "0" | "none" => Some(false),
            _ => None,
        },
        _ => None,
    }
}

pub(crate) fn is_empty(value: &Value) -> bool {
    value.is_null() || value == "" || ((value.is_array() || value.is_object()) && !has_items(value))
}

pub(crate) fn has_items(value: &Value) -> bool {
    value.as_array().is_some_and(|items| !items.is_empty())
        || value.as_object().is_some_and(|object| !object.is_empty())
}
