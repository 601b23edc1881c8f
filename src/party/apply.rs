//! What each command does to a party.

use rand::Rng;

use super::{EditionFormat, Party, PartyCommand, PartyHunt, PlayerId, Race, knockout::Knockout, raid::Raid};
use crate::notices::Subscription;
use crate::protocol::{InRange, RAID_SEAS, RAID_SECONDS, Reason, Refusal, TokenHash};
use crate::rules::{BySeat, SeaName, Sightings};

/// What a command that was not refused leads to.
pub enum PartyEffect<'a> {
    Unchanged,
    /// A changed copy of the party, to be stored.
    Changed(Box<Party>),
    /// Like `Changed`, but few are told.
    Shot(Box<Party>),
    Invite {
        open: bool,
    },
    Race(Race),
    Hunt(PartyHunt<'a>),
    Review {
        player: PlayerId,
        seen: &'a Sightings,
    },
    Notify(Option<Subscription>),
    Visibility(bool),
}

impl Party {
    /// Runs a command from `token`. It never changes this party.
    pub fn apply(
        &self,
        token: &TokenHash,
        command: &PartyCommand,
        is_online: &dyn Fn(&TokenHash) -> bool,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<PartyEffect<'_>, Refusal> {
        Ok(match *command {
            PartyCommand::Sync => PartyEffect::Unchanged,
            PartyCommand::Invite { open } => PartyEffect::Invite { open },
            PartyCommand::Notify { .. } if !self.is_member(token) => return Err(Reason::NotSeated.into()),
            PartyCommand::Notify { ref subscription } => PartyEffect::Notify(Subscription::parse(subscription)?),
            PartyCommand::Visibility { visible } => PartyEffect::Visibility(visible),
            PartyCommand::Race => PartyEffect::Race(self.race(token, is_online).ok_or(Reason::WrongPhase)?),
            PartyCommand::Inspect { player } => PartyEffect::Hunt(self.inspect(token, player, now)?),
            PartyCommand::Review { player } => {
                let (player, seen) = self.hunt_to_review(token, player)?;
                PartyEffect::Review { player, seen }
            }
            PartyCommand::Fire { edition, number, at } => {
                let you = self.id_of(token).ok_or(Reason::NotSeated)?;
                PartyEffect::Shot(Box::new(self.with_shot(you, (edition, number), at, is_online, now)?))
            }
            _ => match self.changed_by(token, command, is_online, now, rng)? {
                Some(next) => PartyEffect::Changed(Box::new(next)),
                None => PartyEffect::Unchanged,
            },
        })
    }

    /// Runs one of the commands that may change what everyone sees, and gives a changed copy if it does anything.
    fn changed_by(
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
            // `apply` serves these itself.
            PartyCommand::Sync
            | PartyCommand::Invite { .. }
            | PartyCommand::Notify { .. }
            | PartyCommand::Visibility { .. }
            | PartyCommand::Race
            | PartyCommand::Inspect { .. }
            | PartyCommand::Review { .. }
            | PartyCommand::Fire { .. } => {}
            PartyCommand::Start { .. }
            | PartyCommand::Appoint { .. }
            | PartyCommand::Friendly { .. }
            | PartyCommand::Next { .. }
            | PartyCommand::Hold { .. }
                if self.challenge.is_some() =>
            {
                return Err(Reason::NotAllowed.because("a challenge does not take that command"));
            }
            PartyCommand::Enter { .. } | PartyCommand::Claim { .. } if self.is_author(token) => {
                return Err(Reason::NotAllowed.because("the author cannot hunt their own fleet"));
            }
            PartyCommand::Enter { .. } if you.is_some() => {}
            PartyCommand::Enter { ref name, gender } => next.enter(token, name, gender)?,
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
            PartyCommand::Start { edition, ref without, sea, format, seas, seconds } => {
                by_organiser()?;
                current(edition)?;
                next.sea = sea.map_or(self.sea, SeaName::sea);
                let drawn = next.begin_edition(without)?;
                if format == Some(EditionFormat::Raid) {
                    let (seas, seconds) =
                        (seas.map_or(RAID_SEAS, InRange::get), seconds.map_or(RAID_SECONDS, InRange::get));
                    next.raid = Some(Raid::new(seas, seconds, without.clone(), now, rng));
                } else {
                    next.knockout = Knockout::draw(drawn, rng);
                }
            }
            PartyCommand::Next { edition, number, during } => {
                by_organiser()?;
                current(edition)?;
                next.skip_stage(number, during, now, rng)?;
            }
            PartyCommand::Hold { edition, number } => {
                by_organiser()?;
                current(edition)?;
                next.hold_pause(number)?;
            }
            PartyCommand::Finish { edition } => {
                by_organiser()?;
                current(edition)?;
                next.finish(now);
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
        next.move_titles(self);
        next.advance_matches(is_online, rng);
        next.forget_former_players();
        next.update_hunters(rng);
        if let PartyCommand::Remove { .. } = command {
            next.end_sea_if_all_are_done(is_online, now);
        }
        // Someone with no place must not keep a party from expiring.
        if you.is_some() || next.is_member(token) {
            next.changed_at = now;
        }
        Ok(Some(next))
    }

    /// Clears the last edition away, and gives the players of the next.
    fn begin_edition(&mut self, without: &[PlayerId]) -> Result<Vec<PlayerId>, Refusal> {
        if self.is_playing() {
            return Err(Reason::WrongPhase.into());
        }
        let drawn: Vec<_> = self.active_players().map(|player| player.id).filter(|id| !without.contains(id)).collect();
        if drawn.len() < 2 {
            return Err(Reason::TooFew.into());
        }
        self.edition += 1;
        (self.knockout, self.raid, self.offer) = (Knockout::default(), None, None);
        self.cancel_rooms(true);
        Ok(drawn)
    }

    fn finish(&mut self, now: u64) {
        self.knockout.cancel_the_rest();
        self.cancel_rooms(false);
        if let Some(raid) = &mut self.raid {
            raid.finish(&mut self.players, now);
        }
        if let Some(challenge) = &mut self.challenge {
            challenge.over = true;
        }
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
        if self.is_raiding() {
            return Err(Reason::WrongPhase.because("a raid is being played"));
        }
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
