use harb_al_sufun::rules::{Cell, Fleet};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::Value;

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
    Fleet::parse(&ships).unwrap()
}

/// The rows of a table in tests/cases.
pub fn table(json: &str) -> Vec<Value> {
    let file: Value = serde_json::from_str(json).unwrap();
    let rows = file["cases"].as_array().unwrap().clone();
    assert!(!rows.is_empty());
    rows
}
