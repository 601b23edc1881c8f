//! Who is sent what. Every message leaves the machine through here.

use super::{Output, SocketId, io::Step, row::Held, sockets::Crowd};
use crate::{
    party::Party,
    protocol::{Refusal, TokenHash, to_json},
    room::{Message, Room, Viewer},
    rules::BySeat,
};

/// The socket that is owed a reply.
#[derive(Debug)]
pub(crate) struct Sender {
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

/// Sends each socket its own view of the room.
pub(crate) fn send_views(room: &Room, online: BySeat<bool>, crowd: &Crowd, except: Option<SocketId>, step: &mut Step) {
    send_changed_views(None, room, online, crowd, except, step);
}

/// Leaves out each socket whose view is as it was `before`. A view is built once for all who share it.
pub(crate) fn send_changed_views(
    before: Option<&Room>,
    room: &Room,
    online: BySeat<bool>,
    crowd: &Crowd,
    except: Option<SocketId>,
    step: &mut Step,
) {
    // A shot changes every view, so the commonest change is spared the comparing.
    let before = before.filter(|before| before.shots_fired() == room.shots_fired());
    let mut groups: Vec<(Option<Viewer>, Viewer, Vec<SocketId>)> = Vec::new();
    for socket in crowd.all().filter(|socket| Some(socket.id) != except) {
        let (was, is) = (before.map(|before| before.viewer(&socket.token)), room.viewer(&socket.token));
        match groups.iter_mut().find(|group| (group.0, group.1) == (was, is)) {
            Some((.., to)) => to.push(socket.id),
            None => groups.push((was, is, vec![socket.id])),
        }
    }
    for (was, is, to) in groups {
        let view = room.view(is, online, step.now);
        if before.zip(was).is_none_or(|(before, was)| before.view(was, online, step.now) != view) {
            send(to, &Message::State(&view), None, step);
        }
    }
}

/// A party's messages at one moment. The standings are nearly all of each, so they are written once.
pub(crate) struct Tidings<'a> {
    party: &'a Party,
    standings: Option<String>,
}

impl<'a> Tidings<'a> {
    pub fn of(party: &'a Party, crowd: &Crowd, step: &Step) -> Self {
        let standings = serde_json::to_string(&party.standings(&|token| crowd.is_online(token, step))).ok();
        Self { party, standings }
    }

    pub fn reply(&self, sender: &Sender, step: &mut Step) {
        let text = self.text(&sender.token, sender.command_id);
        step.outputs.extend(text.map(|text| Output::Send { to: vec![sender.socket], text }));
    }

    pub fn send(&self, crowd: &Crowd, except: Option<SocketId>, step: &mut Step) {
        self.send_changed(None, crowd, except, step);
    }

    /// Leaves out each socket whose view is as it was `before`.
    pub fn send_changed(&self, before: Option<&Party>, crowd: &Crowd, except: Option<SocketId>, step: &mut Step) {
        let same_standings = before.filter(|before| Tidings::of(before, crowd, step).standings == self.standings);
        let is_changed = |token| same_standings.is_none_or(|before| before.role(token) != self.party.role(token));
        for socket in crowd.all().filter(|socket| Some(socket.id) != except && is_changed(&socket.token)) {
            step.outputs.extend(self.text(&socket.token, None).map(|text| Output::Send { to: vec![socket.id], text }));
        }
    }

    /// The fields of two JSON objects, as one.
    fn text(&self, token: &TokenHash, command_id: Option<i64>) -> Option<String> {
        let role = to_json(&self.party.role(token), command_id).ok()?;
        Some([role.strip_suffix('}')?, self.standings.as_ref()?.strip_prefix('{')?].join(","))
    }
}

/// What a look from outside is shown.
pub(crate) fn seen_by(token: &TokenHash, held: &Held, crowd: &Crowd, step: &Step) -> Option<String> {
    match held {
        Held::Room(room) => {
            to_json(&Message::State(&room.view(room.viewer(token), crowd.online(room, step), step.now)), None).ok()
        }
        Held::Party(party) => Tidings::of(party, crowd, step).text(token, None),
        Held::Queue(_) | Held::Stats(_) => None,
    }
}

pub(crate) fn send(to: Vec<SocketId>, message: &Message, command_id: Option<i64>, step: &mut Step) {
    // Only a map with keys that are not text fails to serialise, and no message has one.
    if let Ok(text) = to_json(message, command_id) {
        step.emit(Output::Send { to, text });
    }
}
