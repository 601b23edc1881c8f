use harb_al_sufun::{
    bot::Level,
    room::Reason::{self, *},
    rules::{Cell, Mode},
};
use serde_json::{Value, json};

use crate::support::*;

fn resigned() -> Table {
    let mut table = Table::in_battle();
    table.ok(HOST, json!({ "type": "resign" }));
    table
}

fn rematch(want: bool) -> Value {
    json!({ "type": "rematch", "want": want })
}

#[track_caller]
fn refuses(mut table: Table, cases: &[(&str, Value, Reason)]) {
    let before = table.room.clone();
    for (token, command, reason) in cases {
        assert_eq!(table.send(token, command.clone()), Err(*reason), "{command}");
    }
    assert_eq!(table.room, before);
}

#[test]
fn refusals_while_placing_come_in_the_documented_order() {
    let mut table = Table::seated(Mode::Classic);
    table.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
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
    refuses(table, &cases);
}

#[test]
fn refusals_in_battle_come_in_the_documented_order() {
    let mut table = Table::in_battle();
    table.ok(HOST, json!({ "type": "fire", "at": "C6" }));
    table.ok(GUEST, json!({ "type": "fire", "at": "C6" }));
    let cases = [
        (GUEST, json!({ "type": "fire", "at": "C6", "turn": 2 }), Stale),
        (GUEST, json!({ "type": "fire", "at": "C6" }), NotYourTurn),
        (HOST, json!({ "type": "fire", "at": "C6" }), AlreadyFired),
        (HOST, json!({ "type": "lock", "fleet": [] }), WrongPhase),
        (HOST, json!({ "type": "vacate" }), WrongPhase),
        (GUEST, json!({ "type": "vacate" }), WrongPhase),
        (WATCHER, json!({ "type": "review" }), WrongPhase),
    ];
    refuses(table, &cases);
}

#[test]
fn only_a_persons_seat_can_be_freed_and_after_a_game_only_by_the_host() {
    let vacate = json!({ "type": "vacate" });
    refuses(Table::open(Mode::Classic, None), &[(HOST, vacate.clone(), NoGuest)]);
    refuses(Table::open(Mode::Classic, Some(Level::Easy)), &[(HOST, vacate.clone(), NoGuest)]);
    refuses(resigned(), &[(GUEST, vacate, WrongPhase)]);
}

#[test]
fn a_command_that_changes_nothing_writes_nothing() {
    let mut table = resigned();
    table.ok(HOST, json!({ "type": "show" }));
    let writes = table.writes;
    for kind in ["sync", "join", "show", "rematch", "review", "react"] {
        table.ok(HOST, json!({ "type": kind, "name": "", "want": false, "emoji": "gg" }));
    }
    assert_eq!(table.writes, writes);
}

#[test]
fn a_rematch_needs_both_and_alternates_the_first_shot() {
    let mut table = resigned();
    for (round, first) in [(2, "guest"), (3, "host")] {
        table.ok(HOST, rematch(true));
        table.ok(HOST, rematch(false));
        assert_has(&table.ok(GUEST, rematch(true)), json!({ "phase": "over", "ending": "resigned" }));
        let fresh = json!({ "round": round, "fleet": null, "guest": { "wins": round - 1, "ready": false } });
        assert_has(&table.ok(HOST, rematch(true)), fresh);
        table.lock_both();
        assert_has(&table.view(HOST), json!({ "to_move": first, "turn": 1 }));
        table.ok(HOST, json!({ "type": "resign" }));
    }
}

#[test]
fn freeing_the_seat_clears_the_tally_and_keeps_only_an_unplayed_fleet() {
    let mut table = resigned();
    let freed = table.ok(HOST, json!({ "type": "vacate" }));
    assert_has(&freed, json!({ "round": 2, "phase": "placing", "fleet": null, "guest": null }));
    assert_has(&table.ok(GUEST, json!({ "type": "join", "name": "Omar" })), json!({ "guest": { "wins": 0 } }));
    table.ok(HOST, json!({ "type": "lock", "fleet": GUEST_SHIPS }));
    assert_has(&table.ok(GUEST, json!({ "type": "vacate" })), json!({ "you": null, "round": 3 }));
    assert_has(&table.view(HOST), json!({ "fleet": GUEST_SHIPS }));
}

#[test]
fn the_computer_answers_in_the_same_change_in_every_mode() {
    for mode in MODES {
        let mut table = Table::open(mode, Some(Level::Hard));
        let mut view = table.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
        for at in Cell::all() {
            if view["phase"] == "battle" {
                assert_has(&view, json!({ "to_move": "host", "guest": { "shown": null } }));
                view = table.ok(HOST, json!({ "type": "fire", "at": at }));
            }
        }
        assert_has(&view, json!({ "phase": "over", "ending": "sunk", "guest": { "rematch": true, "online": true } }));
        assert_eq!(view["guest"]["shown"].as_array().unwrap().len(), 5);
        assert_eq!(table.writes, 1 + view["host"]["shots"].as_array().unwrap().len());
    }
}

#[test]
fn a_room_lasts_from_its_last_change() {
    let mut table = Table::seated(Mode::Classic);
    table.now = 400;
    table.ok(HOST, json!({ "type": "sync" }));
    assert_eq!(table.room.time_left(1000, 400), Some(600));
    table.lock_both();
    assert_eq!(table.room.time_left(1000, 1399), Some(1));
    assert_eq!(table.room.time_left(1000, 1400), None);
}
