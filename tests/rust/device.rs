//! The engine, driven as the page drives it.

use harb_al_sufun::device::perform;
use harb_al_sufun::puzzle::Puzzle;
use harb_al_sufun::rules::{Cell, Fleet, Sea};
use harb_al_sufun::stored::Stored;
use serde_json::{Value, json};

use crate::support::*;

const NOW: f64 = 1_798_232_400_000.0;

fn ask(ask: &Value, now: f64, seed: usize) -> Value {
    parse(&perform(&ask.to_string(), now, &seed.to_string()))
}

struct Device {
    row: Value,
    now: f64,
    asked: usize,
}

impl Device {
    fn new(game: Value) -> Self {
        Self::holding(ask(&game, NOW, 0)["row"].take())
    }

    fn holding(row: Value) -> Self {
        assert!(row.is_string());
        Self { row, now: NOW, asked: 0 }
    }

    fn say(&mut self, seat: impl Into<Value>, command: Value) -> Value {
        self.asked += 1;
        let say = json!({ "say": { "row": self.row, "seat": seat.into(), "text": command.to_string() } });
        let handled = ask(&say, self.now, self.asked);
        if handled["row"].is_string() {
            self.row = handled["row"].clone();
        }
        parse(handled["reply"].as_str().unwrap())
    }

    fn view(&mut self, seat: impl Into<Value>) -> Value {
        self.say(seat, json!({ "type": "sync" }))
    }

    /// Fills in the round and the turn.
    fn act(&mut self, seat: &str, kind: &str, mut fields: Value) -> Value {
        let view = self.view(seat);
        let round = view["round"].as_u64().unwrap_or(1);
        let turn = view["turn"].as_u64().unwrap_or_else(|| view["moves"].as_array().unwrap().len() as u64 + 1);
        (fields["type"], fields["round"], fields["turn"]) = (json!(kind), json!(round), json!(turn));
        self.say(seat, fields)
    }

    fn fire(&mut self, seat: &str, at: Cell) -> Value {
        self.act(seat, "fire", json!({ "at": at }))
    }
}

fn practice(mode: impl serde::Serialize) -> Device {
    let mut device = Device::new(json!({ "practice": { "name": "Sara", "bot": "easy", "mode": mode } }));
    device.act("host", "lock", json!({ "fleet": HOST_SHIPS }));
    device
}

#[test]
fn practice_is_played_to_its_end_years_after_a_room_would_have_expired() {
    let mut device = practice("classic");
    device.now += 5.0 * 365.0 * 86_400_000.0;
    let over = Cell::all().map(|at| device.fire("host", at)).find(|view| view["phase"] == "over").unwrap();
    let review = device.act("host", "review", json!({}));
    assert_eq!(review["shots"].as_array().unwrap().len(), over["order"].as_str().unwrap().len());
    assert_has(&device.act("host", "rematch", json!({ "want": true })), json!({ "round": 2, "phase": "placing" }));
}

#[test]
fn two_players_are_both_present_and_the_screen_between_them_sees_no_fleet() {
    let mut device = Device::new(json!({ "pair": { "host": " Sara\u{202e} ", "guest": "Omar", "mode": "streak" } }));
    device.act("host", "lock", json!({ "fleet": HOST_SHIPS }));
    device.act("guest", "lock", json!({ "fleet": GUEST_SHIPS }));
    assert_has(&device.fire("guest", cell("A1")), json!({ "reason": "not_your_turn" }));
    device.fire("host", cell("A1"));
    let side = |name| json!({ "name": name, "online": true, "shown": null });
    let expected =
        json!({ "you": null, "fleet": null, "to_move": "host", "host": side("Sara"), "guest": side("Omar") });
    assert_has(&device.view(Value::Null), expected);
}

#[test]
fn a_game_on_the_device_takes_a_sea_and_the_arsenal() {
    let practice =
        json!({ "practice": { "name": "Sara", "bot": "hard", "mode": "classic", "sea": "quick", "arsenal": true } });
    let pair =
        json!({ "pair": { "host": "Sara", "guest": "Omar", "mode": "classic", "sea": "quick", "arsenal": true } });
    for mut device in [practice, pair].map(Device::new) {
        ["host", "guest"].into_iter().for_each(|seat| _ = device.act(seat, "lock", json!({ "fleet": QUICK_SHIPS })));
        let view = device.act("host", "fire", json!({ "at": "B2", "weapon": "sonar" }));
        assert_has(&view, json!({ "sea": Sea::QUICK, "host": { "weapons": ["torpedo", "barrage"] } }));
    }
}

#[test]
fn a_hunt_refuses_a_move_as_a_room_does_and_stores_nothing_for_it() {
    let mut device = Device::new(json!({ "task": { "hunt": { "sea": Sea::CLASSIC, "budget": 40 } } }));
    device.fire("host", cell("A1"));
    let row = device.row.clone();
    for (round, turn, weapon, reason) in [
        (2, 2, None, "stale"),
        (1, 1, None, "stale"),
        (1, 2, Some("sonar"), "no_weapon"),
        (1, 2, None, "already_fired"),
    ] {
        let command = json!({ "type": "fire", "id": 7, "round": round, "turn": turn, "at": "A1", "weapon": weapon });
        assert_has(&device.say("host", command), json!({ "reason": reason, "id": 7 }));
    }
    assert_eq!(device.row, row);
}

