//! The events that an object can handle.

use crate::machine::context::Context;
use crate::machine::read_error::ReadError;
use crate::machine::{Answer, Call, SocketId};
use crate::notices::{Push, PushAnswer};
use crate::protocol::{CloseCode, TokenHash};

/// How soon the alarm tries again after storage has failed, when only expiry depends on it.
pub(in crate::machine) const RETRY_MS: u64 = 60 * 60 * 1000;
/// How soon the alarm tries again when players are waiting: for a deadline, a call to another object or the queue.
pub(in crate::machine) const URGENT_RETRY_MS: u64 = 5000;

/// The behaviour of one kind of object. An event that a kind never meets does nothing by default.
#[allow(unused_variables, reason = "the defaults ignore their events")]
pub(in crate::machine) trait Handler {
    /// A call must get exactly one answer, either now or when the write that it causes has ended.
    fn on_call(&mut self, call: Call, cx: &mut Context);

    fn on_message(&mut self, socket: SocketId, text: &str, cx: &mut Context) {}

    /// One of `token`'s sockets has closed, and is no longer in `cx.sockets`.
    fn on_close(&mut self, token: &TokenHash, cx: &mut Context) {}

    /// The write that the handler last asked for has succeeded.
    fn on_stored(&mut self, cx: &mut Context) {}

    /// The write that the handler last asked for has failed, though storage may have kept it.
    fn on_store_failed(&mut self, error: &str, cx: &mut Context) {}

    /// Another object has answered a call that this one made.
    fn on_answer(&mut self, call: Call, answer: &Answer, cx: &mut Context) {}

    /// A push service has answered, or has failed to.
    fn on_pushed(&mut self, push: Push, answer: PushAnswer, cx: &mut Context) {}

    fn on_alarm(&mut self, cx: &mut Context) {}

    fn on_alarm_read(&mut self, set_for: Option<u64>, cx: &mut Context) {}

    fn on_timer(&mut self, cx: &mut Context) {}

    fn on_resume(&mut self, cx: &mut Context) {}

    /// Whether players are waiting for the alarm.
    fn is_urgent(&self) -> bool {
        false
    }

    /// Closes a socket, and handles that as if the client had closed it.
    fn close(&mut self, socket: SocketId, why: CloseCode, cx: &mut Context) {
        if let Some(token) = cx.close(socket, why) {
            self.on_close(&token, cx);
        }
    }
}

/// Handles one input to an object whose row is absent or cannot be read. It never changes the row.
pub(in crate::machine) struct NoRow(pub ReadError);

impl Handler for NoRow {
    fn on_call(&mut self, call: Call, cx: &mut Context) {
        cx.answer(self.0.answer_to(&call));
    }

    fn on_message(&mut self, socket: SocketId, _: &str, cx: &mut Context) {
        cx.close(socket, self.0.into());
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        self.on_alarm_read(None, cx);
    }

    fn on_alarm_read(&mut self, set_for: Option<u64>, cx: &mut Context) {
        let wait = match self.0 {
            ReadError::Absent => return,
            ReadError::StorageFailed | ReadError::QuotaSpent => RETRY_MS,
            // A release that can read the row may be deployed again by then.
            ReadError::Unreadable | ReadError::OtherKind => cx.settings.lifetime,
        };
        cx.set_alarm_by(cx.now + wait, set_for);
    }
}
