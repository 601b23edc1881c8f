//! Loops of changes are cut short, and honest play is not.

use harb_al_sufun::rules::Mode;
use serde_json::{Value, json};

use crate::support::*;

const MINUTE: u64 = 60_000;

fn limited(platform: &mut Platform) {
    platform.settings.throttled = true;
    platform.hibernate();
}

/// Runs `turn` five times a second for two minutes. Gives the rows that it wrote in its first 10 s, and in its second minute.
fn rows_of<T>(mut table: T, platform: fn(&mut T) -> &mut Platform, mut turn: impl FnMut(&mut T, usize)) -> [usize; 2] {
    limited(platform(&mut table));
    let mut rows = vec![platform(&mut table).storage.writes];
    for nth in 0..600 {
        turn(&mut table, nth);
        platform(&mut table).wait(200);
        // Losing its memory must not refill the budget.
        platform(&mut table).hibernate();
        rows.push(platform(&mut table).storage.writes);
    }
    [rows[50] - rows[0], rows[600] - rows[300]]
}

#[track_caller]
fn assert_cut_short([at_once, in_a_minute]: [usize; 2]) {
    assert!((10..=30).contains(&at_once) && (1..=4).contains(&in_a_minute), "{at_once}, then {in_a_minute}");
}

fn in_room(game: TestRoom, turn: impl FnMut(&mut TestRoom, usize)) -> [usize; 2] {
    rows_of(game, |game| &mut game.platform, turn)
}

fn in_party(players: usize, mut commands: impl FnMut(&mut TestParty, usize) -> Vec<(usize, Value)>) -> [usize; 2] {
    rows_of(TestParty::of(players), TestParty::platform, |party, turn| {
        commands(party, turn).into_iter().for_each(|(nth, command)| _ = party.send_in(CODE, nth, command))
    })
}

fn enter(nth: usize) -> Value {
    json!({ "type": "enter", "name": format!("Player {nth}") })
}

#[test]
fn joining_and_leaving_is_cut_short_with_one_token_or_many() {
    for tokens in [1, 1000] {
        for ejected in [false, true] {
            assert_cut_short(in_room(TestRoom::open(Mode::Classic, None), |game, turn| {
                let fresh = &*nth_token(turn % tokens).leak();
                _ = game.send(fresh, json!({ "type": "join", "name": "Pest" }));
                let seated = (0..=turn).map(|nth| &*nth_token(nth % tokens).leak());
                let room = game.stored_room();
                let guest = seated.rev().find(|token| room.seat_of(&caller(token).token).is_some());
                _ = game.send(guest.filter(|_| !ejected).unwrap_or(HOST), json!({ "type": "vacate" }));
            }));
        }
    }
}

#[test]
fn claiming_is_cut_short_and_keeps_no_friend_out() {
    let claim = |seat| json!({ "type": "claim", "seat": seat });
    assert_cut_short(in_room(TestRoom::in_battle(), |game, turn| {
        let ticket = game.send(WATCHER, claim("host")).unwrap_or_default()["claim"]["ticket"].take();
        _ = game.send(GUEST, json!({ "type": "admit", "ticket": ticket, "allow": false }));
        if turn == 100 {
            game.ok(SECOND, claim("guest"));
        }
    }));
    assert_cut_short(in_room(TestRoom::in_battle(), |game, turn| {
        _ = game.send(WATCHER, claim(["host", "guest"][turn % 2]))
    }));
    assert_cut_short(in_party(2, |_, turn| vec![(9, json!({ "type": "claim", "player": 1 + turn % 2 }))]));
}

#[test]
fn toggling_a_rematch_is_cut_short_and_costs_the_opponent_nothing() {
    let mut game = TestRoom::in_battle();
    game.ok(HOST, json!({ "type": "resign" }));
    assert_cut_short(in_room(game, |game, turn| {
        let wanted = game.view(HOST)["host"]["rematch"] == true;
        _ = game.send(HOST, json!({ "type": "rematch", "want": !wanted }));
        if turn == 100 {
            game.ok(GUEST, json!({ "type": "show" }));
        }
    }));
}

#[test]
fn entering_and_leaving_is_cut_short_and_keeps_nobody_else_out() {
    assert_cut_short(in_party(1, |party, turn| {
        if turn == 100 {
            party.ok(2, enter(2));
        }
        let you = party.view(9)["you"].take();
        vec![(9, if you.is_null() { enter(9) } else { json!({ "type": "remove", "player": you }) })]
    }));
}

