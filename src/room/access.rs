//! Who may come in without a seat. A code can be guessed, so it works only for a while after it was shown. A link
//! carries a pass, which cannot be guessed and always works.

use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::token::is_lowercase_hex;

/// The code stays open this fraction longer than it must, so that showing it again so soon needs no write.
const SLACK_DIVISOR: u64 = 60;

/// The secret in a link: 16 lowercase hex digits. It is kept as a number, which compares in constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pass(u64);

impl Pass {
    /// A new random pass.
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self(rng.next_u64())
    }

    /// The pass that `text` spells exactly, if any.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().filter(|_| is_lowercase_hex(text, 16)).map(Self)
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Pass> for String {
    fn from(pass: Pass) -> Self {
        pass.to_string()
    }
}

impl TryFrom<String> for Pass {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a pass is 16 lowercase hex digits")
    }
}

/// A room's or a gathering's pass, and when its code was last shown. One that has no `Access` is always open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    /// It never changes.
    pub pass: Pass,
    /// Milliseconds since 1970.
    opened_at: u64,
}

impl Access {
    /// Access whose code is opened at `now`.
    pub fn new(pass: Pass, now: u64) -> Self {
        Self { pass, opened_at: now }
    }

    /// How much longer the code works, in milliseconds, when each showing opens it for `window`.
    pub fn open_for(self, window: u64, now: u64) -> u64 {
        (self.opened_at + window + window / SLACK_DIVISOR).saturating_sub(now)
    }
}
