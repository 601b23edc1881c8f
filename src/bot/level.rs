use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{
    clues::{Clues, search_colour},
    hard_choices,
};
use crate::rules::{Cell, CellSet, Direction, Sightings};

/// How often the easy level remembers to fire next to a wounded ship.
const EASY_FOLLOW_UP: f64 = 0.75;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Level {
    /// Random shots, and a loose follow-up on hits.
    Easy,
    /// A checkerboard search, then along the line.
    Medium,
    /// Counts where the ships afloat can still lie.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The next cell to fire at: never a tried one, and `None` only when all are tried.
    pub fn aim(self, seen: &Sightings, rng: &mut impl Rng) -> Option<Cell> {
        let clues = Clues::new(seen);
        let untried = !seen.tried();
        let beside_wounds = clues.wounds.with_sides();
        let wishes = match self {
            Self::Easy if rng.random_bool(EASY_FOLLOW_UP) => vec![beside_wounds],
            Self::Easy => vec![],
            Self::Medium => {
                [line_ends(clues.wounds), beside_wounds, search_colour(seen)].map(|wish| wish & clues.open).into()
            }
            Self::Hard => vec![hard_choices(seen)],
        };
        let choices = wishes.into_iter().map(|wish| wish & untried).find(|cells| !cells.is_empty()).unwrap_or(untried);
        choices.nth(rng.random_range(..choices.len().max(1)))
    }
}

/// The cells that would lengthen two wounds in a row.
fn line_ends(wounds: CellSet) -> CellSet {
    let threes = Direction::BOTH.into_iter().flat_map(|direction| {
        let starts = (!CellSet::EMPTY).line_starts(3, direction);
        starts.iter().map(move |start| CellSet::line(start, 3, direction))
    });
    threes.filter(|&line| (line & wounds).len() == 2).collect()
}
