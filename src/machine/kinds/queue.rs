//! The handler of the queue, where strangers wait on open sockets to be paired.
//!
//! A pair is stored, then its room is created, and only then are its sockets told and closed. Creating a room is
//! idempotent, so the queue records no progress: it retries whenever a token of a stored pair has an open socket.

use super::handler::Handler;
use crate::machine::context::{Context, Received};
use crate::machine::read_error::ReadError;
use crate::machine::{Answer, Call, Output, SocketId, quota};
use crate::protocol::{CloseCode, Code, Reason, TokenHash};
use crate::queue::{Queue, REMEMBERED_MS};
use crate::room::{Arrangement, Command, Message};

/// A socket that has been silent for longer than this is not paired, because its phone is most likely locked.
const PAIR_IF_SEEN_WITHIN_MS: u64 = 15_000;
const CLOSE_IF_SILENT_FOR_MS: u64 = 60_000;
/// A ping does not wake the object, so the queue polls while a silent socket keeps another waiting.
const POLL_MS: u64 = 5000;

pub(super) struct QueueHandler {
    /// The queue as it is stored, or `None` until its first write.
    queue: Option<Queue>,
    /// The changed queue that is being written.
    pending: Option<Queue>,
    /// The rooms that have been asked for, and have not answered yet.
    requested: Vec<Code>,
}

impl Handler for QueueHandler {
    fn on_call(&mut self, call: Call, cx: &mut Context) {
        match call {
            Call::Enqueue { token } => self.on_connect(token, cx),
            call => cx.answer(ReadError::OtherKind.answer_to(&call)),
        }
    }

    fn on_message(&mut self, socket: SocketId, text: &str, cx: &mut Context) {
        let Some(Received { sender, command, is_flooding }) = cx.receive(socket, text) else { return };
        match command {
            Ok(Command::Sync) => cx.reply(&sender, &Message::Waiting),
            Ok(_) => cx.refuse(&sender, &Reason::BadMessage.because("the queue takes only sync")),
            Err(refusal) => cx.refuse(&sender, &refusal),
        }
        if is_flooding { self.close(socket, CloseCode::TooFast, cx) } else { self.update(self.current(cx), cx) }
    }

    fn on_close(&mut self, token: &TokenHash, cx: &mut Context) {
        self.count_if_gave_up(token, cx);
        self.request_rooms(cx);
    }

    fn on_stored(&mut self, cx: &mut Context) {
        self.queue = self.pending.take();
        self.request_rooms(cx);
    }

    /// Those who were waiting reconnect by themselves, and the alarm makes sure that the row is soon erased.
    fn on_store_failed(&mut self, error: &str, cx: &mut Context) {
        (self.queue, self.pending) = (cx.reload().ok(), None);
        cx.close_all(quota::close_code_for(error));
        cx.set_alarm_by(cx.now + REMEMBERED_MS, *cx.alarm_at);
    }

    fn on_answer(&mut self, call: Call, answer: &Answer, cx: &mut Context) {
        let Call::Arrange { code, arrangement: Arrangement { tokens, .. } } = call else { return };
        self.requested.retain(|requested| *requested != code);
        if *answer == Answer::Taken {
            let mut queue = self.current(cx);
            queue.redraw(&tokens.host, &code, cx.rng);
            return self.update(queue, cx);
        }
        // An answer that comes after its pair was forgotten must not give a token a second room.
        if let Some(pair) =
            self.queue.as_ref().and_then(|queue| queue.pair_of(&tokens.host)).filter(|pair| pair.code == code)
        {
            let sockets = cx.sockets.ids(|socket| pair.has(&socket.token));
            let why = if *answer == Answer::Created {
                cx.send(sockets.clone(), &Message::Matched { code: &code }, None);
                CloseCode::Matched
            } else {
                // The room may exist, so the pair is kept, and the call is retried when either player reconnects.
                cx.log("arranging_failed", "the room did not answer");
                CloseCode::Unavailable
            };
            sockets.into_iter().for_each(|socket| _ = cx.close(socket, why));
        }
        self.request_rooms(cx);
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        *cx.alarm_at = None;
        self.update(self.current(cx), cx);
    }

