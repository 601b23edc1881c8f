use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use serde::{Serialize, Serializer};

use super::{Cell, MAX_SEA_SIZE};

const BOARD: u128 = (1 << (MAX_SEA_SIZE * MAX_SEA_SIZE)) - 1;
/// Dividing by a full row leaves one bit in every row.
const FIRST_COLUMN: u128 = BOARD / ((1 << MAX_SEA_SIZE) - 1);
const LAST_COLUMN: u128 = FIRST_COLUMN << (MAX_SEA_SIZE - 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];
}

/// A set of cells, one bit each. `!` gives the other cells of the largest sea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

// The Worker is compiled for size, so what the review calls millions of times is inlined and unrolled by hand.
impl CellSet {
    pub const EMPTY: Self = Self(0);

    /// The `size` × `size` cells from A1.
    pub(super) fn square(size: u8) -> Self {
        Self((FIRST_COLUMN * ((1 << size) - 1)) & ((1 << (size * MAX_SEA_SIZE)) - 1))
    }

    /// `length` cells from `start`, which must all be on the board.
    #[inline(always)]
    pub fn line(start: Cell, length: u8, direction: Direction) -> Self {
        let from_a1 = match direction {
            Direction::Across => (1 << length) - 1,
            Direction::Down => FIRST_COLUMN & ((1 << (length * MAX_SEA_SIZE)) - 1),
        };
        Self(from_a1 << start.0)
    }

    /// The cells from which a line of `length` stays inside the set.
    #[inline(always)]
    pub fn line_starts(self, length: u8, direction: Direction) -> Self {
        let step_back = |cells: u128| match direction {
            Direction::Across => cells >> 1 & !LAST_COLUMN,
            Direction::Down => cells >> MAX_SEA_SIZE,
        };
        Self((1..length).fold(self.0, |starts, _| starts & step_back(starts)))
    }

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

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The set, with every cell that shares a side with it. Corners are left out.
    #[inline(always)]
    pub fn with_sides(self) -> Self {
        self.stretched(Direction::Across) | self.stretched(Direction::Down)
    }

    /// The set, with the cells one step before and after it in `direction`.
    #[inline(always)]
    pub fn stretched(self, direction: Direction) -> Self {
        let beside = match direction {
            Direction::Across => (self.0 & !FIRST_COLUMN) >> 1 | (self.0 & !LAST_COLUMN) << 1,
            Direction::Down => self.0 >> MAX_SEA_SIZE | self.0 << MAX_SEA_SIZE,
        };
        Self((self.0 | beside) & BOARD)
    }

    /// The cells of the set that come before all of `other` in reading order.
    pub fn before(self, other: Self) -> Self {
        Self(self.0 & !other.0 & other.0.wrapping_sub(1))
    }

    /// The cell that has `rank` others before it in reading order.
    #[inline(always)]
    pub fn nth(self, rank: usize) -> Option<Cell> {
        let in_low_half = (self.0 as u64).count_ones() as usize;
        let (mut word, mut rest, mut index) =
            if rank < in_low_half { (self.0 as u64, rank, 0) } else { ((self.0 >> 64) as u64, rank - in_low_half, 64) };
        halve::<32>(&mut word, &mut rest, &mut index);
        halve::<16>(&mut word, &mut rest, &mut index);
        halve::<8>(&mut word, &mut rest, &mut index);
        halve::<4>(&mut word, &mut rest, &mut index);
        halve::<2>(&mut word, &mut rest, &mut index);
        halve::<1>(&mut word, &mut rest, &mut index);
        (rank < self.len()).then_some(Cell(index))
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

/// One step of a binary search for the bit of `word` that has `rest` others below it. It uses arithmetic and no branch,
/// since which half holds the bit cannot be predicted.
#[inline(always)]
fn halve<const WIDTH: u8>(word: &mut u64, rest: &mut usize, index: &mut u8) {
    let below = (*word & ((1 << WIDTH) - 1)).count_ones() as usize;
    let skip = u8::from(*rest >= below);
    *word >>= WIDTH * skip;
    *rest -= below * usize::from(skip);
    *index += WIDTH * skip;
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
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
