//! An object's open sockets: who counts as present, and who must make way. None of it is a stored row.

use serde::de::DeserializeOwned;

use super::{Answer, Output, Throttle, Verdict, io::Step, replies::Sender};
use crate::{
    party::Party,
    protocol::{CloseCode, Envelope, ONLINE_FOR_MS, Reason, Refusal, STRANGER_ONLINE_FOR_MS, TokenHash},
    room::{Command, Room, SeatKey},
    rules::{BySeat, Seat},
};

const SOCKETS_FOR_A_TOKEN: usize = 4;
const WATCHERS: usize = 50;
/// All its players may be about to enter, or be watching the final, beside its big screens.
const WATCHERS_IN_A_PARTY: usize = 100;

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
    pub active_at: u64,
}

impl OpenSocket {
    fn heard_at(&self, step: &Step) -> u64 {
        self.active_at.max(step.lookups.last_ping(self.id).unwrap_or_default())
    }

    /// Whether it connected, spoke or pinged in the last `milliseconds`. Its pings are looked up only if need be.
    pub(crate) fn heard_within(&self, milliseconds: u64, step: &Step) -> bool {
        let lately = |at: u64| step.now.saturating_sub(at) <= milliseconds;
        lately(self.active_at) || lately(self.heard_at(step))
    }
}

/// A text message that is owed its reply.
#[derive(Debug)]
pub(crate) struct Heard<C = Command> {
    pub sender: Sender,
    pub command: Result<C, Refusal>,
    /// Its socket is to be closed after the reply.
    pub floods: bool,
}

/// In order of arrival.
pub(crate) struct Crowd {
    sockets: Vec<(OpenSocket, Throttle)>,
    next_id: u64,
}

impl Crowd {
    pub fn new(sockets: Vec<OpenSocket>) -> Self {
        let next_id = sockets.iter().map(|socket| socket.id.0 + 1).max().unwrap_or_default();
        Self { sockets: sockets.into_iter().map(|socket| (socket, Throttle::default())).collect(), next_id }
    }

    /// Answers a call with a new socket, which is then owed its first message.
    pub fn welcome(&mut self, token: TokenHash, step: &mut Step) -> Sender {
        let socket = OpenSocket { id: SocketId(self.next_id), token: token.clone(), active_at: step.now };
        let newcomer = Sender { socket: socket.id, token, command_id: None };
        self.next_id += 1;
        self.sockets.push((socket.clone(), Throttle::default()));
        step.emit(Output::Answer(Answer::Connected(socket)));
        newcomer
    }

    /// Notes that a socket spoke, and reads what it said. `None` for one that has been closed.
    pub fn hear<C: DeserializeOwned>(
        &mut self,
        id: SocketId,
        text: &str,
        throttled: bool,
        step: &mut Step,
    ) -> Option<Heard<C>> {
        let (socket, throttle) = self.sockets.iter_mut().find(|(socket, _)| socket.id == id)?;
        socket.active_at = step.now;
        step.emit(Output::MarkActive { socket: id, at: step.now });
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

    /// `None` for a socket that is not open.
    pub fn token_of(&self, id: SocketId) -> Option<&TokenHash> {
        self.all().find(|socket| socket.id == id).map(|socket| &socket.token)
    }

    pub fn ids_of(&self, is_meant: impl Fn(&OpenSocket) -> bool) -> Vec<SocketId> {
        self.all().filter(|socket| is_meant(socket)).map(|socket| socket.id).collect()
    }

    /// Which seats have a socket that was heard lately.
    pub fn online(&self, room: &Room, step: &Step) -> BySeat<bool> {
        BySeat::from_fn(|seat| {
            let within = if room.awaits_stranger(seat) { STRANGER_ONLINE_FOR_MS } else { ONLINE_FOR_MS };
            self.any_heard(|token| room.seat_of(token) == Some(seat), within, step)
        })
    }

    pub fn is_online(&self, token: &TokenHash, step: &Step) -> bool {
        self.any_heard(|other| other == token, ONLINE_FOR_MS, step)
    }

    /// Whether `token` is that of a player who is offline, whose coming or going everyone is told of.
    pub fn lacks_player(&self, party: &Party, token: &TokenHash, step: &Step) -> bool {
        party.id_of(token).is_some() && !self.is_online(token, step)
    }

    fn any_heard(&self, is_meant: impl Fn(&TokenHash) -> bool, within: u64, step: &Step) -> bool {
        self.all().any(|socket| is_meant(&socket.token) && socket.heard_within(within, step))
    }

    /// Closes the quietest sockets of any of a room's groups that is too large. Each key has places of its own, so
    /// that a seat's second token cannot push out its first.
    pub fn trim(&mut self, room: &Room, step: &mut Step) {
        for place in Seat::BOTH.into_iter().flat_map(|seat| [(seat, SeatKey::First), (seat, SeatKey::Second)]) {
            self.trim_group(
                &|token| room.seat_and_key(token) == Some(place),
                SOCKETS_FOR_A_TOKEN,
                CloseCode::SeatReplaced,
                step,
            );
        }
        let watchers = if room.is_in_party() { WATCHERS_IN_A_PARTY } else { WATCHERS };
        self.trim_group(&|token| room.seat_and_key(token).is_none(), watchers, CloseCode::WatcherReplaced, step);
    }

    /// The same for a party, in which `token` has just connected or spoken.
    pub fn trim_party(&mut self, party: &Party, token: &TokenHash, step: &mut Step) {
        if party.knows(token) {
            self.trim_token(token, step);
        }
        self.trim_group(&|token| !party.knows(token), WATCHERS_IN_A_PARTY, CloseCode::WatcherReplaced, step);
    }

    /// The same for one token, where there are no seats.
    pub fn trim_token(&mut self, token: &TokenHash, step: &mut Step) {
        self.trim_group(&|other| other == token, SOCKETS_FOR_A_TOKEN, CloseCode::SeatReplaced, step);
    }

    /// A full group pushes out its quietest socket rather than refuse the new one, since the quiet one is most likely a
    /// phone that died without a word. Of equally quiet sockets, the earliest goes.
    fn trim_group(&mut self, is_in: &dyn Fn(&TokenHash) -> bool, places: usize, why: CloseCode, step: &mut Step) {
        while self.all().filter(|socket| is_in(&socket.token)).count() > places
            && let Some(&OpenSocket { id, .. }) =
                self.all().filter(|socket| is_in(&socket.token)).min_by_key(|socket| socket.heard_at(step))
        {
            self.close(id, why, step);
        }
    }
}
