//! Requests to take over a seat in a room, or a player's place in a party.
//!
//! A claim stands until it is answered, and no two have the same ticket. So a claimant can neither push out another's
//! claim nor be admitted by its ticket.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::protocol::{Reason, Refusal, TokenHash};

const MAX_CLAIMS_PER_TARGET: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Claim<T> {
    /// The seat or the player.
    #[serde(alias = "seat")]
    pub target: T,
    /// Four random digits, for two friends to compare.
    pub ticket: String,
    pub token: TokenHash,
}

/// The unanswered claims, oldest first. A token has at most one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Claims<T>(Vec<Claim<T>>);

impl<T> Default for Claims<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> Claims<T> {
    pub fn iter(&self) -> impl Iterator<Item = &Claim<T>> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn made_by(&self, token: &TokenHash) -> Option<&Claim<T>> {
        self.iter().find(|claim| claim.token == *token)
    }

    /// Asking again for the same target keeps the ticket, which may have been sent to a friend already.
    pub fn add(&mut self, target: T, token: &TokenHash, rng: &mut impl Rng) -> Result<(), Refusal> {
        if self.made_by(token).is_some_and(|own| own.target == target) {
            return Ok(());
        }
        if self.iter().filter(|claim| claim.target == target).count() >= MAX_CLAIMS_PER_TARGET {
            return Err(Reason::TooFast.because("four claims for that seat or place are waiting for an answer"));
        }
        let ticket = loop {
            let ticket = format!("{:04}", rng.random_range(0..10_000));
            if self.iter().all(|claim| claim.ticket != ticket) {
                break ticket;
            }
        };
        self.drop_made_by(token);
        self.0.push(Claim { target, ticket, token: token.clone() });
        Ok(())
    }

    /// Removes the claim that is being answered.
    pub fn take(&mut self, is_meant: impl Fn(&Claim<T>) -> bool) -> Result<Claim<T>, Reason> {
        let index = self.iter().position(is_meant).ok_or(Reason::NoClaim)?;
        Ok(self.0.remove(index))
    }

    pub fn drop_made_by(&mut self, token: &TokenHash) {
        self.0.retain(|claim| claim.token != *token);
    }

    pub fn drop_for(&mut self, target: &T) {
        self.0.retain(|claim| claim.target != *target);
    }
}
