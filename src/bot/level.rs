use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Memory, clues::Clues, hard, weapons};
use crate::rules::{Aim, Cell, CellSet, Direction, Sightings};

/// How often the easy level remembers to fire next to a wounded ship, or where its sonar found one.
const EASY_FOLLOW_UP: f64 = 0.75;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Level {
    /// Random shots, and a loose follow-up on hits.
    Easy,
    /// A checkerboard search, then along the line.
    Medium,
    /// Counts where the ships afloat can still lie.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The next move, which may use a weapon.
    pub fn choose(self, seen: &Sightings, memory: &Memory, rng: &mut impl Rng) -> Option<Aim> {
        if self != Self::Hard {
            let at = self.aim(seen, rng)?;
            return weapons::casual(seen, at, rng).or(Some(at.into()));
        }
        let armed = weapons::best_aims(seen, memory)
            .and_then(|(weapon, cells)| Some(Aim { at: pick(cells, rng)?, weapon: Some(weapon) }));
        armed.or_else(|| self.aim_with(seen, memory, rng).map(Aim::from))
    }

    /// The cell for a plain shot: never a tried one, and `None` only when all are tried.
    pub fn aim(self, seen: &Sightings, rng: &mut impl Rng) -> Option<Cell> {
        self.aim_with(seen, &Memory::default(), rng)
    }

    /// Like [`Self::aim`], with a memory of earlier rounds. Only the hard level uses it.
    pub fn aim_with(self, seen: &Sightings, memory: &Memory, rng: &mut impl Rng) -> Option<Cell> {
        let clues = Clues::new(seen);
        let untried = seen.untried();
        let beside_wounds = clues.wounds.with_sides();
        let preferences = match self {
            Self::Easy if rng.random_bool(EASY_FOLLOW_UP) => vec![beside_wounds, clues.sounded],
            Self::Easy => vec![],
            Self::Medium => [line_ends(clues.wounds), beside_wounds, clues.sounded, search_colour(seen)]
                .map(|preferred| preferred & clues.open)
                .into(),
            Self::Hard => vec![hard::best_cells(seen, memory)],
        };
        let choices = preferences
            .into_iter()
            .map(|preferred| preferred & untried)
            .find(|cells| !cells.is_empty())
            .unwrap_or(untried);
        pick(choices, rng)
    }
}

pub(super) fn pick(cells: CellSet, rng: &mut impl Rng) -> Option<Cell> {
    cells.nth(rng.random_range(..cells.len().max(1)))
}

/// The cells that would lengthen two wounds in a row.
fn line_ends(wounds: CellSet) -> CellSet {
    let threes = Direction::BOTH.into_iter().flat_map(|direction| {
        let starts = (!CellSet::EMPTY).line_starts(3, direction);
        starts.iter().map(move |start| CellSet::line(start, 3, direction))
    });
    threes.filter(|&line| (line & wounds).len() == 2).collect()
}

/// The checkerboard colour of the first shot. Every ship covers both colours, so one is enough, and
/// an opponent cannot know beforehand which it will be.
fn search_colour(seen: &Sightings) -> CellSet {
    let colour = |cell: Cell| (cell.column() + cell.row()) % 2;
    let first = seen.moves().first().map(|made| colour(made.at));
    Cell::all().filter(|&cell| first.is_none_or(|first| first == colour(cell))).collect()
}
