use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};

/// The columns, and the rows, of the largest sea. A smaller sea is its top-left corner, so a cell is the same in all.
pub const MAX_SEA_SIZE: u8 = 10;

macro_rules! names {
    ($columns:tt, $($row:literal)*) => { [$(names!($row $columns)),*] };
    ($row:literal [$($column:literal)*]) => { [$(concat!($column, $row)),*] };
}

/// Every cell's name. A shot serialises hundreds of them, so none is put together at run time.
static NAMES: [[&str; MAX_SEA_SIZE as usize]; MAX_SEA_SIZE as usize] =
    names!(["A" "B" "C" "D" "E" "F" "G" "H" "I" "J"], 1 2 3 4 5 6 7 8 9 10);

/// One square of the largest sea, written `A1` to `J10`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell(pub(super) u8);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is A1 to J10")]
pub struct CellError;

impl Cell {
    /// The length of a table that is indexed by [`Self::index`].
    pub const COUNT: usize = (MAX_SEA_SIZE * MAX_SEA_SIZE) as usize;

    /// The cell at a column and row counted from 0, if the largest sea has it.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < MAX_SEA_SIZE && row < MAX_SEA_SIZE).then(|| Self(row * MAX_SEA_SIZE + column))
    }

    /// Every cell of the largest sea, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MAX_SEA_SIZE * MAX_SEA_SIZE).map(Self)
    }

    /// 0 for column A.
    pub fn column(self) -> u8 {
        self.0 % MAX_SEA_SIZE
    }

    /// 0 for row 1.
    pub fn row(self) -> u8 {
        self.0 / MAX_SEA_SIZE
    }

    /// The position in reading order, below [`Self::COUNT`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.row())][usize::from(self.column())]
    }
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let column = text.bytes().next().ok_or(CellError)?.wrapping_sub(b'A');
        (0..MAX_SEA_SIZE).filter_map(|row| Self::new(column, row)).find(|cell| cell.name() == text).ok_or(CellError)
    }
}

impl TryFrom<String> for Cell {
    type Error = CellError;

    fn try_from(text: String) -> Result<Self, CellError> {
        text.parse()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
