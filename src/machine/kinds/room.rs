//! The handler of a room: its sockets, its commands, its clock, its notices and its reports to its party.

use super::admission::{admit, invite, send_invitation};
use super::handler::{Handler, NoRow};
use super::joinable::{Joinable, MAX_PARTY_WATCHERS, check_expiry, schedule};
use super::late_alarm::LateAlarm;
use super::notifier::{Notifier, schedule_reminder, subscribe};
use super::reviews::{Reviews, Subject};
use crate::bot::Review;
use crate::machine::context::{Context, MAX_SOCKETS_PER_TOKEN, Received, Sender};
use crate::machine::outbox::{Outbox, log_if_unanswered};
use crate::machine::{Answer, Call, OpenSocket, Output, SocketId, quota};
use crate::notices::{Notice, Push, PushAnswer, Subscribers};
use crate::protocol::{CloseCode, Code, ONLINE_FOR_MS, Pass, STRANGER_ONLINE_FOR_MS, TokenHash, to_json};
use crate::room::{Access, Command, Effect, Message, Room, SeatKey, Viewer};
use crate::rules::{BySeat, Mode, Seat};

const MAX_WATCHERS: usize = 50;

pub(super) struct RoomHandler {
    /// The room as it is stored.
    room: Box<Room>,
    /// The changed room that is being written.
    pending: Option<(Box<Room>, Cause)>,
    outbox: Outbox,
    reviews: Reviews,
    late_alarm: LateAlarm,
    notifier: Notifier,
}

/// What caused a write, and so who is waiting for it.
enum Cause {
    Creation,
    Command {
        sender: Sender,
        /// Taking or freeing a seat moves its sockets to a group with another limit.
        moves_seats: bool,
    },
    /// The clock started or ran out. A message that came at that moment is run afterwards.
    Clock(Option<Received<Command>>),
    /// The code is opened again.
    Invite(Sender),
    /// The room's party has acknowledged its report.
    Reported,
    /// The room's party amends it.
    Amendment,
    /// A reminder is due. It is stored as sent first, so that it is never sent twice.
    Reminder,
    /// A push service has ended a subscription.
    Unsubscribed,
}

impl Handler for RoomHandler {
    fn on_call(&mut self, call: Call, cx: &mut Context) {
        match call {
            Call::Arrange { arrangement, .. } if self.room.matches_arrangement(&arrangement) => {
                cx.answer(Answer::Created)
            }
            Call::Amend(amendment) => {
                match check_expiry(&*self.room, cx)
                    .and_then(|_| self.room.amended(&amendment, online(&self.room, cx), cx.now))
                {
                    Some(next) => self.store(Box::new(next), Cause::Amendment, cx),
                    None => cx.answer(Answer::Acknowledged),
                }
            }
            call => {
                if let Some(token) = admit(&*self.room, call, cx) {
                    self.on_connect(token, cx);
                }
            }
        }
    }

    fn on_message(&mut self, socket: SocketId, text: &str, cx: &mut Context) {
        self.reviews.finish_for(socket, cx);
        self.late_alarm.check(self.room.due_at(), cx);
        let was_online = online(&self.room, cx);
        let Some(received) = cx.receive(socket, text) else { return };
        let online = online(&self.room, cx);
        // The alarm may be late, so what is due is applied before any command.
        if let Some(next) = self.room.tick(online, cx.now, cx.rng) {
            return self.store(Box::new(next), Cause::Clock(Some(received)), cx);
        }
        if online != was_online {
            self.broadcast(None, online, Some(socket), cx);
        }
        self.run_command(received, online, cx);
    }

    fn on_close(&mut self, token: &TokenHash, cx: &mut Context) {
        if let Some(seat) = self.room.seat_of(token)
            && let online = online(&self.room, cx)
            && !online[seat]
        {
            self.broadcast(None, online, None, cx);
        }
        schedule_reminder(&*self.room, cx);
    }

