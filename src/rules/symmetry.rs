use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Cell, Fleet, FleetError, Sea};

/// One of the eight ways to turn or mirror a square sea. Islands do not move, so it suits only a sea without them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symmetry(u8);

// A symmetry is any choice of these steps, in this order.
const MIRROR_COLUMNS: u8 = 1;
const MIRROR_ROWS: u8 = 2;
const TRANSPOSE: u8 = 4;

impl Symmetry {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random_range(..8))
    }

    /// Where a cell of `sea` goes.
    pub fn cell(self, sea: &Sea, cell: Cell) -> Cell {
        let mirror = |step, index| if self.has(step) { sea.size() - 1 - index } else { index };
        let (column, row) = (mirror(MIRROR_COLUMNS, cell.column()), mirror(MIRROR_ROWS, cell.row()));
        if self.has(TRANSPOSE) { Cell::new(row, column) } else { Cell::new(column, row) }.unwrap_or(cell)
    }

    /// Where a fleet goes. It fails only if the fleet does not suit `sea`.
    pub fn fleet(self, sea: &Sea, fleet: &Fleet) -> Result<Fleet, FleetError> {
        fleet.check(sea)?;
        Fleet::try_from(Vec::from_iter(fleet.ships().map(|ship| ship.moved(|end| self.cell(sea, end)))))
    }

    fn has(self, step: u8) -> bool {
        self.0 & step != 0
    }
}
