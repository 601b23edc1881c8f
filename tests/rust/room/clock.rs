//! The clock, in virtual time.

use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::protocol::{NewRoom, Reason};
use harb_al_sufun::rules::*;
use proptest::{prelude::*, sample::select};
use rand::RngExt;
use serde_json::{Value, json};

use crate::support::*;

const SHOT: u64 = 30_000;
const PLACING: u64 = 4 * SHOT;

fn in_battle(mode: Mode) -> TestRoom {
    let mut game = TestRoom::timed(mode).joined();
    game.lock_both();
    game
}

fn fire(at: &str) -> Value {
    json!({ "type": "fire", "at": at })
}

fn plain(kind: &str) -> Value {
    json!({ "type": kind })
}

fn stored(game: &TestRoom) -> Value {
    view_of(&game.stored_room(), HOST)
}

fn count(cells: &Value) -> usize {
    cells.as_array().unwrap().len()
}

/// Fires at the first cell that the token's seat has not tried.
fn fire_anywhere(game: &mut TestRoom, token: &'static str) -> Result<Value, Value> {
    let view = game.view(token);
    let tried = view[view["you"].as_str().unwrap()]["shots"].as_array().unwrap().clone();
    game.send(token, json!({ "type": "fire", "at": Cell::all().find(|at| !tried.contains(&json!(at))) }))
}

/// The guest has run out twice, and it is the host's turn.
fn guest_on_auto() -> TestRoom {
    let mut game = in_battle(Mode::Classic);
    for at in ["J10", "I10"] {
        game.ok(HOST, fire(at));
        game.platform.wait(SHOT);
    }
    game
}

#[test]
fn a_clock_is_2_to_600_whole_seconds_and_never_for_the_computer() {
    let request = |clock: Value, bot: Value| {
        let body = json!({ "name": "Zed", "token": HOST, "clock": clock, "bot": bot }).to_string();
        NewRoom::parse(body.as_bytes()).map(|request| json!(request.clock)).map_err(|refusal| refusal.reason)
    };
    for good in [json!(2), json!(600), json!(null)] {
        assert_eq!(request(good.clone(), json!(null)), Ok(good));
    }
    for bad in [json!(0), json!(1), json!(601), json!(-30), json!(2.5), json!("30"), json!(65_566), json!([30])] {
        assert_eq!(request(bad, json!(null)), Err(Reason::BadMessage));
    }
    assert_eq!(request(json!(30), json!("easy")), Err(Reason::BadMessage));
}

#[test]
fn among_friends_each_rounds_clock_waits_until_both_are_online_together() {
    let mut game = TestRoom::timed(Mode::Classic);
    game.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
    game.leave(HOST);
    assert_has(&game.ok(GUEST, json!({ "type": "join", "name": "Omar" })), json!({ "clock": 30, "due_in": null }));
    game.ok(GUEST, json!({ "type": "lock", "fleet": GUEST_SHIPS }));
    game.platform.wait(10 * PLACING);
    assert_has(&game.ok(GUEST, plain("sync")), json!({ "phase": "battle", "turn": 1, "due_in": null }));
    assert_eq!([HOST, GUEST].map(|token| game.view(token)["due_in"].take()), [SHOT, SHOT]);

    game.ok(HOST, plain("resign"));
    assert_eq!(game.ok(HOST, json!({ "type": "rematch", "want": true }))["due_in"], json!(null));
    game.leave(HOST);
    assert_has(&game.ok(GUEST, json!({ "type": "rematch", "want": true })), json!({ "round": 2, "due_in": null }));
    assert_eq!(game.view(HOST)["due_in"], PLACING);
    assert_has(&game.ok(HOST, plain("vacate")), json!({ "clock": 30, "due_in": null }));
    assert_eq!(game.ok(WATCHER, json!({ "type": "join", "name": "Zed" }))["due_in"], PLACING);
}

