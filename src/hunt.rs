//! A hunt outside the rules: its row, and what its attacker may see of it.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::rules::{Cell, Fleet, Hunt, Move, Sea, Ship, Sounding, Weapon};
use crate::stored::Stored;

impl Stored for Hunt {
    const KIND: &str = "hunt";
    const FORMATS: RangeInclusive<u32> = 10..=10;
}

/// A whole hunt. Until it is over, all of this comes from the attacker's sightings.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HuntView<'a> {
    sea: &'a Sea,
    moves: &'a [Move],
    shots: &'a [Cell],
    hits: Vec<Cell>,
    sunk: &'a [Ship],
    weapons: Vec<Weapon>,
    soundings: Vec<Sounding>,
    shots_left: Option<usize>,
    over: bool,
    fleet: Option<&'a Fleet>,
}

impl<'a> HuntView<'a> {
    pub fn of(hunt: &'a Hunt) -> Self {
        let seen = hunt.sightings();
        Self {
            sea: seen.sea(),
            moves: seen.moves(),
            shots: seen.shots(),
            hits: seen.hits_in_order(),
            sunk: seen.sunk(),
            weapons: seen.weapons().collect(),
            soundings: Vec::from_iter(seen.sounding()),
            shots_left: hunt.shots_left(),
            over: hunt.is_over(),
            fleet: hunt.is_over().then(|| hunt.fleet()),
        }
    }

    /// A hunt for a fleet that others hunt too. It can be ended from outside, and its own end does not show the fleet.
    pub fn shared(hunt: &'a Hunt, has_ended: bool, shows_fleet: bool) -> Self {
        Self { over: has_ended || hunt.is_over(), fleet: shows_fleet.then(|| hunt.fleet()), ..Self::of(hunt) }
    }
}
