//! Who is let into a room or a party, and its invitation.

use crate::{
    machine::{
        Answer, Caller, Machine, Output,
        io::{Cause, Step},
        replies::{Sender, seen_by},
        row::{Held, Kind, Lack},
    },
    protocol::{CloseCode, Reason},
    room::Message,
};

/// Why a caller is let in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Admission {
    /// It has a seat, a place, a role or the pass.
    Invited,
    /// The code is open.
    CountAndRetry,
}

impl Machine {
    pub(crate) fn connect(&mut self, caller: Caller, step: &mut Step) {
        let opened = match self.admit(&caller, step) {
            Ok(Admission::CountAndRetry) if caller.uncounted => {
                return step.emit(Output::Answer(Answer::CountAndRetry));
            }
            Err(Lack::Absent) if caller.uncounted => return step.emit(Output::Answer(Answer::NoRoom)),
            Err(lack) => Err(CloseCode::from(lack)),
            Ok(_) if self.row.kind(step) == Kind::Party => self.connect_to_party(caller.token, step),
            Ok(_) => self.connect_to_room(caller.token, step),
        };
        if let Err(why) = opened {
            step.emit(Output::Answer(Answer::Rejected(why)));
        }
    }

    pub(crate) fn look(&mut self, caller: &Caller, step: &mut Step) {
        let answer = match self.admit(caller, step) {
            Ok(Admission::CountAndRetry) if caller.uncounted => Ok(Answer::CountAndRetry),
            admitted => admitted.and_then(|_| self.view_for(caller, step)),
        };
        step.emit(Output::Answer(answer.unwrap_or_else(Answer::from)));
    }

    /// An open code is no reason to answer here, so this call needs no limit on tries.
    pub(crate) fn show_pass(&mut self, caller: &Caller, step: &mut Step) {
        let is_invited = self.admit(caller, step) == Ok(Admission::Invited);
        let access = self.row.in_memory().and_then(Held::access).filter(|_| is_invited);
        step.emit(Output::Answer(access.map_or(Answer::NoRoom, |access| Answer::Body(access.pass.to_string()))));
    }

    pub(crate) fn invite(&mut self, sender: Sender, open: bool, step: &mut Step) {
        let Ok(held) = self.row.read(step) else { return };
        if open && !held.knows(&sender.token) {
            return sender.refuse(&Reason::NotAllowed.because("a watcher cannot open the code"), step);
        }
        let window = self.settings.code_open;
        let needs_opening = open && held.access().is_some_and(|access| access.open_for(window, step.now) < window);
        match needs_opening.then(|| held.with_code_opened(step.now)).flatten() {
            Some(next) => self.store(next, Cause::Invite(sender), step),
            None => self.reply_with_invitation(&sender, step),
        }
    }

    pub(crate) fn reply_with_invitation(&self, sender: &Sender, step: &mut Step) {
        let access = self.row.in_memory().and_then(Held::access);
        let open_for = access.map(|access| access.open_for(self.settings.code_open, step.now));
        sender.reply(&Message::Invitation { pass: access.map(|access| access.pass), open_for }, step);
    }

    /// A closed code is [`Lack::Absent`], so that no route can tell it from a wrong one.
    fn admit(&mut self, Caller { token, pass, .. }: &Caller, step: &mut Step) -> Result<Admission, Lack> {
        self.time_left(step)?;
        let held = self.row.read(step)?;
        if held.knows(token) || pass.is_some_and(|pass| held.is_opened_by(pass)) {
            Ok(Admission::Invited)
        } else if held.access().is_none_or(|access| access.open_for(self.settings.code_open, step.now) > 0) {
            Ok(Admission::CountAndRetry)
        } else {
            Err(Lack::Absent)
        }
    }

    fn view_for(&mut self, caller: &Caller, step: &mut Step) -> Result<Answer, Lack> {
        let expires_at = step.now + self.time_left(step)?;
        let text = seen_by(&caller.token, self.row.read(step)?, &self.crowd, step).ok_or(Lack::Unknown)?;
        // The platform gives up on an alarm that keeps failing.
        step.emit(Output::ReadAlarm);
        Ok(Answer::View { text, expires_at })
    }
}
