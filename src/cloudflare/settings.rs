//! The Worker's variables.

use worker::Env;

use super::log;
use crate::machine::Settings;
use crate::protocol::{DEFAULT_CODE_OPEN_SECONDS, DEFAULT_ROOM_TTL_SECONDS};

/// A variable's text. wrangler.toml may give a number, and `--var` gives a string.
fn variable(env: &Env, name: &str) -> Option<String> {
    let value = worker::js_sys::Reflect::get(env, &name.into()).ok()?;
    value.as_string().or_else(|| value.as_f64().map(|number| (number as i64).to_string()))
}

pub fn for_machine(env: &Env) -> Settings {
    Settings {
        lifetime: duration(env, "ROOM_TTL_SECONDS", DEFAULT_ROOM_TTL_SECONDS),
        code_open: duration(env, "CODE_OPEN_SECONDS", DEFAULT_CODE_OPEN_SECONDS),
        throttled: rate_limits_on(env),
        counted: stats_secret(env).is_some(),
        push_origins: variable(env, "PUSH_ORIGINS").unwrap_or_default(),
    }
}

pub fn stats_secret(env: &Env) -> Option<String> {
    variable(env, "STATS_SECRET").map(|secret| secret.trim().to_owned()).filter(|secret| !secret.is_empty())
}

pub fn rate_limits_on(env: &Env) -> bool {
    variable(env, "RATE_LIMITS").as_deref() != Some("off")
}

/// A variable that holds seconds, in milliseconds.
fn duration(env: &Env, name: &str, default: u32) -> u64 {
    let seconds = variable(env, name).map_or(default, |text| {
        text.parse().ok().filter(|&seconds| seconds > 0).unwrap_or_else(|| {
            log::failure("bad_setting", None, format!("{name} must be a whole number above 0; using {default}"));
            default
        })
    });
    u64::from(seconds) * 1000
}
