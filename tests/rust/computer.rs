use harb_al_sufun::bot::{Level, Memory, hard_choices};
use harb_al_sufun::room::Room;
use harb_al_sufun::rules::*;
use harb_al_sufun::stored::{LoadError, Stored};
use proptest::{prelude::*, sample::select};
use rand::{RngExt, rngs::StdRng};
use serde_json::{Value, json};

use crate::room::secrecy::lookalike;
use crate::support::*;

proptest! {
    #![proptest_config(seeded_cases(1500))]

    #[test]
    fn every_level_sinks_any_fleet_on_any_sea_with_no_refused_move(
        seed: u64,
        level in select(&Level::ALL),
        sea in any_sea(),
        arsenal: bool,
    ) {
        let mut rng = seeded(seed);
        let fleet = Fleet::random(&sea, &mut rng);
        prop_assert_eq!(armed_hunt(level, sea, fleet, Weapon::issued(arsenal), &mut rng).hits(), fleet.cells());
    }
}

#[test]
fn on_every_sea_each_level_beats_the_one_below_and_gains_from_the_arsenal() {
    let mut rng = seeded(7);
    for sea in [Sea::CLASSIC, Sea::QUICK, island_sea()] {
        let mut moves = |level, arsenal: &[Weapon]| -> usize {
            let game = |_| armed_hunt(level, sea, Fleet::random(&sea, &mut rng), arsenal, &mut rng).moves().len();
            (0..300).map(game).sum()
        };
        let totals = Level::ALL.map(|level| (moves(level, &[]), moves(level, &Weapon::ALL)));
        assert!(totals.iter().all(|&(plain, armed)| armed + 2 * 300 < plain), "{totals:?}");
        assert!(totals.is_sorted_by(|weaker, stronger| weaker.0 > stronger.0 && weaker.1 > stronger.1), "{totals:?}");
    }
}

#[test]
fn the_hard_level_follows_its_sonars_count() {
    let choices_after = |moves: &[&str]| {
        let mut seen = Sightings::new(Sea::CLASSIC, &Weapon::ALL);
        moves.iter().for_each(|text| _ = seen.fire(&fleet(GUEST_SHIPS), aim(text)).unwrap());
        hard_choices(&seen)
    };
    assert!(cells("D1 E1 F1 D2 E2 F2 D3 E3 F3").covers(choices_after(&["sonar E2"])));
    // With F5 the only ship cell around F6, its ship can only go on upwards.
    assert_eq!(choices_after(&["sonar F6", "F5"]), cells("F4"));
    // Of the cells around A3, only B4 holds a ship, so it is the last one that is left.
    assert_eq!(choices_after(&["sonar A3", "A2", "B2", "A3", "B3", "A4"]), cells("B4"));
}

#[test]
fn the_hard_level_finishes_one_of_two_ships_that_a_barrage_wounded() {
    let mut seen = Sightings::new(Sea::CLASSIC, &Weapon::ALL);
    for text in ["D1", "barrage E2"] {
        seen.fire(&fleet(GUEST_SHIPS), aim(text)).unwrap();
    }
    assert_eq!((seen.hits(), hard_choices(&seen)), (cells("D1 E1 F2"), cells("C1")));
}

#[test]
fn the_hard_level_remembers_a_fleet_on_any_sea() {
    let mut game = TestRoom::playing(Rules { sea: island_sea(), ..Rules::default() }, Some(Level::Hard));
    let fleet = Fleet::parse(&island_sea(), &QUICK_SHIPS).unwrap();
    let shots = [(); 3].map(|()| play_round(&mut game, &fleet, 100).shots().len());
    assert!(shots[0] > 15 && shots[2] <= 11, "{shots:?}");
}

#[test]
fn the_levels_are_as_strong_as_they_say() {
    let mut rng = seeded(2);
    for (level, range) in Level::ALL.into_iter().zip([60..=70, 45..=52, 39..=41]) {
        let shots: usize =
            (0..1000).map(|_| hunt(level, &Fleet::random(&Sea::CLASSIC, &mut rng), &mut rng).len()).sum();
        assert!(range.contains(&(shots / 1000)), "{level:?} took {shots} shots for 1,000 fleets");
    }
}

#[test]
fn ties_are_broken_at_random() {
    for level in Level::ALL {
        let openings: CellSet =
            (0..100).filter_map(|seed| level.aim(&Sightings::new(Sea::CLASSIC, &[]), &mut seeded(seed))).collect();
        assert!(openings.len() >= 4, "{level:?} opens only at {openings:?}");
    }
}

