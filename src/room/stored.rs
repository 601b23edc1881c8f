//! A row as one JSON string: a format number, and a room, a gathering, the queue or the tally under its own key.
//!
//! A released format must open for ever. To change a room's: raise `NEWEST_FORMAT`, say in `format` which
//! rooms need it, migrate the older ones in `load`, and add a fixture beside those in tests/fixtures.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Room, json::in_ascii};
use crate::rules::Seat;

const NEWEST_FORMAT: u32 = 5;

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

pub(crate) fn read<T: DeserializeOwned>(text: &str, formats: RangeInclusive<u32>, key: &str) -> Result<T, LoadError> {
    let stored: serde_json::Value = serde_json::from_str(text).map_err(|_| LoadError::Damaged)?;
    match u32::deserialize(&stored["format"]).map_err(|_| LoadError::Damaged)? {
        known if formats.contains(&known) => T::deserialize(&stored[key]).map_err(|_| LoadError::Damaged),
        unknown => Err(LoadError::UnknownFormat(unknown)),
    }
}

impl Room {
    /// The text to store.
    pub fn save(&self) -> serde_json::Result<String> {
        write(self.format(), "room", self)
    }

    /// The oldest format that holds this room whole, so that a rollback strands as few rooms as it can. A claim
    /// needs none of its own: release 1 passes over it, and it can be made again.
    fn format(&self) -> u32 {
        let mut people = Seat::BOTH.into_iter().filter_map(|seat| self.person(seat));
        let reclaimed = people.any(|person| person.second.is_some() || person.locked_by.is_some());
        match (&self.origin, &self.clock, reclaimed) {
            _ if self.is_solo() => 5,
            (Some(_), ..) => 4,
            (None, Some(_), _) => 3,
            (None, None, true) => 2,
            (None, None, false) => 1,
        }
    }

    /// Reads what any release has stored. Later formats only add fields, which an older room lacks.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        read(text, 1..=NEWEST_FORMAT, "room")
    }
}
