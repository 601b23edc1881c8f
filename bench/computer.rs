//! How many shots each level needs to sink a fleet: beside plain counting, with weapons, in rematches, and at its
//! worst.
//! Fails if a goal is missed.

use std::{
    ops::RangeInclusive,
    process::ExitCode,
    time::{Duration, Instant},
};

use harb_al_sufun::{
    bot::{Level, Memory},
    rules::{Aim, Battle, BySeat, Cell, CellSet, Fleet, Mode, Rules, Sea, SeaName, Seat, Ship, Sightings, Weapon},
};
use rand::{RngExt, SeedableRng, rngs::StdRng};

const CLASSIC: Sea = Sea::CLASSIC;
const FLEETS: usize = 20_000;
/// Rooms for a row of rematches whose goal, if it has one, is far off.
const FEW_ROOMS: usize = 2_000;
const DUELS: usize = 4_000;
const LONG_DUELS: usize = 20_000;
const FAIR_START: RangeInclusive<f64> = 48.0..=53.0;
const LEAST_DUELS_WON: f64 = 65.0;
const CANDIDATES: usize = 3_000;
const GAMES_TO_CHOOSE: usize = 20;
const GAMES_AFRESH: usize = 200;
const TO_THE_END: usize = 100;
const NO_GOAL: f64 = f64::INFINITY;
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
fn draw_fleets(sea: &Sea, weights: Weights, seed: u64, count: usize) -> Vec<Fleet> {
    let inset = |position: u8| position.min(sea.size() - 1 - position);
    let weight =
        |ship: Ship| ship.cells().iter().map(|at| weights(inset(at.column()), inset(at.row()))).product::<f64>();
    let table = |&length: &u8| {
        let running_sums = sea.placements(length).scan(0.0, |sum, ship| {
            *sum += weight(ship);
            Some((ship, *sum))
        });
        running_sums.collect::<Vec<_>>()
    };
    let tables: Vec<_> = sea.ships().iter().map(table).collect();
    let mut rng = StdRng::seed_from_u64(seed);
    let mut pick = |table: &Vec<(Ship, f64)>| {
        let target = rng.random::<f64>() * table[table.len() - 1].1;
        table[table.partition_point(|&(_, sum)| sum < target)].0
    };
    let draws = std::iter::repeat_with(|| Fleet::try_from(tables.iter().map(&mut pick).collect::<Vec<_>>()));
    draws.flatten().take(count).collect()
}

