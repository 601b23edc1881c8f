//! Sends a room's or a party's notices to the players who have no page in front.
//!
//! A page says when it leaves the front, but a phone that locks or loses its signal may say nothing. So a notice for a
//! player who seems to be there is held until their next ping is overdue. What is held or awaits a retry is not stored:
//! a restart loses it, and the game loses nothing.

use super::joinable::Joinable;
use crate::machine::Output;
use crate::machine::context::{Context, Sender};
use crate::notices::{Notice, NoticeEvent, Push, PushAnswer, PushOutcome, Subscribers, Subscription, is_push_service};
use crate::protocol::{PING_INTERVAL_MS, Reason, Refusal, TokenHash};

/// A visible page that has been silent for this long is taken to be gone.
const IN_FRONT_FOR_MS: u64 = PING_INTERVAL_MS * 3 / 2;
/// A page that reports being hidden sooner than this after a change may not have shown it.
const SEEN_AFTER_MS: u64 = 1000;
/// A timer may fire a little before the clock shows its time.
const TIMER_SLACK_MS: u64 = 50;

#[derive(Default)]
pub(super) struct Notifier {
    held: Vec<Held>,
}

struct Held {
    push: Push,
    since: u64,
    until: u64,
}

impl Notifier {
    /// Call this once a change is stored, with the subscribers from `before` it.
    pub fn on_change(&mut self, state: &dyn Joinable, before: &Subscribers, cx: &mut Context) {
        for token in state.subscribers().with_news_since(before) {
            self.notify(state, token, state.notice_for(token), cx);
        }
    }

    /// Call this once the reminders that were due `before` are stored as sent.
    pub fn remind(&mut self, state: &dyn Joinable, before: &Subscribers, cx: &mut Context) {
        let now = cx.now;
        for (token, _) in before.reminders().filter(|&(_, at)| at <= now) {
            let reminder = state.notice_for(token).map(|notice| Notice { event: NoticeEvent::Reminder, ..notice });
            self.notify(state, token, reminder, cx);
        }
    }

    /// Sends what was held, unless its player has been seen since or the game has moved on.
    pub fn on_timer(&mut self, state: &dyn Joinable, cx: &mut Context) {
        let now = cx.now;
        for Held { push, since, .. } in self.held.extract_if(.., |held| held.until <= now + TIMER_SLACK_MS) {
            let is_current = is_subscribed(state, &push)
                && state.notice_for(&push.token).is_some_and(|notice| notice.position == push.notice.position);
            if is_current && seen_in_front(state, &push.token, cx).is_none_or(|at| at <= since) {
                send(state, push, cx);
            }
        }
    }

    /// Call this before a socket's visibility is changed. If it was visible, it has shown whatever was held for long enough.
    pub fn on_visibility(&mut self, state: &dyn Joinable, sender: &Sender, cx: &Context) {
        let was_visible = cx.sockets.iter().any(|socket| socket.id == sender.socket && !socket.hidden);
        self.held.retain(|Held { push, since, .. }| {
            !(was_visible && since + SEEN_AFTER_MS <= cx.now && state.is_same_player(&push.token, &sender.token))
        });
    }

    /// Gives the subscribers that must be stored, if the answer ends a subscription.
    pub fn on_answer(
        &mut self,
        state: &dyn Joinable,
        push: Push,
        answer: PushAnswer,
        cx: &mut Context,
    ) -> Option<Subscribers> {
        match push.outcome(answer) {
            PushOutcome::Accepted => {}
            PushOutcome::Gone => {
                return is_subscribed(state, &push).then(|| state.subscribers().with(&push.token, None));
            }
            PushOutcome::RetryAfter(wait) => self.hold(Push { failures: push.failures + 1, ..push }, wait, cx),
            PushOutcome::Failed => cx.log("push_failed", format!("the push service answered {}", answer.status)),
        }
        None
    }

    fn notify(&mut self, state: &dyn Joinable, token: &TokenHash, notice: Option<Notice>, cx: &mut Context) {
        let Some((notice, subscription)) = notice.zip(state.subscribers().subscription_of(token)) else { return };
        let push = Push { token: token.clone(), subscription: subscription.clone(), notice, failures: 0 };
        match seen_in_front(state, token, cx) {
            None => send(state, push, cx),
            // The change is the player's own.
            Some(at) if at >= cx.now => {}
            Some(at) => self.hold(push, at + IN_FRONT_FOR_MS - cx.now, cx),
        }
    }

    fn hold(&mut self, push: Push, wait: u64, cx: &mut Context) {
        self.held.push(Held { push, since: cx.now, until: cx.now + wait });
        cx.emit(Output::SetTimer(wait));
    }
}

/// Serves a `notify` command, and gives the subscribers that must be stored if it changes anything.
pub(super) fn subscribe(
    state: &dyn Joinable,
    token: &TokenHash,
    subscription: Option<Subscription>,
    cx: &Context,
) -> Result<Option<Subscribers>, Refusal> {
    if subscription.as_ref().is_some_and(|it| !is_push_service(&it.endpoint, &cx.settings.push_origins)) {
        return Err(Reason::BadSubscription.because("the endpoint is not at a known push service"));
    }
    let subscribers = state.subscribers();
    Ok((subscribers.subscription_of(token) != subscription.as_ref()).then(|| subscribers.with(token, subscription)))
}

/// When the alarm must fire for a reminder. Setting it is a billed row, so a player who is in front has none.
pub(super) fn next_reminder(state: &dyn Joinable, cx: &Context) -> Option<u64> {
    let reminders = state.subscribers().reminders();
    reminders.filter(|(token, _)| seen_in_front(state, token, cx).is_none()).map(|(_, at)| at).min()
}

/// Has the alarm set for a reminder, if a player whom the game waits for has gone.
pub(super) fn schedule_reminder(state: &dyn Joinable, cx: &mut Context) {
    if next_reminder(state, cx).is_some() {
        cx.emit(Output::ReadAlarm);
    }
}

fn send(state: &dyn Joinable, push: Push, cx: &mut Context) {
    // The operator may have dropped an origin since the subscription was stored.
    if is_push_service(&push.subscription.endpoint, &cx.settings.push_origins) {
        cx.emit(Output::Push(Box::new(push)));
    }
    schedule_reminder(state, cx);
}

fn is_subscribed(state: &dyn Joinable, push: &Push) -> bool {
    state.subscribers().subscription_of(&push.token) == Some(&push.subscription)
}

/// When a visible page of this token's player was last heard from, unless that is too long ago.
fn seen_in_front(state: &dyn Joinable, token: &TokenHash, cx: &Context) -> Option<u64> {
    let pages = cx.sockets.iter().filter(|socket| !socket.hidden && state.is_same_player(token, &socket.token));
    pages.map(|socket| socket.seen_at(cx.lookups)).max().filter(|at| at + IN_FRONT_FOR_MS > cx.now + TIMER_SLACK_MS)
}