#[test]
fn a_late_fleet_is_placed_and_only_that_seats_first_token_sees_it() {
    let mut game = TestRoom::timed(Mode::Classic).joined();
    game.let_in(SECOND, GUEST, HOST);
    game.platform.wait(1000);
    assert_eq!(game.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }))["due_in"], PLACING - 1000);
    game.platform.wait(PLACING - 1001);
    assert_eq!(game.view(HOST)["phase"], "placing");
    game.platform.wait(1);
    let sides = json!({ "host": { "clock_placed": false }, "guest": { "clock_placed": true, "auto": false } });
    assert_has(&game.view(HOST), sides);
    assert_has(&game.view(HOST), json!({ "phase": "battle", "due_in": SHOT, "fleet": HOST_SHIPS }));
    assert_eq!((count(&game.view(GUEST)["fleet"]), &game.view(SECOND)["fleet"]), (5, &json!(null)));

    // Placing counts as the first of the two timeouts.
    game.ok(HOST, fire("C6"));
    game.platform.wait(SHOT);
    assert_eq!(game.view(HOST)["guest"]["auto"], true);
}

#[test]
fn a_shot_that_races_its_deadline_lands_once() {
    for (late_by, lands) in [(-1, true), (0, false), (1, false)] {
        let mut game = in_battle(Mode::Classic);
        // The alarm has not fired yet.
        game.platform.now = SHOT.saturating_add_signed(late_by);
        assert_eq!(game.send(HOST, fire("C6")).err(), (!lands).then_some(json!("stale")));
        game.platform.alarm();
        let view = game.view(GUEST);
        assert_has(&view, json!({ "turn": 2, "due_in": SHOT }));
        assert_eq!(view["host"]["clock_shots"], if lands { json!([]) } else { view["host"]["shots"].clone() });
    }
}

#[test]
fn a_late_or_repeated_alarm_fires_one_shot_and_the_next_player_gets_a_whole_turn() {
    let mut game = in_battle(Mode::Classic);
    game.platform.hibernate();
    game.platform.now = 100 * SHOT;
    for _ in 0..3 {
        game.platform.alarm();
    }
    assert_has(&game.view(GUEST), json!({ "turn": 2, "due_in": SHOT }));
    assert_eq!(game.platform.storage.alarm, Some(101 * SHOT));
}

#[test]
fn the_last_rounds_deadline_does_nothing_in_the_rematch() {
    let mut game = guest_on_auto();
    game.platform.wait(SHOT - 1);
    assert_has(&game.ok(HOST, plain("resign")), json!({ "due_in": null, "guest": { "auto": false } }));
    for token in [HOST, GUEST] {
        game.ok(token, json!({ "type": "rematch", "want": true }));
    }
    game.lock_both();
    game.platform.alarm();
    game.platform.wait(SHOT - 1);
    assert_has(&game.view(HOST), json!({ "round": 2, "turn": 1, "guest": { "clock_shots": [] } }));
    game.platform.wait(1);
    assert_has(&game.view(HOST), json!({ "turn": 2, "guest": { "auto": false } }));
}

#[test]
fn only_two_timeouts_in_a_row_lead_to_auto_and_the_helm_ends_it() {
    let mut game = in_battle(Mode::Classic);
    for _ in 0..3 {
        game.platform.wait(SHOT);
        for token in [GUEST, HOST, GUEST] {
            fire_anywhere(&mut game, token).unwrap();
        }
    }
    game.platform.wait(SHOT);
    assert_eq!(game.ok(HOST, plain("helm"))["host"]["auto"], false);
    fire_anywhere(&mut game, GUEST).unwrap();
    game.platform.wait(SHOT);
    assert_eq!(game.view(WATCHER)["host"]["auto"], true, "the helm must not clear a first lapse");
    assert_has(&fire_anywhere(&mut game, GUEST).unwrap(), json!({ "to_move": "guest", "due_in": SHOT }));

    game.platform.wait(1000);
    assert_eq!(game.send(WATCHER, plain("helm")), Err(json!("not_seated")));
    assert_eq!(game.send(HOST, json!({ "type": "helm", "round": 2 })), Err(json!("stale")));
    assert_has(&game.ok(HOST, plain("helm")), json!({ "due_in": SHOT - 1000, "host": { "auto": false } }));
    assert_eq!(fire_anywhere(&mut game, GUEST).unwrap()["to_move"], "host");
}

