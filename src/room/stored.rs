//! A room as one JSON string, under a format number.
//!
//! A released format must open for ever. To change one: raise `FORMAT`, migrate the older ones in
//! `load`, and add a fixture beside those in tests/fixtures.

use serde::{Deserialize, Serialize};

use super::Room;

const FORMAT: u32 = 1;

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
        serde_json::to_string(&Stored { format: FORMAT, room: self })
    }

    /// Reads what any release has stored.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        let stored: serde_json::Value = serde_json::from_str(text).map_err(|_| LoadError::Damaged)?;
        match u32::deserialize(&stored["format"]).map_err(|_| LoadError::Damaged)? {
            FORMAT => Self::deserialize(&stored["room"]).map_err(|_| LoadError::Damaged),
            unknown => Err(LoadError::UnknownFormat(unknown)),
        }
    }
}
