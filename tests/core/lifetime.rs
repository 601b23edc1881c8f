//! A room's row, from its creation to its deletion, through storage that fails.

use harb_al_sufun::{
    live::{Answer, Call, CloseCode},
    rules::Mode,
};
use serde_json::json;

use crate::{game::*, platform::Platform, support::*};

const LIFETIME: u64 = Platform::LIFETIME;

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
    let mut game = Game::in_battle();
    let shot = json!({ "type": "fire", "at": "C6" });
    game.platform.storage.failing_writes = true;
    assert_eq!(game.send(HOST, shot.clone()), Err(json!("unavailable")));
    assert_eq!(game.platform.log, ["write_failed"]);
    assert!(!game.platform.ever_sent_to(GUEST).concat().contains("C6"));
    assert_eq!(game.ok(HOST, json!({ "type": "sync" }))["turn"], 1);
    game.platform.storage.failing_writes = false;
    game.ok(HOST, shot);
    assert_eq!(game.view(GUEST)["turn"], 2);
}

#[test]
fn changes_leave_the_alarm_alone_and_it_sets_itself_for_the_time_left() {
    let mut game = Game::seated(Mode::Classic);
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
    let mut platform = Game::in_battle().platform;
    platform.now = LIFETIME;
    let late = platform.connect(HOST);
    assert_eq!((platform.close_code(late), &platform.storage.row), (Some(CloseCode::NoRoom), &None));
    assert_eq!(platform.call(creation(Mode::Salvo, None)), Answer::Created);
}

#[test]
fn a_room_that_cannot_be_read_is_unavailable_and_left_as_it_is() {
    let newer = r#"{"format":99}"#.to_owned();
    for row in [None, Some(newer)] {
        let mut game = Game::in_battle();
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
        assert_eq!((&platform.storage.row, platform.storage.alarm), (&Some(row), Some(2 * LIFETIME)));
    }
}

#[test]
fn calls_keep_the_form_that_another_release_may_send() {
    let token = "8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a";
    let order = json!({ "name": "سارة", "token": token, "bot": null, "mode": "streak" });
    let create = json!({ "create": { "code": "482913", "order": order } });
    assert_eq!(json!(creation(Mode::Streak, None)), create);
    for form in [create, json!({ "connect": { "token": token } })] {
        assert_eq!(json!(serde_json::from_value::<Call>(form.clone()).unwrap()), form);
    }
}