#[test]
fn what_makes_no_game_is_refused_and_a_row_that_cannot_be_read_is_left_alone() {
    let long = json!({ "pair": { "host": "Sara", "guest": "W".repeat(201), "mode": "classic" } });
    assert_has(&ask(&long, NOW, 0), json!({ "row": null, "refusal": { "reason": "bad_name", "cause": "too_long" } }));
    assert_has(&parse(&perform("[", NOW, "")), json!({ "row": null, "refusal": { "reason": "bad_message" } }));
    for row in ["", "{}", r#"{"format":99,"room":{}}"#] {
        let say = json!({ "say": { "row": row, "seat": "host", "text": r#"{"type":"sync"}"# } });
        assert_has(&ask(&say, NOW, 0), json!({ "row": null, "reply": null }));
    }
}

#[test]
fn the_daily_puzzle_never_fires_back_hides_its_fleet_and_has_one_try() {
    let (day, puzzle) = (json!({ "daily": { "day": "2026-12-26" } }), Puzzle::of_day("2026-12-26").unwrap());
    let (fleet, open) = (*puzzle.hunt.fleet(), puzzle.hunt.sightings().untried());
    assert_eq!(ask(&day, NOW, 1), ask(&day, NOW, 2));
    assert_eq!(ask(&day, NOW, 1)["clues"], json!(puzzle.clues));
    let mut device = Device::new(day);
    assert_has(&device.act("host", "resign", json!({})), json!({ "reason": "not_allowed" }));
    assert_has(&device.act("host", "review", json!({})), json!({ "reason": "wrong_phase" }));
    for at in (open & !fleet.cells()).iter().take(5).chain((open & fleet.cells()).iter()) {
        assert_has(&device.view("host"), json!({ "type": "hunt", "over": false, "fleet": null, "shots_left": null }));
        device.fire("host", at);
    }
    assert_has(&device.view("host"), json!({ "over": true, "fleet": fleet, "sea": Sea::CLASSIC }));
    assert_has(&device.fire("host", cell("J10")), json!({ "reason": "wrong_phase" }));
    let moves = device.view("host")["moves"].as_array().unwrap().len();
    let review = device.act("host", "review", json!({}));
    assert_has(&review, json!({ "type": "review", "round": 1, "shots": vec![json!({ "by": "host" }); moves] }));
    assert_has(&device.act("host", "rematch", json!({ "want": true })), json!({ "reason": "not_allowed" }));
}

/// Each game in a browser of format 5, with the host's view of it at that time.
fn stored_games(daily: bool) -> Vec<(Device, Value)> {
    let mut found = Vec::new();
    for case in table(include_str!("../fixtures/browser-format-5.json")) {
        let games = parse(case["localStorage"]["sufun:local"].as_str().unwrap());
        for game in games["items"].as_array().unwrap() {
            let id = game["id"].as_str().unwrap();
            if id.starts_with("daily-") == daily {
                found.push((Device::holding(game["row"].clone()), case["views"].get(id).unwrap().clone()));
            }
        }
    }
    assert!(found.len() >= 2);
    found
}

#[test]
fn games_stored_on_a_device_open_whole() {
    for (mut device, view) in stored_games(false) {
        assert_has(&device.view("host"), view);
    }
}

#[test]
fn a_daily_game_stored_as_a_room_opens_as_a_hunt_and_can_be_finished() {
    for (mut device, was) in stored_games(true) {
        let (view, over) = (device.view("host"), was["phase"] == "over");
        assert_has(&view, json!({ "type": "hunt", "shots": was["host"]["shots"], "over": over }));
        let phase = parse(device.row.as_str().unwrap())["room"]["phase"].take();
        let battle = if over { &phase["over"]["battle"] } else { &phase["battle"] };
        let fleet: Fleet = serde_json::from_value(battle["fleets"]["guest"].clone()).unwrap();
        fleet.cells().iter().for_each(|at| _ = device.fire("host", at));
        assert_has(&device.view("host"), json!({ "over": true, "fleet": fleet }));
        assert_eq!(parse(device.row.as_str().unwrap())["hunt"].is_object(), !over);
    }
}

#[test]
fn a_damaged_daily_game_does_not_open_as_a_duel() {
    let battle = json!({ "mode": "classic", "first": "host", "solo": true, "shots": ["A1", "A1"],
        "fleets": { "host": HOST_SHIPS, "guest": GUEST_SHIPS } });
    let reply_with = |solo: bool| {
        let mut row = parse(&TestRoom::in_battle().stored_room().save().unwrap());
        row["room"]["phase"]["battle"] = battle.clone();
        row["room"]["phase"]["battle"]["solo"] = json!(solo);
        let say = json!({ "say": { "row": row.to_string(), "seat": "host", "text": r#"{"type":"sync"}"# } });
        parse(&harb_al_sufun::device::perform(&say.to_string(), 0.0, ""))["reply"].take()
    };
    assert!(reply_with(false).is_string() && reply_with(true).is_null());
}

#[test]
fn a_game_is_reviewed_from_its_last_view_as_its_room_reviews_it() {
    for seed in 0..4 {
        let mut game = TestRoom::with(json!({ "mode": "long", "arsenal": true })).joined();
        game.lock_both();
        let mut rng = seeded(seed);
        while game.view(WATCHER)["turn"].as_u64() < Some(60) {
            let token = if game.view(WATCHER)["to_move"] == "host" { HOST } else { GUEST };
            _ = game.send(token, fire(any_aim(&mut rng)));
        }
        game.ok(HOST, json!({ "type": "resign" }));
        let mut view = game.view(WATCHER);
        let review = parse(ask(&json!({ "review": view }), NOW, 0)["reply"].as_str().unwrap());
        assert_eq!(review, game.ok(HOST, json!({ "type": "review" })));

        view["moves"][1] = view["moves"][0].clone();
        assert_eq!(ask(&json!({ "review": view }), NOW, 0)["refusal"]["reason"], "bad_message");
    }
}
