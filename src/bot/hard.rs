//! The hard level's shots: at the cells that the likeliest places cross.

use super::clues::Clues;
use super::habits::Habits;
use super::{Memory, places, search};
use crate::rules::{Cell, CellSet, Sightings};

/// In a chase of a wound or of a sonar's count, scores this close are a tie that rounding has split.
const CHASE_TIE: f64 = 1e-9;

/// A search that always took the very best cell would take the same path, and a fleet could hide at its end.
pub(super) const SEARCH_TIE: f64 = 0.08;

/// The untried cells most worth a shot. A chase keeps beside one ship's wounds until it has sunk that ship.
pub(super) fn best_cells(seen: &Sightings, memory: &Memory) -> CellSet {
    if seen.moves().is_empty() {
        return search::openings(seen.sea());
    }
    let clues = Clues::new(seen);
    let chased = clues.wounds_of_one_ship();
    let mut scores = [0.0; Cell::COUNT];
    for place in places::weigh(seen, &clues, &Habits::new(seen.sea(), memory), chased) {
        place.cells.iter().for_each(|cell| scores[cell.index()] += place.weight);
    }
    let (candidates, tie) = if !chased.is_empty() {
        (chased.with_sides() & seen.untried(), CHASE_TIE)
    } else if clues.unfound > 0 {
        (clues.open, CHASE_TIE)
    } else {
        (search::narrow(seen, &clues, &mut scores), SEARCH_TIE)
    };
    near_best(candidates, &scores, tie)
}

/// The `candidates` whose score is short of the best by no more than the fraction `tie`.
pub(super) fn near_best(candidates: CellSet, scores: &[f64; Cell::COUNT], tie: f64) -> CellSet {
    let best = candidates.iter().map(|cell| scores[cell.index()]).fold(0.0, f64::max);
    candidates.iter().filter(|cell| scores[cell.index()] >= best * (1.0 - tie)).collect()
}

/// The cells among which the hard level picks evenly, when it remembers no earlier round.
///
/// Only `+ - * /` and comparisons touch a float, so every platform gives the same cells.
pub fn hard_choices(seen: &Sightings) -> CellSet {
    best_cells(seen, &Memory::default())
}
