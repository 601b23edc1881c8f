//! A room's row, from its creation to its deletion, through storage that fails.

use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::protocol::CloseCode;
use harb_al_sufun::rules::Mode;
use serde_json::json;

use crate::support::*;

const LIFETIME: u64 = Platform::LIFETIME;
const HOUR: u64 = 60 * 60 * 1000;

#[test]
fn a_room_is_never_made_over_anything_nor_answered_for_unless_stored() {
    let mut platform = Platform::new();
    let create = |platform: &mut Platform| platform.call(creation(Mode::Classic, None));
    for (reads, writes) in [(true, false), (false, true)] {
        (platform.storage.failing_reads, platform.storage.failing_writes) = (reads, writes);
        assert_eq!(create(&mut platform), Answer::Unavailable);
    }
    platform.storage.failing_writes = false;
    let visitor = platform.connect(HOST);
    assert_eq!((platform.close_code(visitor), platform.storage.alarm), (Some(CloseCode::NoRoom), None));
    assert_eq!([create(&mut platform), create(&mut platform)], [Answer::Created, Answer::Taken]);
    platform.storage.row = Some("damaged".into());
    assert_eq!((create(&mut platform), platform.storage.writes), (Answer::Taken, 1));
}

#[test]
fn a_write_that_fails_is_told_to_no_one_and_can_be_tried_again() {
    let mut game = TestRoom::in_battle();
    let shot = json!({ "type": "fire", "at": "C6" });
    game.platform.storage.failing_writes = true;
    assert_eq!(game.send(HOST, shot.clone()), Err(json!("unavailable")));
    assert_eq!(game.platform.log, ["write_failed"]);
    assert!(!game.platform.received_by(GUEST).concat().contains("C6"));
    assert_eq!(game.ok(HOST, json!({ "type": "sync" }))["turn"], 1);
    game.platform.storage.failing_writes = false;
    game.ok(HOST, shot);
    assert_eq!(game.view(GUEST)["turn"], 2);
}

#[test]
fn changes_leave_the_alarm_alone_and_it_sets_itself_for_the_time_left() {
    let mut game = TestRoom::seated(Mode::Classic);
    game.platform.wait(400);
    game.lock_both();
    let (host, platform) = (game.client(HOST), &mut game.platform);
    assert_eq!(platform.storage.alarm, Some(LIFETIME));
    platform.wait(LIFETIME - 1);
    assert_eq!(platform.storage.alarm, Some(LIFETIME + 400));
    assert!(platform.is_open(host));

    platform.wait(1);
    // It may fire twice.
    platform.alarm();
    assert_eq!((&platform.storage.row, platform.storage.alarm), (&None, None));
    assert_eq!(platform.close_code(host), Some(CloseCode::NoRoom));
}

#[test]
fn a_room_whose_alarm_is_late_expires_when_someone_connects() {
    let mut platform = TestRoom::in_battle().platform;
    platform.now = LIFETIME;
    let late = platform.connect(HOST);
    assert_eq!((platform.close_code(late), &platform.storage.row), (Some(CloseCode::NoRoom), &None));
    assert_eq!(platform.call(creation(Mode::Salvo, None)), Answer::Created);
}

