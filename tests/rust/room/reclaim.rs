//! Taking a seat back: claims, second tokens, and who is sent a fleet.

use harb_al_sufun::bot::Level;
use harb_al_sufun::protocol::CloseCode;
use harb_al_sufun::rules::Mode;
use serde_json::{Value, json};

use crate::support::*;

fn claim(seat: &str) -> Value {
    json!({ "type": "claim", "seat": seat })
}

fn admit(ticket: &Value, allow: bool) -> Value {
    json!({ "type": "admit", "ticket": ticket, "allow": allow })
}

fn ticket(game: &mut TestRoom, token: &'static str, seat: &str) -> Value {
    game.ok(token, claim(seat))["claim"]["ticket"].take()
}

#[test]
fn an_admitted_token_plays_the_seat_without_its_fleet_until_the_first_throws_it_out() {
    let mut game = TestRoom::in_battle();
    game.ok(HOST, json!({ "type": "fire", "at": "C6" }));
    game.let_in(SECOND, GUEST, HOST);
    let seen = json!({ "you": "guest", "key": "second", "fleet": null, "claim": null, "guest": { "keys": 2 } });
    assert_has(&game.view(SECOND), seen);
    assert_has(&game.view(HOST), json!({ "host": { "keys": 1 }, "guest": { "online": true } }));
    game.ok(SECOND, json!({ "type": "fire", "at": "A1" }));
    game.ok(SECOND, json!({ "type": "resign" }));
    for kind in ["show", "revoke"] {
        assert_eq!(game.send(SECOND, json!({ "type": kind })), Err(json!("not_allowed")));
    }
    assert_has(&game.view(GUEST), json!({ "key": "first", "fleet": GUEST_SHIPS }));
    assert_has(&game.ok(GUEST, json!({ "type": "revoke" })), json!({ "guest": { "keys": 1 } }));
    assert_has(&game.view(SECOND), json!({ "you": null, "key": null }));
}

#[test]
fn refusals_come_in_the_documented_order() {
    let mut game = TestRoom::in_battle();
    let ticket = ticket(&mut game, SECOND, "guest");
    let before = game.row();
    for (token, command, reason) in [
        (HOST, json!({ "type": "claim", "seat": "guest", "round": 9 }), "stale"),
        (HOST, claim("guest"), "not_allowed"),
        (SECOND, admit(&ticket, true), "not_seated"),
        (SECOND, json!({ "type": "revoke" }), "not_seated"),
        (GUEST, admit(&json!("none"), true), "no_claim"),
        (GUEST, admit(&ticket, true), "not_allowed"),
        (HOST, admit(&ticket, true), "seat_in_use"),
        (HOST, admit(&json!(1234), true), "bad_message"),
    ] {
        assert_eq!(game.send(token, command.clone()), Err(json!(reason)), "{command}");
    }
    assert_eq!(game.row(), before);
    assert_has(&game.ok(GUEST, admit(&ticket, false)), json!({ "claim": null, "guest": { "keys": 1 } }));
    for bot in [None, Some(Level::Easy)] {
        assert_eq!(TestRoom::open(Mode::Classic, bot).send(SECOND, claim("guest")), Err(json!("no_guest")));
    }
}

#[test]
fn a_claim_keeps_its_ticket_and_its_turn_whatever_others_claim() {
    let mut game = TestRoom::in_battle();
    game.leave(GUEST);
    let own = ticket(&mut game, SECOND, "guest");
    game.platform.crash();
    assert_eq!(ticket(&mut game, SECOND, "guest"), own);
    // Enough for a free draw to hit the same ticket, and to need a leading zero.
    for seat in ["host", "guest"].into_iter().cycle().take(30_000) {
        let drawn = ticket(&mut game, WATCHER, seat);
        assert!(drawn != own && drawn.as_str().unwrap().len() == 4);
    }
    assert_has(&game.view(HOST), json!({ "claim": { "seat": "guest", "ticket": own, "yours": false } }));
    assert_has(&game.view(SECOND), json!({ "claim": { "ticket": own, "yours": true } }));
    assert_has(&game.ok(HOST, admit(&own, true)), json!({ "claim": null }));
    assert_eq!([SECOND, WATCHER].map(|token| game.view(token)["you"].take()), [json!("guest"), json!(null)]);
}

