//! What is asked of an object from outside. Caller and object may be of different releases during a
//! deploy, so these forms only ever grow.

use serde::{Deserialize, Serialize};

use super::OpenSocket;
use crate::{
    protocol::{CloseCode, Code, NewParty, NewRoom, Pass, TokenHash},
    room::{Amendment, Arrangement, Report},
    stats::Count,
};

/// A request to an object. Each gets exactly one [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the fields' types say it")]
pub enum Call {
    /// Make a room, unless anything is stored under this code.
    #[serde(rename = "create")]
    CreateRoom {
        code: Code,
        #[serde(rename = "order")]
        request: NewRoom,
        pass: Option<Pass>,
    },
    /// Open a socket for this caller.
    Connect(Caller),
    /// Give this caller's view, without counting it as present.
    #[serde(rename = "look")]
    GetView(Caller),
    /// Give the pass, if this caller has a seat, a place or a role.
    #[serde(rename = "show_pass")]
    GetPass(Caller),
    /// Make a room with both its players seated. It may be repeated, and is then answered as it was.
    Arrange { code: Code, arrangement: Arrangement },
    /// Open a socket for this token to wait on for a stranger.
    Enqueue { token: TokenHash },
    /// Make a party, unless anything is stored under this code.
    #[serde(rename = "gather")]
    CreateParty {
        code: Code,
        #[serde(rename = "order")]
        request: NewParty,
        pass: Option<Pass>,
    },
    /// Note a match's result. It may be repeated, and counts once.
    Report(Report),
    /// Change a room as its party says. It may be repeated.
    Amend(Amendment),
    /// Add this to the tally.
    Count(Count),
    /// Give the tally.
    #[serde(rename = "show_tally")]
    GetStats,
}

/// Who asks to come into a room or a party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caller {
    /// It may hold no seat.
    pub token: TokenHash,
    /// A wrong one is as good as none.
    pub pass: Option<Pass>,
    /// The call has not been counted as one of its address's tries. If it turns out to be one, the answer is
    /// [`Answer::NoRoom`] or [`Answer::CountAndRetry`], and nothing else happens.
    #[serde(default)]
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
    /// The tally or the pass that was asked for.
    Body(String),
    /// What a look is shown.
    View {
        /// The view, as a message.
        text: String,
        /// When the room or party expires unless it changes, in milliseconds since 1970.
        expires_at: u64,
    },
    /// There is no room, or its code is closed to this caller.
    NoRoom,
    /// Only the open code lets this caller in, so it must call again once it has been counted.
    CountAndRetry,
    /// Storage failed because the day's allowance is spent.
    QuotaSpent,
    /// Storage failed, or no answer came.
    Unavailable,
    /// The socket is to be opened under this id, before the outputs that follow.
    Connected(OpenSocket),
    /// The socket is to be opened only to be closed.
    Rejected(CloseCode),
}
