//! The machine's driver on Cloudflare. It gives the machine its inputs and performs its outputs, and decides nothing.

use worker::{Env, Response, Result, State, WebSocket, js_sys::Promise};

use super::runtime::{fresh_rng, now};
use super::sockets::Sockets;
use super::storage::Storage;
use super::{calls, handshake, log, settings};
use crate::machine::{Answer, Call, Input, Lookups, Machine, OpenSocket, Output, SocketId};
use crate::notices::Push;
use crate::protocol::CloseCode;
use crate::stats::Count;

pub struct Driver {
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

/// What is left to do after the machine has handled an event.
#[derive(Default)]
pub struct Handled {
    /// The response, if the event was a call.
    pub response: Option<Result<Response>>,
    pub tasks: Vec<Task>,
}

/// An output that is asynchronous. Its outcome may be the machine's next input.
pub enum Task {
    /// Erasing, or setting the alarm, and what to count if that succeeds.
    Maintenance(Promise, Option<Count>),
    ReadAlarm(Promise),
    /// A call to the object of this name.
    Call(String, Box<Call>),
    Count(Count),
    Push(Box<Push>),
    Yield,
    /// Sending a crowd its text, once the replies have left.
    Flush,
    /// A wait, in milliseconds.
    Timer(u64),
}

impl Driver {
    pub fn new(state: State, env: Env) -> Self {
        let (name, storage) = (state.id().name(), Storage::new(&state));
        let (sockets, restored) = Sockets::restore(state);
        let machine = Machine::new(settings::for_machine(&env), restored, fresh_rng());
        Self { machine, platform: Platform { name, env, storage, sockets } }
    }

    pub fn name(&self) -> Option<&str> {
        self.platform.name.as_deref()
    }

    pub fn env(&self) -> Env {
        self.platform.env.clone()
    }

    /// Runs the machine on an input. It never awaits, so no other event can come between an input and its outputs.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn perform(&mut self, input: Input) -> Handled {
        // A write is always the last output, so its outcome is the next input to be popped.
        let (mut inputs, mut handled, now) = (vec![input], Handled::default(), now());
        while let Some(input) = inputs.pop() {
            let outputs = self.machine.handle(input, now, &self.platform);
            let Platform { name, storage, sockets, .. } = &mut self.platform;
            for output in outputs {
                match output {
                    Output::Store(row) => {
                        inputs.push(Input::Stored(storage.write(&row).map_err(|error| error.to_string())))
                    }
                    Output::Erase(count) => handled.tasks.push(Task::Maintenance(storage.erase(), count)),
                    Output::SetAlarm(at) => handled.tasks.push(Task::Maintenance(storage.set_alarm(at), None)),
                    Output::ReadAlarm => handled.tasks.push(Task::ReadAlarm(storage.read_alarm())),
                    Output::Count(count) => handled.tasks.push(Task::Count(count)),
                    Output::Push(push) => handled.tasks.push(Task::Push(push)),
                    Output::SetTimer(wait) => handled.tasks.push(Task::Timer(wait)),
                    Output::Yield => handled.tasks.push(Task::Yield),
                    Output::Call(to, call) => handled.tasks.push(Task::Call(to.to_string(), Box::new(call))),
                    Output::Send { to, text } => sockets.send(to, text),
                    Output::MarkActive { socket, at, hidden } => sockets.mark_active(socket, at, hidden),
                    Output::Close(socket, why) => sockets.close(socket, why),
                    Output::Answer(answer) => {
                        let response = respond(&answer, sockets);
                        if let (Answer::Connected(OpenSocket { id, token, .. }), Err(_)) = (answer, &response) {
                            inputs.push(Input::Closed { socket: Some(id), token });
                        }
                        handled.response = Some(response);
                    }
                    Output::Log { event, error } => log::failure(event, name.as_deref(), error),
                }
            }
        }
        if self.platform.sockets.is_holding() {
            handled.tasks.push(Task::Flush);
        }
        handled
    }

    pub fn flush(&mut self) {
        self.platform.sockets.flush();
    }

    /// `text` is `None` for a message that is too long, or binary.
    pub fn on_message(&mut self, socket: &WebSocket, text: Option<&str>) -> Vec<Task> {
        let Some(id) = self.platform.sockets.id_of(socket) else {
            // The socket is closing already, or could not be restored after hibernation.
            self.platform.sockets.close_socket(socket, CloseCode::Unavailable);
            return Vec::new();
        };
        self.perform(text.map_or(Input::BadFrame(id), |text| Input::Message(id, text))).tasks
    }

    pub fn on_close(&mut self, socket: &WebSocket) -> Vec<Task> {
        let sockets = &mut self.platform.sockets;
        let (id, token) = (sockets.id_of(socket), sockets.token_of(socket));
        let is_from_client = sockets.confirm_close(socket);
        match token {
            Some(token) if is_from_client => self.perform(Input::Closed { socket: id, token }).tasks,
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
        Answer::Rejected(why) => return handshake::reject(*why),
        Answer::Body(text) => return Response::ok(text),
        Answer::View { text, changed_at, expires_at } => return calls::view(text, *changed_at, *expires_at),
        Answer::CountAndRetry => calls::COUNT_AND_RETRY,
        Answer::QuotaSpent => calls::QUOTA_SPENT,
        Answer::NoRoom => calls::NO_ROOM,
        Answer::Created => calls::CREATED,
        Answer::Acknowledged => calls::ACKNOWLEDGED,
        Answer::Taken => calls::TAKEN,
        Answer::Unavailable => calls::UNAVAILABLE,
    };
    calls::bare(status)
}
