//! The commands that a socket can send to a party. docs/protocol.md describes each.

use serde::Deserialize;
use serde_json::Value;

use super::RaidStage;
use crate::protocol::{Gender, InRange, MAX_RAID_SEAS, MAX_RAID_SECONDS, MIN_RAID_SECONDS};
use crate::rules::{Cell, SeaName};

/// Names a player. Ids count from 1, and a party never reuses one.
pub type PlayerId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(tag = "type"))]
#[rustfmt::skip]
pub enum PartyCommand {
    Sync,
    Enter { name: String, #[cfg_attr(test, ts(optional))] gender: Option<Gender> },
    Remove { player: PlayerId },
    Restore { player: PlayerId },
    Door { open: bool },
    Start {
        edition: u32,
        #[serde(default)] without: Vec<PlayerId>,
        #[cfg_attr(test, ts(optional))] sea: Option<SeaName>,
        #[cfg_attr(test, ts(optional))] format: Option<EditionFormat>,
        #[cfg_attr(test, ts(as = "Option<u32>", optional))] seas: Option<InRange<1, MAX_RAID_SEAS>>,
        #[cfg_attr(test, ts(as = "Option<u32>", optional))]
        seconds: Option<InRange<MIN_RAID_SECONDS, MAX_RAID_SECONDS>>,
    },
    Fire { edition: u32, number: u32, at: Cell },
    Next { edition: u32, number: u32, #[cfg_attr(test, ts(optional))] during: Option<RaidStage> },
    Hold { edition: u32, number: u32 },
    Race,
    Inspect { player: PlayerId },
    Review { #[cfg_attr(test, ts(optional))] player: Option<PlayerId> },
    Finish { edition: u32 },
    Appoint { player: PlayerId },
    Friendly { want: bool },
    Claim { player: PlayerId },
    Admit { player: PlayerId, ticket: String, allow: bool },
    Invite { #[serde(default)] open: bool },
    Notify { #[cfg_attr(test, ts(type = "PushSubscriptionJSON | null"))] subscription: Value },
    Visibility { visible: bool },
}

/// What `start` can start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum EditionFormat {
    Knockout,
    Raid,
}
