//! Seas other than the classic one, the weapons, and a hunt.

use harb_al_sufun::hunt::HuntView;
use harb_al_sufun::rules::*;
use harb_al_sufun::stored::{LoadError, Stored};
use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use crate::support::*;

fn hunt_on(sea: Sea, budget: Option<usize>) -> Hunt {
    Hunt::new(sea, Fleet::parse(&sea, &QUICK_SHIPS).unwrap(), &Weapon::ALL, budget)
}

/// Makes the moves, and gives the view after them.
fn after(mut hunt: Hunt, moves: &[&str]) -> Value {
    moves.iter().for_each(|text| _ = hunt.fire(aim(text)).unwrap());
    json!(HuntView::of(&hunt))
}

#[test]
fn a_sea_is_refused_unless_a_fleet_can_lie_in_it() {
    let cases: [(u8, &[u8], &str, Option<SeaError>); 13] = [
        (5, &[5, 5, 5], "A2 E4", None),
        (4, &[2], "", Some(SeaError::Size)),
        (11, &[2], "", Some(SeaError::Size)),
        (7, &[], "", Some(SeaError::Ships)),
        (7, &[6], "", Some(SeaError::Ships)),
        (7, &[3, 1], "", Some(SeaError::Ships)),
        (7, &[2, 3], "", Some(SeaError::Ships)),
        (10, &[2; 6], "", Some(SeaError::Ships)),
        (7, &[2], "H1", Some(SeaError::IslandOutside)),
        (5, &[5, 5, 5, 2], "", Some(SeaError::NoRoom)),
        (5, &[5, 5, 5], "C3", Some(SeaError::NoRoom)),
        (5, &[5], "A1 B2 C3 D4 E5", Some(SeaError::NoRoom)),
        (5, &[4], "A1 B2 C3 D4 E5", None),
    ];
    for (size, ships, islands, fault) in cases {
        let stored = json!({ "size": size, "ships": ships, "islands": cells(islands) });
        assert_eq!(Sea::new(size, ships, cells(islands)).err(), fault, "{stored}");
        assert_eq!(
            serde_json::from_value::<Sea>(stored.clone()).ok().map(|sea| json!(sea)),
            fault.is_none().then_some(stored)
        );
    }
    for sea in SeaName::ALL.map(SeaName::sea) {
        assert_eq!(Sea::new(sea.size(), sea.ships(), sea.islands()), Ok(sea));
    }
}

#[test]
fn a_fleet_has_its_seas_ships_and_may_lie_beside_an_island_but_not_on_one() {
    assert!(Fleet::parse(&island_sea(), &QUICK_SHIPS).is_ok());
    assert_eq!(Fleet::parse(&island_sea(), &["B1-E1", "G3-G5", "C4-C5"]), Err(FleetError::OnIsland));
    assert_eq!(Fleet::parse(&Sea::QUICK, &["A1-D1", "H5-H7", "C4-C5"]), Err(FleetError::OffBoard));
    assert_eq!(Fleet::parse(&Sea::QUICK, &["A1-D1", "G3-G5", "C4-C6"]), Err(FleetError::WrongShips));
    assert_eq!(Fleet::parse(&Sea::CLASSIC, &QUICK_SHIPS), Err(FleetError::WrongShips));
}

#[test]
fn a_sonar_counts_ship_cells_whether_hit_or_not_and_fires_at_nothing() {
    let view = after(hunt_on(Sea::QUICK, None), &["C4", "sonar C4"]);
    assert_has(
        &view,
        json!({ "soundings": [{ "at": "C4", "count": 2 }], "shots": ["C4"], "weapons": ["torpedo", "barrage"] }),
    );
    assert_eq!(view["moves"], json!([{ "at": "C4" }, { "at": "C4", "weapon": "sonar", "count": 2 }]));
    for (at, count) in [("A1", 2), ("B2", 3), ("F2", 1), ("G7", 0)] {
        assert_eq!(after(hunt_on(Sea::QUICK, None), &[&format!("sonar {at}")])["soundings"][0]["count"], count);
    }
}

#[test]
fn a_torpedo_passes_tried_cells_and_stops_at_a_new_hit_an_island_or_the_edge() {
    let path = |sea, moves: &[&str]| after(hunt_on(sea, None), moves)["moves"][moves.len() - 1]["cells"].take();
    assert_eq!(path(Sea::QUICK, &["torpedo G4"]), json!(["A4", "B4", "C4"]));
    assert_eq!(path(Sea::QUICK, &["A4", "C4", "torpedo A4"]), json!(["B4", "D4", "E4", "F4", "G4"]));
    assert_eq!(path(Sea::QUICK, &["torpedo A2"]), json!(cells("A2 B2 C2 D2 E2 F2 G2")));
    assert_eq!(path(island_sea(), &["C4", "torpedo H4"]), json!(["A4", "B4"]));
}

#[test]
fn a_barrage_fires_in_reading_order_at_untried_water_only() {
    let shots = |sea, moves: &[&str]| after(hunt_on(sea, None), moves)["shots"].take();
    assert_eq!(shots(Sea::QUICK, &["E5", "barrage E4"]), json!(["E5", "E3", "D4", "E4", "F4"]));
    assert_eq!(shots(Sea::QUICK, &["barrage G7"]), json!(["G6", "F7", "G7"]));
    assert_eq!(shots(island_sea(), &["barrage D4"]), json!(["D3", "C4", "E4", "D5"]));
}

