use serde::{Deserialize, Serialize};

use super::{DEFAULT_CLOCK_SECONDS, MAX_CLOCK_SECONDS, MIN_CLOCK_SECONDS};

/// The time that a clock allows for one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seconds(u16);

impl Seconds {
    /// The clock of a game whose players did not choose one.
    pub const DEFAULT: Self = Self(DEFAULT_CLOCK_SECONDS);

    pub fn as_millis(self) -> u64 {
        u64::from(self.0) * 1000
    }
}

impl TryFrom<u16> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: u16) -> Result<Self, Self::Error> {
        let allowed = MIN_CLOCK_SECONDS..=MAX_CLOCK_SECONDS;
        allowed.contains(&seconds).then_some(Self(seconds)).ok_or("a clock is 2 to 600 seconds")
    }
}
