//! The voyage's captains. Each plays at a level, but for a habit that a player can discover and use.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Level, Memory, clues::Clues, level::pick};
use crate::rules::{Aim, Cell, CellSet, Fleet, Sea, Ship, Sightings};

/// A sea may have no room for a habit.
const MAX_FLEETS_TRIED: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Captain {
    /// Lays every ship along the edge, and searches there first.
    Salim,
    /// Searches from the top row down.
    Maryam,
    /// Lays every ship beside an island.
    Nuh,
    /// Lays every ship across.
    Zahra,
    /// Searches from the middle outwards.
    Baraka,
    /// Keeps his own ships off the edge, and searches column by column from A.
    Majid,
}

impl Captain {
    /// The name in a view, which the page translates.
    pub fn name(self) -> &'static str {
        ["Salim", "Maryam", "Nuh", "Zahra", "Baraka", "Majid"][self as usize]
    }

    /// Draws evenly from the fleets that keep to the habit.
    pub fn place(self, sea: &Sea, rng: &mut impl Rng) -> Fleet {
        let edge: CellSet = sea.cells().iter().filter(|&cell| from_edge(sea, cell) == 0).collect();
        let suits = |ship: Ship| match self {
            Self::Salim => edge.covers(ship.cells()),
            Self::Nuh => ship.cells().with_sides().intersects(sea.islands()),
            Self::Zahra => ship.is_across(),
            Self::Majid => !edge.intersects(ship.cells()),
            Self::Maryam | Self::Baraka => true,
        };
        let found = (0..MAX_FLEETS_TRIED).map(|_| Fleet::random(sea, rng)).find(|fleet| fleet.ships().all(suits));
        found.unwrap_or_else(|| Fleet::random(sea, rng))
    }

    /// The level's own move, unless that is a search and the captain has a habit of searching.
    pub fn choose(self, level: Level, seen: &Sightings, rng: &mut impl Rng) -> Option<Aim> {
        let (aim, clues) = (level.choose(seen, &Memory::default(), rng)?, Clues::new(seen));
        let order: fn(&Sea, Cell) -> u8 = match self {
            _ if aim.weapon.is_some() || !clues.wounds.is_empty() || clues.unfound > 0 => return Some(aim),
            Self::Maryam => |_, cell| cell.row(),
            Self::Baraka => |sea, cell| sea.size() - from_edge(sea, cell),
            Self::Majid => |_, cell| cell.column(),
            Self::Salim => from_edge,
            Self::Nuh | Self::Zahra => return Some(aim),
        };
        let open = clues.open & seen.untried();
        let first = open.iter().map(|cell| order(seen.sea(), cell)).min()?;
        pick(open.iter().filter(|&cell| order(seen.sea(), cell) == first).collect(), rng).map(Aim::from)
    }
}

fn from_edge(sea: &Sea, cell: Cell) -> u8 {
    let inset = |position: u8| position.min(sea.size() - 1 - position);
    inset(cell.column()).min(inset(cell.row()))
}
