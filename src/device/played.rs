//! The review of a game that the server hosted, from what its players could see. The page keeps that after the room is
//! gone, and may never have learnt the opponent's fleet.

use serde::Deserialize;

use crate::bot::Review;
use crate::rules::{Aim, BySeat, Cell, CellSet, Sea, Seat, Ship, Sightings, Weapon};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedGame {
    sea: Sea,
    arsenal: bool,
    moves: Vec<PlayedMove>,
    host: Findings,
    guest: Findings,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PlayedMove {
    by: Seat,
    at: Cell,
    weapon: Option<Weapon>,
    count: Option<u8>,
}

/// What one attacker had found by the end.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    hits: Vec<Cell>,
    sunk: Vec<Ship>,
}

impl PlayedGame {
    /// Gives nothing if a move was not allowed.
    pub(super) fn review(&self) -> Option<Review> {
        let mut seen = BySeat::from_fn(|_| Sightings::new(self.sea, Weapon::issued(self.arsenal)));
        for &PlayedMove { by, at, weapon, count } in &self.moves {
            let Findings { hits, sunk } = BySeat { host: &self.host, guest: &self.guest }[by];
            let hits: CellSet = hits.iter().copied().collect();
            seen[by].replay(Aim { at, weapon }, hits, sunk, count.unwrap_or_default()).ok()?;
        }
        Some(Review::new(self.moves.iter().map(|made| made.by).collect(), seen))
    }
}
