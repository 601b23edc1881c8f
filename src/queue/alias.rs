use rand::{Rng, RngExt};

use crate::{protocol::Name, rules::BySeat};

/// The name that a stranger plays under. The page translates these, so none may be respelt.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Alias {
    Dolphin,
    Falcon,
    Swordfish,
    Octopus,
    Penguin,
    Seagull,
    Shark,
    Whale,
}

impl Alias {
    const ALL: [Self; 8] = [
        Self::Dolphin,
        Self::Falcon,
        Self::Swordfish,
        Self::Octopus,
        Self::Penguin,
        Self::Seagull,
        Self::Shark,
        Self::Whale,
    ];

    /// Draws two different aliases.
    pub(super) fn draw_two(rng: &mut impl Rng) -> BySeat<Name> {
        let count = Self::ALL.len();
        let host = rng.random_range(..count);
        let drawn = BySeat { host, guest: (host + rng.random_range(1..count)) % count };
        BySeat::from_fn(|seat| Name::unchecked(format!("{:?}", Self::ALL[drawn[seat]])))
    }
}
