//! The handler of a party: its sockets, its commands, a raid's clock, its notices, and its calls to and from its rooms.

mod views;

use self::views::{Views, send_changed_hunts, send_shot};
use super::admission::{admit, invite, send_invitation};
use super::handler::{Handler, NoRow};
use super::joinable::{Joinable, MAX_PARTY_WATCHERS, check_expiry, schedule};
use super::late_alarm::LateAlarm;
use super::notifier::{Notifier, subscribe};
use super::reviews::{Reviews, Subject};
use crate::bot::Review;
use crate::machine::context::{Context, Received, Sender};
use crate::machine::outbox::{Outbox, log_if_unanswered};
use crate::machine::{Answer, Call, Output, SocketId, quota};
use crate::notices::{Notice, Push, PushAnswer, Subscribers};
use crate::party::{Party, PartyCommand, PartyEffect};
use crate::protocol::{CloseCode, Code, Pass, TokenHash};
use crate::room::Access;

pub(super) struct PartyHandler {
    /// The party as it is stored.
    party: Box<Party>,
    /// The changed party that is being written.
    pending: Option<(Box<Party>, Cause)>,
    outbox: Outbox,
    reviews: Reviews,
    late_alarm: LateAlarm,
    notifier: Notifier,
}

/// What caused a write, and so who is waiting for it.
enum Cause {
    Creation,
    Command(Sender),
    Shot(Sender),
    /// A raid's sea or pause ran out. A message that came at that moment is run afterwards.
    Clock(Option<Received<PartyCommand>>),
    /// The code is opened again.
    Invite(Sender),
    /// A room has answered the call that makes or amends it.
    RoomAnswered,
    /// A room reports a result.
    Report,
    /// A push service has ended a subscription.
    Unsubscribed,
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
        self.reviews.finish_for(socket, cx);
        self.late_alarm.check(self.party.due_at(), cx);
        let comes_online = cx.sockets.token_of(socket).is_some_and(|token| self.is_offline_player(token, cx));
        let Some(received) = cx.receive(socket, text) else { return };
        // The alarm may be late, so what is due is applied before any command.
        if let Some(next) = self.party.tick(cx.now, cx.rng) {
            return self.store(next, Cause::Clock(Some(received)), cx);
        }
        if comes_online {
            Views::of(&self.party, cx).send_presence(Some(socket), cx);
        }
        self.run_command(received, cx);
    }

    fn on_close(&mut self, token: &TokenHash, cx: &mut Context) {
        if self.is_offline_player(token, cx) {
            Views::of(&self.party, cx).send_presence(None, cx);
        }
    }

    fn on_stored(&mut self, cx: &mut Context) {
        let Some((next, cause)) = self.pending.take() else { return };
        let before = std::mem::replace(&mut self.party, next);
        cx.count(|| self.party.counters_since((!matches!(cause, Cause::Creation)).then_some(&before)));
        self.notifier.on_change(&*self.party, before.subscribers(), cx);
        match cause {
            Cause::Creation => {
                self.schedule(None, cx);
                cx.answer(Answer::Created);
            }
            Cause::Command(sender) => self.publish(&before, Some(&sender), cx),
            Cause::Shot(sender) => {
                send_shot(&self.party, &before, &sender, cx);
                self.schedule_if_needed(&before, cx);
            }
            Cause::Clock(received) => self.after_tick(&before, received, cx),
            Cause::Invite(sender) => send_invitation(&*self.party, &sender, cx),
            Cause::RoomAnswered => self.publish(&before, None, cx),
            Cause::Unsubscribed => {}
            Cause::Report => {
                cx.answer(Answer::Acknowledged);
                self.publish(&before, None, cx);
            }
        }
    }

    fn on_store_failed(&mut self, error: &str, cx: &mut Context) {
        let Some((_, cause)) = self.pending.take() else { return };
        match &cause {
            Cause::Creation | Cause::Report => cx.answer(quota::answer_for(error)),
            Cause::Command(sender) | Cause::Shot(sender) | Cause::Invite(sender) => {
                cx.refuse(sender, &quota::refusal_for(error, cx.now))
            }
            // The call or the deadline is still pending, and the alarm retries it.
            Cause::RoomAnswered | Cause::Clock(_) => {}
            // The next push finds the subscription gone again.
            Cause::Unsubscribed => {}
        }
        match (cx.reload().map(|stored| std::mem::replace(&mut *self.party, stored)), cause) {
            (Ok(before), Cause::Clock(received)) => self.after_tick(&before, received, cx),
            (Ok(before), _) => self.publish(&before, None, cx),
            (Err(error), cause) => {
                // This handler is about to be dropped, with its reviews.
                self.reviews.finish(cx);
                if let Cause::Clock(_) = cause {
                    NoRow(error).on_alarm(cx);
                    cx.close_all(error.into());
                }
            }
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

    fn on_pushed(&mut self, push: Push, answer: PushAnswer, cx: &mut Context) {
        if let Some(subscribers) = self.notifier.on_answer(&*self.party, push, answer, cx) {
            self.store(self.party.with_subscribers(subscribers), Cause::Unsubscribed, cx);
        }
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        self.outbox.reset();
        self.late_alarm.reset();
        if check_expiry(&*self.party, cx).is_some() && !self.run_clock(cx) {
            self.schedule(None, cx);
        }
    }

    fn on_alarm_read(&mut self, set_for: Option<u64>, cx: &mut Context) {
        self.schedule(set_for, cx);
    }

    fn on_timer(&mut self, cx: &mut Context) {
        self.notifier.on_timer(&*self.party, cx);
        self.run_clock(cx);
    }

    fn on_resume(&mut self, cx: &mut Context) {
        self.reviews.resume(cx);
    }

    fn is_urgent(&self) -> bool {
        self.party.due_at().is_some() || self.party.has_pending_calls()
    }
}

impl PartyHandler {
    pub fn new(party: Party) -> Self {
        let (pending, outbox, reviews, late_alarm, notifier) = Default::default();
        Self { party: Box::new(party), pending, outbox, reviews, late_alarm, notifier }
    }

    /// Starts to store a new party. If that fails, the handler finds no row and is dropped.
    pub fn create(party: Party, cx: &mut Context) -> Box<Self> {
        let mut handler = Box::new(Self::new(party.clone()));
        handler.store(party, Cause::Creation, cx);
        handler
    }

    fn on_connect(&mut self, token: TokenHash, cx: &mut Context) {
        self.late_alarm.check(self.party.due_at(), cx);
        let comes_online = self.is_offline_player(&token, cx);
        let sender = cx.accept(token);
        self.limit_sockets(&sender.token, cx);
        let views = Views::of(&self.party, cx);
        views.greet(&sender, cx);
        if comes_online {
            views.send_presence(Some(sender.socket), cx);
        }
        if !self.run_clock(cx) {
            cx.emit(Output::ReadAlarm);
        }
    }

    /// Replies to a message, or asks for the write that the reply must wait for.
    fn run_command(&mut self, received: Received<PartyCommand>, cx: &mut Context) {
        let Received { sender, command, is_flooding } = received;
        let socket = sender.socket;
        let effect = command.and_then(|command| {
            let is_online = |token: &TokenHash| cx.sockets.is_online(token, cx.now, cx.lookups);
            let mut effect = self.party.apply(&sender.token, &command, &is_online, cx.now, cx.rng)?;
            if let PartyEffect::Notify(subscription) = &mut effect
                && let Some(subscribers) = subscribe(&*self.party, &sender.token, subscription.take(), cx)?
            {
                effect = PartyEffect::Changed(Box::new(self.party.with_subscribers(subscribers)));
            }
            if cx.settings.throttled
                && let PartyEffect::Changed(next) | PartyEffect::Shot(next) = &mut effect
            {
                next.charge(&self.party, &sender.token, &command, cx.now)?;
            }
            Ok(effect)
        });
        match effect {
            Err(refusal) => cx.refuse(&sender, &refusal),
            Ok(PartyEffect::Unchanged | PartyEffect::Notify(_)) => Views::of(&self.party, cx).reply(&sender, cx),
            Ok(PartyEffect::Visibility(visible)) => {
                self.notifier.on_visibility(&*self.party, &sender, cx);
                cx.set_visible(socket, visible);
                Views::of(&self.party, cx).reply(&sender, cx);
            }
            Ok(PartyEffect::Changed(next)) => self.store(*next, Cause::Command(sender), cx),
            Ok(PartyEffect::Shot(next)) => self.store(*next, Cause::Shot(sender), cx),
            Ok(PartyEffect::Invite { open }) => {
                if let Some(pass) = invite(&*self.party, &sender, open, cx) {
                    self.store(self.party.clone().opened(pass, cx.now), Cause::Invite(sender), cx);
                }
            }
            Ok(PartyEffect::Race(race)) => cx.reply(&sender, &race),
            Ok(PartyEffect::Hunt(hunt)) => cx.reply(&sender, &hunt),
            Ok(PartyEffect::Review { player, seen }) => {
                self.reviews.request(sender, Subject { round: 1, player: Some(player) }, || Review::alone(seen), cx)
            }
        }
        if is_flooding {
            self.close(socket, CloseCode::TooFast, cx);
        }
    }

    /// Asks to store the change that time alone makes, and says whether there is one.
    fn run_clock(&mut self, cx: &mut Context) -> bool {
        self.party.tick(cx.now, cx.rng).map(|next| self.store(next, Cause::Clock(None), cx)).is_some()
    }

    /// Runs whether or not the clock's change was stored, because the alarm must be set and a message needs its reply.
    fn after_tick(&mut self, before: &Party, received: Option<Received<PartyCommand>>, cx: &mut Context) {
        Views::of(&self.party, cx).send_changes(before, None, cx);
        send_changed_hunts(&self.party, before, None, cx);
        self.schedule(None, cx);
        if let Some(received) = received.filter(|_| !cx.row_is_gone) {
            self.run_command(received, cx);
        }
    }

    /// Tells everyone of a stored change, and makes the calls that it needs.
    fn publish(&mut self, before: &Party, sender: Option<&Sender>, cx: &mut Context) {
        let views = Views::of(&self.party, cx);
        if let Some(sender) = sender {
            views.reply(sender, cx);
            self.limit_sockets(&sender.token, cx);
        }
        views.send_changes(before, sender.map(|sender| sender.socket), cx);
        send_changed_hunts(&self.party, before, None, cx);
        self.schedule_if_needed(before, cx);
    }

    fn schedule_if_needed(&mut self, before: &Party, cx: &mut Context) {
        let has_new_deadline = self.party.due_at().is_some_and(|due_at| before.due_at() != Some(due_at));
        if has_new_deadline || self.party.has_pending_calls() {
            self.schedule(*cx.alarm_at, cx);
        }
    }

    fn schedule(&mut self, set_for: Option<u64>, cx: &mut Context) {
        self.late_alarm.set_timer(self.party.due_at(), cx);
        schedule(&*self.party, &mut self.outbox, set_for, cx);
    }

    fn store(&mut self, mut next: Party, cause: Cause, cx: &mut Context) {
        next.update_subscribers(cx.now);
        cx.store(&next);
        self.pending = Some((Box::new(next), cause));
    }

    /// Everyone is told when a player comes online or goes offline, but not when a watcher does.
    fn is_offline_player(&self, token: &TokenHash, cx: &Context) -> bool {
        self.party.id_of(token).is_some() && !cx.is_online(token)
    }

    /// Applies the limits that `token` may have broken by connecting, entering or leaving.
    fn limit_sockets(&self, token: &TokenHash, cx: &mut Context) {
        if self.party.is_member(token) {
            cx.limit_sockets_of(token);
        }
        cx.limit_sockets(&|token| !self.party.is_member(token), MAX_PARTY_WATCHERS, CloseCode::WatcherReplaced);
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

    fn subscribers(&self) -> &Subscribers {
        self.subscribers()
    }

    fn notice_for(&self, token: &TokenHash) -> Option<Notice> {
        self.notice_for(token)
    }

    fn deadline(&self) -> Option<u64> {
        self.due_at()
    }
}
