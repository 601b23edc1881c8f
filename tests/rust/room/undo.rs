//! "That was not me": undoing what a second token did.

use serde_json::{Value, json};

use crate::support::*;

fn not_me() -> Value {
    json!({ "type": "revoke", "undo": true })
}

fn score(view: &Value) -> [&Value; 2] {
    [&view["host"]["wins"], &view["guest"]["wins"]]
}

fn rematch(game: &mut TestRoom, guest: &'static str) {
    [HOST, guest].into_iter().for_each(|token| _ = game.ok(token, json!({ "type": "rematch", "want": true })));
}

/// The guest leads 1–0, is offline in round 2, and the host has admitted a browser to that seat.
fn taken_over() -> TestRoom {
    let mut game = TestRoom::in_battle();
    game.ok(HOST, json!({ "type": "resign" }));
    rematch(&mut game, GUEST);
    game.lock_both();
    game.let_in(SECOND, GUEST, HOST);
    game
}

fn resign_and_start_another(game: &mut TestRoom, token: &'static str) {
    game.ok(token, json!({ "type": "resign" }));
    rematch(game, token);
    for token in [HOST, token] {
        game.ok(token, json!({ "type": "lock", "fleet": HOST_SHIPS }));
    }
}

#[test]
fn a_resigned_round_starts_again_with_the_old_score_and_both_are_told() {
    let mut game = taken_over();
    game.ok(SECOND, json!({ "type": "resign" }));
    game.platform.crash();
    assert_eq!([HOST, SECOND, GUEST].map(|token| game.view(token)["can_undo"].take()), [false, false, true]);
    assert_eq!(game.send(SECOND, not_me()), Err(json!("not_allowed")));
    game.ok(GUEST, not_me());
    for view in [HOST, GUEST].map(|token| game.view(token)) {
        let fresh = json!({ "round": 3, "began": "undo", "phase": "placing", "fleet": null, "undone_by": "guest" });
        assert_has(&view, fresh);
        assert_eq!(score(&view), [0, 1]);
    }
    assert_has(&game.view(SECOND), json!({ "you": null, "guest": { "keys": 1 } }));
    game.lock_both();
    assert_eq!(game.ok(HOST, json!({ "type": "resign" }))["began"], "undo");
    rematch(&mut game, GUEST);
    assert_has(&game.view(HOST), json!({ "began": "rematch", "undone_by": null, "guest": { "wins": 2 } }));
}

#[test]
fn a_round_goes_on_unless_the_second_token_touched_it() {
    let mut game = taken_over();
    let untouched =
        json!({ "round": 2, "began": "rematch", "phase": "battle", "fleet": GUEST_SHIPS, "undone_by": "guest" });
    assert_has(&game.ok(GUEST, not_me()), untouched);

    let mut game = taken_over();
    game.ok(SECOND, json!({ "type": "fire", "at": "C6" }));
    assert_has(&game.ok(GUEST, not_me()), json!({ "round": 3, "phase": "placing" }));
    game.lock_both();
    assert_eq!(game.view(GUEST)["to_move"], "guest");
}

#[test]
fn a_result_from_before_stands_and_the_rematch_that_was_asked_for_does_not() {
    let mut game = TestRoom::in_battle();
    game.ok(HOST, json!({ "type": "resign" }));
    game.let_in(SECOND, GUEST, HOST);
    game.ok(SECOND, json!({ "type": "rematch", "want": true }));
    assert_has(
        &game.ok(GUEST, not_me()),
        json!({ "round": 1, "winner": "guest", "guest": { "wins": 1, "rematch": false } }),
    );
}

#[test]
fn replacing_the_second_token_hides_nothing_that_it_did() {
    let mut game = taken_over();
    (0..2).for_each(|_| resign_and_start_another(&mut game, SECOND));
    game.leave(SECOND);
    game.let_in(WATCHER, GUEST, HOST);
    assert_eq!(score(&game.view(HOST)), [2, 1]);
    assert_eq!(score(&game.ok(GUEST, not_me())), [0, 1]);
}

#[test]
fn what_a_confirmed_token_did_stands_and_a_later_one_is_undone_alone() {
    let mut game = taken_over();
    resign_and_start_another(&mut game, SECOND);
    assert_eq!(game.send(SECOND, json!({ "type": "confirm" })), Err(json!("not_allowed")));
    assert_eq!(game.ok(GUEST, json!({ "type": "confirm" }))["can_undo"], false);
    game.leave(SECOND);
    game.let_in(WATCHER, GUEST, HOST);
    game.ok(WATCHER, json!({ "type": "resign" }));
    assert_eq!(score(&game.ok(GUEST, not_me())), [1, 1]);
}

#[test]
fn a_plain_revoke_undoes_nothing_then_or_later() {
    let mut game = taken_over();
    game.ok(SECOND, json!({ "type": "resign" }));
    game.ok(GUEST, json!({ "type": "revoke" }));
    assert_has(&game.ok(GUEST, not_me()), json!({ "winner": "host", "undone_by": null, "host": { "wins": 1 } }));
}

#[test]
fn the_opponents_own_undo_cannot_bring_the_results_back() {
    let mut game = taken_over();
    game.ok(SECOND, json!({ "type": "resign" }));
    game.let_in(WATCHER, HOST, SECOND);
    game.ok(GUEST, not_me());
    assert_eq!(score(&game.ok(HOST, not_me())), [0, 1]);
}

#[test]
fn a_new_guest_inherits_no_score() {
    let mut game = TestRoom::in_battle();
    game.ok(GUEST, json!({ "type": "resign" }));
    game.let_in(SECOND, HOST, GUEST);
    game.ok(SECOND, json!({ "type": "eject" }));
    game.ok(WATCHER, json!({ "type": "join", "name": "Zed" }));
    assert_eq!(score(&game.ok(HOST, not_me())), [0, 0]);
}
