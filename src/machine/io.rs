//! The whole contract between the machine and its driver.

use super::{Answer, Call, SocketId};
use crate::notices::{Push, PushAnswer};
use crate::protocol::{CloseCode, Code, TokenHash};
use crate::stats::Count;

/// Something that happened.
#[derive(Debug)]
pub enum Input<'a> {
    Call(Call),
    /// A socket sent text within the size limit.
    Message(SocketId, &'a str),
    /// A socket sent a binary or oversized message.
    BadFrame(SocketId),
    /// A socket closed, other than by [`Output::Close`]. It has no id if its closing woke the object.
    Closed {
        socket: Option<SocketId>,
        token: TokenHash,
    },
    /// The alarm fired. It may fire late, or twice.
    Alarm,
    /// The outcome of an [`Output::Store`].
    Stored(Result<(), String>),
    /// The answer to an [`Output::Call`]. Other inputs may have come in the meantime.
    Answered(Call, Answer),
    /// The answer to an [`Output::Push`]. Other inputs may have come in the meantime.
    Pushed(Box<Push>, PushAnswer),
    /// The time that [`Output::ReadAlarm`] found.
    AlarmRead(Option<u64>),
    /// An [`Output::Erase`], [`Output::SetAlarm`] or [`Output::ReadAlarm`] failed.
    MaintenanceFailed(String),
    /// The time given in [`Output::SetTimer`] has passed.
    Timer,
    /// The thread is free again after an [`Output::Yield`].
    Resume,
}

/// Something for the driver to do, in order. A driver matches every variant by name, so a new one cannot be overlooked.
#[derive(Debug)]
pub enum Output {
    /// Replace the row, and give [`Input::Stored`] before any other input. This is always the last output.
    Store(String),
    /// Delete the row and the alarm. Once that has succeeded, send the count as [`Output::Count`] does.
    Erase(Option<Count>),
    /// Send one text to each of these sockets.
    Send {
        to: Vec<SocketId>,
        text: String,
    },
    /// Record on a socket when it last sent a message and whether its page is hidden, so that both survive hibernation.
    MarkActive {
        socket: SocketId,
        at: u64,
        hidden: bool,
    },
    Close(SocketId, CloseCode),
    /// Answer the call that is being handled.
    Answer(Answer),
    /// Call the object that has this code, and give its answer in [`Input::Answered`].
    Call(Code, Call),
    /// Send this to the stats object, and expect nothing back.
    Count(Count),
    /// Post this to its push service, without holding up anything else, and give the answer in [`Input::Pushed`].
    Push(Box<Push>),
    /// Set the object's one alarm, in milliseconds since 1970.
    SetAlarm(u64),
    /// Give [`Input::Timer`] after this many milliseconds. A timer prevents hibernation, so it is only for a notice
    /// that is held and for a failing alarm.
    SetTimer(u64),
    /// Read the alarm's time, and give it in [`Input::AlarmRead`].
    ReadAlarm,
    /// Let other objects use the shared thread, and then give [`Input::Resume`].
    Yield,
    /// Write a line for the operator. `error` holds no name, token or fleet.
    Log {
        event: &'static str,
        error: String,
    },
}
