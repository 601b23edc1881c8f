//! A room's one alarm, which its clock and its expiry share.
//!
//! It is left alone while it is early enough, and set again when it rings.

use super::{
    Machine, Output,
    io::{Cause, Step},
    row::{Held, Lack},
};

/// How soon expiry is tried again after storage has failed.
const RETRY_MS: u64 = 60 * 60 * 1000;
/// The same for a deadline or the queue, which players are waiting on.
const OVERDUE_RETRY_MS: u64 = 5000;

impl Machine {
    pub(super) fn ring_in_room(&mut self, step: &mut Step) {
        let wait = self.wait(step);
        if matches!(wait, Ok(0))
            && let Ok(room) = self.row.room(step)
            && let Some(next) = room.keep_time(self.crowd.online(room, step), step.now, &mut self.rng)
        {
            return self.store(Held::Room(Box::new(next)), Cause::Time(None), step);
        }
        self.set_alarm(wait, None, step);
    }

    /// Sets the alarm, unless `set_for`, by when it is known to ring, is early enough.
    pub(super) fn keep_alarm(&mut self, set_for: Option<u64>, step: &mut Step) {
        let wait = self.wait(step);
        self.set_alarm(wait, set_for, step);
    }

    pub(super) fn retry_upkeep(&mut self, step: &mut Step) {
        let wait = match self.row.peek(step) {
            Some(Held::Room(room)) if room.due_at().is_some() => OVERDUE_RETRY_MS,
            Some(Held::Queue(_)) => OVERDUE_RETRY_MS,
            _ => RETRY_MS,
        };
        step.emit(Output::WakeAt(step.now + wait));
    }

    fn set_alarm(&self, wait: Result<u64, Lack>, set_for: Option<u64>, step: &mut Step) {
        let wait = match wait {
            Ok(0) => OVERDUE_RETRY_MS,
            Ok(wait) => wait,
            Err(Lack::Absent) => return,
            Err(Lack::ReadFailed) => RETRY_MS,
            // A newer release may be back by then.
            Err(Lack::Unknown) => self.settings.lifetime,
        };
        step.wake_by(step.now + wait, set_for);
    }

    /// The milliseconds until the room's deadline or its expiry. 0 is for a deadline that has passed.
    fn wait(&mut self, step: &mut Step) -> Result<u64, Lack> {
        let left = self.time_left(step)?;
        Ok(self.row.room(step)?.due_at().map_or(left, |due_at| due_at.saturating_sub(step.now).min(left)))
    }

    /// The milliseconds that the room has left. One that has none is deleted.
    pub(super) fn time_left(&mut self, step: &mut Step) -> Result<u64, Lack> {
        self.row.room(step)?.time_left(self.settings.lifetime, step.now).ok_or_else(|| {
            self.erase(step);
            Lack::Absent
        })
    }
}
