//! Calls to the stats object: other objects send it counts, which no game waits for, and the operator reads the totals.

use sha2::{Digest, Sha256};
use worker::{Env, Request, Response, Result};

use super::{calls, http, log, rooms_api::is_within_limit, settings};
use crate::machine::Call;
use crate::protocol::Reason;
use crate::stats::Count;

/// The stats object's name, which no code can equal.
const STATS: &str = "tally";

pub async fn count(env: Env, count: Count) {
    match calls::send(&env, STATS, &Call::Count(count)).await.map(|answer| answer.status_code()) {
        Ok(calls::ACKNOWLEDGED) => {}
        Ok(status) => log::failure("count_failed", None, format!("the object answered {status}")),
        Err(error) => log::failure("count_failed", None, error),
    }
}

pub async fn read(request: &Request, env: &Env) -> Result<Response> {
    let Some(secret) = settings::stats_secret(env) else { return http::refuse(Reason::NotFound.into()) };
    if !is_within_limit(request, env, "STATS_LIMIT").await {
        return http::refuse(Reason::TooFast.into());
    }
    // Comparing hashes keeps the time taken from revealing anything of the secret.
    if http::bearer(request).map(Sha256::digest) != Some(Sha256::digest(secret)) {
        return http::refuse(Reason::NotAllowed.because("send STATS_SECRET, as Authorization: Bearer <secret>"));
    }
    calls::forward(calls::send(env, STATS, &Call::GetStats).await?).await
}
