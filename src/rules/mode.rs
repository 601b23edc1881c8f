use serde::{Deserialize, Serialize};

use super::{BySeat, Outcome, Seat};

pub const LONG_TURN_MISSES: usize = 5;
/// With a whole turn, whoever starts would win too often.
const FIRST_LONG_TURN_MISSES: usize = 3;

/// The house rule. Modes differ only in who fires next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mode {
    /// The turn passes after every shot.
    #[default]
    Classic,
    /// A hit keeps the turn.
    Streak,
    /// A shot for each of the shooter's ships afloat.
    Salvo,
    /// A turn lasts until its fifth miss, so that friends who are not online together need few turns.
    Long,
}

/// Who is to fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// The shots that the seat is sure to have before the turn passes. In a long turn, those are its misses.
    pub shots_left: usize,
}

impl Mode {
    /// Every mode, in the order that the page offers them.
    pub const ALL: [Self; 4] = [Self::Classic, Self::Streak, Self::Salvo, Self::Long];

    /// The first turn of a round in which each fleet has this many `ships`.
    pub(super) fn first_turn(self, seat: Seat, ships: usize) -> Turn {
        if self == Self::Long {
            Turn { seat, shots_left: FIRST_LONG_TURN_MISSES }
        } else {
            self.fresh_turn(seat, ships)
        }
    }

    /// The turn that `seat` starts with `afloat` ships of their own.
    fn fresh_turn(self, seat: Seat, afloat: usize) -> Turn {
        let shots_left = match self {
            Self::Classic | Self::Streak => 1,
            Self::Salvo => afloat,
            Self::Long => LONG_TURN_MISSES,
        };
        Turn { seat, shots_left }
    }

    /// Who fires after a move in `turn`.
    pub(super) fn next_turn(self, turn: Turn, outcome: Outcome, afloat: BySeat<usize>) -> Turn {
        match self {
            Self::Streak | Self::Long if outcome != Outcome::Miss => turn,
            Self::Salvo | Self::Long if turn.shots_left > 1 => Turn { shots_left: turn.shots_left - 1, ..turn },
            _ => self.fresh_turn(turn.seat.other(), afloat[turn.seat.other()]),
        }
    }
}
