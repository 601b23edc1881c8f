//! What a puzzle's player knows, and where that lets a ship lie.

use serde::Serialize;

use crate::rules::{Cell, CellSet, Direction, Hunt, MAX_SEA_SIZE, Ship};

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Line {
    Row(u8),
    Column(u8),
}

impl Line {
    /// The rows of the largest sea, and then its columns.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..MAX_SEA_SIZE).map(Self::Row).chain((0..MAX_SEA_SIZE).map(Self::Column))
    }

    fn through(cell: Cell) -> [Self; 2] {
        [Self::Row(cell.row()), Self::Column(cell.column())]
    }

    pub(super) fn cells(self) -> CellSet {
        let (start, direction) = match self {
            Self::Row(row) => (Cell::new(0, row), Direction::Across),
            Self::Column(column) => (Cell::new(column, 0), Direction::Down),
        };
        start.map(|start| CellSet::line(start, MAX_SEA_SIZE, direction)).unwrap_or_default()
    }

    fn index(self) -> usize {
        match self {
            Self::Row(row) => row.into(),
            Self::Column(column) => (MAX_SEA_SIZE + column).into(),
        }
    }
}

/// It has no place for a hidden ship, so no step can look at one.
#[derive(Clone)]
pub(super) struct Position {
    /// The lengths of the ships afloat, longest first.
    pub lengths: Vec<u8>,
    /// The hits on the ships afloat.
    pub wounds: CellSet,
    /// The untried cells that are not pencilled, beside a wreck or in a line that is complete.
    pub unknown: CellSet,
    /// How many ship cells each line has yet to show.
    lacks: [u8; 2 * MAX_SEA_SIZE as usize],
}

impl Position {
    pub fn of(hunt: &Hunt, pencilled: CellSet) -> Self {
        let seen = hunt.sightings();
        let (lengths, unknown) = (seen.sea().ships().to_vec(), seen.untried() & !pencilled);
        let mut position = Self { lengths, wounds: seen.hits(), unknown, lacks: [0; _] };
        for line in (hunt.fleet().cells() & !seen.hits()).iter().flat_map(Line::through) {
            position.lacks[line.index()] += 1;
        }
        position.close_complete(Line::all());
        seen.sunk().iter().fold(position, |position, &ship| position.with(ship))
    }

    /// What would follow if a ship lay in one of its [`Self::places`].
    pub fn with(&self, ship: Ship) -> Self {
        let (mut next, found) = (self.clone(), ship.cells() & !self.wounds);
        if let Some(index) = self.lengths.iter().position(|&length| length == ship.length()) {
            next.lengths.remove(index);
        }
        found.iter().flat_map(Line::through).for_each(|line| next.lacks[line.index()] -= 1);
        next.wounds = self.wounds & !ship.cells();
        next.unknown = self.unknown & !ship.cells().with_sides();
        next.close_complete(found.iter().flat_map(Line::through));
        next
    }

    fn close_complete(&mut self, lines: impl Iterator<Item = Line>) {
        let complete: CellSet = lines.filter(|&line| self.lacks(line) == 0).map(Line::cells).collect();
        self.unknown = self.unknown & !complete;
    }

    pub fn lacks(&self, line: Line) -> usize {
        self.lacks[line.index()].into()
    }

    /// A line that has too few cells left to reach its count.
    pub fn short_line(&self) -> Option<Line> {
        Line::all().find(|&line| (line.cells() & self.unknown).len() < self.lacks(line))
    }

    /// Where a ship afloat can lie: within the counts, and with no other ship's hit at its side.
    pub fn places(&self, length: u8) -> Vec<Ship> {
        let fits = |ship: &Ship| {
            let (cells, new) = (ship.cells(), ship.cells() & self.unknown);
            let has_room = |line: Line| (new & line.cells()).len() <= self.lacks(line);
            // A ship with no cell left to find would have sunk.
            new.nth(0).is_some_and(|first| Line::through(first).into_iter().all(has_room))
                && cells.covers(cells.with_sides() & self.wounds)
        };
        Ship::placements(length, self.unknown | self.wounds).filter(fits).collect()
    }
}
