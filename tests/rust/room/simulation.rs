//! Two clients play two rounds over a link that drops, repeats and delays, against an object that
//! hibernates, crashes and fails to write.

use std::collections::BTreeMap;

use harb_al_sufun::rules::*;
use proptest::{prelude::*, sample::select};
use rand::{RngExt, rngs::StdRng};
use serde_json::{Value, json};

use crate::support::*;

const ROUNDS: u64 = 2;

/// What a player would send on seeing `view`, however old it is. A retry picks a new fleet or cell.
fn decide(seat: Seat, view: &Value, rng: &mut StdRng) -> Value {
    let me = json!(seat);
    let mut command = match view["phase"].as_str().unwrap() {
        _ if view["you"].is_null() => json!({ "type": "join", "name": "Omar" }),
        "placing" if view["fleet"].is_null() => json!({ "type": "lock", "fleet": Fleet::random(&Sea::CLASSIC, rng) }),
        "battle" if view["to_move"] == me => {
            let tried: Vec<Cell> = serde_json::from_value(view[me.as_str().unwrap()]["shots"].clone()).unwrap();
            let untried = !tried.into_iter().collect::<CellSet>();
            json!({ "type": "fire", "at": untried.nth(rng.random_range(..untried.len())) })
        }
        "over" if view["round"] != ROUNDS => json!({ "type": "rematch", "want": true }),
        _ => json!({ "type": "sync" }),
    };
    (command["round"], command["turn"]) = (view["round"].clone(), view["turn"].clone());
    command
}

/// What may happen on the server's side before a command arrives.
fn befall(game: &mut TestRoom, seat: Seat, rng: &mut StdRng) {
    game.platform.storage.failing_writes = rng.random_bool(0.1);
    game.platform.wait(rng.random_range(..100u64));
    match rng.random_range(..100u8) {
        0..5 => game.platform.hibernate(),
        5 => game.platform.crash(),
        6 => game.platform.alarm(),
        7 => game.platform.wait(Platform::LIFETIME / 100),
        8 => {
            let client = game.client(token_of(seat));
            game.platform.hang_up(client);
        }
        _ => {}
    }
}

fn is_last(view: &Value) -> bool {
    view["round"] == ROUNDS && view["phase"] == "over"
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn a_bad_link_still_gives_one_consistent_game(seed: u64, mode in select(&MODES)) {
        let mut rng = seeded(seed);
        let mut game = TestRoom::open(mode, None);
        game.platform.settings.throttled = true;
        let mut known = BySeat::from_fn(|seat| game.view(token_of(seat)));
        let mut in_flight: Vec<(Seat, Value)> = Vec::new();
        let mut accepted = BTreeMap::new();
        let mut endings = BTreeMap::new();

        for step in 0.. {
            prop_assert!(step < 50_000, "the game got stuck");
            if is_last(&known.host) && is_last(&known.guest) {
                break;
            }
            let seat = Seat::BOTH[rng.random_range(..2usize)];
            if in_flight.len() < 8 {
                in_flight.push((seat, decide(seat, &known[seat], &mut rng)));
                continue;
            }
            let (sender, command) = in_flight.swap_remove(rng.random_range(..in_flight.len()));
            if rng.random_bool(0.3) {
                in_flight.push((sender, command.clone()));
            }
            if rng.random_bool(0.2) {
                continue;
            }
            befall(&mut game, seat, &mut rng);
            let row = game.row();
            match game.send(token_of(sender), command.clone()) {
                Ok(_) if command["type"] == "fire" => {
                    let made_for = (command["round"].as_u64().unwrap(), command["turn"].as_u64().unwrap());
                    let earlier = accepted.insert(made_for, (sender, command["at"].clone()));
                    prop_assert_eq!(earlier, None, "two shots landed on one turn");
                }
                Ok(_) => {}
                Err(_) => prop_assert_eq!(game.row(), row, "a refusal changed the room"),
            }
            let view = game.view(token_of(seat));
            let stored = view_of(&game.stored_room(), token_of(seat));
            for key in ["you", "round", "phase", "turn", "fleet"] {
                prop_assert_eq!(&view[key], &stored[key], "a socket was told what is not stored, or not told what is");
            }
            if view["phase"] == "over" {
                endings.insert(view["round"].as_u64().unwrap(), view.clone());
            }
            if rng.random_bool(0.7) {
                known[seat] = view;
            }
        }

        prop_assert!(game.platform.log.contains(&"write_failed"));
        prop_assert_eq!(endings.len() as u64, ROUNDS);
        for (round, ending) in endings {
            for (seat, key) in [(Seat::Host, "host"), (Seat::Guest, "guest")] {
                let fired = accepted.iter().filter(|((of, _), (by, _))| (*of, *by) == (round, seat));
                let fired: Vec<_> = fired.map(|(_, (_, at))| at).collect();
                prop_assert_eq!(&ending[key]["shots"], &json!(fired));
            }
            prop_assert_eq!(ending[ending["winner"].as_str().unwrap()]["hits"].as_array().unwrap().len(), 17);
        }
        // Each client got its last view at its own moment, and presence has moved since.
        for view in [&mut known.host, &mut known.guest] {
            (view["host"]["online"], view["guest"]["online"]) = (json!(null), json!(null));
        }
        for key in ["host", "guest", "winner", "turn"] {
            prop_assert_eq!(&known.host[key], &known.guest[key]);
        }
    }
}
