//! The tests' driver. It stands in for the Durable Object, and performs the machine's outputs in virtual time.

use harb_al_sufun::machine::*;
use harb_al_sufun::notices::{Push, PushAnswer};
use harb_al_sufun::protocol::{CloseCode, Code, TokenHash};
use harb_al_sufun::stats::Count;
use rand::{SeedableRng, rngs::StdRng};
use serde_json::Value;

use crate::support::*;

const SPENT: &str = "Error: Exceeded allowed rows written in Durable Objects free tier.";

/// A socket as its client knows it. Unlike a `SocketId`, it outlasts hibernation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Client(usize);

struct Connection {
    token: Option<TokenHash>,
    open: Option<OpenSocket>,
    pinged_at: Option<u64>,
    received: Vec<String>,
    close_code: Option<CloseCode>,
}

#[derive(Default)]
pub struct Storage {
    pub row: Option<String>,
    pub alarm: Option<u64>,
    /// Rows written with `Store`.
    pub writes: usize,
    /// Rows written with `SetAlarm`.
    pub alarms_set: usize,
    pub failing_reads: bool,
    pub failing_writes: bool,
    /// A write is kept, and reported as failed.
    pub doubtful_writes: bool,
    pub failing_erases: bool,
    /// The day's quota is spent, so writes, erases and new alarms fail.
    pub spent: bool,
}

pub struct Platform {
    pub now: u64,
    pub settings: Settings,
    pub storage: Storage,
    pub log: Vec<&'static str>,
    /// While set, a yield lasts until `resume`.
    pub holds_yields: bool,
    /// The calls to other objects that are not answered yet.
    pub calls: Vec<(Code, Call)>,
    pub counts: Vec<Count>,
    /// The requests to push services, answered or not.
    pub pushes: Vec<Push>,
    /// When each timer runs out. They end with the machine.
    pub timers: Vec<u64>,
    connections: Vec<Connection>,
    machine: Option<Machine>,
    rng: StdRng,
}

impl Lookups for Platform {
    fn row(&self) -> Result<Option<String>, String> {
        if self.storage.failing_reads { Err("cannot read".into()) } else { Ok(self.storage.row.clone()) }
    }

    fn last_ping(&self, socket: SocketId) -> Option<u64> {
        self.connections[self.index_of(socket)?].pinged_at
    }
}

impl Platform {
    /// Less than a day, so that a row is deleted as it expires.
    pub const LIFETIME: u64 = 23 * 60 * 60 * 1000;
    pub const CODE_OPEN: u64 = 60 * 60 * 1000;

    pub fn new() -> Self {
        let settings = Settings {
            lifetime: Self::LIFETIME,
            code_open: Self::CODE_OPEN,
            throttled: false,
            counted: true,
            push_origins: String::new(),
        };
        Self {
            now: 0,
            settings,
            storage: Storage::default(),
            log: vec![],
            holds_yields: false,
            calls: vec![],
            counts: vec![],
            pushes: vec![],
            timers: vec![],
            connections: vec![],
            machine: None,
            rng: seeded(1),
        }
    }

    /// Drops the machine. Sockets stay open, and get new ids.
    pub fn hibernate(&mut self) {
        (self.machine, self.timers) = (None, vec![]);
        let open = self.connections.iter_mut().filter_map(|connection| connection.open.as_mut());
        (0..).zip(open).for_each(|(id, socket)| socket.id = SocketId(id));
    }

    /// Drops the machine and every socket, without telling either.
    pub fn crash(&mut self) {
        (self.machine, self.timers) = (None, vec![]);
        self.connections.iter_mut().for_each(|connection| connection.open = None);
    }

    /// Moves the time on, and fires the alarm whenever it comes due.
    pub fn wait(&mut self, milliseconds: u64) {
        let until = self.now + milliseconds;
        while let Some(at) = self.storage.alarm.take_if(|at| *at <= until) {
            self.now = self.now.max(at);
            self.alarm();
        }
        self.now = until;
    }

    /// Moves the time on while the platform holds back the alarm, so that only timers run.
    pub fn wait_without_alarm(&mut self, milliseconds: u64) {
        let until = self.now + milliseconds;
        while let Some(at) = self.timers.iter().copied().min().filter(|&at| at <= until) {
            self.timers.retain(|&other| other != at);
            self.now = at;
            self.perform(Input::Timer);
        }
        self.now = until;
    }

    pub fn alarm(&mut self) {
        assert_eq!(self.perform(Input::Alarm), None);
    }

    pub fn fail_maintenance(&mut self) {
        self.perform(Input::MaintenanceFailed("cannot reach the alarm".into()));
    }

    pub fn resume(&mut self) {
        self.perform(Input::Resume);
    }

    pub fn call(&mut self, call: Call) -> Answer {
        self.perform(Input::Call(call)).expect("a call gets an answer")
    }

    pub fn connect(&mut self, token: &str) -> Client {
        self.connect_as(caller(token))
    }

    pub fn connect_as(&mut self, caller: Caller) -> Client {
        self.call(Call::Connect(caller));
        Client(self.connections.len() - 1)
    }

    #[track_caller]
    pub fn get_view(&mut self, token: &str) -> Value {
        let Answer::View { text, .. } = self.call(Call::GetView(caller(token))) else { panic!("no view") };
        parse(&text)
    }

    pub fn enqueue(&mut self, token: &str) -> Client {
        self.call(Call::Enqueue { token: TokenHash::of(token).unwrap() });
        Client(self.connections.len() - 1)
    }

