use harb_al_sufun::hunt::HuntView;
use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::party::Party;
use harb_al_sufun::protocol::TokenHash;
use harb_al_sufun::queue::Queue;
use harb_al_sufun::room::{Amendment, Change, Room};
use harb_al_sufun::rules::{BySeat, Hunt, Mode, Sea};
use harb_al_sufun::stored::{LoadError, Stored};
use serde_json::json;

use crate::support::*;

#[test]
fn rooms_stored_in_each_format_open_whole_and_are_stored_again_whole() {
    let fixtures = [
        include_str!("../fixtures/rooms-format-1.json"),
        include_str!("../fixtures/rooms-format-2.json"),
        include_str!("../fixtures/rooms-format-3.json"),
        include_str!("../fixtures/rooms-format-4.json"),
        include_str!("../fixtures/rooms-with-memory.json"),
        include_str!("../fixtures/rooms-format-7.json"),
        include_str!("../fixtures/rooms-format-8.json"),
        include_str!("../fixtures/rooms-format-10.json"),
        include_str!("../fixtures/rooms-format-12.json"),
        include_str!("../fixtures/rooms-with-gender.json"),
    ];
    for case in fixtures.into_iter().flat_map(table) {
        let room = Room::load(&case["stored"].to_string()).unwrap();
        let saved = room.save().unwrap();
        assert_eq!(Room::load(&saved).unwrap(), room);
        let mut kept = case["stored"]["room"].clone();
        let fields = kept.as_object_mut().unwrap();
        if let Some(claim) = fields.remove("claim") {
            fields.insert(
                "claims".into(),
                json!([{ "target": claim["seat"], "ticket": claim["ticket"], "token": claim["token"] }]),
            );
        }
        fields.entry("unreported").and_modify(|winner| *winner = json!(true));
        assert_has(&parse(&saved)["room"], kept);
        for (token, view) in case["views"].as_object().unwrap() {
            assert_has(&view_of(&room, token), view.clone());
        }
        assert_eq!(room.changed_at(), case["stored"]["room"]["changed_at"]);
    }
}

#[test]
fn a_room_from_before_the_clock_has_none() {
    for case in table(include_str!("../fixtures/rooms-format-1.json")) {
        let view = view_of(&Room::load(&case["stored"].to_string()).unwrap(), HOST);
        let side = json!({ "auto": false, "clock_placed": false, "clock_shots": [] });
        assert_has(&view, json!({ "clock": null, "due_in": null, "arranged": null, "host": side }));
    }
}

#[test]
fn a_stored_hunt_opens_whole() {
    for case in table(include_str!("../fixtures/hunt-format-10.json")) {
        let hunt = Hunt::load(&case["stored"].to_string()).unwrap();
        assert_has(&parse(&hunt.save().unwrap())["hunt"], case["stored"]["hunt"].clone());
        assert_has(&json!(HuntView::of(&hunt)), case["view"].clone());
    }
}

#[test]
fn a_row_or_a_call_from_before_seas_is_classic() {
    let room = table(include_str!("../fixtures/rooms-format-8.json")).remove(0);
    let party = table(include_str!("../fixtures/gathering-format-8.json")).remove(0);
    for case in [room, party] {
        let mut platform = Platform::new();
        platform.storage.row = Some(case["stored"].to_string());
        assert_eq!(
            platform.get_view(case["views"].as_object().unwrap().keys().next().unwrap())["sea"],
            json!(Sea::CLASSIC)
        );
    }
    for call in [creation(Mode::Classic, None), arranging(Mode::Classic, BySeat::from_fn(token_of)), party_call(CODE)] {
        let text = json!(call).to_string();
        assert!(!text.contains("sea") && !text.contains("arsenal"), "{text}");
        assert_eq!(serde_json::from_str::<Call>(&text).unwrap(), call);
    }
}

#[test]
fn a_stored_queue_opens_whole() {
    for case in table(include_str!("../fixtures/queue-format-3.json")) {
        let queue = Queue::load(&case["stored"].to_string()).unwrap();
        assert_eq!(parse(&queue.save().unwrap()), case["stored"]);
        for (token, code) in case["rooms"].as_object().unwrap() {
            assert_eq!(json!(queue.pair_of(&TokenHash::of(token).unwrap()).map(|pair| &pair.code)), *code);
        }
    }
}

#[test]
fn a_stored_push_key_is_given_out_unchanged() {
    for case in table(include_str!("../fixtures/push-key-format-12.json")) {
        let mut platform = Platform::new();
        platform.storage.row = Some(case["stored"].to_string());
        let Answer::Body(key) = platform.call(Call::GetPushKey { site: None }) else { panic!("no key") };
        assert_eq!((parse(&key), platform.storage.writes), (case["stored"]["push_key"].clone(), 0));
    }
}

