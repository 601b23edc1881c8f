//! The chance that each cell holds a ship, over all legal fleets that fit an attacker's sightings.
//!
//! Sequential importance sampling: a sample first covers the wounds, then adds the other ships, each
//! time picking evenly among the choices left. The product of the numbers of choices is its weight.

use super::clues::Clues;
use crate::rules::{CellSet, Direction, SHIP_LENGTHS, Ship, Sightings};

/// The work is bounded by count, because a Worker's clock stands still while it computes.
const SAMPLES: u32 = 4096;

/// The fractional parts of √2, √3, √5, √7 and √11, in 32 bits. Their multiples spread more evenly
/// than random numbers do, and need no seed: equal sightings give equal chances.
const STRIDES: [u32; SHIP_LENGTHS.len()] = [0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a, 0x510e_527f];

/// A way for one ship afloat to lie over some wounds.
struct Cover {
    ship: usize,
    cells: CellSet,
}

/// A fleet being drawn.
struct Sample {
    number: u32,
    weight: f64,
    placed: [bool; SHIP_LENGTHS.len()],
    picks: usize,
    cells: CellSet,
    free: CellSet,
}

impl Sample {
    /// An index below `choices`. With no choice, the sample is a dead end.
    fn pick(&mut self, choices: usize) -> Option<usize> {
        let fraction = self.number.wrapping_mul(*STRIDES.get(self.picks)?);
        self.picks += 1;
        self.weight *= choices as f64;
        (choices > 0).then_some(((u64::from(fraction) * choices as u64) >> 32) as usize)
    }

    fn place(&mut self, ship: usize, cells: CellSet) {
        self.placed[ship] = true;
        self.cells |= cells;
        self.free = self.free & !cells.with_sides();
    }

    fn cover_wound(&mut self, covers: &[Cover]) -> Option<()> {
        let (placed, free) = (self.placed, self.free);
        let mut fitting = covers.iter().filter(|cover| !placed[cover.ship] && free.covers(cover.cells));
        let cover = fitting.nth(self.pick(fitting.clone().count())?)?;
        self.place(cover.ship, cover.cells);
        Some(())
    }

    fn place_anywhere(&mut self, ship: usize, length: u8) -> Option<()> {
        let [across, down] = Direction::BOTH.map(|direction| self.free.line_starts(length, direction));
        let index = self.pick(across.len() + down.len())?;
        let cells = match index.checked_sub(across.len()) {
            None => CellSet::line(across.nth(index)?, length, Direction::Across),
            Some(index) => CellSet::line(down.nth(index)?, length, Direction::Down),
        };
        self.place(ship, cells);
        Some(())
    }
}

fn draw(number: u32, clues: &Clues, covers_by_wound: &[(CellSet, Vec<Cover>)]) -> Option<Sample> {
    let mut sample =
        Sample { number, weight: 1.0, placed: [false; _], picks: 0, cells: CellSet::EMPTY, free: clues.open };
    for (wound, covers) in covers_by_wound {
        if !sample.cells.covers(*wound) {
            sample.cover_wound(covers)?;
        }
    }
    for (ship, &length) in clues.lengths.iter().enumerate() {
        if !sample.placed[ship] {
            sample.place_anywhere(ship, length)?;
        }
    }
    Some(sample)
}

fn covers_of(wound: CellSet, clues: &Clues) -> Vec<Cover> {
    let all = clues.lengths.iter().enumerate().flat_map(|(ship, &length)| {
        Ship::placements(length).map(move |placement| Cover { ship, cells: placement.cells() })
    });
    all.filter(|cover| cover.cells.covers(wound) && clues.allow(cover.cells)).collect()
}

/// The chance of a hit on each untried cell, by [`Cell::index`](crate::rules::Cell::index).
pub fn hit_chances(seen: &Sightings) -> [f64; 100] {
    let clues = Clues::new(seen);
    let mut covers: Vec<_> = clues.wounds.iter().map(|wound| (wound.into(), covers_of(wound.into(), &clues))).collect();
    // The tightest wound goes first, before a looser one has taken the ship that it needs.
    covers.sort_by_key(|(_, covers)| covers.len());

    let (mut weights, mut total) = ([0.0; 100], 0.0);
    for sample in (1..=SAMPLES).filter_map(|number| draw(number, &clues, &covers)) {
        total += sample.weight;
        (sample.cells & !clues.wounds).iter().for_each(|cell| weights[cell.index()] += sample.weight);
    }
    weights.map(|weight| if total > 0.0 { weight / total } else { 0.0 })
}
