//! What a party can change in a room that it made.

use serde::{Deserialize, Serialize};

use super::{Room, state::Phase};
use crate::protocol::{Code, Name, TokenHash};
use crate::rules::{BySeat, Seat};

/// A party's instruction to one of its rooms. It is idempotent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    #[serde(rename = "gathering")]
    pub party: Code,
    pub room: Code,
    pub change: Change,
}

/// A party stores this until the room has answered, so a new variant is a new stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// This seat's name becomes empty.
    EraseName(Seat),
    /// This seat loses the round, unless that is over.
    Forfeit(Seat),
    /// The round ends with no winner, unless it is over.
    Cancel,
    /// The seat that the first token holds goes to the second.
    ReplaceToken(TokenHash, TokenHash),
}

impl Room {
    /// Gives the amended room, unless the amendment changes nothing or comes from another party.
    pub fn amended(&self, amendment: &Amendment, online: BySeat<bool>, now: u64) -> Option<Self> {
        self.origin.as_ref().filter(|origin| origin.party == amendment.party)?;
        let mut next = self.clone();
        match (&amendment.change, &self.phase) {
            (&Change::EraseName(seat), _) => {
                let person = next.person_mut(seat)?;
                (person.name, person.gender) = (Name::unchecked(String::new()), None);
            }
            (Change::ReplaceToken(old, new), _) => next.replace_token(old, new)?,
            (Change::Forfeit(_) | Change::Cancel, Phase::Over(_) | Phase::CalledOff(_)) => {}
            (Change::Forfeit(seat), Phase::Battle(battle)) => next.finish(battle.clone(), seat.other()),
            (Change::Forfeit(seat), Phase::Placing(_)) => next.call_off(Some(seat.other())),
            (Change::Cancel, _) => next.call_off(None),
        }
        next.update_deadline(self.deadline_key(), online, now);
        (next != *self).then_some(Self { changed_at: now, ..next })
    }

    /// A locked fleet stays visible only to the old token, so that the organiser cannot see it by admitting their own.
    fn replace_token(&mut self, old: &TokenHash, new: &TokenHash) -> Option<()> {
        let seat = self.seat_of(old).filter(|_| self.seat_of(new).is_none())?;
        let is_locked = self.locked_fleet(seat).is_some();
        let person = self.person_mut(seat)?;
        if is_locked {
            person.locked_by.get_or_insert_with(|| old.clone());
        }
        person.token = new.clone();
        Some(())
    }
}
