//! What each input leads to.

use rand::rngs::StdRng;

use super::{
    Answer, Call, CloseCode, Input, Lookups, OpenSocket, Output, SocketId, Verdict, Write,
    crowd::Crowd,
    io::{Cause, Step},
    replies::{Sender, seen_by, send_views},
    reviews::Reviews,
    row::{Lack, Row, refuse_unstored, store},
};
use crate::room::{Code, Command, Effect, Envelope, Message, Order, Reason, Room, TokenHash};

/// How soon expiry is tried again after storage has failed.
const RETRY_MS: u64 = 60 * 60 * 1000;

/// What the operator can choose.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How long a room outlives its last change, in milliseconds.
    pub lifetime: u64,
    /// Whether a socket's messages are rate-limited.
    pub throttled: bool,
}

/// An object from its waking to its hibernation. It may be dropped between any two events.
pub struct Machine {
    settings: Settings,
    rng: StdRng,
    row: Row,
    crowd: Crowd,
    reviews: Reviews,
}

impl Machine {
    /// Starts with the sockets that stayed open while the object slept.
    pub fn wake(settings: Settings, sockets: Vec<OpenSocket>, rng: StdRng) -> Self {
        Self { settings, rng, row: Row::default(), crowd: Crowd::new(sockets), reviews: Reviews::default() }
    }

    /// What to do about `input`. `now` is in milliseconds since 1970.
    #[must_use]
    pub fn handle(&mut self, input: Input, now: u64, lookups: &dyn Lookups) -> Vec<Output> {
        let mut step = Step { now, lookups, outputs: Vec::new() };
        self.reviews.keep_only(|socket| self.crowd.has(socket));
        match input {
            Input::Call(Call::Create { code, order }) => self.create(code, order, &mut step),
            Input::Call(Call::Connect { token }) => {
                if let Err(why) = self.connect(token, &mut step) {
                    step.emit(Output::Answer(Answer::TurnedAway(why)));
                }
            }
            Input::Call(Call::Look { token }) => {
                let answer = match self.look(&token, &mut step) {
                    Ok(seen) => seen,
                    Err(Lack::Absent) => Answer::NoRoom,
                    Err(_) => Answer::Unavailable,
                };
                step.emit(Output::Answer(answer));
            }
            Input::Text(socket, text) => {
                self.reviews.hurry_for(socket, &mut step);
                if let Err(why) = self.obey(socket, text, &mut step) {
                    self.close(socket, why, &mut step);
                }
            }
            Input::BadFrame(socket) => self.close(socket, CloseCode::BadFrame, &mut step),
            Input::Closed { socket, token } => {
                if let Some(socket) = socket {
                    self.crowd.remove(socket);
                }
                self.tell_if_offline(&token, &mut step);
            }
            Input::Alarm => self.keep_alarm(None, &mut step),
            Input::AlarmIs(set_for) => self.keep_alarm(set_for, &mut step),
            Input::UpkeepFailed(error) => {
                step.log("upkeep_failed", error);
                step.emit(Output::WakeAt(now + RETRY_MS));
            }
            Input::Resume => self.reviews.resume(&mut step),
            Input::Stored(write, Ok(())) => self.publish(write, &mut step),
            Input::Stored(write, Err(error)) => {
                // Storage may have kept it after all.
                self.row.forget();
                refuse_unstored(&write.cause, error, &mut step);
            }
        }
        step.outputs
    }

    fn create(&mut self, code: Code, order: Order, step: &mut Step) {
        match step.lookups.row() {
            Ok(None) => store(Box::new(Room::new(code, order, step.now, &mut self.rng)), Cause::Creation, step),
            // Readable or not, it is somebody's.
            Ok(Some(_)) => step.emit(Output::Answer(Answer::Taken)),
            Err(error) => refuse_unstored(&Cause::Creation, error, step),
        }
    }

    fn connect(&mut self, token: TokenHash, step: &mut Step) -> Result<(), CloseCode> {
        self.time_left(step)?;
        let room = self.row.read(step)?;
        let was_online = self.crowd.online(room, step);
        let socket = self.crowd.add(token.clone(), step.now);
        let newcomer = Sender { socket: socket.id, token, command_id: None };
        step.emit(Output::Answer(Answer::Connected(socket)));
        self.crowd.trim(room, step);
        let online = self.crowd.online(room, step);
        newcomer.reply_with_view(room, online, step);
        if online != was_online {
            send_views(room, online, &self.crowd, Some(newcomer.socket), step);
        }
        // The platform gives up on an alarm that keeps failing.
        step.emit(Output::ReadAlarm);
        Ok(())
    }

