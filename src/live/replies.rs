//! Who is sent what. Every message leaves the machine through here.

use super::{Output, SocketId, crowd::Crowd, io::Step};
use crate::{
    room::{Message, Refusal, Room, TokenHash},
    rules::{BySeat, Seat},
};

/// The socket that is owed a reply.
#[derive(Debug)]
pub(super) struct Sender {
    pub socket: SocketId,
    pub token: TokenHash,
    /// The `id` of its command.
    pub command_id: Option<i64>,
}

impl Sender {
    pub fn reply(&self, message: &Message, step: &mut Step) {
        send(vec![self.socket], message, self.command_id, step);
    }

    pub fn refuse(&self, refusal: &Refusal, step: &mut Step) {
        self.reply(&Message::Refused(refusal), step);
    }

    pub fn reply_with_view(&self, room: &Room, online: BySeat<bool>, step: &mut Step) {
        self.reply(&Message::State(&room.view(room.seat_of(&self.token), online)), step);
    }

    /// Sends what is the same for all: to the sender as its reply, and to everyone else.
    pub fn tell_everyone(&self, message: &Message, crowd: &Crowd, step: &mut Step) {
        self.reply(message, step);
        send(crowd.all().map(|socket| socket.id).filter(|&id| id != self.socket).collect(), message, None, step);
    }
}

/// Sends each socket its own view of the room. A view is built once for all who share it.
pub(super) fn send_views(room: &Room, online: BySeat<bool>, crowd: &Crowd, except: Option<SocketId>, step: &mut Step) {
    for seat in [Some(Seat::Host), Some(Seat::Guest), None] {
        let to: Vec<_> = crowd.group(room, seat).map(|socket| socket.id).filter(|&id| Some(id) != except).collect();
        if !to.is_empty() {
            send(to, &Message::State(&room.view(seat, online)), None, step);
        }
    }
}

fn send(to: Vec<SocketId>, message: &Message, command_id: Option<i64>, step: &mut Step) {
    // Only a map with keys that are not text fails to serialise, and no message has one.
    if let Ok(text) = message.to_json(command_id) {
        step.emit(Output::Send { to, text });
    }
}
