//! Rate limits on the changes that can be repeated for ever, since each is a billed row.
//!
//! Each token has an account of its own. New tokens cost nothing to make, so giving up a seat, a place or a claim is
//! also charged to a shared account. Taking one is not, so a script that empties the shared account keeps nobody out.

use serde::{Deserialize, Serialize};

use crate::protocol::{Reason, Refusal, TokenHash};

/// Who pays for a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Account {
    Token(TokenHash),
    /// Shared by all who give up their own seat, place or claim.
    Leaving,
    /// Shared by all who remove a player or answer a claim.
    Moderating,
    /// Pays for the rooms that a party makes for friendlies.
    Friendlies,
}

/// A token bucket: `burst` changes at once, and then one each `every_ms`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub burst: u64,
    pub every_ms: u64,
}

impl Rate {
    /// The rate of a change that can be repeated by itself.
    pub const NORMAL: Self = Self { burst: 28, every_ms: 15_000 };
    /// The rate of a change that can be repeated only in turn with another, such as joining and leaving.
    pub const DOUBLE_COST: Self = Self { burst: 14, every_ms: 30_000 };
}

pub(crate) type Charge = (Account, Rate);

/// When each account will be full again. It is stored with the change, so reconnecting or hibernating does not refill
/// it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Budget(Vec<(Account, u64)>);

impl Budget {
    pub fn is_full(&self) -> bool {
        self.0.is_empty()
    }

    pub fn spend(&mut self, charges: Vec<Charge>, now: u64) -> Result<(), Refusal> {
        self.0.retain(|&(_, full_at)| full_at > now);
        for (account, Rate { burst, every_ms }) in charges {
            let spent = self.0.iter().position(|(other, _)| *other == account);
            let full_at = spent.map_or(now, |index| self.0.swap_remove(index).1) + every_ms;
            if full_at - now > burst * every_ms {
                return Err(Reason::TooFast.into());
            }
            self.0.push((account, full_at));
        }
        Ok(())
    }
}
