//! What a handler works with while it handles one input: the time, the sockets, and a method for each common output.

use rand::rngs::StdRng;
use serde::{Serialize, de::DeserializeOwned};

use super::{Answer, Lookups, OpenSocket, Output, SocketId, Verdict, quota, read_error::ReadError, sockets::Sockets};
use crate::protocol::{CloseCode, Envelope, Reason, Refusal, TokenHash, to_json};
use crate::room::Message;
use crate::stats::Count;
use crate::stored::{LoadError, Stored};

/// The most sockets that one token may have open on an object.
pub(super) const MAX_SOCKETS_PER_TOKEN: usize = 4;

/// What the operator can choose.
#[derive(Clone, Debug)]
pub struct Settings {
    /// How long a room outlives its last change, in milliseconds.
    pub lifetime: u64,
    /// How long a code works without the pass after it was last shown, in milliseconds.
    pub code_open: u64,
    /// Whether a socket's messages, and the changes that can be repeated for ever, are rate-limited.
    pub throttled: bool,
    /// Whether the daily statistics are kept.
    pub counted: bool,
    /// The origins of the operator's own push services, with commas between.
    pub push_origins: String,
}

/// The socket that a reply goes to.
pub(super) struct Sender {
    pub socket: SocketId,
    pub token: TokenHash,
    /// The `id` of its command, which the reply echoes.
    pub command_id: Option<i64>,
}

/// A message from a socket. It gets exactly one reply.
pub(super) struct Received<C> {
    pub sender: Sender,
    pub command: Result<C, Refusal>,
    /// The socket has ignored the rate limit for too long, and must be closed after the reply.
    pub is_flooding: bool,
}

pub(super) struct Context<'a> {
    /// Milliseconds since 1970.
    pub now: u64,
    pub settings: &'a Settings,
    pub lookups: &'a dyn Lookups,
    pub rng: &'a mut StdRng,
    pub sockets: &'a mut Sockets,
    /// The time that the alarm is set for, if the object has learnt that since it woke.
    pub alarm_at: &'a mut Option<u64>,
    pub outputs: Vec<Output>,
    /// The row is erased or can no longer be read, so the handler is dropped after this input.
    pub row_is_gone: bool,
}

