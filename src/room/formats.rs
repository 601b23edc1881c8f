//! A room's stored formats. `crate::stored` has the rules for changing one.
//!
//! Format 2 added second tokens, 3 the clock and `arranged`, 4 the room's party and its unreported result, and 5 the
//! daily sea. Format 7 added the pass and the undo, and replaced the one `claim` with `claims`. Format 8 added a round
//! that is called off, who arrived and who was ejected, and made `unreported` a flag instead of the winner.
//! Format 9 was the browser's alone. Format 10 added the sea and the arsenal, and made the daily sea a hunt.
//! Format 11 was a party's alone. Format 12 added long turns and the subscribers.
//! `memory`, `budget`, `captain` and `gender` needed no new format: a release that ignores them loses nothing that it needs.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::Room;
use super::state::Phase;
use crate::rules::Seat;
use crate::stored::Stored;

impl Stored for Room {
    const KIND: &str = "room";
    const FORMATS: RangeInclusive<u32> = 1..=12;

    fn migrate(room: &mut Map<String, Value>) {
        if let Some(claim) = room.get_mut("claim").map(Value::take) {
            room.insert("claims".into(), Value::Array(vec![claim]));
        }
        if let Some(winner @ Value::String(_)) = room.get_mut("unreported") {
            *winner = Value::Bool(true);
        }
    }

    fn is_consistent(&self) -> bool {
        match &self.phase {
            Phase::Placing(fleets) => {
                Seat::BOTH.into_iter().filter_map(|seat| fleets[seat]).all(|fleet| fleet.check(&self.sea).is_ok())
            }
            Phase::Battle(battle) => battle.rules() == self.rules(),
            Phase::Over(over) => over.battle.rules() == self.rules(),
            Phase::CalledOff(_) => true,
        }
    }
}
