//! Plays each task of the voyage as a casual player and as an expert. It prints the stars that they earn, and the
//! budgets to give a new task. Fails if a goal is missed.

use std::process::ExitCode;

use harb_al_sufun::{
    bot::{Level, Memory},
    device::{TaskGame, TaskHunt},
    rules::{Aim, Battle, BySeat, Cell, Fleet, Rules, Seat, Sightings},
};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde::Deserialize;

const PORTS: &str = include_str!("../public/src/features/voyage/ports.json");
const GAMES: usize = 4000;
/// By port, the least percentage of games in which a casual player earns a star.
const CASUAL_GOALS: [usize; 6] = [80, 80, 70, 70, 60, 50];
/// The least percentage of games in which an expert earns three.
const EXPERT_GOAL: usize = 40;
/// A suggested budget is this many points above its goal.
const MARGIN: usize = 10;
const LOST: usize = usize::MAX;

#[derive(Deserialize)]
struct Port {
    tasks: Vec<Task>,
}

#[derive(Deserialize)]
struct Task {
    id: String,
    game: TaskGame,
    /// The most moves for two stars, and for three.
    stars: Option<[usize; 2]>,
}

type Player = fn(&Sightings, &mut StdRng) -> Option<Aim>;

/// Makes half of its moves as the easy level does, and half as the medium one. It never learns a captain's habit.
const CASUAL: Player = |seen, rng| {
    let level = if rng.random_bool(0.5) { Level::Easy } else { Level::Medium };
    level.choose(seen, &Memory::default(), rng)
};
const EXPERT: Player = |seen, rng| Level::Hard.choose(seen, &Memory::default(), rng);

/// The moves that `player` needs to win, whatever the budget. A puzzle gives none: its stars need no luck.
fn play(game: &TaskGame, player: Player, rng: &mut StdRng) -> Option<usize> {
    match *game {
        TaskGame::Puzzle { .. } => None,
        TaskGame::Hunt(ref task) => {
            let mut hunt = TaskHunt { budget: Cell::COUNT, ..task.clone() }.start(rng);
            let given = hunt.sightings().moves().len();
            while !hunt.is_over() {
                assert!(player(hunt.sightings(), rng).is_some_and(|aim| hunt.fire(aim).is_ok()), "no legal move");
            }
            Some(hunt.sightings().moves().len() - given)
        }
        TaskGame::Duel { sea, level, captain, mode, arsenal } => {
            let rules = Rules { sea, mode: mode.unwrap_or_default(), arsenal: arsenal == Some(true) };
            let guest = captain.map(|captain| captain.place(&sea, rng)).unwrap_or_else(|| Fleet::random(&sea, rng));
            let mut battle = Battle::new(rules, Seat::Host, BySeat { host: Fleet::random(&sea, rng), guest });
            while let Some(turn) = battle.turn() {
                let seen = battle.sightings(turn.seat);
                let aim = match (turn.seat, captain) {
                    (Seat::Host, _) => player(seen, rng),
                    (Seat::Guest, Some(captain)) => captain.choose(level, seen, rng),
                    (Seat::Guest, None) => level.choose(seen, &Memory::default(), rng),
                };
                assert!(aim.is_some_and(|aim| battle.fire(turn.seat, aim).is_ok()), "no legal move");
            }
            let has_won = battle.winner() == Some(Seat::Host);
            Some(if has_won { battle.sightings(Seat::Host).moves().len() } else { LOST })
        }
    }
}

/// The moves of many games, fewest first.
struct Games(Vec<usize>);

impl Games {
    fn of(game: &TaskGame, player: Player) -> Option<Self> {
        let mut rng = StdRng::seed_from_u64(1);
        let mut moves: Vec<_> = (0..GAMES).map(|_| play(game, player, &mut rng)).collect::<Option<_>>()?;
        moves.sort_unstable();
        Some(Self(moves))
    }

    fn percent_within(&self, budget: usize) -> usize {
        100 * self.0.partition_point(|&moves| moves <= budget) / GAMES
    }

    /// The smallest budget that is enough in `percent` of the games.
    fn budget_for(&self, percent: usize) -> usize {
        self.0[GAMES * percent / 100]
    }
}

fn main() -> serde_json::Result<ExitCode> {
    let (ports, mut exit): (Vec<Port>, _) = (serde_json::from_str(PORTS)?, ExitCode::SUCCESS);
    println!("The % of {GAMES} seeded games that earn each number of stars. Puzzles are left out.\n");
    println!(
        "| Port | Task | Casual, 1 | Casual, 3 | Expert, 3 | Goals | Suggested budgets |\n{}|",
        "| --- ".repeat(7)
    );
    for (number, (port, casual_goal)) in (1..).zip(ports.iter().zip(CASUAL_GOALS)) {
        for Task { id, game, stars } in &port.tasks {
            let Some((casual, expert)) = Games::of(game, CASUAL).zip(Games::of(game, EXPERT)) else { continue };
            let three = expert.budget_for(EXPERT_GOAL + MARGIN);
            let two = casual.budget_for(50).min(expert.budget_for(85)).max(three + 1);
            let (budget, suggested) = match *game {
                TaskGame::Hunt(TaskHunt { budget, .. }) => {
                    (budget, casual.budget_for(casual_goal + MARGIN).to_string())
                }
                _ => (LOST - 1, "a win".into()),
            };
            let [_, most] = stars.unwrap_or_default();
            let shares = [casual.percent_within(budget), casual.percent_within(most), expert.percent_within(most)];
            let is_met = shares[0] >= casual_goal && shares[2] >= EXPERT_GOAL;
            exit = if is_met { exit } else { ExitCode::FAILURE };
            let goals = format!("{casual_goal}, {EXPERT_GOAL}{}", if is_met { "" } else { ": MISSED" });
            let shares = shares.map(|share| share.to_string()).join(" | ");
            println!("| {number} | {id} | {shares} | {goals} | {suggested}, {two}, {three} |");
        }
    }
    Ok(exit)
}
