use serde::{Deserialize, Serialize};

use super::{BySeat, Outcome, Seat};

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
}

/// Who is to fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// The shots that the seat is sure to have before the turn passes.
    pub shots_left: usize,
}

impl Mode {
    /// Every mode, in the order that the page offers them.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Streak, Self::Salvo];

    /// The turn that `seat` starts with `afloat` ships of their own.
    pub(super) fn fresh_turn(self, seat: Seat, afloat: usize) -> Turn {
        Turn { seat, shots_left: if self == Self::Salvo { afloat } else { 1 } }
    }

    /// Who fires after a move in `turn`.
    pub(super) fn next_turn(self, turn: Turn, outcome: Outcome, afloat: BySeat<usize>) -> Turn {
        match self {
            Self::Streak if outcome != Outcome::Miss => turn,
            Self::Salvo if turn.shots_left > 1 => Turn { shots_left: turn.shots_left - 1, ..turn },
            _ => self.fresh_turn(turn.seat.other(), afloat[turn.seat.other()]),
        }
    }
}
