//! The commands that a socket can send to a party. docs/protocol.md describes each.

use serde::Deserialize;

use crate::rules::SeaName;

/// Names a player. Ids count from 1, and a party never reuses one.
pub type PlayerId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(tag = "type"))]
#[rustfmt::skip]
pub enum PartyCommand {
    Sync,
    Enter { name: String },
    Remove { player: PlayerId },
    Restore { player: PlayerId },
    Door { open: bool },
    Start {
        edition: u32,
        #[serde(default)] without: Vec<PlayerId>,
        #[cfg_attr(test, ts(optional))] sea: Option<SeaName>,
    },
    Finish { edition: u32 },
    Appoint { player: PlayerId },
    Friendly { want: bool },
    Claim { player: PlayerId },
    Admit { player: PlayerId, ticket: String, allow: bool },
    Invite { #[serde(default)] open: bool },
}
