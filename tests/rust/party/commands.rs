//! A party's commands, sockets and lifetime.

use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::protocol::{CloseCode, MAX_PARTY_PLAYERS, NewParty, PROTOCOL, Reason};
use harb_al_sufun::rules::Mode;
use serde_json::{Value, json};

use crate::support::*;

const NEWCOMER: usize = 90;
const IMPOSTOR: usize = 91;

/// Gives the command that admits the claim.
fn claim(party: &mut TestParty, by: usize, player: usize) -> Value {
    let ticket = party.ok(by, json!({ "type": "claim", "player": player }))["claims"][0]["ticket"].take();
    json!({ "type": "admit", "player": player, "ticket": ticket, "allow": true })
}

#[test]
fn both_kinds_of_view_carry_the_protocols_number() {
    assert_eq!(TestParty::of(1).view(1)["protocol"], PROTOCOL);
    assert_eq!(TestRoom::in_battle().view(WATCHER)["protocol"], PROTOCOL);
}

#[test]
fn a_new_party_has_a_token_and_always_a_clock() {
    let request = |body: Value| NewParty::parse(body.to_string().as_bytes()).map_err(|refusal| refusal.reason);
    assert_has(&json!(request(json!({ "token": HOST }))), json!({ "Ok": { "mode": "classic", "clock": 30 } }));
    let wrong = [("token", json!("x")), ("token", json!(null)), ("mode", json!("blitz")), ("clock", json!(1))];
    for (field, value) in wrong {
        let mut body = json!({ "token": HOST });
        body[field] = value;
        assert_eq!(request(body), Err(Reason::BadMessage));
    }
}

#[test]
fn entering_takes_a_name_of_ones_own_and_a_free_place() {
    let mut party = TestParty::of(MAX_PARTY_PLAYERS - 1);
    assert_eq!(party.refused(NEWCOMER, enter(" ")), "bad_name");
    assert_eq!(party.refused(NEWCOMER, enter(" PLAYER  1")), "name_taken");
    assert_has(&party.ok(ORGANISER, enter("سارة")), json!({ "organiser": true, "you": 64, "phase": "open" }));
    assert_eq!(
        party.view(1)["players"][63],
        json!({ "id": 64, "name": "سارة", "online": true, "titles": 0, "badge": 63 })
    );
    assert_eq!(party.refused(NEWCOMER, enter("Omar")), "room_full");
    let writes = party.platform().storage.writes;
    assert_has(&party.ok(1, enter(" ")), json!({ "organiser": false, "you": 1 }));
    assert_eq!(party.platform().storage.writes, writes);
}

#[test]
fn only_the_organiser_starts_and_a_latecomer_waits_for_the_next_edition() {
    let start = |edition: u32| json!({ "type": "start", "edition": edition });
    let mut party = TestParty::of(1);
    assert_eq!(party.refused(1, start(5)), "not_allowed");
    assert_eq!(party.refused(ORGANISER, start(0)), "too_few");
    party.ok(2, enter("Omar"));
    assert_has(&party.ok(ORGANISER, start(0)), json!({ "edition": 1, "phase": "playing" }));
    assert_eq!([0, 1].map(|edition| party.refused(ORGANISER, start(edition))), ["stale", "wrong_phase"]);
    party.settle();
    assert_has(&party.ok(3, enter("Late")), json!({ "you": 3, "your_room": null }));
    party.play_out();
    let again = party.ok(ORGANISER, start(1));
    assert_has(&again, json!({ "edition": 2, "champion": null }));
    assert_eq!(again["matches"].as_array().unwrap().len(), 2);
}

#[test]
fn an_organiser_can_share_the_role_with_one_player() {
    let appoint = |player: usize| json!({ "type": "appoint", "player": player });
    let mut party = TestParty::of(2);
    assert_eq!([party.refused(1, appoint(1)), party.refused(ORGANISER, appoint(9))], ["not_allowed", "no_player"]);
    party.ok(ORGANISER, appoint(1));
    party.ok(1, appoint(2));
    assert_eq!([ORGANISER, 1, 2].map(|nth| party.view(nth)["organiser"].take()), [true, false, true]);
    assert_has(&party.ok(2, json!({ "type": "start", "edition": 0 })), json!({ "phase": "playing" }));
}

