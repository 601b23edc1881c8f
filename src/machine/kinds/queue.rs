//! The queue's part of the machine.
//!
//! A pair is stored, then its room is asked for, and only then are its sockets told and closed. So an open socket whose
//! token is in a pair is owed its room, whatever crashed in between.

use crate::{
    machine::{
        Answer, Call, Machine, Output, SocketId,
        io::{Cause, Step},
        replies::send,
        row::{Held, Lack},
    },
    protocol::{CloseCode, Code, Reason, TokenHash},
    queue::{Queue, REMEMBERED_MS},
    room::{Command, Message},
    rules::BySeat,
};

/// A phone that has been silent for longer is most likely locked.
const PAIRED_IF_HEARD_MS: u64 = 15_000;
const CLOSED_IF_SILENT_MS: u64 = 60_000;
/// A ping wakes nothing, so a silent socket that keeps another waiting is looked at again.
const LOOK_AGAIN_MS: u64 = 5000;

impl Machine {
    pub(crate) fn enqueue(&mut self, token: TokenHash, step: &mut Step) -> Result<(), CloseCode> {
        let mut queue = self.queue_now(step)?;
        if queue.is_full() && queue.pair_of(&token).is_none() {
            return Err(CloseCode::QueueFull);
        }
        let newcomer = self.crowd.welcome(token.clone(), step);
        self.crowd.trim_token(&token, step);
        self.pair_off(&mut queue, step);
        if queue.pair_of(&token).is_none() {
            newcomer.reply(&Message::Waiting, step);
        }
        self.keep(queue, step);
        Ok(())
    }

    pub(crate) fn hear_in_queue(&mut self, socket: SocketId, text: &str, step: &mut Step) {
        let Some(heard) = self.crowd.hear(socket, text, self.settings.throttled, step) else { return };
        match heard.command {
            Ok(Command::Sync) => heard.sender.reply(&Message::Waiting, step),
            Ok(_) => heard.sender.refuse(&Reason::BadMessage.because("the queue takes only sync"), step),
            Err(refusal) => heard.sender.refuse(&refusal, step),
        }
        if heard.floods { self.close(socket, CloseCode::TooFast, step) } else { self.revise(None, step) }
    }

    pub(crate) fn ring_in_queue(&mut self, step: &mut Step) {
        self.alarm_at = None;
        self.revise(None, step);
    }

    pub(crate) fn take_answer_in_queue(
        &mut self,
        code: Code,
        tokens: BySeat<TokenHash>,
        answer: &Answer,
        step: &mut Step,
    ) {
        self.sent.retain(|(to, _)| *to != code);
        if *answer == Answer::Taken {
            return self.revise(Some((&tokens.host, &code)), step);
        }
        // An answer that outlasts its pair must not give a token a second room.
        if let Ok(queue) = self.row.queue(step)
            && let Some(pair) = queue.pair_of(&tokens.host).filter(|pair| pair.code == code)
        {
            let owed = self.crowd.ids_of(|socket| pair.has(&socket.token));
            let why = if *answer == Answer::Created {
                send(owed.clone(), &Message::Matched { code: &code }, None, step);
                CloseCode::Matched
            } else {
                // The room may exist, so the pair stands. It is asked for again when either comes back.
                step.log("arranging_failed", "the room did not answer");
                CloseCode::Unavailable
            };
            owed.into_iter().for_each(|socket| _ = self.crowd.close(socket, why, step));
        }
        self.follow_pairs(step);
    }

    /// Does what the stored queue calls for: asks for the rooms that are owed, and sets the alarm or erases the row.
    pub(crate) fn follow_pairs(&mut self, step: &mut Step) {
        let Some(Held::Queue(queue)) = self.row.peek(step) else { return };
        let mut waiting = Vec::new();
        for socket in self.crowd.all() {
            match queue.pair_of(&socket.token) {
                None => waiting.push(&socket.token),
                Some(pair) if self.sent.iter().any(|(to, _)| *to == pair.code) => {}
                Some(pair) => {
                    let call = Call::Arrange { code: pair.code.clone(), arrangement: pair.arrangement(&mut self.rng) };
                    self.sent.push((pair.code.clone(), call.clone()));
                    step.emit(Output::Call(pair.code.clone(), call));
                }
            }
        }
        let could_meet = waiting.windows(2).any(|two| two[0] != two[1]);
        match if could_meet { Some(step.now + LOOK_AGAIN_MS) } else { queue.empty_at() } {
            Some(at) => self.wake_by(at, self.alarm_at, step),
            None if waiting.is_empty() => self.erase(step),
            None => {}
        }
    }

    /// Those who wait come back by themselves, and the alarm sees that the row is not kept for long.
    pub(crate) fn give_up_pairing(&mut self, why: CloseCode, step: &mut Step) {
        self.crowd.close_all(why, step);
        self.wake_by(step.now + REMEMBERED_MS, self.alarm_at, step);
    }

    /// A row that cannot be understood holds a minute's pairs at most, which are not worth stopping the queue for.
    fn queue_now(&mut self, step: &mut Step) -> Result<Queue, Lack> {
        match self.row.queue(step) {
            Ok(queue) => Ok(queue.as_of(step.now)),
            Err(Lack::Absent | Lack::Unknown) => Ok(Queue::default()),
            Err(lack) => Err(lack),
        }
    }

    /// `taken` is a code that was found in use, with a token of the pair that asked for it.
    fn revise(&mut self, taken: Option<(&TokenHash, &Code)>, step: &mut Step) {
        let mut queue = match self.queue_now(step) {
            Ok(queue) => queue,
            Err(lack) => return self.give_up_pairing(lack.into(), step),
        };
        if let Some((token, code)) = taken {
            queue.redraw(token, code, &mut self.rng);
        }
        self.pair_off(&mut queue, step);
        self.keep(queue, step);
    }

    fn pair_off(&mut self, queue: &mut Queue, step: &mut Step) {
        for socket in self.crowd.ids_of(|socket| !socket.heard_within(CLOSED_IF_SILENT_MS, step)) {
            if let Some(token) = self.crowd.close(socket, CloseCode::Silent, step) {
                self.count_if_given_up(&token, step);
            }
        }
        let present = self.crowd.all().filter(|socket| socket.heard_within(PAIRED_IF_HEARD_MS, step));
        queue.pair_off(present.map(|socket| &socket.token), step.now, &mut self.rng);
    }

    /// An empty queue is stored too while anyone waits, since the row is how a waking object knows what it is.
    fn keep(&mut self, queue: Queue, step: &mut Step) {
        if matches!(self.row.peek(step), Some(Held::Queue(stored)) if *stored == queue) {
            self.follow_pairs(step);
        } else {
            self.store(Held::Queue(queue), Cause::Queue, step);
        }
    }
}
