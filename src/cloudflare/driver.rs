//! Gives the machine its inputs, and carries out its outputs on the platform. It decides nothing.

use worker::{Env, Response, Result, State, WebSocket, js_sys::Promise};

use super::{calls, fresh_rng, handshake, log, now, settings, sockets::Sockets, storage::Storage};
use crate::{
    machine::{Answer, Call, Input, Lookups, Machine, OpenSocket, Output, SocketId},
    protocol::CloseCode,
    stats::Count,
};

pub struct Performer {
    machine: Machine,
    platform: Platform,
}

struct Platform {
    /// The object's code, for the log.
    name: Option<String>,
    env: Env,
    storage: Storage,
    sockets: Sockets,
}

/// What an event's handler has left to do.
#[derive(Default)]
pub struct Performed {
    /// For a call.
    pub response: Option<Result<Response>>,
    pub errands: Vec<Errand>,
}

/// An output that takes time. How it ends may be the machine's next input.
pub enum Errand {
    /// Erasing, or setting the alarm, and what to count if that succeeds.
    Upkeep(Promise, Option<Count>),
    ReadAlarm(Promise),
    /// To the object of this name.
    Call(String, Box<Call>),
    Count(Count),
    Pause,
    /// In milliseconds.
    Timer(u64),
}

impl Performer {
    pub fn wake(state: State, env: Env) -> Self {
        let (name, storage) = (state.id().name(), Storage::new(&state));
        let (sockets, restored) = Sockets::restore(state);
        let machine = Machine::wake(settings::for_machine(&env), restored, fresh_rng());
        Self { machine, platform: Platform { name, env, storage, sockets } }
    }

    pub fn name(&self) -> Option<&str> {
        self.platform.name.as_deref()
    }

    pub fn env(&self) -> Env {
        self.platform.env.clone()
    }

    /// It never awaits, so no other event can come between an input and its outputs.
    pub fn perform(&mut self, input: Input) -> Performed {
        // The last to be pushed is the first to be handled, and a write is always the last output.
        let (mut inputs, mut performed, now) = (vec![input], Performed::default(), now());
        while let Some(input) = inputs.pop() {
            let outputs = self.machine.handle(input, now, &self.platform);
            let Platform { name, storage, sockets, .. } = &mut self.platform;
            for output in outputs {
                match output {
                    Output::Store(write) => {
                        let outcome = storage.write(&write.row).map_err(|error| error.to_string());
                        inputs.push(Input::Stored(write, outcome));
                    }
                    Output::Erase(count) => performed.errands.push(Errand::Upkeep(storage.erase(), count)),
                    Output::WakeAt(at) => performed.errands.push(Errand::Upkeep(storage.set_alarm(at), None)),
                    Output::ReadAlarm => performed.errands.push(Errand::ReadAlarm(storage.read_alarm())),
                    Output::Count(count) => performed.errands.push(Errand::Count(count)),
                    Output::Timer(wait) => performed.errands.push(Errand::Timer(wait)),
                    Output::Pause => performed.errands.push(Errand::Pause),
                    Output::Call(to, call) => performed.errands.push(Errand::Call(to.to_string(), Box::new(call))),
                    Output::Send { to, text } => sockets.send(&to, &text),
                    Output::NoteSpoke { socket, at } => sockets.note_spoke(socket, at),
                    Output::Close(socket, why) => sockets.close(socket, why),
                    Output::Answer(answer) => {
                        let response = respond(&answer, sockets);
                        if let (Answer::Connected(OpenSocket { id, token, .. }), Err(_)) = (answer, &response) {
                            inputs.push(Input::Closed { socket: Some(id), token });
                        }
                        performed.response = Some(response);
                    }
                    Output::Log { event, error } => log::failure(event, name.as_deref(), error),
                }
            }
        }
        performed
    }

    /// `text` is `None` for a message that is too long, or binary.
    pub fn socket_spoke(&mut self, socket: &WebSocket, text: Option<&str>) -> Vec<Errand> {
        let Some(id) = self.platform.sockets.id_of(socket) else {
            // It is closing already, or could not be restored.
            self.platform.sockets.turn_out(socket, CloseCode::Unavailable);
            return Vec::new();
        };
        self.perform(text.map_or(Input::BadFrame(id), |text| Input::Text(id, text))).errands
    }

    pub fn socket_closed(&mut self, socket: &WebSocket) -> Vec<Errand> {
        let sockets = &mut self.platform.sockets;
        let (id, token) = (sockets.id_of(socket), sockets.token_of(socket));
        let is_news = sockets.confirm_close(socket);
        match token {
            Some(token) if is_news => self.perform(Input::Closed { socket: id, token }).errands,
            _ => Vec::new(),
        }
    }
}

impl Lookups for Platform {
    fn row(&self) -> std::result::Result<Option<String>, String> {
        self.storage.read().map_err(|error| error.to_string())
    }

    fn last_ping(&self, socket: SocketId) -> Option<u64> {
        self.sockets.last_ping(socket)
    }
}

fn respond(answer: &Answer, sockets: &mut Sockets) -> Result<Response> {
    let status = match answer {
        Answer::Connected(socket) => return handshake::accept(sockets.open(socket)?),
        Answer::TurnedAway(why) => return handshake::turn_away(*why),
        Answer::Seen(text) => return Response::ok(text),
        Answer::View { text, expires_at } => return calls::view(text, *expires_at),
        Answer::CodeAlone => calls::CODE_ALONE,
        Answer::QuotaSpent => calls::QUOTA_SPENT,
        Answer::NoRoom => calls::NO_ROOM,
        Answer::Created => calls::CREATED,
        Answer::Noted => calls::NOTED,
        Answer::Taken => calls::TAKEN,
        Answer::Unavailable => calls::UNAVAILABLE,
    };
    calls::bare(status)
}
