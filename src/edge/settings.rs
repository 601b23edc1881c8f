//! The Worker's variables.

use worker::Env;

use super::log;
use crate::live::Settings;

const DEFAULT_LIFETIME_SECONDS: u32 = 7 * 24 * 60 * 60;

/// A variable's text. wrangler.toml may give a number, and `--var` gives a string.
fn variable(env: &Env, name: &str) -> Option<String> {
    let value = worker::js_sys::Reflect::get(env, &name.into()).ok()?;
    value.as_string().or_else(|| value.as_f64().map(|number| (number as i64).to_string()))
}

pub fn for_machine(env: &Env) -> Settings {
    Settings { lifetime: lifetime(env), throttled: rate_limits_on(env), counted: stats_secret(env).is_some() }
}

pub fn stats_secret(env: &Env) -> Option<String> {
    variable(env, "STATS_SECRET").map(|secret| secret.trim().to_owned()).filter(|secret| !secret.is_empty())
}

pub fn rate_limits_on(env: &Env) -> bool {
    variable(env, "RATE_LIMITS").as_deref() != Some("off")
}

fn lifetime(env: &Env) -> u64 {
    let seconds = variable(env, "ROOM_TTL_SECONDS").map_or(DEFAULT_LIFETIME_SECONDS, |text| {
        text.parse().ok().filter(|&seconds| seconds > 0).unwrap_or_else(|| {
            log::failure("bad_setting", None, "ROOM_TTL_SECONDS must be a whole number above 0; using 7 days");
            DEFAULT_LIFETIME_SECONDS
        })
    });
    u64::from(seconds) * 1000
}
