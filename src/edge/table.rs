//! A room while it is awake: carries each socket event to the room, and the outcome to the sockets.

use std::fmt::Display;

use rand::rngs::StdRng;
use worker::{Result, State, WebSocket};

use super::{
    fresh_rng, log, now,
    sockets::{Sockets, send},
    storage::Row,
};
use crate::{
    bot::{ReviewedShot, review},
    room::{CloseCode, Code, Command, Effect, Envelope, Message, Order, Reason, Room, TokenHash, Verdict},
    rules::{BySeat, Seat},
};

pub struct Table {
    code: Option<String>,
    row: Row,
    sockets: Sockets,
    throttled: bool,
    rng: Option<StdRng>,
    /// The last review asked for, with its round.
    review: Option<(u32, Vec<ReviewedShot>)>,
}

impl Table {
    pub fn new(state: State, throttled: bool) -> Self {
        let (code, row) = (state.id().name(), Row::new(&state));
        Self { code, row, sockets: Sockets::restore(state), throttled, rng: None, review: None }
    }

    /// Makes the room, unless its code is taken.
    pub fn create(&mut self, code: Code, order: Order) -> Result<bool> {
        let free = !self.row.is_taken()?;
        if free {
            self.row.write(Room::new(code, order, now(), &mut fresh_rng()?))?;
        }
        Ok(free)
    }

    pub fn room(&mut self) -> Result<Option<&Room>> {
        self.row.read()
    }

    /// Lets a socket in, and sends it the state.
    pub fn admit(&mut self, socket: &WebSocket, token: TokenHash) -> Result<()> {
        let room = self.row.read()?.ok_or("no room")?;
        let (seat, online) = (room.seat_of(&token), self.sockets.online(room, now()));
        self.sockets.add(socket.clone(), token, now())?;
        self.sockets.trim(room);
        send(socket, &Message::State(&room.view(seat, with(seat, online))), None);
        if with(seat, online) != online {
            tell_others(&self.sockets, socket, room, with(seat, online));
        }
        Ok(())
    }

    /// Gives a text message its one reply.
    pub fn answer(&mut self, socket: &WebSocket, text: &str) -> Result<()> {
        let now = now();
        let room = self.row.read()?.ok_or("no room")?;
        let was_online = self.sockets.online(room, now);
        let Some(sender) = self.sockets.find(socket) else { return Ok(()) };
        sender.hear(now)?;
        let verdict = if self.throttled { sender.throttle.admit(now) } else { Verdict::Allow };
        let token = sender.token.clone();
        let seat = room.seat_of(&token);
        let online = with(seat, was_online);
        if online != was_online {
            tell_others(&self.sockets, socket, room, online);
        }

        let rng = match &mut self.rng {
            Some(rng) => rng,
            unseeded => unseeded.insert(fresh_rng()?),
        };
        let Envelope { id, command } = Envelope::parse(text);
        let command = if verdict == Verdict::Allow { command } else { Err(Reason::TooFast.into()) };
        // Taking or freeing a seat moves its sockets to another group.
        let regroups = matches!(command, Ok(Command::Join { .. } | Command::Vacate { .. }));
        let reply = |message: &Message| send(socket, message, id);
        match command.and_then(|command| room.apply(&token, &command, now, rng)) {
            Err(refusal) => reply(&Message::Refused(&refusal)),
            Ok(Effect::Unchanged) => reply(&Message::State(&room.view(seat, online))),
            Ok(Effect::Changed(changed)) => match self.row.write(*changed) {
                Ok(room) => {
                    let seat = room.seat_of(&token);
                    reply(&Message::State(&room.view(seat, with(seat, online))));
                    if regroups {
                        self.sockets.trim(room);
                    }
                    tell_others(&self.sockets, socket, room, with(seat, online));
                }
                Err(error) => {
                    self.log("write_failed", error);
                    reply(&Message::Refused(&Reason::Unavailable.into()));
                }
            },
            Ok(Effect::Review { round, shots }) => {
                self.review.take_if(|(reviewed, _)| *reviewed != round);
                let (_, shots) = self.review.get_or_insert_with(|| (round, review(shots)));
                reply(&Message::Review { round, shots });
            }
            Ok(Effect::React { by, emoji }) => {
                let reaction = Message::React { by, emoji };
                reply(&reaction);
                self.sockets.others(socket).for_each(|other| send(&other.socket, &reaction, None));
            }
        }
        if verdict == Verdict::Close {
            self.dismiss(socket, Some(CloseCode::TooFast));
        }
        Ok(())
    }

    /// Closes a socket. If that leaves its seat offline, the others are told.
    pub fn dismiss(&mut self, socket: &WebSocket, why: Option<CloseCode>) {
        let token = self.sockets.token_of(socket);
        self.sockets.close(socket, why);
        if let Ok(Some(room)) = self.row.read()
            && let Some(seat) = token.and_then(|token| room.seat_of(&token))
            && let online = self.sockets.online(room, now())
            && !online[seat]
        {
            tell_others(&self.sockets, socket, room, online);
        }
    }

    /// Lets go of a room that has been deleted.
    pub fn clear(&mut self) {
        self.row.forget();
        self.review = None;
        self.sockets.close_all(CloseCode::NoRoom);
    }

    pub fn log(&self, event: &str, error: impl Display) {
        log::failure(event, self.code.as_deref(), error);
    }
}

/// Presence, once `seat` has been heard from.
fn with(seat: Option<Seat>, online: BySeat<bool>) -> BySeat<bool> {
    BySeat::from_fn(|other| online[other] || seat == Some(other))
}

fn tell_others(sockets: &Sockets, one: &WebSocket, room: &Room, online: BySeat<bool>) {
    for other in sockets.others(one) {
        send(&other.socket, &Message::State(&room.view(room.seat_of(&other.token), online)), None);
    }
}