    fn is_urgent(&self) -> bool {
        true
    }
}

impl QueueHandler {
    pub fn new(queue: Option<Queue>) -> Self {
        Self { queue, pending: None, requested: Vec::new() }
    }

    fn on_connect(&mut self, token: TokenHash, cx: &mut Context) {
        let mut queue = self.current(cx);
        if queue.is_full() && queue.pair_of(&token).is_none() {
            return cx.answer(Answer::Rejected(CloseCode::QueueFull));
        }
        let sender = cx.accept(token);
        cx.limit_sockets_of(&sender.token);
        self.pair_sockets(&mut queue, cx);
        if queue.pair_of(&sender.token).is_none() {
            cx.reply(&sender, &Message::Waiting);
        }
        self.store_if_changed(queue, cx);
    }

    /// A copy of the queue, without the pairs that are too old.
    fn current(&self, cx: &Context) -> Queue {
        self.queue.as_ref().map(|queue| queue.as_of(cx.now)).unwrap_or_default()
    }

    fn update(&mut self, mut queue: Queue, cx: &mut Context) {
        self.pair_sockets(&mut queue, cx);
        self.store_if_changed(queue, cx);
    }

    /// Closes the sockets that have long been silent, and pairs those that were seen lately.
    fn pair_sockets(&self, queue: &mut Queue, cx: &mut Context) {
        for socket in cx.sockets.ids(|socket| !socket.is_seen_since(cx.ago(CLOSE_IF_SILENT_FOR_MS), cx.lookups)) {
            if let Some(token) = cx.close(socket, CloseCode::Silent) {
                self.count_if_gave_up(&token, cx);
            }
        }
        let since = cx.ago(PAIR_IF_SEEN_WITHIN_MS);
        let present = cx.sockets.iter().filter(|socket| socket.is_seen_since(since, cx.lookups));
        queue.pair_off(present.map(|socket| &socket.token), cx.now, cx.rng);
    }

    /// An empty queue is stored too while anyone waits, because the row is how a waking object knows its kind.
    fn store_if_changed(&mut self, queue: Queue, cx: &mut Context) {
        if self.queue.as_ref() == Some(&queue) {
            self.request_rooms(cx);
        } else {
            cx.store(&queue);
            self.pending = Some(queue);
        }
    }

    /// Asks for the room of each stored pair that has an open socket, and then sets the alarm or erases the row.
    fn request_rooms(&mut self, cx: &mut Context) {
        let Some(queue) = &self.queue else { return };
        let mut waiting = Vec::new();
        for socket in cx.sockets.iter() {
            match queue.pair_of(&socket.token) {
                None => waiting.push(&socket.token),
                Some(pair) if self.requested.contains(&pair.code) => {}
                Some(pair) => {
                    let call = Call::Arrange { code: pair.code.clone(), arrangement: pair.arrangement(cx.rng) };
                    self.requested.push(pair.code.clone());
                    cx.outputs.push(Output::Call(pair.code.clone(), call));
                }
            }
        }
        let could_pair = waiting.windows(2).any(|two| two[0] != two[1]);
        match if could_pair { Some(cx.now + POLL_MS) } else { queue.empty_at() } {
            Some(at) => cx.set_alarm_by(at, *cx.alarm_at),
            None if waiting.is_empty() => cx.erase(None),
            None => {}
        }
    }

    /// Counts a token whose last socket has closed before it was paired.
    fn count_if_gave_up(&self, token: &TokenHash, cx: &mut Context) {
        let is_unpaired = self.queue.as_ref().is_some_and(|queue| queue.pair_of(token).is_none());
        if is_unpaired && cx.sockets.iter().all(|socket| socket.token != *token) {
            cx.count(|| vec!["queue.nobody".into()]);
        }
    }
}
