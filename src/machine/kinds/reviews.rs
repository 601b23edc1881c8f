//! Reviews of finished rounds and hunts. Objects share one thread, so a review is computed in slices, with a yield
//! after each.

use crate::bot::Review;
use crate::machine::context::{Context, Sender};
use crate::machine::{Output, SocketId};
use crate::party::PlayerId;
use crate::room::Message;

/// A move takes a millisecond or two to judge, and several while a sonar's count is not yet met.
const MOVES_PER_SLICE: usize = 2;

/// The reviews that are being computed, oldest first, and the finished ones of the round that was last requested.
#[derive(Default)]
pub(super) struct Reviews(Vec<Job>);

/// What is reviewed: a room's round, or one player's hunt in a challenge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Subject {
    pub round: u32,
    pub player: Option<PlayerId>,
}

struct Job {
    subject: Subject,
    review: Review,
    waiting: Vec<Sender>,
}

impl Reviews {
    /// `begin` is called only if `subject` has no review yet.
    pub fn request(&mut self, sender: Sender, subject: Subject, begin: impl FnOnce() -> Review, cx: &mut Context) {
        self.0.retain(|job| job.subject.round == subject.round || !job.waiting.is_empty());
        let was_busy = self.first_unfinished().is_some();
        let index = self.0.iter().position(|job| job.subject == subject).unwrap_or_else(|| {
            self.0.push(Job { subject, review: begin(), waiting: Vec::new() });
            self.0.len() - 1
        });
        self.0[index].waiting.push(sender);
        // A review that is already complete is sent at once.
        self.0[index].advance(0, cx);
        if !was_busy {
            self.yield_if_busy(cx);
        }
    }

    pub fn resume(&mut self, cx: &mut Context) {
        if let Some(job) = self.first_unfinished() {
            job.advance(MOVES_PER_SLICE, cx);
        }
        self.yield_if_busy(cx);
    }

    /// A socket's replies keep the order of its commands, so one that sends another command gets its review first.
    pub fn finish_for(&mut self, socket: SocketId, cx: &mut Context) {
        for job in self.0.iter_mut().filter(|job| job.waiting.iter().any(|sender| sender.socket == socket)) {
            job.advance(usize::MAX, cx);
        }
    }

    /// Completes without yielding each review that anyone waits for.
    pub fn finish(&mut self, cx: &mut Context) {
        self.0.iter_mut().for_each(|job| job.advance(usize::MAX, cx));
    }

    fn first_unfinished(&mut self) -> Option<&mut Job> {
        self.0.iter_mut().find(|job| !job.waiting.is_empty())
    }

    fn yield_if_busy(&mut self, cx: &mut Context) {
        if self.first_unfinished().is_some() {
            cx.emit(Output::Yield);
        }
    }
}

impl Job {
    fn advance(&mut self, max_moves: usize, cx: &mut Context) {
        self.waiting.retain(|sender| cx.sockets.token_of(sender.socket).is_some());
        if !self.waiting.is_empty()
            && let Some(shots) = self.review.advance(max_moves)
        {
            for sender in self.waiting.drain(..) {
                cx.reply(&sender, &Message::Review { round: self.subject.round, shots });
            }
        }
    }
}
