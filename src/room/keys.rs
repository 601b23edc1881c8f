//! The tokens that hold a seat, and how a player who has lost theirs gets another.
//!
//! The opponent vouches for the new token, and might vouch for one of their own. So a fleet is sent
//! only to the token that locked it, and the first token can always throw the second out.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Name, Reason, Room, TokenHash, apply::Step};
use crate::rules::{BySeat, Seat};

/// Which of a seat's tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Key {
    /// Took the seat.
    First,
    /// Was admitted to it by the opponent.
    Second,
}

/// A seat, and the key by which it is held.
pub type Place = (Seat, Key);

/// All that a view depends on of the token that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    /// `None` for a watcher.
    pub place: Option<Place>,
    pub(super) owns_fleet: bool,
    pub(super) claims: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Person {
    pub name: Name,
    pub token: TokenHash,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second: Option<TokenHash>,
    /// The token that locked this round's fleet, unless that was the first. It may have lost the seat since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locked_by: Option<TokenHash>,
}

/// A watcher's request for a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Claim {
    pub seat: Seat,
    pub ticket: String,
    pub token: TokenHash,
}

/// Four random digits. An answer to the claim that this one replaces must never fit this one.
pub(crate) fn draw_ticket(replaced: Option<&str>, rng: &mut impl Rng) -> String {
    let number = match replaced.and_then(|ticket| ticket.parse::<u32>().ok()) {
        Some(replaced) => (replaced + rng.random_range(1..10_000)) % 10_000,
        None => rng.random_range(0..10_000),
    };
    format!("{number:04}")
}

impl Person {
    pub fn new(name: Name, token: TokenHash) -> Self {
        Self { name, token, second: None, locked_by: None }
    }

    fn key_of(&self, token: &TokenHash) -> Option<Key> {
        if self.token == *token { Some(Key::First) } else { (self.second.as_ref()? == token).then_some(Key::Second) }
    }
}

impl Room {
    /// The place that `token` holds. With none, it is a watcher's.
    pub fn place_of(&self, token: &TokenHash) -> Option<Place> {
        Seat::BOTH.into_iter().find_map(|seat| Some((seat, self.person(seat)?.key_of(token)?)))
    }

    /// The seat alone.
    pub fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        self.place_of(token).map(|(seat, _)| seat)
    }

    /// What `token` is to this room.
    pub fn viewer(&self, token: &TokenHash) -> Viewer {
        let place = self.place_of(token);
        let person = place.and_then(|(seat, _)| self.person(seat));
        Viewer {
            place,
            owns_fleet: person.is_some_and(|person| person.locked_by.as_ref().unwrap_or(&person.token) == token),
            claims: self.claim.as_ref().is_some_and(|claim| claim.token == *token),
        }
    }

    pub(super) fn claim(&mut self, token: &TokenHash, seat: Seat, rng: &mut impl Rng) -> Step {
        self.seats_may_move()?;
        if self.seat_of(token).is_some() {
            return Err(Reason::NotAllowed.because("this token has a seat already"));
        }
        self.person(seat).ok_or(Reason::NoGuest)?;
        // Asking again keeps the number that may have been sent already.
        if self.claim.as_ref().is_some_and(|claim| claim.seat == seat && claim.token == *token) {
            return Ok(());
        }
        let ticket = draw_ticket(self.claim.as_ref().map(|claim| claim.ticket.as_str()), rng);
        self.claim = Some(Claim { seat, ticket, token: token.clone() });
        Ok(())
    }

    pub(super) fn admit(&mut self, by: Seat, ticket: &str, allow: bool, online: BySeat<bool>) -> Step {
        let Claim { seat, token, .. } = self.claim.take_if(|claim| claim.ticket == ticket).ok_or(Reason::NoClaim)?;
        if !allow {
            return Ok(());
        }
        if seat == by {
            return Err(Reason::NotAllowed.because("only the opponent can admit to a seat"));
        }
        if online[seat] {
            return Err(Reason::SeatInUse.into());
        }
        self.person_mut(seat).ok_or(Reason::NoGuest)?.second = Some(token);
        Ok(())
    }

    pub(super) fn revoke(&mut self, seat: Seat, token: &TokenHash) -> Step {
        let first = self.person_mut(seat).filter(|person| person.token == *token);
        first.ok_or_else(|| Reason::NotAllowed.because("only a seat's first token can revoke"))?.second = None;
        Ok(())
    }
}
