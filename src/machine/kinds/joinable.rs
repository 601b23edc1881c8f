//! What rooms and parties share: people join them by a code, they call other objects, and they expire.
//!
//! An object has one alarm, which its deadline, its retries, its reminders and its expiry share. Each `setAlarm` is a
//! billed row, so a change leaves the alarm alone while it is early enough, and it is set again when it fires. The
//! platform gives up on an alarm that keeps failing, so each connection and each request for a view reads the alarm,
//! and sets it if it is lost.

use super::handler::{RETRY_MS, URGENT_RETRY_MS};
use super::notifier::next_reminder;
use crate::machine::context::Context;
use crate::machine::outbox::Outbox;
use crate::machine::{Call, quota};
use crate::notices::{Notice, Subscribers};
use crate::protocol::{Code, Pass, TokenHash};
use crate::room::Access;
use crate::stats::Count;

/// A call that keeps failing waits this fraction of the time since the last change, so that a long outage costs little.
const BACKOFF_DIVISOR: u64 = 4;

/// The most watchers of a party or one of its rooms. All its players may be about to enter, or be watching the final.
pub(super) const MAX_PARTY_WATCHERS: usize = 100;

/// The state of a room or a party, as admission, the alarm and notices need it.
pub(super) trait Joinable {
    /// When its lifetime was last renewed, in milliseconds since 1970.
    fn changed_at(&self) -> u64;

    /// Its pass, and when its code was last shown. Without them it is always open.
    fn access(&self) -> Option<Access>;

    /// Whether `token` is a player's or an organiser's.
    fn is_member(&self, token: &TokenHash) -> bool;

    fn accepts_pass(&self, pass: Pass) -> bool;

    /// The view that `token` may see, as a message.
    fn view_text(&self, token: &TokenHash, cx: &Context) -> Option<String>;

    /// The calls that have yet to be acknowledged, each with its receiver's code.
    fn pending_calls(&self) -> Vec<(Code, Call)>;

    fn subscribers(&self) -> &Subscribers;

    /// What there is to tell the player who has `token`, as things stand.
    fn notice_for(&self, token: &TokenHash) -> Option<Notice>;

    /// Whether two tokens are one player's.
    fn is_same_player(&self, one: &TokenHash, other: &TokenHash) -> bool {
        one == other
    }

    /// When its clock runs out, if one is running.
    fn deadline(&self) -> Option<u64> {
        None
    }

    /// The counters that still have to be sent if it expires now.
    fn final_counters(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Gives the milliseconds until the object expires. If it has expired, this erases it and gives `None`.
pub(super) fn check_expiry(state: &dyn Joinable, cx: &mut Context) -> Option<u64> {
    let left = state.changed_at().saturating_add(cx.settings.lifetime).saturating_sub(cx.now);
    if left == 0 {
        cx.erase(Count::new(state.changed_at(), state.final_counters()).filter(|_| cx.settings.counted));
    }
    (left > 0).then_some(left)
}

/// Sends the pending calls, and makes the alarm fire by the deadline, a retry, a reminder or deletion, whichever is
/// first. `set_for` is a time by which the alarm is known to fire already.
pub(super) fn schedule(state: &dyn Joinable, outbox: &mut Outbox, set_for: Option<u64>, cx: &mut Context) {
    let Some(left) = check_expiry(state, cx) else { return };
    let (pending, lifetime) = (state.pending_calls(), cx.settings.lifetime);
    let backoff = (lifetime.saturating_sub(left) / BACKOFF_DIVISOR).clamp(URGENT_RETRY_MS, RETRY_MS);
    let retry = (!pending.is_empty()).then_some(cx.now + backoff);
    let deletion = quota::deletion_time(cx.now.saturating_add(left), lifetime);
    outbox.send(pending, cx);
    let next = state.deadline().into_iter().chain(retry).chain(next_reminder(state, cx)).fold(deletion, u64::min);
    // A deadline that has passed is one whose change could not be stored.
    cx.set_alarm_by(if next <= cx.now { cx.now + URGENT_RETRY_MS } else { next }, set_for);
}
