//! Leaving a party, being removed from one, and its door.

use serde_json::{Value, json};

use crate::support::*;

const NEWCOMER: usize = 90;

fn door(open: bool) -> Value {
    json!({ "type": "door", "open": open })
}

#[test]
fn a_removed_player_loses_their_match_and_their_name_goes_from_every_room_that_they_played_in() {
    for (in_battle, ending) in [(false, "walkover"), (true, "resigned")] {
        let mut party = TestParty::started(2);
        party.play_out();
        [1, 2].into_iter().for_each(|nth| _ = party.ok(nth, friendly(true)));
        party.settle();
        party.start();
        party.settle();
        let room = party.room_of(1).unwrap();
        for nth in [1, 2].into_iter().filter(|_| in_battle) {
            party.send_in(&room, nth, json!({ "type": "lock", "round": 1, "fleet": HOST_SHIPS })).unwrap();
        }
        assert_eq!(party.refused(2, remove(1)), "not_allowed");
        assert_has(&party.ok(ORGANISER, remove(1)), json!({ "phase": "over", "champion": 2, "removed": [1] }));
        party.settle();

        let seen = party.view_in(&room, 2);
        assert_eq!([&seen["ending"], &seen["winner"]], [&json!(ending), &seen["you"]]);
        let codes: Vec<_> = party.objects.keys().cloned().collect();
        assert_eq!(codes.len(), 4);
        for code in codes {
            let seen = party.view_in(&code, ORGANISER).to_string();
            assert!(!seen.contains("Player 1") && seen.contains("Player 2"), "{seen}");
        }
        assert_has(&party.view(2), json!({ "players": [{ "id": 2, "titles": 1 }], "removed": [] }));
    }
}

#[test]
fn an_amendment_is_sent_again_until_it_is_acknowledged_and_a_repeat_changes_nothing() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    party.ok(ORGANISER, remove(1));
    let first = party.sent_calls().remove(0);
    party.object(&room).storage.failing_writes = true;
    let answer = party.deliver(&first);
    party.answer(first.clone(), answer);
    party.object(&room).storage.failing_writes = false;
    party.platform().crash();
    party.wait(5000);
    party.settle();
    assert_has(&party.view_in(&room, 2), json!({ "ending": "walkover" }));
    let row = party.object(&room).storage.row.clone();
    assert!(!row.as_ref().unwrap().contains("Player 1"));
    party.deliver(&first);
    party.wait(60_000);
    assert_eq!((party.sent_calls().len(), party.object(&room).storage.row.clone()), (0, row));
}

#[test]
fn one_who_is_removed_while_waiting_loses_as_soon_as_they_have_an_opponent() {
    let mut party = TestParty::started(3);
    let (room, [winner, loser]) = party.live().remove(0);
    party.ok(ORGANISER, remove(6 - winner - loser));
    party.play(&room, winner, loser);
    party.leave(winner);
    party.settle();
    assert_has(
        &party.view(ORGANISER),
        json!({ "champion": winner, "matches": [{}, { "room": null, "unopposed": true }] }),
    );
}

#[test]
fn a_removed_token_stays_out_until_the_organiser_undoes_that() {
    let mut party = TestParty::started(2);
    party.play_out();
    party.ok(ORGANISER, json!({ "type": "appoint", "player": 1 }));
    party.ok(ORGANISER, remove(1));
    assert_has(&party.view(1), json!({ "you": null, "organiser": false, "removed": [1], "departed": [] }));
    for command in [enter("Again"), json!({ "type": "claim", "player": 2 }), restore(1)] {
        assert_eq!(party.refused(1, command), "not_allowed");
    }
    assert_eq!(party.refused(ORGANISER, restore(9)), "no_player");
    assert_has(&party.ok(NEWCOMER, enter("player 1")), json!({ "you": 3 }));
    assert_eq!(party.refused(ORGANISER, restore(1)), "name_taken");
    party.ok(NEWCOMER, remove(3));
    party.ok(ORGANISER, restore(1));
    let players = json!([{ "id": 1, "name": "Player 1", "titles": 1 }, { "id": 2 }]);
    assert_has(&party.view(1), json!({ "you": 1, "organiser": false, "removed": [], "players": players }));
}

