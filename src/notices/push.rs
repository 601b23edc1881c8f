//! One request to a push service, and what RFC 8030 says to do about its answer.

use serde_json::json;

use super::{Notice, NoticeEvent, Subscription};
use crate::protocol::TokenHash;

/// The wait before each retry. The object stays awake for them, so they are few and short.
const RETRY_AFTER_MS: [u64; 2] = [2000, 10_000];
/// A service that asks for a longer wait is not tried again.
const MAX_RETRY_AFTER_MS: u64 = 60_000;
/// How long a service keeps a notice for a phone that is off. A knockout's match is soon lost.
const TTL_SECONDS: u32 = 7 * 24 * 60 * 60;
const MATCH_TTL_SECONDS: u32 = 10 * 60;
const TOPIC_LETTERS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Push {
    pub token: TokenHash,
    pub subscription: Subscription,
    pub notice: Notice,
    /// How many times it has failed.
    pub failures: usize,
}

/// What a push service said. Its body is never read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PushAnswer {
    /// 0 if no answer came.
    pub status: u16,
    /// Its `Retry-After`, or 0.
    pub retry_after_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PushOutcome {
    Accepted,
    /// The subscription has ended, and must be dropped.
    Gone,
    RetryAfter(u64),
    Failed,
}

impl Push {
    /// What src/cloudflare/web-push.js needs to make the request, as JSON.
    pub fn request(&self) -> String {
        let ttl = if self.notice.event == NoticeEvent::Match { MATCH_TTL_SECONDS } else { TTL_SECONDS };
        // A notice replaces an undelivered one of the same topic. The service reads it, so it is not the room's code.
        let topic = self.token.as_hex().get(..TOPIC_LETTERS);
        // At a lower urgency, Android holds a push until the phone wakes.
        let headers = json!({ "ttl": ttl, "topic": topic, "urgency": "high" });
        json!({ "subscription": self.subscription, "notice": self.notice, "headers": headers }).to_string()
    }

    pub fn outcome(&self, PushAnswer { status, retry_after_ms }: PushAnswer) -> PushOutcome {
        match (status, RETRY_AFTER_MS.get(self.failures)) {
            (200..=299, _) => PushOutcome::Accepted,
            (404 | 410, _) => PushOutcome::Gone,
            (0 | 408 | 429 | 500.., Some(&wait)) if retry_after_ms <= MAX_RETRY_AFTER_MS => {
                PushOutcome::RetryAfter(wait.max(retry_after_ms))
            }
            _ => PushOutcome::Failed,
        }
    }
}
