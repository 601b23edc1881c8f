//! The voyage's games as the engine makes them, and the captains' habits. bench/voyage.rs checks the budgets.

use harb_al_sufun::bot::{Captain, Level};
use harb_al_sufun::device::perform;
use harb_al_sufun::rules::{Cell, Fleet, Sea, Ship, Sightings};
use serde_json::{Value, json};

use crate::support::*;

const PORTS: &str = include_str!("../../public/src/features/voyage/ports.json");

fn games() -> Vec<Value> {
    let ports: Vec<Value> = serde_json::from_str(PORTS).unwrap();
    ports.iter().flat_map(|port| port["tasks"].as_array().unwrap()).map(|task| task["game"].clone()).collect()
}

fn start(game: &Value, seed: usize) -> Value {
    parse(&perform(&json!({ "task": game }).to_string(), 0.0, &seed.to_string()))
}

fn hidden_fleet(made: &Value) -> Fleet {
    let row = parse(made["row"].as_str().unwrap());
    let fleet = row.pointer("/hunt/fleet").or(row.pointer("/room/phase/placing/guest"));
    serde_json::from_value(fleet.unwrap().clone()).unwrap()
}

#[test]
fn every_task_makes_a_game_with_a_new_fleet_at_each_try() {
    for game in games() {
        let tries: Vec<_> = (0..40).map(|seed| start(&game, seed)).collect();
        let mut fleets: Vec<_> = tries.iter().map(|made| json!(hidden_fleet(made)).to_string()).collect();
        fleets.sort();
        fleets.dedup();
        assert!(fleets.len() >= 12, "{game}");
        assert!(tries.iter().all(|made| made["clues"]["rating"] == game["puzzle"]["rating"]), "{game}");
    }
}

#[test]
fn a_captain_places_by_habit_on_the_sea_of_their_duel_and_is_named_in_the_view() {
    let duels: Vec<_> = games().into_iter().filter(|game| game["duel"]["captain"].is_string()).collect();
    assert_eq!(duels.len(), 6);
    for game in duels {
        let (captain, sea) = (game["duel"]["captain"].as_str().unwrap(), &game["duel"]["sea"]);
        let sea: Sea = serde_json::from_value(sea.clone()).unwrap();
        let on_edge = |at: Cell| [at.row(), at.column()].iter().any(|&line| line == 0 || line == sea.size() - 1);
        let suits = |ship: Ship| match captain {
            "Salim" => ship.cells().iter().all(on_edge),
            "Nuh" => ship.cells().with_sides().intersects(sea.islands()),
            "Zahra" => ship.cells().iter().all(|at| Some(at.row()) == ship.cells().nth(0).map(Cell::row)),
            "Majid" => !ship.cells().iter().any(on_edge),
            _ => true,
        };
        assert!((0..30).all(|seed| hidden_fleet(&start(&game, seed)).ships().all(suits)), "{captain}");
        let sync = json!({ "say": { "row": start(&game, 0)["row"], "seat": "host", "text": r#"{"type":"sync"}"# } });
        let view = parse(parse(&perform(&sync.to_string(), 0.0, ""))["reply"].as_str().unwrap());
        assert_has(&view, json!({ "guest": { "name": captain, "ready": true, "shown": null } }));
    }
}

#[test]
fn a_captain_searches_by_habit_and_leaves_it_to_finish_a_ship() {
    let fleet = Fleet::parse(&Sea::QUICK, &["C6-F6", "F2-F4", "B3-B4"]).unwrap();
    let first_shots = |captain: Captain, seen: &Sightings, count: usize| {
        let (mut seen, mut rng) = (seen.clone(), seeded(1));
        let before = seen.tried();
        for _ in 0..count {
            seen.fire(&fleet, captain.choose(Level::Medium, &seen, &mut rng).unwrap()).unwrap();
        }
        seen.tried() & !before
    };
    let mut seen = Sightings::new(Sea::QUICK, &[]);
    assert_eq!(first_shots(Captain::Maryam, &seen, 7), cells("A1 B1 C1 D1 E1 F1 G1"));
    assert_eq!(first_shots(Captain::Majid, &seen, 7), cells("A1 A2 A3 A4 A5 A6 A7"));
    assert_eq!(first_shots(Captain::Baraka, &seen, 9), cells("C3 D3 E3 C4 D4 E4 C5 D5 E5"));
    assert!(first_shots(Captain::Salim, &seen, 24).iter().all(|at| at.row() % 6 == 0 || at.column() % 6 == 0));
    seen.fire(&fleet, cell("D6").into()).unwrap();
    assert!(cells("C6 E6 D5 D7").covers(first_shots(Captain::Maryam, &seen, 1)));
}
