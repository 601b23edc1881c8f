use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Direction, Sea};

/// What a player can use once a round in place of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Weapon {
    /// Counts the ship cells in a 3 × 3, hit or not, and damages nothing.
    Sonar,
    /// Fires at each untried cell of a row from column A, until it hits a ship or meets an island.
    Torpedo,
    /// Fires at a cell and its four neighbours.
    Barrage,
}

impl Weapon {
    /// Every weapon, in the order that the page offers them.
    pub const ALL: [Self; 3] = [Self::Sonar, Self::Torpedo, Self::Barrage];

    /// The weapons that a player starts a round with, in a game with or without the arsenal.
    pub fn issued(arsenal: bool) -> &'static [Self] {
        if arsenal { &Self::ALL } else { &[] }
    }

    /// The water that the weapon can reach when it is aimed `at` a cell, whether tried or not.
    pub fn area(self, sea: &Sea, at: Cell) -> CellSet {
        let water = sea.water();
        match self {
            Self::Sonar => CellSet::from(at).stretched(Direction::Across).stretched(Direction::Down) & water,
            Self::Torpedo => {
                let row = (0..sea.size()).filter_map(|column| Cell::new(column, at.row()));
                row.take_while(|&cell| water.contains(cell)).collect()
            }
            Self::Barrage => CellSet::from(at).with_sides() & water,
        }
    }
}
