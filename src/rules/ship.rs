use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};

use super::{Cell, CellSet, Direction, FleetError};

/// A straight line of cells on the board, written by its ends, top-left first: `B4-D4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Ship {
    start: Cell,
    end: Cell,
}

impl Ship {
    /// Every place `within` some cells for a ship of `length`, which is at least 2. The daily puzzle depends on the order.
    pub fn placements(length: u8, within: CellSet) -> impl Iterator<Item = Self> {
        let [across, down] = Direction::BOTH.map(|direction| within.line_starts(length, direction));
        (across | down).iter().flat_map(move |start| {
            let right = Cell::new(start.column() + length - 1, start.row()).filter(|_| across.contains(start));
            let below = Cell::new(start.column(), start.row() + length - 1).filter(|_| down.contains(start));
            [right, below].into_iter().flatten().map(move |end| Self { start, end })
        })
    }

    pub fn length(self) -> u8 {
        (self.end.column() - self.start.column()) + (self.end.row() - self.start.row()) + 1
    }

    pub fn is_across(self) -> bool {
        self.start.row() == self.end.row()
    }

    pub fn cells(self) -> CellSet {
        let direction = if self.is_across() { Direction::Across } else { Direction::Down };
        CellSet::line(self.start, self.length(), direction)
    }

    /// The ship between the cells that its ends go to, which must be in line.
    pub(super) fn moved(self, to: impl Fn(Cell) -> Cell) -> Self {
        let (one, other) = (to(self.start), to(self.end));
        Self { start: one.min(other), end: one.max(other) }
    }
}

impl FromStr for Ship {
    type Err = FleetError;

    fn from_str(text: &str) -> Result<Self, FleetError> {
        let (start, end) = text.split_once('-').ok_or(FleetError::NotStraight)?;
        let on_board = |name: &str| name.parse::<Cell>().map_err(|_| FleetError::OffBoard);
        let (start, end) = (on_board(start)?, on_board(end)?);
        let in_line = start.row() == end.row() || start.column() == end.column();
        if in_line && start <= end { Ok(Self { start, end }) } else { Err(FleetError::NotStraight) }
    }
}

impl TryFrom<String> for Ship {
    type Error = FleetError;

    fn try_from(text: String) -> Result<Self, FleetError> {
        text.parse()
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [self.start.name(), "-", self.end.name()].into_iter().try_for_each(|part| f.write_str(part))
    }
}

impl fmt::Debug for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Ship {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