/// The baseline: fire where the most legal placements of the ships afloat cross, all counted alike.
fn plain_counting(placements: &[Vec<CellSet>], seen: &Sightings, rng: &mut StdRng) -> Option<Cell> {
    let wrecks: CellSet = seen.sunk().iter().map(|ship| ship.cells()).collect();
    let (wounds, water) = (seen.hits() & !wrecks, seen.tried() & !seen.hits() | wrecks.with_sides());
    let mut afloat: Vec<_> = placements.iter().collect();
    for ship in seen.sunk() {
        afloat.remove(afloat.iter().position(|places| places[0].len() == ship.cells().len())?);
    }
    let mut counts = [0; Cell::COUNT];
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

impl Score {
    fn of(shots: &[f64], time: Duration) -> Self {
        let (games, total) = (shots.len() as f64, shots.iter().sum::<f64>());
        let mean = total / games;
        let variance = shots.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / (games - 1.0);
        Self { mean, standard_error: (variance / games).sqrt(), per_move: time.div_f64(total) }
    }

    /// The goal in words. A miss also sets `exit`.
    fn verdict(&self, goal: RangeInclusive<f64>, exit: &mut ExitCode) -> String {
        let words = match (*goal.start(), *goal.end()) {
            (_, f64::INFINITY) => "none".into(),
            (0.0, high) => format!("at most {}", (high * 100.0).round() / 100.0),
            (low, high) => format!("{low} to {high}"),
        };
        if goal.contains(&self.mean) && self.per_move < MOVE_GOAL {
            return words;
        }
        *exit = ExitCode::FAILURE;
        words + ": MISSED"
    }
}

fn unarmed(sea: Sea) -> Sightings {
    Sightings::new(sea, &[])
}

/// Plays from `start` until the fleet is sunk, or `most` moves are spent.
fn play(start: &Sightings, fleet: &Fleet, most: usize, mut choose: impl FnMut(&Sightings) -> Option<Aim>) -> Sightings {
    let mut seen = start.clone();
    while seen.afloat() > 0 && seen.moves().len() < most {
        assert!(choose(&seen).is_some_and(|aim| seen.fire(fleet, aim).is_ok()), "no legal move was chosen");
    }
    seen
}

/// A classic round, with what the hard level remembers of earlier ones.
fn play_hard(fleet: &Fleet, most: usize, memory: &Memory, rng: &mut StdRng) -> Sightings {
    play(&unarmed(CLASSIC), fleet, most, |seen| Level::Hard.choose(seen, memory, rng))
}

fn score(
    start: &Sightings,
    fleets: &[Fleet],
    seed: u64,
    choose: impl Fn(&Sightings, &mut StdRng) -> Option<Aim>,
) -> Score {
    let mut rng = StdRng::seed_from_u64(seed);
    let started = Instant::now();
    let moves = |fleet| play(start, fleet, TO_THE_END, |seen| choose(seen, &mut rng)).moves().len() as f64;
    Score::of(&Vec::from_iter(fleets.iter().map(moves)), started.elapsed())
}

fn score_level(level: Level, start: &Sightings, fleets: &[Fleet], seed: u64) -> Score {
    score(start, fleets, seed, |seen, rng| level.choose(seen, &Memory::default(), rng))
}

/// The last round of each room. The earlier ones end after `earlier_shots` at most.
fn score_rematches(rooms: &[Vec<Fleet>], earlier_shots: usize) -> Score {
    let mut rng = StdRng::seed_from_u64(0);
    let (mut shots, mut time) = (Vec::new(), Duration::ZERO);
    for (last, earlier) in rooms.iter().filter_map(|fleets| fleets.split_last()) {
        let mut memory = Memory::default();
        for fleet in earlier {
            memory.remember(&play_hard(fleet, earlier_shots, &memory, &mut rng));
        }
        let started = Instant::now();
        shots.push(play_hard(last, TO_THE_END, &memory, &mut rng).shots().len() as f64);
        time += started.elapsed();
    }
    Score::of(&shots, time)
}

/// One room, with a new fleet in every round.
fn score_fresh_fleets(fleets: &[Fleet]) -> Score {
    let (mut rng, mut memory) = (StdRng::seed_from_u64(0), Memory::default());
    let started = Instant::now();
    let shots_to_sink = |fleet| {
        let seen = play_hard(fleet, TO_THE_END, &memory, &mut rng);
        memory.remember(&seen);
        seen.shots().len() as f64
    };
    Score::of(&fleets.iter().map(shots_to_sink).collect::<Vec<_>>(), started.elapsed())
}

/// The 1% of uniform fleets that took the most shots. Luck had a part in that, so they must be played afresh.
fn hardest_fleets() -> Vec<Fleet> {
    let mean = |fleet, seed| score_level(Level::Hard, &unarmed(CLASSIC), &[fleet; GAMES_TO_CHOOSE], seed).mean;
    let candidates = draw_fleets(&CLASSIC, UNIFORM, 4, CANDIDATES).into_iter().zip(1..);
    let mut ranked: Vec<_> = candidates.map(|(fleet, seed)| (mean(fleet, seed), fleet)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().take(CANDIDATES / 100).map(|(_, fleet)| fleet).collect()
}

fn with_one_ship_moved(fleet: Fleet, rng: &mut StdRng) -> Fleet {
    let moved = rng.random_range(..CLASSIC.ships().len());
    loop {
        let mut ships = Vec::from_iter(fleet.ships());
        ships[moved] = Vec::from_iter(Fleet::random(&CLASSIC, rng).ships())[moved];
        match Fleet::try_from(ships) {
            Ok(other) if other != fleet => return other,
            _ => {}
        }
    }
}

fn clear_of(fleet: Fleet, rng: &mut StdRng) -> Fleet {
    loop {
        let other = Fleet::random(&CLASSIC, rng);
        if !other.cells().intersects(fleet.cells()) {
            return other;
        }
    }
}

/// The mean shots that a level should need, given what plain counting needs.
type Goal = fn(f64) -> RangeInclusive<f64>;

fn first_rounds(exit: &mut ExitCode) {
    use SeaName::{Classic, Quick};
    let rows: [(SeaName, Level, &str, Weights, u64, Goal); 10] = [
        (Classic, Level::Easy, "uniform", UNIFORM, 1, |_| 60.0..=70.0),
        (Classic, Level::Medium, "uniform", UNIFORM, 1, |_| 45.0..=52.0),
        (Classic, Level::Hard, "uniform", UNIFORM, 1, |_| 0.0..=40.7),
        (Classic, Level::Hard, "people-like", PEOPLE_LIKE, 2, |_| 0.0..=40.9),
        (Classic, Level::Hard, "edge-hugging", EDGE_HUGGING, 3, |_| 0.0..=43.4),
        (Quick, Level::Easy, "uniform", UNIFORM, 1, |_| 0.0..=NO_GOAL),
        (Quick, Level::Medium, "uniform", UNIFORM, 1, |_| 0.0..=NO_GOAL),
        (Quick, Level::Hard, "uniform", UNIFORM, 1, |plain| 0.0..=plain),
        (Quick, Level::Hard, "people-like", PEOPLE_LIKE, 2, |plain| 0.0..=plain),
        (Quick, Level::Hard, "edge-hugging", EDGE_HUGGING, 3, |plain| 0.0..=plain),
    ];
    println!("Mean shots to sink a fleet ± standard error, over {FLEETS} seeded fleets\n");
    println!("| Sea | Level | Fleets | Shots | Goal | Plain counting | Mean time a move |\n{}|", "| --- ".repeat(7));
    for (name, level, kind, weights, seed, goal) in rows {
        let sea = name.sea();
        let (fleets, start) = (draw_fleets(&sea, weights, seed, FLEETS), unarmed(sea));
        let placements =
            Vec::from_iter(sea.ships().iter().map(|&length| sea.placements(length).map(Ship::cells).collect()));
        let ours = score_level(level, &start, &fleets, 0);
        let plain = score(&start, &fleets, 0, |seen, rng| plain_counting(&placements, seen, rng).map(Aim::from));
        let verdict = ours.verdict(goal(plain.mean), exit);
        println!("| {name:?} | {level:?} | {kind} | {ours} | {verdict} | {plain} | {:.1?} |", ours.per_move);
    }
}

/// A weapon's worth is the shots that it saves, when it counts as one itself. The goal is only that it saves some.
fn weapons(exit: &mut ExitCode) {
    println!("\n| Sea | Level | Weapons | Shots | Goal | Worth | Mean time a move |\n{}|", "| --- ".repeat(7));
    let singly: Vec<_> = Weapon::ALL.chunks(1).collect();
    for name in SeaName::ALL {
        let fleets = draw_fleets(&name.sea(), UNIFORM, 1, FLEETS);
        for level in Level::ALL {
            let without = score_level(level, &unarmed(name.sea()), &fleets, 0).mean;
            for arsenal in singly.iter().copied().filter(|_| level == Level::Hard).chain([&Weapon::ALL[..]]) {
                let ours = score_level(level, &Sightings::new(name.sea(), arsenal), &fleets, 0);
                let (verdict, worth, time) = (ours.verdict(0.0..=without, exit), without - ours.mean, ours.per_move);
                println!("| {name:?} | {level:?} | {arsenal:?} | {ours} | {verdict} | {worth:.2} | {time:.1?} |");
            }
        }
    }
}

/// Plays a duel of two equal levels to its end. Only the host uses any weapons.
fn duel(level: Level, rules: Rules, first: Seat, rng: &mut StdRng) -> Battle {
    let fleets = BySeat::from_fn(|_| Fleet::random(&rules.sea, rng));
    let mut battle = Battle::new(rules, first, fleets);
    while let Some(turn) = battle.turn() {
        let aim = match turn.seat {
            Seat::Host => level.choose(battle.sightings(turn.seat), &Memory::default(), rng),
            Seat::Guest => level.aim(battle.sightings(turn.seat), rng).map(Aim::from),
        };
        assert!(aim.is_some_and(|aim| battle.fire(turn.seat, aim).is_ok()), "no legal move was chosen");
    }
    battle
}

fn hosts_percent(battle: &Battle) -> f64 {
    if battle.winner() == Some(Seat::Host) { 100.0 } else { 0.0 }
}

fn long_turns(exit: &mut ExitCode) {
    println!("\n| Level | % of {LONG_DUELS} long-turn duels that the first player wins | Goal | Turns each |");
    println!("{}|", "| --- ".repeat(4));
    for level in Level::ALL {
        let (rules, mut rng) = (Rules { mode: Mode::Long, ..Rules::default() }, StdRng::seed_from_u64(7));
        let play = |_| {
            let battle = duel(level, rules, Seat::Host, &mut rng);
            (hosts_percent(&battle), battle.order().chunk_by(PartialEq::eq).count() as f64 / 2.0)
        };
        let (wins, turns): (Vec<_>, Vec<_>) = (0..LONG_DUELS).map(play).unzip();
        let [wins, turns] = [wins, turns].map(|each| Score::of(&each, Duration::ZERO));
        println!("| {level:?} | {wins} | {} | {turns} |", wins.verdict(FAIR_START, exit));
    }
}

fn duels(exit: &mut ExitCode) {
    println!(
        "\n| Sea | % of {DUELS} duels that hard with weapons wins against hard without | Goal |\n| --- | --- | --- |"
    );
    for name in SeaName::ALL {
        let mut rng = StdRng::seed_from_u64(6);
        let rules = Rules { sea: name.sea(), arsenal: true, ..Rules::default() };
        let percent = |first| hosts_percent(&duel(Level::Hard, rules, first, &mut rng));
        let wins = Score::of(&Vec::from_iter(Seat::BOTH.into_iter().cycle().take(DUELS).map(percent)), Duration::ZERO);
        println!("| {name:?} | {wins} | {} |", wins.verdict(LEAST_DUELS_WON..=100.0, exit));
    }
}

/// The fleets of a room's rounds, from its first.
type Rounds = fn(Fleet, &mut StdRng) -> Vec<Fleet>;

fn rematches(exit: &mut ExitCode) {
    println!("\n| Hard against | Games | Shots | Goal | Mean time a move |\n{}|", "| --- ".repeat(5));
    let mut row = |kind: &str, games: usize, ours: Score, most: f64| {
        println!("| {kind} | {games} | {ours} | {} | {:.1?} |", ours.verdict(0.0..=most, exit), ours.per_move);
    };
    row(
        "A new uniform fleet in every round",
        FLEETS,
        score_fresh_fleets(&draw_fleets(&CLASSIC, UNIFORM, 1, FLEETS)),
        40.7,
    );

    let rows: [(&str, Rounds, usize, f64); 6] = [
        ("A fleet's second use", |fleet, _| vec![fleet; 2], TO_THE_END, NO_GOAL),
        ("Its third use", |fleet, _| vec![fleet; 3], TO_THE_END, 30.0),
        ("Its third use, after two rounds cut short at 25 shots", |fleet, _| vec![fleet; 3], 25, 30.0),
        (
            "Its third use, in turn with another",
            |fleet, rng| [fleet, Fleet::random(&CLASSIC, rng)].repeat(3),
            TO_THE_END,
            30.0,
        ),
        (
            "Its third use, with one ship moved",
            |fleet, rng| vec![fleet, fleet, with_one_ship_moved(fleet, rng)],
            TO_THE_END,
            NO_GOAL,
        ),
        (
            "A fleet clear of one that was used four times",
            |fleet, rng| vec![fleet, fleet, fleet, fleet, clear_of(fleet, rng)],
            TO_THE_END,
            44.0,
        ),
    ];
    for (kind, rounds, earlier_shots, most) in rows {
        let mut rng = StdRng::seed_from_u64(5);
        let rooms: Vec<_> = (0..FEW_ROOMS).map(|_| rounds(Fleet::random(&CLASSIC, &mut rng), &mut rng)).collect();
        row(kind, rooms.len(), score_rematches(&rooms, earlier_shots), most);
    }

    let hardest = hardest_fleets().repeat(GAMES_AFRESH);
    row("The hardest 1%, first use", hardest.len(), score_level(Level::Hard, &unarmed(CLASSIC), &hardest, 0), 47.0);
    let rooms: Vec<_> = hardest.iter().take(FEW_ROOMS).map(|&fleet| vec![fleet; 3]).collect();
    row("The hardest 1%, third use", rooms.len(), score_rematches(&rooms, TO_THE_END), 30.0);
}

fn main() -> ExitCode {
    let mut exit = ExitCode::SUCCESS;
    long_turns(&mut exit);
    first_rounds(&mut exit);
    weapons(&mut exit);
    duels(&mut exit);
    rematches(&mut exit);
    exit
}
