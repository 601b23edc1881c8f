//! When and where the computer uses a weapon.

use rand::{Rng, RngExt};

use super::clues::Clues;
use crate::rules::{Aim, Sightings, Weapon};

/// How often a casual player uses a weapon in a move that has no wound to follow up.
const CASUAL_USE: f64 = 0.2;

/// Now and then picks any weapon, and aims it where a shot would have gone.
pub(super) fn casual(seen: &Sightings, shot: Aim, rng: &mut impl Rng) -> Option<Aim> {
    let weapons: Vec<_> = seen.weapons().collect();
    if weapons.is_empty() || !Clues::new(seen).wounds.is_empty() || !rng.random_bool(CASUAL_USE) {
        return None;
    }
    let aim = Aim { weapon: Some(weapons[rng.random_range(..weapons.len())]), ..shot };
    (aim.weapon == Some(Weapon::Sonar) || seen.reach(aim).len() > 1).then_some(aim)
}
