use harb_al_sufun::bot::Level;
use harb_al_sufun::protocol::Reason::{self, *};
use harb_al_sufun::rules::{Cell, Mode};
use serde_json::{Value, json};

use crate::support::*;

fn resigned() -> TestRoom {
    let mut game = TestRoom::in_battle();
    game.ok(HOST, json!({ "type": "resign" }));
    game
}

fn rematch(want: bool) -> Value {
    json!({ "type": "rematch", "want": want })
}

#[track_caller]
fn refuses(mut game: TestRoom, cases: &[(&'static str, Value, Reason)]) {
    let before = game.stored_room();
    for (token, command, reason) in cases {
        assert_eq!(game.send(token, command.clone()), Err(json!(reason)), "{command}");
    }
    assert_eq!(game.stored_room(), before);
}

#[test]
fn refusals_while_placing_come_in_the_documented_order() {
    let mut game = TestRoom::seated(Mode::Classic);
    game.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
    let cases = [
        (WATCHER, json!({ "type": "fire", "at": "K1", "round": 9 }), BadMessage),
        (WATCHER, json!({ "type": "fire", "at": "A1", "round": 9 }), NotSeated),
        (HOST, json!({ "type": "fire", "at": "A1", "round": 9 }), Stale),
        (HOST, json!({ "type": "fire", "at": "A1", "turn": 9 }), WrongPhase),
        (WATCHER, json!({ "type": "join", "name": "", "round": 9 }), Stale),
        (WATCHER, json!({ "type": "join", "name": "" }), BadName),
        (WATCHER, json!({ "type": "join", "name": "Zed" }), RoomFull),
        (HOST, json!({ "type": "lock", "fleet": [] }), BadFleet),
        (HOST, json!({ "type": "lock", "fleet": GUEST_SHIPS }), AlreadyLocked),
        (HOST, json!({ "type": "resign" }), WrongPhase),
        (HOST, json!({ "type": "show" }), WrongPhase),
        (HOST, rematch(true), WrongPhase),
        (WATCHER, json!({ "type": "react", "emoji": "gg" }), NotSeated),
    ];
    refuses(game, &cases);
}

#[test]
fn refusals_in_battle_come_in_the_documented_order() {
    let mut game = TestRoom::in_battle();
    game.ok(HOST, json!({ "type": "fire", "at": "C6" }));
    game.ok(GUEST, json!({ "type": "fire", "at": "C6" }));
    let cases = [
        (GUEST, json!({ "type": "fire", "at": "C6", "turn": 2 }), Stale),
        (GUEST, json!({ "type": "fire", "at": "C6" }), NotYourTurn),
        (HOST, json!({ "type": "fire", "at": "C6" }), AlreadyFired),
        (HOST, json!({ "type": "lock", "fleet": [] }), WrongPhase),
        (HOST, json!({ "type": "vacate" }), WrongPhase),
        (GUEST, json!({ "type": "vacate" }), WrongPhase),
        (WATCHER, json!({ "type": "review" }), WrongPhase),
    ];
    refuses(game, &cases);
}

#[test]
fn only_a_persons_seat_can_be_freed_and_after_a_game_only_by_the_host() {
    let vacate = json!({ "type": "vacate" });
    refuses(TestRoom::open(Mode::Classic, None), &[(HOST, vacate.clone(), NoGuest)]);
    refuses(TestRoom::open(Mode::Classic, Some(Level::Easy)), &[(HOST, vacate.clone(), NoGuest)]);
    refuses(resigned(), &[(GUEST, vacate, WrongPhase)]);
}

#[test]
fn the_host_can_eject_until_the_first_shot_and_keeps_the_fleet() {
    let eject = json!({ "type": "eject" });
    let mut game = TestRoom::in_battle();
    let alone = json!({ "round": 2, "began": "vacate", "phase": "placing", "guest": null, "fleet": HOST_SHIPS });
    assert_has(&game.ok(HOST, eject.clone()), alone);
    assert_has(&game.view(GUEST), json!({ "you": null }));
    refuses(game, &[(HOST, eject.clone(), NoGuest)]);

    let mut game = TestRoom::in_battle();
    game.ok(HOST, json!({ "type": "fire", "at": "C6" }));
    refuses(game, &[(GUEST, eject.clone(), NotAllowed), (HOST, eject.clone(), WrongPhase)]);
    assert_has(&resigned().ok(HOST, eject.clone()), json!({ "guest": null, "fleet": null }));
    assert_has(&TestRoom::seated(Mode::Classic).ok(HOST, eject), json!({ "guest": null }));
}

#[test]
fn a_command_that_changes_nothing_writes_nothing() {
    let mut game = resigned();
    game.ok(HOST, json!({ "type": "show" }));
    let writes = game.platform.storage.writes;
    for kind in ["sync", "join", "show", "rematch", "review", "react"] {
        game.ok(HOST, json!({ "type": kind, "name": "", "want": false, "emoji": "gg" }));
    }
    assert_eq!(game.platform.storage.writes, writes);
}

#[test]
fn a_rematch_needs_both_and_alternates_the_first_shot() {
    let mut game = resigned();
    for (round, first) in [(2, "guest"), (3, "host")] {
        game.ok(HOST, rematch(true));
        game.ok(HOST, rematch(false));
        assert_has(&game.ok(GUEST, rematch(true)), json!({ "phase": "over", "ending": "resigned" }));
        let fresh = json!({ "round": round, "fleet": null, "guest": { "wins": round - 1, "ready": false } });
        assert_has(&game.ok(HOST, rematch(true)), fresh);
        game.lock_both();
        assert_has(&game.view(HOST), json!({ "to_move": first, "turn": 1 }));
        game.ok(HOST, json!({ "type": "resign" }));
    }
}

#[test]
fn freeing_the_seat_clears_the_score_and_keeps_only_an_unplayed_fleet() {
    let mut game = resigned();
    let freed = game.ok(HOST, json!({ "type": "vacate" }));
    assert_has(&freed, json!({ "round": 2, "phase": "placing", "fleet": null, "guest": null }));
    assert_has(&game.ok(GUEST, json!({ "type": "join", "name": "Omar" })), json!({ "guest": { "wins": 0 } }));
    game.ok(HOST, json!({ "type": "lock", "fleet": GUEST_SHIPS }));
    assert_has(&game.ok(GUEST, json!({ "type": "vacate" })), json!({ "you": null, "round": 3 }));
    assert_has(&game.view(HOST), json!({ "fleet": GUEST_SHIPS }));
}

#[test]
fn the_computer_answers_in_the_same_change_in_every_mode() {
    for mode in MODES {
        let mut game = TestRoom::open(mode, Some(Level::Hard));
        let mut view = game.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
        for at in Cell::all() {
            if view["phase"] == "battle" {
                assert_has(&view, json!({ "to_move": "host", "guest": { "shown": null } }));
                view = game.ok(HOST, json!({ "type": "fire", "at": at }));
            }
        }
        assert_has(&view, json!({ "phase": "over", "ending": "sunk", "guest": { "rematch": true, "online": true } }));
        assert_eq!(view["guest"]["shown"].as_array().unwrap().len(), 5);
        // The creation, the lock, and one for each of the host's shots.
        assert_eq!(game.platform.storage.writes, 2 + view["host"]["shots"].as_array().unwrap().len());
    }
}

#[test]
fn a_room_lasts_from_its_last_change() {
    let mut game = TestRoom::seated(Mode::Classic);
    game.platform.wait(400);
    game.ok(HOST, json!({ "type": "sync" }));
    assert_eq!(game.stored_room().changed_at(), 0);
    game.lock_both();
    assert_eq!(game.stored_room().changed_at(), 400);
}

#[test]
fn a_view_tells_whose_each_shot_was_and_how_many_they_had_left() {
    // The host's second shot sinks the destroyer, which costs the guest one shot of a salvo.
    let shots = ["A9", "B9", "C6", "D6", "E6", "E7", "E8", "E9", "E10", "D10"];
    for (mode, order) in
        [(Mode::Classic, "hghghghghg"), (Mode::Streak, "hhhghghghg"), (Mode::Salvo, "5h4h3h2hh4g3g2gg5h")]
    {
        let mut game = TestRoom::seated(mode);
        game.lock_both();
        assert_eq!(game.view(WATCHER)["order"], "");
        for at in shots {
            let token = if game.view(WATCHER)["to_move"] == "host" { HOST } else { GUEST };
            game.ok(token, json!({ "type": "fire", "at": at }));
        }
        game.platform.hibernate();
        assert_eq!(game.ok(HOST, json!({ "type": "resign" }))["order"], order);
    }
}

#[test]
fn a_view_tells_what_began_its_round_in_every_phase() {
    let mut game = TestRoom::seated(Mode::Classic);
    for began in ["create", "rematch", "vacate", "rematch", "rematch"] {
        match began {
            "rematch" => [HOST, GUEST].into_iter().for_each(|token| _ = game.ok(token, rematch(true))),
            "vacate" => {
                game.ok(HOST, json!({ "type": "vacate" }));
                game.ok(GUEST, json!({ "type": "join", "name": "Omar" }));
            }
            _ => {}
        }
        assert_has(&game.view(HOST), json!({ "phase": "placing", "began": began }));
        game.lock_both();
        assert_has(&game.view(HOST), json!({ "phase": "battle", "began": began }));
        assert_has(&game.ok(HOST, json!({ "type": "resign" })), json!({ "phase": "over", "began": began }));
    }
}

#[test]
fn a_guest_who_was_ejected_cannot_take_the_seat_before_someone_else_has() {
    let join = json!({ "type": "join", "name": "Omar" });
    let mut game = TestRoom::seated(Mode::Classic);
    game.let_in(SECOND, GUEST, HOST);
    game.ok(HOST, json!({ "type": "eject" }));
    for token in [GUEST, SECOND] {
        assert_has(&game.view(token), json!({ "you": null, "turned_out": true }));
        assert_eq!(game.send(token, join.clone()), Err(json!("not_allowed")));
    }
    assert_has(&game.ok(WATCHER, join.clone()), json!({ "you": "guest", "turned_out": false }));
    game.ok(WATCHER, json!({ "type": "vacate" }));
    assert_has(&game.view(WATCHER), json!({ "turned_out": false }));
    assert_has(&game.ok(GUEST, join), json!({ "you": "guest" }));
}
