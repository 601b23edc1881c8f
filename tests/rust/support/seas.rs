//! Seas and moves of every kind, for the property tests.

use harb_al_sufun::bot::{Level, Memory};
use harb_al_sufun::rules::*;
use proptest::prelude::*;
use rand::{RngExt, rngs::StdRng};

use crate::support::*;

pub const QUICK_SHIPS: [&str; 3] = ["A1-D1", "G3-G5", "C4-C5"];

pub fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

/// Reads a move as a row has it: `C6`, or `sonar C6`.
pub fn aim(text: &str) -> Aim {
    text.to_owned().try_into().unwrap()
}

/// 8 × 8 with five islands. [`QUICK_SHIPS`] suit it, and two of them lie beside an island.
pub fn island_sea() -> Sea {
    Sea::new(8, &[4, 3, 2], cells("E1 D4 A6 F7 G7")).unwrap()
}

/// Any size and any ships, with up to a quarter of the cells as islands.
pub fn random_sea(rng: &mut StdRng) -> Sea {
    loop {
        let (size, density) = (rng.random_range(MIN_SEA_SIZE..=MAX_SEA_SIZE), rng.random_range(0.0..0.25));
        let count = rng.random_range(1..=MAX_SHIPS);
        let mut ships: Vec<_> = (0..count).map(|_| rng.random_range(MIN_SHIP_LENGTH..=MAX_SHIP_LENGTH)).collect();
        ships.sort_by(|a, b| b.cmp(a));
        let islands = Cell::all().filter(|at| at.column().max(at.row()) < size && rng.random_bool(density));
        if let Ok(sea) = Sea::new(size, &ships, islands.collect()) {
            return sea;
        }
    }
}

/// Classic, quick or random, a third of the time each.
pub fn any_sea() -> impl Strategy<Value = Sea> {
    let random = any::<u64>().prop_map(|seed| random_sea(&mut seeded(seed)));
    prop_oneof![Just(Sea::CLASSIC), Just(Sea::QUICK), random]
}

/// A move at any cell of the largest sea, which may well be refused. One in five has a weapon.
pub fn any_aim(rng: &mut StdRng) -> Aim {
    let at = Cell::all().nth(rng.random_range(..Cell::COUNT)).unwrap();
    Aim { at, weapon: Weapon::ALL.get(rng.random_range(..15usize)).copied() }
}

/// All that `level` sees in sinking `fleet` with the weapons of `arsenal`. A move that is refused fails the test.
pub fn armed_hunt(level: Level, sea: Sea, fleet: Fleet, arsenal: &[Weapon], rng: &mut StdRng) -> Sightings {
    let mut hunt = Hunt::new(sea, fleet, arsenal, None);
    while !hunt.is_over() {
        hunt.fire(level.choose(hunt.sightings(), &Memory::default(), rng).unwrap()).unwrap();
    }
    hunt.sightings().clone()
}

/// Whether `fleet` would have answered every move as `seen` has it.
pub fn fits(fleet: &Fleet, seen: &Sightings) -> bool {
    let mut replayed = Sightings::new(*seen.sea(), seen.arsenal());
    seen.moves().iter().all(|made| replayed.fire(fleet, made.aim()).is_ok()) && replayed == *seen
}
