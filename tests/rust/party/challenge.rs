//! A challenge: one fleet, which each player hunts once.

use harb_al_sufun::machine::Answer;
use harb_al_sufun::protocol::{NewChallenge, Reason};
use harb_al_sufun::rules::Sea;
use serde_json::{Value, json};

use crate::support::*;

const AUTHOR: usize = ORGANISER;
const NEWCOMER: usize = 80;

fn about(kind: &str, player: usize) -> Value {
    json!({ "type": kind, "player": player })
}

#[test]
fn making_one_takes_a_name_a_token_and_a_fleet_that_suits_its_sea() {
    let made = |field: &str, value: Value| {
        let mut body = json!({ "name": "Sara", "token": HOST, "fleet": HOST_SHIPS });
        body[field] = value;
        NewChallenge::parse(body.to_string().as_bytes()).map(|made| made.sea).map_err(|refusal| refusal.reason)
    };
    assert_eq!(made("sea", Value::Null), Ok(Sea::CLASSIC));
    assert_eq!(made("sea", json!("quick")), Err(Reason::BadFleet));
    assert_eq!(made("fleet", json!(["nonsense"])), Err(Reason::BadFleet));
    assert_eq!(made("fleet", Value::Null), Err(Reason::BadMessage));
    assert_eq!(made("token", json!("short")), Err(Reason::BadMessage));
    assert_eq!(made("name", json!(" ")), Err(Reason::BadName));
    assert_eq!(TestParty::of(0).platform().call(challenge_call(QUICK_SHIPS)), Answer::Taken);
}

#[test]
fn entering_begins_a_hunt_with_no_clock_and_no_limit() {
    let mut party = TestParty::challenged(0);
    let view = json!({ "format": "challenge", "phase": "playing", "edition": 1, "author": "Sara", "raid": null });
    assert_has(&party.view(AUTHOR), view);
    assert_eq!(party.refused(AUTHOR, enter("Omar")), "not_allowed");
    let refusal = party.reply_in(CODE, 1, enter("SARA"));
    assert_eq!((&refusal["reason"], refusal.get("player")), (&json!("name_taken"), None));
    assert_eq!(party.heard([1], |party| party.ok(1, enter("Omar"))), ["gathering hunt"]);
    let hunt = json!({ "edition": 1, "number": 1, "of": 1, "sea": Sea::QUICK, "shots_left": null, "due_in": null });
    assert_has(&party.hunt(1), hunt);
    assert_has(&party.shoot(1, 40, 8), json!({ "over": false, "fleet": null }));
    assert_has(&party.sink(1, 0), json!({ "over": true, "fleet": party.copy_of(1), "score": 1500 }));
    assert_eq!(party.fire(1, cell("A1")).unwrap_err(), "wrong_phase");
}

#[test]
fn the_table_ranks_by_shots_and_then_lists_the_unfinished() {
    let mut party = TestParty::challenged(5);
    party.shoot(1, 2, 0);
    for (nth, misses) in [(2, 5), (4, 1), (3, 1)] {
        party.sink(nth, misses);
    }
    let view = party.view(AUTHOR);
    let columns = ["player", "shots", "rank", "gained"].map(|field| column(&view["table"], field));
    assert_eq!(json!(columns), json!([[3, 4, 2, 1, 5], [10, 10, 14, 2, 0], [1, 1, 3, null, null], [0, 0, 0, 0, 0]]));
    assert_eq!(view["champion"], Value::Null);
    assert_has(&party.organise("finish"), json!({ "phase": "over", "champion": 3 }));
}

#[test]
fn only_a_hunts_last_shot_is_told_to_others() {
    let mut party = TestParty::challenged(2);
    assert_eq!(party.heard([2, AUTHOR], |party| party.shoot(1, 3, 8)), ["", ""]);
    assert_eq!(party.heard([1, 2, AUTHOR], |party| party.sink(1, 0)), ["gathering hunt", "gathering", "gathering"]);
}

#[test]
fn closing_it_ends_every_hunt_shows_the_fleet_and_keeps_newcomers_out() {
    let mut party = TestParty::challenged(2);
    party.shoot(1, 0, 4);
    party.ok(2, remove(2));
    assert_has(&party.organise("finish"), json!({ "phase": "over", "champion": null }));
    assert_has(&party.hunt(1), json!({ "over": true, "fleet": party.copy_of(1) }));
    assert_eq!(party.fire(1, cell("D4")).unwrap_err(), "wrong_phase");
    assert_has(&party.reply_in(CODE, NEWCOMER, enter("Player 1")), json!({ "reason": "wrong_phase", "player": 1 }));
    assert_eq!(party.ok(2, enter("Back"))["you"], 2);
}

