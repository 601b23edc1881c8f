//! What a room's players are told while they are away.

use super::state::Phase;
use super::{Arranger, Room, RoundStart};
use crate::notices::{Notice, NoticeEvent, Subscribers};
use crate::protocol::TokenHash;
use crate::rules::Seat;

impl Room {
    pub fn subscribers(&self) -> &Subscribers {
        &self.subscribers
    }

    /// This does not renew the room's lifetime, or a reminder would keep an abandoned game for longer.
    pub fn with_subscribers(&self, subscribers: Subscribers) -> Self {
        Self { subscribers, ..self.clone() }
    }

    /// Brings the subscribers up to date with a change, before that is stored.
    pub fn update_subscribers(&mut self, now: u64) {
        let status = |token: &TokenHash| {
            let seat = self.seat_of(token)?;
            Some((self.notice_for(token).map(|notice| notice.position), self.awaits(seat)))
        };
        self.subscribers = self.subscribers.updated(&status, now);
    }

    /// The notice that describes the room as it is to this token's player, if there is anything to say.
    pub fn notice_for(&self, token: &TokenHash) -> Option<Notice> {
        let (seat, is_new_guest) =
            (self.seat_of(token)?, matches!(self.round_start(), RoundStart::Create | RoundStart::Vacate));
        let opponent = self.person(seat.other())?;
        let (event, battle) = match &self.phase {
            Phase::Placing(_) if is_new_guest && seat == Seat::Host => (NoticeEvent::Joined, None),
            Phase::Placing(_) if self.awaits(seat) => (NoticeEvent::Place, None),
            Phase::Battle(battle) if self.awaits(seat) => (NoticeEvent::Turn, Some(battle)),
            Phase::Placing(_) | Phase::Battle(_) => return None,
            Phase::Over(over) if over.rematch[seat.other()] => (NoticeEvent::Rematch, Some(&over.battle)),
            Phase::Over(over) => (NoticeEvent::Over, Some(&over.battle)),
            Phase::CalledOff(_) => (NoticeEvent::Over, None),
        };
        // The opponent's moves tell one turn from the next, however many shots each has.
        let turn = battle.map_or(0, |battle| battle.sightings(seat.other()).moves().len() as u32);
        let name = (self.arranged != Some(Arranger::Queue)).then(|| opponent.name.as_str());
        Some(Notice {
            score: battle.map(|battle| [seat, seat.other()].map(|side| battle.sightings(side).hits().len()).into()),
            won: self.winner().map(|winner| winner == seat),
            ..Notice::new(&self.code, (self.round, event, turn), name)
        })
    }

    /// Whether another person cannot go on until this seat places or fires.
    fn awaits(&self, seat: Seat) -> bool {
        self.person(seat.other()).is_some()
            && match &self.phase {
                Phase::Placing(fleets) => fleets[seat].is_none(),
                Phase::Battle(battle) => battle.turn().is_some_and(|turn| turn.seat == seat),
                Phase::Over(_) | Phase::CalledOff(_) => false,
            }
    }
}
