//! A knockout whose players sit out or never come, and one that is ended early.

use serde_json::{Value, json};

use crate::support::*;

const PLACING: u64 = 120_000;

fn finish(edition: u32) -> Value {
    json!({ "type": "finish", "edition": edition })
}

fn view_from(party: &mut TestParty, room: &str, nth: usize) {
    let client = party.client(room, nth);
    party.object(room).hang_up(client);
    party.object(room).hibernate();
}

#[test]
fn those_who_sit_out_are_not_drawn_and_keep_their_places() {
    let start = |without: &[usize]| json!({ "type": "start", "edition": 0, "without": without });
    let mut party = TestParty::of(4);
    assert_eq!(party.refused(ORGANISER, start(&[1, 2, 3])), "too_few");
    let mut drawn = ids_in(&party.ok(ORGANISER, start(&[1, 3, 99]))["matches"][0]);
    drawn.sort();
    assert_eq!(drawn, [2, 4]);
    assert_has(&party.ok(1, friendly(true)), json!({ "you": 1, "offer": 1, "matches": [{}] }));
}

#[test]
fn one_who_came_wins_by_walkover_even_if_their_screen_is_locked_by_then() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    view_from(&mut party, &room, 2);
    party.wait(PLACING - 1);
    assert_eq!(party.sent_calls().len(), 0);
    party.wait(1);
    party.settle();
    assert_has(&party.view(ORGANISER), json!({ "champion": 2, "players": [{ "titles": 0 }, { "titles": 1 }] }));
    let seen = party.view_in(&room, 2);
    assert_has(&seen, json!({ "phase": "over", "ending": "walkover", "winner": seen["you"], "due_in": null }));
}

#[test]
fn a_locked_screen_costs_no_match_to_one_who_came() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    view_from(&mut party, &room, 2);
    party.send_in(&room, 1, json!({ "type": "lock", "round": 1, "fleet": HOST_SHIPS })).unwrap();
    party.wait(PLACING);
    assert_has(&party.view_in(&room, 2), json!({ "phase": "battle" }));
}

#[test]
fn a_final_won_without_placing_or_firing_gives_the_title_only_to_one_who_is_still_there() {
    for gone in [true, false] {
        let mut party = TestParty::started(2);
        let room = party.room_of(1).unwrap();
        view_from(&mut party, &room, 2);
        party.send_in(&room, 1, json!({ "type": "lock", "round": 1, "fleet": HOST_SHIPS })).unwrap();
        party.wait(PLACING);
        party.ok(2, json!({ "type": "sync" }));
        if gone {
            party.leave(2);
        }
        party.send_in(&room, 1, json!({ "type": "resign", "round": 1 })).unwrap();
        party.settle();
        assert_has(&party.view(ORGANISER), json!({ "phase": "over", "champion": (!gone).then_some(2) }));
    }
}

#[test]
fn an_edition_that_nobody_comes_to_ends_with_no_title() {
    for count in 2..=9 {
        let mut party = TestParty::started(count);
        party.platform().crash();
        // Two who had byes may meet in a second match.
        for _ in 0..2 {
            party.wait(PLACING);
            party.settle();
        }
        let seen = party.view(ORGANISER);
        assert_has(&seen, json!({ "phase": "over", "champion": null }));
        assert!(seen["players"].as_array().unwrap().iter().all(|player| player["titles"] == 0));
    }
}

#[test]
fn one_who_is_there_goes_through_when_nobody_is_left_to_play() {
    let mut party = TestParty::started(3);
    let (_, [one, other]) = party.live().remove(0);
    let waiting = 6 - one - other;
    party.wait(PLACING);
    party.ok(waiting, json!({ "type": "sync" }));
    party.settle();
    assert_has(&party.view(waiting), json!({ "champion": waiting, "matches": [{ "cancelled": true }, {}] }));
}

#[test]
fn a_finalist_who_is_offline_when_the_other_leaves_has_the_title_only_if_they_came() {
    for came in [true, false] {
        let mut party = TestParty::started(2);
        let room = party.room_of(1).unwrap();
        if came {
            view_from(&mut party, &room, 1);
        }
        party.leave(1);
        party.ok(2, remove(2));
        party.settle();
        assert_has(&party.view(ORGANISER), json!({ "phase": "over", "champion": came.then_some(1) }));
    }
}

#[test]
fn finishing_ends_every_match_at_once_and_keeps_the_results_so_far() {
    let mut party = TestParty::started(4);
    let [(played, [winner, loser]), (live, [one, other])] = party.live().try_into().unwrap();
    party.play(&played, winner, loser);
    party.settle();
    assert_eq!([party.refused(1, finish(1)), party.refused(ORGANISER, finish(0))], ["not_allowed", "stale"]);
    let matches = json!([{ "winner": winner, "cancelled": false }, { "cancelled": true }, { "cancelled": true }]);
    let over = json!({ "phase": "over", "champion": null, "matches": matches });
    assert_has(&party.ok(ORGANISER, finish(1)), over.clone());
    assert_eq!(party.room_of(one), None);
    party.settle();
    assert_has(&party.view_in(&live, other), json!({ "phase": "over", "ending": "cancelled", "winner": null }));
    assert_has(&party.ok(ORGANISER, finish(1)), over);

    party.start();
    party.settle();
    party.play_out();
    assert_has(&party.ok(ORGANISER, finish(2)), json!({ "champion": 1 }));
}
