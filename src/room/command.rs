//! What clients send.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Name, Reason, Refusal, Seconds, TokenHash};
use crate::{
    bot::Level,
    rules::{Cell, Mode, Seat},
};

/// The most that a request body or a socket message may hold.
pub const MAX_MESSAGE_BYTES: usize = 2048;

/// What a socket asks of its room. Names and fleets stay text here, as their faults have refusals of
/// their own, which come after the general ones.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "docs/protocol.md describes each")]
pub enum Command {
    Sync,
    Join {
        round: u32,
        name: String,
    },
    Lock {
        round: u32,
        fleet: Vec<String>,
    },
    Fire {
        round: u32,
        turn: usize,
        at: Cell,
    },
    Helm {
        round: u32,
    },
    Resign {
        round: u32,
    },
    Abandon {
        round: u32,
    },
    Show {
        round: u32,
    },
    Rematch {
        round: u32,
        want: bool,
    },
    Vacate {
        round: u32,
    },
    Eject {
        round: u32,
    },
    Claim {
        round: u32,
        seat: Seat,
    },
    Admit {
        round: u32,
        ticket: String,
        allow: bool,
    },
    Confirm {
        round: u32,
    },
    Revoke {
        round: u32,
        #[serde(default)]
        undo: bool,
    },
    Invite {
        #[serde(default)]
        open: bool,
    },
    Review {
        round: u32,
    },
    React {
        emoji: Emoji,
    },
}

impl Command {
    /// Whether it may give a token a seat, or take one away.
    pub fn moves_seats(&self) -> bool {
        matches!(
            self,
            Self::Join { .. } | Self::Vacate { .. } | Self::Eject { .. } | Self::Admit { .. } | Self::Revoke { .. }
        )
    }
}

/// The reactions. There is no free text, so there is nothing to moderate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Emoji {
    Hello,
    Nice,
    Ouch,
    Think,
    Hurry,
    Gg,
}

/// A parsed socket message.
#[derive(Debug)]
pub struct Envelope<C = Command> {
    /// To be echoed on the reply, even when the rest does not parse.
    pub id: Option<i64>,
    /// The command, or `bad_message`.
    pub command: Result<C, Refusal>,
}

impl<C: DeserializeOwned> Envelope<C> {
    /// Reads one text message.
    pub fn parse(text: &str) -> Self {
        let fields = object(text.as_bytes()).unwrap_or_default();
        let id = fields["id"].as_i64();
        let command = if id.is_none() && !fields["id"].is_null() {
            Err(Reason::BadMessage.because("id must be an integer"))
        } else {
            C::deserialize(&fields).map_err(|_| Reason::BadMessage.into())
        };
        Self { id, command }
    }
}

/// A checked request for a new room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// The host's name.
    pub name: Name,
    /// The host's token.
    pub token: TokenHash,
    /// Seats the computer as guest.
    pub bot: Option<Level>,
    /// The house rule.
    pub mode: Mode,
    /// Never with `bot`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Seconds>,
}

impl Order {
    /// Reads the body of `POST /api/rooms`.
    pub fn parse(body: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Body {
            name: String,
            token: String,
            bot: Option<Level>,
            mode: Option<Mode>,
            clock: Option<Seconds>,
        }
        let expected = "expected JSON with name, token, and optionally mode, and bot or a clock of 2 to 600 seconds";
        let Body { name, token, bot, mode, clock } = read_body(body)
            .filter(|body: &Body| body.bot.is_none() || body.clock.is_none())
            .ok_or_else(|| Reason::BadMessage.because(expected))?;
        let token = TokenHash::checked(&token)?;
        Ok(Self { name: Name::clean(&name)?, token, bot, mode: mode.unwrap_or_default(), clock })
    }
}

pub(crate) fn read_body<T: DeserializeOwned>(body: &[u8]) -> Option<T> {
    T::deserialize(&object(body)?).ok()
}

/// Left to itself, serde would also take an array of the fields in order.
fn object(json: &[u8]) -> Option<Value> {
    serde_json::from_slice(json).ok().filter(Value::is_object)
}