    fn on_stored(&mut self, cx: &mut Context) {
        let Some((next, cause)) = self.pending.take() else { return };
        let before = std::mem::replace(&mut self.room, next);
        cx.count(|| self.room.counters_since((!matches!(cause, Cause::Creation)).then_some(&before)));
        self.notifier.on_change(&*self.room, before.subscribers(), cx);
        match cause {
            Cause::Creation => {
                self.schedule(None, cx);
                cx.answer(Answer::Created);
            }
            Cause::Command { sender, moves_seats } => {
                let online = online(&self.room, cx);
                self.send_view(&sender, online, cx);
                if moves_seats {
                    self.limit_sockets(cx);
                }
                self.broadcast(Some(&before), online, Some(sender.socket), cx);
                if self.is_urgent() {
                    self.schedule(before.due_at(), cx);
                }
                schedule_reminder(&*self.room, cx);
            }
            Cause::Clock(received) => self.after_tick(received, cx),
            Cause::Invite(sender) => send_invitation(&*self.room, &sender, cx),
            Cause::Reported | Cause::Unsubscribed => {}
            Cause::Reminder => {
                self.schedule(None, cx);
                self.notifier.remind(&*self.room, before.subscribers(), cx);
            }
            Cause::Amendment => {
                cx.answer(Answer::Acknowledged);
                self.after_tick(None, cx);
            }
        }
    }

    fn on_store_failed(&mut self, error: &str, cx: &mut Context) {
        let Some((_, cause)) = self.pending.take() else { return };
        let reloaded = cx.reload().map(|room| *self.room = room);
        if reloaded.is_err() {
            // This handler is about to be dropped, with its reviews.
            self.reviews.finish(cx);
        }
        match (cause, reloaded) {
            (Cause::Creation | Cause::Amendment, _) => cx.answer(quota::answer_for(error)),
            (Cause::Command { sender, .. } | Cause::Invite(sender), _) => {
                cx.refuse(&sender, &quota::refusal_for(error, cx.now))
            }
            (Cause::Clock(received), Ok(())) => self.after_tick(received, cx),
            (Cause::Clock(_), Err(error)) => {
                NoRow(error).on_alarm(cx);
                cx.close_all(error.into());
            }
            // The report is still pending, and the alarm is set to retry it.
            (Cause::Reported, _) => {}
            // The next push finds the subscription gone again.
            (Cause::Unsubscribed, _) => {}
            (Cause::Reminder, Ok(())) => self.schedule(None, cx),
            (Cause::Reminder, Err(error)) => NoRow(error).on_alarm(cx),
        }
    }

    fn on_answer(&mut self, call: Call, answer: &Answer, cx: &mut Context) {
        log_if_unanswered(answer, cx);
        if let (Call::Report(report), Answer::Acknowledged) = (call, answer)
            && let Some(next) = self.room.with_report_acknowledged(&report)
        {
            self.store(Box::new(next), Cause::Reported, cx);
        }
    }

    fn on_pushed(&mut self, push: Push, answer: PushAnswer, cx: &mut Context) {
        if let Some(subscribers) = self.notifier.on_answer(&*self.room, push, answer, cx) {
            self.store(Box::new(self.room.with_subscribers(subscribers)), Cause::Unsubscribed, cx);
        }
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        self.outbox.reset();
        self.late_alarm.reset();
        if check_expiry(&*self.room, cx).is_none() {
            return;
        }
        let is_due = self.room.due_at().is_some_and(|due_at| due_at <= cx.now);
        if is_due && self.run_clock(cx) {
            return;
        }
        match self.room.subscribers().reminded(cx.now) {
            Some(reminded) => self.store(Box::new(self.room.with_subscribers(reminded)), Cause::Reminder, cx),
            None => self.schedule(None, cx),
        }
    }

    fn on_alarm_read(&mut self, set_for: Option<u64>, cx: &mut Context) {
        self.schedule(set_for, cx);
    }

    fn on_timer(&mut self, cx: &mut Context) {
        self.notifier.on_timer(&*self.room, cx);
        self.run_clock(cx);
    }

    fn on_resume(&mut self, cx: &mut Context) {
        self.reviews.resume(cx);
    }

    fn is_urgent(&self) -> bool {
        self.room.due_at().is_some() || self.room.pending_report().is_some()
    }
}

impl RoomHandler {
    pub fn new(room: Room) -> Self {
        let (pending, outbox, reviews, late_alarm, notifier) = Default::default();
        Self { room: Box::new(room), pending, outbox, reviews, late_alarm, notifier }
    }

