//! What each of a gathering's commands costs. `room::budget` explains the accounts.

use super::{Command, Gathering, MOST_PLAYERS};
use crate::room::{Account, Rate, Step, TokenHash};

/// For what every player may do at once in honest play.
const CROWD: Rate = Rate { burst: 2 * MOST_PLAYERS as u64, every_ms: 10_000 };

impl Gathering {
    /// Charges for `command`, which turned `before` into this gathering. After a refusal, this one is to be dropped.
    pub fn charge(&mut self, before: &Self, token: &TokenHash, command: &Command, now: u64) -> Step {
        let own = |rate| (Account::Token(token.clone()), rate);
        let (books_room, had_claim) = (self.last_booking > before.last_booking, before.claims.made_by(token).is_some());
        let charges = match *command {
            Command::Start { .. } | Command::Appoint { .. } | Command::Door { .. } => vec![own(Rate::SINGLE)],
            Command::Friendly { .. } if books_room => vec![own(Rate::PAIRED), (Account::Friendlies, CROWD)],
            Command::Claim { .. } if had_claim => vec![own(Rate::PAIRED), (Account::Leaving, CROWD)],
            Command::Enter { .. } | Command::Friendly { .. } | Command::Claim { .. } => vec![own(Rate::PAIRED)],
            Command::Remove { player } if before.id_of(token) == Some(player) => vec![(Account::Leaving, CROWD)],
            Command::Remove { .. } | Command::Restore { .. } | Command::Admit { .. } => {
                vec![(Account::Moderating, CROWD)]
            }
            // An edition is finished once, and its start has paid for that.
            Command::Sync | Command::Invite { .. } | Command::Finish { .. } => return Ok(()),
        };
        self.budget.spend(charges, now)
    }
}
