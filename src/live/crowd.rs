//! An object's open sockets: who counts as present, and who must make way. None of it is a stored row.

use super::{CloseCode, Output, Throttle, Verdict, io::Step, replies::Sender};
use crate::{
    room::{Command, Envelope, Key, Place, Reason, Refusal, Room, TokenHash},
    rules::{BySeat, Seat},
};

const ONLINE_FOR_MS: u64 = 30_000;
const SOCKETS_FOR_A_TOKEN: usize = 4;

/// A full group pushes out its quietest socket rather than refuse the new one, since the quiet one
/// is most likely a phone that died without a word. Each key has places of its own, so that a seat's
/// second token cannot push out its first.
const PLACES: [(Option<Place>, usize, CloseCode); 5] = [
    (Some((Seat::Host, Key::First)), SOCKETS_FOR_A_TOKEN, CloseCode::SeatCrowded),
    (Some((Seat::Host, Key::Second)), SOCKETS_FOR_A_TOKEN, CloseCode::SeatCrowded),
    (Some((Seat::Guest, Key::First)), SOCKETS_FOR_A_TOKEN, CloseCode::SeatCrowded),
    (Some((Seat::Guest, Key::Second)), SOCKETS_FOR_A_TOKEN, CloseCode::SeatCrowded),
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
    fn heard_at(&self, step: &Step) -> u64 {
        self.spoke_at.max(step.lookups.last_ping(self.id).unwrap_or_default())
    }

    /// Whether it connected, spoke or pinged in the last `milliseconds`. Its pings are looked up only if need be.
    pub(super) fn heard_within(&self, milliseconds: u64, step: &Step) -> bool {
        let lately = |at: u64| step.now.saturating_sub(at) <= milliseconds;
        lately(self.spoke_at) || lately(self.heard_at(step))
    }
}

/// A text message that is owed its reply.
#[derive(Debug)]
pub(super) struct Heard {
    pub sender: Sender,
    pub command: Result<Command, Refusal>,
    /// Its socket is to be closed after the reply.
    pub floods: bool,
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

    /// Notes that a socket spoke, and reads what it said. `None` for one that has been closed.
    pub fn hear(&mut self, id: SocketId, text: &str, throttled: bool, step: &mut Step) -> Option<Heard> {
        let (socket, throttle) = self.sockets.iter_mut().find(|(socket, _)| socket.id == id)?;
        socket.spoke_at = step.now;
        step.emit(Output::NoteSpoke { socket: id, at: step.now });
        let verdict = if throttled { throttle.admit(step.now) } else { Verdict::Allow };
        let Envelope { id: command_id, command } = Envelope::parse(text);
        Some(Heard {
            sender: Sender { socket: id, token: socket.token.clone(), command_id },
            command: if verdict == Verdict::Allow { command } else { Err(Reason::TooFast.into()) },
            floods: verdict == Verdict::Close,
        })
    }

    /// Closes an open socket, and gives its token.
    pub fn close(&mut self, id: SocketId, why: CloseCode, step: &mut Step) -> Option<TokenHash> {
        self.remove(id).inspect(|_| step.emit(Output::Close(id, why)))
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

    pub fn ids_of(&self, is_meant: impl Fn(&OpenSocket) -> bool) -> Vec<SocketId> {
        self.all().filter(|socket| is_meant(socket)).map(|socket| socket.id).collect()
    }

    /// Which seats have a socket that was heard lately.
    pub fn online(&self, room: &Room, step: &Step) -> BySeat<bool> {
        BySeat::from_fn(|seat| {
            self.all()
                .any(|socket| room.seat_of(&socket.token) == Some(seat) && socket.heard_within(ONLINE_FOR_MS, step))
        })
    }

    /// Closes the quietest sockets of any of a room's groups that is too large.
    pub fn trim(&mut self, room: &Room, step: &mut Step) {
        for (place, places, why) in PLACES {
            self.trim_group(&|token| room.place_of(token) == place, places, why, step);
        }
    }

    /// The same for one token, where there are no seats.
    pub fn trim_token(&mut self, token: &TokenHash, step: &mut Step) {
        self.trim_group(&|other| other == token, SOCKETS_FOR_A_TOKEN, CloseCode::SeatCrowded, step);
    }

    /// Of equally quiet sockets, the earliest goes.
    fn trim_group(&mut self, is_in: &dyn Fn(&TokenHash) -> bool, places: usize, why: CloseCode, step: &mut Step) {
        while self.all().filter(|socket| is_in(&socket.token)).count() > places
            && let Some(&OpenSocket { id, .. }) =
                self.all().filter(|socket| is_in(&socket.token)).min_by_key(|socket| socket.heard_at(step))
        {
            self.close(id, why, step);
        }
    }
}
