//! Counting, with a guess at how the opponent places ships.
//!
//! Each habit gives every placement a probability. Ships are taken as independent, so the chance of
//! the sightings is a product over ships, and the habits that explain them best weigh the most.

use std::sync::LazyLock;

use super::clues::{Clues, search_colour};
use crate::rules::{Cell, CellSet, SHIP_LENGTHS, SIDE, Ship, Sightings};

/// A way of placing ships, as the pull of each kind of cell.
struct Habit {
    share: f64,
    corner: f64,
    edge: f64,
    second_ring: f64,
    centre: f64,
}

const HABITS: [Habit; 3] = [
    // A fleet drawn at random.
    Habit { share: 0.6, corner: 1.0, edge: 1.0, second_ring: 1.0, centre: 1.0 },
    // People on the whole; docs/computer.md gives the source.
    Habit { share: 0.33, corner: 1.75, edge: 1.03, second_ring: 1.03, centre: 0.9 },
    // Someone who hides along the shore.
    Habit { share: 0.07, corner: 2.5, edge: 2.5, second_ring: 1.0, centre: 1.0 },
];

/// Keeping to one colour leaves fewer gaps to fill at the end of a search.
const SEARCH_COLOUR_BONUS: f64 = 1.08;

/// Scores this close are a tie that rounding has split.
const TIE: f64 = 1e-9;

type ByHabit = [f64; HABITS.len()];

struct Placement {
    cells: CellSet,
    probability: ByHabit,
}

/// Indexed by length.
static PLACEMENTS: LazyLock<[Vec<Placement>; SHIP_LENGTHS[0] as usize + 1]> = LazyLock::new(|| {
    std::array::from_fn(|length| if length < 2 { Vec::new() } else { weigh_placements(length as u8) })
});

impl Habit {
    fn pull(&self, cell: Cell) -> f64 {
        let inset = |position: u8| position.min(SIDE - 1 - position);
        match (inset(cell.column()), inset(cell.row())) {
            (0, 0) => self.corner,
            (0, _) | (_, 0) => self.edge,
            (1, _) | (_, 1) => self.second_ring,
            _ => self.centre,
        }
    }
}

fn weigh_placements(length: u8) -> Vec<Placement> {
    let pulls = |ship: Ship| HABITS.map(|habit| ship.cells().iter().map(|cell| habit.pull(cell)).product());
    let total = Ship::placements(length).map(pulls).fold([0.0; _], plus);
    let share_of_total = |ship| times(pulls(ship), total.map(f64::recip));
    Ship::placements(length).map(|ship| Placement { cells: ship.cells(), probability: share_of_total(ship) }).collect()
}

fn plus(a: ByHabit, b: ByHabit) -> ByHabit {
    std::array::from_fn(|habit| a[habit] + b[habit])
}

fn times(a: ByHabit, b: ByHabit) -> ByHabit {
    std::array::from_fn(|habit| a[habit] * b[habit])
}

/// The combined probability of the placements of `length` that `keep` accepts.
fn probability(length: u8, keep: impl Fn(CellSet) -> bool) -> ByHabit {
    let kept = PLACEMENTS[usize::from(length)].iter().filter(|placement| keep(placement.cells));
    kept.map(|placement| placement.probability).fold([0.0; _], plus)
}

/// For each cell, a number in proportion to its chance of holding the ship being chased, or any ship
/// when none is wounded.
fn scores(seen: &Sightings, clues: &Clues) -> [f64; 100] {
    let wrecks = seen.sunk().iter().map(|ship| probability(ship.length(), |cells| cells == ship.cells()));
    let belief = wrecks.fold(HABITS.map(|habit| habit.share), times);
    let unharmed_room = clues.open & !clues.wounds.with_sides();
    let unharmed: Vec<_> =
        clues.lengths.iter().map(|&length| probability(length, |cells| unharmed_room.covers(cells))).collect();

    let mut scores = [0.0; 100];
    for (ship, &length) in clues.lengths.iter().enumerate() {
        let others = unharmed.iter().enumerate().filter(|&(other, _)| other != ship);
        let belief = others.map(|(_, &probability)| probability).fold(belief, times);
        for placement in &PLACEMENTS[usize::from(length)] {
            if placement.cells.covers(clues.wounds) && clues.allow(placement.cells) {
                let weight: f64 = times(belief, placement.probability).iter().sum();
                placement.cells.iter().for_each(|cell| scores[cell.index()] += weight);
            }
        }
    }
    scores
}

/// The untried cells most worth a shot. A chase keeps beside its wounds, so it never finds a second
/// ship before it has sunk the first.
///
/// Only `+ - * /` and comparisons touch a float, so every platform gives the same cells.
pub fn hard_choices(seen: &Sightings) -> CellSet {
    let clues = Clues::new(seen);
    let mut scores = scores(seen, &clues);
    let mut candidates = !seen.tried();
    if clues.wounds.is_empty() {
        search_colour(seen).iter().for_each(|cell| scores[cell.index()] *= SEARCH_COLOUR_BONUS);
    } else {
        candidates = candidates & clues.wounds.with_sides();
    }
    let best = candidates.iter().map(|cell| scores[cell.index()]).fold(0.0, f64::max);
    candidates.iter().filter(|cell| scores[cell.index()] >= best * (1.0 - TIE)).collect()
}
