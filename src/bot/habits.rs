//! Guesses at how the opponent places ships: three fixed habits, and one for each remembered round.

use std::{borrow::Cow, sync::LazyLock};

use super::{Memory, memory::ROUNDS_KEPT};
use crate::rules::{BOARD_SIZE, Cell, CellSet, SHIP_LENGTHS, Ship};

/// A way of placing ships, as a weight for each kind of cell.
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

/// The share of a remembered round. It only tips close calls, and so costs little against a new fleet,
/// until one wreck in its old place raises it a hundredfold.
const SEEN_ONCE_SHARE: f64 = 0.01;
/// The share of a remembered round whose fleet the opponent has used twice.
const SEEN_TWICE_SHARE: f64 = 0.3;
/// The chance that someone who keeps a fleet leaves a given ship where it was.
const STAYS: f64 = 0.9;

/// The fixed habits, then the remembered rounds.
pub(super) type ByHabit = [f64; HABITS.len() + ROUNDS_KEPT];

#[derive(Clone)]
pub(super) struct Placement {
    pub cells: CellSet,
    pub probability: ByHabit,
}

type ByLength = [Vec<Placement>; SHIP_LENGTHS[0] as usize + 1];

static PLACEMENTS: LazyLock<ByLength> = LazyLock::new(|| {
    std::array::from_fn(|length| if length < 2 { Vec::new() } else { weigh_placements(length as u8) })
});

/// What is expected of a fleet before the first shot.
pub(super) struct Habits {
    pub shares: ByHabit,
    placements: Cow<'static, ByLength>,
}

impl Habits {
    pub fn new(memory: &Memory) -> Self {
        let (mut shares, mut placements) = (by_fixed_habit(|habit| habit.share), Cow::Borrowed(&*PLACEMENTS));
        for (habit, round) in (HABITS.len()..shares.len()).zip(memory.rounds()) {
            shares[habit] = if memory.saw_twice(round) { SEEN_TWICE_SHARE } else { SEEN_ONCE_SHARE };
            for (length, placements) in placements.to_mut().iter_mut().enumerate() {
                let moved_here = (1.0 - STAYS) / placements.len() as f64;
                let chances = round.chances(length as u8, PLACEMENTS[length].iter().map(|place| place.cells));
                for (place, was_here) in placements.iter_mut().zip(chances) {
                    place.probability[habit] = STAYS * was_here + moved_here;
                }
            }
        }
        Self { shares, placements }
    }

    pub fn placements(&self, length: u8) -> &[Placement] {
        &self.placements[usize::from(length)]
    }

    /// The combined probability of the placements of `length` that `keep` accepts.
    pub fn probability(&self, length: u8, keep: impl Fn(CellSet) -> bool) -> ByHabit {
        let mut total = [0.0; _];
        for placement in self.placements(length).iter().filter(|placement| keep(placement.cells)) {
            add(&mut total, &placement.probability);
        }
        total
    }
}

impl Habit {
    fn weight(&self, cell: Cell) -> f64 {
        let inset = |position: u8| position.min(BOARD_SIZE - 1 - position);
        match (inset(cell.column()), inset(cell.row())) {
            (0, 0) => self.corner,
            (0, _) | (_, 0) => self.edge,
            (1, _) | (_, 1) => self.second_ring,
            _ => self.centre,
        }
    }
}

fn by_fixed_habit(value: impl Fn(&Habit) -> f64) -> ByHabit {
    std::array::from_fn(|habit| HABITS.get(habit).map_or(0.0, &value))
}

fn weigh_placements(length: u8) -> Vec<Placement> {
    let weights = |ship: Ship| by_fixed_habit(|habit| ship.cells().iter().map(|cell| habit.weight(cell)).product());
    let mut total = [0.0; _];
    Ship::placements(length).for_each(|ship| add(&mut total, &weights(ship)));
    let share_of_total = |ship| times(weights(ship), total.map(|total| 1.0 / total.max(1.0)));
    Ship::placements(length).map(|ship| Placement { cells: ship.cells(), probability: share_of_total(ship) }).collect()
}

fn add(total: &mut ByHabit, more: &ByHabit) {
    total.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}

pub(super) fn times(a: ByHabit, b: ByHabit) -> ByHabit {
    std::array::from_fn(|habit| a[habit] * b[habit])
}
