use super::{Cell, CellSet, Fleet, SHIP_LENGTHS, Ship};

/// What a shot tells the shooter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    /// A ship was hit. The shooter is not told which.
    Hit,
    /// The last cell of this ship was hit.
    Sunk(Ship),
}

/// All that an attacker knows of the enemy's sea. It has no place for a hidden ship.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sightings {
    shots: Vec<Cell>,
    tried: CellSet,
    hits: CellSet,
    sunk: Vec<Ship>,
}

impl Sightings {
    /// Fires at an untried cell of `fleet`, and records what that reveals.
    pub fn fire(&mut self, fleet: &Fleet, at: Cell) -> Outcome {
        let outcome = match fleet.ship_at(at) {
            None => Outcome::Miss,
            Some(ship) if (self.hits | at.into()).covers(ship.cells()) => Outcome::Sunk(ship),
            Some(_) => Outcome::Hit,
        };
        self.record(at, outcome);
        outcome
    }

    /// Records a shot whose outcome is known.
    pub fn record(&mut self, at: Cell, outcome: Outcome) {
        self.shots.push(at);
        self.tried |= at.into();
        if outcome != Outcome::Miss {
            self.hits |= at.into();
        }
        if let Outcome::Sunk(ship) = outcome {
            self.sunk.push(ship);
        }
    }

    /// The shots, in firing order.
    pub fn shots(&self) -> &[Cell] {
        &self.shots
    }

    pub fn tried(&self) -> CellSet {
        self.tried
    }

    /// The cells hit, those of sunk ships included.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The ships sunk, in the order they sank.
    pub fn sunk(&self) -> &[Ship] {
        &self.sunk
    }

    /// How many enemy ships are still afloat.
    pub fn afloat(&self) -> usize {
        SHIP_LENGTHS.len().saturating_sub(self.sunk.len())
    }
}
