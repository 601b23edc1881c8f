//! Where each input goes: to a room's part of the machine, a party's, the queue's or the tally's.

use rand::rngs::StdRng;

use super::{
    Answer, Call, Input, Lookups, OpenSocket, Output, SocketId, Write,
    io::{Cause, Step},
    kinds::reviews::Reviews,
    quota,
    row::{Held, Kind, Lack, Row},
    sockets::Crowd,
};
use crate::{
    AT_THE_EDGE,
    protocol::{CloseCode, Code, TokenHash},
};

/// What the operator can choose.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How long a room outlives its last change, in milliseconds.
    pub lifetime: u64,
    /// How long a code works without the pass after it was last shown, in milliseconds.
    pub code_open: u64,
    /// Whether a socket's messages, and the changes that can be looped, are rate-limited.
    pub throttled: bool,
    /// Whether the tally is kept.
    pub counted: bool,
}

/// An object from its waking to its hibernation. It may be dropped between any two events.
pub struct Machine {
    pub(crate) settings: Settings,
    pub(crate) rng: StdRng,
    pub(crate) row: Row,
    pub(crate) crowd: Crowd,
    pub(crate) reviews: Reviews,
    /// The calls that are not to be made again just now, each with the code that it went to.
    pub(crate) sent: Vec<(Code, Call)>,
    /// By when the alarm rings, if this waking has learnt that.
    pub(crate) alarm_at: Option<u64>,
    /// The alarm has missed a deadline, and has not rung since.
    pub(crate) alarm_is_late: bool,
}

impl Machine {
    /// Starts with the sockets that stayed open while the object slept.
    pub fn new(settings: Settings, sockets: Vec<OpenSocket>, rng: StdRng) -> Self {
        let (row, reviews, sent, alarm_at, alarm_is_late) = Default::default();
        Self { settings, rng, row, crowd: Crowd::new(sockets), reviews, sent, alarm_at, alarm_is_late }
    }

