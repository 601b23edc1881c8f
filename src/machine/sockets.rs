//! An object's open sockets. They are not stored: the runtime keeps them while the object hibernates.

use super::Throttle;
use crate::protocol::{ONLINE_FOR_MS, TokenHash};

/// Names a socket for as long as the object stays awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketId(pub u64);

/// What the machine can read from its driver on demand. These cost too much to come with every input.
pub trait Lookups {
    /// The stored row, if there is one.
    fn row(&self) -> Result<Option<String>, String>;

    /// When a socket last sent `ping`, which the runtime answers without telling the machine.
    fn last_ping(&self, socket: SocketId) -> Option<u64>;
}

/// What is known of a socket after hibernation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenSocket {
    pub id: SocketId,
    /// The socket's owner. The token's seat is looked up for each message, because it can change.
    pub token: TokenHash,
    /// When it connected or last sent a message, in milliseconds since 1970.
    pub active_at: u64,
    /// Its page has said that it is not in front.
    pub hidden: bool,
}

impl OpenSocket {
    /// When it last connected, sent a message or pinged.
    pub(super) fn seen_at(&self, lookups: &dyn Lookups) -> u64 {
        self.active_at.max(lookups.last_ping(self.id).unwrap_or_default())
    }

    /// Whether it has been seen since `time`. Its pings are looked up only if its messages do not settle that.
    pub(super) fn is_seen_since(&self, time: u64, lookups: &dyn Lookups) -> bool {
        self.active_at >= time || self.seen_at(lookups) >= time
    }
}

/// The open sockets, in order of arrival.
pub(super) struct Sockets {
    open: Vec<(OpenSocket, Throttle)>,
    next_id: u64,
}

impl Sockets {
    pub fn new(sockets: Vec<OpenSocket>) -> Self {
        let next_id = sockets.iter().map(|socket| socket.id.0 + 1).max().unwrap_or_default();
        Self { open: sockets.into_iter().map(|socket| (socket, Throttle::default())).collect(), next_id }
    }

    pub fn add(&mut self, token: TokenHash, now: u64) -> OpenSocket {
        let socket = OpenSocket { id: SocketId(self.next_id), token, active_at: now, hidden: false };
        self.next_id += 1;
        self.open.push((socket.clone(), Throttle::default()));
        socket
    }

    /// Forgets a socket, and gives its token if it was open.
    pub fn remove(&mut self, id: SocketId) -> Option<TokenHash> {
        let index = self.open.iter().position(|(socket, _)| socket.id == id)?;
        Some(self.open.remove(index).0.token)
    }

    pub fn get_mut(&mut self, id: SocketId) -> Option<&mut (OpenSocket, Throttle)> {
        self.open.iter_mut().find(|(socket, _)| socket.id == id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &OpenSocket> {
        self.open.iter().map(|(socket, _)| socket)
    }

    /// The owner of a socket, if it is open.
    pub fn token_of(&self, id: SocketId) -> Option<&TokenHash> {
        self.iter().find(|socket| socket.id == id).map(|socket| &socket.token)
    }

    pub fn ids(&self, filter: impl Fn(&OpenSocket) -> bool) -> Vec<SocketId> {
        self.iter().filter(|socket| filter(socket)).map(|socket| socket.id).collect()
    }

    /// Whether a socket that passes `filter` has been seen since `time`.
    pub fn any_seen_since(&self, filter: impl Fn(&OpenSocket) -> bool, time: u64, lookups: &dyn Lookups) -> bool {
        self.iter().any(|socket| filter(socket) && socket.is_seen_since(time, lookups))
    }

    pub fn is_online(&self, token: &TokenHash, now: u64, lookups: &dyn Lookups) -> bool {
        self.any_seen_since(|socket| socket.token == *token, now.saturating_sub(ONLINE_FOR_MS), lookups)
    }
}
