use rand::{Rng, RngExt};

use crate::{protocol::Name, rules::BySeat};

/// The name that a stranger plays under. A page words it in its own language, so none may be respelt.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "they are only names")]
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

    /// Two that differ.
    pub(super) fn draw_two(rng: &mut impl Rng) -> BySeat<Name> {
        let count = Self::ALL.len();
        let host = rng.random_range(..count);
        let drawn = BySeat { host, guest: (host + rng.random_range(1..count)) % count };
        BySeat::from_fn(|seat| Name::unchecked(format!("{:?}", Self::ALL[drawn[seat]])))
    }
}
