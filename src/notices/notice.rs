use serde::{Deserialize, Serialize};

use crate::protocol::Code;

/// What a notice tells of. Those of a room are in the order that they happen in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NoticeEvent {
    /// A friend has taken the guest's seat.
    Joined,
    /// A new round has begun, and the player has yet to place.
    Place,
    Turn,
    Over,
    /// The opponent asks for a rematch.
    Rematch,
    /// The player's match in a knockout is ready.
    Match,
    /// Someone has finished the player's challenge.
    Result,
    /// The game has waited a day for the player.
    Reminder,
}

/// The plaintext of a push. It holds only what a watcher could see, and the page's service worker words it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    pub code: Code,
    pub event: NoticeEvent,
    /// The other player. A stranger and a removed player have none.
    pub name: Option<String>,
    /// The player's hits and the opponent's, once a battle has begun.
    pub score: Option<(usize, usize)>,
    /// Whether the player won, once the round has a winner.
    pub won: Option<bool>,
    /// The shots that a challenge's hunter took.
    pub shots: Option<u32>,
    #[serde(skip)]
    pub position: Position,
}

/// Orders a player's notices, so that none is sent twice: a round, an event, and which one of that event it is.
pub type Position = (u32, NoticeEvent, u32);

impl Notice {
    pub fn new(code: &Code, position: Position, name: Option<&str>) -> Self {
        let name = name.filter(|name| !name.is_empty()).map(String::from);
        Self { code: code.clone(), event: position.1, name, score: None, won: None, shots: None, position }
    }
}
