//! The chance that each cell holds a ship, over all legal fleets that fit an attacker's sightings.
//!
//! Sequential importance sampling: a sample first covers the wounds, then makes up the sonar's count, then adds the
//! other ships, each time picking evenly among the choices left. The product of the numbers of choices is its
//! weight.

use super::clues::Clues;
use crate::rules::{Cell, CellSet, Direction, MAX_SHIPS, Ship, Sightings};

/// The work is bounded by count, because a Worker's clock stands still while it computes.
const SAMPLES: u32 = 4096;

/// The fractional parts of √2, √3, √5, √7 and √11, in 32 bits. Their multiples spread more evenly
/// than random numbers do, and need no seed: equal sightings give equal chances.
const STRIDES: [u32; MAX_SHIPS] = [0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a, 0x510e_527f];

/// A way for one ship afloat to lie over a wound or a sounded cell.
struct Cover {
    ship: usize,
    cells: CellSet,
    /// How many sounded cells it holds.
    explains: usize,
    /// The sounded cells before its first, in reading order.
    passed_over: CellSet,
    /// The sounded cells after that in which another ship could lie.
    left_over: CellSet,
}

impl Cover {
    fn new(ship: usize, cells: CellSet, clues: &Clues) -> Self {
        let passed_over = clues.sounded.before(cells & clues.sounded);
        let left_over = clues.sounded & !(passed_over | cells.with_sides());
        Self { ship, cells, explains: clues.explained_by(cells), passed_over, left_over }
    }
}

/// A fleet being drawn.
struct Sample {
    number: u32,
    weight: f64,
    placed: [bool; MAX_SHIPS],
    picks: usize,
    cells: CellSet,
    free: CellSet,
}

impl Sample {
    /// An index below `choices`. With no choice, the sample is a dead end.
    #[inline(always)]
    fn pick(&mut self, choices: usize) -> Option<usize> {
        let fraction = self.number.wrapping_mul(*STRIDES.get(self.picks)?);
        self.picks += 1;
        self.weight *= choices as f64;
        (choices > 0).then_some(((u64::from(fraction) * choices as u64) >> 32) as usize)
    }

    #[inline(always)]
    fn place(&mut self, ship: usize, cells: CellSet) {
        self.placed[ship] = true;
        self.cells |= cells;
        self.free = self.free & !cells.with_sides();
    }

    /// Places a ship by one of the `covers` that still fit, and gives that cover.
    fn cover<'a>(&mut self, covers: &'a [Cover], suits: impl Fn(&Cover) -> bool) -> Option<&'a Cover> {
        let (placed, free) = (self.placed, self.free);
        let mut fitting = covers.iter().filter(|cover| !placed[cover.ship] && free.covers(cover.cells) && suits(cover));
        let cover = fitting.nth(self.pick(fitting.clone().count())?)?;
        self.place(cover.ship, cover.cells);
        Some(cover)
    }

    /// Places ships until the sonar's count is met, so a rare count costs no more samples than a common one. Each ship
    /// takes the first sounded cell that is to hold one, which leaves only one way to draw each fleet.
    fn meet_count(&mut self, covers: &[Cover], clues: &Clues) -> Option<()> {
        while let unfound @ 1.. = clues.unfound.checked_sub(clues.explained_by(self.cells))? {
            let free = self.free;
            let can_meet = |cover: &Cover| {
                unfound.checked_sub(cover.explains).is_some_and(|rest| rest <= (cover.left_over & free).len())
            };
            let cover = self.cover(covers, can_meet)?;
            self.free = self.free & !cover.passed_over;
        }
        self.free = self.free & !clues.sounded;
        Some(())
    }

    fn place_anywhere(&mut self, ship: usize, length: u8) -> Option<()> {
        let across = self.free.line_starts(length, Direction::Across);
        let down = self.free.line_starts(length, Direction::Down);
        let index = self.pick(across.len() + down.len())?;
        let cells = match index.checked_sub(across.len()) {
            None => CellSet::line(across.nth(index)?, length, Direction::Across),
            Some(index) => CellSet::line(down.nth(index)?, length, Direction::Down),
        };
        self.place(ship, cells);
        Some(())
    }
}

fn draw(number: u32, clues: &Clues, by_wound: &[(Cell, Vec<Cover>)], of_sounded: &[Cover]) -> Option<Sample> {
    let mut sample =
        Sample { number, weight: 1.0, placed: [false; _], picks: 0, cells: CellSet::EMPTY, free: clues.open };
    for (wound, covers) in by_wound {
        if !sample.cells.contains(*wound) {
            sample.cover(covers, |_| true)?;
        }
    }
    sample.meet_count(of_sounded, clues)?;
    for (ship, &length) in clues.lengths.iter().enumerate() {
        if !sample.placed[ship] {
            sample.place_anywhere(ship, length)?;
        }
    }
    Some(sample)
}

/// The ways to lie over any of `cells`.
fn covers_of(cells: CellSet, clues: &Clues) -> Vec<Cover> {
    let all = clues.lengths.iter().enumerate().flat_map(|(ship, &length)| {
        Ship::placements(length, clues.open).map(move |placement| Cover::new(ship, placement.cells(), clues))
    });
    all.filter(|cover| cover.cells.intersects(cells) && clues.allow(cover.cells) && cover.explains <= clues.unfound)
        .collect()
}

/// Calls `visit` with each sample's untried ship cells and its weight, and gives the total weight, or 1 if it is 0.
fn sample_fleets(seen: &Sightings, visit: &mut dyn FnMut(CellSet, f64)) -> f64 {
    let clues = Clues::new(seen);
    let mut by_wound: Vec<_> = clues.wounds.iter().map(|wound| (wound, covers_of(wound.into(), &clues))).collect();
    // The tightest wound goes first, before a looser one has taken the ship that it needs.
    by_wound.sort_by_key(|(_, covers)| covers.len());
    let of_sounded = covers_of(clues.sounded, &clues);

    let mut total = 0.0;
    for sample in (1..=SAMPLES).filter_map(|number| draw(number, &clues, &by_wound, &of_sounded)) {
        total += sample.weight;
        visit(sample.cells & !clues.wounds, sample.weight);
    }
    f64::max(total, 1.0)
}

/// The chance of a hit on each untried cell, by [`Cell::index`].
pub fn hit_chances(seen: &Sightings) -> [f64; Cell::COUNT] {
    let mut weights = [0.0; _];
    let total = sample_fleets(seen, &mut |ships, weight| ships.iter().for_each(|cell| weights[cell.index()] += weight));
    weights.map(|weight| weight / total)
}

/// The chance that at least one of some untried `cells` holds a ship.
pub fn chance_of_any_hit(seen: &Sightings, cells: CellSet) -> f64 {
    let mut hitting = 0.0;
    let total = sample_fleets(seen, &mut |ships, weight| hitting += if ships.intersects(cells) { weight } else { 0.0 });
    hitting / total
}
