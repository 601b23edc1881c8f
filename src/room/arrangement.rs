//! A room whose two players are seated by the server.

use serde::{Deserialize, Serialize};

use super::{Code, Name, Reason, Room, Seconds, TokenHash, apply::Step, clock::Clock, keys::Person, state::Guest};
use crate::rules::{BySeat, Mode, Seat};

/// What seated a room's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Arranger {
    /// They are strangers who were waiting.
    Queue,
}

/// All that an arranged room is made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields' types say it")]
pub struct Arrangement {
    pub by: Arranger,
    pub names: BySeat<Name>,
    pub tokens: BySeat<TokenHash>,
    pub mode: Mode,
    pub clock: Seconds,
}

impl Room {
    /// A room with both seats taken, and its clock running.
    pub fn arranged(code: Code, Arrangement { by, names, tokens, mode, clock }: Arrangement, now: u64) -> Self {
        let mut room = Self {
            guest: Some(Guest::Person(Person::new(names.guest, tokens.guest))),
            clock: Some(Clock::new(clock)),
            arranged: Some(by),
            ..Self::with_host(code, mode, Person::new(names.host, tokens.host), now)
        };
        room.wind_clock(room.awaited(), BySeat::default(), now);
        room
    }

    /// Whether this is the room that `arrangement` asks for, so that asking again changes nothing.
    pub fn fulfils(&self, arrangement: &Arrangement) -> bool {
        let is_seated = |seat| self.seat_of(&arrangement.tokens[seat]) == Some(seat);
        self.arranged == Some(arrangement.by) && Seat::BOTH.into_iter().all(is_seated)
    }

    /// Strangers cannot vouch for each other, nor has either the right to turn the other out.
    pub(super) fn seats_may_move(&self) -> Step {
        self.arranged.map_or(Ok(()), |_| Err(Reason::NotAllowed.because("the server seated this room's players")))
    }
}
