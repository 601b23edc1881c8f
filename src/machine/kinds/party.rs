//! The handler of a party: its sockets, its commands, and its calls to and from its rooms.

use super::admission::{admit, invite, send_invitation};
use super::handler::Handler;
use super::joinable::{Joinable, MAX_PARTY_WATCHERS, check_expiry, schedule};
use crate::machine::context::{Context, Received, Sender};
use crate::machine::outbox::{Outbox, log_if_unanswered};
use crate::machine::{Answer, Call, Output, SocketId, quota};
use crate::party::{Party, PartyCommand};
use crate::protocol::{CloseCode, Code, Pass, TokenHash, to_json};
use crate::room::Access;

pub(super) struct PartyHandler {
    /// The party as it is stored.
    party: Box<Party>,
    /// The changed party that is being written.
    pending: Option<(Box<Party>, Cause)>,
    outbox: Outbox,
}

/// What caused a write, and so who is waiting for it.
enum Cause {
    Creation,
    Command(Sender),
    /// The code is opened again.
    Invite(Sender),
    /// A room has answered the call that makes or amends it.
    RoomAnswered,
    /// A room reports a result.
    Report,
}

impl Handler for PartyHandler {
    fn on_call(&mut self, call: Call, cx: &mut Context) {
        if let Call::Report(report) = call {
            let is_online = |token: &TokenHash| cx.sockets.is_online(token, cx.now, cx.lookups);
            let next = self.party.with_report(&report, &is_online, cx.now, cx.rng);
            match check_expiry(&*self.party, cx).and(next) {
                Some(next) => self.store(next, Cause::Report, cx),
                None => cx.answer(Answer::Acknowledged),
            }
        } else if let Some(token) = admit(&*self.party, call, cx) {
            self.on_connect(token, cx);
        }
    }

    fn on_message(&mut self, socket: SocketId, text: &str, cx: &mut Context) {
        let comes_online = cx.sockets.token_of(socket).is_some_and(|token| self.is_offline_player(token, cx));
        let Some(Received { sender, command, is_flooding }) = cx.receive(socket, text) else { return };
        if comes_online {
            Views::of(&self.party, cx).broadcast(None, Some(socket), cx);
        }
        let outcome = command.and_then(|command| {
            let is_online = |token: &TokenHash| cx.sockets.is_online(token, cx.now, cx.lookups);
            let mut next = self.party.apply(&sender.token, &command, &is_online, cx.now, cx.rng)?;
            if let Some(next) = next.as_mut().filter(|_| cx.settings.throttled) {
                next.charge(&self.party, &sender.token, &command, cx.now)?;
            }
            Ok((command, next))
        });
        match outcome {
            Err(refusal) => cx.refuse(&sender, &refusal),
            Ok((PartyCommand::Invite { open }, _)) => {
                if let Some(pass) = invite(&*self.party, &sender, open, cx) {
                    self.store(self.party.clone().opened(pass, cx.now), Cause::Invite(sender), cx);
                }
            }
            Ok((_, None)) => Views::of(&self.party, cx).reply(&sender, cx),
            Ok((_, Some(next))) => self.store(next, Cause::Command(sender), cx),
        }
        if is_flooding {
            self.close(socket, CloseCode::TooFast, cx);
        }
    }

    fn on_close(&mut self, token: &TokenHash, cx: &mut Context) {
        if self.is_offline_player(token, cx) {
            Views::of(&self.party, cx).broadcast(None, None, cx);
        }
    }

    fn on_stored(&mut self, cx: &mut Context) {
        let Some((next, cause)) = self.pending.take() else { return };
        let before = std::mem::replace(&mut self.party, next);
        match cause {
            Cause::Creation => {
                cx.count(|| vec!["gathering.made".into()]);
                self.on_alarm_read(None, cx);
                cx.answer(Answer::Created);
            }
            Cause::Command(sender) => self.publish(&before, Some(&sender), cx),
            Cause::Invite(sender) => send_invitation(&*self.party, &sender, cx),
            Cause::RoomAnswered => self.publish(&before, None, cx),
            Cause::Report => {
                cx.answer(Answer::Acknowledged);
                self.publish(&before, None, cx);
            }
        }
    }

    fn on_store_failed(&mut self, error: &str, cx: &mut Context) {
        match self.pending.take().map(|(_, cause)| cause) {
            Some(Cause::Creation | Cause::Report) => cx.answer(quota::answer_for(error)),
            Some(Cause::Command(sender) | Cause::Invite(sender)) => {
                cx.refuse(&sender, &quota::refusal_for(error, cx.now))
            }
            // The call is still pending, and the alarm is set to retry it.
            Some(Cause::RoomAnswered) | None => {}
        }
        if let Ok(stored) = cx.reload() {
            let before = std::mem::replace(&mut *self.party, stored);
            self.publish(&before, None, cx);
        }
    }

    fn on_answer(&mut self, call: Call, answer: &Answer, cx: &mut Context) {
        log_if_unanswered(answer, cx);
        let next = match (call, answer) {
            (Call::Arrange { code, arrangement }, Answer::Created) => {
                arrangement.origin.and_then(|origin| self.party.with_room(origin.booking, &code))
            }
            (Call::Arrange { code, arrangement }, Answer::Taken) => {
                arrangement.origin.and_then(|origin| self.party.with_another_code(origin.booking, &code, cx.rng))
            }
            (Call::Amend(amendment), Answer::Acknowledged) => self.party.with_amendment_acknowledged(&amendment),
            _ => None,
        };
        if let Some(next) = next {
            self.store(next, Cause::RoomAnswered, cx);
        }
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        self.outbox.reset();
        self.on_alarm_read(None, cx);
    }