#[test]
fn everyone_is_told_of_a_player_going_and_coming_back_and_none_of_it_is_stored() {
    let mut party = TestParty::of(2);
    let writes = party.platform().storage.writes;
    party.platform().hibernate();
    party.leave(2);
    assert_eq!(party.view(1)["players"][1]["online"], false);
    party.view(2);
    assert_eq!(party.view(1)["players"][1]["online"], true);
    party.wait(30_001);
    assert_eq!(party.ok(1, json!({ "type": "sync" }))["players"][1]["online"], false);
    party.ok(2, json!({ "type": "sync" }));
    assert_eq!(party.view(1)["players"][1]["online"], true);
    assert_eq!(party.platform().storage.writes, writes);
}

#[test]
fn a_lost_place_is_given_back_with_its_match_but_not_a_fleet_that_is_locked() {
    let mut party = TestParty::started(4);
    let (room, [lost, opponent]) = party.live().remove(0);
    party.send_in(&room, lost, json!({ "type": "lock", "round": 1, "fleet": HOST_SHIPS })).unwrap();
    assert_eq!(party.refused(opponent, json!({ "type": "claim", "player": lost })), "not_allowed");
    assert_eq!(party.refused(NEWCOMER, json!({ "type": "claim", "player": 9 })), "no_player");
    let earlier = claim(&mut party, IMPOSTOR, lost);
    let admit = claim(&mut party, NEWCOMER, lost);
    assert_eq!(claim(&mut party, NEWCOMER, lost), admit);
    assert_has(&party.view(ORGANISER)["claims"][1], json!({ "ticket": admit["ticket"], "yours": false }));
    assert_eq!(party.view(opponent)["claims"], json!([]));
    assert_eq!(party.view(IMPOSTOR)["claims"], json!([{ "player": lost, "ticket": earlier["ticket"], "yours": true }]));
    assert_eq!(party.refused(opponent, admit.clone()), "not_allowed");
    assert_eq!(party.refused(ORGANISER, admit.clone()), "seat_in_use");

    party.leave(lost);
    party.ok(ORGANISER, admit);
    assert_eq!(party.refused(ORGANISER, earlier), "no_claim");
    assert_has(&party.view(NEWCOMER), json!({ "you": lost, "your_room": null, "claims": [] }));
    party.settle();
    assert_eq!(party.room_of(NEWCOMER), Some(room.clone()));
    assert_has(&party.view_in(&room, NEWCOMER), json!({ "you": "host", "fleet": null, "host": { "ready": true } }));
    assert_has(&party.view_in(&room, lost), json!({ "you": null, "fleet": null }));
    party.play(&room, NEWCOMER, opponent);
    assert_eq!(party.send_in(&room, NEWCOMER, json!({ "type": "show", "round": 1 })), Err(json!("not_allowed")));
    let (other, [one, two]) = party.live().remove(1);
    party.play(&other, one, two);
    party.settle();
    let last = party.room_of(NEWCOMER).unwrap();
    assert_eq!([NEWCOMER, lost].map(|nth| party.view_in(&last, nth)["you"].take()), [json!("host"), json!(null)]);
}

#[test]
fn a_player_who_is_let_back_in_before_locking_plays_their_match_whenever_its_room_was_made() {
    for room_is_made in [true, false] {
        let mut party = TestParty::of(2);
        party.start();
        if room_is_made {
            party.settle();
        }
        party.leave(1);
        for (nth, gone) in [(IMPOSTOR, true), (NEWCOMER, false)] {
            let admit = claim(&mut party, nth, 1);
            party.ok(ORGANISER, admit);
            if gone {
                party.leave(nth);
            }
        }
        party.settle();
        let room = party.room_of(NEWCOMER).unwrap();
        assert_eq!(party.room_of(2), Some(room.clone()));
        party.play(&room, NEWCOMER, 2);
        assert_has(&party.view_in(&room, NEWCOMER), json!({ "fleet": HOST_SHIPS, "ending": "resigned" }));
        party.settle();
        assert_has(&party.view(NEWCOMER), json!({ "you": 1, "champion": 1 }));
    }
}

