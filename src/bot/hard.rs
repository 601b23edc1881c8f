//! Counting, with a guess at how the opponent places ships.
//!
//! Each habit gives every placement a probability. Ships are taken as independent, so the chance of
//! the sightings is a product over ships, and the habits that explain them best weigh the most.

use super::clues::Clues;
use super::habits::{Habits, times};
use super::{Memory, search};
use crate::rules::{Cell, CellSet, Sightings};

/// In a chase, scores this close are a tie that rounding has split.
const CHASE_TIE: f64 = 1e-9;

/// A search that always took the very best cell would take the same path, and a fleet could hide at its end.
const SEARCH_TIE: f64 = 0.08;

/// For each cell, a number in proportion to its chance of holding the ship being chased, or any ship
/// when none is wounded.
fn scores(seen: &Sightings, clues: &Clues, habits: &Habits) -> [f64; Cell::COUNT] {
    let wrecks = seen.sunk().iter().map(|ship| habits.probability(ship.length(), |cells| cells == ship.cells()));
    let belief = wrecks.fold(habits.shares, times);
    let unharmed_cells = clues.open & !clues.wounds.with_sides();
    let unharmed: Vec<_> =
        clues.lengths.iter().map(|&length| habits.probability(length, |cells| unharmed_cells.covers(cells))).collect();

    let mut scores = [0.0; _];
    for (ship, &length) in clues.lengths.iter().enumerate() {
        let others = unharmed.iter().enumerate().filter(|&(other, _)| other != ship);
        let belief = others.map(|(_, &probability)| probability).fold(belief, times);
        for placement in habits.placements(length) {
            if placement.cells.covers(clues.wounds) && clues.allow(placement.cells) {
                let weight: f64 = belief.iter().zip(&placement.probability).map(|(belief, here)| belief * here).sum();
                placement.cells.iter().for_each(|cell| scores[cell.index()] += weight);
            }
        }
    }
    scores
}

/// The untried cells most worth a shot. A chase keeps beside its wounds, so it never finds a second
/// ship before it has sunk the first.
pub(super) fn best_cells(seen: &Sightings, memory: &Memory) -> CellSet {
    if seen.moves().is_empty() {
        return search::openings(seen.sea());
    }
    let clues = Clues::new(seen);
    let mut scores = scores(seen, &clues, &Habits::new(seen.sea(), memory));
    let (candidates, tie) = if clues.wounds.is_empty() {
        (search::narrow(seen, &clues, &mut scores), SEARCH_TIE)
    } else {
        (clues.wounds.with_sides() & seen.untried(), CHASE_TIE)
    };
    let best = candidates.iter().map(|cell| scores[cell.index()]).fold(0.0, f64::max);
    candidates.iter().filter(|cell| scores[cell.index()] >= best * (1.0 - tie)).collect()
}

/// The cells among which the hard level picks evenly, when it remembers no earlier round.
///
/// Only `+ - * /` and comparisons touch a float, so every platform gives the same cells.
pub fn hard_choices(seen: &Sightings) -> CellSet {
    best_cells(seen, &Memory::default())
}