#[test]
fn a_stored_party_opens_whole() {
    let fixtures = [
        include_str!("../fixtures/gathering-format-4.json"),
        include_str!("../fixtures/gathering-format-7.json"),
        include_str!("../fixtures/gathering-format-8.json"),
        include_str!("../fixtures/gathering-format-10.json"),
        include_str!("../fixtures/gathering-format-11.json"),
        include_str!("../fixtures/gathering-format-12.json"),
        include_str!("../fixtures/gathering-with-gender.json"),
    ];
    for case in fixtures.into_iter().flat_map(table) {
        let party = Party::load(&case["stored"].to_string()).unwrap();
        let saved = party.save().unwrap();
        assert_eq!(Party::load(&saved).unwrap(), party);
        if case["stored"]["format"] != 4 {
            assert_has(&parse(&saved)["gathering"], case["stored"]["gathering"].clone());
        }
        let mut platform = Platform::new();
        platform.storage.row = Some(saved);
        for (token, view) in case["views"].as_object().unwrap() {
            assert_has(&platform.get_view(token), view.clone());
        }
        for (token, hunt) in case["hunts"].as_object().into_iter().flatten() {
            let client = platform.connect(token);
            assert_has(&parse(&platform.received(client)[1]), hunt.clone());
        }
    }
}

#[test]
fn the_current_players_of_a_party_from_before_badges_get_the_lowest_ones() {
    let mut party = TestParty::started(5);
    party.ok(2, remove(2));
    party.ok(ORGANISER, remove(3));
    let mut stored = parse(party.platform().storage.row.as_ref().unwrap());
    stored["format"] = json!(10);
    for player in stored["gathering"]["players"].as_array_mut().unwrap() {
        player.as_object_mut().unwrap().remove("badge").unwrap();
    }
    let mut platform = Platform::new();
    platform.storage.row = Some(stored.to_string());
    let view = platform.get_view(WATCHER);
    assert_eq!(column(&view["players"], "badge"), json!([0, 1, 2]));
    assert_has(&view, json!({ "format": "knockout", "table": [], "raid": null, "author": null }));
}

#[test]
fn a_name_is_erased_from_the_rooms_of_a_party_that_was_stored_with_no_list_of_them() {
    let case = table(include_str!("../fixtures/gathering-format-7.json")).remove(0);
    let mut platform = Platform::new();
    platform.storage.row = Some(case["stored"].to_string());
    let organiser = platform.connect(&nth_token(0));
    platform.say(organiser, r#"{"type":"remove","player":1}"#);
    let erased = |(_, call): &(_, Call)| matches!(call, Call::Amend(Amendment { change: Change::EraseName(_), .. }));
    assert_eq!(
        Vec::from_iter(platform.calls.iter().filter(|call| erased(call)).map(|(to, _)| to.to_string())),
        ["943725"]
    );
}

#[test]
fn a_room_learns_of_a_player_who_was_let_back_in_before_rooms_were_told() {
    let mut stored = table(include_str!("../fixtures/gathering-format-7.json")).remove(0)["stored"].take();
    let [old, new] = [1, 9].map(|nth| TokenHash::of(&nth_token(nth)).unwrap());
    stored["gathering"]["players"][0]["token"] = json!(new);
    let party = Party::load(&stored.to_string()).unwrap();
    assert_eq!(Vec::from_iter(party.pending_amendments().map(|it| &it.change)), [&Change::ReplaceToken(old, new)]);
    assert_eq!(Party::load(&party.save().unwrap()).unwrap(), party);
}

#[test]
fn an_unknown_format_is_told_from_damage() {
    assert_eq!(Room::load(r#"{"format":99,"anything":[]}"#), Err(LoadError::UnknownFormat(99)));
    assert_eq!(Room::load(r#"{"format":1,"room":{}}"#), Err(LoadError::Damaged));
}

#[test]
fn a_game_that_could_not_have_been_played_does_not_load() {
    let mut game = TestRoom::in_battle();
    for (token, at) in [(HOST, "C6"), (GUEST, "D6"), (HOST, "E6")] {
        game.ok(token, json!({ "type": "fire", "at": at }));
    }
    let stored = game.row();
    assert_eq!(Room::load(&stored.replace("E6", "C6")), Err(LoadError::Damaged));
    assert_eq!(Room::load(&stored.replace("F2-F5", "F1-F4")), Err(LoadError::Damaged));
}

#[test]
fn rows_and_views_are_ascii_and_keep_every_letter_of_a_name() {
    let name = "Zoé \"ليلى\" \\ 🚢";
    let mut game = TestRoom::open(Mode::Classic, None);
    assert_eq!(game.ok(GUEST, json!({ "type": "join", "name": name }))["guest"]["name"], name);
    assert!(game.platform.received_by(GUEST).concat().is_ascii() && game.row().is_ascii());
    assert_eq!(view_of(&game.stored_room(), HOST)["guest"]["name"], name);
}
