use crate::rules::{CellSet, SHIP_LENGTHS, Ship, Sightings};

/// What follows from an attacker's sightings about the ships still afloat.
pub(super) struct Clues {
    /// The lengths of the ships afloat, longest first.
    pub lengths: Vec<u8>,
    /// The hits on the ships afloat.
    pub wounds: CellSet,
    /// Where the ships afloat can lie: not on a miss, on a wreck or beside a wreck.
    pub open: CellSet,
}

impl Clues {
    pub fn new(seen: &Sightings) -> Self {
        Self::from_marks(seen.sunk(), seen.hits(), seen.tried() & !seen.hits())
    }

    pub fn from_marks(sunk: &[Ship], hits: CellSet, misses: CellSet) -> Self {
        let mut lengths = SHIP_LENGTHS.to_vec();
        for ship in sunk {
            if let Some(index) = lengths.iter().position(|&length| length == ship.length()) {
                lengths.remove(index);
            }
        }
        let wrecks: CellSet = sunk.iter().map(|ship| ship.cells()).collect();
        Self { lengths, wounds: hits & !wrecks, open: !(misses | wrecks.with_sides()) }
    }

    /// Whether a ship afloat can lie on `cells`. A wound at its side would be another ship touching
    /// it, and one that is wounded all over would have sunk.
    pub fn allow(&self, cells: CellSet) -> bool {
        self.open.covers(cells) && cells.covers(cells.with_sides() & self.wounds) && !self.wounds.covers(cells)
    }
}
