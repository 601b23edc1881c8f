//! The copy in memory of the object's one row.

use super::{Answer, Call, io::Step, quota};
use crate::{
    AT_THE_EDGE,
    party::Party,
    protocol::{CloseCode, Code, Pass, TokenHash},
    queue::Queue,
    room::{Access, Room},
    stats::Stats,
};

/// What an object is. Its row says, so one class of object serves for all.
#[derive(Debug)]
pub(crate) enum Held {
    Room(Box<Room>),
    Queue(Queue),
    Party(Box<Party>),
    Stats(Stats),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Room,
    Queue,
    Party,
}

impl Held {
    pub fn save(&self) -> serde_json::Result<String> {
        match self {
            Self::Room(room) => room.save(),
            _ if !AT_THE_EDGE => Err(serde::ser::Error::custom("a device holds only rooms")),
            Self::Queue(queue) => queue.save(),
            Self::Party(party) => party.save(),
            Self::Stats(stats) => stats.save(),
        }
    }

    /// What its life is counted from. The queue and the tally have none.
    pub fn changed_at(&self) -> Option<u64> {
        match self {
            Self::Room(room) => Some(room.changed_at()),
            Self::Queue(_) | Self::Stats(_) => None,
            Self::Party(party) => Some(party.changed_at()),
        }
    }

    /// Whether `token` has a seat, a place or a role here.
    pub fn knows(&self, token: &TokenHash) -> bool {
        match self {
            Self::Room(room) => room.seat_of(token).is_some(),
            Self::Party(party) => party.knows(token),
            Self::Queue(_) | Self::Stats(_) => false,
        }
    }

    pub fn access(&self) -> Option<Access> {
        match self {
            Self::Room(room) => room.access(),
            Self::Party(party) => party.access(),
            Self::Queue(_) | Self::Stats(_) => None,
        }
    }

    pub fn is_opened_by(&self, pass: Pass) -> bool {
        match self {
            Self::Room(room) => room.is_opened_by(pass),
            _ => self.access().is_some_and(|access| access.pass == pass),
        }
    }

    pub fn with_code_opened(&self, now: u64) -> Option<Self> {
        let pass = Some(self.access()?.pass);
        match self {
            Self::Room(room) => Some(Self::Room(Box::new(Room::clone(room).opened(pass, now)))),
            Self::Party(party) => Some(Self::Party(Box::new(Party::clone(party).opened(pass, now)))),
            Self::Queue(_) | Self::Stats(_) => None,
        }
    }

    pub fn due_at(&self) -> Option<u64> {
        if let Self::Room(room) = self { room.due_at() } else { None }
    }

    /// Each with the code of the object that it is for. The queue's depend on its sockets, and are not among them.
    pub fn calls_owed(&self) -> Vec<(Code, Call)> {
        match self {
            Self::Room(room) => Vec::from_iter(room.pending_report().map(|(to, report)| (to, Call::Report(report)))),
            Self::Queue(_) | Self::Stats(_) => Vec::new(),
            Self::Party(party) => party
                .pending_rooms()
                .map(|(code, arrangement)| (code.clone(), Call::Arrange { code, arrangement }))
                .chain(party.pending_amendments().map(|each| (each.room.clone(), Call::Amend(each.clone()))))
                .collect(),
        }
    }

    pub fn has_pending_calls(&self) -> bool {
        match self {
            Self::Room(room) => room.pending_report().is_some(),
            Self::Queue(_) | Self::Stats(_) => false,
            Self::Party(party) => party.has_pending_calls(),
        }
    }

    /// Whether players wait on its alarm.
    pub fn is_awaited(&self) -> bool {
        self.due_at().is_some() || self.has_pending_calls()
    }

