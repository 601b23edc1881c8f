//! Who may come in without a seat. A code can be guessed, so it works only for a while after it was shown. A link
//! carries a pass, which cannot be guessed and always works.

use serde::{Deserialize, Serialize};

use crate::protocol::Pass;

/// The code stays open this fraction longer than it must, so that showing it again so soon needs no write.
const SLACK_DIVISOR: u64 = 60;

/// A room's or a party's pass, and when its code was last shown. One that has no `Access` is always open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    pub pass: Pass,
    /// Milliseconds since 1970.
    opened_at: u64,
}

impl Access {
    pub fn new(pass: Pass, now: u64) -> Self {
        Self { pass, opened_at: now }
    }

    /// How much longer the code works, in milliseconds, when each showing opens it for `window`.
    pub fn open_for(self, window: u64, now: u64) -> u64 {
        (self.opened_at + window + window / SLACK_DIVISOR).saturating_sub(now)
    }
}
