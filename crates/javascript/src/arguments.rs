//! The options object of a call.

use std::ops::RangeInclusive;

use hanbeon_api::Options;
use hanbeon_present::{Language, Notation, Voice};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::failure::Failure;

/// A call takes out the options that it knows, and any that is left is a fault.
#[derive(Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Arguments {
    given: Map<String, Value>,
    #[serde(skip)]
    known: Vec<&'static str>,
}

impl Arguments {
    /// False unless it is given.
    pub fn flag(&mut self, name: &'static str) -> Result<bool, Failure> {
        Ok(self.take(name, "true or false", Value::as_bool)?.unwrap_or(false))
    }

    /// A whole number.
    pub fn number<T: TryFrom<u64>>(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<T>, Failure> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        let read = |value: &Value| value.as_u64().filter(|it| range.contains(it))?.try_into().ok();
        self.take(name, &expected, read)
    }

    /// The id of any of `all`.
    pub fn one_of<T: Copy>(
        &mut self,
        name: &'static str,
        all: &[T],
        id_of: fn(T) -> &'static str,
    ) -> Result<Option<T>, Failure> {
        let ids = Vec::from_iter(all.iter().map(|&each| id_of(each)));
        let read = |value: &Value| ids.iter().position(|id| value == id).map(|index| all[index]);
        self.take(name, &format!("one of {}", ids.join(", ")), read)
    }

    /// Default options, in the voice of `language` and `cells`.
    pub fn voiced(&mut self) -> Result<Options, Failure> {
        let language = self.one_of("language", Language::ALL, Language::id)?;
        let notation = self.one_of("cells", Notation::ALL, Notation::id)?;
        let mut options = Options::default();
        options.voice = Voice::new(language.unwrap_or_default(), notation.unwrap_or_default());
        Ok(options)
    }

    /// Refuses the options that nothing has taken.
    pub fn finish(&self) -> Result<(), Failure> {
        let Some(name) = self.given.keys().next() else { return Ok(()) };
        Err(Failure::usage(match self.known.is_empty() {
            true => format!("there is no option `{name}`; this call has none"),
            false => format!("there is no option `{name}`, only {}", self.known.join(", ")),
        }))
    }

    /// What `read` makes of the option, if it is given.
    fn take<T>(
        &mut self,
        name: &'static str,
        expected: &str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        self.known.push(name);
        let Some(value) = self.given.remove(name) else { return Ok(None) };
        read(&value).map(Some).ok_or_else(|| {
            let shown: String = value.to_string().chars().take(100).collect();
            Failure::usage(format!("`{name}` must be {expected}, not {shown}"))
        })
    }
}
