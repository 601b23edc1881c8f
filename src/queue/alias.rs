use rand::{Rng, RngExt};

use crate::protocol::Name;
use crate::rules::BySeat;

/// The names that strangers play under. The page translates these, so none may be respelt.
pub const ALIASES: [&str; 8] = ["Dolphin", "Falcon", "Swordfish", "Octopus", "Penguin", "Seagull", "Shark", "Whale"];

/// Draws two different aliases.
pub(super) fn draw_aliases(rng: &mut impl Rng) -> BySeat<Name> {
    let host = rng.random_range(..ALIASES.len());
    let drawn = BySeat { host, guest: (host + rng.random_range(1..ALIASES.len())) % ALIASES.len() };
    BySeat::from_fn(|seat| Name::unchecked(ALIASES[drawn[seat]].into()))
}
