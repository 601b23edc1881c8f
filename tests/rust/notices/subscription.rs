use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::notices::is_push_service;

use super::*;

#[test]
fn the_server_posts_only_to_known_services_and_the_operators_own() {
    let own = "http://127.0.0.1:9000, https://push.example/";
    let allowed = [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://fcm.googleapis.com:443/wp/a",
        "https://android.googleapis.com/gcm/send/a",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb",
        "https://web.push.apple.com/a",
    ];
    let allowed_by_operator = ["http://127.0.0.1:9000/a", "https://push.example/a"];
    let refused = [
        "",
        "https:///a",
        "://a/",
        "fcm.googleapis.com/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://user@fcm.googleapis.com/a",
        "https://other.example/fcm.googleapis.com/a",
        "https://other.example\\.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://other.example?.push.apple.com/a",
        "https://other.example%2f.push.apple.com/a",
        "https://sub.fcm.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://web.push.apple.com./a",
        "https://web.push.apple.com/a\r\nhost: other.example",
        "http://127.0.0.1:90001/a",
        "http://127.0.0.1:9000@other.example/a",
        "http://127.0.0.1/a",
        "http://push.example/a",
        "https://push.example.other.example/a",
    ];
    for (endpoints, expected) in
        [(&allowed[..], [true, true]), (&allowed_by_operator, [false, true]), (&refused, [false; 2])]
    {
        for endpoint in endpoints {
            assert_eq!(["", own].map(|origins| is_push_service(endpoint, origins)), expected, "{endpoint}");
        }
    }
}

#[test]
fn a_malformed_or_unknown_subscription_is_refused_and_the_stored_one_stays() {
    let mut game = with_subscribed_guest(Mode::Classic);
    let with_key = |name: &str, key: Value| {
        let mut changed = subscription(ENDPOINT);
        changed["keys"][name] = key;
        changed
    };
    let row = game.row();
    for bad in [
        json!("text"),
        json!([]),
        json!({ "endpoint": ENDPOINT }),
        subscription("https://other.example/a"),
        with_key("auth", json!("short")),
        with_key("auth", json!("+".repeat(22))),
        with_key("p256dh", json!("A".repeat(87))),
        with_key("p256dh", json!(7)),
    ] {
        assert_eq!(game.send(GUEST, notify(bad)).unwrap_err(), "bad_subscription");
    }
    assert_eq!(game.send(GUEST, json!({ "type": "notify" })).unwrap_err(), "bad_message");
    assert_eq!(game.send(WATCHER, notify(subscription(ENDPOINT))).unwrap_err(), "not_seated");
    assert_eq!(game.row(), row);
}

#[test]
fn a_subscription_is_stored_once_is_sent_to_nobody_and_goes_when_asked() {
    let mut game = with_subscribed_guest(Mode::Classic);
    let writes = game.platform.storage.writes;
    game.ok(GUEST, notify(subscription(ENDPOINT)));
    assert_eq!((game.platform.storage.writes, game.row().contains(ENDPOINT)), (writes, true));
    game.view(WATCHER);
    assert!([HOST, GUEST, WATCHER].iter().all(|token| !game.platform.received_by(token).concat().contains("private")));
    game.ok(GUEST, notify(Value::Null));
    game.leave(GUEST);
    shoot(&mut game, HOST, "C6");
    assert_eq!((game.row().contains(ENDPOINT), events(&game.platform)), (false, json!([])));
}

#[test]
fn a_subscription_goes_with_its_seat() {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.let_in(SECOND, HOST, GUEST);
    game.ok(SECOND, notify(subscription("https://web.push.apple.com/second")));
    game.ok(HOST, json!({ "type": "revoke" }));
    assert_eq!([ENDPOINT, "apple"].map(|part| game.row().contains(part)), [true, false]);
    game.ok(HOST, json!({ "type": "eject" }));
    assert!(!game.row().contains(ENDPOINT));
}

#[test]
fn changing_a_subscription_for_ever_is_limited() {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.platform.settings.throttled = true;
    game.platform.hibernate();
    let refusal = (0..30).find_map(|nth| game.send(GUEST, notify(subscription(&format!("{ENDPOINT}{nth}")))).err());
    assert_eq!(refusal.unwrap(), "too_fast");
}

#[test]
fn the_key_is_made_once_is_stored_before_it_is_given_and_keeps_its_first_site() {
    let mut platform = Platform::new();
    let mut ask = |site: Option<&str>, failing: bool| {
        platform.storage.failing_writes = failing;
        let answer = platform.call(Call::GetPushKey { site: site.map(String::from) });
        platform.hibernate();
        if let Answer::Body(key) = answer { parse(&key) } else { Value::Null }
    };
    assert_eq!(ask(None, true), Value::Null);
    let secret = ask(None, false)["secret"].take();
    assert_eq!(secret.as_array().unwrap().len(), 32);
    for site in ["https://one.example", "https://other.example"] {
        assert_eq!(ask(Some(site), false), json!({ "secret": secret, "site": "https://one.example" }));
    }
    platform.storage.row = Some("damaged".into());
    assert_eq!(platform.call(Call::GetPushKey { site: None }), Answer::Unavailable);
    assert_eq!(platform.storage.writes, 2);
}
