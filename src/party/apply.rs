//! What each command does to a party.

use rand::Rng;

use super::{Party, PartyCommand, PlayerId, knockout::Knockout};
use crate::protocol::{Reason, Refusal, TokenHash};
use crate::rules::{BySeat, SeaName};

impl Party {
    /// Runs a command from `token`, and gives a changed copy of the party if it changes anything.
    pub fn apply(
        &self,
        token: &TokenHash,
        command: &PartyCommand,
        is_online: &dyn Fn(&TokenHash) -> bool,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Option<Self>, Refusal> {
        let you = self.id_of(token);
        let by_organiser = || self.is_run_by(token).then_some(()).ok_or(Reason::NotAllowed);
        let current = |edition| {
            (edition == self.edition).then_some(()).ok_or_else(|| Reason::Stale.because("made for another edition"))
        };

        let mut next = self.clone();
        match *command {
            PartyCommand::Sync | PartyCommand::Invite { .. } => {}
            PartyCommand::Enter { .. } if you.is_some() => {}
            PartyCommand::Enter { ref name } => next.enter(token, name)?,
            PartyCommand::Remove { player } if you == Some(player) => next.leave(player),
            PartyCommand::Remove { player } => {
                by_organiser()?;
                next.remove(player);
            }
            PartyCommand::Restore { player } => {
                by_organiser()?;
                next.restore(player)?;
            }
            PartyCommand::Door { open } => {
                by_organiser()?;
                next.door_shut = !open;
            }
            PartyCommand::Start { edition, ref without, sea } => {
                by_organiser()?;
                current(edition)?;
                next.sea = sea.map_or(self.sea, SeaName::sea);
                next.start(without, rng)?;
            }
            PartyCommand::Finish { edition } => {
                by_organiser()?;
                current(edition)?;
                next.knockout.cancel_the_rest();
                next.cancel_rooms(false);
            }
            PartyCommand::Appoint { player } => {
                by_organiser()?;
                next.deputy = Some(self.player(player).ok_or(Reason::NoPlayer)?.id);
            }
            PartyCommand::Friendly { want } => {
                next.seek_friendly(you.ok_or(Reason::NotSeated)?, want, self.open_offer(is_online), rng)?;
            }
            PartyCommand::Claim { .. } if you.is_some() => {
                return Err(Reason::NotAllowed.because("this token has a place"));
            }
            PartyCommand::Claim { player } => next.claim(token, player, rng)?,
            PartyCommand::Admit { player, ref ticket, allow } => {
                by_organiser()?;
                next.admit(player, ticket, allow, is_online, rng)?;
            }
        }
        if next == *self {
            return Ok(None);
        }
        next.advance_matches(is_online, rng);
        next.forget_former_players();
        // Someone with no place must not keep a party from expiring.
        if you.is_some() || next.is_member(token) {
            next.changed_at = now;
        }
        Ok(Some(next))
    }

    fn start(&mut self, without: &[PlayerId], rng: &mut impl Rng) -> Result<(), Refusal> {
        if self.knockout.is_being_played() {
            return Err(Reason::WrongPhase.into());
        }
        let drawn: Vec<_> = self.active_players().map(|player| player.id).filter(|id| !without.contains(id)).collect();
        if drawn.len() < 2 {
            return Err(Reason::TooFew.into());
        }
        self.edition += 1;
        self.knockout = Knockout::draw(drawn, rng);
        self.offer = None;
        self.cancel_rooms(true);
        Ok(())
    }

    /// The player who is waiting for a friendly, if they are online.
    pub(super) fn open_offer(&self, is_online: &dyn Fn(&TokenHash) -> bool) -> Option<PlayerId> {
        self.offer.filter(|&id| self.is_present(id, is_online))
    }

    fn seek_friendly(
        &mut self,
        you: PlayerId,
        want: bool,
        partner: Option<PlayerId>,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        if self.knockout.matches_of(you).any(|yours| !yours.is_decided()) {
            return Err(Reason::WrongPhase.because("this player is still in the knockout"));
        }
        self.forget_friendly(you);
        match partner.filter(|&partner| partner != you) {
            _ if !want => {}
            None => self.offer = Some(you),
            Some(host) => {
                self.offer = None;
                self.book(None, BySeat { host, guest: you }, rng);
            }
        }
        Ok(())
    }
}
