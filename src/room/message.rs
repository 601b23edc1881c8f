//! What the server sends.

use serde::Serialize;

use super::{Emoji, Refusal, View};
use crate::{bot::ReviewedShot, rules::Seat};

/// One message to a socket.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "docs/protocol.md describes each")]
pub enum Message<'a> {
    State(&'a View<'a>),
    Refused(&'a Refusal),
    Review { round: u32, shots: &'a [ReviewedShot] },
    React { by: Seat, emoji: Emoji },
}

impl Message<'_> {
    /// The JSON text, with the `id` of the command that it answers, if any.
    pub fn to_json(&self, id: Option<i64>) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Reply<'a> {
            #[serde(flatten)]
            message: &'a Message<'a>,
            #[serde(skip_serializing_if = "Option::is_none")]
            id: Option<i64>,
        }
        serde_json::to_string(&Reply { message: self, id })
    }
}

/// Why the server closes a socket. A browser cannot read the status of a failed upgrade, so sockets
/// that are turned away get one of these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "CloseCode::reason says what each means")]
pub enum CloseCode {
    SeatCrowded = 4001,
    GalleryCrowded = 4003,
    NoRoom = 4004,
    TooFast = 4008,
    BadFrame = 4009,
    Unavailable = 4010,
}

impl CloseCode {
    /// English for developers. A close frame holds at most 123 bytes of it.
    pub fn reason(self) -> &'static str {
        match self {
            Self::SeatCrowded => "a newer socket on this seat pushed this one out",
            Self::GalleryCrowded => "a newer watcher pushed this one out",
            Self::NoRoom => "no such room, or it expired",
            Self::TooFast => "too many messages or sockets",
            Self::BadFrame => "messages are text, of at most 2 KiB",
            Self::Unavailable => "the room cannot be read just now",
        }
    }
}
