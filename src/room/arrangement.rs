//! A room whose two players are seated by the server.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Arranger, Origin, Room,
    state::{Clock, Guest, Person},
};
use crate::{
    protocol::{Code, Name, Pass, Reason, Refusal, Seconds, TokenHash},
    rules::{BySeat, Mode, Seat},
};

/// A round's end or a rematch's start, for the room's party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields' names say it")]
pub struct Report {
    pub booking: u32,
    pub room: Code,
    /// Never one who stayed away, even if their opponent has left.
    pub winner: Option<Seat>,
    /// The clock did all the winner's placing and firing.
    #[serde(default)]
    pub won_by_clock: bool,
    /// How many rematches there have been.
    #[serde(default)]
    pub rematches: u32,
    /// The last of them has yet to end.
    #[serde(default)]
    pub in_play: bool,
}

/// All that an arranged room is made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields' types say it")]
pub struct Arrangement {
    pub by: Arranger,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    pub names: BySeat<Name>,
    pub tokens: BySeat<TokenHash>,
    pub mode: Mode,
    pub clock: Seconds,
}

impl Room {
    /// A room with both seats taken, and its clock running.
    pub fn arranged(code: Code, arrangement: Arrangement, now: u64, rng: &mut impl Rng) -> Self {
        let Arrangement { by, origin, names, tokens, mode, clock } = arrangement;
        // A party that has no pass is always open, so its rooms must be too.
        let pass = origin.as_ref().is_none_or(|origin| origin.pass.is_some()).then(|| Pass::draw(rng));
        let mut room = Self {
            guest: Some(Guest::Person(Person::new(names.guest, tokens.guest))),
            clock: Some(Clock::new(clock)),
            arranged: Some(by),
            origin,
            ..Self::with_host(code, mode, Person::new(names.host, tokens.host), now)
        };
        room.update_deadline(room.deadline_key(), BySeat { host: true, guest: true }, now);
        room.opened(pass, now)
    }

    /// Whether this is the room that `arrangement` asks for, so that asking again changes nothing.
    pub fn matches_arrangement(&self, arrangement: &Arrangement) -> bool {
        let is_seated = |seat| self.seat_of(&arrangement.tokens[seat]) == Some(seat);
        self.arranged == Some(arrangement.by)
            && self.origin == arrangement.origin
            && Seat::BOTH.into_iter().all(is_seated)
    }

    /// Whether a party made it.
    pub fn is_in_party(&self) -> bool {
        self.origin.is_some()
    }

    /// Whether a knockout waits for its result.
    pub(super) fn is_knockout_match(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| !origin.friendly)
    }

    /// What its party has yet to note, with that party's code.
    pub fn pending_report(&self) -> Option<(Code, Report)> {
        let Origin { party, booking, .. } = self.origin.clone().filter(|_| self.unreported)?;
        let (rematches, in_play) = (self.round.saturating_sub(1), !self.has_ended());
        let winner = self.winner().filter(|&seat| !self.was_no_show(seat));
        let won_by_clock = winner.is_some_and(|seat| self.took_no_part(seat));
        Some((party, Report { booking, room: self.code.clone(), winner, won_by_clock, rematches, in_play }))
    }

    /// The room once its party has noted `report`, unless that is known or out of date.
    pub fn with_report_acknowledged(&self, report: &Report) -> Option<Self> {
        self.pending_report().filter(|(_, owed)| owed == report).map(|_| Self { unreported: false, ..self.clone() })
    }

    /// A friend can be called back to a rematch. Anyone else's offer counts only while they are in the room.
    pub(super) fn may_offer_rematch(&self, seat: Seat, online: BySeat<bool>) -> bool {
        self.arranged.is_none() || online[seat]
    }

    /// Strangers cannot vouch for each other, nor has either the right to turn the other out.
    pub(super) fn seats_may_move(&self) -> Result<(), Refusal> {
        self.arranged.map_or(Ok(()), |_| Err(Reason::NotAllowed.because("the server seated this room's players")))
    }
}
