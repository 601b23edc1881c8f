//! Where each input goes: to a room's part of the machine, a gathering's, the queue's or the tally's.

use rand::rngs::StdRng;

use super::{
    Answer, Call, CloseCode, Input, Lookups, OpenSocket, Output, SocketId, Write,
    crowd::Crowd,
    io::{Cause, Step},
    replies::seen_by,
    reviews::Reviews,
    row::{Held, Kind, Lack, Row},
};
use crate::{
    AT_THE_EDGE,
    room::{Code, Reason, TokenHash},
};

/// What the operator can choose.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How long a room outlives its last change, in milliseconds.
    pub lifetime: u64,
    /// Whether a socket's messages are rate-limited.
    pub throttled: bool,
    /// Whether the tally is kept.
    pub counted: bool,
}

/// An object from its waking to its hibernation. It may be dropped between any two events.
pub struct Machine {
    pub(super) settings: Settings,
    pub(super) rng: StdRng,
    pub(super) row: Row,
    pub(super) crowd: Crowd,
    pub(super) reviews: Reviews,
    /// The calls that are not to be made again just now, each with the code that it went to.
    pub(super) sent: Vec<(Code, Call)>,
    /// By when the alarm rings, if this waking has learnt that.
    pub(super) alarm_at: Option<u64>,
}

impl Machine {
    /// Starts with the sockets that stayed open while the object slept.
    pub fn wake(settings: Settings, sockets: Vec<OpenSocket>, rng: StdRng) -> Self {
        let (row, reviews, sent, alarm_at) = Default::default();
        Self { settings, rng, row, crowd: Crowd::new(sockets), reviews, sent, alarm_at }
    }

    /// What to do about `input`. `now` is in milliseconds since 1970.
    #[must_use]
    pub fn handle(&mut self, input: Input, now: u64, lookups: &dyn Lookups) -> Vec<Output> {
        let mut step = Step { now, lookups, outputs: Vec::new() };
        self.reviews.keep_only(|socket| self.crowd.token_of(socket).is_some());
        match input {
            Input::Call(_) | Input::Answered(..) | Input::Alarm if !AT_THE_EDGE => {}
            Input::Call(call) => self.take_call(call, &mut step),
            Input::Text(socket, text) => match self.row.kind(&step) {
                Kind::Room => self.hear_in_room(socket, text, &mut step),
                Kind::Queue => self.hear_in_queue(socket, text, &mut step),
                Kind::Gathering => self.hear_in_gathering(socket, text, &mut step),
            },
            Input::BadFrame(socket) => self.close(socket, CloseCode::BadFrame, &mut step),
            Input::Closed { socket, token } => {
                if let Some(socket) = socket {
                    self.crowd.remove(socket);
                }
                self.see_off(&token, &mut step);
            }
            Input::Alarm if self.row.kind(&step) == Kind::Queue => self.ring_in_queue(&mut step),
            Input::Alarm => self.ring(&mut step),
            Input::AlarmIs(set_for) => self.follow_up(set_for, &mut step),
            Input::UpkeepFailed(error) => {
                step.log("upkeep_failed", error);
                self.retry_upkeep(&mut step);
            }
            Input::Resume => self.reviews.resume(&mut step),
            Input::Answered(call, answer) => self.take_answer(call, &answer, &mut step),
            Input::Stored(Write { held, cause, .. }, Ok(())) => {
                self.count_change(&held, &mut step);
                self.row.adopt(held);
                self.publish(cause, &mut step);
            }
            Input::Stored(write, Err(error)) => {
                // Storage may have kept it after all.
                self.row.forget();
                self.refuse_unstored(write.cause, error, &mut step);
                if self.row.kind(&step) == Kind::Gathering {
                    self.tell_gathering(None, &mut step);
                }
            }
        }
        step.outputs
    }

    fn take_call(&mut self, call: Call, step: &mut Step) {
        let opened = match call {
            Call::Create { code, order } => return self.create(code, order, step),
            Call::Arrange { code, arrangement } => return self.arrange(code, arrangement, step),
            Call::Look { token } => return self.look(&token, step),
            Call::Gather { code, order } => return self.gather(code, order, step),
            Call::Report(report) => return self.take_report(&report, step),
            Call::Count(count) => return self.take_count(count, step),
            Call::ShowTally => return self.show_tally(step),
            Call::Connect { token } if self.row.kind(step) == Kind::Gathering => self.connect_to_gathering(token, step),
            Call::Connect { token } => self.connect(token, step),
            Call::Enqueue { token } => self.enqueue(token, step),
        };
        if let Err(why) = opened {
            step.emit(Output::Answer(Answer::TurnedAway(why)));
        }
    }

