//! A game with a stranger who may not be there.

use harb_al_sufun::rules::Mode;
use serde_json::{Value, json};

use crate::support::*;

fn plain(kind: &str) -> Value {
    json!({ "type": kind })
}

fn in_battle() -> TestRoom {
    let mut game = TestRoom::arranged(Mode::Classic);
    game.lock_both();
    game.ok(HOST, json!({ "type": "fire", "at": "C6" }));
    game
}

#[test]
fn a_game_can_be_abandoned_with_no_result_until_the_stranger_has_fired_for_themselves() {
    let cancelled = json!({ "phase": "over", "ending": "cancelled", "winner": null, "due_in": null });
    assert_has(&TestRoom::arranged(Mode::Classic).ok(GUEST, plain("abandon")), cancelled.clone());
    let mut game = in_battle();
    game.platform.wait(30_000);
    assert_eq!(game.view(HOST)["guest"]["clock_shots"].as_array().unwrap().len(), 1);
    assert_eq!(game.send(GUEST, plain("abandon")), Err(json!("wrong_phase")));
    assert_eq!(game.send(WATCHER, plain("abandon")), Err(json!("not_seated")));
    game.ok(HOST, plain("abandon"));
    assert_has(&game.view(GUEST), cancelled);
    assert_has(&game.view(GUEST), json!({ "host": { "wins": 0 }, "guest": { "wins": 0 } }));
    assert_eq!(game.send(GUEST, json!({ "type": "rematch", "want": true })), Err(json!("wrong_phase")));
    assert_eq!(TestRoom::in_battle().send(HOST, plain("abandon")), Err(json!("not_allowed")));
}

#[test]
fn a_stranger_who_has_not_fired_is_offline_after_9_s_of_silence() {
    let mut game = in_battle();
    for (wait, online) in [(9000, true), (1, false)] {
        game.platform.wait(wait);
        assert_has(
            &game.platform.get_view(WATCHER),
            json!({ "host": { "online": true }, "guest": { "online": online } }),
        );
    }
}

#[test]
fn a_strangers_offer_of_a_rematch_goes_with_them_and_lasts_through_a_refresh() {
    let rematch = json!({ "type": "rematch", "want": true });
    let mut game = in_battle();
    game.ok(HOST, plain("resign"));
    game.ok(HOST, rematch.clone());
    game.leave(HOST);
    assert_has(&game.view(GUEST), json!({ "host": { "rematch": false } }));
    assert_has(&game.view(HOST), json!({ "host": { "rematch": true } }));
    game.leave(HOST);
    assert_has(&game.ok(GUEST, rematch), json!({ "round": 1 }));
    assert_has(&game.view(HOST), json!({ "host": { "rematch": false }, "guest": { "rematch": true } }));
}
