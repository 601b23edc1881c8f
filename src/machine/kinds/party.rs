//! A party's part of the machine: entering it, its commands, and its matches' results.

use crate::{
    machine::{
        Answer, Machine, Output, SocketId,
        io::{Cause, Step},
        replies::{Sender, Tidings},
        row::{Held, Lack},
        sockets::Heard,
    },
    party::{Party, PartyCommand},
    protocol::{CloseCode, Code, NewParty, Pass, TokenHash},
    room::Report,
};

impl Machine {
    pub(crate) fn gather(&mut self, code: Code, request: NewParty, pass: Option<Pass>, step: &mut Step) {
        let party = Party::new(code, request, step.now).opened(pass, step.now);
        self.store_if_free(Held::Party(Box::new(party)), |_| false, step);
    }

    pub(crate) fn connect_to_party(&mut self, token: TokenHash, step: &mut Step) -> Result<(), CloseCode> {
        let party = self.row.party(step)?;
        let arrives = self.crowd.lacks_player(party, &token, step);
        let newcomer = self.crowd.welcome(token, step);
        self.crowd.trim_party(party, &newcomer.token, step);
        let tidings = Tidings::of(party, &self.crowd, step);
        tidings.reply(&newcomer, step);
        if arrives {
            tidings.send(&self.crowd, Some(newcomer.socket), step);
        }
        // The platform gives up on an alarm that keeps failing.
        step.emit(Output::ReadAlarm);
        Ok(())
    }

    pub(crate) fn hear_in_party(&mut self, socket: SocketId, text: &str, step: &mut Step) {
        let Ok(party) = self.row.party(step) else { return };
        let returns = self.crowd.token_of(socket).is_some_and(|token| self.crowd.lacks_player(party, token, step));
        let heard = self.crowd.hear::<PartyCommand>(socket, text, self.settings.throttled, step);
        let Some(Heard { sender, command, floods }) = heard else { return };
        if returns {
            Tidings::of(party, &self.crowd, step).send(&self.crowd, Some(socket), step);
        }
        let is_online = |token: &TokenHash| self.crowd.is_online(token, step);
        let outcome = command.and_then(|command| {
            let mut next = party.apply(&sender.token, &command, &is_online, step.now, &mut self.rng)?;
            if let Some(next) = next.as_mut().filter(|_| self.settings.throttled) {
                next.charge(party, &sender.token, &command, step.now)?;
            }
            Ok((command, next))
        });
        match outcome {
            Err(refusal) => sender.refuse(&refusal, step),
            Ok((PartyCommand::Invite { open }, _)) => self.invite(sender, open, step),
            Ok((_, None)) => Tidings::of(party, &self.crowd, step).reply(&sender, step),
            Ok((_, Some(next))) => self.store(Held::Party(Box::new(next)), Cause::PartyCommand(sender), step),
        }
        if floods {
            self.close(socket, CloseCode::TooFast, step);
        }
    }

    /// Where no party awaits it, there is nothing for the room to try again.
    pub(crate) fn take_report(&mut self, report: &Report, step: &mut Step) {
        let next = match self.time_left(step).and_then(|_| self.row.read(step)) {
            Ok(Held::Party(party)) => {
                party.with_report(report, &|token| self.crowd.is_online(token, step), step.now, &mut self.rng)
            }
            Ok(_) | Err(Lack::Absent) => None,
            Err(_) => return step.emit(Output::Answer(Answer::Unavailable)),
        };
        match next {
            Some(next) => self.store(Held::Party(Box::new(next)), Cause::Result, step),
            None => step.emit(Output::Answer(Answer::Acknowledged)),
        }
    }

    /// Makes a stored change known, and follows it up.
    pub(crate) fn tell_party(&mut self, sender: Option<&Sender>, before: Option<&Held>, step: &mut Step) {
        let Ok(party) = self.row.party(step) else { return };
        let tidings = Tidings::of(party, &self.crowd, step);
        if let Some(sender) = sender {
            tidings.reply(sender, step);
            self.crowd.trim_party(party, &sender.token, step);
        }
        let before = if let Some(Held::Party(before)) = before { Some(&**before) } else { None };
        tidings.send_changed(before, &self.crowd, sender.map(|sender| sender.socket), step);
        if party.has_pending_calls() {
            self.follow_up(self.alarm_at, step);
        }
    }

    pub(crate) fn see_off_from_party(&mut self, token: &TokenHash, step: &mut Step) {
        if let Ok(party) = self.row.party(step)
            && self.crowd.lacks_player(party, token, step)
        {
            Tidings::of(party, &self.crowd, step).send(&self.crowd, None, step);
        }
    }
}