    /// Starts to store a new room. If that fails, the handler finds no row and is dropped.
    pub fn create(room: Room, cx: &mut Context) -> Box<Self> {
        let mut handler = Box::new(Self::new(room));
        handler.store(handler.room.clone(), Cause::Creation, cx);
        handler
    }

    fn on_connect(&mut self, token: TokenHash, cx: &mut Context) {
        self.late_alarm.check(self.room.due_at(), cx);
        let was_online = online(&self.room, cx);
        let sender = cx.accept(token);
        self.limit_sockets(cx);
        if self.run_clock(cx) {
            return;
        }
        let online = online(&self.room, cx);
        self.send_view(&sender, online, cx);
        if online != was_online {
            self.broadcast(None, online, Some(sender.socket), cx);
        }
        cx.emit(Output::ReadAlarm);
    }

    /// Replies to a message, or asks for the write that the reply must wait for.
    fn run_command(&mut self, received: Received<Command>, online: BySeat<bool>, cx: &mut Context) {
        let Received { sender, command, is_flooding } = received;
        let (socket, moves_seats) = (sender.socket, command.as_ref().is_ok_and(Command::moves_seats));
        let effect = command.and_then(|command| {
            let mut effect = self.room.apply(&sender.token, &command, online, cx.now, cx.rng)?;
            if let Effect::Notify(subscription) = &mut effect
                && let Some(subscribers) = subscribe(&*self.room, &sender.token, subscription.take(), cx)?
            {
                effect = Effect::Changed(Box::new(self.room.with_subscribers(subscribers)));
            }
            if cx.settings.throttled
                && let Effect::Changed(next) = &mut effect
            {
                next.charge(&self.room, &sender.token, &command, cx.now)?;
            }
            Ok(effect)
        });
        match effect {
            Err(refusal) => cx.refuse(&sender, &refusal),
            Ok(Effect::Unchanged | Effect::Notify(_)) => self.send_view(&sender, online, cx),
            Ok(Effect::Visibility(visible)) => self.set_visible(&sender, visible, online, cx),
            Ok(Effect::Changed(next)) => self.store(next, Cause::Command { sender, moves_seats }, cx),
            Ok(Effect::Invite { open }) => {
                if let Some(pass) = invite(&*self.room, &sender, open, cx) {
                    self.store(Box::new(self.room.clone().opened(pass, cx.now)), Cause::Invite(sender), cx);
                }
            }
            Ok(Effect::Review { round, battle }) => {
                let begin = || Review::new(battle.order(), battle.both_sightings());
                self.reviews.request(sender, Subject { round, player: None }, begin, cx);
            }
            Ok(Effect::React { by, emoji }) => {
                let reaction = Message::React { by, emoji };
                cx.reply(&sender, &reaction);
                cx.send(cx.sockets.ids(|other| other.id != socket), &reaction, None);
            }
        }
        if is_flooding {
            self.close(socket, CloseCode::TooFast, cx);
        }
    }

    fn set_visible(&mut self, sender: &Sender, visible: bool, was_online: BySeat<bool>, cx: &mut Context) {
        self.notifier.on_visibility(&*self.room, sender, cx);
        cx.set_visible(sender.socket, visible);
        let online = online(&self.room, cx);
        self.send_view(sender, online, cx);
        if online != was_online {
            self.broadcast(None, online, Some(sender.socket), cx);
        }
        schedule_reminder(&*self.room, cx);
    }

    /// Asks to store the change that time alone makes, and says whether there is one.
    fn run_clock(&mut self, cx: &mut Context) -> bool {
        let next = self.room.tick(online(&self.room, cx), cx.now, cx.rng);
        next.map(|next| self.store(Box::new(next), Cause::Clock(None), cx)).is_some()
    }

    /// Runs whether or not the clock's change was stored, because a new socket needs its view and the alarm must be
    /// set.
    fn after_tick(&mut self, received: Option<Received<Command>>, cx: &mut Context) {
        self.schedule(None, cx);
        let online = online(&self.room, cx);
        self.broadcast(None, online, None, cx);
        if let Some(received) = received.filter(|_| !cx.row_is_gone) {
            self.run_command(received, online, cx);
        }
    }

    fn schedule(&mut self, set_for: Option<u64>, cx: &mut Context) {
        self.late_alarm.set_timer(self.room.due_at(), cx);
        schedule(&*self.room, &mut self.outbox, set_for, cx);
    }

