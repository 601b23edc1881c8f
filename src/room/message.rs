//! What the server sends.

use serde::Serialize;

use super::{Code, Emoji, Pass, Refusal, View, json::in_ascii};
use crate::{bot::ReviewedShot, rules::Seat};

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
        #[cfg_attr(test, ts(type = "string | null"))]
        pass: Option<Pass>,
        #[cfg_attr(test, ts(type = "number | null"))]
        open_for: Option<u64>,
    },
    Waiting,
    Matched {
        code: &'a Code,
    },
}

/// A message's text, with the `id` of the command that it answers, if any.
pub fn to_json(message: &impl Serialize, id: Option<i64>) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Reply<T> {
        #[serde(flatten)]
        message: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<i64>,
    }
    in_ascii(&Reply { message, id })
}
