//! The commands that a socket can send to a room. docs/protocol.md describes each.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::protocol::Gender;
use crate::rules::{Cell, Seat, Weapon};

/// Names, fleets and subscriptions stay unparsed here, because their faults have refusals of their own, which come
/// after the general ones.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(tag = "type"))]
#[rustfmt::skip]
pub enum Command {
    Sync,
    Join { round: u32, name: String, #[cfg_attr(test, ts(optional))] gender: Option<Gender> },
    Lock { round: u32, fleet: Vec<String> },
    Fire { round: u32, turn: usize, at: Cell, #[cfg_attr(test, ts(optional))] weapon: Option<Weapon> },
    Helm { round: u32 },
    Resign { round: u32 },
    Abandon { round: u32 },
    Show { round: u32 },
    Rematch { round: u32, want: bool },
    Vacate { round: u32 },
    Eject { round: u32 },
    Claim { round: u32, seat: Seat },
    Admit { round: u32, ticket: String, allow: bool },
    Confirm { round: u32 },
    Revoke { round: u32, #[serde(default)] undo: bool },
    Invite { #[serde(default)] open: bool },
    Review { round: u32 },
    React { emoji: Emoji },
    Notify { #[cfg_attr(test, ts(type = "PushSubscriptionJSON | null"))] subscription: Value },
    Visibility { visible: bool },
}

impl Command {
    /// Whether the command may give a token a seat, or take one away.
    pub fn moves_seats(&self) -> bool {
        matches!(
            self,
            Self::Join { .. } | Self::Vacate { .. } | Self::Eject { .. } | Self::Admit { .. } | Self::Revoke { .. }
        )
    }
}

/// The reactions. There is no free text, so there is nothing to moderate. A new one also goes in `ALL`, and
/// raises `PROTOCOL`, since an older page has no picture for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Emoji {
    Hello,
    Nice,
    Ouch,
    Think,
    Hurry,
    Gg,
}

impl Emoji {
    /// Every reaction, in the order that the page offers them.
    pub const ALL: [Self; 6] = [Self::Hello, Self::Nice, Self::Ouch, Self::Think, Self::Hurry, Self::Gg];
}
