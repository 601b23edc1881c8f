//! The rooms that only a player's own device makes.

use rand::Rng;

use super::{
    Code, Name, Order, Room, TokenHash,
    keys::Person,
    state::{Guest, Phase},
};
use crate::{
    bot::Level,
    rules::{Battle, BySeat, Mode, Seat},
};

impl Room {
    /// For two people who share a screen.
    pub fn for_two(code: Code, mode: Mode, names: BySeat<Name>, tokens: BySeat<TokenHash>, now: u64) -> Self {
        let guest = Some(Guest::Person(Person::new(names.guest, tokens.guest)));
        Self { guest, ..Self::with_host(code, mode, Person::new(names.host, tokens.host), now) }
    }

    /// A battle that the host fights alone.
    pub fn solo(code: Code, name: Name, token: TokenHash, battle: Battle, now: u64) -> Self {
        let room = Self::with_host(code, Mode::Classic, Person::new(name, token), now);
        Self { guest: Some(Guest::Computer(Level::Hard)), phase: Phase::Battle(battle), ..room }
    }

    /// Practice that has come as far as this. With no battle, the fleets are being placed.
    pub fn resumed(code: Code, order: Order, so_far: SoFar, now: u64, rng: &mut impl Rng) -> Self {
        let SoFar { round, wins, first, battle } = so_far;
        let mut room = Self { round, wins, first, ..Self::new(code, order, now, rng) };
        if let Some(battle) = battle {
            room.phase = Phase::Battle(battle);
            room.advance(rng);
        }
        room
    }

    pub(super) fn is_solo(&self) -> bool {
        match &self.phase {
            Phase::Placing(_) | Phase::CalledOff(_) => false,
            Phase::Battle(battle) => battle.is_solo(),
            Phase::Over(over) => over.battle.is_solo(),
        }
    }
}

/// How far a room has come.
#[allow(missing_docs, reason = "the fields are as in a room")]
pub struct SoFar {
    pub round: u32,
    pub wins: BySeat<u32>,
    pub first: Seat,
    pub battle: Option<Battle>,
}
