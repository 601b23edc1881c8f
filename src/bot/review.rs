use serde::Serialize;

use super::hit_chances;
use crate::rules::{BySeat, Cell, Outcome, Seat, Shot, Sightings};

/// A shot, compared with the best one that was possible at that moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedShot {
    pub by: Seat,
    pub at: Cell,
    pub result: ShotResult,
    /// The chance that the shot had of hitting, from 0 to 1.
    pub chance: f64,
    /// The cell with the highest chance.
    pub best: Cell,
    pub best_chance: f64,
}

/// An [`Outcome`] without the ship that sank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ShotResult {
    Miss,
    Hit,
    Sunk,
}

/// Judges each shot by what its shooter knew then. It sees no fleet, so it can give none away.
pub struct Review {
    shots: Vec<Shot>,
    seen: BySeat<Sightings>,
    judged: Vec<ReviewedShot>,
}

impl Review {
    pub fn of(shots: &[Shot]) -> Self {
        Self { shots: shots.to_vec(), seen: BySeat::default(), judged: Vec::new() }
    }

    /// Judges up to `most` more shots, and gives them all once none is left.
    pub fn advance(&mut self, max_shots: usize) -> Option<&[ReviewedShot]> {
        for shot in self.shots.iter().skip(self.judged.len()).take(max_shots) {
            self.judged.push(judge(shot, &mut self.seen[shot.by]));
        }
        (self.judged.len() == self.shots.len()).then_some(&self.judged)
    }
}

fn judge(&Shot { by, at, outcome, .. }: &Shot, seen: &mut Sightings) -> ReviewedShot {
    let chances = hit_chances(seen).map(|chance| (chance * 1000.0).round() / 1000.0);
    let chance = |cell: Cell| chances[cell.index()];
    let best = Cell::all().fold(at, |best, cell| if chance(cell) > chance(best) { cell } else { best });
    seen.record(at, outcome);
    let result = match outcome {
        Outcome::Miss => ShotResult::Miss,
        Outcome::Hit => ShotResult::Hit,
        Outcome::Sunk(_) => ShotResult::Sunk,
    };
    ReviewedShot { by, at, result, chance: chance(at), best, best_chance: chance(best) }
}
