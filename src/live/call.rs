//! What is asked of an object from outside. Caller and object may be of different releases during a
//! deploy, so these forms only ever grow.

use serde::{Deserialize, Serialize};

use super::{CloseCode, OpenSocket};
use crate::{
    gathering,
    room::{Arrangement, Code, Order, Report, TokenHash},
    tally::Count,
};

/// A request to an object. Each gets exactly one [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the fields' types say it")]
pub enum Call {
    /// Make a room, unless anything is stored under this code.
    Create { code: Code, order: Order },
    /// Open a socket for this token.
    Connect { token: TokenHash },
    /// Give this token's view, without counting it as present.
    Look { token: TokenHash },
    /// Make a room with both its players seated. It may be repeated, and is then answered as it was.
    Arrange { code: Code, arrangement: Arrangement },
    /// Open a socket for this token to wait on for a stranger.
    Enqueue { token: TokenHash },
    /// Make a gathering, unless anything is stored under this code.
    Gather { code: Code, order: gathering::Order },
    /// Note a match's result. It may be repeated, and counts once.
    Report(Report),
    /// Add this to the tally.
    Count(Count),
    /// Give the tally.
    ShowTally,
}

/// How a [`Call`] went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The room or gathering is stored.
    Created,
    /// The result or count is stored, or was not awaited.
    Noted,
    /// The code is in use.
    Taken,
    /// The view that was asked for, as a message.
    Seen(String),
    /// There is no room to look at.
    NoRoom,
    /// Storage failed, or no answer came.
    Unavailable,
    /// The socket is to be opened under this id, before the outputs that follow.
    Connected(OpenSocket),
    /// The socket is to be opened only to be closed.
    TurnedAway(CloseCode),
}