#[test]
fn one_who_leaves_keeps_their_hunt_their_row_and_one_of_the_64_places() {
    let mut party = TestParty::challenged(64);
    party.shoot(1, 3, 0);
    for nth in [1, 2, 3] {
        party.ok(nth, remove(nth));
    }
    let view = party.view(AUTHOR);
    assert_eq!((column(&view["departed"], "id"), view["table"].as_array().unwrap().len()), (json!([1, 2, 3]), 64));
    assert_eq!(party.refused(NEWCOMER, enter("Omar")), "room_full");
    party.ok(1, enter("Back"));
    assert_eq!(party.shoot(1, 1, 0)["shots"].as_array().unwrap().len(), 4);
    party.readmit(NEWCOMER + 1, 2);
    assert_eq!(party.hunt(NEWCOMER + 1)["player"], 2);

    assert_eq!(party.ok(AUTHOR, remove(3))["table"].as_array().unwrap().len(), 63);
    assert_has(&party.ok(NEWCOMER, enter("Omar"))["players"][63], json!({ "id": 65, "badge": 2 }));
    assert_eq!(party.refused(AUTHOR, about("restore", 3)), "room_full");
    party.ok(AUTHOR, remove(65));
    assert_eq!(party.ok(AUTHOR, about("restore", 3))["table"][2]["player"], 3);
}

#[test]
fn it_has_no_other_edition_no_deputy_and_no_friendly() {
    let mut party = TestParty::challenged(2);
    party.organise("finish");
    let commands = ["start", "next", "hold"].map(|kind| party.current(kind));
    for command in commands.into_iter().chain([about("appoint", 1), about("claim", 1)]) {
        assert_eq!(party.refused(AUTHOR, command), "not_allowed");
    }
    assert_eq!(party.refused(1, friendly(true)), "not_allowed");
    assert_eq!(party.refused(1, json!({ "type": "race" })), "wrong_phase");
}

#[test]
fn only_the_author_inspects_a_hunt() {
    let mut party = TestParty::challenged(3);
    let mut expected = party.shoot(1, 2, 2);
    expected["fleet"] = json!(party.copy_of(1));
    assert_eq!(party.ok(AUTHOR, about("inspect", 1)), expected);
    party.sink(2, 0);
    for nth in [1, 2, TV] {
        assert_eq!(party.refused(nth, about("inspect", 1)), "not_allowed");
    }
    party.ok(AUTHOR, remove(3));
    for player in [3, 4] {
        assert_eq!(party.refused(AUTHOR, about("inspect", player)), "no_player");
    }
    assert_eq!(TestParty::raiding(2, 1).refused(ORGANISER, about("inspect", 1)), "not_allowed");
}

#[test]
fn a_finished_hunt_is_reviewed_by_its_player_or_the_author() {
    let (mut party, own) = (TestParty::challenged(2), json!({ "type": "review" }));
    let shots = party.sink(1, 2)["shots"].take();
    let review = party.ok(1, own.clone());
    assert_has(&review, json!({ "type": "review", "round": 1 }));
    assert_eq!((column(&review["shots"], "at"), &review["shots"][10]["by"]), (shots, &json!("host")));
    assert_eq!([1, AUTHOR].map(|nth| party.ok(nth, about("review", 1))), [review.clone(), review]);
    assert_eq!(party.refused(AUTHOR, own.clone()), "not_seated");
    assert_eq!(party.refused(2, about("review", 1)), "not_allowed");
    assert_eq!(party.refused(AUTHOR, about("review", 3)), "no_player");
    assert_eq!(party.refused(2, own.clone()), "wrong_phase");
    let mut raid = TestParty::raiding(2, 1);
    raid.sink(1, 0);
    assert_eq!(raid.refused(1, own), "wrong_phase");
}

#[test]
fn reviews_wait_their_turn_and_hold_up_no_shot() {
    let mut party = TestParty::challenged(3);
    party.sink(1, 1);
    party.sink(2, 3);
    party.platform().holds_yields = true;
    let asking = party.heard([1, 2, 3], |party| {
        for client in [1, 2].map(|nth| party.client(CODE, nth)) {
            party.platform().say(client, r#"{"type":"review"}"#);
        }
        party.shoot(3, 1, 0)
    });
    assert_eq!(asking, ["", "", "hunt"]);
    assert_eq!(party.heard([1, 2], |party| (0..5).for_each(|_| party.platform().resume())), ["review", ""]);
    assert_eq!(party.heard([1, 2], |party| (0..6).for_each(|_| party.platform().resume())), ["", "review"]);
    assert_eq!(party.ok(2, json!({ "type": "review" }))["shots"].as_array().unwrap().len(), 12);
}

#[test]
fn a_shot_renews_its_lifetime() {
    let mut party = TestParty::challenged(1);
    party.wait(Platform::LIFETIME - 1);
    party.shoot(1, 1, 0);
    party.wait(Platform::LIFETIME - 1);
    assert!(party.platform().storage.row.is_some());
    party.wait(1);
    assert!(party.platform().storage.row.is_none());
}

#[test]
fn it_is_counted_when_it_is_made_and_for_each_finished_hunt() {
    let mut party = TestParty::challenged(2);
    party.sink(1, 0);
    party.shoot(2, 1, 1);
    party.ok(AUTHOR, remove(1));
    party.ok(AUTHOR, about("restore", 1));
    party.organise("finish");
    let counts = Vec::from_iter(party.platform().counts.iter().map(|count| count.counters.join(" ")));
    assert_eq!(counts, ["challenge.made", "challenge.hunts"]);
}
