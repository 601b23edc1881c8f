//! The games that a voyage is made of. The page holds the list of tasks, and asks for one game at a time.

use rand::{Rng, RngExt};
use serde::Deserialize;

use super::{EngineReply, token_of};
use crate::bot::{Captain, Level};
use crate::protocol::{Code, Name, NewRoom, Reason, Refusal};
use crate::puzzle::{Puzzle, Rating};
use crate::room::Room;
use crate::rules::{Fleet, Hunt, Mode, Sea, Seat, Weapon};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum TaskGame {
    Hunt(TaskHunt),
    Puzzle {
        sea: Sea,
        rating: Rating,
    },
    /// A game against the computer.
    Duel {
        sea: Sea,
        level: Level,
        #[cfg_attr(test, ts(optional))]
        captain: Option<Captain>,
        #[cfg_attr(test, ts(optional))]
        mode: Option<Mode>,
        #[cfg_attr(test, ts(optional))]
        arsenal: Option<bool>,
    },
}

/// A fleet to sink within a `budget` of moves.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TaskHunt {
    pub sea: Sea,
    pub budget: usize,
    pub weapons: Option<Vec<Weapon>>,
    /// How many ships start with a hit. Those are the hunt's first moves, and are outside the budget.
    pub wounded: Option<usize>,
}

impl TaskHunt {
    pub fn start(&self, rng: &mut impl Rng) -> Hunt {
        let (fleet, wounded) = (Fleet::random(&self.sea, rng), self.wounded.unwrap_or_default());
        let weapons = self.weapons.as_deref().unwrap_or_default();
        let mut hunt = Hunt::new(self.sea, fleet, weapons, Some(self.budget + wounded));
        let hits =
            fleet.ships().take(wounded).filter_map(|ship| ship.cells().nth(rng.random_range(..ship.length()).into()));
        hits.for_each(|at| _ = hunt.fire(at.into()));
        hunt
    }
}

impl TaskGame {
    /// Makes the game, with a new fleet.
    pub(super) fn start(self, now: u64, rng: &mut impl Rng) -> Result<EngineReply, Refusal> {
        match self {
            Self::Hunt(hunt) => EngineReply::storing(&hunt.start(rng)),
            Self::Puzzle { sea, rating } => {
                let puzzle = Puzzle::drawn(&sea, rating, &mut |bound| rng.random_range(..bound));
                EngineReply::storing_puzzle(puzzle.ok_or(Reason::BadMessage)?)
            }
            Self::Duel { sea, level, captain, mode, arsenal } => {
                // The page calls its own player "You", so this name never shows.
                let (name, token) = (Name::clean_without_tables("Sailor")?, token_of(Some(Seat::Host)));
                let (bot, mode, arsenal) = (Some(level), mode.unwrap_or_default(), arsenal == Some(true));
                let request = NewRoom { name, gender: None, token, bot, mode, sea, arsenal, clock: None };
                let room = Room::new(Code::unlisted(), request, now, rng);
                EngineReply::storing(&match captain {
                    Some(captain) => room.with_captain(captain, rng),
                    None => room,
                })
            }
        }
    }
}