    fn store(&mut self, mut next: Box<Room>, cause: Cause, cx: &mut Context) {
        next.update_subscribers(cx.now);
        cx.store(&*next);
        self.pending = Some((next, cause));
    }

    fn send_view(&self, sender: &Sender, online: BySeat<bool>, cx: &mut Context) {
        cx.reply(sender, &Message::State(&self.room.view(self.room.viewer(&sender.token), online, cx.now)));
    }

    /// Sends each socket its view, unless that is the same as it was `before`. Sockets that share a view share one
    /// text.
    fn broadcast(&self, before: Option<&Room>, online: BySeat<bool>, except: Option<SocketId>, cx: &mut Context) {
        // A move changes every view, so the commonest change skips the comparison.
        let before = before.filter(|before| before.moves_made() == self.room.moves_made());
        let mut groups: Vec<(Option<Viewer>, Viewer, Vec<SocketId>)> = Vec::new();
        for socket in cx.sockets.iter().filter(|socket| Some(socket.id) != except) {
            let (was, is) = (before.map(|before| before.viewer(&socket.token)), self.room.viewer(&socket.token));
            match groups.iter_mut().find(|group| (group.0, group.1) == (was, is)) {
                Some((.., to)) => to.push(socket.id),
                None => groups.push((was, is, vec![socket.id])),
            }
        }
        for (was, is, to) in groups {
            let view = self.room.view(is, online, cx.now);
            if before.zip(was).is_none_or(|(before, was)| before.view(was, online, cx.now) != view) {
                cx.send(to, &Message::State(&view), None);
            }
        }
    }

    /// Each of a seat's two tokens has a limit of its own, so that the second cannot push out the first.
    fn limit_sockets(&self, cx: &mut Context) {
        for key in Seat::BOTH.into_iter().flat_map(|seat| [(seat, SeatKey::First), (seat, SeatKey::Second)]) {
            let holds_key = |token: &TokenHash| self.room.seat_and_key(token) == Some(key);
            cx.limit_sockets(&holds_key, MAX_SOCKETS_PER_TOKEN, CloseCode::SeatReplaced);
        }
        let max = if self.room.is_in_party() { MAX_PARTY_WATCHERS } else { MAX_WATCHERS };
        cx.limit_sockets(&|token| self.room.seat_of(token).is_none(), max, CloseCode::WatcherReplaced);
    }
}

/// Which seats have a socket that was seen lately. With long turns a hidden page does not count, so that the player who
/// ends a turn knows to tell their friend.
fn online(room: &Room, cx: &Context) -> BySeat<bool> {
    BySeat::from_fn(|seat| {
        let since = cx.ago(if room.awaits_stranger(seat) { STRANGER_ONLINE_FOR_MS } else { ONLINE_FOR_MS });
        let counts = |socket: &OpenSocket| {
            room.seat_of(&socket.token) == Some(seat) && !(socket.hidden && room.mode() == Mode::Long)
        };
        cx.sockets.any_seen_since(counts, since, cx.lookups)
    })
}

impl Joinable for Room {
    fn changed_at(&self) -> u64 {
        self.changed_at()
    }

    fn access(&self) -> Option<Access> {
        self.access()
    }

    fn is_member(&self, token: &TokenHash) -> bool {
        self.seat_of(token).is_some()
    }

    fn accepts_pass(&self, pass: Pass) -> bool {
        self.is_opened_by(pass)
    }

    fn view_text(&self, token: &TokenHash, cx: &Context) -> Option<String> {
        to_json(&Message::State(&self.view(self.viewer(token), online(self, cx), cx.now)), None).ok()
    }

    fn pending_calls(&self) -> Vec<(Code, Call)> {
        Vec::from_iter(self.pending_report().map(|(party, report)| (party, Call::Report(report))))
    }

    fn subscribers(&self) -> &Subscribers {
        self.subscribers()
    }

    fn notice_for(&self, token: &TokenHash) -> Option<Notice> {
        self.notice_for(token)
    }

    fn is_same_player(&self, one: &TokenHash, other: &TokenHash) -> bool {
        self.seat_of(one) == self.seat_of(other)
    }

    fn deadline(&self) -> Option<u64> {
        self.due_at()
    }

    fn final_counters(&self) -> Vec<String> {
        self.uncounted()
    }
}
