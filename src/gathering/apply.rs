//! What each command does to a gathering.

use rand::Rng;

use super::{Command, Gathering, MOST_PLAYERS, PlayerId, knockout::Knockout, state::Player};
use crate::{
    room::{Name, Reason, Refusal, Step, TokenHash},
    rules::BySeat,
};

impl Gathering {
    /// Judges a command from `token`, and gives the changed copy if it changes anything.
    pub fn apply(
        &self,
        token: &TokenHash,
        command: &Command,
        is_online: &dyn Fn(&TokenHash) -> bool,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Option<Self>, Refusal> {
        let you = self.id_of(token);
        let by_organiser = || self.is_run_by(token).then_some(()).ok_or(Reason::NotAllowed);

        let mut next = self.clone();
        match *command {
            Command::Sync | Command::Invite { .. } => {}
            Command::Enter { .. } if you.is_some() => {}
            Command::Enter { ref name } => next.enter(token, name)?,
            Command::Remove { player } => {
                if you != Some(player) {
                    by_organiser()?;
                }
                next.remove(player)?;
            }
            Command::Start { edition } => {
                by_organiser()?;
                next.start(edition, rng)?;
            }
            Command::Appoint { player } => {
                by_organiser()?;
                next.deputy = Some(self.player(player).ok_or(Reason::NoPlayer)?.id);
            }
            Command::Friendly { want } => {
                next.seek_friendly(you.ok_or(Reason::NotSeated)?, want, self.open_offer(is_online), rng)?;
            }
            Command::Claim { .. } if you.is_some() => return Err(Reason::NotAllowed.because("this token has a place")),
            Command::Claim { player } => next.claim(token, player, rng)?,
            Command::Admit { player, ref ticket, allow } => {
                by_organiser()?;
                next.admit(player, ticket, allow, is_online)?;
            }
        }
        if next == *self {
            return Ok(None);
        }
        // Someone with no place must not keep a gathering from expiring.
        if you.is_some() || next.knows(token) {
            next.changed_at = now;
        }
        Ok(Some(next))
    }

    fn enter(&mut self, token: &TokenHash, name: &str) -> Step {
        let name = Name::clean(name)?;
        let folded = name.as_str().to_lowercase();
        if self.players.iter().any(|player| player.name.as_str().to_lowercase() == folded) {
            return Err(Reason::NameTaken.into());
        }
        if self.players.len() >= MOST_PLAYERS {
            return Err(Reason::RoomFull.because("a gathering has at most 64 players"));
        }
        // No token may come to hold two places.
        self.claims.drop_made_by(token);
        self.last_player += 1;
        self.players.push(Player { id: self.last_player, name, token: token.clone(), titles: 0 });
        Ok(())
    }

    fn remove(&mut self, id: PlayerId) -> Step {
        if self.knockout.is_being_played() && self.knockout.matches_of(id).next().is_some() {
            return Err(Reason::WrongPhase.because("that player is in the draw that is being played"));
        }
        self.forget_friendly(id);
        self.claims.drop_for(&id);
        self.players.retain(|player| player.id != id);
        Ok(())
    }

    fn start(&mut self, seen: u32, rng: &mut impl Rng) -> Step {
        if seen != self.edition {
            return Err(Reason::Stale.because("made for another edition"));
        }
        if self.knockout.is_being_played() {
            return Err(Reason::WrongPhase.into());
        }
        if self.players.len() < 2 {
            return Err(Reason::TooFew.into());
        }
        self.edition += 1;
        self.knockout = Knockout::draw(self.players.iter().map(|player| player.id).collect(), rng);
        // Only friendlies are left, and everyone is in the draw.
        (self.bookings, self.offer) = Default::default();
        self.book_matches(rng);
        Ok(())
    }

    /// An offer counts only while its player is online.
    pub(super) fn open_offer(&self, is_online: &dyn Fn(&TokenHash) -> bool) -> Option<PlayerId> {
        self.offer.filter(|&id| self.player(id).is_some_and(|player| is_online(&player.token)))
    }

    fn seek_friendly(&mut self, you: PlayerId, want: bool, partner: Option<PlayerId>, rng: &mut impl Rng) -> Step {
        if self.knockout.matches_of(you).any(|yours| yours.winner.is_none()) {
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

    fn claim(&mut self, token: &TokenHash, id: PlayerId, rng: &mut impl Rng) -> Step {
        self.player(id).ok_or(Reason::NoPlayer)?;
        self.claims.add(id, token, rng)
    }

    /// A room that is booked keeps the old token, so nobody can be admitted to a fleet.
    fn admit(&mut self, id: PlayerId, ticket: &str, allow: bool, is_online: &dyn Fn(&TokenHash) -> bool) -> Step {
        let claim = self.claims.take(|claim| claim.target == id && claim.ticket == ticket)?;
        if !allow {
            return Ok(());
        }
        let player = self.player_mut(id).ok_or(Reason::NoClaim)?;
        if is_online(&player.token) {
            return Err(Reason::SeatInUse.into());
        }
        player.token = claim.token;
        self.claims.drop_for(&id);
        Ok(())
    }
}
