//! One fleet and one par for each date. No release may change either: tests/rust/daily.rs pins them, so a change to the
//! hard level must leave a copy of today's behind for the par.

use sha2::{Digest, Sha256};

use crate::{
    bot::hard_choices,
    rules::{Battle, BySeat, Fleet, Sightings},
};

/// A day's puzzle.
#[derive(Debug)]
pub struct DailySea {
    /// The one to sink.
    pub fleet: Fleet,
    /// The shots in which the hard computer sinks it.
    pub par: usize,
    /// A battle has two fleets, and the player's view holds their own. Nothing fires at it.
    idle_fleet: Fleet,
}

impl DailySea {
    /// For a date as `2026-12-26`.
    pub fn of(day: &str) -> Self {
        let mut draws = 0_u32;
        // `rand` may change its generators between versions, and SHA-256 cannot.
        let mut below = |bound: usize| {
            let digest = Sha256::digest(format!("harb-al-sufun/{day}/{draws}"));
            draws += 1;
            (digest.iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte)) % bound as u64) as usize
        };
        let fleet = Fleet::drawn(&mut below);
        let mut seen = Sightings::default();
        while seen.afloat() > 0
            && let choices = hard_choices(&seen)
            && let Some(at) = choices.nth(below(choices.len().max(1)))
        {
            seen.fire(&fleet, at);
        }
        Self { fleet, par: seen.shots().len(), idle_fleet: Fleet::drawn(&mut below) }
    }

    pub(super) fn battle(&self) -> Battle {
        Battle::solo(BySeat { host: self.idle_fleet, guest: self.fleet })
    }
}
