//! What each of a party's commands costs. `room::budget` explains the accounts.

use super::{Party, PartyCommand};
use crate::protocol::{MAX_PARTY_PLAYERS, Refusal, TokenHash};
use crate::room::{Account, Rate};

/// The rate of the shared accounts, which allows for every player doing the same thing at once.
const SHARED: Rate = Rate { burst: 2 * MAX_PARTY_PLAYERS as u64, every_ms: 10_000 };

impl Party {
    /// Charges for `command`, which turned `before` into this party. If that is refused, the caller must drop this
    /// party.
    pub fn charge(
        &mut self,
        before: &Self,
        token: &TokenHash,
        command: &PartyCommand,
        now: u64,
    ) -> Result<(), Refusal> {
        let own = |rate| (Account::Token(token.clone()), rate);
        let (books_room, had_claim) = (self.last_booking > before.last_booking, before.claims.made_by(token).is_some());
        let charges = match *command {
            PartyCommand::Start { .. }
            | PartyCommand::Appoint { .. }
            | PartyCommand::Door { .. }
            | PartyCommand::Notify { .. } => {
                vec![own(Rate::NORMAL)]
            }
            PartyCommand::Friendly { .. } if books_room => vec![own(Rate::DOUBLE_COST), (Account::Friendlies, SHARED)],
            PartyCommand::Claim { .. } if had_claim => vec![own(Rate::DOUBLE_COST), (Account::Leaving, SHARED)],
            PartyCommand::Enter { .. } | PartyCommand::Friendly { .. } | PartyCommand::Claim { .. } => {
                vec![own(Rate::DOUBLE_COST)]
            }
            PartyCommand::Remove { player } if before.id_of(token) == Some(player) => vec![(Account::Leaving, SHARED)],
            PartyCommand::Remove { .. } | PartyCommand::Restore { .. } | PartyCommand::Admit { .. } => {
                vec![(Account::Moderating, SHARED)]
            }
            // These work a bounded number of times for each `start` or `enter`, which are limited. Spending nothing
            // still drops the accounts that have refilled, which would otherwise be written again with every shot.
            PartyCommand::Fire { .. }
            | PartyCommand::Next { .. }
            | PartyCommand::Hold { .. }
            | PartyCommand::Finish { .. } => Vec::new(),
            PartyCommand::Sync
            | PartyCommand::Invite { .. }
            | PartyCommand::Visibility { .. }
            | PartyCommand::Race
            | PartyCommand::Inspect { .. }
            | PartyCommand::Review { .. } => return Ok(()),
        };
        self.budget.spend(charges, now)
    }
}
