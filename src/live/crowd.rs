//! An object's open sockets: who counts as present, and who must make way. None of it is a stored row.

use super::{CloseCode, Output, Throttle, io::Step};
use crate::{
    room::{Key, Place, Room, TokenHash},
    rules::{BySeat, Seat},
};

const ONLINE_FOR_MS: u64 = 30_000;

/// A full group pushes out its quietest socket rather than refuse the new one, since the quiet one
/// is most likely a phone that died without a word. Each key has places of its own, so that a seat's
/// second token cannot push out its first.
const PLACES: [(Option<Place>, usize, CloseCode); 5] = [
    (Some((Seat::Host, Key::First)), 4, CloseCode::SeatCrowded),
    (Some((Seat::Host, Key::Second)), 4, CloseCode::SeatCrowded),
    (Some((Seat::Guest, Key::First)), 4, CloseCode::SeatCrowded),
    (Some((Seat::Guest, Key::Second)), 4, CloseCode::SeatCrowded),
    (None, 50, CloseCode::GalleryCrowded),
];

/// Names a socket for as long as the object stays awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketId(pub u64);

/// All that outlasts hibernation of a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenSocket {
    /// Its name in inputs and outputs.
    pub id: SocketId,
    /// Whose it is. Its seat is looked up each time, as that can change.
    pub token: TokenHash,
    /// When it last connected or spoke, in milliseconds since 1970.
    pub spoke_at: u64,
}

impl OpenSocket {
    fn pinged_at(&self, step: &Step) -> u64 {
        step.lookups.last_ping(self.id).unwrap_or_default()
    }
}

/// In order of arrival.
pub(super) struct Crowd {
    sockets: Vec<(OpenSocket, Throttle)>,
    next_id: u64,
}

impl Crowd {
    pub fn new(sockets: Vec<OpenSocket>) -> Self {
        let next_id = sockets.iter().map(|socket| socket.id.0 + 1).max().unwrap_or_default();
        Self { sockets: sockets.into_iter().map(|socket| (socket, Throttle::default())).collect(), next_id }
    }

    pub fn add(&mut self, token: TokenHash, now: u64) -> OpenSocket {
        let socket = OpenSocket { id: SocketId(self.next_id), token, spoke_at: now };
        self.next_id += 1;
        self.sockets.push((socket.clone(), Throttle::default()));
        socket
    }

    /// Notes that a socket spoke. `None` for one that has been closed.
    pub fn hear(&mut self, id: SocketId, step: &mut Step) -> Option<(&TokenHash, &mut Throttle)> {
        let (socket, throttle) = self.sockets.iter_mut().find(|(socket, _)| socket.id == id)?;
        socket.spoke_at = step.now;
        step.emit(Output::NoteSpoke { socket: id, at: step.now });
        Some((&socket.token, throttle))
    }

    pub fn remove(&mut self, id: SocketId) -> Option<TokenHash> {
        let index = self.sockets.iter().position(|(socket, _)| socket.id == id)?;
        Some(self.sockets.remove(index).0.token)
    }

    pub fn close_all(&mut self, why: CloseCode, step: &mut Step) {
        step.outputs.extend(self.sockets.drain(..).map(|(socket, _)| Output::Close(socket.id, why)));
    }

    pub fn all(&self) -> impl Iterator<Item = &OpenSocket> {
        self.sockets.iter().map(|(socket, _)| socket)
    }

    pub fn has(&self, id: SocketId) -> bool {
        self.all().any(|socket| socket.id == id)
    }

    /// The sockets of one key to a seat or, for `None`, the watchers'.
    fn group(&self, room: &Room, place: Option<Place>) -> impl Iterator<Item = &OpenSocket> {
        self.all().filter(move |socket| room.place_of(&socket.token) == place)
    }

    /// Which seats have a socket that was heard lately.
    pub fn online(&self, room: &Room, step: &Step) -> BySeat<bool> {
        let lately = |at: u64| step.now.saturating_sub(at) <= ONLINE_FOR_MS;
        let heard = |socket: &OpenSocket| lately(socket.spoke_at) || lately(socket.pinged_at(step));
        BySeat::from_fn(|seat| self.all().any(|socket| room.seat_of(&socket.token) == Some(seat) && heard(socket)))
    }

    /// Closes the quietest sockets of any group that is too large. Of equally quiet ones, the earliest goes.
    pub fn trim(&mut self, room: &Room, step: &mut Step) {
        for (place, places, why) in PLACES {
            while self.group(room, place).count() > places
                && let Some(&OpenSocket { id, .. }) =
                    self.group(room, place).min_by_key(|socket| socket.spoke_at.max(socket.pinged_at(step)))
            {
                self.remove(id);
                step.emit(Output::Close(id, why));
            }
        }
    }
}
