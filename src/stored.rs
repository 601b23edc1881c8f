//! The stored row: one JSON string with a format number and one value, whose key says what kind it is, as in
//! `{"format": 10, "room": {…}}`. A new kind therefore needs no new Durable Object class, and no class migration that
//! would prevent a rollback.
//!
//! Whatever a release stored must open in every later one. To change a format, raise its number, convert the older ones
//! in [`Stored::migrate`], and add a fixture to tests/fixtures. Never edit an old fixture.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::protocol::to_ascii_json;

/// Why a row cannot be read. It never quotes the row, which holds names and fleets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("stored in format {0}, which this release does not know")]
    UnknownFormat(u32),
    #[error("the row is damaged, or of a kind that this release does not know")]
    Damaged,
}

/// A value that is stored as a row.
pub trait Stored: Serialize + DeserializeOwned {
    /// The value's key in the row.
    const KIND: &str;
    /// The formats that can be read. The last is the one that is written.
    const FORMATS: RangeInclusive<u32>;

    /// Converts the JSON fields of an older format, before they are deserialised.
    fn migrate(_fields: &mut Map<String, Value>) {}

    /// Fills in what an older format did not store, after it is deserialised.
    fn backfill(&mut self) {}

    /// Checks what no single field can. A row that fails is damaged.
    fn is_consistent(&self) -> bool {
        true
    }

    /// Gives the text of the row.
    fn save(&self) -> serde_json::Result<String> {
        Ok(format!(r#"{{"format":{},"{}":{}}}"#, Self::FORMATS.end(), Self::KIND, to_ascii_json(self)?))
    }

    /// Reads a row of this kind, in any of its formats.
    fn load(text: &str) -> Result<Self, LoadError> {
        Row::parse(text)?.read()
    }
}

/// A row that is parsed as JSON, but not yet read as any kind.
pub(crate) struct Row(Value);

impl Row {
    pub fn parse(text: &str) -> Result<Self, LoadError> {
        serde_json::from_str(text).map(Self).map_err(|_| LoadError::Damaged)
    }

    /// The key beside `format`, to be compared with [`Stored::KIND`].
    pub fn kind(&self) -> Option<&str> {
        self.0.as_object()?.keys().map(String::as_str).find(|key| *key != "format")
    }

    /// The whole row, for a migration from one kind to another.
    pub fn json(&self) -> &Value {
        &self.0
    }

    pub fn read<T: Stored>(mut self) -> Result<T, LoadError> {
        let format = u32::deserialize(&self.0["format"]).map_err(|_| LoadError::Damaged)?;
        if !T::FORMATS.contains(&format) {
            return Err(LoadError::UnknownFormat(format));
        }
        if let Some(Value::Object(fields)) = self.0.get_mut(T::KIND) {
            T::migrate(fields);
        }
        let mut value = T::deserialize(&self.0[T::KIND]).map_err(|_| LoadError::Damaged)?;
        value.backfill();
        if value.is_consistent() { Ok(value) } else { Err(LoadError::Damaged) }
    }
}