    fn load(text: &str) -> Result<Self, String> {
        let room = Room::load(text).map(|room| Self::Room(Box::new(room)));
        if !AT_THE_EDGE {
            return room.map_err(|error| error.to_string());
        }
        room.or_else(|error| {
            (Party::load(text).ok().map(Box::new).map(Self::Party))
                .or_else(|| Queue::load(text).map(Self::Queue))
                .or_else(|| Stats::load(text).ok().map(Self::Stats))
                .ok_or_else(|| error.to_string())
        })
    }
}

/// Never ahead of storage. It is read when first needed, and again after any failure.
#[derive(Default)]
pub(crate) struct Row {
    copy: Option<Held>,
}

/// Why there is nothing to work with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    /// It never was, or has expired.
    Absent,
    /// Storage failed, and may work the next time.
    ReadFailed,
    /// Storage failed because the day's allowance is spent.
    QuotaSpent,
    /// It is damaged, or a newer release's.
    Unknown,
}

impl From<Lack> for CloseCode {
    fn from(lack: Lack) -> Self {
        match lack {
            Lack::Absent => Self::NoRoom,
            Lack::QuotaSpent => Self::QuotaSpent,
            Lack::ReadFailed | Lack::Unknown => Self::Unavailable,
        }
    }
}

impl From<Lack> for Answer {
    fn from(lack: Lack) -> Self {
        match lack {
            Lack::Absent => Self::NoRoom,
            Lack::QuotaSpent => Self::QuotaSpent,
            Lack::ReadFailed | Lack::Unknown => Self::Unavailable,
        }
    }
}

impl Lack {
    pub fn of_failure(error: &str) -> Self {
        if AT_THE_EDGE && quota::is_spent(error) { Self::QuotaSpent } else { Self::ReadFailed }
    }
}

impl Row {
    pub fn room(&mut self, step: &mut Step) -> Result<&Room, Lack> {
        if let Held::Room(room) = self.read(step)? { Ok(room) } else { Err(Lack::Unknown) }
    }

    pub fn queue(&mut self, step: &mut Step) -> Result<&Queue, Lack> {
        if let Held::Queue(queue) = self.read(step)? { Ok(queue) } else { Err(Lack::Unknown) }
    }

    pub fn party(&mut self, step: &mut Step) -> Result<&Party, Lack> {
        if let Held::Party(party) = self.read(step)? { Ok(party) } else { Err(Lack::Unknown) }
    }

    /// A row that cannot be read is taken for a room's, and reported when that is asked for.
    pub fn kind(&mut self, step: &Step) -> Kind {
        match self.peek(step).filter(|_| AT_THE_EDGE) {
            Some(Held::Queue(_)) => Kind::Queue,
            Some(Held::Party(_)) => Kind::Party,
            Some(Held::Room(_) | Held::Stats(_)) | None => Kind::Room,
        }
    }

    /// Reports no failure.
    pub fn peek(&mut self, step: &Step) -> Option<&Held> {
        self.fill(step).ok().and(self.copy.as_ref())
    }

    /// Reads nothing, so while a write is being heard of, this is what it replaced.
    pub fn in_memory(&self) -> Option<&Held> {
        self.copy.as_ref()
    }

    /// Takes what a write that has succeeded carried, and gives what it replaced.
    pub fn adopt(&mut self, held: Held) -> Option<Held> {
        self.copy.replace(held)
    }

    pub fn forget(&mut self) -> Option<Held> {
        self.copy.take()
    }

    pub fn read(&mut self, step: &mut Step) -> Result<&Held, Lack> {
        self.fill(step).map_err(|(lack, error)| {
            step.log("room_unreadable", error);
            lack
        })?;
        self.copy.as_ref().ok_or(Lack::Absent)
    }

    fn fill(&mut self, step: &Step) -> Result<(), (Lack, String)> {
        if self.copy.is_none() {
            let row = step.lookups.row().map_err(|error| (Lack::of_failure(&error), error))?;
            self.copy = row.as_deref().map(Held::load).transpose().map_err(|error| (Lack::Unknown, error))?;
        }
        Ok(())
    }
}
