//! The rooms that only a player's own device makes.

use super::Room;
use super::state::{Guest, Person, Phase};
use crate::bot::Level;
use crate::protocol::{Code, Name, TokenHash};
use crate::rules::{Battle, BySeat, Mode};

impl Room {
    /// A room for two people who share a screen.
    pub fn for_two(code: Code, mode: Mode, names: BySeat<Name>, tokens: BySeat<TokenHash>, now: u64) -> Self {
        let guest = Some(Guest::Person(Person::new(names.guest, tokens.guest)));
        Self { guest, ..Self::with_host(code, mode, Person::new(names.host, tokens.host), now) }
    }

    /// A room for the daily sea, in which only the host fires.
    pub fn solo(code: Code, name: Name, token: TokenHash, battle: Battle, now: u64) -> Self {
        let room = Self::with_host(code, Mode::Classic, Person::new(name, token), now);
        Self { guest: Some(Guest::Computer(Level::Hard)), phase: Phase::Battle(battle), ..room }
    }

    pub(super) fn is_solo(&self) -> bool {
        match &self.phase {
            Phase::Placing(_) | Phase::CalledOff(_) => false,
            Phase::Battle(battle) => battle.is_solo(),
            Phase::Over(over) => over.battle.is_solo(),
        }
    }
}
