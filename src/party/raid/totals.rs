//! What a player has done in the seas of a raid that have ended.

use serde::{Deserialize, Serialize};

use crate::party::PlayerId;
use crate::party::hunts::{points, shots_fired};
use crate::rules::{Hunt, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Record", into = "Record")]
pub(super) struct Totals {
    pub player: PlayerId,
    pub score: u32,
    /// The points from the last sea.
    pub gained: u32,
    pub shots: u32,
    pub hits: u32,
    pub ships: u32,
    /// Whole fleets sunk.
    pub fleets: u32,
    /// The fewest shots in which they sank a fleet, or 0 if they sank none.
    pub fewest_shots: u32,
    /// The most hits in a row within one sea.
    pub run: u32,
    pub seas_won: u32,
    /// Their lowest place in the table after a sea, or 0 before their first.
    pub worst_rank: u32,
}

impl Totals {
    /// Adds a sea that has ended. A player who was away for all of it has no hunt.
    pub fn add(&mut self, hunt: Option<&Hunt>, multiplier: u32) {
        self.gained = hunt.map_or(0, points) * multiplier;
        let Some(hunt) = hunt else { return };
        let (seen, shots) = (hunt.sightings(), shots_fired(hunt));
        self.score += self.gained;
        self.shots += shots;
        self.hits += seen.hits().len() as u32;
        self.ships += seen.sunk().len() as u32;
        if seen.afloat() == 0 {
            self.fewest_shots = if self.fleets == 0 { shots } else { self.fewest_shots.min(shots) };
            self.fleets += 1;
        }
        let runs = seen.moves().split(|made| made.outcome == Outcome::Miss);
        self.run = runs.map(|run| run.len() as u32).fold(self.run, u32::max);
    }
}

/// The whole row is written for each shot, and the fields' names would be a third of it.
type Record = [u32; 11];

impl From<Totals> for Record {
    fn from(totals: Totals) -> Self {
        let Totals { player, score, gained, shots, hits, ships, fleets, fewest_shots, run, seas_won, worst_rank } =
            totals;
        [player, score, gained, shots, hits, ships, fleets, fewest_shots, run, seas_won, worst_rank]
    }
}

impl From<Record> for Totals {
    fn from(record: Record) -> Self {
        let [player, score, gained, shots, hits, ships, fleets, fewest_shots, run, seas_won, worst_rank] = record;
        Self { player, score, gained, shots, hits, ships, fleets, fewest_shots, run, seas_won, worst_rank }
    }
}