#[test]
fn the_hard_level_picks_among_all_its_choices_and_no_others() {
    let mut rng = seeded(4);
    for (seen, _) in hunt(Level::Hard, &fleet(HOST_SHIPS), &mut rng) {
        let picked: CellSet = (0..400).filter_map(|_| Level::Hard.aim(&seen, &mut rng)).collect();
        assert_eq!(picked, hard_choices(&seen));
    }
}

/// One round against the computer, in which the host resigns after `most` shots, then shows its fleet and takes a
/// rematch. Gives what the computer saw.
fn play_round(game: &mut TestRoom, fleet: &Fleet, most: usize) -> Sightings {
    let mut view = game.ok(HOST, json!({ "type": "lock", "fleet": fleet }));
    let sea: Sea = serde_json::from_value(view["sea"].clone()).unwrap();
    let mut targets = sea.water().iter().take(most);
    while view["phase"] == "battle" {
        let command = targets.next().map_or(json!({ "type": "resign" }), |at| json!({ "type": "fire", "at": at }));
        view = game.ok(HOST, command);
    }
    let battle: Battle = serde_json::from_value(parse(&game.row())["room"]["phase"]["over"]["battle"].take()).unwrap();
    game.ok(HOST, json!({ "type": "show" }));
    game.ok(HOST, json!({ "type": "rematch", "want": true }));
    game.platform.wait(31_000);
    game.platform.hibernate();
    battle.sightings(Seat::Guest).clone()
}

fn against(level: Level) -> TestRoom {
    TestRoom::open(Mode::Classic, Some(level))
}

fn stored_memory(game: &TestRoom) -> Value {
    parse(&game.row())["room"]["memory"].take()
}

#[test]
fn a_fleet_falls_faster_when_it_comes_back_even_in_turn_with_another() {
    let (mut rng, mut shots) = (seeded(5), [0; 6]);
    for _ in 0..10 {
        let (mut game, fleets) = (against(Level::Hard), [(); 2].map(|()| Fleet::random(&Sea::CLASSIC, &mut rng)));
        for (total, fleet) in shots.iter_mut().zip(fleets.iter().cycle()) {
            *total += play_round(&mut game, fleet, 100).shots().len();
        }
        assert_eq!(stored_memory(&game).as_array().unwrap().len(), 4);
    }
    assert!(shots[..2].iter().all(|&total| total > 350) && shots[2..].iter().all(|&total| total < 250), "{shots:?}");
}

#[test]
fn a_round_cut_short_leaves_its_wounds_and_misses_to_go_by() {
    let (fleet, mut earlier, mut memory) = (fleet(HOST_SHIPS), Sightings::new(Sea::CLASSIC, &[]), Memory::default());
    let cells_of = |ships: &[&str]| ships.iter().map(|ship| ship.parse::<Ship>().unwrap().cells()).collect::<CellSet>();
    // All the water of the top six rows, two wrecks and one wound.
    let found = cells_of(&["A1-C1", "J1-J4"]) | cell("H10").into();
    Cell::all().filter(|&at| at.row() < 6 || found.contains(at)).for_each(|at| _ = earlier.fire(&fleet, at.into()));
    (0..2).for_each(|_| memory.remember(&earlier));

    let aims_after = |ships: &[&str]| {
        let mut seen = Sightings::new(Sea::CLASSIC, &[]);
        cells_of(ships).iter().for_each(|at| _ = seen.fire(&fleet, at.into()));
        (0..50).filter_map(|seed| Level::Hard.aim_with(&seen, &memory, &mut seeded(seed))).collect::<CellSet>()
    };
    assert!(CellSet::from(cell("H10")).with_sides().covers(aims_after(&["A1-C1", "J1-J4"])));
    assert!(aims_after(&["A1-C1", "J1-J4", "F10-J10"]).iter().all(|at| at.row() >= 6));
}

#[test]
fn resigning_at_once_wipes_no_memory_and_no_view_holds_it() {
    let mut game = against(Level::Hard);
    play_round(&mut game, &fleet(HOST_SHIPS), 100);
    let memory = stored_memory(&game);
    assert_eq!(memory[0]["sunk"].as_array().unwrap().len(), 5);
    let elsewhere = fleet(["A1-E1", "G1-J1", "A10-C10", "E10-G10", "I10-J10"]);
    (0..4).for_each(|_| _ = play_round(&mut game, &elsewhere, 0));
    assert_eq!(stored_memory(&game), memory);
    for view in [HOST, WATCHER].map(|token| game.view(token).to_string()) {
        assert!(HOST_SHIPS.iter().all(|ship| !view.contains(ship)));
    }
}

#[test]
fn only_the_hard_level_remembers() {
    for level in Level::ALL {
        let mut game = against(level);
        play_round(&mut game, &fleet(HOST_SHIPS), 40);
        assert_eq!(stored_memory(&game).is_array(), level == Level::Hard);
    }
}