    /// What to do about `input`. `now` is in milliseconds since 1970.
    #[must_use]
    pub fn handle(&mut self, input: Input, now: u64, lookups: &dyn Lookups) -> Vec<Output> {
        let mut step = Step { now, lookups, outputs: Vec::new() };
        self.reviews.keep_only(|socket| self.crowd.token_of(socket).is_some());
        match input {
            Input::Call(_) | Input::Answered(..) | Input::Alarm | Input::Timer if !AT_THE_EDGE => {}
            Input::Call(call) => self.take_call(call, &mut step),
            Input::Message(socket, text) => match self.row.kind(&step) {
                Kind::Room => self.hear_in_room(socket, text, &mut step),
                Kind::Queue => self.hear_in_queue(socket, text, &mut step),
                Kind::Party => self.hear_in_party(socket, text, &mut step),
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
            Input::Timer => _ = self.run_clock(&mut step),
            Input::AlarmRead(set_for) => self.follow_up(set_for, &mut step),
            Input::MaintenanceFailed(error) => {
                step.log("upkeep_failed", error);
                self.retry_upkeep(&mut step);
            }
            Input::Resume => self.reviews.resume(&mut step),
            Input::Answered(call, answer) => self.take_answer(call, &answer, &mut step),
            Input::Stored(Write { held, cause, .. }, Ok(())) => {
                self.count_change(&held, &mut step);
                let before = self.row.adopt(held);
                self.publish(cause, before.as_ref(), &mut step);
            }
            Input::Stored(write, Err(error)) => {
                // Storage may have kept it after all.
                let before = self.row.forget();
                self.refuse_unstored(write.cause, error, &mut step);
                if self.row.kind(&step) == Kind::Party {
                    self.tell_party(None, before.as_ref(), &mut step);
                }
            }
        }
        step.outputs
    }

    fn take_call(&mut self, call: Call, step: &mut Step) {
        match call {
            Call::CreateRoom { code, request, pass } => self.create(code, request, pass, step),
            Call::Arrange { code, arrangement } => self.arrange(code, arrangement, step),
            Call::CreateParty { code, request, pass } => self.gather(code, request, pass, step),
            Call::Connect(caller) => self.connect(caller, step),
            Call::GetView(caller) => self.look(&caller, step),
            Call::GetPass(caller) => self.show_pass(&caller, step),
            Call::Report(report) => self.take_report(&report, step),
            Call::Amend(amendment) => self.amend(&amendment, step),
            Call::Count(count) => self.take_count(count, step),
            Call::GetStats => self.show_tally(step),
            Call::Enqueue { token } => {
                if let Err(why) = self.enqueue(token, step) {
                    step.emit(Output::Answer(Answer::Rejected(why)));
                }
            }
        }
    }

    /// Makes a room or a party. `is_made` says whether a row that is there already is the one asked for.
    pub(crate) fn store_if_free(&mut self, held: Held, is_made: impl FnOnce(&str) -> bool, step: &mut Step) {
        match step.lookups.row() {
            Ok(None) => self.store(held, Cause::Creation, step),
            // Readable or not, it is somebody's.
            Ok(Some(row)) => step.emit(Output::Answer(if is_made(&row) { Answer::Created } else { Answer::Taken })),
            Err(error) => self.refuse_unstored(Cause::Creation, error, step),
        }
    }

    /// Asks for a write. Nothing may be emitted after it.
    pub(crate) fn store(&mut self, held: Held, cause: Cause, step: &mut Step) {
        match held.save() {
            Ok(row) => step.emit(Output::Store(Write { row, held, cause })),
            Err(error) => self.refuse_unstored(cause, error, step),
        }
    }

    /// Makes a stored change known to those whose view is not as it was `before`.
    fn publish(&mut self, cause: Cause, before: Option<&Held>, step: &mut Step) {
        match cause {
            Cause::Creation => {
                self.follow_up(None, step);
                step.emit(Output::Answer(Answer::Created));
            }
            Cause::Command { sender, regroups, was_due_at } => {
                self.tell_of_command(&sender, regroups, was_due_at, before, step)
            }
            Cause::Time(heard) => self.tell_of_time(heard, step),
            _ if !AT_THE_EDGE => {}
            Cause::Invite(sender) => self.reply_with_invitation(&sender, step),
            Cause::Reported => {}
            Cause::Amendment => {
                step.emit(Output::Answer(Answer::Acknowledged));
                self.tell_of_time(None, step);
            }
            Cause::Count => step.emit(Output::Answer(Answer::Acknowledged)),
            Cause::Queue => self.follow_pairs(step),
            Cause::PartyCommand(sender) => self.tell_party(Some(&sender), before, step),
            Cause::Booking => self.tell_party(None, before, step),
            Cause::Result => {
                step.emit(Output::Answer(Answer::Acknowledged));
                self.tell_party(None, before, step);
            }
        }
    }

    /// Tells whoever waits for a write that it did not happen.
    pub(crate) fn refuse_unstored(&mut self, cause: Cause, error: impl ToString, step: &mut Step) {
        let error = error.to_string();
        step.log("write_failed", &error);
        match cause {
            Cause::Creation | Cause::Amendment | Cause::Result | Cause::Count => {
                step.emit(Output::Answer(Lack::of_failure(&error).into()))
            }
            Cause::Command { sender, .. } | Cause::PartyCommand(sender) | Cause::Invite(sender) => {
                sender.refuse(&quota::refusal_for(&error, step.now), step)
            }
            Cause::Time(heard) => self.tell_of_time(heard, step),
            Cause::Queue => self.give_up_pairing(quota::close_code_for(&error), step),
            // The call is still owed, and the alarm is set for it.
            Cause::Reported | Cause::Booking => {}
        }
    }

    pub(crate) fn close(&mut self, socket: SocketId, why: CloseCode, step: &mut Step) {
        // With no row to read, there is nothing to tell anyone.
        if let Some(token) = self.crowd.close(socket, why, step)
            && !matches!(why, CloseCode::Unavailable | CloseCode::QuotaSpent | CloseCode::NoRoom)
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
            Kind::Party => self.see_off_from_party(token, step),
        }
    }

    pub(crate) fn erase(&mut self, step: &mut Step) {
        step.emit(Output::Erase(self.owed_count()));
        (self.row, self.reviews, self.sent, self.alarm_at) = Default::default();
        self.crowd.close_all(CloseCode::NoRoom, step);
    }
}
