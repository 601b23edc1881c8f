//! A room's part of the machine: making it, entering it, and its commands.

use crate::{
    AT_THE_EDGE,
    machine::{
        Answer, Machine, Output, SocketId,
        io::{Cause, Step},
        replies::{Sender, send_changed_views, send_views},
        row::{Held, Lack},
        sockets::Heard,
    },
    protocol::{CloseCode, Code, NewRoom, Pass, Reason, TokenHash},
    room::{Amendment, Arrangement, Command, Effect, Message, Room},
    rules::BySeat,
};

impl Machine {
    pub(crate) fn create(&mut self, code: Code, request: NewRoom, pass: Option<Pass>, step: &mut Step) {
        let room = Room::new(code, request, step.now, &mut self.rng).opened(pass, step.now);
        self.store_if_free(Held::Room(Box::new(room)), |_| false, step);
    }

    pub(crate) fn arrange(&mut self, code: Code, arrangement: Arrangement, step: &mut Step) {
        let room = Held::Room(Box::new(Room::arranged(code, arrangement.clone(), step.now, &mut self.rng)));
        self.store_if_free(
            room,
            |row| Room::load(row).is_ok_and(|there| there.matches_arrangement(&arrangement)),
            step,
        );
    }

    /// Where the room has gone, there is nothing for its party to try again.
    pub(crate) fn amend(&mut self, amendment: &Amendment, step: &mut Step) {
        let next = match self.time_left(step).and_then(|_| self.row.read(step)) {
            Ok(Held::Room(room)) => room.amended(amendment, self.crowd.online(room, step), step.now),
            Ok(_) | Err(Lack::Absent) => None,
            Err(_) => return step.emit(Output::Answer(Answer::Unavailable)),
        };
        match next {
            Some(next) => self.store(Held::Room(Box::new(next)), Cause::Amendment, step),
            None => step.emit(Output::Answer(Answer::Acknowledged)),
        }
    }

    pub(crate) fn connect_to_room(&mut self, token: TokenHash, step: &mut Step) -> Result<(), CloseCode> {
        self.note_if_alarm_is_late(step);
        let room = self.row.room(step)?;
        let was_online = self.crowd.online(room, step);
        let newcomer = self.crowd.welcome(token, step);
        self.crowd.trim(room, step);
        let online = self.crowd.online(room, step);
        if let Some(next) = room.tick(online, step.now, &mut self.rng) {
            self.store(Held::Room(Box::new(next)), Cause::Time(None), step);
            return Ok(());
        }
        newcomer.reply_with_view(room, online, step);
        if online != was_online {
            send_views(room, online, &self.crowd, Some(newcomer.socket), step);
        }
        // The platform gives up on an alarm that keeps failing.
        step.emit(Output::ReadAlarm);
        Ok(())
    }

    /// The alarm may be late, so what is due comes before any command.
    pub(crate) fn hear_in_room(&mut self, socket: SocketId, text: &str, step: &mut Step) {
        self.reviews.hurry_for(socket, step);
        self.note_if_alarm_is_late(step);
        let room = match self.row.room(step) {
            Ok(room) => room,
            Err(lack) => return self.close(socket, lack.into(), step),
        };
        let was_online = self.crowd.online(room, step);
        let Some(heard) = self.crowd.hear(socket, text, self.settings.throttled, step) else { return };
        let online = self.crowd.online(room, step);
        if let Some(next) = room.tick(online, step.now, &mut self.rng) {
            return self.store(Held::Room(Box::new(next)), Cause::Time(Some(heard)), step);
        }
        if online != was_online {
            send_views(room, online, &self.crowd, Some(socket), step);
        }
        self.obey(heard, online, step);
    }

    /// Gives a message its one reply, or asks for the write that the reply must wait for.
    fn obey(&mut self, Heard { sender, command, floods }: Heard, online: BySeat<bool>, step: &mut Step) {
        let socket = sender.socket;
        let room = match self.row.room(step) {
            Ok(room) => room,
            Err(lack) => return self.close(socket, lack.into(), step),
        };
        let (regroups, was_due_at) = (command.as_ref().is_ok_and(Command::moves_seats), room.due_at());
        let effect = command.and_then(|command| {
            let mut effect = room.apply(&sender.token, &command, online, step.now, &mut self.rng)?;
            if AT_THE_EDGE
                && self.settings.throttled
                && let Effect::Changed(next) = &mut effect
            {
                next.charge(room, &sender.token, &command, step.now)?;
            }
            Ok(effect)
        });
        match effect {
            Err(refusal) => sender.refuse(&refusal, step),
            Ok(Effect::Unchanged) => sender.reply_with_view(room, online, step),
            Ok(Effect::Changed(next)) => {
                self.store(Held::Room(next), Cause::Command { sender, regroups, was_due_at }, step)
            }
            Ok(Effect::Invite { .. }) if !AT_THE_EDGE => sender.refuse(&Reason::NotAllowed.into(), step),
            Ok(Effect::Invite { open }) => self.invite(sender, open, step),
            Ok(Effect::Review { round, shots }) => self.reviews.ask(sender, round, shots, step),
            Ok(Effect::React { by, emoji }) => sender.tell_everyone(&Message::React { by, emoji }, &self.crowd, step),
        }
        if floods {
            self.close(socket, CloseCode::TooFast, step);
        }
    }

    pub(crate) fn tell_of_command(
        &mut self,
        sender: &Sender,
        regroups: bool,
        was_due_at: Option<u64>,
        before: Option<&Held>,
        step: &mut Step,
    ) {
        let Ok(room) = self.row.room(step) else { return };
        let online = self.crowd.online(room, step);
        sender.reply_with_view(room, online, step);
        if regroups {
            self.crowd.trim(room, step);
        }
        let before = if AT_THE_EDGE && let Some(Held::Room(before)) = before { Some(&**before) } else { None };
        send_changed_views(before, room, online, &self.crowd, Some(sender.socket), step);
        if self.row.peek(step).is_some_and(Held::is_awaited) {
            self.follow_up(was_due_at, step);
        }
    }

    /// Whether or not the clock's change was stored, a newcomer is owed a view, and the alarm must be set again.
    pub(crate) fn tell_of_time(&mut self, heard: Option<Heard>, step: &mut Step) {
        self.follow_up(None, step);
        let room = match self.row.room(step) {
            Ok(room) => room,
            Err(lack) => return self.crowd.close_all(lack.into(), step),
        };
        let online = self.crowd.online(room, step);
        send_views(room, online, &self.crowd, None, step);
        if let Some(heard) = heard {
            self.obey(heard, online, step);
        }
    }

    pub(crate) fn tell_if_offline(&mut self, token: &TokenHash, step: &mut Step) {
        if let Ok(room) = self.row.room(step)
            && let Some(seat) = room.seat_of(token)
            && let online = self.crowd.online(room, step)
            && !online[seat]
        {
            send_views(room, online, &self.crowd, None, step);
        }
    }
}
