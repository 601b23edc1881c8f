//! The bodies of the HTTP API's requests and replies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Code, Gender, Name, Pass, Reason, Refusal, Seconds, TokenHash, read_object};
use crate::bot::Level;
use crate::rules::{Fleet, Mode, Sea, SeaName};

/// The body of `POST /api/rooms`, as sent.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct CreateRoomBody {
    name: String,
    gender: Option<Gender>,
    token: String,
    bot: Option<Level>,
    mode: Option<Mode>,
    sea: Option<SeaName>,
    arsenal: Option<bool>,
    clock: Option<Seconds>,
}

/// A validated request for a new room. The name and the token are the host's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewRoom {
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
    pub token: TokenHash,
    /// Seats the computer as the guest.
    pub bot: Option<Level>,
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "Sea::is_classic")]
    pub sea: Sea,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub arsenal: bool,
    /// A room with a `bot` never has a clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Seconds>,
}

impl NewRoom {
    /// Reads the body of `POST /api/rooms`.
    pub fn parse(body: &[u8]) -> Result<Self, Refusal> {
        let expected = "expected JSON with name, token, and optionally gender, mode, sea, arsenal, and bot or a clock of 2 to 600 s";
        let CreateRoomBody { name, gender, token, bot, mode, sea, arsenal, clock } = read_object(body)
            .filter(|body: &CreateRoomBody| body.bot.is_none() || body.clock.is_none())
            .ok_or_else(|| Reason::BadMessage.because(expected))?;
        let token = TokenHash::parse(&token)?;
        let (mode, sea, arsenal) = (mode.unwrap_or_default(), sea.unwrap_or_default().sea(), arsenal == Some(true));
        Ok(Self { name: Name::clean(&name)?, gender, token, bot, mode, sea, arsenal, clock })
    }
}

/// The body of `POST /api/gatherings`, as sent.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct CreatePartyBody {
    token: String,
    mode: Option<Mode>,
    sea: Option<SeaName>,
    clock: Option<Seconds>,
}

/// A validated request for a new party. The token is the organiser's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewParty {
    pub token: TokenHash,
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "Sea::is_classic")]
    pub sea: Sea,
    /// A party always has a clock, so that no match can hold up the rest.
    pub clock: Seconds,
}

impl NewParty {
    /// Reads the body of `POST /api/gatherings`.
    pub fn parse(body: &[u8]) -> Result<Self, Refusal> {
        let expected = "expected JSON with token, and optionally mode, sea and a clock of 2 to 600 seconds";
        let CreatePartyBody { token, mode, sea, clock } =
            read_object(body).ok_or_else(|| Reason::BadMessage.because(expected))?;
        let token = TokenHash::parse(&token)?;
        let (mode, sea) = (mode.unwrap_or_default(), sea.unwrap_or_default().sea());
        Ok(Self { token, mode, sea, clock: clock.unwrap_or(Seconds::DEFAULT) })
    }
}

/// The body of `POST /api/challenges`, as sent.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct CreateChallengeBody {
    name: String,
    gender: Option<Gender>,
    token: String,
    fleet: Vec<String>,
    sea: Option<SeaName>,
}

/// A validated request for a new challenge. The name, the token and the fleet are its author's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewChallenge {
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
    pub token: TokenHash,
    pub sea: Sea,
    pub fleet: Fleet,
}

impl NewChallenge {
    /// Reads the body of `POST /api/challenges`.
    pub fn parse(body: &[u8]) -> Result<Self, Refusal> {
        let expected = "expected JSON with name, token, fleet, and optionally gender and sea";
        let CreateChallengeBody { name, gender, token, fleet, sea } =
            read_object(body).ok_or_else(|| Reason::BadMessage.because(expected))?;
        let (token, sea) = (TokenHash::parse(&token)?, sea.unwrap_or_default().sea());
        Ok(Self { name: Name::clean(&name)?, gender, token, sea, fleet: Fleet::parse(&sea, &fleet)? })
    }
}

/// The reply to a request that creates a room, a party or a challenge.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CreatedBody {
    pub code: Code,
    pub pass: Pass,
}

/// The reply to `GET /api/health`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HealthBody {
    pub version: &'static str,
}

/// The reply to `GET /api/push/key`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PushKeyBody {
    pub key: String,
}

/// The reply to `GET /api/stats`. Days are counted from 1970, in UTC.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatsBody<'a> {
    pub today: u64,
    pub days: &'a BTreeMap<u64, BTreeMap<String, u64>>,
}