#[test]
fn entering_and_leaving_with_new_tokens_stops_once_the_party_is_full() {
    let [_, in_a_minute] = in_party(0, |party, turn| {
        let you = party.send_in(CODE, turn + 1, enter(turn)).unwrap_or_default()["you"].take();
        vec![(turn + 1, json!({ "type": "remove", "player": you }))]
    });
    assert!(in_a_minute <= 12, "{in_a_minute}");
}

#[test]
fn appointing_is_cut_short() {
    assert_cut_short(in_party(2, |party, _| {
        vec![(
            ORGANISER,
            json!({ "type": "appoint", "player": if party.view(1)["organiser"] == true { 2 } else { 1 } }),
        )]
    }));
}

#[test]
fn alternating_friendlies_is_cut_short() {
    assert_cut_short(in_party(2, |_, _| [1, 2].map(|nth| (nth, json!({ "type": "friendly", "want": true }))).into()));
}

#[test]
fn a_full_party_can_enter_claim_play_friendlies_and_leave_all_at_once() {
    let mut party = TestParty::of(0);
    limited(party.platform());
    let everyone = 1..=64;
    everyone.clone().for_each(|nth| _ = party.ok(nth, enter(nth)));
    for _ in 0..3 {
        everyone.clone().for_each(|nth| _ = party.ok(nth, json!({ "type": "friendly", "want": true })));
    }
    for nth in everyone.clone() {
        party.leave(nth);
        let ticket = party.ok(100 + nth, json!({ "type": "claim", "player": nth }))["claims"][0]["ticket"].take();
        party.ok(ORGANISER, json!({ "type": "admit", "player": nth, "ticket": ticket, "allow": true }));
        party.platform().wait(100);
    }
    everyone.clone().for_each(|nth| _ = party.ok(100 + nth, json!({ "type": "remove", "player": nth })));
    for nth in everyone {
        let you = party.ok(nth, enter(nth))["you"].take();
        party.ok(ORGANISER, json!({ "type": "remove", "player": you }));
        party.platform().wait(100);
    }
}

#[test]
fn a_rematch_every_half_minute_can_go_on_all_evening() {
    let mut game = TestRoom::seated(Mode::Classic);
    limited(&mut game.platform);
    for _ in 0..400 {
        game.lock_both();
        game.ok(HOST, json!({ "type": "resign" }));
        [HOST, GUEST].into_iter().for_each(|token| _ = game.ok(token, json!({ "type": "rematch", "want": true })));
        game.platform.wait(MINUTE / 2);
    }
}

#[test]
fn a_friendly_that_nobody_came_to_costs_four_rows_and_waits() {
    let mut party = TestParty::of(2);
    [1, 2].into_iter().for_each(|nth| _ = party.ok(nth, json!({ "type": "friendly", "want": true })));
    party.settle();
    let room = party.room_of(1).unwrap();
    party.wait(600 * MINUTE);
    let storage = &party.object(&room).storage;
    assert_eq!(storage.writes + storage.alarms_set, 4);
    assert_has(&party.object(&room).get_view(WATCHER), json!({ "phase": "placing", "due_in": null }));
    assert_has(&party.view_in(&room, 1), json!({ "phase": "placing", "due_in": 120_000 }));
}

#[test]
fn a_change_is_sent_only_to_those_whose_view_it_changes() {
    let mut party = TestParty::of(64);
    let received =
        |party: &mut TestParty| Vec::from_iter((0..=64).map(|nth| party.platform().received_by(&nth_token(nth)).len()));
    let mut told_of = |nth, command: Value| {
        party.client(CODE, ORGANISER);
        let before = received(&mut party);
        party.ok(nth, command);
        party.settle();
        Vec::from_iter(
            received(&mut party).iter().enumerate().filter(|&(nth, &count)| count > before[nth]).map(|(nth, _)| nth),
        )
    };
    assert_eq!(told_of(99, json!({ "type": "claim", "player": 5 })), [ORGANISER]);
    assert_eq!(told_of(ORGANISER, json!({ "type": "appoint", "player": 7 })), [ORGANISER, 7]);
    assert_eq!(told_of(3, json!({ "type": "friendly", "want": true })).len(), 65);

    let mut game = TestRoom::in_battle();
    game.ok(SECOND, json!({ "type": "claim", "seat": "guest" }));
    let received = [HOST, GUEST, SECOND].map(|token| game.platform.received_by(token));
    game.ok(WATCHER, json!({ "type": "claim", "seat": "guest" }));
    assert_eq!([HOST, GUEST, SECOND].map(|token| game.platform.received_by(token)), received);
}