#[test]
fn names_that_look_alike_are_one_name_and_the_refusal_says_whose() {
    let shared = table(include_str!("../../cases/alike-names.json"));
    let more = [
        ("إسراء", "اسراء"),
        ("فاطمة", "فاطمه"),
        ("ليلى", "ليلي"),
        ("عبد الله", "عبدالله"),
        ("Ali", "AIi"),
        ("Hana", "Нana"),
    ];
    let apart =
        [("سارة", "شارة"), ("بدر", "ندر"), ("Ian", "Lan"), ("राम", "रमा"), ("ケン", "ゲン"), ("Player 1", "Player 7")];
    let case = |alike| move |(first, second)| json!({ "first": first, "second": second, "alike": alike });
    for case in shared.into_iter().chain(more.map(case(true))).chain(apart.map(case(false))) {
        for (first, second) in [("first", "second"), ("second", "first")] {
            let mut party = TestParty::of(0);
            party.ok(2, enter(case[first].as_str().unwrap()));
            let reply = party.reply_in(CODE, 3, enter(case[second].as_str().unwrap()));
            let expected = if case["alike"] == true { json!(["name_taken", 1]) } else { json!([null, null]) };
            assert_eq!(json!([reply["reason"], reply["player"]]), expected, "{case}");
        }
    }
}

#[test]
fn where_a_stored_party_holds_two_names_that_are_alike_the_exact_one_wins() {
    let mut party = TestParty::of(2);
    let row = party.platform().storage.row.take().unwrap();
    party.platform().storage.row = Some(row.replace("Player 1", "احمد").replace("Player 2", "أحمد"));
    party.platform().crash();
    let holders = ["احمد", "أحمد", "إحمد"].map(|name| party.reply_in(CODE, NEWCOMER, enter(name))["player"].take());
    assert_eq!(holders, [1, 2, 1]);
}

#[test]
fn no_token_comes_to_hold_two_places() {
    let mut party = TestParty::of(2);
    party.platform().crash();
    let (first, second) = (claim(&mut party, NEWCOMER, 1), claim(&mut party, NEWCOMER, 2));
    party.ok(NEWCOMER, enter("Omar"));
    assert_eq!([first, second].map(|admit| party.refused(ORGANISER, admit)), ["no_claim"; 2]);
}

#[test]
fn those_who_are_out_or_late_play_a_friendly_that_does_not_count_until_the_next_edition_takes_them() {
    let mut party = TestParty::started(4);
    let (room, [winner, out]) = party.live().remove(0);
    party.play(&room, winner, out);
    party.settle();
    assert_eq!([winner, NEWCOMER].map(|nth| party.refused(nth, friendly(true))), ["wrong_phase", "not_seated"]);
    party.ok(5, enter("Late"));
    for (want, offer) in [(true, json!(out)), (true, json!(out)), (false, json!(null)), (true, json!(out))] {
        assert_eq!(party.ok(out, friendly(want))["offer"], offer);
    }
    party.leave(out);
    assert_has(&party.view(5), json!({ "offer": null }));
    assert_has(&party.ok(5, friendly(true)), json!({ "offer": 5 }));
    assert_has(&party.ok(out, friendly(true)), json!({ "offer": null }));
    let before = party.view(ORGANISER);
    party.settle();
    let side_room = party.room_of(5).unwrap();
    assert_has(&party.view_in(&side_room, out), json!({ "you": "guest", "gathering": { "friendly": true } }));

    party.play(&side_room, 5, out);
    party.settle();
    assert_eq!((party.view(ORGANISER), party.room_of(5)), (before, None));
    let rematch = json!({ "type": "rematch", "round": 1, "want": true });
    assert_eq!([5, out].map(|nth| party.send_in(&side_room, nth, rematch.clone()).unwrap()["round"].take()), [1, 2]);
    let late_report = party.sent_calls().remove(0);
    party.deliver(&late_report);
    assert_has(&party.view(5), json!({ "your_room": side_room, "friendlies": [[5, out]] }));
    party.send_in(&side_room, 5, json!({ "type": "lock", "round": 2, "fleet": HOST_SHIPS })).unwrap();
    party.send_in(&side_room, out, json!({ "type": "lock", "round": 2, "fleet": HOST_SHIPS })).unwrap();
    party.send_in(&side_room, out, json!({ "type": "resign", "round": 2 })).unwrap();
    party.settle();
    party.deliver(&late_report);
    assert_has(&party.view(5), json!({ "your_room": null, "friendlies": [] }));

    party.play_out();
    [5, out].into_iter().for_each(|nth| _ = party.ok(nth, friendly(true)));
    party.settle();
    let interrupted = party.room_of(5).unwrap();
    party.start();
    party.settle();
    assert_has(&party.view_in(&interrupted, 5), json!({ "phase": "over", "ending": "cancelled", "winner": null }));
    let live = party.live();
    for nth in 1..=5 {
        assert_eq!(party.room_of(nth), live.iter().find(|(_, two)| two.contains(&nth)).map(|(room, _)| room.clone()));
    }
}

