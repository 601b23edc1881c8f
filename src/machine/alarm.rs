//! The one alarm of a room or a party, which its clock, the calls that it owes and its expiry share.
//!
//! It is left alone while it is early enough, and set again when it rings.

use super::{
    Machine, Output,
    io::{Cause, Step},
    quota,
    row::{Held, Lack},
};

/// How soon expiry is tried again after storage has failed.
const RETRY_MS: u64 = 60 * 60 * 1000;
/// The same for a deadline, a call or the queue, which players are waiting on.
const OVERDUE_RETRY_MS: u64 = 5000;
/// An alarm that is in good order rings sooner than this after its time.
const LATE_AFTER_MS: u64 = 1000;
/// A call that keeps failing waits this fraction of the time that it has been owed, so a long outage costs little.
const BACKOFF: u64 = 4;

impl Machine {
    pub(crate) fn ring(&mut self, step: &mut Step) {
        self.sent.clear();
        self.alarm_is_late = false;
        let wait = self.wait(step);
        if !(matches!(wait, Ok(0)) && self.run_clock(step)) {
            self.call_and_wait(wait, None, step);
        }
    }

    /// Asks for the write that a room's clock calls for, and says whether there was one.
    pub(crate) fn run_clock(&mut self, step: &mut Step) -> bool {
        let Ok(room) = self.row.room(step) else { return false };
        let next = room.tick(self.crowd.online(room, step), step.now, &mut self.rng);
        next.map(|next| self.store(Held::Room(Box::new(next)), Cause::Time(None), step)).is_some()
    }

    /// After a failure the platform retries the alarm with backoff, and a new time does not shorten that wait. So once a
    /// socket finds a deadline missed, a timer runs the clock until the alarm rings again.
    pub(crate) fn note_if_alarm_is_late(&mut self, step: &Step) {
        let due_at = self.row.peek(step).and_then(Held::due_at);
        self.alarm_is_late |= due_at.is_some_and(|due_at| due_at + LATE_AFTER_MS < step.now);
    }

    /// Makes the calls that are owed, and sets the alarm, unless `set_for`, by when it is known to ring, is early enough.
    pub(crate) fn follow_up(&mut self, set_for: Option<u64>, step: &mut Step) {
        let wait = self.wait(step);
        self.call_and_wait(wait, set_for, step);
    }

    /// Has the alarm ring by `at`. Setting it is a billed row, so it stays at `set_for` if that is early enough.
    pub(crate) fn wake_by(&mut self, at: u64, set_for: Option<u64>, step: &mut Step) {
        let kept = set_for.filter(|set_for| (step.now..=at).contains(set_for));
        if kept.is_none() {
            step.emit(Output::SetAlarm(at));
        }
        self.alarm_at = kept.or(Some(at));
    }

    pub(crate) fn retry_upkeep(&mut self, step: &mut Step) {
        let deadline_key = self.row.peek(step).is_some_and(|held| matches!(held, Held::Queue(_)) || held.is_awaited());
        self.wake_by(step.now + if deadline_key { OVERDUE_RETRY_MS } else { RETRY_MS }, None, step);
    }

    fn call_and_wait(&mut self, wait: Result<u64, Lack>, set_for: Option<u64>, step: &mut Step) {
        if wait.is_ok() {
            self.send_owed(step);
        }
        if self.alarm_is_late
            && let Some(due_at) = self.row.in_memory().and_then(Held::due_at).filter(|&due_at| due_at > step.now)
        {
            step.emit(Output::SetTimer(due_at - step.now));
        }
        let wait = match wait {
            Ok(0) => OVERDUE_RETRY_MS,
            Ok(wait) => wait,
            Err(Lack::Absent) => return,
            Err(Lack::ReadFailed | Lack::QuotaSpent) => RETRY_MS,
            // A newer release may be back by then.
            Err(Lack::Unknown) => self.settings.lifetime,
        };
        self.wake_by(step.now + wait, set_for, step);
    }

    /// The milliseconds until the deadline, the next try of a call, or deletion. 0 is for a deadline that has passed.
    fn wait(&mut self, step: &mut Step) -> Result<u64, Lack> {
        let left = self.time_left(step)?;
        let held = self.row.read(step)?;
        let deadline = held.due_at().map(|due_at| due_at.saturating_sub(step.now));
        let age = self.settings.lifetime.saturating_sub(left);
        let retry = held.has_pending_calls().then(|| (age / BACKOFF).clamp(OVERDUE_RETRY_MS, RETRY_MS));
        let deletion = quota::deletion_time(step.now.saturating_add(left), self.settings.lifetime) - step.now;
        Ok(deadline.into_iter().chain(retry).fold(deletion, u64::min))
    }

    /// The milliseconds that the room or party has left. One that has none is deleted.
    pub(crate) fn time_left(&mut self, step: &mut Step) -> Result<u64, Lack> {
        let changed_at = self.row.read(step)?.changed_at().ok_or(Lack::Unknown)?;
        let left = changed_at.saturating_add(self.settings.lifetime).saturating_sub(step.now);
        if left == 0 {
            self.erase(step);
            return Err(Lack::Absent);
        }
        Ok(left)
    }
}
