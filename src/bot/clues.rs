use crate::rules::{CellSet, MAX_SHIP_LENGTH, Sea, Ship, Sightings, Sounding, Weapon};

/// What follows from an attacker's sightings about the ships still afloat.
pub(super) struct Clues {
    /// The lengths of the ships afloat, longest first.
    pub lengths: Vec<u8>,
    /// The hits on the ships afloat.
    pub wounds: CellSet,
    /// Where the ships afloat can lie: in the water, and not on a miss, on a wreck, beside a wreck or where the sonar's
    /// count is used up.
    pub open: CellSet,
    /// The untried cells in which the sonar counted ship cells that have yet to be hit.
    pub sounded: CellSet,
    /// How many of the `sounded` cells hold a ship.
    pub unfound: usize,
}

impl Clues {
    pub fn new(seen: &Sightings) -> Self {
        let mut clues = Self::from_marks(seen.sea(), seen.sunk(), seen.hits(), seen.tried() & !seen.hits());
        if let Some(Sounding { at, count }) = seen.sounding() {
            let area = Weapon::Sonar.area(seen.sea(), at);
            clues.unfound = usize::from(count).saturating_sub((area & seen.hits()).len());
            match clues.unfound {
                0 => clues.open = clues.open & !(area & seen.untried()),
                _ => clues.sounded = clues.open & area & seen.untried(),
            }
        }
        clues
    }

    pub fn from_marks(sea: &Sea, sunk: &[Ship], hits: CellSet, misses: CellSet) -> Self {
        let mut lengths = sea.ships().to_vec();
        for ship in sunk {
            if let Some(index) = lengths.iter().position(|&length| length == ship.length()) {
                lengths.remove(index);
            }
        }
        let wrecks: CellSet = sunk.iter().map(|ship| ship.cells()).collect();
        let open = sea.water() & !(misses | wrecks.with_sides());
        Self { lengths, wounds: hits & !wrecks, open, sounded: CellSet::EMPTY, unfound: 0 }
    }

    /// Whether a ship afloat can lie on `cells`. A wound at its side would be another ship touching
    /// it, and one that is wounded all over would have sunk.
    pub fn allow(&self, cells: CellSet) -> bool {
        self.open.covers(cells) && cells.covers(cells.with_sides() & self.wounds) && !self.wounds.covers(cells)
    }

    /// The first wound and those joined to it, which must be on one ship. A weapon can wound several ships at once.
    pub fn wounds_of_one_ship(&self) -> CellSet {
        let first = self.wounds.iter().take(1).collect();
        (1..MAX_SHIP_LENGTH).fold(first, |joined: CellSet, _| joined.with_sides() & self.wounds)
    }

    /// How many of the unfound cells a ship on `cells` would account for.
    pub fn explained_by(&self, cells: CellSet) -> usize {
        (cells & self.sounded).len()
    }
}