/// Any ships and cells at all, whether or not a game could have left them.
fn scrambled_memory(rng: &mut StdRng) -> Value {
    let cells = |rng: &mut StdRng| {
        let density = rng.random::<f64>().powi(3);
        Cell::all().filter(|_| rng.random_bool(density)).collect::<Vec<_>>()
    };
    let ships: Vec<_> = (1..=MAX_SEA_SIZE).flat_map(|length| Sea::CLASSIC.placements(length)).collect();
    let round = |_| {
        let sunk: Vec<_> = (0..rng.random_range(..12u8)).map(|_| ships[rng.random_range(..ships.len())]).collect();
        json!({ "sunk": sunk, "wounds": cells(rng), "misses": cells(rng) })
    };
    (0..6).map(round).collect()
}

proptest! {
    #![proptest_config(seeded_cases(30))]

    #[test]
    fn ships_that_the_computer_did_not_find_change_nothing_in_the_next_round(seed: u64, length in 10..30usize) {
        let (mut rng, mut games) = (seeded(seed), [Level::Hard; 2].map(against));
        let real = Fleet::random(&Sea::CLASSIC, &mut rng);
        let seen = play_round(&mut games[0], &real, length);
        let other = lookalike(real, &seen, &mut rng);
        prop_assume!(other.cells() != real.cells() && !seen.hits().is_empty());
        prop_assert_eq!(play_round(&mut games[1], &other, length), seen);

        prop_assert!(stored_memory(&games[0]).is_array());
        prop_assert_eq!(games[0].row(), games[1].row());
        let [after_real, after_other] = games.map(|mut game| play_round(&mut game, &real, 100));
        prop_assert_eq!(after_real, after_other);
    }

    #[test]
    fn a_memory_that_no_game_could_have_left_is_harmless(seed: u64) {
        let (mut rng, mut game) = (seeded(seed), against(Level::Hard));
        let mut row = parse(&game.row());
        row["room"]["memory"] = scrambled_memory(&mut rng);
        game.platform.storage.row = Some(row.to_string());
        game.platform.hibernate();
        let seen = play_round(&mut game, &Fleet::random(&Sea::CLASSIC, &mut rng), 100);
        prop_assert!(seen.afloat() == 0 && seen.shots().len() < 70);
        prop_assert_eq!(stored_memory(&game).as_array().unwrap().len(), 4);
    }
}

#[test]
fn a_memory_that_cannot_be_read_is_refused() {
    let mut row = parse(&against(Level::Hard).row());
    for memory in [json!(7), json!([null]), json!([{ "sunk": ["A1-B2"] }]), json!([{ "misses": ["K1"] }])] {
        row["room"]["memory"] = memory;
        assert_eq!(Room::load(&row.to_string()), Err(LoadError::Damaged));
    }
}

/// Each place of the longest ship, with the number of legal fleets that have it there.
fn fleets_by_longest_ship() -> Vec<(Ship, u64)> {
    let places = |length| Sea::CLASSIC.placements(length).map(Ship::cells).collect::<Vec<_>>();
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
    Sea::CLASSIC.placements(5).map(|ship| (ship, count(ship.cells()))).collect()
}

/// The tempting way to draw a fleet: retry only the ship that does not fit.
fn ship_by_ship(rng: &mut StdRng) -> Fleet {
    let mut taken = CellSet::EMPTY;
    let ships = Sea::CLASSIC.ships().iter().map(|&length| {
        let free: Vec<_> = Sea::CLASSIC.placements(length).filter(|ship| !ship.cells().intersects(taken)).collect();
        let ship = free[rng.random_range(..free.len())];
        taken |= ship.cells().with_sides();
        ship
    });
    ships.collect::<Vec<_>>().try_into().unwrap()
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
        let drawn: Vec<Ship> = (0..DRAWS).map(|_| draw(&mut rng).ships().next().unwrap()).collect();
        let term = |&(ship, fleets): &(Ship, u64)| {
            let expected = DRAWS as f64 * fleets as f64 / total as f64;
            (drawn.iter().filter(|&&other| other == ship).count() as f64 - expected).powi(2) / expected
        };
        exact.iter().map(term).sum::<f64>()
    };
    assert!(chi_squared(|rng| Fleet::random(&Sea::CLASSIC, rng)) < CRITICAL);
    assert!(chi_squared(ship_by_ship) > CRITICAL);
}

#[test]
fn hard_skips_a_torpedo_that_islands_would_stop() {
    let seen = Sightings::new(Sea::new(5, &[2], cells("A1 A2 A3 A4 A5")).unwrap(), &Weapon::ALL);
    let aim = Level::Hard.choose(&seen, &Memory::default(), &mut seeded(1));
    assert_eq!(aim.unwrap().weapon, Some(Weapon::Barrage));
}
