//! The calls that the Worker and other objects make to an object. During a deploy or a rollback the caller and the
//! object may be of different releases, so the JSON of an existing call must not change.

use serde::{Deserialize, Serialize};

use super::OpenSocket;
use crate::protocol::{CloseCode, Code, NewChallenge, NewParty, NewRoom, Pass, TokenHash};
use crate::room::{Amendment, Arrangement, Report};
use crate::stats::Count;

/// A request to an object. Each gets exactly one [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Call {
    /// Make a room, unless anything is stored under this code.
    #[serde(rename = "create")]
    CreateRoom { code: Code, #[serde(rename = "order")] request: NewRoom, pass: Pass },
    /// Open a socket for this caller.
    Connect(Caller),
    /// Give this caller's view, without counting the caller as online.
    #[serde(rename = "look")]
    GetView(Caller),
    /// Give the pass, if this caller has a seat, a place or a role.
    #[serde(rename = "show_pass")]
    GetPass(Caller),
    /// Make a room with both its players seated. This is idempotent.
    Arrange { code: Code, arrangement: Arrangement },
    /// Open a socket for this token to wait on for a stranger.
    Enqueue { token: TokenHash },
    /// Make a party, unless anything is stored under this code.
    #[serde(rename = "gather")]
    CreateParty { code: Code, #[serde(rename = "order")] request: NewParty, pass: Pass },
    /// Make a challenge, unless anything is stored under this code.
    CreateChallenge { code: Code, request: NewChallenge, pass: Pass },
    /// Record a match's result. This is idempotent.
    Report(Report),
    /// Change a room as its party says. This is idempotent.
    Amend(Amendment),
    /// Add this to the statistics.
    Count(Count),
    /// Give the statistics.
    #[serde(rename = "show_tally")]
    GetStats,
    /// Give the key for Web Push, and make it if there is none. The first `site` that is given is kept with it.
    GetPushKey { site: Option<String> },
}

/// Who asks to come into a room or a party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caller {
    pub token: TokenHash,
    /// A wrong pass counts as none.
    pub pass: Option<Pass>,
    /// The Worker has not counted this call against its address's limit. If it has to be counted, the answer is
    /// [`Answer::NoRoom`] or [`Answer::CountAndRetry`], and nothing else happens.
    pub uncounted: bool,
}

/// How a [`Call`] went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The room or party is stored.
    Created,
    /// The result, amendment or count is stored, or was not awaited.
    Acknowledged,
    /// The code is in use.
    Taken,
    /// The statistics, the pass or the key that was asked for.
    Body(String),
    /// A view as a message, with when its room or party last changed and will expire, in milliseconds since 1970.
    View { text: String, changed_at: u64, expires_at: u64 },
    /// There is no room, or its code is closed to this caller.
    NoRoom,
    /// Only the open code lets this caller in, so it must call again once it has been counted.
    CountAndRetry,
    /// Storage failed because the day's quota is spent.
    QuotaSpent,
    /// Storage failed, or no answer came.
    Unavailable,
    /// The driver must open this socket before it performs the outputs that follow.
    Connected(OpenSocket),
    /// The driver must open a socket only to close it with this code.
    Rejected(CloseCode),
}
