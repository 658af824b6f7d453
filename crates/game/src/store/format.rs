//! The save format: JSON in an envelope that states its version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::storage::StorageError;

/// The latest save format. Each holds all of the one before.
const VERSION: u64 = 2;

/// A value that is stored under a name.
pub(crate) trait Document: Sized + PartialEq {
    type Stored: Serialize + DeserializeOwned;

    fn stored(&self) -> Self::Stored;
    fn from_stored(stored: Self::Stored) -> Option<Self>;

    /// The first save format that holds all of it, so that older tabs read what they can and leave
    /// the rest alone.
    fn version(&self) -> u64 {
        1
    }

    /// Whether this is the name that the document is saved under. Any other counts as damage.
    fn belongs_under(&self, _name: &str) -> bool {
        true
    }

    /// Merges another copy into this one. By default the other is ignored.
    fn absorb(&mut self, _other: Self) {}
}

pub(super) fn encode(version: u64, data: impl Serialize) -> String {
    let data = serde_json::to_string(&data).unwrap_or_default();
    format!(r#"{{"version":{version},"data":{data}}}"#)
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, StorageError> {
    serde_json::from_str(data_of(text)?).map_err(|_| StorageError::Damaged)
}

/// The JSON inside the envelope.
fn data_of(text: &str) -> Result<&str, StorageError> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        version: u64,
        #[serde(borrow)]
        data: Option<&'a RawValue>,
    }
    match serde_json::from_str(text) {
        Ok(Envelope { version: 1..=VERSION, data: Some(data) }) => Ok(data.get()),
        Ok(Envelope { version, .. }) if version > VERSION => Err(StorageError::Newer),
        _ => Err(StorageError::Damaged),
    }
}

pub(super) fn read<T: Document>(name: &str, text: &str) -> Result<T, StorageError> {
    T::from_stored(decode(text)?)
        .filter(|document| document.belongs_under(name))
        .ok_or(StorageError::Damaged)
}
