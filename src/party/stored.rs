//! A party's row. `room::stored` has the rules for every format.

use serde_json::{Map, Value};

use super::Party;
use crate::{
    room::{Change, LoadError, stored},
    rules::Seat,
};

const OLDEST_FORMAT: u32 = 4;
const FORMAT: u32 = 8;

impl Party {
    /// The text to store.
    pub fn save(&self) -> serde_json::Result<String> {
        stored::write(FORMAT, "gathering", self)
    }

    /// Reads what any release has stored.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        let mut party: Self = stored::read(text, OLDEST_FORMAT..=FORMAT, "gathering", collect_claims)?;
        if party.rooms.is_empty() {
            party.list_rooms();
            party.amend_replaced_tokens();
        }
        Ok(party)
    }

    /// Before format 8, only the bracket and the friendlies' bookings named their rooms.
    fn list_rooms(&mut self) {
        let matches = self.knockout.matches.iter();
        let matches = matches.filter_map(|each| Some((each.room.clone()?, each.players[0]?, each.players[1]?)));
        let friendlies = self.bookings.iter().filter(|booking| booking.made && booking.for_match.is_none());
        let friendlies = friendlies.map(|booking| (booking.code.clone(), booking.players.host, booking.players.guest));
        self.rooms = matches.chain(friendlies).collect();
    }

    /// Before format 8, a room was not told that one of its players had been let back in.
    fn amend_replaced_tokens(&mut self) {
        for booking in self.bookings.clone().into_iter().filter(|booking| booking.made) {
            for seat in Seat::BOTH {
                let old = &booking.tokens[seat];
                if let Some(player) = self.player(booking.players[seat]).filter(|player| player.token != *old) {
                    self.amend(booking.code.clone(), Change::ReplaceToken(old.clone(), player.token.clone()));
                }
            }
        }
    }
}

/// Format 4 has no `claims`, and a `claim` in each player.
fn collect_claims(party: &mut Map<String, Value>) {
    let mut claims = Vec::new();
    for player in party.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(Value::Object(mut claim)) = player.get_mut("claim").map(Value::take) {
            claim.insert("target".into(), player["id"].as_u64().into());
            claims.push(Value::Object(claim));
        }
    }
    if !party.contains_key("claims") {
        party.insert("claims".into(), Value::Array(claims));
    }
}
