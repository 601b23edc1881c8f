//! What each command does to a room.

use rand::Rng;

use super::state::{Clock, Finished, Guest, Person, Phase};
use super::{Command, Emoji, Room};
use crate::bot::Level;
use crate::notices::Subscription;
use crate::protocol::{Gender, Name, NameError, Reason, Refusal, TokenHash};
use crate::rules::{Aim, Battle, BySeat, Fleet, Seat};

/// What the caller must do about a command that was accepted.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect<'a> {
    /// Nothing to store: the sender gets its view.
    Unchanged,
    /// Store this room, and only then tell everyone.
    Changed(Box<Room>),
    /// The sender gets a review of this battle.
    Review { round: u32, battle: &'a Battle },
    /// The sender gets the invitation.
    Invite { open: bool },
    /// Everyone gets this reaction.
    React { by: Seat, emoji: Emoji },
    /// The sender's subscription is to be replaced, or removed.
    Notify(Option<Subscription>),
    /// The sender's page has come to the front, or left it.
    Visibility(bool),
}

impl Room {
    /// Runs a command from `token`. A change is made on a copy, so one that cannot be stored is simply dropped.
    pub fn apply(
        &self,
        token: &TokenHash,
        command: &Command,
        online: BySeat<bool>,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Effect<'_>, Refusal> {
        self.apply_with(Name::clean, token, command, online, now, rng)
    }

    /// Like [`Self::apply`], with the caller's own way to clean a name, so that the engine need not link Unicode's
    /// tables.
    pub fn apply_with(
        &self,
        clean_name: fn(&str) -> Result<Name, NameError>,
        token: &TokenHash,
        command: &Command,
        mut online: BySeat<bool>,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Effect<'_>, Refusal> {
        let seat = self.seat_of(token).ok_or(Reason::NotSeated);
        let current = |round: u32| if round == self.round { Ok(()) } else { Err(Reason::Stale) };
        let player = |round: u32| seat.and_then(|seat| current(round).map(|()| seat));

        let mut next = self.clone();
        match *command {
            Command::Sync => {}
            Command::Invite { open } => return Ok(Effect::Invite { open }),
            Command::Join { round, ref name, gender } => {
                current(round)?;
                if seat.is_err() {
                    next.join(token, clean_name(name), gender)?;
                }
            }
            Command::Lock { round, ref fleet } => next.lock(player(round)?, token, fleet)?,
            Command::Fire { round, turn, at, weapon } => next.fire(player(round)?, turn, Aim { at, weapon })?,
            Command::Helm { round } => next.leave_auto(player(round)?),
            Command::Resign { round } => next.resign(player(round)?)?,
            Command::Abandon { round } => next.abandon(player(round)?)?,
            Command::Show { round } => next.show(player(round)?, token)?,
            Command::Rematch { round, want } => next.rematch(player(round)?, want, online)?,
            Command::Vacate { round } => next.vacate(player(round)?)?,
            Command::Eject { round } => next.eject(player(round)?)?,
            Command::Claim { round, seat } => {
                current(round)?;
                next.claim(token, seat, rng)?;
            }
            Command::Admit { round, ref ticket, allow } => next.admit(player(round)?, ticket, allow, online)?,
            Command::Confirm { round } => next.confirm(player(round)?, token)?,
            Command::Revoke { round, undo } => next.revoke(player(round)?, token, undo)?,
            Command::Review { round } => {
                current(round)?;
                let Phase::Over(over) = &self.phase else { return Err(Reason::WrongPhase.into()) };
                return Ok(Effect::Review { round, battle: &over.battle });
            }
            Command::React { emoji } => return Ok(Effect::React { by: seat?, emoji }),
            Command::Notify { ref subscription } => {
                return Ok(Effect::Notify(seat.and_then(|_| Subscription::parse(subscription))?));
            }
            Command::Visibility { visible } => return Ok(Effect::Visibility(visible)),
        }
        if next == *self {
            return Ok(Effect::Unchanged);
        }
        next.advance(rng);
        next.record_change_by(token);
        // Someone with no seat must not keep a room from expiring.
        if let Some(seat) = next.seat_of(token).or(seat.ok()) {
            next.changed_at = now;
            // The sender may have taken the seat with this very command.
            online[seat] = true;
        }
        next.update_deadline(self.deadline_key(), online, now);
        Ok(Effect::Changed(Box::new(next)))
    }

