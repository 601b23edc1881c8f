//! A move is a shot or the use of a weapon. An [`Aim`] is what the player chose, and a [`Move`] adds what came of it.

use serde::{Deserialize, Serialize, Serializer};

use super::{Cell, CellError, CellSet, Weapon};

/// A shot at a cell, or a weapon aimed at it. A shot is stored as `C6`, and a weapon as `sonar C6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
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

impl Serialize for Aim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.weapon {
            None => self.at.serialize(serializer),
            Some(weapon) => serializer.collect_str(&format_args!("{}{}", stored_prefix(weapon), self.at)),
        }
    }
}

impl TryFrom<String> for Aim {
    type Error = CellError;

    fn try_from(text: String) -> Result<Self, CellError> {
        let weapon = Weapon::ALL.into_iter().find(|&weapon| text.starts_with(stored_prefix(weapon)));
        Ok(Self { at: text[weapon.map_or("", stored_prefix).len()..].parse()?, weapon })
    }
}

fn stored_prefix(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Sonar => "sonar ",
        Weapon::Torpedo => "torpedo ",
        Weapon::Barrage => "barrage ",
    }
}
