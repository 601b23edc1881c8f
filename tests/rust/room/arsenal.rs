//! A room's sea and weapons, as they are on the wire.

use harb_al_sufun::protocol::{NewRoom, Reason};
use harb_al_sufun::room::Room;
use harb_al_sufun::rules::*;
use harb_al_sufun::stored::{LoadError, Stored};
use serde_json::{Value, json};

use crate::support::*;

fn locked(room: TestRoom) -> TestRoom {
    let mut game = room.joined();
    for token in [HOST, GUEST] {
        game.ok(token, json!({ "type": "lock", "fleet": QUICK_SHIPS }));
    }
    game
}

fn quick(mode: Mode) -> TestRoom {
    locked(TestRoom::with(json!({ "mode": mode, "sea": "quick", "arsenal": true })))
}

#[test]
fn a_room_is_classic_and_unarmed_unless_it_asks_and_then_its_row_says_neither() {
    let mut game = TestRoom::in_battle();
    let classic = json!({ "size": 10, "ships": [5, 4, 3, 3, 2], "islands": [] });
    assert_has(&game.view(HOST), json!({ "protocol": 4, "sea": classic, "arsenal": false, "host": { "weapons": [] } }));
    assert_eq!(game.send(HOST, fire(aim("sonar B2"))), Err(json!("no_weapon")));
    game.ok(HOST, fire(aim("C6")));
    assert!(!game.row().contains("sea") && !game.row().contains("arsenal") && game.row().contains(r#""shots":["C6"]"#));
}

#[test]
fn only_a_named_sea_can_be_asked_for() {
    for (key, value) in [("sea", json!("huge")), ("sea", json!(Sea::QUICK)), ("arsenal", json!(1))] {
        let body = json!({ "name": "Zed", "token": HOST, key: value }).to_string();
        assert_eq!(NewRoom::parse(body.as_bytes()).unwrap_err().reason, Reason::BadMessage);
    }
}

#[test]
fn a_view_lists_each_move_once_and_each_cell_that_it_struck() {
    let mut game = quick(Mode::Salvo);
    for text in ["sonar B2", "torpedo E4", "barrage C6"] {
        game.ok(HOST, fire(aim(text)));
    }
    game.ok(GUEST, fire(aim("A1")));
    game.platform.hibernate();
    let view = game.view(WATCHER);
    let moves = json!([
        { "by": "host", "shots_left": 3, "at": "B2", "weapon": "sonar", "count": 3 },
        { "by": "host", "shots_left": 2, "at": "E4", "weapon": "torpedo", "cells": ["A4", "B4", "C4"] },
        { "by": "host", "at": "C6", "weapon": "barrage", "cells": ["C5", "B6", "C6", "D6", "C7"] },
        { "by": "guest", "shots_left": 2, "at": "A1" },
    ]);
    assert_eq!(view["moves"], moves);
    let host = json!({
        "shots": ["A4", "B4", "C4", "C5", "B6", "C6", "D6", "C7"], "hits": ["C4", "C5"], "sunk": ["C4-C5"],
        "weapons": [], "soundings": [{ "at": "B2", "count": 3 }],
    });
    assert_has(&view, json!({ "turn": 5, "order": "3h2hh2g", "host": host, "guest": { "weapons": Weapon::ALL } }));
}

#[test]
fn a_moves_refusals_come_in_order() {
    let mut game = locked(TestRoom::playing(Rules { sea: island_sea(), arsenal: true, ..Rules::default() }, None));
    game.ok(HOST, fire(aim("sonar A1")));
    game.ok(GUEST, fire(aim("A1")));
    for (token, turn, weapon, at, reason) in [
        (GUEST, 1, "laser", "J10", "bad_message"),
        (GUEST, 1, "sonar", "K1", "bad_message"),
        (GUEST, 1, "sonar", "J10", "stale"),
        (GUEST, 3, "sonar", "J10", "not_your_turn"),
        (HOST, 3, "sonar", "J10", "no_weapon"),
        (HOST, 3, "torpedo", "J6", "bad_cell"),
        (HOST, 3, "torpedo", "H6", "already_fired"),
    ] {
        let command = json!({ "type": "fire", "turn": turn, "weapon": weapon, "at": at });
        assert_eq!(game.send(token, command), Err(json!(reason)));
    }
}

#[test]
fn a_rematch_keeps_the_sea_and_renews_the_weapons() {
    let mut game = quick(Mode::Classic);
    game.ok(HOST, fire(aim("sonar B2")));
    game.ok(HOST, json!({ "type": "resign" }));
    for token in [HOST, GUEST] {
        game.ok(token, json!({ "type": "rematch", "want": true }));
    }
    let renewed =
        json!({ "round": 2, "sea": Sea::QUICK, "moves": [], "host": { "weapons": Weapon::ALL, "soundings": [] } });
    assert_has(&game.view(HOST), renewed.clone());
    assert_has(&locked(game).view(HOST), renewed);
}

#[test]
fn a_sonar_is_a_first_shot_so_the_guest_can_no_longer_be_ejected() {
    let mut game = quick(Mode::Classic);
    game.ok(HOST, fire(aim("sonar B2")));
    assert_eq!(game.send(HOST, json!({ "type": "eject" })), Err(json!("wrong_phase")));
}

#[test]
fn the_clock_places_and_fires_within_the_sea_and_uses_no_weapon() {
    let mut game = TestRoom::with(json!({ "sea": "quick", "arsenal": true, "clock": 30 })).joined();
    game.platform.wait(120_000);
    while game.view(HOST)["phase"] == "battle" {
        game.ok(HOST, json!({ "type": "helm" }));
        game.platform.wait(30_000);
    }
    let view = game.view(HOST);
    assert_has(
        &view,
        json!({ "ending": "sunk", "host": { "weapons": Weapon::ALL }, "guest": { "weapons": Weapon::ALL } }),
    );
    assert_eq!(view["host"]["clock_shots"], view["host"]["shots"]);
}

#[test]
fn a_review_has_an_entry_for_each_move() {
    let mut game = quick(Mode::Streak);
    for text in ["C4", "barrage C4", "torpedo A1", "sonar B2"] {
        game.ok(HOST, fire(aim(text)));
    }
    game.ok(GUEST, json!({ "type": "resign" }));
    let review = game.ok(WATCHER, json!({ "type": "review" }))["shots"].take();
    let entries = json!([
        { "weapon": null, "result": "hit" },
        { "weapon": "barrage", "at": "C4", "result": "sunk", "chance": 1.0 },
        { "weapon": "torpedo", "result": "hit" },
        { "weapon": "sonar", "result": "miss", "chance": 0.0 },
    ]);
    assert_has(&review, entries);
    assert!(cells("C3 B4 D4 C5").contains(cell(review[1]["best"].as_str().unwrap())));
    assert!(review[1]["best_chance"].as_f64().unwrap() < 0.5 && review[0].get("weapon").is_none());
}

#[test]
fn a_row_whose_fleet_or_battle_is_for_other_rules_does_not_load() {
    let mut placing = TestRoom::with(json!({ "sea": "quick" }));
    placing.ok(HOST, json!({ "type": "lock", "fleet": QUICK_SHIPS }));
    for (game, key) in [(placing, "sea"), (quick(Mode::Classic), "sea"), (quick(Mode::Classic), "arsenal")] {
        let mut row: Value = parse(&game.row());
        row["room"].as_object_mut().unwrap().remove(key);
        assert_eq!(Room::load(&row.to_string()), Err(LoadError::Damaged));
    }
}