    fn join(
        &mut self,
        token: &TokenHash,
        name: Result<Name, NameError>,
        gender: Option<Gender>,
    ) -> Result<(), Refusal> {
        if self.ejected.contains(token) {
            return Err(Reason::NotAllowed.because("the host freed this token's seat for someone else"));
        }
        let name = name?;
        if self.guest.is_some() {
            return Err(Reason::RoomFull.into());
        }
        self.guest = Some(Guest::Person(Person::new(name, gender, token.clone())));
        self.ejected.clear();
        // No token may come to hold both seats.
        self.claims.drop_made_by(token);
        Ok(())
    }

    fn lock(&mut self, seat: Seat, token: &TokenHash, ships: &[String]) -> Result<(), Refusal> {
        let Phase::Placing(fleets) = &mut self.phase else { return Err(Reason::WrongPhase.into()) };
        let fleet = Fleet::parse(&self.sea, ships)?;
        if fleets[seat].is_some() {
            return Err(Reason::AlreadyLocked.into());
        }
        fleets[seat] = Some(fleet);
        if let Some(person) = self.person_mut(seat).filter(|person| person.token != *token) {
            person.locked_by = Some(token.clone());
        }
        Ok(())
    }

    fn fire(&mut self, seat: Seat, turn: usize, aim: Aim) -> Result<(), Refusal> {
        let Phase::Battle(battle) = &mut self.phase else { return Err(Reason::WrongPhase.into()) };
        if turn != battle.turn_number() {
            return Err(Reason::Stale.into());
        }
        battle.fire(seat, aim)?;
        self.reset_timeouts(seat);
        Ok(())
    }

    /// Does nothing unless the seat is on auto, or a player could clear each first timeout and stall at no cost.
    fn leave_auto(&mut self, seat: Seat) {
        if self.is_on_auto(seat) {
            self.reset_timeouts(seat);
        }
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        let Phase::Battle(battle) = &self.phase else { return Err(Reason::WrongPhase.into()) };
        self.finish(battle.clone(), seat.other());
        Ok(())
    }

    fn show(&mut self, seat: Seat, token: &TokenHash) -> Result<(), Refusal> {
        if !self.viewer(token).owns_fleet {
            return Err(Reason::NotAllowed.because("only the token that locked a fleet can show it"));
        }
        self.choose_after_game(seat, |over, seat| over.shown[seat] = true)
    }

    fn rematch(&mut self, seat: Seat, want: bool, online: BySeat<bool>) -> Result<(), Refusal> {
        if self.is_knockout_match() {
            return Err(Reason::NotAllowed.because("a knockout's match is played once"));
        }
        let theirs_stands = self.may_offer_rematch(seat.other(), online);
        self.choose_after_game(seat, |over, seat| {
            over.rematch[seat] = want;
            over.rematch[seat.other()] &= theirs_stands;
        })
    }

    fn choose_after_game(&mut self, seat: Seat, choice: impl FnOnce(&mut Finished, Seat)) -> Result<(), Refusal> {
        let Phase::Over(over) = &mut self.phase else { return Err(Reason::WrongPhase.into()) };
        choice(over, seat);
        Ok(())
    }

    fn vacate(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.seats_may_move()?;
        let host_fleet = match (&self.phase, seat) {
            (Phase::Placing(fleets), _) => fleets.host,
            (Phase::Over(_), Seat::Host) => None,
            _ => return Err(Reason::WrongPhase.into()),
        };
        self.free_guests_seat(host_fleet)
    }

