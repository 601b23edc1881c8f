//! The rooms that a party has asked for, and whose results it awaits.
//!
//! A booking is stored before its room is asked for. A match's booking is dropped when its result comes, and a
//! friendly's is kept for its rematches. A booking's number is never reused, so a result that fits no booking is a
//! repeat or belongs to another edition, and is ignored.

use rand::Rng;

use super::{Party, PlayerId, state::Booking};
use crate::protocol::{Code, TokenHash};
use crate::room::{Arrangement, Arranger, Origin};
use crate::rules::BySeat;

/// Eight editions of 64 players. The whole row is written for each change, so it must stay small.
const MAX_ROOMS_KEPT: usize = 512;

impl Party {
    /// Whether any room has yet to be created or amended.
    pub fn has_pending_calls(&self) -> bool {
        self.bookings.iter().any(|booking| !booking.made) || !self.amendments.is_empty()
    }

    /// The rooms that have yet to be created.
    pub fn pending_rooms(&self) -> impl Iterator<Item = (Code, Arrangement)> {
        self.bookings.iter().filter(|booking| !booking.made).filter_map(|booking| {
            let players =
                BySeat { host: self.player(booking.players.host)?, guest: self.player(booking.players.guest)? };
            let origin = Origin {
                party: self.code.clone(),
                booking: booking.number,
                friendly: booking.for_match.is_none(),
                pass: self.access.map(|access| access.pass),
            };
            let arrangement = Arrangement {
                by: Arranger::Party,
                origin: Some(origin),
                names: BySeat::from_fn(|seat| players[seat].name.clone()),
                genders: BySeat::from_fn(|seat| players[seat].gender),
                tokens: booking.tokens.clone(),
                mode: self.mode,
                sea: self.sea,
                clock: self.clock,
            };
            Some((booking.code.clone(), arrangement))
        })
    }

    /// Gives the party with a booking's room marked as made, unless it is already or the booking is gone.
    pub fn with_room(&self, booking: u32, code: &Code) -> Option<Self> {
        let index = self.booking_at(booking, code).filter(|&index| !self.bookings[index].made)?;
        let mut next = self.clone();
        next.mark_made(index);
        Some(next)
    }

    /// Gives the party with a new code for a booking whose code turned out to be in use.
    pub fn with_another_code(&self, booking: u32, taken: &Code, rng: &mut impl Rng) -> Option<Self> {
        let index = self.booking_at(booking, taken).filter(|&index| !self.bookings[index].made)?;
        let mut next = self.clone();
        let booking = &mut next.bookings[index];
        booking.collisions += 1;
        booking.code = Code::draw(booking.collisions, rng);
        Some(next)
    }

    /// The room in which this token has a game to play now.
    pub(super) fn room_of(&self, token: &TokenHash) -> Option<&Code> {
        let seats = |booking: &&Booking| booking.tokens.host == *token || booking.tokens.guest == *token;
        self.bookings.iter().filter(|booking| booking.is_in_play()).rfind(seats).map(|booking| &booking.code)
    }

    pub(super) fn book(&mut self, for_match: Option<usize>, players: BySeat<PlayerId>, rng: &mut impl Rng) {
        let (Some(host), Some(guest)) = (self.player(players.host), self.player(players.guest)) else { return };
        let tokens = BySeat { host: host.token.clone(), guest: guest.token.clone() };
        self.last_booking += 1;
        let (number, code, collisions, made, progress) = (self.last_booking, Code::draw(0, rng), 0, false, 0);
        self.bookings.push(Booking { number, for_match, players, tokens, code, collisions, made, progress });
    }

    /// Drops a player's offer and friendly. The room goes on without the party, and its clock ends the game.
    pub(super) fn forget_friendly(&mut self, player: PlayerId) {
        self.offer.take_if(|offer| *offer == player);
        self.bookings.retain(|Booking { for_match, players, .. }| {
            for_match.is_some() || (players.host != player && players.guest != player)
        });
    }

    pub(super) fn booking_at(&self, number: u32, code: &Code) -> Option<usize> {
        self.bookings.iter().position(|booking| booking.number == number && booking.code == *code)
    }

    pub(super) fn mark_made(&mut self, index: usize) {
        let booking = &mut self.bookings[index];
        if std::mem::replace(&mut booking.made, true) {
            return;
        }
        self.rooms.push((booking.code.clone(), booking.players.host, booking.players.guest));
        if self.rooms.len() > MAX_ROOMS_KEPT {
            self.rooms.remove(0);
        }
        if let Some(booked) = booking.for_match.and_then(|index| self.knockout.matches.get_mut(index)) {
            booked.room = Some(booking.code.clone());
        }
    }
}
