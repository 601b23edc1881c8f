//! The players who asked for notices. This is part of a room's and a party's stored format.

use serde::{Deserialize, Serialize};

use super::{Subscription, notice::Position};
use crate::protocol::{DAY_MS, TokenHash};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Subscriber {
    token: TokenHash,
    subscription: Subscription,
    /// The latest notice that was due. It is stored with the change that caused it, so it costs no write of its own.
    latest: Option<Position>,
    /// Milliseconds since 1970, while the game waits for this player and they have not been reminded.
    remind_at: Option<u64>,
}

/// The position of any notice that a player is due, and whether the game waits for them.
type Status = (Option<Position>, bool);

/// A token has at most one subscription, which is the last that it gave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Subscribers(Vec<Subscriber>);

impl Subscribers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn subscription_of(&self, token: &TokenHash) -> Option<&Subscription> {
        self.find(token).map(|subscriber| &subscriber.subscription)
    }

    /// These subscribers, with one token's subscription replaced or removed.
    pub fn with(&self, token: &TokenHash, subscription: Option<Subscription>) -> Self {
        let mut others = Vec::from_iter(self.0.iter().filter(|other| other.token != *token).cloned());
        let (latest, remind_at) = self.find(token).map_or((None, None), |old| (old.latest, old.remind_at));
        others.extend(subscription.map(|subscription| Subscriber {
            token: token.clone(),
            subscription,
            latest,
            remind_at,
        }));
        Self(others)
    }

    /// These subscribers after a change to their game. `status` gives nothing for a token that has lost its place.
    pub fn updated(&self, status: &dyn Fn(&TokenHash) -> Option<Status>, now: u64) -> Self {
        let update = |old: &Subscriber| {
            let (position, is_awaited) = status(&old.token)?;
            let remind_at = if position > old.latest { Some(now + DAY_MS) } else { old.remind_at };
            let (latest, remind_at) = (position.max(old.latest), remind_at.filter(|_| is_awaited));
            Some(Subscriber { latest, remind_at, ..old.clone() })
        };
        Self(self.0.iter().filter_map(update).collect())
    }

    /// The tokens that are due a new notice since `before`. One that has just subscribed has seen the game as it is.
    pub fn with_news_since<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = &'a TokenHash> {
        let has_news = |now: &&Subscriber| before.find(&now.token).is_some_and(|then| now.latest > then.latest);
        self.0.iter().filter(has_news).map(|subscriber| &subscriber.token)
    }

    /// Each token that has a reminder to come, with its time.
    pub fn reminders(&self) -> impl Iterator<Item = (&TokenHash, u64)> {
        self.0.iter().filter_map(|subscriber| Some((&subscriber.token, subscriber.remind_at?)))
    }

    /// These subscribers without the reminders that are due, or nothing if none is.
    pub fn reminded(&self, now: u64) -> Option<Self> {
        let mut next = self.clone();
        next.0.iter_mut().for_each(|subscriber| _ = subscriber.remind_at.take_if(|at| *at <= now));
        (next != *self).then_some(next)
    }

    fn find(&self, token: &TokenHash) -> Option<&Subscriber> {
        self.0.iter().find(|subscriber| subscriber.token == *token)
    }
}
