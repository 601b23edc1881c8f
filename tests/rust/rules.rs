use harb_al_sufun::rules::*;
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

fn battle(mode: Mode) -> Battle {
    Battle::new(
        Rules { mode, ..Rules::default() },
        Seat::Host,
        BySeat { host: fleet(HOST_SHIPS), guest: fleet(GUEST_SHIPS) },
    )
}

/// Fires each cell for whoever is to move, and spells out who that was.
fn shooters(battle: &mut Battle, cells: &str) -> String {
    let fire = |name| {
        let seat = battle.turn().unwrap().seat;
        battle.fire(seat, cell(name).into()).unwrap();
        if seat == Seat::Host { 'h' } else { 'g' }
    };
    cells.split(' ').map(fire).collect()
}

#[test]
fn fleets_are_judged_as_the_table_says() {
    for case in table(include_str!("../cases/fleets.json")) {
        let ships: Vec<String> = serde_json::from_value(case["fleet"].clone()).unwrap();
        let fault = Fleet::parse(&Sea::CLASSIC, &ships).err().map(|error| match error {
            FleetError::OffBoard => "off_board",
            FleetError::NotStraight => "not_straight",
            FleetError::WrongShips => "wrong_ships",
            FleetError::OnIsland => "on_island",
            FleetError::Overlap => "overlap",
            FleetError::SideContact => "side_contact",
        });
        assert_eq!(fault, case["fault"].as_str(), "{}", case["why"]);
        let stored = json!({ "fleet": case["fleet"], "shots": [] });
        assert_eq!(serde_json::from_value::<Hunt>(stored).is_ok(), fault.is_none());
    }
}

#[test]
fn a_ship_of_3_on_b4_to_d4_is_legal() {
    let ship = fleet(GUEST_SHIPS).ship_at(cell("C4")).unwrap();
    assert_eq!(ship.cells().iter().collect::<Vec<_>>(), ["B4", "C4", "D4"].map(cell));
}

#[test]
fn another_ship_over_c4_overlaps() {
    assert_eq!(Fleet::parse(&Sea::CLASSIC, &["A1-E1", "F2-F5", "B4-D4", "C4-C6", "A9-B9"]), Err(FleetError::Overlap));
}

#[test]
fn a_ship_of_4_across_from_h10_is_off_the_board() {
    assert_eq!("H10-K10".parse::<Ship>(), Err(FleetError::OffBoard));
}

#[test]
fn a_shot_at_c6_misses_and_the_turn_passes() {
    let mut battle = battle(Mode::Classic);
    assert_eq!(battle.fire(Seat::Host, cell("C6").into()), Ok(Outcome::Miss));
    assert_eq!(battle.turn(), Some(Turn { seat: Seat::Guest, shots_left: 1 }));
}

#[test]
fn f2_to_f5_sinks_a_ship_and_only_then_shows_it() {
    let mut battle = battle(Mode::Classic);
    assert_eq!(shooters(&mut battle, "F2 E5 F3 E6 F4 E7"), "hghghg");
    assert_eq!(battle.sightings(Seat::Host).sunk(), []);
    let ship = "F2-F5".parse().unwrap();
    assert_eq!(battle.fire(Seat::Host, cell("F5").into()), Ok(Outcome::Sunk));
    assert_eq!(battle.sightings(Seat::Host).sunk(), [ship]);
}

#[test]
fn a_refused_shot_changes_nothing() {
    let mut battle = battle(Mode::Classic);
    shooters(&mut battle, "C6 C6");
    let before = battle.clone();
    assert_eq!(battle.fire(Seat::Guest, cell("A1").into()), Err(MoveError::NotYourTurn));
    assert_eq!(battle.fire(Seat::Host, cell("C6").into()), Err(MoveError::AlreadyFired));
    assert_eq!(battle, before);
}

#[test]
fn in_streak_a_hit_or_a_sinking_fires_again() {
    assert_eq!(shooters(&mut battle(Mode::Streak), "A9 B9 C6 A1 E5 D6"), "hhhggh");
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat() {
    let mut battle = battle(Mode::Salvo);
    assert_eq!(shooters(&mut battle, "A9 B9 C6 D6 E6 C6 D6 E6 F6 F6"), "hhhhhggggh");
    assert_eq!(battle.turn(), Some(Turn { seat: Seat::Host, shots_left: 4 }));
}

#[test]
fn a_long_turn_lasts_until_its_fifth_miss_and_a_rounds_first_until_its_third() {
    let mut battle = battle(Mode::Long);
    assert_eq!(shooters(&mut battle, "C6 A9 B9 D6 E6 C6 D6 A1 E6 F6 G6 F6 G6 A1"), "hhhhhgggggghhh");
    assert_eq!(battle.turn(), Some(Turn { seat: Seat::Host, shots_left: 3 }));
}

#[test]
fn the_17th_hit_wins_and_ends_the_firing() {
    let mut battle = battle(Mode::Streak);
    for at in fleet(GUEST_SHIPS).cells().iter() {
        assert_eq!(battle.winner(), None);
        battle.fire(Seat::Host, at.into()).unwrap();
    }
    assert_eq!((battle.winner(), battle.turn(), battle.turn_number()), (Some(Seat::Host), None, 18));
    assert_eq!(battle.fire(Seat::Host, cell("J10").into()), Err(MoveError::NotYourTurn));
}

#[test]
fn cells_and_ships_have_one_spelling() {
    for text in ["", "A", "A0", "A01", "A+1", "A11", "K1", "a1", " A1", "A١", "أ1"] {
        assert_eq!(text.parse::<Cell>(), Err(CellError), "{text}");
    }
    for text in ["D4-B4", "B6-B4", "B4", "B4–D4"] {
        assert_eq!(text.parse::<Ship>(), Err(FleetError::NotStraight), "{text}");
    }
    assert!(Cell::all().all(|at| cell(&at.to_string()) == at));
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn the_sides_of_a_cell_are_one_step_away(column in 0..MAX_SEA_SIZE, row in 0..MAX_SEA_SIZE) {
        let near = Cell::all().filter(|at| at.column().abs_diff(column) + at.row().abs_diff(row) <= 1);
        prop_assert_eq!(CellSet::from(Cell::new(column, row).unwrap()).with_sides(), near.collect());
    }

    #[test]
    fn set_arithmetic_agrees_with_going_cell_by_cell(bits: u128, more: u128, length in 2..=5u8) {
        let set: CellSet = Cell::all().filter(|at| (bits | more) >> at.index() & 1 == 1).collect();
        prop_assert!((0..=100).all(|rank| set.nth(rank) == set.iter().nth(rank)));
        let fitting = Sea::CLASSIC.placements(length).filter(|ship| set.covers(ship.cells())).count();
        prop_assert_eq!(Direction::BOTH.map(|way| set.line_starts(length, way).len()).iter().sum::<usize>(), fitting);
    }

    #[test]
    fn a_random_fleet_is_legal(seed: u64, sea in any_sea()) {
        let fleet = Fleet::random(&sea, &mut seeded(seed));
        let ships = Vec::from_iter(fleet.ships().map(|ship| ship.to_string()));
        prop_assert_eq!(Fleet::parse(&sea, &ships), Ok(fleet));
    }
}
