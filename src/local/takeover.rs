//! Practice that the server can no longer be reached for. The computer's fleet stayed there, so the device draws one that
//! gives every shot so far the same result.

use rand::Rng;
use serde::Deserialize;

use crate::{
    bot::{Level, fitting_fleet},
    room::SoFar,
    rules::{Battle, BySeat, Cell, Fleet, Mode, Outcome, Seat, Ship, Sightings},
};

/// What the player's last view said.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Practice {
    pub(super) name: String,
    pub(super) bot: Level,
    pub(super) mode: Mode,
    round: u32,
    /// With none, it is still being placed.
    fleet: Option<Fleet>,
    host: Progress,
    guest: Progress,
}

/// One side of it.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    wins: u32,
    shots: Vec<Cell>,
    hits: Vec<Cell>,
    sunk: Vec<Ship>,
}

impl Practice {
    /// `None` if no game could have gone so.
    pub(super) fn so_far(&self, rng: &mut impl Rng) -> Option<SoFar> {
        // The computer's seat is never freed, so every round but the first is a rematch.
        let first = if self.round % 2 == 1 { Seat::Host } else { Seat::Guest };
        let battle = match self.fleet {
            Some(host) => Some(self.replay(first, BySeat { host, guest: fitting_fleet(&self.host.seen(), rng)? })?),
            None => None,
        };
        Some(SoFar { round: self.round, wins: BySeat { host: self.host.wins, guest: self.guest.wins }, first, battle })
    }

    fn replay(&self, first: Seat, fleets: BySeat<Fleet>) -> Option<Battle> {
        let mut battle = Battle::new(self.mode, first, fleets);
        let mut shots = BySeat { host: self.host.shots.iter(), guest: self.guest.shots.iter() };
        for _ in 0..self.host.shots.len() + self.guest.shots.len() {
            let seat = battle.turn()?.seat;
            battle.fire(seat, *shots[seat].next()?).ok()?;
        }
        Some(battle)
    }
}

impl Progress {
    fn seen(&self) -> Sightings {
        let mut seen = Sightings::default();
        for &at in &self.shots {
            let hit = if self.hits.contains(&at) { Outcome::Hit } else { Outcome::Miss };
            let sinks = |ship: &&Ship| ship.cells().contains(at) && (seen.hits() | at.into()).covers(ship.cells());
            seen.record(at, self.sunk.iter().find(sinks).map_or(hit, |&ship| Outcome::Sunk(ship)));
        }
        seen
    }
}