#[test]
fn a_seat_is_asked_first_about_the_claims_it_can_admit_and_a_refused_claimant_goes_to_the_back() {
    let mut game = TestRoom::in_battle();
    let (for_host, first) = (ticket(&mut game, WATCHER, "host"), ticket(&mut game, SECOND, "guest"));
    assert_eq!([HOST, GUEST].map(|token| game.view(token)["claim"]["ticket"].take()), [first.clone(), for_host]);
    let second = ticket(&mut game, WATCHER, "guest");
    game.ok(HOST, admit(&first, false));
    ticket(&mut game, SECOND, "guest");
    assert_eq!(game.view(HOST)["claim"]["ticket"], second);
}

#[test]
fn a_fifth_claim_for_one_seat_has_to_wait() {
    let mut game = TestRoom::in_battle();
    let refusals = (1..=5).map(|nth| game.send(nth_token(nth).leak(), claim("guest")).err());
    assert_eq!(Vec::from_iter(refusals), [None, None, None, None, Some(json!("too_fast"))]);
}

#[test]
fn a_claim_does_not_lengthen_the_rooms_life() {
    let mut game = TestRoom::in_battle();
    game.platform.wait(Platform::LIFETIME - 1);
    game.ok(SECOND, claim("guest"));
    game.platform.wait(1);
    assert_eq!(game.platform.storage.row, None);
}

#[test]
fn a_claim_never_gives_a_newcomers_seat_nor_one_token_both() {
    let mut game = TestRoom::seated(Mode::Classic);
    game.ok(SECOND, claim("guest"));
    assert_has(&game.ok(HOST, json!({ "type": "vacate" })), json!({ "claim": null }));
    game.ok(SECOND, claim("host"));
    assert_has(&game.ok(SECOND, json!({ "type": "join", "name": "Zed" })), json!({ "claim": null }));
}

#[test]
fn a_fleet_stays_with_the_token_that_locked_it_for_its_round_alone() {
    let mut game = TestRoom::seated(Mode::Classic);
    let fleets = |game: &mut TestRoom| [HOST, SECOND, WATCHER].map(|token| !game.view(token)["fleet"].is_null());
    game.let_in(SECOND, HOST, GUEST);
    game.ok(SECOND, json!({ "type": "lock", "fleet": HOST_SHIPS }));
    assert_eq!(fleets(&mut game), [false, true, false]);

    game.ok(HOST, json!({ "type": "vacate" }));
    game.ok(GUEST, json!({ "type": "join", "name": "Omar" }));
    assert_eq!(fleets(&mut game), [false, true, false]);

    game.leave(SECOND);
    game.let_in(WATCHER, HOST, GUEST);
    assert_has(&game.view(SECOND), json!({ "you": null }));
    assert_eq!(fleets(&mut game), [false; 3]);

    game.ok(GUEST, json!({ "type": "lock", "fleet": GUEST_SHIPS }));
    game.ok(GUEST, json!({ "type": "resign" }));
    assert_eq!(game.send(HOST, json!({ "type": "show" })), Err(json!("not_allowed")));
    for token in [WATCHER, GUEST] {
        game.ok(token, json!({ "type": "rematch", "want": true }));
    }
    game.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
    assert_eq!(fleets(&mut game), [true, false, false]);
    assert_has(&game.view(WATCHER), json!({ "you": "host" }));
}

#[test]
fn a_second_token_cannot_push_out_the_first() {
    let mut game = TestRoom::in_battle();
    game.let_in(SECOND, GUEST, HOST);
    let (second, first) = (game.client(SECOND), game.client(GUEST));
    for _ in 0..9 {
        game.platform.wait(1);
        game.platform.connect(SECOND);
    }
    assert_eq!([first, second].map(|client| game.platform.close_code(client)), [None, Some(CloseCode::SeatReplaced)]);
}
