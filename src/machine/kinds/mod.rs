//! One handler for each kind of object. A new kind implements [`Handler`], and gets a line in [`load`] and in
//! [`create`].

use self::{
    party::PartyHandler, push_key::PushKeyHandler, queue::QueueHandler, room::RoomHandler, stats::StatsHandler,
};
use super::{Call, context::Context, read_error::ReadError};
use crate::notices::PushKey;
use crate::party::Party;
use crate::queue::Queue;
use crate::room::Room;
use crate::stats::Stats;
use crate::stored::{LoadError, Row, Stored};

mod admission;
mod handler;
mod joinable;
mod late_alarm;
mod notifier;
mod party;
mod push_key;
mod queue;
mod reviews;
mod room;
mod stats;

pub(super) use handler::{Handler, NoRow, RETRY_MS, URGENT_RETRY_MS};

/// Makes the handler for a stored row.
pub(super) fn load(text: &str) -> Result<Box<dyn Handler>, LoadError> {
    let row = Row::parse(text)?;
    Ok(match row.kind() {
        Some(Room::KIND) => Box::new(RoomHandler::new(row.read()?)),
        Some(Party::KIND) => Box::new(PartyHandler::new(row.read()?)),
        Some(Queue::KIND) => Box::new(QueueHandler::new(Some(row.read()?))),
        Some(Stats::KIND) => Box::new(StatsHandler::new(row.read()?)),
        Some(PushKey::KIND) => Box::new(PushKeyHandler::new(Some(row.read()?))),
        _ => return Err(LoadError::Damaged),
    })
}

/// Handles a call to an object that has no usable row, and gives the new handler if the call makes the object.
pub(super) fn create(call: Call, error: ReadError, cx: &mut Context) -> Option<Box<dyn Handler>> {
    let now = cx.now;
    let (mut handler, call): (Box<dyn Handler>, _) = match (call, error) {
        (Call::CreateRoom { code, request, pass }, ReadError::Absent) => {
            return Some(RoomHandler::create(Room::new(code, request, now, cx.rng).opened(pass, now), cx));
        }
        (Call::Arrange { code, arrangement }, ReadError::Absent) => {
            return Some(RoomHandler::create(Room::arranged(code, arrangement, now, cx.rng), cx));
        }
        (Call::CreateParty { code, request, pass }, ReadError::Absent) => {
            return Some(PartyHandler::create(Party::new(code, request, now).opened(pass, now), cx));
        }
        (Call::CreateChallenge { code, request, pass }, ReadError::Absent) => {
            return Some(PartyHandler::create(Party::challenge(code, request, now).opened(pass, now), cx));
        }
        // An unreadable queue holds at most a minute's pairs, which are not worth stopping the queue for.
        (call @ Call::Enqueue { .. }, ReadError::Absent | ReadError::Unreadable) => {
            (Box::new(QueueHandler::new(None)), call)
        }
        (call @ (Call::Count(_) | Call::GetStats), ReadError::Absent) => {
            (Box::new(StatsHandler::new(Stats::default())), call)
        }
        (call @ Call::GetPushKey { .. }, ReadError::Absent) => (Box::new(PushKeyHandler::new(None)), call),
        (call, _) => {
            NoRow(error).on_call(call, cx);
            return None;
        }
    };
    handler.on_call(call, cx);
    Some(handler)
}
