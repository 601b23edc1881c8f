//! What the tests share: a platform in virtual time, a room and a party that run on it, and small helpers.

mod hunts;
mod party;
mod platform;
mod room;
mod seas;

use harb_al_sufun::bot::Level;
use harb_al_sufun::machine::Caller;
use harb_al_sufun::protocol::{Pass, TokenHash};
use harb_al_sufun::room::Room;
use harb_al_sufun::rules::{Aim, BySeat, Cell, Fleet, Mode, Sea, Seat, Sightings};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

pub use self::{hunts::*, party::*, platform::*, room::*, seas::*};

pub const HOST_SHIPS: [&str; 5] = ["F10-J10", "J1-J4", "A8-A10", "A1-C1", "I7-J7"];
pub const GUEST_SHIPS: [&str; 5] = ["A1-E1", "F2-F5", "B4-D4", "J6-J8", "A9-B9"];

pub fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// The same `cases` inputs on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn fleet(ships: [&str; 5]) -> Fleet {
    Fleet::parse(&Sea::CLASSIC, &ships).unwrap()
}

/// The rows of a table in tests/cases.
pub fn table(json: &str) -> Vec<Value> {
    let rows = parse(json)["cases"].as_array().unwrap().clone();
    assert!(!rows.is_empty());
    rows
}

pub const MODES: [Mode; 4] = Mode::ALL;
pub const HOST: &str = "11111111111111111111111111111111";
pub const GUEST: &str = "22222222222222222222222222222222";
pub const WATCHER: &str = "33333333333333333333333333333333";
pub const SECOND: &str = "44444444444444444444444444444444";

pub fn token_of(seat: Seat) -> &'static str {
    BySeat { host: HOST, guest: GUEST }[seat]
}

/// What `level` has seen before each of its shots at `fleet`, with that shot.
pub fn hunt(level: Level, fleet: &Fleet, rng: &mut StdRng) -> Vec<(Sightings, Cell)> {
    let (mut seen, mut moves) = (Sightings::new(Sea::CLASSIC, &[]), Vec::new());
    while seen.afloat() > 0 {
        let at = level.aim(&seen, rng).unwrap();
        assert!(!seen.tried().contains(at), "{level:?} fired at {at} twice");
        moves.push((seen.clone(), at));
        seen.fire(fleet, at.into()).unwrap();
    }
    moves
}

/// The command that makes a move.
pub fn fire(Aim { at, weapon }: Aim) -> Value {
    json!({ "type": "fire", "at": at, "weapon": weapon })
}

pub fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

pub fn nth_token(nth: usize) -> String {
    format!("{nth:032x}")
}

/// A token's view, as of the room's last change.
pub fn view_of(room: &Room, token: &str) -> Value {
    json!(room.view(room.viewer(&TokenHash::of(token).unwrap()), BySeat::default(), room.changed_at()))
}

/// Checks the fields that `expected` names, at any depth.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    match expected {
        Value::Object(fields) => fields.into_iter().for_each(|(key, value)| assert_has(&actual[key], value)),
        Value::Array(items) if actual.as_array().is_some_and(|found| found.len() == items.len()) => {
            items.into_iter().enumerate().for_each(|(index, item)| assert_has(&actual[index], item))
        }
        value => assert_eq!(*actual, value),
    }
}

/// The pass of every room and party that a test makes.
pub const PASS: &str = "0123456789abcdef";

/// A caller that came by the link.
pub fn caller(token: &str) -> Caller {
    Caller { token: TokenHash::of(token).unwrap(), pass: Pass::parse(PASS), uncounted: false }
}
