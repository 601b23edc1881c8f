//! The handler of the stats object, which adds up the counts that the other objects send it.

use super::handler::Handler;
use crate::machine::context::Context;
use crate::machine::read_error::ReadError;
use crate::machine::{Answer, Call, quota};
use crate::stats::Stats;

pub(super) struct StatsHandler {
    /// The statistics as they are stored.
    stats: Stats,
    /// The changed statistics that are being written.
    pending: Option<Stats>,
}

impl StatsHandler {
    pub fn new(stats: Stats) -> Self {
        Self { stats, pending: None }
    }
}

impl Handler for StatsHandler {
    fn on_call(&mut self, call: Call, cx: &mut Context) {
        match call {
            Call::Count(count) => {
                let next = self.pending.insert(self.stats.clone());
                next.add(count, cx.now);
                cx.store(next);
            }
            Call::GetStats => cx.answer(self.stats.report(cx.now).map_or(Answer::Unavailable, Answer::Body)),
            call => cx.answer(ReadError::OtherKind.answer_to(&call)),
        }
    }

    fn on_stored(&mut self, cx: &mut Context) {
        if let Some(next) = self.pending.take() {
            self.stats = next;
        }
        cx.answer(Answer::Acknowledged);
    }

    fn on_store_failed(&mut self, error: &str, cx: &mut Context) {
        *self = Self::new(cx.reload().unwrap_or_default());
        cx.answer(quota::answer_for(error));
    }
}
