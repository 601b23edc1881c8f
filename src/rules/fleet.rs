use std::cmp::Reverse;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, FleetError, Ship};

/// The ships of every fleet, longest first.
pub const SHIP_LENGTHS: [u8; 5] = [5, 4, 3, 3, 2];

/// Five ships, longest first. A fleet that exists is legal, a loaded one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Ship>")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Array<Ship>"))]
pub struct Fleet([Ship; 5]);

impl Fleet {
    /// Reads ships such as `B4-D4`, in any order.
    pub fn parse(ships: &[impl AsRef<str>]) -> Result<Self, FleetError> {
        let ships = ships.iter().map(|ship| ship.as_ref().parse());
        ships.collect::<Result<Vec<Ship>, _>>()?.try_into()
    }

    /// Draws uniformly from all legal fleets.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self::drawn(&mut |bound| rng.random_range(..bound))
    }

    /// Like [`Self::random`], from any source of numbers below a bound.
    pub fn drawn(below: &mut dyn FnMut(usize) -> usize) -> Self {
        let choices = SHIP_LENGTHS.map(|length| Ship::placements(length).collect::<Vec<_>>());
        // One draw in 13 is legal. Retrying only the ship that does not fit would not be uniform.
        loop {
            let ships = choices.each_ref().map(|placements| placements[below(placements.len())]);
            if check_spacing(&ships).is_ok() {
                return Self(ships);
            }
        }
    }

    pub fn ships(&self) -> &[Ship; 5] {
        &self.0
    }

    /// The 17 cells under the ships.
    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|ship| ship.cells()).collect()
    }

    /// The ship over `cell`, if any.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.0.into_iter().find(|ship| ship.cells().contains(cell))
    }
}

impl TryFrom<Vec<Ship>> for Fleet {
    type Error = FleetError;

    fn try_from(ships: Vec<Ship>) -> Result<Self, FleetError> {
        let mut ships: [Ship; 5] = ships.try_into().map_err(|_| FleetError::WrongShips)?;
        ships.sort_by_key(|ship| Reverse(ship.length()));
        if ships.map(Ship::length) != SHIP_LENGTHS {
            return Err(FleetError::WrongShips);
        }
        check_spacing(&ships)?;
        Ok(Self(ships))
    }
}

fn check_spacing(ships: &[Ship]) -> Result<(), FleetError> {
    let mut taken = CellSet::EMPTY;
    for cells in ships.iter().map(|ship| ship.cells()) {
        if taken.intersects(cells) {
            return Err(FleetError::Overlap);
        }
        if taken.with_sides().intersects(cells) {
            return Err(FleetError::SideContact);
        }
        taken |= cells;
    }
    Ok(())
}
