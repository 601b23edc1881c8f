//! A room whose two players are seated by the server.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::state::{Clock, Guest, Person};
use super::{Access, Arranger, Origin, Room};
use crate::protocol::{Code, Gender, Name, Pass, Reason, Refusal, Seconds, TokenHash};
use crate::rules::{BySeat, Mode, Rules, Sea, Seat};

/// Tells a room's party that a round has ended or a rematch has begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub booking: u32,
    pub room: Code,
    /// A player who never arrived is not the winner, even if their opponent has left.
    pub winner: Option<Seat>,
    /// The clock did all the winner's placing and firing.
    pub won_by_clock: bool,
    pub rematches: u32,
    /// The latest round has yet to end.
    pub in_play: bool,
}

/// All that an arranged room is made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrangement {
    pub by: Arranger,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    pub names: BySeat<Name>,
    #[serde(default, skip_serializing_if = "is_unsaid")]
    pub genders: BySeat<Option<Gender>>,
    pub tokens: BySeat<TokenHash>,
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "Sea::is_classic")]
    pub sea: Sea,
    pub clock: Seconds,
}

fn is_unsaid(genders: &BySeat<Option<Gender>>) -> bool {
    genders.host.or(genders.guest).is_none()
}

impl Room {
    /// A room with both seats taken, and its clock running.
    pub fn arranged(code: Code, arrangement: Arrangement, now: u64, rng: &mut impl Rng) -> Self {
        let Arrangement { by, origin, names, genders, tokens, mode, sea, clock } = arrangement;
        // A party that has no pass is always open, so its rooms must be too.
        let pass = origin.as_ref().is_none_or(|origin| origin.pass.is_some()).then(|| Pass::draw(rng));
        let host = Person::new(names.host, genders.host, tokens.host);
        let mut room = Self {
            guest: Some(Guest::Person(Person::new(names.guest, genders.guest, tokens.guest))),
            clock: Some(Clock::new(clock)),
            arranged: Some(by),
            origin,
            ..Self::with_host(code, Rules { mode, sea, arsenal: false }, host, now)
        };
        room.update_deadline(room.deadline_key(), BySeat { host: true, guest: true }, now);
        Self { access: pass.map(|pass| Access::new(pass, now)), ..room }
    }

    /// Whether this is the room that `arrangement` asks for, which makes creating it idempotent.
    pub fn matches_arrangement(&self, arrangement: &Arrangement) -> bool {
        let is_seated = |seat| self.seat_of(&arrangement.tokens[seat]) == Some(seat);
        self.arranged == Some(arrangement.by)
            && self.origin == arrangement.origin
            && Seat::BOTH.into_iter().all(is_seated)
    }

    pub fn is_in_party(&self) -> bool {
        self.origin.is_some()
    }

    pub(super) fn is_knockout_match(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| !origin.friendly)
    }

    /// The report that the party has yet to acknowledge, with the party's code.
    pub fn pending_report(&self) -> Option<(Code, Report)> {
        let Origin { party, booking, .. } = self.origin.clone().filter(|_| self.unreported)?;
        let (rematches, in_play) = (self.round.saturating_sub(1), !self.has_ended());
        let winner = self.winner().filter(|&seat| !self.was_no_show(seat));
        let won_by_clock = winner.is_some_and(|seat| self.took_no_part(seat));
        Some((party, Report { booking, room: self.code.clone(), winner, won_by_clock, rematches, in_play }))
    }

    /// Gives the room with `report` acknowledged, unless that report is no longer the pending one.
    pub fn with_report_acknowledged(&self, report: &Report) -> Option<Self> {
        self.pending_report()
            .filter(|(_, pending)| pending == report)
            .map(|_| Self { unreported: false, ..self.clone() })
    }

    /// A friend can be called back to a rematch. Anyone else's offer counts only while they are in the room.
    pub(super) fn may_offer_rematch(&self, seat: Seat, online: BySeat<bool>) -> bool {
        self.arranged.is_none() || online[seat]
    }

    /// Refuses in an arranged room, whose players can neither vouch for each other nor eject each other.
    pub(super) fn seats_may_move(&self) -> Result<(), Refusal> {
        self.arranged.map_or(Ok(()), |_| Err(Reason::NotAllowed.because("the server seated this room's players")))
    }
}
