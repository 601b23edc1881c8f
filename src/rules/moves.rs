//! A move is a shot or the use of a weapon. An [`Aim`] is what the player chose, and a [`Move`] adds what came of it.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Weapon};

/// A shot at a cell, or a weapon aimed at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredAim", into = "StoredAim")]
pub struct Aim {
    pub at: Cell,
    pub weapon: Option<Weapon>,
}

/// A move, as everyone saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Move {
    pub at: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Weapon>,
    /// The cells that a torpedo or a barrage fired at, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<Vec<Cell>>", optional))]
    pub cells: Option<CellSet>,
    /// The number of ship cells that a sonar found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u8>,
    #[serde(skip)]
    pub outcome: Outcome,
}

/// The best that a move did to any of its cells. A sonar's is a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ShotResult"))]
pub enum Outcome {
    Miss,
    /// A ship was hit. The attacker is not told which.
    Hit,
    /// The last cell of a ship was hit.
    Sunk,
}

/// What a sonar said: `count` of the cells in the 3 × 3 around `at` hold a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sounding {
    pub at: Cell,
    pub count: u8,
}

/// Why a move is refused, in the order that these are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NotYourTurn,
    HuntOver,
    NoWeapon,
    /// The cell is outside the sea, or a shot is aimed at an island.
    BadCell,
    /// The move would fire at no untried cell.
    AlreadyFired,
}

impl Move {
    pub fn aim(&self) -> Aim {
        Aim { at: self.at, weapon: self.weapon }
    }

    /// The cells that the move fired at.
    pub fn fired_at(&self) -> CellSet {
        if self.weapon.is_none() { self.at.into() } else { self.cells.unwrap_or_default() }
    }
}

impl From<Cell> for Aim {
    fn from(at: Cell) -> Self {
        Self { at, weapon: None }
    }
}

/// Nearly every move is a shot, so a shot is stored as its cell alone.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredAim {
    Shot(Cell),
    Weapon { at: Cell, weapon: Weapon },
}

impl From<Aim> for StoredAim {
    fn from(Aim { at, weapon }: Aim) -> Self {
        weapon.map_or(Self::Shot(at), |weapon| Self::Weapon { at, weapon })
    }
}

impl From<StoredAim> for Aim {
    fn from(stored: StoredAim) -> Self {
        match stored {
            StoredAim::Shot(at) => at.into(),
            StoredAim::Weapon { at, weapon } => Self { at, weapon: Some(weapon) },
        }
    }
}
