//! How many shots each level needs to sink a fleet, beside plain counting. Fails if a goal is missed.

use std::{
    ops::RangeInclusive,
    process::ExitCode,
    time::{Duration, Instant},
};

use harb_al_sufun::{
    bot::Level,
    rules::{Cell, CellSet, Fleet, SHIP_LENGTHS, SIDE, Ship, Sightings},
};
use rand::{RngExt, SeedableRng, rngs::StdRng};

const FLEETS: usize = 20_000;
const MOVE_GOAL: Duration = Duration::from_millis(1);

/// The weight of a cell, from its distances to the nearest side edge and top or bottom edge.
type Weights = fn(u8, u8) -> f64;

const UNIFORM: Weights = |_, _| 1.0;
const PEOPLE_LIKE: Weights = |x, y| match (x.max(y), x.min(y)) {
    (0, _) => 1.75,
    (_, 0 | 1) => 1.03,
    _ => 0.9,
};
const EDGE_HUGGING: Weights = |x, y| if x.min(y) == 0 { 2.5 } else { 1.0 };

/// Legal fleets, each as likely as the product of its cells' weights.
fn draw_fleets(weights: Weights, seed: u64) -> Vec<Fleet> {
    let inset = |position: u8| position.min(SIDE - 1 - position);
    let weight =
        |ship: Ship| ship.cells().iter().map(|at| weights(inset(at.column()), inset(at.row()))).product::<f64>();
    let tables = SHIP_LENGTHS.map(|length| {
        let running_sums = Ship::placements(length).scan(0.0, |sum, ship| {
            *sum += weight(ship);
            Some((ship, *sum))
        });
        running_sums.collect::<Vec<_>>()
    });
    let mut rng = StdRng::seed_from_u64(seed);
    let mut pick = |table: &Vec<(Ship, f64)>| {
        let target = rng.random::<f64>() * table[table.len() - 1].1;
        table[table.partition_point(|&(_, sum)| sum < target)].0
    };
    let draws = std::iter::repeat_with(|| Fleet::try_from(tables.iter().map(&mut pick).collect::<Vec<_>>()));
    draws.flatten().take(FLEETS).collect()
}

/// The baseline: fire where the most legal placements of the ships afloat cross, all counted alike.
fn plain_counting(placements: &[Vec<CellSet>; 5], seen: &Sightings, rng: &mut StdRng) -> Option<Cell> {
    let wrecks: CellSet = seen.sunk().iter().map(|ship| ship.cells()).collect();
    let (wounds, water) = (seen.hits() & !wrecks, seen.tried() & !seen.hits() | wrecks.with_sides());
    let mut afloat: Vec<_> = placements.iter().collect();
    for ship in seen.sunk() {
        afloat.remove(afloat.iter().position(|places| places[0].len() == ship.cells().len())?);
    }
    let mut counts = [0; 100];
    for &cells in afloat.into_iter().flatten() {
        let explains_wounds = wounds.is_empty() || cells.intersects(wounds);
        if explains_wounds && !cells.intersects(water) && cells.covers(cells.with_sides() & wounds) {
            (cells & !wounds).iter().for_each(|at| counts[at.index()] += 1);
        }
    }
    let most = counts.into_iter().max()?;
    let best: CellSet = Cell::all().filter(|at| counts[at.index()] == most).collect();
    best.nth(rng.random_range(..best.len()))
}

struct Score {
    mean: f64,
    standard_error: f64,
    per_move: Duration,
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean, self.standard_error)
    }
}

fn score(fleets: &[Fleet], aim: impl Fn(&Sightings, &mut StdRng) -> Option<Cell>) -> Score {
    let mut rng = StdRng::seed_from_u64(0);
    let started = Instant::now();
    let shots_to_sink = |fleet| {
        let mut seen = Sightings::default();
        while seen.afloat() > 0
            && let Some(at) = aim(&seen, &mut rng)
        {
            seen.fire(fleet, at);
        }
        seen.shots().len() as f64
    };
    let shots: Vec<f64> = fleets.iter().map(shots_to_sink).collect();
    let (games, total) = (shots.len() as f64, shots.iter().sum::<f64>());
    let mean = total / games;
    let variance = shots.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / (games - 1.0);
    Score { mean, standard_error: (variance / games).sqrt(), per_move: started.elapsed().div_f64(total) }
}

fn main() -> ExitCode {
    let placements = SHIP_LENGTHS.map(|length| Ship::placements(length).map(Ship::cells).collect());
    let rows: [(Level, &str, Weights, u64, RangeInclusive<f64>); 5] = [
        (Level::Easy, "uniform", UNIFORM, 1, 60.0..=70.0),
        (Level::Medium, "uniform", UNIFORM, 1, 45.0..=52.0),
        (Level::Hard, "uniform", UNIFORM, 1, 17.0..=40.7),
        (Level::Hard, "people-like", PEOPLE_LIKE, 2, 17.0..=40.9),
        (Level::Hard, "edge-hugging", EDGE_HUGGING, 3, 17.0..=43.4),
    ];
    println!("Mean shots to sink a fleet ± standard error, over {FLEETS} seeded fleets\n");
    println!("| Level | Fleets | Shots | Goal | Plain counting | Mean time a move |\n{}|", "| --- ".repeat(6));
    let mut exit = ExitCode::SUCCESS;
    for (level, kind, weights, seed, goal) in rows {
        let fleets = draw_fleets(weights, seed);
        let ours = score(&fleets, |seen, rng| level.aim(seen, rng));
        let plain = score(&fleets, |seen, rng| plain_counting(&placements, seen, rng));
        let (low, high) = (goal.start(), goal.end());
        let mut verdict = if level == Level::Hard { format!("at most {high}") } else { format!("{low} to {high}") };
        if !goal.contains(&ours.mean) || ours.per_move >= MOVE_GOAL {
            verdict += ": MISSED";
            exit = ExitCode::FAILURE;
        }
        println!("| {level:?} | {kind} | {ours} | {verdict} | {plain} | {:.1?} |", ours.per_move);
    }
    exit
}
