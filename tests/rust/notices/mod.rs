//! Turn notices: who may subscribe, who is told of what and when, and what a push service's answer leads to.

mod delivery;
mod party;
mod room;
mod subscription;

use harb_al_sufun::protocol::DAY_MS;
use harb_al_sufun::rules::Mode;
use serde_json::{Value, json};

use crate::support::*;

const ENDPOINT: &str = "https://fcm.googleapis.com/fcm/send/private-address";

fn subscription(endpoint: &str) -> Value {
    json!({ "endpoint": endpoint, "keys": { "p256dh": "B".repeat(87), "auth": "a".repeat(22) } })
}

fn notify(subscription: Value) -> Value {
    json!({ "type": "notify", "subscription": subscription })
}

fn visibility(visible: bool) -> Value {
    json!({ "type": "visibility", "visible": visible })
}

/// The plaintext of each push so far.
fn notices(platform: &Platform) -> Vec<Value> {
    platform.pushes.iter().map(|push| parse(&push.request())["notice"].take()).collect()
}

fn events(platform: &Platform) -> Value {
    column(&json!(notices(platform)), "event")
}

/// A battle in which the host is to fire, and the guest has subscribed and is still in front.
fn with_subscribed_guest(mode: Mode) -> TestRoom {
    let mut game = TestRoom::open(mode, None);
    game.platform.settings.lifetime = 30 * DAY_MS;
    // The machine reads its settings as it starts.
    game.platform.crash();
    let mut game = game.joined();
    game.lock_both();
    game.ok(GUEST, notify(subscription(ENDPOINT)));
    game.platform.wait(1000);
    game
}

fn shoot(game: &mut TestRoom, token: &'static str, cells: &str) {
    cells.split(' ').for_each(|at| _ = game.ok(token, json!({ "type": "fire", "at": at })));
}
