//! The review of a finished round. Objects share one thread, so a review is computed in slices, with a yield after
//! each.

use crate::bot::Review;
use crate::machine::context::{Context, Sender};
use crate::machine::{Output, SocketId};
use crate::room::Message;
use crate::rules::Battle;

/// A move takes a millisecond or two to judge, and several while a sonar's count is not yet met.
const MOVES_PER_SLICE: usize = 2;

/// The review that was last requested, with its round, and the sockets that wait for it.
#[derive(Default)]
pub(super) struct Reviews {
    last: Option<(u32, Review)>,
    waiting: Vec<Sender>,
}

impl Reviews {
    pub fn request(&mut self, sender: Sender, round: u32, battle: &Battle, cx: &mut Context) {
        if self.last.as_ref().is_none_or(|(reviewed, _)| *reviewed != round) {
            self.finish(cx);
            self.last = Some((round, Review::new(battle.order(), battle.both_sightings())));
        }
        self.waiting.push(sender);
        // A review that is already complete is sent at once.
        self.advance(0, cx);
        if self.waiting.len() == 1 {
            cx.emit(Output::Yield);
        }
    }

    pub fn resume(&mut self, cx: &mut Context) {
        self.advance(MOVES_PER_SLICE, cx);
        if !self.waiting.is_empty() {
            cx.emit(Output::Yield);
        }
    }

    /// A socket's replies keep the order of its commands, so one that sends another command gets its review first.
    pub fn finish_for(&mut self, socket: SocketId, cx: &mut Context) {
        if self.waiting.iter().any(|sender| sender.socket == socket) {
            self.finish(cx);
        }
    }

    /// Completes the review without yielding, if anyone waits for it.
    pub fn finish(&mut self, cx: &mut Context) {
        self.advance(usize::MAX, cx);
    }

    fn advance(&mut self, max_moves: usize, cx: &mut Context) {
        self.waiting.retain(|sender| cx.sockets.token_of(sender.socket).is_some());
        if !self.waiting.is_empty()
            && let Some((round, review)) = &mut self.last
            && let Some(shots) = review.advance(max_moves)
        {
            for sender in self.waiting.drain(..) {
                cx.reply(&sender, &Message::Review { round: *round, shots });
            }
        }
    }
}
