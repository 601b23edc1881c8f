//! The calls that a row owes: a party's to make and amend its rooms, and a room's to report its result.
//!
//! What is owed is stored with the change that caused it. It is sent at once, and again at each alarm until its answer
//! is stored. The receiver ignores a repeat.

use super::{
    Answer, Call, Machine, Output,
    io::{Cause, Step},
    row::Held,
};
use crate::AT_THE_EDGE;

impl Machine {
    /// Sends what has not been sent since the object woke or its alarm rang.
    pub(crate) fn send_owed(&mut self, step: &mut Step) {
        let owed = self.row.peek(step).filter(|_| AT_THE_EDGE).map(Held::calls_owed).unwrap_or_default();
        for (to, call) in owed.iter().filter(|owed| !self.sent.contains(owed)) {
            step.emit(Output::Call(to.clone(), call.clone()));
        }
        self.sent = owed;
    }

    pub(crate) fn take_answer(&mut self, call: Call, answer: &Answer, step: &mut Step) {
        let settled = match (self.row.peek(step), call, answer) {
            (_, Call::Arrange { code, arrangement }, _) if arrangement.origin.is_none() => {
                return self.take_answer_in_queue(code, arrangement.tokens, answer, step);
            }
            (Some(Held::Party(party)), Call::Arrange { code, arrangement }, _) => {
                let changed = arrangement.origin.and_then(|origin| match answer {
                    Answer::Created => party.with_room(origin.booking, &code),
                    Answer::Taken => party.with_another_code(origin.booking, &code, &mut self.rng),
                    _ => None,
                });
                changed.map(|next| (Held::Party(Box::new(next)), Cause::Booking))
            }
            (Some(Held::Party(party)), Call::Amend(amendment), Answer::Acknowledged) => {
                party.with_amendment_acknowledged(&amendment).map(|next| (Held::Party(Box::new(next)), Cause::Booking))
            }
            (Some(Held::Room(room)), Call::Report(report), Answer::Acknowledged) => {
                room.with_report_acknowledged(&report).map(|next| (Held::Room(Box::new(next)), Cause::Reported))
            }
            _ => None,
        };
        if let Some((held, cause)) = settled {
            self.store(held, cause, step);
        } else if *answer == Answer::Unavailable {
            step.log("call_unanswered", "it is sent again at the next alarm");
        }
    }
}
