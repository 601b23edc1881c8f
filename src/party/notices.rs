//! What a party's players are told while they are away.

use super::{Party, challenge::LastResult, hunts::shots_fired};
use crate::notices::{Notice, NoticeEvent, Subscribers};
use crate::protocol::TokenHash;
use crate::rules::Seat;

impl Party {
    pub fn subscribers(&self) -> &Subscribers {
        &self.subscribers
    }

    pub fn with_subscribers(&self, subscribers: Subscribers) -> Self {
        Self { subscribers, ..self.clone() }
    }

    /// Brings the subscribers up to date with a change, before that is stored. A party's games have clocks or no turns,
    /// so nobody is reminded.
    pub fn update_subscribers(&mut self, now: u64) {
        let status = |token: &TokenHash| {
            self.is_member(token).then(|| (self.notice_for(token).map(|notice| notice.position), false))
        };
        self.subscribers = self.subscribers.updated(&status, now);
    }

    /// A challenge's latest result for its author, or the match that is ready for a player.
    pub fn notice_for(&self, token: &TokenHash) -> Option<Notice> {
        let name_of = |id| self.player(id).map(|player| player.name.as_str());
        if let Some(challenge) = self.challenge.as_ref().filter(|_| self.is_author(token)) {
            let LastResult { number, player } = challenge.last_result?;
            let notice = Notice::new(&self.code, (self.edition, NoticeEvent::Result, number), name_of(player));
            return Some(Notice { shots: challenge.hunts.of(player).map(shots_fired), ..notice });
        }
        self.bookings.iter().filter(|booking| booking.for_match.is_some() && booking.is_in_play()).find_map(|booking| {
            let seat = Seat::BOTH.into_iter().find(|&seat| booking.tokens[seat] == *token)?;
            let position = (self.edition, NoticeEvent::Match, booking.number);
            Some(Notice::new(&self.code, position, name_of(booking.players[seat.other()])))
        })
    }
}
