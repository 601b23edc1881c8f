//! What each of a room's commands costs. `budget` explains the accounts.

use super::{Account, Command, Rate, Room};
use crate::protocol::{Refusal, TokenHash};
use crate::rules::Seat;

impl Room {
    /// Charges for `command`, which turned `before` into this room. If that is refused, the caller must drop this room.
    pub fn charge(&mut self, before: &Self, token: &TokenHash, command: &Command, now: u64) -> Result<(), Refusal> {
        let own = |rate| (Account::Token(token.clone()), rate);
        let (leaving, moderating) = ((Account::Leaving, Rate::DOUBLE_COST), (Account::Moderating, Rate::DOUBLE_COST));
        let charges = match command {
            Command::Rematch { .. } | Command::Notify { .. } => vec![own(Rate::NORMAL)],
            Command::Claim { .. } if before.claims.made_by(token).is_some() => vec![own(Rate::DOUBLE_COST), leaving],
            Command::Join { .. } | Command::Claim { .. } => vec![own(Rate::DOUBLE_COST)],
            Command::Vacate { .. } if before.seat_of(token) == Some(Seat::Guest) => vec![leaving],
            Command::Vacate { .. } | Command::Eject { .. } | Command::Admit { .. } => vec![moderating],
            // Every other command is limited by the rules of a round, or can only follow one of those above.
            _ => return Ok(()),
        };
        self.budget.spend(charges, now)
    }
}
