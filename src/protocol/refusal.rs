use serde::Serialize;

use super::NameError;
use crate::rules::{FleetError, MoveError};

/// The stable word for why a request or a command failed. docs/protocol.md explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reason {
    AlreadyFired,
    AlreadyLocked,
    BadCell,
    BadFleet,
    BadMessage,
    BadMethod,
    BadName,
    BadSubscription,
    NameTaken,
    NoClaim,
    NoGuest,
    NoPlayer,
    NoRoom,
    NoWeapon,
    NotAllowed,
    NotFound,
    NotSeated,
    NotYourTurn,
    RoomFull,
    SeatInUse,
    Stale,
    TooFast,
    TooFew,
    TooLarge,
    Unavailable,
    UpgradeRequired,
    WrongPhase,
}

/// A failure, as the client is told of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    pub reason: Reason,
    /// An explanation for developers. It never quotes the input, which could hold a secret.
    pub detail: String,
    /// With `bad_name`: what was wrong with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub cause: Option<NameError>,
    /// With `unavailable`, once the day's quota is spent: when it resets, in milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub resumes_at: Option<u64>,
    /// With a refusal to `enter`: the player who has that name, or one that looks like it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub player: Option<u32>,
}

impl Reason {
    /// A refusal with a more exact detail than the usual one.
    pub fn because(self, detail: impl ToString) -> Refusal {
        Refusal { reason: self, detail: detail.to_string(), cause: None, resumes_at: None, player: None }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        reason.because(match reason {
            Reason::AlreadyFired => "there is no untried cell for that move to fire at",
            Reason::AlreadyLocked => "this seat has already locked its fleet",
            Reason::BadCell => "that cell is outside the sea, or a shot was aimed at an island",
            Reason::BadFleet => "the fleet is not legal",
            Reason::BadMessage => "not a known command with all its fields in their right forms",
            Reason::BadMethod => "this path does not take that method",
            Reason::BadName => "the name cannot be used",
            Reason::BadSubscription => "expected null, or a PushSubscription with an endpoint and its two keys",
            Reason::NameTaken => "another player has that name, or one that looks like it",
            Reason::NoClaim => "no claim has that ticket",
            Reason::NoGuest => "no person holds the guest's seat",
            Reason::NoPlayer => "no player has that id",
            Reason::NoRoom => "no such room, or its code is closed",
            Reason::NoWeapon => "this player does not have that weapon, or has used it",
            Reason::NotAllowed => "this token may not do that",
            Reason::NotFound => "no such path",
            Reason::NotSeated => "this token holds no seat",
            Reason::NotYourTurn => "it is not this seat's turn",
            Reason::RoomFull => "both seats are taken",
            Reason::SeatInUse => "that seat is online",
            Reason::Stale => "made for another round or turn",
            Reason::TooFast => "too many in a short time; wait and try again",
            Reason::TooFew => "a knockout or a raid needs two players",
            Reason::TooLarge => "the body is over 2 KiB",
            Reason::Unavailable => "storage cannot be reached just now; try again",
            Reason::UpgradeRequired => "this path takes only a WebSocket",
            Reason::WrongPhase => "not possible in this phase",
        })
    }
}

impl From<NameError> for Refusal {
    fn from(error: NameError) -> Self {
        Self { cause: Some(error), ..Reason::BadName.because(error) }
    }
}

impl From<FleetError> for Refusal {
    fn from(error: FleetError) -> Self {
        Reason::BadFleet.because(error)
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::NotYourTurn => Reason::NotYourTurn.into(),
            MoveError::HuntOver => Reason::WrongPhase.into(),
            MoveError::NoWeapon => Reason::NoWeapon.into(),
            MoveError::BadCell => Reason::BadCell.into(),
            MoveError::AlreadyFired => Reason::AlreadyFired.into(),
        }
    }
}
