//! All that passes between the machine and whatever drives it.

use super::{Answer, Call, SocketId, replies::Sender, row::Held, sockets::Heard};
use crate::{
    protocol::{CloseCode, Code, TokenHash},
    stats::Count,
};

/// Something that happened.
#[derive(Debug)]
#[allow(missing_docs, reason = "the fields' types say it")]
pub enum Input<'a> {
    /// A call from outside.
    Call(Call),
    /// A socket sent text within the size limit.
    Message(SocketId, &'a str),
    /// A socket sent anything else.
    BadFrame(SocketId),
    /// A socket has closed, other than by [`Output::Close`]. It has no id if its closing woke the object.
    Closed { socket: Option<SocketId>, token: TokenHash },
    /// The time asked for with [`Output::SetAlarm`] has come. This may be late, or repeated.
    Alarm,
    /// How an [`Output::Store`] went.
    Stored(Write, Result<(), String>),
    /// How an [`Output::Call`] went. Other inputs may have come meanwhile.
    Answered(Call, Answer),
    /// What [`Output::ReadAlarm`] found.
    AlarmRead(Option<u64>),
    /// An [`Output::Erase`], [`Output::SetAlarm`] or [`Output::ReadAlarm`] failed.
    MaintenanceFailed(String),
    /// An [`Output::SetTimer`] has run out.
    Timer,
    /// An [`Output::Yield`] is over.
    Resume,
}

/// Something to do. Outputs are performed in order.
#[derive(Debug)]
#[allow(missing_docs, reason = "the fields' types say it")]
pub enum Output {
    /// Replace the row, and hand this back in [`Input::Stored`] before any other input. It is always
    /// the last output: nobody hears of a change until it is stored.
    Store(Write),
    /// Delete the row and the alarm. Once that has succeeded, send the count as [`Output::Count`] does.
    Erase(Option<Count>),
    /// Send one text to each of these sockets.
    Send { to: Vec<SocketId>, text: String },
    /// Keep with a socket, through hibernation, when it last spoke.
    MarkActive { socket: SocketId, at: u64 },
    /// Close a socket.
    Close(SocketId, CloseCode),
    /// Answer the call that is being handled.
    Answer(Answer),
    /// Call the object that has this code, and give its answer in [`Input::Answered`].
    Call(Code, Call),
    /// Send this to the tally's object, and expect nothing back.
    Count(Count),
    /// Set the one alarm, in milliseconds since 1970.
    SetAlarm(u64),
    /// Give [`Input::Timer`] after this many milliseconds. It keeps the object awake, so it is only for a failing alarm.
    SetTimer(u64),
    /// Find out when the alarm is set for, and say so in [`Input::AlarmRead`].
    ReadAlarm,
    /// Let whatever else shares the thread have a turn, and then give [`Input::Resume`].
    Yield,
    /// Tell the operator. `error` holds no name, token or fleet.
    Log { event: &'static str, error: String },
}

/// A change on its way to storage. It carries what has changed, so memory cannot run ahead of the row.
#[derive(Debug)]
pub struct Write {
    /// The row's new text.
    pub row: String,
    pub(crate) held: Held,
    pub(crate) cause: Cause,
}

/// Who is waiting for a write.
#[derive(Debug)]
pub(crate) enum Cause {
    Creation,
    Command {
        sender: Sender,
        /// Taking or freeing a seat moves its sockets to another group.
        regroups: bool,
        /// The deadline before the change, for which the alarm is early enough.
        was_due_at: Option<u64>,
    },
    /// The clock started or ran out. This message is to be judged after that.
    Time(Option<Heard>),
    /// The code has been opened again.
    Invite(Sender),
    /// A room's party has noted its result.
    Reported,
    /// A room's party has amended it.
    Amendment,
    Queue,
    PartyCommand(Sender),
    /// A party has learnt what came of asking for a room, or of amending one.
    Booking,
    /// A party has been told a result.
    Result,
    Count,
}

/// What the machine may read while it handles an input. These cost too much to come with every one.
pub trait Lookups {
    /// The stored row, if there is one.
    fn row(&self) -> Result<Option<String>, String>;

    /// When a socket last sent `ping`, which the runtime answers with no word to the machine.
    fn last_ping(&self, socket: SocketId) -> Option<u64>;
}

/// One input's surroundings: the time, what can be looked up, and the outputs so far.
pub(crate) struct Step<'a> {
    pub now: u64,
    pub lookups: &'a dyn Lookups,
    pub outputs: Vec<Output>,
}

impl Step<'_> {
    pub fn emit(&mut self, output: Output) {
        self.outputs.push(output);
    }

    pub fn log(&mut self, event: &'static str, error: impl ToString) {
        self.emit(Output::Log { event, error: error.to_string() });
    }
}
