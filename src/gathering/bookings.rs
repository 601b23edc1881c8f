//! The rooms that a gathering has asked for, and whose results it awaits.
//!
//! A booking is stored before its room is asked for, and goes when its result comes. Asking again is harmless, and a
//! result that fits no booking is a repeat, or another edition's.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Gathering, PlayerId};
use crate::{
    room::{Arrangement, Arranger, Code, Origin, Report, TokenHash},
    rules::BySeat,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Booking {
    number: u32,
    /// The index of its match in the knockout. A friendly has none.
    for_match: Option<usize>,
    players: BySeat<PlayerId>,
    /// As they were at the booking, since the room may have been made with them.
    tokens: BySeat<TokenHash>,
    code: Code,
    /// How many codes it drew that were in use.
    collisions: usize,
    made: bool,
}

impl Gathering {
    /// Whether any room is not known to be made.
    pub fn owes_rooms(&self) -> bool {
        self.bookings.iter().any(|booking| !booking.made)
    }

    /// Those rooms.
    pub fn rooms_owed(&self) -> impl Iterator<Item = (Code, Arrangement)> {
        self.bookings.iter().filter(|booking| !booking.made).filter_map(|booking| {
            let name = |id| Some(self.player(id)?.name.clone());
            let origin = Origin {
                gathering: self.code.clone(),
                booking: booking.number,
                friendly: booking.for_match.is_none(),
                pass: self.access.map(|access| access.pass),
            };
            let arrangement = Arrangement {
                by: Arranger::Gathering,
                origin: Some(origin),
                names: BySeat { host: name(booking.players.host)?, guest: name(booking.players.guest)? },
                tokens: booking.tokens.clone(),
                mode: self.mode,
                clock: self.clock,
            };
            Some((booking.code.clone(), arrangement))
        })
    }

    /// The gathering once a booking's room is made, unless that is known or no longer matters.
    pub fn with_room(&self, booking: u32, code: &Code) -> Option<Self> {
        let index = self.booking_at(booking, code).filter(|&index| !self.bookings[index].made)?;
        let mut next = self.clone();
        next.note_made(index);
        Some(next)
    }

    /// The same, where its code was found in use.
    pub fn with_another_code(&self, booking: u32, taken: &Code, rng: &mut impl Rng) -> Option<Self> {
        let index = self.booking_at(booking, taken).filter(|&index| !self.bookings[index].made)?;
        let mut next = self.clone();
        let booking = &mut next.bookings[index];
        booking.collisions += 1;
        booking.code = Code::draw(booking.collisions, rng);
        Some(next)
    }

    /// The gathering after a result, unless it is not awaited.
    pub fn with_result(&self, report: &Report, now: u64, rng: &mut impl Rng) -> Option<Self> {
        let index = self.booking_at(report.booking, &report.room)?;
        let mut next = Self { changed_at: now, ..self.clone() };
        // A result can overtake the word that its room was made.
        next.note_made(index);
        let Booking { for_match, players, .. } = next.bookings.remove(index);
        if let Some(decided) = for_match {
            next.knockout.decide(decided, players[report.winner]);
            if let Some(champion) = next.knockout.champion().and_then(|id| next.player_mut(id)) {
                champion.titles = champion.titles.saturating_add(1);
            }
            next.book_matches(rng);
        }
        Some(next)
    }

    /// The room, made and not yet decided, in which this token holds a seat.
    pub(super) fn room_of(&self, token: &TokenHash) -> Option<&Code> {
        let seats = |booking: &&Booking| booking.tokens.host == *token || booking.tokens.guest == *token;
        self.bookings.iter().filter(|booking| booking.made).rfind(seats).map(|booking| &booking.code)
    }

    /// Books each match whose two players have become known.
    pub(super) fn book_matches(&mut self, rng: &mut impl Rng) {
        for index in 0..self.knockout.matches.len() {
            let each = &self.knockout.matches[index];
            if let ([Some(host), Some(guest)], None) = (each.players, each.winner)
                && !self.bookings.iter().any(|booking| booking.for_match == Some(index))
            {
                self.book(Some(index), BySeat { host, guest }, rng);
            }
        }
    }

    pub(super) fn book(&mut self, for_match: Option<usize>, players: BySeat<PlayerId>, rng: &mut impl Rng) {
        let (Some(host), Some(guest)) = (self.player(players.host), self.player(players.guest)) else { return };
        let tokens = BySeat { host: host.token.clone(), guest: guest.token.clone() };
        self.last_booking += 1;
        let (number, code) = (self.last_booking, Code::draw(0, rng));
        self.bookings.push(Booking { number, for_match, players, tokens, code, collisions: 0, made: false });
    }

    /// Its room goes on without the gathering, and the clock ends it if anyone came.
    pub(super) fn forget_friendly(&mut self, player: PlayerId) {
        self.offer.take_if(|offer| *offer == player);
        self.bookings.retain(|Booking { for_match, players, .. }| {
            for_match.is_some() || (players.host != player && players.guest != player)
        });
    }

    fn booking_at(&self, number: u32, code: &Code) -> Option<usize> {
        self.bookings.iter().position(|booking| booking.number == number && booking.code == *code)
    }

    fn note_made(&mut self, index: usize) {
        let booking = &mut self.bookings[index];
        booking.made = true;
        if let Some(booked) = booking.for_match.and_then(|index| self.knockout.matches.get_mut(index)) {
            booked.room = Some(booking.code.clone());
        }
    }
}
