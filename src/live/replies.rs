//! Who is sent what. Every message leaves the machine through here.

use super::{Answer, Output, SocketId, crowd::Crowd, io::Step};
use crate::{
    room::{Message, Refusal, Room, TokenHash, Viewer},
    rules::BySeat,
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
        self.reply(&Message::State(&room.view(room.viewer(&self.token), online, step.now)), step);
    }

    /// Sends what is the same for all: to the sender as its reply, and to everyone else.
    pub fn tell_everyone(&self, message: &Message, crowd: &Crowd, step: &mut Step) {
        self.reply(message, step);
        send(crowd.all().map(|socket| socket.id).filter(|&id| id != self.socket).collect(), message, None, step);
    }
}

/// Sends each socket its own view of the room. A view is built once for all who share it.
pub(super) fn send_views(room: &Room, online: BySeat<bool>, crowd: &Crowd, except: Option<SocketId>, step: &mut Step) {
    let mut groups: Vec<(Viewer, Vec<SocketId>)> = Vec::new();
    for socket in crowd.all().filter(|socket| Some(socket.id) != except) {
        let viewer = room.viewer(&socket.token);
        match groups.iter_mut().find(|(other, _)| *other == viewer) {
            Some((_, to)) => to.push(socket.id),
            None => groups.push((viewer, vec![socket.id])),
        }
    }
    for (viewer, to) in groups {
        send(to, &Message::State(&room.view(viewer, online, step.now)), None, step);
    }
}

/// The answer to a look from outside.
pub(super) fn seen_by(token: &TokenHash, room: &Room, online: BySeat<bool>, now: u64) -> Answer {
    Message::State(&room.view(room.viewer(token), online, now)).to_json(None).map_or(Answer::Unavailable, Answer::Seen)
}

pub(super) fn send(to: Vec<SocketId>, message: &Message, command_id: Option<i64>, step: &mut Step) {
    // Only a map with keys that are not text fails to serialise, and no message has one.
    if let Ok(text) = message.to_json(command_id) {
        step.emit(Output::Send { to, text });
    }
}
