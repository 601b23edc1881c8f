//! The tally's part of the machine, and what the other objects tell it.
//!
//! A count is sent once, after its change is stored, and nothing waits for it. One that fails is lost.

use crate::{
    AT_THE_EDGE,
    machine::{
        Answer, Machine, Output,
        io::{Cause, Step},
        row::{Held, Lack},
    },
    protocol::TokenHash,
    stats::{Count, Stats},
};

impl Machine {
    pub(crate) fn count_change(&self, after: &Held, step: &mut Step) {
        self.count(step, || match (self.row.in_memory(), after) {
            (Some(Held::Room(before)), Held::Room(room)) => room.counters_since(Some(before)),
            (None, Held::Room(room)) => room.counters_since(None),
            (None, Held::Party(_)) => vec!["gathering.made".into()],
            _ => Vec::new(),
        });
    }

    /// What is still to be counted of a row that is about to be erased.
    pub(crate) fn owed_count(&self) -> Option<Count> {
        let Held::Room(room) = self.row.in_memory()? else { return None };
        self.count_of(room.changed_at(), || room.uncounted())
    }

    /// A socket of `token`'s has left the queue.
    pub(crate) fn count_if_given_up(&self, token: &TokenHash, step: &mut Step) {
        let is_unpaired = matches!(self.row.in_memory(), Some(Held::Queue(queue)) if queue.pair_of(token).is_none());
        if is_unpaired && self.crowd.all().all(|socket| socket.token != *token) {
            self.count(step, || vec!["queue.nobody".into()]);
        }
    }

    fn count(&self, step: &mut Step, counters: impl FnOnce() -> Vec<String>) {
        step.outputs.extend(self.count_of(step.now, counters).map(Output::Count));
    }

    fn count_of(&self, at: u64, counters: impl FnOnce() -> Vec<String>) -> Option<Count> {
        let counters = (AT_THE_EDGE && self.settings.counted).then(counters)?;
        (!counters.is_empty()).then_some(Count { at, counters })
    }

    pub(crate) fn take_count(&mut self, count: Count, step: &mut Step) {
        let Some(mut stats) = self.stats(step) else { return step.emit(Output::Answer(Answer::Unavailable)) };
        stats.add(count, step.now);
        self.store(Held::Stats(stats), Cause::Count, step);
    }

    pub(crate) fn show_tally(&mut self, step: &mut Step) {
        let report = self.stats(step).and_then(|stats| stats.report(step.now).ok());
        step.emit(Output::Answer(report.map_or(Answer::Unavailable, Answer::Body)));
    }

    /// A row that cannot be read is left as it is.
    fn stats(&mut self, step: &mut Step) -> Option<Stats> {
        match self.row.read(step) {
            Ok(Held::Stats(stats)) => Some(stats.clone()),
            Err(Lack::Absent) => Some(Stats::default()),
            _ => None,
        }
    }
}
