//! A gathering's row. `room::stored` has the rules for every format.

use serde_json::{Map, Value};

use super::Gathering;
use crate::room::{LoadError, stored};

const OLDEST_FORMAT: u32 = 4;
const FORMAT: u32 = 8;

impl Gathering {
    /// The text to store.
    pub fn save(&self) -> serde_json::Result<String> {
        stored::write(FORMAT, "gathering", self)
    }

    /// Reads what any release has stored.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        let mut gathering: Self = stored::read(text, OLDEST_FORMAT..=FORMAT, "gathering", collect_claims)?;
        // Before format 8, only the bracket and the friendlies' bookings named their rooms.
        if gathering.rooms.is_empty() {
            let matches = gathering.knockout.matches.iter();
            let matches = matches.filter_map(|each| Some((each.room.clone()?, each.players[0]?, each.players[1]?)));
            let friendlies = gathering.bookings.iter().filter(|booking| booking.made && booking.for_match.is_none());
            let friendlies =
                friendlies.map(|booking| (booking.code.clone(), booking.players.host, booking.players.guest));
            gathering.rooms = matches.chain(friendlies).collect();
        }
        Ok(gathering)
    }
}

/// Format 4 has no `claims`, and a `claim` in each player.
fn collect_claims(gathering: &mut Map<String, Value>) {
    let mut claims = Vec::new();
    for player in gathering.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(Value::Object(mut claim)) = player.get_mut("claim").map(Value::take) {
            claim.insert("target".into(), player["id"].as_u64().into());
            claims.push(Value::Object(claim));
        }
    }
    if !gathering.contains_key("claims") {
        gathering.insert("claims".into(), Value::Array(claims));
    }
}
