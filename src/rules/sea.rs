use serde::{Deserialize, Serialize, Serializer};

use super::{Cell, CellSet, MAX_SEA_SIZE, Ship};

pub const MIN_SEA_SIZE: u8 = 5;
pub const MAX_SHIPS: usize = 5;
pub const MIN_SHIP_LENGTH: u8 = 2;
pub const MAX_SHIP_LENGTH: u8 = 5;

/// Where a game is played: a square grid, its islands, and the ships that a fleet has. A sea that exists has room for
/// a legal fleet, a loaded one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sea {
    size: u8,
    #[cfg_attr(test, ts(as = "Vec<u8>"))]
    ships: Lengths,
    #[cfg_attr(test, ts(as = "Vec<Cell>"))]
    islands: CellSet,
}

/// The ships' lengths, longest first and then zeros. An array keeps a sea `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lengths([u8; MAX_SHIPS]);

/// The seas that a client can ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SeaName {
    #[default]
    Classic,
    Quick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeaError {
    #[error("a sea is {MIN_SEA_SIZE} to {MAX_SEA_SIZE} cells wide")]
    Size,
    #[error("a sea has 1 to {MAX_SHIPS} ships, each of {MIN_SHIP_LENGTH} to {MAX_SHIP_LENGTH} cells, longest first")]
    Ships,
    #[error("an island is outside the sea")]
    IslandOutside,
    #[error("the sea has no room for its ships")]
    NoRoom,
}

impl Sea {
    pub const CLASSIC: Self = Self { size: 10, ships: Lengths([5, 4, 3, 3, 2]), islands: CellSet::EMPTY };
    pub const QUICK: Self = Self { size: 7, ships: Lengths([4, 3, 2, 0, 0]), islands: CellSet::EMPTY };

    /// A sea of `size` × `size` cells, with `ships` of these lengths, longest first.
    pub fn new(size: u8, ships: &[u8], islands: CellSet) -> Result<Self, SeaError> {
        if !(MIN_SEA_SIZE..=MAX_SEA_SIZE).contains(&size) {
            return Err(SeaError::Size);
        }
        let is_length = |length| (MIN_SHIP_LENGTH..=MAX_SHIP_LENGTH).contains(length);
        if !(1..=MAX_SHIPS).contains(&ships.len()) || !ships.iter().all(is_length) || !ships.is_sorted_by(|a, b| a >= b)
        {
            return Err(SeaError::Ships);
        }
        let lengths = std::array::from_fn(|ship| ships.get(ship).copied().unwrap_or(0));
        let sea = Self { size, ships: Lengths(lengths), islands };
        if !sea.cells().covers(islands) {
            return Err(SeaError::IslandOutside);
        }
        if has_room(sea.water(), sea.ships()) { Ok(sea) } else { Err(SeaError::NoRoom) }
    }

    /// The number of columns, and of rows.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The lengths of a fleet's ships, longest first.
    pub fn ships(&self) -> &[u8] {
        self.ships.as_slice()
    }

    pub fn islands(&self) -> CellSet {
        self.islands
    }

    /// Every cell, islands included.
    pub fn cells(&self) -> CellSet {
        CellSet::square(self.size)
    }

    /// The cells that can hold a ship and be fired at.
    pub fn water(&self) -> CellSet {
        self.cells() & !self.islands
    }

    /// Every place for a ship of `length` while the sea is empty.
    pub fn placements(&self, length: u8) -> impl Iterator<Item = Ship> + use<> {
        Ship::placements(length, self.water())
    }

    /// Rows and calls leave out a classic sea.
    pub fn is_classic(&self) -> bool {
        *self == Self::CLASSIC
    }
}

/// Whether ships of these `lengths` fit in the `free` cells with no side shared.
fn has_room(free: CellSet, lengths: &[u8]) -> bool {
    let Some((&length, rest)) = lengths.split_first() else { return true };
    Ship::placements(length, free).any(|ship| has_room(free & !ship.cells().with_sides(), rest))
}

impl Default for Sea {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl SeaName {
    /// Every name, in the order that the page offers them.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Quick];

    pub fn sea(self) -> Sea {
        match self {
            Self::Classic => Sea::CLASSIC,
            Self::Quick => Sea::QUICK,
        }
    }
}

impl Lengths {
    fn as_slice(&self) -> &[u8] {
        &self.0[..self.0.iter().take_while(|&&length| length > 0).count()]
    }
}

impl Serialize for Lengths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

#[derive(Deserialize)]
struct Record {
    size: u8,
    ships: Vec<u8>,
    islands: Vec<Cell>,
}

impl TryFrom<Record> for Sea {
    type Error = SeaError;

    fn try_from(Record { size, ships, islands }: Record) -> Result<Self, SeaError> {
        Self::new(size, &ships, islands.into_iter().collect())
    }
}