    fn look(&mut self, token: &TokenHash, step: &mut Step) -> Result<Answer, Lack> {
        self.time_left(step)?;
        let room = self.row.read(step)?;
        Ok(seen_by(token, room, self.crowd.online(room, step)))
    }

    /// Gives a text message its one reply, or asks for the write that the reply must wait for.
    /// An error closes the socket.
    fn obey(&mut self, socket: SocketId, text: &str, step: &mut Step) -> Result<(), CloseCode> {
        let room = self.row.read(step)?;
        let was_online = self.crowd.online(room, step);
        let Some((token, throttle)) = self.crowd.hear(socket, step) else { return Ok(()) };
        let verdict = if self.settings.throttled { throttle.admit(step.now) } else { Verdict::Allow };
        let Envelope { id, command } = Envelope::parse(text);
        let sender = Sender { socket, token: token.clone(), command_id: id };
        let online = self.crowd.online(room, step);
        if online != was_online {
            send_views(room, online, &self.crowd, Some(socket), step);
        }

        let command = if verdict == Verdict::Allow { command } else { Err(Reason::TooFast.into()) };
        let regroups = command.as_ref().is_ok_and(Command::moves_seats);
        match command.and_then(|command| room.apply(&sender.token, &command, online, step.now, &mut self.rng)) {
            Err(refusal) => sender.refuse(&refusal, step),
            Ok(Effect::Unchanged) => sender.reply_with_view(room, online, step),
            Ok(Effect::Changed(changed)) => store(changed, Cause::Command { sender, regroups }, step),
            Ok(Effect::Review { round, shots }) => self.reviews.ask(sender, round, shots, step),
            Ok(Effect::React { by, emoji }) => sender.tell_everyone(&Message::React { by, emoji }, &self.crowd, step),
        }
        if verdict == Verdict::Close { Err(CloseCode::TooFast) } else { Ok(()) }
    }

    /// Makes a stored change known.
    fn publish(&mut self, Write { room, cause, .. }: Write, step: &mut Step) {
        let room = self.row.adopt(room);
        match cause {
            Cause::Creation => {
                step.emit(Output::WakeAt(step.now + self.settings.lifetime));
                step.emit(Output::Answer(Answer::Created));
            }
            Cause::Command { sender, regroups } => {
                let online = self.crowd.online(room, step);
                sender.reply_with_view(room, online, step);
                if regroups {
                    self.crowd.trim(room, step);
                }
                send_views(room, online, &self.crowd, Some(sender.socket), step);
            }
        }
    }

    fn close(&mut self, socket: SocketId, why: CloseCode, step: &mut Step) {
        let Some(token) = self.crowd.remove(socket) else { return };
        step.emit(Output::Close(socket, why));
        // With no room to read, there is no view to send.
        if !matches!(why, CloseCode::Unavailable | CloseCode::NoRoom) {
            self.tell_if_offline(&token, step);
        }
    }

    fn tell_if_offline(&mut self, token: &TokenHash, step: &mut Step) {
        if let Ok(room) = self.row.read(step)
            && let Some(seat) = room.seat_of(token)
            && let online = self.crowd.online(room, step)
            && !online[seat]
        {
            send_views(room, online, &self.crowd, None, step);
        }
    }

    /// Changes do not move the alarm, which would double the rows written. It fires, and is set again
    /// for whatever time is left.
    fn keep_alarm(&mut self, set_for: Option<u64>, step: &mut Step) {
        let left = match self.time_left(step) {
            Ok(left) => left,
            Err(Lack::Absent) => return,
            Err(Lack::ReadFailed) => RETRY_MS,
            // A newer release may be back by then.
            Err(Lack::Unknown) => self.settings.lifetime,
        };
        if !set_for.is_some_and(|at| (step.now..=step.now + left).contains(&at)) {
            step.emit(Output::WakeAt(step.now + left));
        }
    }

    /// The milliseconds that the room has left. One that has none is deleted.
    fn time_left(&mut self, step: &mut Step) -> Result<u64, Lack> {
        self.row.read(step)?.time_left(self.settings.lifetime, step.now).ok_or_else(|| {
            step.emit(Output::Erase);
            self.row.forget();
            self.reviews = Reviews::default();
            self.crowd.close_all(CloseCode::NoRoom, step);
            Lack::Absent
        })
    }
}
