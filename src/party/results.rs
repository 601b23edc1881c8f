//! How matches are decided: by their rooms, or for want of an opponent.

use rand::Rng;

use super::{Party, PlayerId};
use crate::protocol::TokenHash;
use crate::room::Report;
use crate::rules::BySeat;

impl Party {
    /// Gives the party after a room's report, unless the report is a repeat or is not awaited.
    pub fn with_report(
        &self,
        report: &Report,
        is_online: &dyn Fn(&TokenHash) -> bool,
        now: u64,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let index = self.booking_at(report.booking, &report.room)?;
        let mut next = self.clone();
        // A report can arrive before the answer that says its room was made.
        next.mark_made(index);
        let booking = &mut next.bookings[index];
        booking.record_round(report);
        if let Some(decided) = booking.for_match {
            // A page opens its match by itself, so the clock can win one for a player who has gone home.
            let must_be_here = report.won_by_clock && self.knockout.is_final(decided);
            let winner = report.winner.map(|seat| booking.players[seat]);
            next.decide(decided, winner.filter(|&id| !must_be_here || self.is_present(id, is_online)), false);
            next.advance_matches(is_online, rng);
        }
        (next != *self).then_some(Self { changed_at: now, ..next })
    }

    /// Books each match that has its two players, and decides each that never will.
    pub(super) fn advance_matches(&mut self, is_online: &dyn Fn(&TokenHash) -> bool, rng: &mut impl Rng) {
        for index in 0..self.knockout.matches.len() {
            if !self.knockout.is_due(index) {
                continue;
            }
            let is_booked = self.bookings.iter().any(|booking| booking.for_match == Some(index));
            let is_final = self.knockout.is_final(index);
            match self.knockout.matches[index].players.map(|id| self.player(id?)) {
                [Some(host), Some(guest)] if !is_booked => {
                    self.book(Some(index), BySeat { host: host.id, guest: guest.id }, rng)
                }
                // Byes and others' absence must not give the title to someone who never came either.
                [Some(only), None] | [None, Some(only)]
                    if !is_final || is_online(&only.token) || self.knockout.has_won_in_a_room(only.id) =>
                {
                    self.decide(index, Some(only.id), true)
                }
                // Only the room knows whether a finalist who is offline here has arrived there.
                _ if is_booked => {}
                _ => self.decide(index, None, false),
            }
        }
    }

    fn decide(&mut self, index: usize, winner: Option<PlayerId>, unopposed: bool) {
        self.bookings.retain(|booking| booking.for_match != Some(index));
        self.knockout.decide(index, winner, unopposed);
        if let Some(champion) = self.knockout.champion().and_then(|id| self.any_player_mut(id)) {
            champion.titles = champion.titles.saturating_add(1);
        }
    }
}