#[test]
fn a_champion_who_leaves_keeps_their_name_and_titles_until_they_return_or_are_removed() {
    let mut party = TestParty::started(3);
    party.play_out();
    let departed = json!([{ "id": 1, "name": "Player 1", "titles": 1, "online": false }]);
    assert_has(&party.ok(1, remove(1)), json!({ "you": null, "champion": 1, "departed": departed }));
    party.ok(2, remove(2));
    party.ok(4, enter("Late"));
    party.start();
    assert_has(&party.view(3), json!({ "departed": departed }));
    assert!(!party.platform().storage.row.as_ref().unwrap().contains("Player 2"));
    assert_has(&party.ok(2, enter("Player 2")), json!({ "you": 5 }));

    assert_has(&party.ok(1, enter("Sara")), json!({ "you": 1, "departed": [] }));
    assert_has(&party.view(3)["players"][0], json!({ "name": "Sara", "titles": 1 }));
    party.ok(1, remove(1));
    assert_has(&party.ok(ORGANISER, remove(1)), json!({ "departed": [], "removed": [1] }));
    assert_has(&party.ok(ORGANISER, restore(1)), json!({ "departed": [{ "name": "Sara" }], "removed": [] }));
}

#[test]
fn a_champion_who_left_keeps_their_name_and_can_claim_it_from_another_browser() {
    let mut party = TestParty::started(2);
    party.play_out();
    party.ok(1, remove(1));
    assert_has(&party.reply_in(CODE, 7, enter("player 1")), json!({ "reason": "name_taken", "player": 1 }));
    let ticket = party.ok(7, json!({ "type": "claim", "player": 1 }))["claims"][0]["ticket"].take();
    party.ok(ORGANISER, json!({ "type": "admit", "player": 1, "ticket": ticket, "allow": true }));
    let players = json!([{ "name": "Player 1", "titles": 1 }, {}]);
    assert_has(&party.view(7), json!({ "you": 1, "players": players, "departed": [] }));
}

#[test]
fn one_who_leaves_the_draw_loses_at_once_under_their_own_name() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    assert_has(&party.ok(1, remove(1)), json!({ "champion": 2, "departed": [{ "name": "Player 1" }] }));
    party.settle();
    let seen = party.view_in(&room, 2);
    assert!(seen["winner"] == seen["you"] && seen.to_string().contains("Player 1"));
}

#[test]
fn a_shut_door_keeps_newcomers_out_and_still_shows_a_player_their_place() {
    let mut party = TestParty::of(2);
    assert_eq!(party.refused(1, door(false)), "not_allowed");
    assert_has(&party.ok(ORGANISER, door(false)), json!({ "door_open": false }));
    for (name, player) in [("Omar", json!(null)), (" ", json!(null)), ("PLAYER 2", json!(2))] {
        assert_has(&party.reply_in(CODE, NEWCOMER, enter(name)), json!({ "reason": "not_allowed", "player": player }));
    }
    party.ok(NEWCOMER, json!({ "type": "claim", "player": 2 }));
    party.ok(ORGANISER, door(true));
    assert_has(&party.ok(NEWCOMER, enter("Omar")), json!({ "door_open": true, "you": 3 }));
}

#[test]
fn the_row_keeps_only_the_latest_of_those_who_were_removed() {
    let mut party = TestParty::of(0);
    for nth in 1..=130 {
        party.ok(nth, enter("Pest"));
        party.leave(nth);
        party.wait(10_000);
        party.ok(ORGANISER, remove(nth));
    }
    assert_eq!(party.view(ORGANISER)["removed"], json!(Vec::from_iter(3..=130)));
}