    /// Frees the guest's seat. Until the first shot the guest has learnt nothing of the host's fleet, so that can stay.
    fn eject(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.seats_may_move()?;
        let tokens = self.person(Seat::Guest).map(|guest| [Some(guest.token.clone()), guest.second.clone()]);
        self.ejected = tokens.into_iter().flatten().flatten().collect();
        match (&self.phase, seat) {
            (_, Seat::Guest) => Err(Reason::NotAllowed.because("only the host can eject")),
            (Phase::Battle(battle), _) if battle.turn_number() == 1 => self.free_guests_seat(Some(*battle.fleet(seat))),
            _ => self.vacate(seat),
        }
    }

    fn free_guests_seat(&mut self, host_fleet: Option<Fleet>) -> Result<(), Refusal> {
        self.person(Seat::Guest).ok_or(Reason::NoGuest)?;
        self.guest = None;
        self.claims.drop_for(&Seat::Guest);
        self.wins = BySeat::default();
        // An undo must not give the next guest this one's score.
        if let Some(checkpoint) = &mut self.host.checkpoint {
            checkpoint.wins = self.wins;
        }
        self.next_round(Seat::Host, host_fleet);
        Ok(())
    }

    /// Makes the moves of the computer and of a seat on auto, and the changes of phase, until a person has to act.
    pub(super) fn advance(&mut self, rng: &mut impl Rng) {
        let computer = self.computer();
        loop {
            match &mut self.phase {
                Phase::Placing(BySeat { guest: fleet @ None, .. }) if computer.is_some() => {
                    *fleet = Some(Fleet::random(&self.sea, rng));
                }
                &mut Phase::Placing(BySeat { host: Some(host), guest: Some(guest) }) => {
                    self.phase = Phase::Battle(Battle::new(self.rules(), self.first, BySeat { host, guest }));
                }
                Phase::Battle(battle) => {
                    if let Some(winner) = battle.winner() {
                        let battle = battle.clone();
                        return self.finish(battle, winner);
                    }
                    let fired = battle.turn().is_some_and(|turn| match computer {
                        Some(level) if turn.seat == Seat::Guest => self.move_for_computer(level, rng),
                        _ => self.fire_on_auto(turn.seat, rng),
                    });
                    if !fired {
                        return;
                    }
                }
                Phase::Over(over) if over.rematch.host && over.rematch.guest => {
                    if computer == Some(Level::Hard) {
                        self.memory.remember(over.battle.sightings(Seat::Guest));
                    }
                    self.next_round(self.first.other(), None)
                }
                _ => return,
            }
        }
    }

    /// Makes the computer's move, and says whether it did.
    fn move_for_computer(&mut self, level: Level, rng: &mut impl Rng) -> bool {
        let Phase::Battle(battle) = &mut self.phase else { return false };
        let aim = match self.captain {
            Some(captain) => captain.choose(level, battle.sightings(Seat::Guest), rng),
            None => level.choose(battle.sightings(Seat::Guest), &self.memory, rng),
        };
        aim.is_some_and(|aim| battle.fire(Seat::Guest, aim).is_ok())
    }

    pub(super) fn finish(&mut self, battle: Battle, winner: Seat) {
        let computer = BySeat { host: false, guest: self.computer().is_some() };
        self.wins[winner] = self.wins[winner].saturating_add(1);
        self.unreported = self.is_in_party();
        self.phase = Phase::Over(Finished { battle, winner, rematch: computer, shown: computer });
    }

    pub(super) fn call_off(&mut self, winner: Option<Seat>) {
        if let Some(winner) = winner {
            self.wins[winner] = self.wins[winner].saturating_add(1);
        }
        self.unreported = self.is_in_party();
        self.clock = self.clock.take().map(Clock::stopped);
        self.phase = Phase::CalledOff(winner);
    }

    pub(super) fn next_round(&mut self, first: Seat, host_fleet: Option<Fleet>) {
        self.round = self.round.saturating_add(1);
        self.first = first;
        self.undone = None;
        self.unreported = self.is_in_party();
        self.clock = self.clock.take().map(|last| Clock::new(last.seconds));
        let fleets = BySeat { host: host_fleet, guest: None };
        self.phase = Phase::Placing(fleets);
        for seat in Seat::BOTH.into_iter().filter(|&seat| fleets[seat].is_none()) {
            if let Some(person) = self.person_mut(seat) {
                person.locked_by = None;
            }
        }
    }
}
