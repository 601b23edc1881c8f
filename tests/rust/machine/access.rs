//! Passes, and codes that close.

use harb_al_sufun::machine::{Answer, Call, Caller};
use harb_al_sufun::protocol::{CloseCode, Pass};
use harb_al_sufun::rules::Mode;
use serde_json::{Value, json};

use crate::support::*;

const MINUTE: u64 = 60_000;
/// A code stays open a minute longer than it must.
const OPEN_FOR: u64 = Platform::CODE_OPEN + MINUTE;

fn with_pass(token: &str, pass: Option<&str>) -> Caller {
    Caller { pass: pass.and_then(Pass::parse), ..caller(token) }
}

fn gets_in(platform: &mut Platform, token: &str, pass: Option<&str>) -> bool {
    let client = platform.connect_as(with_pass(token, pass));
    let has_view = matches!(platform.call(Call::GetView(with_pass(token, pass))), Answer::View { .. });
    assert_eq!(platform.is_open(client), has_view, "a socket and a request for a view disagree");
    has_view
}

fn invite(open: bool) -> Value {
    json!({ "type": "invite", "open": open })
}

#[test]
fn a_pass_is_16_lowercase_hex_digits() {
    assert_eq!(Pass::parse(PASS).unwrap().to_string(), PASS);
    for bad in ["", "123456789abcdef", "00123456789abcdef", "0123456789ABCDEF", "+123456789abcdef"] {
        assert_eq!(Pass::parse(bad), None, "{bad}");
    }
}

#[test]
fn once_the_code_closes_only_a_seat_or_the_pass_gets_in() {
    let mut platform = TestRoom::seated(Mode::Classic).platform;
    let callers = [(GUEST, None), (WATCHER, Some(PASS)), (WATCHER, None), (WATCHER, Some("0123456789abcdee"))];
    platform.wait(OPEN_FOR - 1);
    assert_eq!(callers.map(|(token, pass)| gets_in(&mut platform, token, pass)), [true; 4]);
    platform.wait(1);
    platform.hibernate();
    assert_eq!(callers.map(|(token, pass)| gets_in(&mut platform, token, pass)), [true, true, false, false]);
}

#[test]
fn a_closed_code_answers_every_call_as_a_wrong_one_does() {
    let mut closed = [TestRoom::seated(Mode::Classic).platform, TestParty::of(2).objects.remove(CODE).unwrap()];
    for platform in &mut closed {
        platform.wait(OPEN_FOR);
        for (call, uncounted) in
            [Call::Connect, Call::GetView, Call::GetPass].into_iter().flat_map(|call| [(call, true), (call, false)])
        {
            let call = call(Caller { uncounted, ..with_pass(WATCHER, None) });
            assert_eq!(platform.call(call.clone()), Platform::new().call(call));
        }
    }
}

#[test]
fn only_a_caller_with_a_code_alone_is_sent_back_to_be_counted() {
    let mut platform = TestRoom::seated(Mode::Classic).platform;
    for call in [Call::Connect, Call::GetView] {
        let mut is_sent_back = |token, pass| {
            platform.call(call(Caller { uncounted: true, ..with_pass(token, pass) })) == Answer::CountAndRetry
        };
        assert_eq!(
            [is_sent_back(HOST, None), is_sent_back(SECOND, Some(PASS)), is_sent_back(WATCHER, None)],
            [false, false, true]
        );
    }
    assert!(platform.received_by(WATCHER).is_empty());
}

#[test]
fn the_pass_is_shown_from_outside_only_to_those_who_belong() {
    let mut platform = TestRoom::seated(Mode::Classic).platform;
    let shown = [GUEST, WATCHER].map(|token| platform.call(Call::GetPass(with_pass(token, None))));
    assert_eq!(shown, [Answer::Body(PASS.into()), Answer::NoRoom]);
}

#[test]
fn a_seat_opens_the_code_again_and_a_watcher_only_learns_the_pass() {
    let mut game = TestRoom::seated(Mode::Classic);
    let watcher = game.platform.connect_as(with_pass(SECOND, None));
    game.platform.wait(2 * OPEN_FOR);
    assert!(game.platform.is_open(watcher));
    assert_eq!(game.send(WATCHER, invite(true)), Err(json!("not_allowed")));
    assert_eq!(game.ok(WATCHER, invite(false)), json!({ "type": "invitation", "pass": PASS, "open_for": 0 }));
    assert!(!gets_in(&mut game.platform, SECOND, None));

    assert_has(&game.ok(GUEST, invite(true)), json!({ "pass": PASS, "open_for": OPEN_FOR }));
    game.platform.crash();
    game.platform.wait(OPEN_FOR - 1);
    assert!(gets_in(&mut game.platform, SECOND, None));
    assert!(![HOST, SECOND].iter().any(|token| game.platform.received_by(token).concat().contains(PASS)));
}

#[test]
fn showing_the_code_costs_a_row_a_minute_at_most_and_always_opens_it_for_the_hour() {
    let mut game = TestRoom::seated(Mode::Classic);
    let writes = game.platform.storage.writes;
    for _ in 0..600 {
        game.platform.wait(1000);
        assert!(game.ok(HOST, invite(true))["open_for"].as_u64().unwrap() >= Platform::CODE_OPEN);
    }
    assert_eq!(game.platform.storage.writes - writes, 9);
}

#[test]
fn a_partys_pass_opens_its_rooms_but_a_rooms_does_not_open_the_party() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    let own = party.send_in(&room, 9, invite(false)).unwrap()["pass"].as_str().unwrap().to_owned();
    party.play_out();
    party.wait(OPEN_FOR);
    let passes = [Some(PASS), Some(own.as_str()), None];
    assert_eq!(passes.map(|pass| gets_in(party.object(&room), WATCHER, pass)), [true, true, false]);
    assert_eq!(passes.map(|pass| gets_in(party.platform(), WATCHER, pass)), [true, false, false]);
    assert!([ORGANISER, 1].iter().all(|&nth| gets_in(party.platform(), &nth_token(nth), None)));

    assert_eq!(party.refused(9, invite(true)), "not_allowed");
    assert_eq!(party.ok(1, invite(true))["pass"], PASS);
    assert!(gets_in(party.platform(), WATCHER, None));
}

#[test]
fn a_strangers_room_closes_too() {
    let mut platform = TestRoom::arranged(Mode::Classic).platform;
    platform.wait(OPEN_FOR);
    assert_eq!([HOST, WATCHER].map(|token| gets_in(&mut platform, token, None)), [true, false]);
}

#[test]
fn what_was_stored_without_a_pass_stays_open() {
    for fixture in
        [include_str!("../../fixtures/rooms-format-1.json"), include_str!("../../fixtures/gathering-format-4.json")]
    {
        let stored = table(fixture)[0]["stored"].take();
        let mut platform = Platform::new();
        platform.now =
            stored.get("room").unwrap_or(&stored["gathering"])["changed_at"].as_u64().unwrap() + 2 * OPEN_FOR;
        platform.storage.row = Some(stored.to_string());
        let visitor = platform.connect_as(with_pass(&nth_token(999), None));
        platform.say(visitor, r#"{"type":"invite"}"#);
        assert_eq!(platform.close_code(visitor), None::<CloseCode>);
        assert_eq!(
            parse(&platform.received(visitor)[1]),
            json!({ "type": "invitation", "pass": null, "open_for": null })
        );
    }
}
