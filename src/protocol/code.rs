use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{MAX_CODE_DIGITS, MIN_CODE_DIGITS};

const ATTEMPTS_AT_EACH_LENGTH: usize = 3;

/// The number of a room or a party: 6 to 8 ASCII digits, not starting with 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Code(String);

impl Code {
    /// The code that `text` spells exactly, if any.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.bytes().all(|byte| byte.is_ascii_digit());
        (digits && (MIN_CODE_DIGITS..=MAX_CODE_DIGITS).contains(&text.len()) && !text.starts_with('0'))
            .then(|| Self(text.to_owned()))
    }

    /// The empty code of a room on a player's own device, which nobody can join.
    pub fn unlisted() -> Self {
        Self(String::new())
    }

    /// Codes to try for a new room, in order, until one is free.
    pub fn candidates(rng: &mut impl Rng) -> impl Iterator<Item = Self> {
        (0..3 * ATTEMPTS_AT_EACH_LENGTH).map(|collisions| Self::draw(collisions, rng))
    }

    /// Draws a code after `collisions` earlier ones were in use. It gets longer only when short ones keep colliding.
    pub fn draw(collisions: usize, rng: &mut impl Rng) -> Self {
        let digits = (MIN_CODE_DIGITS + collisions / ATTEMPTS_AT_EACH_LENGTH).min(MAX_CODE_DIGITS) as u32;
        Self(rng.random_range(10u32.pow(digits - 1)..10u32.pow(digits)).to_string())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
