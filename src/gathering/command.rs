//! What clients send to a gathering.

use serde::{Deserialize, Serialize};

use super::PlayerId;
use crate::{
    room::{Reason, Refusal, Seconds, TokenHash, read_body},
    rules::Mode,
};

/// What a socket asks of its gathering.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GatheringCommand"))]
#[allow(missing_docs, reason = "docs/protocol.md describes each")]
pub enum Command {
    Sync,
    Enter {
        name: String,
    },
    Remove {
        player: PlayerId,
    },
    Restore {
        player: PlayerId,
    },
    Door {
        open: bool,
    },
    Start {
        edition: u32,
        #[serde(default)]
        without: Vec<PlayerId>,
    },
    Finish {
        edition: u32,
    },
    Appoint {
        player: PlayerId,
    },
    Friendly {
        want: bool,
    },
    Claim {
        player: PlayerId,
    },
    Admit {
        player: PlayerId,
        ticket: String,
        allow: bool,
    },
    Invite {
        #[serde(default)]
        open: bool,
    },
}

/// A checked request for a new gathering.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// The organiser's.
    pub token: TokenHash,
    /// Every match's house rule.
    pub mode: Mode,
    /// There is always one, so that no match can hold up the rest.
    pub clock: Seconds,
}

impl Order {
    /// Reads the body of `POST /api/gatherings`.
    pub fn parse(body: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Body {
            token: String,
            mode: Option<Mode>,
            clock: Option<Seconds>,
        }
        let expected = "expected JSON with token, and optionally mode and a clock of 2 to 600 seconds";
        let Body { token, mode, clock } = read_body(body).ok_or_else(|| Reason::BadMessage.because(expected))?;
        Ok(Self {
            token: TokenHash::checked(&token)?,
            mode: mode.unwrap_or_default(),
            clock: clock.unwrap_or(Seconds::USUAL),
        })
    }
}
