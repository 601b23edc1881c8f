use serde::Serialize;

use super::{Emoji, View};
use crate::bot::ReviewedShot;
use crate::hunt::HuntView;
use crate::protocol::{Code, Pass, Refusal};
use crate::rules::Seat;

/// A message from the server to a socket. docs/protocol.md describes each. A party's view is in `party::view`.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[rustfmt::skip]
pub enum Message<'a> {
    State(&'a View<'a>),
    Hunt(&'a HuntView<'a>),
    Refused(&'a Refusal),
    Review { round: u32, shots: &'a [ReviewedShot] },
    React { by: Seat, emoji: Emoji },
    Invitation { pass: Option<Pass>, #[cfg_attr(test, ts(type = "number | null"))] open_for: Option<u64> },
    Waiting,
    Matched { code: &'a Code },
}
