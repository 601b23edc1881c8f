//! Who is sent what during a raid, and how much that is.

use serde_json::{Value, json};

use crate::support::*;

fn race(party: &mut TestParty, nth: usize) -> Value {
    party.ok(nth, json!({ "type": "race" }))
}

/// The types of the messages that a new socket is sent.
fn greeting(party: &mut TestParty, nth: usize) -> String {
    let client = party.platform().connect(&nth_token(nth));
    types_of(party.platform().received(client))
}

#[test]
fn a_shot_reaches_its_player_and_the_watchers_and_no_other_player() {
    let mut party = TestParty::raiding(3, 2);
    let second = party.platform().connect(&nth_token(1));
    party.shoot(2, 1, 0);
    assert_eq!(party.heard([1, 2, ORGANISER, TV], |party| party.shoot(1, 0, 1)), ["hunt", "", "race", "race"]);
    assert_eq!(types_of(party.platform().received(second)), "gathering hunt hunt");
    assert_eq!(party.heard([2, 3], |party| party.sink(1, 2)), ["", ""]);

    let tv = party.client(CODE, TV);
    let lane = json!({ "player": 1, "shots": 11, "hits": 9, "sunk": [4, 3, 2], "score": 2450, "done": true });
    let expected = json!({ "type": "race", "edition": 1, "number": 1, "lanes": [lane], "place": null, "hunting": 2 });
    assert_eq!(parse(party.platform().received(tv).last().unwrap()), expected);
}

#[test]
fn each_player_is_sent_one_view_and_one_hunt_when_a_sea_ends_or_begins() {
    let mut party = TestParty::raiding(2, 2);
    party.sink(2, 0);
    party.shoot(1, 0, 8);
    let (both, everyone) = ("gathering hunt", [1, 2, TV]);
    assert_eq!(party.heard(everyone, |party| party.sink(1, 0)), [both, both, "race gathering"]);
    assert_eq!(party.heard(everyone, |party| party.wait(PAUSE_MS)), [both, both, "gathering"]);
    assert_eq!(party.heard(everyone, |party| party.organise("next")), [both, both, "gathering"]);
    assert_eq!(party.heard(everyone, |party| party.organise("hold")), ["gathering"; 3]);
    assert_eq!(party.heard(everyone, |party| party.organise("next")), ["gathering"; 3]);
}

#[test]
fn a_new_socket_gets_the_view_and_then_its_hunt_or_the_race() {
    let mut party = TestParty::of(3);
    assert_eq!([1, TV].map(|nth| greeting(&mut party, nth)), ["gathering"; 2]);
    party.start_raid(json!({ "without": [3] }));
    let greetings = [1, 3, ORGANISER, TV].map(|nth| greeting(&mut party, nth));
    assert_eq!(greetings, ["gathering hunt", "gathering", "gathering race", "gathering race"]);
    party.organise("finish");
    assert_eq!([1, TV].map(|nth| greeting(&mut party, nth)), ["gathering hunt", "gathering"]);
}

#[test]
fn a_player_who_enters_or_is_admitted_or_restored_is_sent_their_hunt() {
    let mut party = TestParty::raiding(2, 1);
    assert_eq!(party.heard([3, 1], |party| party.ok(3, enter("Late"))), ["gathering hunt", "gathering"]);
    party.shoot(3, 2, 0);
    party.leave(3);
    party.readmit(4, 3);
    assert_has(&party.hunt(4), json!({ "player": 3, "shots_left": 28 }));
    party.ok(ORGANISER, remove(3));
    let restore = json!({ "type": "restore", "player": 3 });
    assert_eq!(party.heard([4], |party| party.ok(ORGANISER, restore)), ["gathering hunt"]);
}

#[test]
fn a_player_polls_for_the_leaders_and_their_own_place() {
    let mut party = TestParty::raiding(9, 1);
    for (nth, misses, hits) in [(1, 3, 0), (2, 1, 1), (3, 1, 1), (4, 0, 1), (5, 0, 2), (6, 0, 3), (7, 0, 9), (8, 2, 0)]
    {
        party.shoot(nth, misses, hits);
    }
    let mut polled = |nth| {
        let race = race(&mut party, nth);
        json!([column(&race["lanes"], "player"), race["place"], race["hunting"]])
    };
    assert_eq!(polled(TV), json!([[7, 6, 5, 4, 2, 3, 8, 1], null, 8]));
    assert_eq!(polled(6), json!([[7, 6, 5, 4, 2], 2, 8]));
    assert_eq!(polled(3), json!([[7, 6, 5, 4, 2, 3], 5, 8]));
    assert_eq!(polled(1), json!([[7, 6, 5, 4, 2, 1], 8, 8]));
    assert_eq!(polled(9), json!([[7, 6, 5, 4, 2], null, 8]));
    party.organise("next");
    assert_eq!(race(&mut party, 1)["hunting"], 0);
}

#[test]
fn during_a_raid_presence_is_told_only_to_organisers_and_watchers() {
    let mut party = TestParty::raiding(3, 1);
    party.ok(ORGANISER, json!({ "type": "appoint", "player": 2 }));
    let (listeners, told) = ([1, 2, ORGANISER, TV], ["", "gathering", "gathering", "gathering"]);
    assert_eq!(party.heard(listeners, |party| party.leave(3)), told);
    assert_eq!(party.heard(listeners, |party| party.client(CODE, 3)), told);
    party.wait(31_000);
    assert_eq!(party.heard(listeners, |party| race(party, 3)), told);
    party.organise("finish");
    assert_eq!(party.heard(listeners, |party| party.leave(3)), ["gathering"; 4]);
}

#[test]
fn a_sea_of_64_players_sends_a_phone_under_60_kb_and_keeps_the_row_under_20() {
    let mut party = TestParty::of(0);
    (1..=64).for_each(|nth| _ = party.ok(nth, enter(&format!("عبد الله {nth}"))));
    party.start_raid(json!({ "seas": 3 }));
    let (phone, mut starts) = (party.client(CODE, 1), Vec::new());
    for _ in 0..2 {
        starts.push(party.platform().received(phone).len());
        (1..=63).for_each(|nth| _ = party.sink(nth, 21));
        // A phone that is done early polls for the rest of the sea.
        (0..30).for_each(|_| _ = race(&mut party, 1));
        party.sink(64, 21);
        party.wait(1000);
        assert!(party.platform().storage.row.as_ref().unwrap().len() < 20_000);
        party.organise("next");
    }
    let bytes = party.platform().received(phone)[starts[1]..].concat().len();
    assert!((30_000..60_000).contains(&bytes), "{bytes}");
}
