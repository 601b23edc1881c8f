//! The daily sea: one fleet and one par for each date. No release may change either, and tests/rust/daily.rs pins them.
//! The par comes from the hard level, so whoever changes that level must keep a copy of the present one for it.

use sha2::{Digest, Sha256};

use crate::bot::hard_choices;
use crate::rules::{Battle, BySeat, Fleet, Sightings};

#[derive(Debug)]
pub struct DailySea {
    /// The fleet to sink.
    pub fleet: Fleet,
    /// The number of shots in which the hard computer sinks the fleet.
    pub par: usize,
    /// The player's own fleet, which a battle needs. Nothing fires at it.
    idle_fleet: Fleet,
}

impl DailySea {
    /// Makes the sea of a date, written as `2026-12-26`.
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
