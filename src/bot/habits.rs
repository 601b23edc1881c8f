//! Guesses at how the opponent places ships: three fixed habits, and one for each remembered round.

use std::{borrow::Cow, sync::LazyLock};

use super::{Memory, memory::ROUNDS_KEPT};
use crate::rules::{Cell, CellSet, MAX_SHIP_LENGTH, Sea, Ship};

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

/// The habits were fitted to the classic sea. A smaller one gives fewer shots in which to correct a wrong guess, so
/// there the share of a random fleet is this many times larger.
const RANDOM_BOOST_OFF_CLASSIC: f64 = 3.0;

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

type ByLength = [Vec<Placement>; MAX_SHIP_LENGTH as usize + 1];

/// Most games are on the classic sea, which is also the dearest to weigh.
static CLASSIC_PLACEMENTS: LazyLock<ByLength> = LazyLock::new(|| weigh_sea(&Sea::CLASSIC));

/// What is expected of a fleet before the first shot.
pub(super) struct Habits {
    pub shares: ByHabit,
    placements: Cow<'static, ByLength>,
}

impl Habits {
    pub fn new(sea: &Sea, memory: &Memory) -> Self {
        let mut shares = by_fixed_habit(|habit| habit.share);
        if !sea.is_classic() {
            shares[0] *= RANDOM_BOOST_OFF_CLASSIC;
        }
        let mut placements =
            if sea.is_classic() { Cow::Borrowed(&*CLASSIC_PLACEMENTS) } else { Cow::Owned(weigh_sea(sea)) };
        for (habit, round) in (HABITS.len()..shares.len()).zip(memory.rounds()) {
            shares[habit] = if memory.saw_twice(round) { SEEN_TWICE_SHARE } else { SEEN_ONCE_SHARE };
            for (length, placements) in placements.to_mut().iter_mut().enumerate() {
                let moved_here = (1.0 - STAYS) / placements.len() as f64;
                let chances = round.chances(sea, length as u8, placements.iter().map(|place| place.cells));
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
    fn weight(&self, sea: &Sea, cell: Cell) -> f64 {
        let inset = |position: u8| position.min(sea.size() - 1 - position);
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

fn weigh_sea(sea: &Sea) -> ByLength {
    let weigh = |length| if sea.ships().contains(&length) { weigh_placements(sea, length) } else { Vec::new() };
    std::array::from_fn(|length| weigh(length as u8))
}

fn weigh_placements(sea: &Sea, length: u8) -> Vec<Placement> {
    let weights =
        |ship: Ship| by_fixed_habit(|habit| ship.cells().iter().map(|cell| habit.weight(sea, cell)).product());
    let mut placements: Vec<_> =
        sea.placements(length).map(|ship| Placement { cells: ship.cells(), probability: weights(ship) }).collect();
    let mut total = [0.0; _];
    placements.iter().for_each(|placement| add(&mut total, &placement.probability));
    let scale = total.map(|total| if total > 0.0 { 1.0 / total } else { 0.0 });
    placements.iter_mut().for_each(|placement| placement.probability = times(placement.probability, scale));
    placements
}

pub(super) fn add(total: &mut ByHabit, more: &ByHabit) {
    total.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}

pub(super) fn times(a: ByHabit, b: ByHabit) -> ByHabit {
    std::array::from_fn(|habit| a[habit] * b[habit])
}
