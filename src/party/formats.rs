//! A party's stored formats. `crate::stored` has the rules for changing one.
//!
//! Format 4 is the first. Format 7 added the pass, and moved each player's `claim` into one list of `claims`. Format 8
//! added former players, the door, the list of rooms and their amendments. Format 10 added the sea. Format 11
//! added badges, the raid and the challenge. Format 12 added long turns, the subscribers and a challenge's last result.
//! `gender` needed no new format: a release that ignores it loses nothing that it needs.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::Party;
use crate::protocol::MAX_PARTY_PLAYERS;
use crate::room::Change;
use crate::rules::Seat;
use crate::stored::Stored;

impl Stored for Party {
    const KIND: &str = "gathering";
    const FORMATS: RangeInclusive<u32> = 4..=12;

    fn migrate(party: &mut Map<String, Value>) {
        let (mut claims, mut badge) = (Vec::new(), 0);
        for player in party.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(Value::Object(mut claim)) = player.get_mut("claim").map(Value::take) {
                claim.insert("target".into(), player["id"].as_u64().into());
                claims.push(Value::Object(claim));
            }
            if let Some(player) = player.as_object_mut().filter(|player| !player.contains_key("badge")) {
                player.insert("badge".into(), (badge % MAX_PARTY_PLAYERS).into());
                badge += usize::from(["left", "removed"].iter().all(|gone| player.get(*gone) != Some(&true.into())));
            }
        }
        if !party.contains_key("claims") {
            party.insert("claims".into(), Value::Array(claims));
        }
    }

    fn backfill(&mut self) {
        if self.rooms.is_empty() {
            self.list_rooms();
            self.amend_replaced_tokens();
        }
    }
}

impl Party {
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
