//! A room as one JSON string, under a format number.
//!
//! A released format must open for ever. To change one: raise `NEWEST_FORMAT`, say in `format` which
//! rooms need it, migrate the older ones in `load`, and add a fixture beside those in tests/fixtures.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::rules::Seat;

const NEWEST_FORMAT: u32 = 3;

#[derive(Serialize)]
struct Stored<'a> {
    format: u32,
    room: &'a Room,
}

/// Why stored text is no room. It never quotes the text, which holds names and fleets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum LoadError {
    #[error("stored in format {0}, which this release does not know")]
    UnknownFormat(u32),
    #[error("the stored room is damaged")]
    Damaged,
}

impl Room {
    /// The text to store.
    pub fn save(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Stored { format: self.format(), room: self })
    }

    /// The oldest format that holds this room whole, so that a rollback strands as few rooms as it can. A claim
    /// needs none of its own: release 1 passes over it, and it can be made again.
    fn format(&self) -> u32 {
        let mut people = Seat::BOTH.into_iter().filter_map(|seat| self.person(seat));
        let reclaimed = people.any(|person| person.second.is_some() || person.locked_by.is_some());
        match (&self.clock, reclaimed) {
            (Some(_), _) => 3,
            (None, true) => 2,
            (None, false) => 1,
        }
    }

    /// Reads what any release has stored.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        let stored: serde_json::Value = serde_json::from_str(text).map_err(|_| LoadError::Damaged)?;
        match u32::deserialize(&stored["format"]).map_err(|_| LoadError::Damaged)? {
            // Formats 2 and 3 only add fields. An older room lacks them, and so has no second token or clock.
            1..=NEWEST_FORMAT => Self::deserialize(&stored["room"]).map_err(|_| LoadError::Damaged),
            unknown => Err(LoadError::UnknownFormat(unknown)),
        }
    }
}
