//! Calls to other objects that must not be lost: a party's to make and amend its rooms, and a room's to report its
//! result.
//!
//! The pending calls are derived from the stored row, so a crash loses none. Each is sent at once, and retried at each
//! alarm until its answer is stored. Receivers are idempotent.

use super::{Answer, Call, Output, context::Context};
use crate::protocol::Code;

/// The pending calls that have been sent since the object woke or its alarm fired, each with its receiver's code.
#[derive(Default)]
pub(super) struct Outbox {
    sent: Vec<(Code, Call)>,
}

impl Outbox {
    /// Sends those of the `pending` calls that have not been sent yet.
    pub fn send(&mut self, pending: Vec<(Code, Call)>, cx: &mut Context) {
        for (to, call) in pending.iter().filter(|call| !self.sent.contains(call)) {
            cx.emit(Output::Call(to.clone(), call.clone()));
        }
        self.sent = pending;
    }

    /// Makes the next [`Self::send`] retry every pending call.
    pub fn reset(&mut self) {
        self.sent.clear();
    }
}

/// Logs a call that failed, and so stays pending.
pub(super) fn log_if_unanswered(answer: &Answer, cx: &mut Context) {
    if *answer == Answer::Unavailable {
        cx.log("call_unanswered", "it is sent again at the next alarm");
    }
}