    /// Makes a room or a gathering. `is_made` says whether a row that is there already is the one asked for.
    pub(super) fn store_if_free(&mut self, held: Held, is_made: impl FnOnce(&str) -> bool, step: &mut Step) {
        match step.lookups.row() {
            Ok(None) => self.store(held, Cause::Creation, step),
            // Readable or not, it is somebody's.
            Ok(Some(row)) => step.emit(Output::Answer(if is_made(&row) { Answer::Created } else { Answer::Taken })),
            Err(error) => self.refuse_unstored(Cause::Creation, error, step),
        }
    }

    fn look(&mut self, token: &TokenHash, step: &mut Step) {
        let answer = match self.time_left(step).and_then(|_| self.row.read(step)) {
            Ok(held) => seen_by(token, held, &self.crowd, step).map_or(Answer::Unavailable, Answer::Seen),
            Err(Lack::Absent) => Answer::NoRoom,
            Err(_) => Answer::Unavailable,
        };
        step.emit(Output::Answer(answer));
    }

    /// Asks for a write. Nothing may be emitted after it.
    pub(super) fn store(&mut self, held: Held, cause: Cause, step: &mut Step) {
        match held.save() {
            Ok(row) => step.emit(Output::Store(Write { row, held, cause })),
            Err(error) => self.refuse_unstored(cause, error, step),
        }
    }

    /// Makes a stored change known.
    fn publish(&mut self, cause: Cause, step: &mut Step) {
        match cause {
            Cause::Creation => {
                self.follow_up(None, step);
                step.emit(Output::Answer(Answer::Created));
            }
            Cause::Command { sender, regroups, was_due_at } => {
                self.tell_of_command(&sender, regroups, was_due_at, step)
            }
            Cause::Time(heard) => self.tell_of_time(heard, step),
            _ if !AT_THE_EDGE => {}
            Cause::Reported => {}
            Cause::Count => step.emit(Output::Answer(Answer::Noted)),
            Cause::Queue => self.follow_pairs(step),
            Cause::GatheringCommand(sender) => self.tell_gathering(Some(&sender), step),
            Cause::Booking => self.tell_gathering(None, step),
            Cause::Result => {
                step.emit(Output::Answer(Answer::Noted));
                self.tell_gathering(None, step);
            }
        }
    }

    /// Tells whoever waits for a write that it did not happen.
    pub(super) fn refuse_unstored(&mut self, cause: Cause, error: impl ToString, step: &mut Step) {
        step.log("write_failed", error);
        match cause {
            Cause::Creation | Cause::Result | Cause::Count => step.emit(Output::Answer(Answer::Unavailable)),
            Cause::Command { sender, .. } | Cause::GatheringCommand(sender) => {
                sender.refuse(&Reason::Unavailable.into(), step)
            }
            Cause::Time(heard) => self.tell_of_time(heard, step),
            Cause::Queue => self.give_up_pairing(step),
            // The call is still owed, and the alarm is set for it.
            Cause::Reported | Cause::Booking => {}
        }
    }

    pub(super) fn close(&mut self, socket: SocketId, why: CloseCode, step: &mut Step) {
        // With no row to read, there is nothing to tell anyone.
        if let Some(token) = self.crowd.close(socket, why, step)
            && !matches!(why, CloseCode::Unavailable | CloseCode::NoRoom)
        {
            self.see_off(&token, step);
        }
    }

    fn see_off(&mut self, token: &TokenHash, step: &mut Step) {
        match self.row.kind(step) {
            Kind::Room => self.tell_if_offline(token, step),
            Kind::Queue => {
                self.count_if_given_up(token, step);
                self.follow_pairs(step);
            }
            Kind::Gathering => self.see_off_from_gathering(token, step),
        }
    }

    pub(super) fn erase(&mut self, step: &mut Step) {
        step.emit(Output::Erase(self.owed_count()));
        (self.row, self.reviews, self.sent, self.alarm_at) = Default::default();
        self.crowd.close_all(CloseCode::NoRoom, step);
    }
}
