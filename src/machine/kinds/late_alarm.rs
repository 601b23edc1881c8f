//! The platform retries a failed alarm with backoff, and setting a new time does not shorten that wait. So once a
//! socket finds a deadline missed, a timer runs the clock until the alarm fires again.

use crate::machine::{Output, context::Context};

/// A working alarm fires less than this long after its time.
const LATE_AFTER_MS: u64 = 1000;

/// Whether the alarm has missed a deadline, and has not fired since.
#[derive(Default)]
pub(super) struct LateAlarm(bool);

impl LateAlarm {
    pub fn check(&mut self, due_at: Option<u64>, cx: &Context) {
        self.0 |= due_at.is_some_and(|due_at| due_at + LATE_AFTER_MS < cx.now);
    }

    pub fn reset(&mut self) {
        self.0 = false;
    }

    /// Sets a timer for the next deadline, if the alarm cannot be relied on.
    pub fn set_timer(&self, due_at: Option<u64>, cx: &mut Context) {
        if let Some(due_at) = due_at.filter(|&due_at| self.0 && due_at > cx.now) {
            cx.emit(Output::SetTimer(due_at - cx.now));
        }
    }
}
