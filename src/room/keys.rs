//! The tokens that hold a seat, and how a player who has lost theirs gets another.
//!
//! The opponent vouches for the new token, and might vouch for one of their own. So a fleet is sent
//! only to the token that locked it, and the first token can always throw the second out.

use rand::Rng;
use serde::Serialize;

use super::Room;
use super::state::{Checkpoint, Person};
use crate::protocol::{Reason, Refusal, TokenHash};
use crate::rules::{BySeat, Seat};

/// Which of a seat's tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SeatKey {
    /// The token that took the seat.
    First,
    /// A token that the opponent admitted to the seat.
    Second,
}

/// Everything about a token that its view depends on. Tokens with equal viewers get equal views.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    /// A watcher has none.
    pub seat_and_key: Option<(Seat, SeatKey)>,
    pub(super) owns_fleet: bool,
    /// The index of its own claim, if it has one.
    pub(super) claim: Option<usize>,
    pub(super) ejected: bool,
}

impl Person {
    fn key_of(&self, token: &TokenHash) -> Option<SeatKey> {
        if self.token == *token {
            Some(SeatKey::First)
        } else {
            (self.second.as_ref()? == token).then_some(SeatKey::Second)
        }
    }
}

impl Room {
    /// The seat that `token` holds, and which of that seat's two tokens it is.
    pub fn seat_and_key(&self, token: &TokenHash) -> Option<(Seat, SeatKey)> {
        Seat::BOTH.into_iter().find_map(|seat| Some((seat, self.person(seat)?.key_of(token)?)))
    }

    pub fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        self.seat_and_key(token).map(|(seat, _)| seat)
    }

    pub fn viewer(&self, token: &TokenHash) -> Viewer {
        let seat_and_key = self.seat_and_key(token);
        let person = seat_and_key.and_then(|(seat, _)| self.person(seat));
        Viewer {
            seat_and_key,
            owns_fleet: person.is_some_and(|person| person.locked_by.as_ref().unwrap_or(&person.token) == token),
            claim: self.claims.iter().position(|claim| claim.token == *token),
            ejected: self.ejected.contains(token),
        }
    }

    pub(super) fn claim(&mut self, token: &TokenHash, seat: Seat, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.seats_may_move()?;
        if self.seat_of(token).is_some() {
            return Err(Reason::NotAllowed.because("this token has a seat already"));
        }
        self.person(seat).ok_or(Reason::NoGuest)?;
        self.claims.add(seat, token, rng)
    }

    pub(super) fn admit(&mut self, by: Seat, ticket: &str, allow: bool, online: BySeat<bool>) -> Result<(), Refusal> {
        let claim = self.claims.take(|claim| claim.ticket == ticket)?;
        let (seat, wins) = (claim.target, self.wins);
        if !allow {
            return Ok(());
        }
        if seat == by {
            return Err(Reason::NotAllowed.because("only the opponent can admit to a seat"));
        }
        if online[seat] {
            return Err(Reason::SeatInUse.into());
        }
        self.claims.drop_for(&seat);
        let person = self.person_mut(seat).ok_or(Reason::NoGuest)?;
        person.second = Some(claim.token);
        person.checkpoint.get_or_insert(Checkpoint { wins, touched: None });
        Ok(())
    }

    pub(super) fn confirm(&mut self, seat: Seat, token: &TokenHash) -> Result<(), Refusal> {
        self.holder_of_first_key(seat, token)?.checkpoint = None;
        Ok(())
    }

    pub(super) fn revoke(&mut self, seat: Seat, token: &TokenHash, undo: bool) -> Result<(), Refusal> {
        let person = self.holder_of_first_key(seat, token)?;
        person.second = None;
        if let Some(checkpoint) = person.checkpoint.take().filter(|_| undo) {
            self.undo(seat, checkpoint);
        }
        Ok(())
    }

    fn holder_of_first_key(&mut self, seat: Seat, token: &TokenHash) -> Result<&mut Person, Refusal> {
        let person = self.person_mut(seat).filter(|person| person.token == *token);
        person.ok_or_else(|| Reason::NotAllowed.because("only a seat's first token can confirm or revoke its second"))
    }
}