#[test]
fn a_room_that_cannot_be_read_is_unavailable_and_left_as_it_is() {
    let newer = r#"{"format":99}"#.to_owned();
    for (row, again_in) in [(None, HOUR), (Some(newer), LIFETIME)] {
        let mut game = TestRoom::in_battle();
        let (host, whole) = (game.client(HOST), game.row());
        let platform = &mut game.platform;
        platform.storage.failing_reads = row.is_none();
        let row = row.unwrap_or(whole);
        platform.storage.row = Some(row.clone());
        platform.hibernate();

        platform.say(host, r#"{"type":"sync"}"#);
        let visitor = platform.connect(WATCHER);
        platform.wait(LIFETIME);
        assert_eq!([host, visitor].map(|client| platform.close_code(client)), [Some(CloseCode::Unavailable); 2]);
        assert_eq!(platform.log, ["room_unreadable"; 3]);
        assert_eq!((&platform.storage.row, platform.storage.alarm), (&Some(row), Some(LIFETIME + again_in)));
    }
}

#[test]
fn an_expiry_that_storage_failed_is_done_within_the_hour() {
    for (reads, erases) in [(true, false), (false, true)] {
        let mut platform = TestRoom::in_battle().platform;
        platform.hibernate();
        (platform.storage.failing_reads, platform.storage.failing_erases) = (reads, erases);
        platform.wait(LIFETIME + HOUR);
        assert!(platform.storage.row.is_some());
        (platform.storage.failing_reads, platform.storage.failing_erases) = (false, false);
        platform.wait(HOUR);
        assert_eq!((platform.storage.row, platform.log.len()), (None, 2));
    }
}

#[test]
fn connecting_or_asking_for_a_view_sets_an_alarm_that_was_given_up_and_leaves_a_good_one() {
    for (found, left) in [(None, LIFETIME), (Some(5), LIFETIME), (Some(2 * LIFETIME), LIFETIME), (Some(HOUR), HOUR)] {
        let mut platform = TestRoom::in_battle().platform;
        for call in [Call::Connect, Call::GetView] {
            (platform.now, platform.storage.alarm) = (1000, found);
            platform.call(call(caller(WATCHER)));
            assert_eq!(platform.storage.alarm, Some(left));
        }
    }
}

#[test]
fn a_request_for_a_view_gives_the_tokens_view_and_leaves_no_trace() {
    let get_view = |game: &mut TestRoom, token| game.platform.call(Call::GetView(caller(token)));
    let mut game = TestRoom::in_battle();
    game.leave(HOST);
    let (received, row) = (game.platform.received_by(GUEST), game.row());
    for (token, you, fleet) in [(HOST, json!("host"), json!(HOST_SHIPS)), (WATCHER, json!(null), json!(null))] {
        assert_has(&game.platform.get_view(token), json!({ "you": you, "fleet": fleet, "host": { "online": false } }));
    }
    assert_eq!((game.platform.received_by(GUEST), game.row()), (received, row));

    game.platform.hibernate();
    game.platform.storage.failing_reads = true;
    assert_eq!(get_view(&mut game, HOST), Answer::Unavailable);
    (game.platform.storage.failing_reads, game.platform.now) = (false, LIFETIME);
    assert_eq!(get_view(&mut game, HOST), Answer::NoRoom);
}

#[test]
fn calls_keep_the_form_that_another_release_may_send() {
    let token = "8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a";
    let request = json!({ "name": "سارة", "token": token, "bot": null, "mode": "streak" });
    let create = json!({ "create": { "code": "482913", "order": request, "pass": PASS } });
    assert_has(&json!(creation(Mode::Streak, None)), create.clone());
    let (names, tokens) = (json!({ "host": "Shark", "guest": "Whale" }), json!({ "host": token, "guest": token }));
    let arrangement = json!({ "by": "queue", "names": names, "tokens": tokens, "mode": "classic", "clock": 30 });
    let mut for_party = arrangement.clone();
    for_party["by"] = json!("gathering");
    for_party["origin"] = json!({ "gathering": "123456", "booking": 1, "friendly": false });
    let arrange = [arrangement, for_party].map(|each| json!({ "arrange": { "code": "482913", "arrangement": each } }));
    let by_caller = ["connect", "look", "show_pass"].map(|call| json!({ call: { "token": token, "uncounted": true } }));
    let party = json!({ "token": token, "mode": "classic", "clock": 30 });
    let others = [
        create,
        json!({ "gather": { "code": "482913", "order": party, "pass": PASS } }),
        json!({ "amend": { "gathering": "123456", "room": "482913", "change": "cancel" } }),
        json!({ "enqueue": { "token": token } }),
        json!("show_tally"),
    ];
    for form in others.into_iter().chain(arrange).chain(by_caller) {
        assert_has(&json!(serde_json::from_value::<Call>(form.clone()).unwrap()), form);
    }
}
