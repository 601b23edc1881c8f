//! The review of a finished round. Objects share one thread, so it is worked out a slice at a time.

use crate::{
    bot::Review,
    machine::{Output, SocketId, io::Step, replies::Sender},
    room::Message,
    rules::Shot,
};

/// A shot takes a millisecond or two to judge.
const SHOTS_PER_SLICE: usize = 2;

/// The last review asked for, and those who wait for it.
#[derive(Default)]
pub(crate) struct Reviews {
    last: Option<(u32, Review)>,
    waiting: Vec<Sender>,
}

impl Reviews {
    pub fn ask(&mut self, sender: Sender, round: u32, shots: &[Shot], step: &mut Step) {
        if self.last.as_ref().is_none_or(|(reviewed, _)| *reviewed != round) {
            self.work(usize::MAX, step);
            self.last = Some((round, Review::of(shots)));
        }
        self.waiting.push(sender);
        self.work(0, step);
        if self.waiting.len() == 1 {
            step.emit(Output::Yield);
        }
    }

    pub fn resume(&mut self, step: &mut Step) {
        self.work(SHOTS_PER_SLICE, step);
        if !self.waiting.is_empty() {
            step.emit(Output::Yield);
        }
    }

    /// A socket's replies keep the order of its commands, so one that speaks again is answered first.
    pub fn hurry_for(&mut self, socket: SocketId, step: &mut Step) {
        if self.waiting.iter().any(|sender| sender.socket == socket) {
            self.work(usize::MAX, step);
        }
    }

    pub fn keep_only(&mut self, is_open: impl Fn(SocketId) -> bool) {
        self.waiting.retain(|sender| is_open(sender.socket));
    }

    fn work(&mut self, most: usize, step: &mut Step) {
        if !self.waiting.is_empty()
            && let Some((round, review)) = &mut self.last
            && let Some(shots) = review.advance(most)
        {
            for sender in self.waiting.drain(..) {
                sender.reply(&Message::Review { round: *round, shots }, step);
            }
        }
    }
}
