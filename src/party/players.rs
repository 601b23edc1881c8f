//! Entering, leaving, being removed, and getting a place back.

use rand::Rng;

use super::{Party, PlayerId, state::Player};
use crate::protocol::{Gender, MAX_PARTY_PLAYERS, Name, Reason, Refusal, TokenHash};

/// How many who left or were removed are remembered. The whole row is written for each change, so it must stay small.
const MAX_FORMER_PLAYERS: usize = 128;

impl Party {
    pub(super) fn enter(&mut self, token: &TokenHash, typed: &str, gender: Option<Gender>) -> Result<(), Refusal> {
        self.refuse_if_removed(token)?;
        let name = Name::clean(typed);
        let returning = self.players.iter().find(|player| player.token == *token).map(|player| player.id);
        let closed = match &self.challenge {
            _ if self.door_shut => Some(Reason::NotAllowed.because("the door is shut")),
            Some(challenge) if challenge.over && returning.is_none() => {
                Some(Reason::WrongPhase.because("the challenge is over"))
            }
            _ => None,
        };
        if let Some(refusal) = closed {
            // A player who has lost their browser still needs to find their place.
            return Err(Refusal { player: name.ok().and_then(|name| self.holder_of(&name, token)), ..refusal });
        }
        let name = name?;
        self.prepare_entry(returning, token, &name)?;
        match returning.and_then(|id| self.any_player_mut(id)) {
            Some(returning) => (returning.name, returning.gender, returning.left) = (name, gender, false),
            None => {
                self.last_player += 1;
                let (id, token) = (self.last_player, token.clone());
                self.players.push(Player { id, name, gender, token, titles: 0, badge: 0, left: false, removed: false });
            }
        }
        let id = returning.unwrap_or(self.last_player);
        self.assign_badge(id);
        if let Some(raid) = &mut self.raid {
            raid.without.retain(|&other| other != id);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, id: PlayerId) {
        if let Some(player) = self.any_player_mut(id) {
            player.left = true;
            self.withdraw(id);
        }
    }

    /// One who has left can be removed too, or leaving would keep a rude name on screen.
    pub(super) fn remove(&mut self, id: PlayerId) {
        if let Some(player) = self.any_player_mut(id).filter(|player| !player.removed) {
            player.removed = true;
            let token = player.token.clone();
            self.claims.drop_made_by(&token);
            self.erase_name_in_rooms(id);
            self.withdraw(id);
        }
    }

    /// Undoes a removal. A match that was lost by it stays lost.
    pub(super) fn restore(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let Player { token, name, left, removed, .. } = self.any_player_mut(id).ok_or(Reason::NoPlayer)?.clone();
        if removed && (!left || self.challenge.is_some()) {
            self.prepare_entry(Some(id), &token, &name)?;
            self.assign_badge(id);
        }
        self.any_player_mut(id).ok_or(Reason::NoPlayer)?.removed = false;
        Ok(())
    }

    pub(super) fn claim(&mut self, token: &TokenHash, id: PlayerId, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.refuse_if_removed(token)?;
        self.name_holders(token).find(|player| player.id == id).ok_or(Reason::NoPlayer)?;
        self.claims.add(id, token, rng)
    }

    pub(super) fn admit(
        &mut self,
        id: PlayerId,
        ticket: &str,
        allow: bool,
        is_online: &dyn Fn(&TokenHash) -> bool,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let claim = self.claims.take(|claim| claim.target == id && claim.ticket == ticket)?;
        if !allow {
            return Ok(());
        }
        let Player { token: old, left, .. } = self.any_player_mut(id).ok_or(Reason::NoClaim)?.clone();
        if left {
            self.refuse_if_full(Some(id))?;
            self.assign_badge(id);
        } else if is_online(&old) {
            return Err(Reason::SeatInUse.into());
        }
        // A claimant who had left stays in the results, but its token must not lead back to two players.
        for player in &mut self.players {
            if player.id == id {
                (player.token, player.left) = (claim.token.clone(), false);
            } else if player.token == claim.token {
                player.token = TokenHash::from_hex(String::new());
            }
        }
        self.claims.drop_for(&id);
        self.replace_token_in_rooms(id, &old, &claim.token, rng);
        Ok(())
    }

    /// Keeps those who were removed, and those who left with a title, or a place in the bracket or the table.
    pub(super) fn forget_former_players(&mut self) {
        let mut players = std::mem::take(&mut self.players);
        let is_drawn = |player: &Player| self.knockout.matches_of(player.id).next().is_some();
        players.retain(|player| !player.left || player.removed || self.has_results(player) || is_drawn(player));
        // A bracket and a challenge's table hold at most 64, but any number may pass through a raid.
        let must_stay = |player: &Player| is_drawn(player) || (self.challenge.is_some() && !player.removed);
        if players.iter().filter(|player| !player.has_place()).count() > MAX_FORMER_PLAYERS
            && let Some(oldest) = players.iter().position(|player| !player.has_place() && !must_stay(player))
        {
            players.remove(oldest);
        }
        self.players = players;
    }

    /// Whether a player has a title, or a row in the table that outlasts their leaving.
    fn has_results(&self, player: &Player) -> bool {
        player.titles > 0
            || self.challenge.is_some()
            || self.raid.as_ref().is_some_and(|raid| raid.has_fired(player.id))
    }

    /// The players whose names `visitor` cannot take, and whose places it can claim. A player who left keeps their name
    /// if they have results.
    fn name_holders(&self, visitor: &TokenHash) -> impl Iterator<Item = &Player> {
        let holds_name = |player: &&Player| !player.removed && (!player.left || self.has_results(player));
        self.players.iter().filter(holds_name).filter(move |player| player.token != *visitor)
    }

    /// The player whose name looks like `name`. An older stored party may hold two such names, and the closer one wins.
    fn holder_of(&self, name: &Name, visitor: &TokenHash) -> Option<PlayerId> {
        let alike = self.name_holders(visitor).filter(|player| player.name.looks_like(name));
        let lowercase = name.as_str().to_lowercase();
        let distance = |player: &&Player| (player.name != *name, player.name.as_str().to_lowercase() != lowercase);
        alike.min_by_key(distance).map(|player| player.id)
    }

    fn prepare_entry(&mut self, returning: Option<PlayerId>, token: &TokenHash, name: &Name) -> Result<(), Refusal> {
        if let player @ Some(_) = self.holder_of(name, token) {
            return Err(Refusal { player, ..Reason::NameTaken.into() });
        }
        if self.challenge.as_ref().is_some_and(|challenge| challenge.author.looks_like(name)) {
            return Err(Reason::NameTaken.because("the author has that name, or one that looks like it"));
        }
        self.refuse_if_full(returning)?;
        // No token may come to hold two places.
        self.claims.drop_made_by(token);
        Ok(())
    }

    /// The players other than `except` who count towards the limit. In a challenge, those who left still do.
    fn counted_players(&self, except: Option<PlayerId>) -> impl Iterator<Item = &Player> {
        let counts = |player: &&Player| !player.removed && (!player.left || self.challenge.is_some());
        self.players.iter().filter(counts).filter(move |player| Some(player.id) != except)
    }

    /// Leaves a player their badge if it is free, and otherwise gives them the lowest that is. Those who have left may
    /// still be on screen, so their badges are the last to be given out.
    fn assign_badge(&mut self, id: PlayerId) {
        let taken = Vec::from_iter(self.counted_players(Some(id)).map(|player| player.badge));
        let others = self.players.iter().filter(|player| !player.removed && player.id != id);
        let shown = Vec::from_iter(others.map(|player| player.badge));
        if let Some(player) = self.any_player_mut(id) {
            let choices = [player.badge].into_iter().chain(0..MAX_PARTY_PLAYERS as u8);
            let free = choices.filter(|badge| !taken.contains(badge));
            player.badge = free.min_by_key(|badge| shown.contains(badge)).unwrap_or_default();
        }
    }

    fn refuse_if_full(&self, returning: Option<PlayerId>) -> Result<(), Refusal> {
        if self.counted_players(returning).count() >= MAX_PARTY_PLAYERS {
            return Err(Reason::RoomFull.because("a gathering has at most 64 players"));
        }
        Ok(())
    }

    fn refuse_if_removed(&self, token: &TokenHash) -> Result<(), Refusal> {
        if self.players.iter().any(|player| player.removed && player.token == *token) {
            return Err(Reason::NotAllowed.because("the organiser removed this player"));
        }
        Ok(())
    }

    fn withdraw(&mut self, id: PlayerId) {
        self.offer.take_if(|offer| *offer == id);
        self.deputy.take_if(|deputy| *deputy == id);
        self.claims.drop_for(&id);
        self.forfeit_rooms(id);
    }
}
