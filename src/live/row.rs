//! The copy in memory of the object's one row.

use super::{
    Answer, CloseCode, Output, Write,
    io::{Cause, Step},
};
use crate::room::{Reason, Room};

/// Never ahead of storage. It is read when first needed, and again after any failure.
#[derive(Default)]
pub(super) struct Row {
    copy: Option<Box<Room>>,
}

/// Why there is no room to work with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lack {
    /// It never was, or has expired.
    Absent,
    /// Storage failed, and may work the next time.
    ReadFailed,
    /// It is damaged, or a newer release's.
    Unknown,
}

impl From<Lack> for CloseCode {
    fn from(lack: Lack) -> Self {
        if lack == Lack::Absent { Self::NoRoom } else { Self::Unavailable }
    }
}

impl Row {
    pub fn read(&mut self, step: &mut Step) -> Result<&Room, Lack> {
        if self.copy.is_none() {
            let load =
                |text: String| Room::load(&text).map(Box::new).map_err(|error| (Lack::Unknown, error.to_string()));
            let row = step.lookups.row().map_err(|error| (Lack::ReadFailed, error));
            self.copy = row.and_then(|row| row.map(load).transpose()).map_err(|(lack, error)| {
                step.log("room_unreadable", error);
                lack
            })?;
        }
        self.copy.as_deref().ok_or(Lack::Absent)
    }

    /// Takes the room from a write that has succeeded.
    pub fn adopt(&mut self, room: Box<Room>) -> &Room {
        self.copy.insert(room)
    }

    pub fn forget(&mut self) {
        self.copy = None;
    }
}

/// Asks for `room` to be stored.
pub(super) fn store(room: Box<Room>, cause: Cause, step: &mut Step) {
    match room.save() {
        Ok(row) => step.emit(Output::Store(Write { row, room, cause })),
        Err(error) => refuse_unstored(&cause, error, step),
    }
}

/// Tells whoever waits for a write that it did not happen.
pub(super) fn refuse_unstored(cause: &Cause, error: impl ToString, step: &mut Step) {
    step.log("write_failed", error);
    match cause {
        Cause::Creation => step.emit(Output::Answer(Answer::Unavailable)),
        Cause::Command { sender, .. } => sender.refuse(&Reason::Unavailable.into(), step),
    }
}
