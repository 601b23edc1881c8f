//! Which of a party's sockets is sent what. A view of 64 players is several kilobytes, so a shot sends none unless it
//! ends a sea or a challenge's hunt.

use crate::machine::context::{Context, Sender};
use crate::machine::{OpenSocket, Output, SocketId};
use crate::party::Party;
use crate::protocol::{TokenHash, to_json};

/// A party's views at one moment. The standings are nearly all of each view, so they are serialised once.
pub(super) struct Views<'a> {
    party: &'a Party,
    standings: Option<String>,
}

impl<'a> Views<'a> {
    pub fn of(party: &'a Party, cx: &Context) -> Self {
        let standings = party.standings(&|token| cx.is_online(token), cx.now);
        Self { party, standings: serde_json::to_string(&standings).ok() }
    }

    pub fn reply(&self, sender: &Sender, cx: &mut Context) {
        let text = self.text(&sender.token, sender.command_id);
        cx.outputs.extend(text.map(|text| Output::Send { to: vec![sender.socket], text }));
    }

    /// Sends a new socket its view, and then its player's hunt or, to anyone else, the race.
    pub fn greet(&self, sender: &Sender, cx: &mut Context) {
        self.reply(sender, cx);
        if let Some(hunt) = self.party.hunt_of(&sender.token, cx.now) {
            cx.reply(sender, &hunt);
        } else if self.party.is_raiding()
            && self.party.id_of(&sender.token).is_none()
            && let Some(race) = self.party.race(&sender.token, &|token| cx.is_online(token))
        {
            cx.reply(sender, &race);
        }
    }

    /// Sends each socket its view, unless that is the same as it was `before`.
    pub fn send_changes(&self, before: &Party, except: Option<SocketId>, cx: &mut Context) {
        let same_standings = Views::of(before, cx).standings == self.standings;
        self.send_to(|token| !same_standings || before.role(token) != self.party.role(token), except, cx);
    }

    /// Tells of a player coming online or going offline. During a raid that would be most of a phone's traffic, so a
    /// player is told only if they organise.
    pub fn send_presence(&self, except: Option<SocketId>, cx: &mut Context) {
        let party = self.party;
        self.send_to(|token| !party.is_raiding() || party.id_of(token).is_none() || party.is_run_by(token), except, cx);
    }

    /// Joins the token's role and the standings into one JSON object.
    pub fn text(&self, token: &TokenHash, command_id: Option<i64>) -> Option<String> {
        let role = to_json(&self.party.role(token), command_id).ok()?;
        Some([role.strip_suffix('}')?, self.standings.as_ref()?.strip_prefix('{')?].join(","))
    }

    fn send_to(&self, is_told: impl Fn(&TokenHash) -> bool, except: Option<SocketId>, cx: &mut Context) {
        for socket in cx.sockets.iter().filter(|socket| Some(socket.id) != except && is_told(&socket.token)) {
            cx.outputs.extend(self.text(&socket.token, None).map(|text| Output::Send { to: vec![socket.id], text }));
        }
    }
}

/// Sends each player's sockets their hunt, unless that is the same as it was `before`.
pub(super) fn send_changed_hunts(party: &Party, before: &Party, except: Option<SocketId>, cx: &mut Context) {
    for socket in cx.sockets.iter().filter(|socket| Some(socket.id) != except) {
        let hunt = party.hunt_of(&socket.token, cx.now);
        if hunt != before.hunt_of(&socket.token, cx.now) {
            let text = hunt.and_then(|hunt| to_json(&hunt, None).ok());
            cx.outputs.extend(text.map(|text| Output::Send { to: vec![socket.id], text }));
        }
    }
}

/// Tells of a stored shot: its lane to those who are not players, and its hunt to the player who fired.
pub(super) fn send_shot(party: &Party, before: &Party, sender: &Sender, cx: &mut Context) {
    let Some(hunt) = party.hunt_of(&sender.token, cx.now) else { return };
    let watchers = cx.sockets.ids(|socket| party.is_raiding() && party.id_of(&socket.token).is_none());
    if !watchers.is_empty()
        && let Some(lane) = party.lane_of(&sender.token, &|token| cx.is_online(token))
    {
        cx.send(watchers, &lane, None);
    }
    if party.shot_changed_standings(&sender.token) {
        Views::of(party, cx).send_to(|_| true, None, cx);
        send_changed_hunts(party, before, Some(sender.socket), cx);
    } else {
        let is_own = |socket: &OpenSocket| socket.token == sender.token && socket.id != sender.socket;
        let own = cx.sockets.ids(is_own);
        if !own.is_empty() {
            cx.send(own, &hunt, None);
        }
    }
    cx.reply(sender, &hunt);
}
