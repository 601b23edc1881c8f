use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::{Cell, SIDE};

const BOARD: u128 = (1 << (SIDE * SIDE)) - 1;
/// One bit in every ten.
const FIRST_COLUMN: u128 = BOARD / ((1 << SIDE) - 1);
const LAST_COLUMN: u128 = FIRST_COLUMN << (SIDE - 1);

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);

    /// Whether `cell` is in the set.
    pub fn contains(self, cell: Cell) -> bool {
        self.intersects(cell.into())
    }

    /// Whether every cell of `other` is in the set.
    pub fn covers(self, other: Self) -> bool {
        self & other == other
    }

    /// Whether the sets share a cell.
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether the set has no cell.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The set, with every cell that shares a side with it. Corners are left out.
    pub fn with_sides(self) -> Self {
        let left = (self.0 & !FIRST_COLUMN) >> 1;
        let right = (self.0 & !LAST_COLUMN) << 1;
        Self((self.0 | left | right | self.0 >> SIDE | self.0 << SIDE) & BOARD)
    }

    /// The cells, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Cell(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl<T: Into<CellSet>> FromIterator<T> for CellSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, |set, part| set | part.into())
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & BOARD)
    }
}
