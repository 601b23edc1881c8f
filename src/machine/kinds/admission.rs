//! Who is let into a room or a party, and its invitation.
//!
//! Only the object knows who has a seat or the pass, and only the Worker can count an address's attempts. So the Worker
//! calls first, and a member or a holder of the pass is admitted at once. Anyone else is counted by the Worker, and is
//! sent again if the code is open. A closed code is answered exactly as a wrong one is.

use super::joinable::{Joinable, check_expiry};
use crate::machine::context::{Context, Sender};
use crate::machine::read_error::ReadError;
use crate::machine::{Answer, Call, Output};
use crate::protocol::{Pass, Reason, TokenHash};
use crate::room::Message;

/// Serves the calls that rooms and parties treat alike. It answers each, except a [`Call::Connect`] that is admitted:
/// for that it gives the token, and the handler opens the socket.
pub(super) fn admit(state: &dyn Joinable, call: Call, cx: &mut Context) -> Option<TokenHash> {
    let (Call::Connect(caller) | Call::GetView(caller) | Call::GetPass(caller)) = &call else {
        cx.answer(ReadError::OtherKind.answer_to(&call));
        return None;
    };
    let is_invited = state.is_member(&caller.token) || caller.pass.is_some_and(|pass| state.accepts_pass(pass));
    let is_open = state.access().is_none_or(|access| access.open_for(cx.settings.code_open, cx.now) > 0);
    let answer = match (check_expiry(state, cx).filter(|_| is_invited || is_open), &call) {
        (None, _) => ReadError::Absent.answer_to(&call),
        // An open code never earns the pass here, so this call needs no limit on attempts.
        (_, Call::GetPass(_)) => {
            state.access().filter(|_| is_invited).map_or(Answer::NoRoom, |access| Answer::Body(access.pass.to_string()))
        }
        _ if !is_invited && caller.uncounted => Answer::CountAndRetry,
        (_, Call::Connect(_)) => return Some(caller.token.clone()),
        (Some(left), _) => {
            cx.emit(Output::ReadAlarm);
            let text = state.view_text(&caller.token, cx);
            let (changed_at, expires_at) = (state.changed_at(), cx.now + left);
            text.map_or(Answer::Unavailable, |text| Answer::View { text, changed_at, expires_at })
        }
    };
    cx.answer(answer);
    None
}

/// Serves an `invite` command. If the code has to be opened again, this gives the pass, and the handler must store that
/// change and then call [`send_invitation`]. Otherwise this replies itself.
pub(super) fn invite(state: &dyn Joinable, sender: &Sender, open: bool, cx: &mut Context) -> Option<Pass> {
    if open && !state.is_member(&sender.token) {
        cx.refuse(sender, &Reason::NotAllowed.because("a watcher cannot open the code"));
        return None;
    }
    let window = cx.settings.code_open;
    let to_open = state.access().filter(|access| open && access.open_for(window, cx.now) < window);
    if to_open.is_none() {
        send_invitation(state, sender, cx);
    }
    to_open.map(|access| access.pass)
}

pub(super) fn send_invitation(state: &dyn Joinable, sender: &Sender, cx: &mut Context) {
    let open_for = state.access().map(|access| access.open_for(cx.settings.code_open, cx.now));
    cx.reply(sender, &Message::Invitation { pass: state.access().map(|access| access.pass), open_for });
}
