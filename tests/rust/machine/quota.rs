//! A day whose quota is spent, and an alarm that the platform holds back.

use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::rules::Mode;
use serde_json::json;

use crate::support::*;

const HOUR: u64 = 60 * 60 * 1000;
const DAY: u64 = 24 * HOUR;

#[test]
fn a_refusal_says_when_play_resumes_only_if_the_quota_is_spent() {
    let mut game = TestRoom::in_battle();
    game.platform.now = 5 * HOUR;
    let (host, shot) = (game.client(HOST), game.text_of(HOST, json!({ "type": "fire", "at": "C6" })));
    for (spent, resumes_at) in [(true, json!(DAY)), (false, json!(null))] {
        (game.platform.storage.spent, game.platform.storage.failing_writes) = (spent, true);
        game.platform.say(host, &shot);
        let reply = parse(game.platform.received(host).last().unwrap());
        assert_has(&reply, json!({ "reason": "unavailable", "resumes_at": resumes_at }));
    }
    let mut platform = Platform::new();
    platform.storage.spent = true;
    assert_eq!(platform.call(creation(Mode::Classic, None)), Answer::QuotaSpent);
}

#[test]
fn a_command_that_cannot_be_stored_sends_nothing_to_the_rest_of_a_party() {
    let mut party = TestParty::of(2);
    party.platform().storage.spent = true;
    let received = party.platform().received_by(&nth_token(2));
    assert_eq!(party.refused(1, json!({ "type": "friendly", "want": true })), "unavailable");
    assert_eq!(party.platform().received_by(&nth_token(2)), received);
}

#[test]
fn a_room_is_deleted_within_a_day_of_expiring_though_every_days_quota_is_spent_in_its_first_hour() {
    let mut platform = Platform::new();
    (platform.settings.lifetime, platform.now) = (30 * DAY, 14 * HOUR);
    platform.call(creation(Mode::Classic, None));
    platform.wait(2 * DAY);
    let guest = platform.connect(GUEST);
    platform.say(guest, r#"{"type":"join","round":1,"name":"Omar"}"#);
    let expiry = platform.now + 30 * DAY;
    assert!(
        matches!(platform.call(Call::GetView(caller(HOST))), Answer::View { expires_at, .. } if expires_at == expiry)
    );
    while platform.storage.row.is_some() && platform.now < 40 * DAY {
        platform.storage.spent = platform.now % DAY >= HOUR;
        platform.wait(HOUR);
    }
    assert!((expiry..expiry + DAY).contains(&platform.now), "deleted at {}", platform.now);
}

#[test]
fn an_expired_room_is_gone_for_everyone_even_while_it_cannot_be_deleted() {
    let mut platform = TestRoom::in_battle().platform;
    platform.storage.spent = true;
    platform.wait(Platform::LIFETIME);
    assert_eq!(platform.call(Call::GetView(caller(HOST))), Answer::NoRoom);
    platform.storage.spent = false;
    assert_eq!((platform.call(Call::GetView(caller(HOST))), platform.storage.row), (Answer::NoRoom, None));
}

#[test]
fn a_connection_restarts_a_clock_whose_alarm_is_held_back() {
    let mut game = TestRoom::arranged(Mode::Classic);
    game.lock_both();
    game.platform.crash();
    game.platform.wait_without_alarm(160_000);
    assert_has(&game.view(HOST), json!({ "turn": 2, "due_in": 30_000 }));
    game.platform.wait_without_alarm(30_000);
    assert_has(&game.view(HOST), json!({ "turn": 3, "due_in": 30_000 }));

    // Once the alarm fires again, nothing keeps the object awake.
    game.platform.timers.clear();
    game.platform.alarm();
    game.ok(HOST, json!({ "type": "fire", "at": "J10" }));
    assert_eq!(game.platform.timers, [0; 0]);
}
