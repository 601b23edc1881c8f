//! What a party has to change in its rooms.
//!
//! An amendment is stored with the change that caused it, and retried until its acknowledgement is stored. Each room is
//! sent one at a time, so they arrive in order. A room that is not known to exist is sent none: its booking is dropped,
//! and nobody has been told its code.

use rand::Rng;

use super::{Party, PlayerId};
use crate::protocol::{Code, TokenHash};
use crate::room::{Amendment, Change};
use crate::rules::{BySeat, Seat};

impl Party {
    /// The oldest unacknowledged amendment for each room.
    pub fn pending_amendments(&self) -> impl Iterator<Item = &Amendment> {
        let is_first = |index: usize, room: &Code| self.amendments[..index].iter().all(|earlier| earlier.room != *room);
        self.amendments
            .iter()
            .enumerate()
            .filter(move |(index, each)| is_first(*index, &each.room))
            .map(|(_, each)| each)
    }

    /// Gives the party with `amendment` acknowledged, unless that has been stored already.
    pub fn with_amendment_acknowledged(&self, amendment: &Amendment) -> Option<Self> {
        let index = self.amendments.iter().position(|each| each.room == amendment.room)?;
        let mut next = self.clone();
        (next.amendments.remove(index) == *amendment).then(|| {
            // Only now may the new token be sent to the room.
            if let Change::ReplaceToken(old, new) = &amendment.change {
                for booking in next.bookings.iter_mut().filter(|booking| booking.code == amendment.room) {
                    let tokens = &booking.tokens;
                    booking.tokens =
                        BySeat::from_fn(|seat| if tokens[seat] == *old { new } else { &tokens[seat] }.clone());
                }
            }
            next
        })
    }

    pub(super) fn erase_name_in_rooms(&mut self, id: PlayerId) {
        for (room, host, guest) in self.rooms.clone() {
            if let Some(seat) = seat_in(BySeat { host, guest }, id) {
                self.amend(room, Change::EraseName(seat));
            }
        }
    }

    pub(super) fn forfeit_rooms(&mut self, id: PlayerId) {
        for booking in self.bookings.clone() {
            let Some(seat) = seat_in(booking.players, id) else { continue };
            // A match's booking stays until the match is decided, which may take its room's report.
            if !booking.made || booking.for_match.is_none() {
                self.bookings.retain(|other| *other != booking);
            }
            if booking.made {
                self.amend(booking.code, Change::Forfeit(seat));
            }
        }
    }

    /// Ends with no winner all the friendlies or, if `friendlies` is false, all the knockout's matches.
    pub(super) fn cancel_rooms(&mut self, friendlies: bool) {
        let ended: Vec<_> = self.bookings.extract_if(.., |each| each.for_match.is_none() == friendlies).collect();
        for booking in ended.into_iter().filter(|booking| booking.made) {
            self.amend(booking.code, Change::Cancel);
        }
    }

    pub(super) fn replace_token_in_rooms(
        &mut self,
        id: PlayerId,
        old: &TokenHash,
        new: &TokenHash,
        rng: &mut impl Rng,
    ) {
        for booking in self.bookings.clone().into_iter().filter(|booking| seat_in(booking.players, id).is_some()) {
            if booking.made {
                self.amend(booking.code, Change::ReplaceToken(old.clone(), new.clone()));
            } else {
                self.bookings.retain(|other| *other != booking);
                self.book(booking.for_match, booking.players, rng);
            }
        }
    }

    pub(super) fn amend(&mut self, room: Code, change: Change) {
        self.amendments.push(Amendment { party: self.code.clone(), room, change });
    }
}

fn seat_in(players: BySeat<PlayerId>, id: PlayerId) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| players[seat] == id)
}
