//! No release may change a day's fleet or its par. If these fail, mend the code and not the figures.

use harb_al_sufun::device::DailySea;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::*;

const PINNED: &str = include_str!("../fixtures/daily-seas.json");

/// From 2026 to 2035. A date is only text to the generator, so the few that no calendar has do no harm.
fn ten_years() -> impl Iterator<Item = DailySea> {
    let months = (2026..2036).flat_map(|year| (1..=12).map(move |month| format!("{year}-{month:02}")));
    months.flat_map(|month| (1..=31).map(move |day| DailySea::of(&format!("{month}-{day:02}"))))
}

#[test]
fn each_pinned_day_has_its_fleet_and_par() {
    for case in table(PINNED) {
        let sea = DailySea::of(case["day"].as_str().unwrap());
        assert_has(&case, json!({ "fleet": sea.fleet, "par": sea.par }));
    }
}

#[test]
fn ten_years_of_days_are_as_pinned_and_as_hard_as_any_random_fleets() {
    let (mut digest, mut pars) = (Sha256::new(), Vec::new());
    for sea in ten_years() {
        digest.update(json!([sea.fleet, sea.par]).to_string());
        pars.push(sea.par);
    }
    let hex: String = digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(parse(PINNED)["ten_years_sha256"], hex);
    let mean = pars.iter().sum::<usize>() as f64 / pars.len() as f64;
    assert!((40.0..41.0).contains(&mean), "{mean}");
}
