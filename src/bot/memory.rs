//! What the hard level found in a room's earlier rounds. These types are a stored format.

use serde::{Deserialize, Serialize};

use super::clues::Clues;
use crate::rules::{Cell, CellSet, Sea, Ship, Sightings};

/// Enough to see each of two alternating fleets twice.
pub(super) const ROUNDS_KEPT: usize = 4;

/// How much likelier a ship that was not sunk is to have lain over a wound than in any other free place.
const WOUND_WEIGHT: f64 = 20.0;

/// The computer's own sightings of its last few rounds, newest first. It has no place for a hidden ship.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory(Vec<Round>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Round {
    sunk: Vec<Ship>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wounds: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misses: Vec<Cell>,
}

impl Memory {
    /// Adds a round that has ended. One with no hit is passed over, or resigning at once would wipe the memory.
    pub fn remember(&mut self, seen: &Sightings) {
        if seen.hits().is_empty() {
            return;
        }
        let misses = if seen.afloat() > 0 { seen.tried() & !seen.hits() } else { CellSet::EMPTY };
        let [wounds, misses] = [Clues::new(seen).wounds, misses].map(|cells| cells.iter().collect());
        self.0.insert(0, Round { sunk: seen.sunk().to_vec(), wounds, misses });
        self.0.truncate(ROUNDS_KEPT);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn rounds(&self) -> &[Round] {
        &self.0
    }

    /// Whether `round` shares two wrecks with another, which chance seldom does.
    pub(super) fn saw_twice(&self, round: &Round) -> bool {
        let alike = |other: &&Round| other.sunk.iter().filter(|ship| round.sunk.contains(ship)).count() >= 2;
        self.0.iter().filter(alike).count() >= 2
    }
}

impl Round {
    /// For each of `placements`, which are all those of one `length`, the chance that a given ship lay there.
    pub fn chances(&self, sea: &Sea, length: u8, placements: impl Iterator<Item = CellSet> + Clone) -> Vec<f64> {
        let [wounds, misses] = [&self.wounds, &self.misses].map(|cells| cells.iter().copied().collect());
        let clues = Clues::from_marks(sea, &self.sunk, wounds, misses);
        let count = |lengths: &[u8]| lengths.iter().filter(|&&other| other == length).count() as f64;
        let (ships, afloat) = (count(sea.ships()), count(&clues.lengths));
        let weight = move |cells: CellSet| match afloat > 0.0 && clues.allow(cells) {
            true if cells.intersects(wounds) => WOUND_WEIGHT,
            true => 1.0,
            false => 0.0,
        };
        let total = placements.clone().map(&weight).sum::<f64>().max(1.0);
        let wrecks: Vec<_> = self.sunk.iter().filter(|ship| ship.length() == length).map(|ship| ship.cells()).collect();
        placements
            .map(move |cells| if wrecks.contains(&cells) { 1.0 } else { afloat * weight(cells) / total } / ships)
            .collect()
    }
}
