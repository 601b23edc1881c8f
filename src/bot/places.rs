//! How likely each place is to hold a ship, with a guess at how the opponent places them.
//!
//! Each habit gives every placement a probability. Ships are taken as independent, so the chance of
//! the sightings is a product over ships, and the habits that explain them best weigh the most.
//! A sonar's count ties the ships together: their shares of it must add up.

use super::clues::Clues;
use super::habits::{ByHabit, Habits, add, times};
use crate::rules::{CellSet, Sightings};

/// A place where one ship afloat can lie, with a number in proportion to the chance that it does.
pub(super) struct Place {
    pub cells: CellSet,
    pub weight: f64,
}

/// Probabilities by how many of the sonar's unfound cells some ships hold, from none to all. With none unfound there
/// is one entry.
type ByCount = Vec<ByHabit>;

/// The places of the ship over the `chased` wounds, or of every ship afloat if there are none.
pub(super) fn weigh(seen: &Sightings, clues: &Clues, habits: &Habits, chased: CellSet) -> Vec<Place> {
    let wrecks = seen.sunk().iter().map(|ship| habits.probability(ship.length(), |cells| cells == ship.cells()));
    let mut belief: ByCount = vec![[0.0; _]; clues.unfound + 1];
    belief[0] = wrecks.fold(habits.shares, times);
    let free = clues.open & !chased.with_sides();
    let elsewhere = |length| -> ByCount {
        let holding = |count| habits.probability(length, |at| free.covers(at) && clues.explained_by(at) == count);
        (0..=clues.unfound).map(holding).collect()
    };
    let elsewhere: Vec<_> = clues.lengths.iter().copied().map(elsewhere).collect();

    let mut places = Vec::new();
    for (ship, &length) in clues.lengths.iter().enumerate() {
        let others = elsewhere.iter().enumerate().filter(|&(other, _)| other != ship);
        let others = others.fold(belief.clone(), |so_far, (_, other)| together(&so_far, other));
        for placement in habits.placements(length) {
            let cells = placement.cells;
            if cells.covers(chased)
                && clues.allow(cells)
                && let Some(rest) = clues.unfound.checked_sub(clues.explained_by(cells))
            {
                let weight = times(others[rest], placement.probability).iter().sum();
                places.push(Place { cells, weight });
            }
        }
    }
    places
}

/// The probabilities for two groups of ships, whose counts add.
fn together(a: &ByCount, b: &ByCount) -> ByCount {
    let holding = |count: usize| {
        let mut total = [0.0; _];
        (0..=count).for_each(|by_a| add(&mut total, &times(a[by_a], b[count - by_a])));
        total
    };
    (0..a.len()).map(holding).collect()
}