#[test]
fn watchers_push_out_no_player_and_all_64_can_be_about_to_enter_or_watch_one_match() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    for code in [CODE, &room] {
        let player = party.client(code, 1);
        let visitors: Vec<_> = (100..201).map(|nth| party.client(code, nth)).collect();
        let closed = visitors.iter().chain([&player]).filter_map(|&client| party.objects[code].close_code(client));
        assert_eq!(Vec::from_iter(closed), [CloseCode::WatcherReplaced]);
        assert!(party.objects[code].is_open(player));
    }
    let first = party.client(CODE, 1);
    (0..4).for_each(|_| _ = party.platform().connect(&nth_token(1)));
    assert_eq!(party.platform().close_code(first), Some(CloseCode::SeatReplaced));
}

#[test]
fn it_shares_its_codes_with_rooms_and_a_rooms_commands_harm_nothing() {
    let mut party = TestParty::of(2);
    let row = party.platform().storage.row.clone();
    assert_eq!(party.platform().call(creation(Mode::Classic, None)), Answer::Taken);
    assert_eq!(party.platform().call(party_call(CODE)), Answer::Taken);
    for kind in ["join", "resign", "vacate", "claim"] {
        let command = json!({ "type": kind, "round": 1, "name": "Omar", "seat": "host" });
        assert_eq!(party.refused(NEWCOMER, command), "bad_message");
    }
    assert_eq!(party.platform().storage.row, row);
    assert_eq!(TestRoom::in_battle().platform.call(party_call(CODE)), Answer::Taken);
}

#[test]
fn a_change_that_cannot_be_stored_is_refused_and_asks_for_no_room() {
    let mut party = TestParty::of(2);
    party.platform().storage.failing_writes = true;
    assert_eq!(party.refused(ORGANISER, json!({ "type": "start", "edition": 0 })), "unavailable");
    assert_has(&party.ok(1, json!({ "type": "sync" })), json!({ "phase": "open" }));
    assert_eq!(party.sent_calls().len(), 0);
}

#[test]
fn it_expires_like_a_room_and_a_claim_does_not_put_that_off() {
    let mut party = TestParty::of(1);
    party.wait(1000);
    party.ok(2, enter("Omar"));
    party.wait(Platform::LIFETIME - 1);
    claim(&mut party, NEWCOMER, 1);
    let get_view = Call::GetView(caller(&nth_token(2)));
    let Answer::View { text: seen, .. } = party.platform().call(get_view.clone()) else { panic!() };
    assert_has(&parse(&seen), json!({ "type": "gathering", "you": 2 }));
    let client = party.client(CODE, 1);
    party.wait(1);
    assert_eq!(
        (party.platform().storage.row.clone(), party.platform().close_code(client)),
        (None, Some(CloseCode::NoRoom))
    );
    assert_eq!(party.platform().call(get_view), Answer::NoRoom);
}