    fn on_alarm_read(&mut self, set_for: Option<u64>, cx: &mut Context) {
        schedule(&*self.party, &mut self.outbox, set_for, cx);
    }

    fn is_urgent(&self) -> bool {
        self.party.has_pending_calls()
    }
}

impl PartyHandler {
    pub fn new(party: Party) -> Self {
        Self { party: Box::new(party), pending: None, outbox: Outbox::default() }
    }

    /// Starts to store a new party. If that fails, the handler finds no row and is dropped.
    pub fn create(party: Party, cx: &mut Context) -> Box<Self> {
        let mut handler = Box::new(Self::new(party.clone()));
        handler.store(party, Cause::Creation, cx);
        handler
    }

    fn on_connect(&mut self, token: TokenHash, cx: &mut Context) {
        let comes_online = self.is_offline_player(&token, cx);
        let sender = cx.accept(token);
        self.limit_sockets(&sender.token, cx);
        let views = Views::of(&self.party, cx);
        views.reply(&sender, cx);
        if comes_online {
            views.broadcast(None, Some(sender.socket), cx);
        }
        cx.emit(Output::ReadAlarm);
    }

    /// Tells everyone of a stored change, and makes the calls that it needs.
    fn publish(&mut self, before: &Party, sender: Option<&Sender>, cx: &mut Context) {
        let views = Views::of(&self.party, cx);
        if let Some(sender) = sender {
            views.reply(sender, cx);
            self.limit_sockets(&sender.token, cx);
        }
        views.broadcast(Some(before), sender.map(|sender| sender.socket), cx);
        if self.party.has_pending_calls() {
            schedule(&*self.party, &mut self.outbox, *cx.alarm_at, cx);
        }
    }

    fn store(&mut self, next: Party, cause: Cause, cx: &mut Context) {
        cx.store(&next);
        self.pending = Some((Box::new(next), cause));
    }

    /// Everyone is told when a player comes online or goes offline, but not when a watcher does.
    fn is_offline_player(&self, token: &TokenHash, cx: &Context) -> bool {
        self.party.id_of(token).is_some() && !cx.sockets.is_online(token, cx.now, cx.lookups)
    }

    /// Applies the limits that `token` may have broken by connecting, entering or leaving.
    fn limit_sockets(&self, token: &TokenHash, cx: &mut Context) {
        if self.party.is_member(token) {
            cx.limit_sockets_of(token);
        }
        cx.limit_sockets(&|token| !self.party.is_member(token), MAX_PARTY_WATCHERS, CloseCode::WatcherReplaced);
    }
}

/// A party's views at one moment. The standings are nearly all of each view, so they are serialised once.
struct Views<'a> {
    party: &'a Party,
    standings: Option<String>,
}

impl<'a> Views<'a> {
    fn of(party: &'a Party, cx: &Context) -> Self {
        let standings = party.standings(&|token| cx.sockets.is_online(token, cx.now, cx.lookups));
        Self { party, standings: serde_json::to_string(&standings).ok() }
    }

    fn reply(&self, sender: &Sender, cx: &mut Context) {
        let text = self.text(&sender.token, sender.command_id);
        cx.outputs.extend(text.map(|text| Output::Send { to: vec![sender.socket], text }));
    }

    /// Sends each socket its view, unless that is the same as it was `before`.
    fn broadcast(&self, before: Option<&Party>, except: Option<SocketId>, cx: &mut Context) {
        let same_standings = before.filter(|before| Views::of(before, cx).standings == self.standings);
        let is_changed = |token| same_standings.is_none_or(|before| before.role(token) != self.party.role(token));
        for socket in cx.sockets.iter().filter(|socket| Some(socket.id) != except && is_changed(&socket.token)) {
            cx.outputs.extend(self.text(&socket.token, None).map(|text| Output::Send { to: vec![socket.id], text }));
        }
    }

    /// Joins the token's role and the standings into one JSON object.
    fn text(&self, token: &TokenHash, command_id: Option<i64>) -> Option<String> {
        let role = to_json(&self.party.role(token), command_id).ok()?;
        Some([role.strip_suffix('}')?, self.standings.as_ref()?.strip_prefix('{')?].join(","))
    }
}

impl Joinable for Party {
    fn changed_at(&self) -> u64 {
        self.changed_at()
    }

    fn access(&self) -> Option<Access> {
        self.access()
    }

    fn is_member(&self, token: &TokenHash) -> bool {
        self.is_member(token)
    }

    fn accepts_pass(&self, pass: Pass) -> bool {
        self.access().is_some_and(|access| access.pass == pass)
    }

    fn view_text(&self, token: &TokenHash, cx: &Context) -> Option<String> {
        Views::of(self, cx).text(token, None)
    }

    fn pending_calls(&self) -> Vec<(Code, Call)> {
        let rooms = self.pending_rooms().map(|(code, arrangement)| (code.clone(), Call::Arrange { code, arrangement }));
        rooms.chain(self.pending_amendments().map(|each| (each.room.clone(), Call::Amend(each.clone())))).collect()
    }
}
