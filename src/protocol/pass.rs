use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{PASS_DIGITS, token::is_lowercase_hex};

/// The secret in a link: 16 lowercase hex digits. It is kept as a number, which compares in constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Pass(u64);

impl Pass {
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self(rng.next_u64())
    }

    /// The pass that `text` spells exactly, if any.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().filter(|_| is_lowercase_hex(text, PASS_DIGITS)).map(Self)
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