#[test]
fn under_every_house_rule_a_timeout_is_one_shot_and_auto_ends_the_turn() {
    for mode in MODES {
        let mut game = in_battle(mode);
        let mut timeouts = 0;
        while game.view(GUEST)["winner"].is_null() {
            if game.view(GUEST)["to_move"] == "guest" {
                fire_anywhere(&mut game, GUEST).unwrap();
                continue;
            }
            timeouts += 1;
            game.platform.wait(SHOT);
            let host = game.view(GUEST)["host"].take();
            assert_eq!((timeouts == 2, timeouts == 1), (host["auto"] == true, count(&host["shots"]) == 1), "{mode:?}");
        }
        let view = game.view(GUEST);
        assert_eq!((timeouts, &view["ending"]), (2, &json!("sunk")), "{mode:?}");
        assert_eq!(view["host"]["clock_shots"], view["host"]["shots"]);
        assert_eq!(view["guest"]["clock_shots"], json!([]));
    }
}

#[test]
fn a_room_that_both_friends_have_left_pauses_with_no_alarm_but_its_expiry() {
    for resume in [plain("helm"), fire("A5")] {
        let mut game = in_battle(Mode::Classic);
        game.platform.wait(4 * SHOT);
        let (rows, alarms) = (game.platform.storage.writes, game.platform.storage.alarms_set);
        assert_eq!(game.platform.storage.alarm, Some(4 * SHOT + Platform::LIFETIME));
        game.platform.wait(Platform::LIFETIME - 1);
        let paused = json!({ "turn": 5, "due_in": null, "host": { "auto": true }, "guest": { "auto": true } });
        assert_has(&game.ok(WATCHER, plain("sync")), paused);
        assert_eq!((game.platform.storage.writes, game.platform.storage.alarms_set), (rows, alarms));

        assert_has(&game.ok(HOST, resume), json!({ "to_move": "host", "due_in": SHOT, "host": { "auto": false } }));
        assert_eq!(game.platform.storage.alarm, Some(game.platform.now + SHOT));
    }
}

#[test]
fn shots_leave_the_alarm_alone_while_it_is_early_enough() {
    let mut game = in_battle(Mode::Classic);
    let before = game.platform.storage.alarms_set;
    for token in [HOST, GUEST].repeat(25) {
        game.platform.wait(5000);
        fire_anywhere(&mut game, token).unwrap();
        assert!(game.platform.storage.alarm <= Some(game.platform.now + SHOT));
    }
    assert_eq!(game.platform.storage.alarms_set - before, 9);
}

#[test]
fn a_deadline_that_could_not_be_stored_is_told_to_no_one_and_tried_again_soon() {
    let mut game = in_battle(Mode::Classic);
    game.platform.storage.failing_writes = true;
    game.platform.wait(SHOT);
    assert_eq!(game.send(HOST, fire("C6")), Err(json!("unavailable")));
    assert_has(&game.view(WATCHER), json!({ "turn": 1, "due_in": 0 }));
    game.platform.storage.failing_writes = false;
    game.platform.wait(5000);
    assert_has(&game.view(WATCHER), json!({ "turn": 2, "due_in": SHOT }));
}

#[test]
fn a_failure_with_the_alarm_does_not_put_off_a_deadline() {
    let mut game = in_battle(Mode::Classic);
    game.platform.fail_maintenance();
    game.platform.wait(SHOT);
    assert_eq!(stored(&game)["turn"], 2);
}

#[test]
fn a_lost_alarm_is_set_again_by_the_next_connection() {
    let mut game = in_battle(Mode::Classic);
    game.platform.crash();
    (game.platform.storage.alarm, game.platform.now) = (None, 1000);
    assert_eq!(game.view(GUEST)["due_in"], SHOT - 1000);
    assert_eq!(game.platform.storage.alarm, Some(SHOT));
}