impl Context<'_> {
    pub fn emit(&mut self, output: Output) {
        self.outputs.push(output);
    }

    pub fn answer(&mut self, answer: Answer) {
        self.emit(Output::Answer(answer));
    }

    pub fn log(&mut self, event: &'static str, error: impl ToString) {
        self.emit(Output::Log { event, error: error.to_string() });
    }

    /// Reads the row with `parse`, and logs any failure.
    pub fn read_row<T>(&mut self, parse: fn(&str) -> Result<T, LoadError>) -> Result<T, ReadError> {
        let (error, detail) = match self.lookups.row().map(|row| row.as_deref().map(parse)) {
            Ok(None) => return Err(ReadError::Absent),
            Ok(Some(Ok(state))) => return Ok(state),
            Ok(Some(Err(error))) => (ReadError::Unreadable, error.to_string()),
            Err(error) if quota::is_spent(&error) => (ReadError::QuotaSpent, error),
            Err(error) => (ReadError::StorageFailed, error),
        };
        self.log("room_unreadable", detail);
        Err(error)
    }

    /// Reads the row again after a failed write, because storage may have kept the write after all.
    pub fn reload<T: Stored>(&mut self) -> Result<T, ReadError> {
        self.read_row(T::load).inspect_err(|_| self.row_is_gone = true)
    }

    /// Asks for a write. Nothing may be emitted after it.
    pub fn store(&mut self, state: &impl Stored) {
        match state.save() {
            Ok(row) => self.emit(Output::Store(row)),
            // Only a map whose keys are neither text nor numbers fails to serialise, and no state has one.
            Err(error) => self.log("write_failed", error),
        }
    }

    /// Deletes the row and closes every socket. `count` is sent once the deletion has succeeded.
    pub fn erase(&mut self, count: Option<Count>) {
        self.emit(Output::Erase(count));
        (self.row_is_gone, *self.alarm_at) = (true, None);
        self.close_all(CloseCode::NoRoom);
    }

    /// Makes the alarm fire by `at`. Setting it is a billed row, so an alarm `set_for` an earlier time is left alone.
    pub fn set_alarm_by(&mut self, at: u64, set_for: Option<u64>) {
        let kept = set_for.filter(|set_for| (self.now..=at).contains(set_for));
        if kept.is_none() {
            self.emit(Output::SetAlarm(at));
        }
        *self.alarm_at = kept.or(Some(at));
    }

    /// Sends counters to the stats object, if statistics are kept. Nothing waits for them, and a count that fails is
    /// lost.
    pub fn count(&mut self, counters: impl FnOnce() -> Vec<String>) {
        let count = self.settings.counted.then(counters).and_then(|counters| Count::new(self.now, counters));
        self.outputs.extend(count.map(Output::Count));
    }

    /// The time `milliseconds` ago.
    pub fn ago(&self, milliseconds: u64) -> u64 {
        self.now.saturating_sub(milliseconds)
    }

    pub fn is_online(&self, token: &TokenHash) -> bool {
        self.sockets.is_online(token, self.now, self.lookups)
    }

    /// Answers the current call with a new socket, and gives the sender to which its first message goes.
    pub fn accept(&mut self, token: TokenHash) -> Sender {
        let socket = self.sockets.add(token.clone(), self.now);
        let sender = Sender { socket: socket.id, token, command_id: None };
        self.answer(Answer::Connected(socket));
        sender
    }

    /// Marks a socket as active, applies its rate limit and parses its message. Gives `None` if it is not open.
    pub fn receive<C: DeserializeOwned>(&mut self, id: SocketId, text: &str) -> Option<Received<C>> {
        let (socket, throttle) = self.sockets.get_mut(id)?;
        socket.active_at = self.now;
        self.outputs.push(Output::MarkActive { socket: id, at: self.now, hidden: socket.hidden });
        let verdict = if self.settings.throttled { throttle.admit(self.now) } else { Verdict::Allow };
        let Envelope { id: command_id, command } = Envelope::parse(text);
        Some(Received {
            sender: Sender { socket: id, token: socket.token.clone(), command_id },
            command: if verdict == Verdict::Allow { command } else { Err(Reason::TooFast.into()) },
            is_flooding: verdict == Verdict::Close,
        })
    }

    /// Records whether a socket's page is in front.
    pub fn set_visible(&mut self, id: SocketId, visible: bool) {
        if let Some((socket, _)) = self.sockets.get_mut(id) {
            socket.hidden = !visible;
            self.outputs.push(Output::MarkActive { socket: id, at: socket.active_at, hidden: socket.hidden });
        }
    }

    pub fn send(&mut self, to: Vec<SocketId>, message: &impl Serialize, command_id: Option<i64>) {
        self.outputs.extend(to_json(message, command_id).ok().map(|text| Output::Send { to, text }));
    }

    pub fn reply(&mut self, sender: &Sender, message: &impl Serialize) {
        self.send(vec![sender.socket], message, sender.command_id);
    }

    pub fn refuse(&mut self, sender: &Sender, refusal: &Refusal) {
        self.reply(sender, &Message::Refused(refusal));
    }

    /// Closes a socket, and gives its token if it was open.
    pub fn close(&mut self, id: SocketId, why: CloseCode) -> Option<TokenHash> {
        self.sockets.remove(id).inspect(|_| self.emit(Output::Close(id, why)))
    }

    pub fn close_all(&mut self, why: CloseCode) {
        for id in self.sockets.ids(|_| true) {
            self.close(id, why);
        }
    }

    /// Closes the quietest sockets of a group until at most `max` are left. A quiet socket is most likely a phone that
    /// lost its connection, so it gives way to the new one. Of equally quiet sockets, the oldest goes.
    pub fn limit_sockets(&mut self, is_in_group: &dyn Fn(&TokenHash) -> bool, max: usize, why: CloseCode) {
        let in_group = |socket: &&OpenSocket| is_in_group(&socket.token);
        while self.sockets.iter().filter(in_group).count() > max
            && let Some(quietest) =
                self.sockets.iter().filter(in_group).min_by_key(|socket| socket.seen_at(self.lookups))
        {
            self.close(quietest.id, why);
        }
    }

    pub fn limit_sockets_of(&mut self, token: &TokenHash) {
        self.limit_sockets(&|other| other == token, MAX_SOCKETS_PER_TOKEN, CloseCode::SeatReplaced);
    }
}
