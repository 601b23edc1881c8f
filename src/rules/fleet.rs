use std::cmp::Reverse;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize, Serializer};

use super::{Cell, CellSet, FleetError, MAX_SHIPS, Sea, Ship};

/// Ships that share no side, longest first. [`Self::check`] says whether they suit a given sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Ship>")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Array<Ship>"))]
pub struct Fleet([Option<Ship>; MAX_SHIPS]);

impl Fleet {
    /// Reads a fleet for `sea` from ships such as `B4-D4`, in any order.
    pub fn parse(sea: &Sea, ships: &[impl AsRef<str>]) -> Result<Self, FleetError> {
        let ships = ships.iter().map(|ship| ship.as_ref().parse());
        let fleet = Self::try_from(ships.collect::<Result<Vec<Ship>, _>>()?)?;
        fleet.check(sea).map(|()| fleet)
    }

    /// Draws uniformly from all the legal fleets of `sea`.
    pub fn random(sea: &Sea, rng: &mut impl Rng) -> Self {
        Self::drawn(sea, &mut |bound| rng.random_range(..bound))
    }

    /// Like [`Self::random`], from any source of numbers below a bound.
    pub fn drawn(sea: &Sea, below: &mut dyn FnMut(usize) -> usize) -> Self {
        let choices: Vec<Vec<_>> = sea.ships().iter().map(|&length| sea.placements(length).collect()).collect();
        // On the classic sea one draw in 13 is legal. Retrying only the ship that does not fit would not be uniform.
        loop {
            let fleet = Self(std::array::from_fn(|ship| choices.get(ship).map(|places| places[below(places.len())])));
            if fleet.check_spacing().is_ok() {
                return fleet;
            }
        }
    }

    /// Refuses a fleet that has other ships than the sea's, or does not lie in its water.
    pub fn check(&self, sea: &Sea) -> Result<(), FleetError> {
        if !sea.cells().covers(self.cells()) {
            Err(FleetError::OffBoard)
        } else if !self.ships().map(Ship::length).eq(sea.ships().iter().copied()) {
            Err(FleetError::WrongShips)
        } else if sea.islands().intersects(self.cells()) {
            Err(FleetError::OnIsland)
        } else {
            Ok(())
        }
    }

    pub fn ships(&self) -> impl Iterator<Item = Ship> + use<> {
        self.0.into_iter().flatten()
    }

    /// The cells under the ships.
    pub fn cells(&self) -> CellSet {
        self.ships().map(Ship::cells).collect()
    }

    /// The ship over `cell`, if any.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships().find(|ship| ship.cells().contains(cell))
    }

    fn check_spacing(&self) -> Result<(), FleetError> {
        let mut taken = CellSet::EMPTY;
        for cells in self.ships().map(Ship::cells) {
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
}

impl TryFrom<Vec<Ship>> for Fleet {
    type Error = FleetError;

    fn try_from(mut ships: Vec<Ship>) -> Result<Self, FleetError> {
        if ships.len() > MAX_SHIPS {
            return Err(FleetError::WrongShips);
        }
        ships.sort_by_key(|ship| Reverse(ship.length()));
        let fleet = Self(std::array::from_fn(|ship| ships.get(ship).copied()));
        fleet.check_spacing().map(|()| fleet)
    }
}

impl Serialize for Fleet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.ships())
    }
}