#[test]
fn an_arranged_room_starts_at_once_and_keeps_its_seats() {
    let mut game = TestRoom::arranged(Mode::Classic);
    assert_has(&game.view(HOST), json!({ "arranged": "queue", "due_in": PLACING, "guest": { "online": false } }));
    game.lock_both();
    game.ok(HOST, fire("C6"));
    let claim = json!({ "type": "claim", "seat": "guest" });
    for (token, mut command) in
        [(HOST, plain("vacate")), (GUEST, plain("vacate")), (HOST, plain("eject")), (WATCHER, claim)]
    {
        assert_eq!(game.send(token, command.clone()), Err(json!("not_allowed")), "{command}");
        command["round"] = json!(9);
        assert_eq!(game.send(token, command), Err(json!("stale")));
    }
}

#[test]
fn arranging_a_room_again_changes_nothing_and_takes_nobody_elses() {
    let call = |guest| -> Call { arranging(Mode::Classic, BySeat { host: HOST, guest }) };
    let mut game = TestRoom::arranged(Mode::Classic);
    game.lock_both();
    let row = game.row();
    assert_eq!([GUEST, WATCHER].map(|guest| game.platform.call(call(guest))), [Answer::Created, Answer::Taken]);
    assert_eq!(game.row(), row);
    assert_eq!(TestRoom::in_battle().platform.call(call(GUEST)), Answer::Taken);
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn an_arranged_room_that_anyone_came_to_reaches_a_winner_whatever_its_players_do(
        seed: u64,
        mode in select(&MODES),
        moves in 0..300u32,
    ) {
        let (mut game, mut rng) = (TestRoom::arranged(mode), seeded(seed));
        game.ok(GUEST, json!({ "type": "lock", "fleet": GUEST_SHIPS }));
        for _ in 0..moves {
            let token = [HOST, GUEST][rng.random_range(..2usize)];
            game.platform.storage.failing_writes = rng.random_bool(0.05);
            match rng.random_range(..12u8) {
                0 => game.platform.hibernate(),
                1 => game.platform.crash(),
                2 => game.platform.alarm(),
                3 => game.leave(token),
                4 => game.platform.wait(rng.random_range(..2 * SHOT)),
                5 => game.platform.now += rng.random_range(..2 * SHOT),
                6 => _ = game.send(token, json!({ "type": "lock", "fleet": Fleet::random(&Sea::CLASSIC, &mut rng) })),
                7 | 8 => _ = game.send(token, plain("helm")),
                9 => _ = game.send(token, plain("vacate")),
                _ => _ = fire_anywhere(&mut game, token),
            }
            let view = stored(&game);
            prop_assert!(view["winner"].is_string() || game.stored_room().due_at().is_some(), "no time is running");
        }
        game.platform.storage.failing_writes = false;
        game.platform.crash();
        game.platform.wait(PLACING + 5 * SHOT);
        let view = stored(&game);
        prop_assert_eq!(&view["ending"], "sunk");
        prop_assert_eq!(count(&view[view["winner"].as_str().unwrap()]["hits"]), 17);
    }

    #[test]
    fn the_clock_aims_without_seeing_a_ship(seed: u64) {
        let first_shots = [0, 1].map(|variant| {
            let mut game = TestRoom::timed(Mode::Classic).joined();
            game.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
            let fleet = Fleet::random(&Sea::CLASSIC, &mut seeded(seed ^ variant));
            game.ok(GUEST, json!({ "type": "lock", "fleet": fleet }));
            (0..seed % 8).for_each(|_| {
                game.platform.hibernate();
                game.platform.alarm();
            });
            game.platform.wait(SHOT);
            game.view(WATCHER)["host"]["clock_shots"].take()
        });
        prop_assert_eq!(count(&first_shots[0]), 1);
        prop_assert_eq!(&first_shots[0], &first_shots[1]);
    }
}
