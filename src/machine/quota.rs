//! The daily quota of Cloudflare's free plan. Once it is spent, nothing can be stored until 00:00 UTC.

use super::Answer;
use crate::protocol::{CloseCode, DAY_MS, Reason, Refusal};

/// The reset may come a little late.
const AFTER_RESET_MS: u64 = 5 * 60 * 1000;

/// Whether an error from the platform means that the quota is spent. It says "Exceeded allowed rows written in Durable
/// Objects free tier", and the like for requests, duration and rows read.
pub fn is_spent(error: &str) -> bool {
    error.contains("Exceeded allowed") && error.contains("free tier")
}

/// The refusal for an error from the platform.
pub fn refusal_for(error: &str, now: u64) -> Refusal {
    if is_spent(error) { spent(now) } else { Reason::Unavailable.into() }
}

/// The close code for an error from the platform.
pub fn close_code_for(error: &str) -> CloseCode {
    if is_spent(error) { CloseCode::QuotaSpent } else { CloseCode::Unavailable }
}

/// The answer to a call for an error from the platform.
pub(super) fn answer_for(error: &str) -> Answer {
    if is_spent(error) { Answer::QuotaSpent } else { Answer::Unavailable }
}

/// The refusal that says when play resumes.
pub fn spent(now: u64) -> Refusal {
    let refusal = Reason::Unavailable.because(CloseCode::QuotaSpent.reason());
    Refusal { resumes_at: Some((now + 1).next_multiple_of(DAY_MS)), ..refusal }
}

/// When to delete a row that expires at `expires_at`. Once the quota is spent, deleting and setting an alarm both fail,
/// and the platform soon gives up, so rows are deleted just after a reset. A lifetime under a day cannot wait for one.
pub(super) fn deletion_time(expires_at: u64, lifetime: u64) -> u64 {
    if lifetime < DAY_MS {
        return expires_at;
    }
    expires_at.saturating_sub(AFTER_RESET_MS).div_ceil(DAY_MS).saturating_mul(DAY_MS).saturating_add(AFTER_RESET_MS)
}