#[test]
fn one_barrage_can_sink_two_ships_and_a_salvo_shrinks_by_both() {
    let fleet = Fleet::parse(&Sea::QUICK, &["A1-D1", "A4-C4", "D5-D6"]).unwrap();
    let rules = Rules { mode: Mode::Salvo, sea: Sea::QUICK, arsenal: true };
    let mut battle = Battle::new(rules, Seat::Host, BySeat { host: fleet, guest: fleet });
    for text in ["A4", "B4", "D6", "G1", "G2", "G3", "barrage D4", "G1", "G2"] {
        battle.fire(battle.turn().unwrap().seat, aim(text)).unwrap();
    }
    assert_eq!(json!(battle.sightings(Seat::Host).sunk()), json!(["A4-C4", "D5-D6"]));
    assert_eq!((battle.turn(), battle.turn_number()), (Some(Turn { seat: Seat::Guest, shots_left: 1 }), 10));
}

#[test]
fn in_streak_a_weapon_that_hits_anything_fires_again_and_a_sonar_is_a_miss() {
    for (text, next) in [("barrage B4", Seat::Host), ("torpedo A2", Seat::Guest), ("sonar B1", Seat::Guest)] {
        let fleets = BySeat::from_fn(|_| Fleet::parse(&Sea::QUICK, &QUICK_SHIPS).unwrap());
        let mut battle = Battle::new(Rules { mode: Mode::Streak, sea: Sea::QUICK, arsenal: true }, Seat::Host, fleets);
        battle.fire(Seat::Host, aim(text)).unwrap();
        assert_eq!(battle.turn().unwrap().seat, next, "{text}");
    }
}

#[test]
fn a_refused_move_keeps_the_weapon_and_the_budget() {
    let mut hunt = hunt_on(island_sea(), Some(10));
    ["sonar A1", "A8", "B8", "A7"].into_iter().for_each(|text| _ = hunt.fire(aim(text)).unwrap());
    let before = hunt.clone();
    for (text, error) in [
        ("sonar J10", MoveError::NoWeapon),
        ("I1", MoveError::BadCell),
        ("D4", MoveError::BadCell),
        ("barrage I1", MoveError::BadCell),
        ("A8", MoveError::AlreadyFired),
        ("barrage A8", MoveError::AlreadyFired),
        ("torpedo C6", MoveError::AlreadyFired),
    ] {
        assert_eq!(hunt.fire(aim(text)), Err(error), "{text}");
    }
    assert_eq!(hunt, before);
}

#[test]
fn a_weapon_costs_one_shot_of_a_budget_and_the_fleet_shows_once_that_is_spent() {
    let mut hunt = hunt_on(Sea::QUICK, Some(2));
    hunt.fire(aim("barrage E5")).unwrap();
    assert_has(&json!(HuntView::of(&hunt)), json!({ "shots_left": 1, "over": false, "fleet": null }));
    hunt.fire(aim("A1")).unwrap();
    assert_has(&json!(HuntView::of(&hunt)), json!({ "shots_left": 0, "over": true, "fleet": QUICK_SHIPS }));
    assert_eq!(hunt.fire(aim("B1")), Err(MoveError::HuntOver));
}

#[test]
fn a_hunt_that_could_not_have_been_played_does_not_load() {
    let mut hunt = hunt_on(island_sea(), Some(3));
    ["sonar A1", "B8", "barrage H8"].into_iter().for_each(|text| _ = hunt.fire(aim(text)).unwrap());
    let row = hunt.save().unwrap();
    let changes = [
        ("barrage H8", "sonar H8"),
        ("sonar A1", "laser A1"),
        ("B8", "D4"),
        ("A1-D1", "B1-E1"),
        (r#""budget":3"#, r#""budget":2"#),
    ];
    for (from, to) in changes {
        assert_eq!(Hunt::load(&row.replace(from, to)), Err(LoadError::Damaged), "{to}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn any_battle_keeps_its_facts_straight_and_is_stored_whole(seed: u64, sea in any_sea(), mode in select(&MODES)) {
        let mut rng = seeded(seed);
        let fleets = BySeat::from_fn(|_| Fleet::random(&sea, &mut rng));
        let mut battle = Battle::new(Rules { mode, sea, arsenal: true }, Seat::Guest, fleets);
        let mut history = BySeat::from_fn(|_| Vec::new());
        while let Some(Turn { seat, .. }) = battle.turn() {
            if battle.fire(seat, any_aim(&mut rng)).is_ok() {
                history[seat].push(battle.sightings(seat).clone());
            }
        }
        for seat in Seat::BOTH {
            let (seen, enemy) = (battle.sightings(seat), fleets[seat.other()]);
            prop_assert!(sea.water().covers(seen.tried() | enemy.cells()));
            prop_assert_eq!(seen.shots().len(), seen.tried().len());
            prop_assert_eq!(seen.hits(), seen.tried() & enemy.cells());
            prop_assert_eq!(seen.sunk().len(), enemy.ships().filter(|ship| seen.hits().covers(ship.cells())).count());
            prop_assert_eq!(battle.winner() == Some(seat), seen.hits() == enemy.cells());
            prop_assert!(history[seat].iter().zip(1..).all(|(then, moves)| *then == seen.after(moves)));
        }
        prop_assert_eq!(serde_json::from_value::<Battle>(json!(battle)).unwrap(), battle);
    }
}