    pub fn answer(&mut self, call: Call, answer: Answer) {
        self.perform(Input::Answered(call, answer));
    }

    /// Answers the latest request to a push service.
    pub fn answer_push(&mut self, status: u16, retry_after_ms: u64) {
        let push = self.pushes.last().unwrap().clone();
        self.perform(Input::Pushed(Box::new(push), PushAnswer { status, retry_after_ms }));
    }

    pub fn say(&mut self, client: Client, text: &str) {
        self.perform(Input::Message(self.id_of(client), text));
    }

    pub fn send_bad_frame(&mut self, client: Client) {
        self.perform(Input::BadFrame(self.id_of(client)));
    }

    /// The runtime answers a ping itself, so the machine gets no input.
    pub fn ping(&mut self, client: Client) {
        self.connections[client.0].pinged_at = Some(self.now);
    }

    pub fn hang_up(&mut self, client: Client) {
        let OpenSocket { id, token, .. } = self.connections[client.0].open.take().unwrap();
        self.perform(Input::Closed { socket: self.machine.is_some().then_some(id), token });
    }

    pub fn is_open(&self, client: Client) -> bool {
        self.connections[client.0].open.is_some()
    }

    /// Every text that the client has been sent.
    pub fn received(&self, client: Client) -> &[String] {
        &self.connections[client.0].received
    }

    /// Every text that any of a token's sockets has been sent.
    pub fn received_by(&self, token: &str) -> Vec<String> {
        let token = TokenHash::of(token);
        let own = self.connections.iter().filter(|connection| connection.token == token);
        own.flat_map(|connection| connection.received.clone()).collect()
    }

    pub fn close_code(&self, client: Client) -> Option<CloseCode> {
        self.connections[client.0].close_code
    }

    fn id_of(&self, client: Client) -> SocketId {
        self.connections[client.0].open.as_ref().expect("the socket is open").id
    }

    fn index_of(&self, id: SocketId) -> Option<usize> {
        let is_it = |connection: &Connection| connection.open.as_ref().is_some_and(|socket| socket.id == id);
        self.connections.iter().rposition(is_it)
    }

    fn connection(&mut self, id: SocketId) -> &mut Connection {
        let index = self.index_of(id).expect("outputs name only open sockets");
        &mut self.connections[index]
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn perform(&mut self, input: Input) -> Option<Answer> {
        let mut machine = self.machine.take().unwrap_or_else(|| {
            let sockets = self.connections.iter().filter_map(|connection| connection.open.clone()).collect();
            Machine::new(self.settings.clone(), sockets, StdRng::from_rng(&mut self.rng))
        });
        let (mut next, mut answered) = (Some(input), None);
        while let Some(input) = next.take() {
            for output in machine.handle(input, self.now, self) {
                assert!(!matches!(next, Some(Input::Stored(..))), "{output:?} came after a write of unknown outcome");
                match output {
                    Output::Store(_) if self.storage.spent => next = Some(Input::Stored(Err(SPENT.into()))),
                    // The platform soon stops retrying, so these are lost.
                    Output::Erase(_) | Output::SetAlarm(_) if self.storage.spent => {}
                    Output::SetTimer(wait) => self.timers.push(self.now + wait),
                    Output::Store(_) if self.storage.failing_writes => {
                        next = Some(Input::Stored(Err("cannot write".into())));
                    }
                    Output::Store(row) => {
                        self.storage.row = Some(row);
                        self.storage.writes += 1;
                        let outcome = if self.storage.doubtful_writes { Err("no answer".into()) } else { Ok(()) };
                        next = Some(Input::Stored(outcome));
                    }
                    Output::Erase(_) if self.storage.failing_erases => {
                        next = Some(Input::MaintenanceFailed("cannot erase".into()))
                    }
                    Output::ReadAlarm => next = Some(Input::AlarmRead(self.storage.alarm)),
                    Output::Yield => next = (!self.holds_yields).then_some(Input::Resume),
                    Output::Erase(count) => {
                        (self.storage.row, self.storage.alarm) = (None, None);
                        self.counts.extend(count);
                    }
                    Output::SetAlarm(at) => {
                        self.storage.alarm = Some(at);
                        self.storage.alarms_set += 1;
                    }
                    Output::Call(to, call) => self.calls.push((to, call)),
                    Output::Push(push) => self.pushes.push(*push),
                    Output::Count(count) => self.counts.push(count),
                    Output::Send { to, text } => {
                        to.into_iter().for_each(|id| self.connection(id).received.push(text.clone()))
                    }
                    Output::MarkActive { socket, at, hidden } => {
                        let open = self.connection(socket).open.as_mut().unwrap();
                        (open.active_at, open.hidden) = (at, hidden);
                    }
                    Output::Close(socket, why) => {
                        let connection = self.connection(socket);
                        (connection.open, connection.close_code) = (None, Some(why));
                    }
                    Output::Answer(answer) => {
                        self.add_connection(&answer);
                        assert_eq!(answered.replace(answer), None, "a call was answered twice");
                    }
                    Output::Log { event, .. } => self.log.push(event),
                }
            }
        }
        self.machine = Some(machine);
        answered
    }

    fn add_connection(&mut self, answer: &Answer) {
        let (open, close_code) = match answer {
            Answer::Connected(socket) => (Some(socket.clone()), None),
            Answer::Rejected(why) => (None, Some(*why)),
            _ => return,
        };
        let token = open.as_ref().map(|socket| socket.token.clone());
        self.connections.push(Connection { token, open, close_code, pinged_at: None, received: vec![] });
    }
}
