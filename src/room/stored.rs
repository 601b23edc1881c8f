//! A row as one JSON string: a format number, and a room, a party, the queue or the tally under its own key.
//!
//! A released format must open for ever. To change a room's: raise `FORMAT`, bring the older ones up to date in
//! `migrate`, and add a fixture beside those in tests/fixtures.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::Room;
use crate::{AT_THE_EDGE, protocol::in_ascii};

const FORMAT: u32 = 8;

/// Why stored text cannot be read. It never quotes the text, which holds names and fleets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum LoadError {
    #[error("stored in format {0}, which this release does not know")]
    UnknownFormat(u32),
    #[error("the stored room is damaged")]
    Damaged,
}

pub(crate) fn write(format: u32, key: &str, held: &impl Serialize) -> serde_json::Result<String> {
    Ok(format!(r#"{{"format":{format},"{key}":{}}}"#, in_ascii(held)?))
}

/// `migrate` brings the fields of an older format up to date.
pub(crate) fn read<T: DeserializeOwned>(
    text: &str,
    formats: RangeInclusive<u32>,
    key: &str,
    migrate: fn(&mut Map<String, Value>),
) -> Result<T, LoadError> {
    let mut stored: Value = serde_json::from_str(text).map_err(|_| LoadError::Damaged)?;
    let format = u32::deserialize(&stored["format"]).map_err(|_| LoadError::Damaged)?;
    if !formats.contains(&format) {
        return Err(LoadError::UnknownFormat(format));
    }
    if let Some(Value::Object(fields)) = stored.get_mut(key) {
        migrate(fields);
    }
    T::deserialize(&stored[key]).map_err(|_| LoadError::Damaged)
}

impl Room {
    /// The text to store.
    pub fn save(&self) -> serde_json::Result<String> {
        write(FORMAT, "room", self)
    }

    /// Reads what any release has stored.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        read(text, 1..=FORMAT, "room", if AT_THE_EDGE { migrate } else { |_| {} })
    }
}

/// Before format 7 a room had one `claim` at most, and before 8 `unreported` was the winner. All else is only added fields.
fn migrate(room: &mut Map<String, Value>) {
    if let Some(claim) = room.get_mut("claim").map(Value::take) {
        room.insert("claims".into(), Value::Array(vec![claim]));
    }
    if let Some(winner @ Value::String(_)) = room.get_mut("unreported") {
        *winner = Value::Bool(true);
    }
}
