//! The engine, driven as the page drives it.

use harb_al_sufun::{
    bot::{Level, fitting_fleet},
    local::{DailySea, perform},
    rules::{Cell, Fleet, Sightings},
};
use proptest::prelude::*;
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
        let performed = ask(&say, self.now, self.asked);
        if performed["row"].is_string() {
            self.row = performed["row"].clone();
        }
        parse(performed["reply"].as_str().unwrap())
    }

    fn view(&mut self, seat: impl Into<Value>) -> Value {
        self.say(seat, json!({ "type": "sync" }))
    }

    /// Fills in the round and the turn.
    fn act(&mut self, seat: &str, kind: &str, mut fields: Value) -> Value {
        let view = self.view(seat);
        (fields["type"], fields["round"], fields["turn"]) = (json!(kind), view["round"].clone(), view["turn"].clone());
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
fn the_daily_sea_never_fires_back_hides_its_fleet_and_has_one_try() {
    let (day, sea) = (json!({ "daily": { "day": "2026-12-26" } }), DailySea::of("2026-12-26"));
    assert_eq!(ask(&day, NOW, 1), ask(&day, NOW, 2));
    assert_eq!(ask(&day, NOW, 1)["par"], sea.par);
    let mut device = Device::new(day);
    assert_ne!(device.view("host")["fleet"], json!(sea.fleet));
    assert_has(&device.act("host", "resign", json!({})), json!({ "reason": "not_allowed" }));
    for at in (!sea.fleet.cells()).iter().take(5).chain(sea.fleet.cells().iter()) {
        assert_has(&device.view("host"), json!({ "to_move": "host", "guest": { "shots": [], "shown": null } }));
        device.fire("host", at);
    }
    assert_has(&device.view("host"), json!({ "winner": "host", "turn": 23 }));
    assert_has(&device.act("host", "rematch", json!({ "want": true })), json!({ "reason": "not_allowed" }));
}

fn taking_over(view: &Value) -> Value {
    let mut game = view.clone();
    (game["name"], game["bot"]) = (view["host"]["name"].clone(), view["guest"]["bot"].clone());
    json!({ "take_over": game })
}

#[test]
fn practice_that_is_taken_over_at_any_point_looks_the_same_and_goes_on() {
    for mode in MODES {
        let mut server = practice(mode);
        for round in 1..=2 {
            for at in Cell::all() {
                let view = server.view("host");
                if view["phase"] == "over" {
                    break;
                }
                let mut device = Device::new(taking_over(&view));
                assert_eq!(device.view("host"), view, "{mode:?}, round {round}");
                assert_eq!(device.fire("host", at)["type"], "state");
                server.fire("host", at);
            }
            let placing = server.act("host", "rematch", json!({ "want": true }));
            assert_eq!(Device::new(taking_over(&placing)).view("host"), placing);
            server.act("host", "lock", json!({ "fleet": HOST_SHIPS }));
        }
    }
}

#[test]
fn a_game_that_cannot_have_been_played_is_not_taken_over() {
    let mut view = practice("classic").fire("host", cell("A1"));
    view["host"]["shots"] = json!(["A1", "B2", "C3"]);
    assert_has(&ask(&taking_over(&view), NOW, 0), json!({ "row": null, "refusal": { "reason": "bad_message" } }));
}

fn sightings(fleet: &Fleet, shots: impl IntoIterator<Item = Cell>) -> Sightings {
    let mut seen = Sightings::default();
    for at in shots {
        seen.fire(fleet, at);
    }
    seen
}

#[test]
fn a_fleet_is_found_even_when_every_ship_is_one_hit_from_sinking() {
    let hidden = fleet(GUEST_SHIPS);
    let seen = sightings(&hidden, hidden.ships().iter().flat_map(|ship| ship.cells().iter().skip(1)));
    let fitted = fitting_fleet(&seen, &mut seeded(1)).unwrap();
    assert_eq!(sightings(&fitted, seen.shots().to_vec()), seen);
}

#[test]
fn games_stored_on_a_device_open_whole() {
    for case in table(include_str!("../fixtures/browser-format-5.json")) {
        let games = parse(case["localStorage"]["sufun:local"].as_str().unwrap());
        for game in games["items"].as_array().unwrap() {
            let view = Device::holding(game["row"].clone()).view("host");
            assert_has(&view, case["views"].get(game["id"].as_str().unwrap()).unwrap().clone());
        }
    }
}

#[test]
fn practice_as_a_browser_last_saw_it_is_taken_over() {
    for case in table(include_str!("../fixtures/takeover-format-5.json")) {
        let seen = parse(case["localStorage"]["sufun:seats"].as_str().unwrap())[0]["lastSeen"].take();
        let view = Device::new(json!({ "take_over": seen })).view("host");
        assert_has(&view, json!({ "fleet": seen["fleet"], "host": seen["host"], "guest": seen["guest"] }));
    }
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn a_fitting_fleet_gives_every_shot_the_same_result(seed: u64, count in 0..100_usize) {
        let rng = &mut seeded(seed);
        let moves = hunt(Level::Easy, &Fleet::random(rng), rng);
        let (seen, _) = &moves[count % moves.len()];
        let fitted = fitting_fleet(seen, rng).unwrap();
        prop_assert_eq!(&sightings(&fitted, seen.shots().to_vec()), seen);
    }
}
