use crate::rules::{Cell, CellSet, SHIP_LENGTHS, Sightings};

/// What follows from an attacker's sightings about the ships still afloat.
pub(super) struct Clues {
    /// Their lengths, longest first.
    pub lengths: Vec<u8>,
    /// Hits on them.
    pub wounds: CellSet,
    /// Where they can lie: no miss, no wreck and no side of a wreck.
    pub open: CellSet,
}

impl Clues {
    pub fn new(seen: &Sightings) -> Self {
        let mut lengths = SHIP_LENGTHS.to_vec();
        for ship in seen.sunk() {
            if let Some(index) = lengths.iter().position(|&length| length == ship.length()) {
                lengths.remove(index);
            }
        }
        let wrecks: CellSet = seen.sunk().iter().map(|ship| ship.cells()).collect();
        let misses = seen.tried() & !seen.hits();
        Self { lengths, wounds: seen.hits() & !wrecks, open: !(misses | wrecks.with_sides()) }
    }

    /// Whether a ship afloat can lie on `cells`. A wound at its side would be another ship touching
    /// it, and one that is wounded all over would have sunk.
    pub fn allow(&self, cells: CellSet) -> bool {
        self.open.covers(cells) && cells.covers(cells.with_sides() & self.wounds) && !self.wounds.covers(cells)
    }
}

/// The checkerboard colour of the first shot. Every ship covers both colours, so one is enough, and
/// an opponent cannot know beforehand which it will be.
pub(super) fn search_colour(seen: &Sightings) -> CellSet {
    let colour = |cell: Cell| (cell.column() + cell.row()) % 2;
    let first = seen.shots().first().copied().map(colour);
    Cell::all().filter(|&cell| first.is_none_or(|first| first == colour(cell))).collect()
}
