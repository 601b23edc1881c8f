//! The daily sea: one fleet and one par for each date. No release may change either, and tests/rust/daily.rs pins them.
//! The par comes from the hard level, so whoever changes that level must keep a copy of the present one for it.

use sha2::{Digest, Sha256};

use crate::bot::hard_choices;
use crate::rules::{Fleet, Hunt, Sea};

#[derive(Debug)]
pub struct DailySea {
    /// The fleet to sink.
    pub fleet: Fleet,
    /// The number of shots in which the hard computer sinks the fleet.
    pub par: usize,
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
        let fleet = Fleet::drawn(&Sea::CLASSIC, &mut below);
        let mut hunt = hunt_for(fleet);
        while !hunt.is_over()
            && let choices = hard_choices(hunt.sightings())
            && let Some(at) = choices.nth(below(choices.len().max(1)))
            && hunt.fire(at.into()).is_ok()
        {}
        Self { fleet, par: hunt.sightings().moves().len() }
    }

    /// The day's game, before its first shot.
    pub(super) fn hunt(&self) -> Hunt {
        hunt_for(self.fleet)
    }
}

fn hunt_for(fleet: Fleet) -> Hunt {
    Hunt::new(Sea::CLASSIC, fleet, &[], None)
}
