//! What a room holds. These types are the stored format: see stored.rs before changing one.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Arranger, Code, Order,
    clock::Clock,
    keys::{Claim, Person},
};
use crate::{
    bot::Level,
    rules::{Battle, BySeat, Fleet, Mode, Seat},
};

/// Two seats and the round between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(super) code: Code,
    pub(super) mode: Mode,
    pub(super) host: Person,
    pub(super) guest: Option<Guest>,
    pub(super) wins: BySeat<u32>,
    pub(super) round: u32,
    /// Who has the first shot of this round.
    pub(super) first: Seat,
    pub(super) phase: Phase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) claim: Option<Claim>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) arranged: Option<Arranger>,
    /// Milliseconds since 1970.
    pub(super) changed_at: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Guest {
    Person(Person),
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Placing(BySeat<Option<Fleet>>),
    Battle(Battle),
    Over(Aftermath),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Aftermath {
    pub battle: Battle,
    pub winner: Seat,
    pub rematch: BySeat<bool>,
    pub shown: BySeat<bool>,
}

impl Room {
    /// A room in its first round, with the host seated.
    pub fn new(code: Code, order: Order, now: u64, rng: &mut impl Rng) -> Self {
        let mut room = Self {
            guest: order.bot.map(Guest::Computer),
            clock: order.clock.map(Clock::new),
            ..Self::with_host(code, order.mode, Person::new(order.name, order.token), now)
        };
        room.advance(rng);
        room
    }

    pub(super) fn with_host(code: Code, mode: Mode, host: Person, now: u64) -> Self {
        Self {
            code,
            mode,
            host,
            guest: None,
            wins: BySeat::default(),
            round: 1,
            first: Seat::Host,
            phase: Phase::Placing(BySeat::default()),
            claim: None,
            clock: None,
            arranged: None,
            changed_at: now,
        }
    }

    /// The milliseconds until the room is to be deleted, or `None` once that is due.
    pub fn time_left(&self, lifetime: u64, now: u64) -> Option<u64> {
        self.changed_at.saturating_add(lifetime).checked_sub(now).filter(|&left| left > 0)
    }

    /// `None` for a seat that is free, or the computer's.
    pub(super) fn person(&self, seat: Seat) -> Option<&Person> {
        match (seat, &self.guest) {
            (Seat::Host, _) => Some(&self.host),
            (Seat::Guest, Some(Guest::Person(guest))) => Some(guest),
            _ => None,
        }
    }

    pub(super) fn person_mut(&mut self, seat: Seat) -> Option<&mut Person> {
        match (seat, &mut self.guest) {
            (Seat::Host, _) => Some(&mut self.host),
            (Seat::Guest, Some(Guest::Person(guest))) => Some(guest),
            _ => None,
        }
    }

    pub(super) fn computer(&self) -> Option<Level> {
        match self.guest {
            Some(Guest::Computer(level)) => Some(level),
            _ => None,
        }
    }
}
