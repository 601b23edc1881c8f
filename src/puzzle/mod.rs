//! Battleship solitaire: a hunt in which each row and column shows how many ship cells it holds.
//!
//! No release may change a date's puzzle, and tests/rust/puzzle.rs pins them. So this module uses nothing of the
//! computer, which may be retuned, and any change to its steps or their order needs a copy of the present ones.

mod daily;
mod generator;
mod position;
mod steps;

use serde::Serialize;

use crate::rules::{CellSet, Hunt};
pub use position::Line;
use position::Position;
pub use steps::{Rating, Step, Why};

/// A puzzle before its player's first shot.
#[derive(Debug)]
pub struct Puzzle {
    /// Its moves so far are the given cells.
    pub hunt: Hunt,
    pub clues: PuzzleClues,
}

/// What a puzzle shows besides its hunt.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleClues {
    /// The ship cells in each row, from the top.
    pub rows: Vec<usize>,
    /// The ship cells in each column, from A.
    pub columns: Vec<usize>,
    /// How many of the hunt's first moves were given.
    pub given: usize,
    /// How hard its hardest step is.
    pub rating: Rating,
}

/// The easiest next step for a player who has `pencilled` some cells as water. A wrong pencil mark comes first.
pub fn hint(hunt: &Hunt, pencilled: CellSet) -> Option<Step> {
    let wrong = pencilled & hunt.fleet().cells() & hunt.sightings().untried();
    match wrong.nth(0) {
        Some(cell) => Some(Step { why: Why::WrongPencil, cells: cell.into(), is_ship: true }),
        None => steps::next(&Position::of(hunt, pencilled), Rating::Expert).map(|(_, step)| step),
    }
}
