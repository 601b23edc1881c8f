use harb_al_sufun::{bot::Level, rules::*};
use proptest::{prelude::*, sample::select};
use rand::{RngExt, rngs::StdRng};

use crate::support::*;

proptest! {
    #![proptest_config(seeded_cases(1500))]

    #[test]
    fn every_level_sinks_every_fleet_with_no_repeated_shot(seed: u64, level in select(&Level::ALL)) {
        let mut rng = seeded(seed);
        let fleet = Fleet::random(&mut rng);
        let shots: CellSet = hunt(level, &fleet, &mut rng).into_iter().map(|(_, at)| at).collect();
        prop_assert!(shots.covers(fleet.cells()));
    }
}

#[test]
fn the_levels_are_as_strong_as_they_say() {
    let mut rng = seeded(2);
    for (level, range) in Level::ALL.into_iter().zip([60..=70, 45..=52, 39..=41]) {
        let shots: usize = (0..1000).map(|_| hunt(level, &Fleet::random(&mut rng), &mut rng).len()).sum();
        assert!(range.contains(&(shots / 1000)), "{level:?} took {shots} shots for 1,000 fleets");
    }
}

#[test]
fn ties_are_broken_at_random() {
    for level in Level::ALL {
        let openings: CellSet =
            (0..100).filter_map(|seed| level.aim(&Sightings::default(), &mut seeded(seed))).collect();
        assert!(openings.len() >= 4, "{level:?} opens only at {openings:?}");
    }
}

/// Each place of the longest ship, with the number of legal fleets that have it there.
fn fleets_by_longest_ship() -> Vec<(Ship, u64)> {
    let places = |length| Ship::placements(length).map(Ship::cells).collect::<Vec<_>>();
    let clear_of = |places: &[CellSet], ship: CellSet| {
        let blocked = ship.with_sides();
        places.iter().copied().filter(|place| !place.intersects(blocked)).collect::<Vec<_>>()
    };
    let count = |five: CellSet| {
        let mut fleets = 0;
        let (threes, twos) = (clear_of(&places(3), five), clear_of(&places(2), five));
        for four in clear_of(&places(4), five) {
            let (threes, twos) = (clear_of(&threes, four), clear_of(&twos, four));
            for (index, &three) in threes.iter().enumerate() {
                let twos = clear_of(&twos, three);
                for blocked in clear_of(&threes[index..], three).into_iter().map(CellSet::with_sides) {
                    fleets += twos.iter().filter(|two| !two.intersects(blocked)).count() as u64;
                }
            }
        }
        fleets
    };
    Ship::placements(5).map(|ship| (ship, count(ship.cells()))).collect()
}

/// The tempting way to draw a fleet: retry only the ship that does not fit.
fn ship_by_ship(rng: &mut StdRng) -> Fleet {
    let mut taken = CellSet::EMPTY;
    let ships = SHIP_LENGTHS.map(|length| {
        let free: Vec<_> = Ship::placements(length).filter(|ship| !ship.cells().intersects(taken)).collect();
        let ship = free[rng.random_range(..free.len())];
        taken |= ship.cells().with_sides();
        ship
    });
    ships.to_vec().try_into().unwrap()
}

#[test]
fn random_fleets_are_uniform_over_all_2_898_771_376_and_ship_by_ship_is_not() {
    const DRAWS: usize = 30_000;
    // Chi-squared with 119 degrees of freedom passes this once in 1,000 times.
    const CRITICAL: f64 = 172.4;
    let exact = fleets_by_longest_ship();
    let total: u64 = exact.iter().map(|(_, fleets)| fleets).sum();
    assert_eq!(total, 2_898_771_376);

    let chi_squared = |draw: fn(&mut StdRng) -> Fleet| {
        let mut rng = seeded(3);
        let drawn: Vec<Ship> = (0..DRAWS).map(|_| draw(&mut rng).ships()[0]).collect();
        let term = |&(ship, fleets): &(Ship, u64)| {
            let expected = DRAWS as f64 * fleets as f64 / total as f64;
            (drawn.iter().filter(|&&other| other == ship).count() as f64 - expected).powi(2) / expected
        };
        exact.iter().map(term).sum::<f64>()
    };
    assert!(chi_squared(Fleet::random) < CRITICAL);
    assert!(chi_squared(ship_by_ship) > CRITICAL);
}
