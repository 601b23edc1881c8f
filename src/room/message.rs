//! What the server sends.

use serde::Serialize;

use super::{Emoji, View};
use crate::{
    bot::ReviewedShot,
    protocol::{Code, Pass, Refusal},
    rules::Seat,
};

/// One message to a socket.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "docs/protocol.md describes each")]
pub enum Message<'a> {
    State(&'a View<'a>),
    Refused(&'a Refusal),
    Review {
        round: u32,
        shots: &'a [ReviewedShot],
    },
    React {
        by: Seat,
        emoji: Emoji,
    },
    Invitation {
        pass: Option<Pass>,
        #[cfg_attr(test, ts(type = "number | null"))]
        open_for: Option<u64>,
    },
    Waiting,
    Matched {
        code: &'a Code,
    },
}
