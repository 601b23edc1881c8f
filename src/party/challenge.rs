//! A challenge: a party with one edition, in which each player hunts its author's fleet once, whenever they like.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::hunting::{CurrentSea, PartyHunt};
use super::hunts::{Hunts, points, shots_fired};
use super::table::{TableRow, ranked};
use super::{Party, PlayerId, state::Player};
use crate::protocol::{Code, Gender, Name, NewChallenge, NewParty, Reason, Refusal, Seconds, TokenHash};
use crate::rules::{Mode, Sightings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Challenge {
    pub author: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author_gender: Option<Gender>,
    pub hunts: Hunts,
    pub over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_result: Option<LastResult>,
}

/// The hunt that was finished last, of which the author is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LastResult {
    /// It only grows, even if a player is removed.
    pub number: u32,
    pub player: PlayerId,
}

impl Challenge {
    pub fn current_sea(&self) -> CurrentSea<'_> {
        CurrentSea { hunts: &self.hunts, number: 1, of: 1, multiplier: 1, has_ended: self.over, due_at: None }
    }

    pub fn update_players(&mut self, players: &[Player], rng: &mut impl Rng) {
        self.hunts.retain(|id| players.iter().any(|player| player.id == id));
        players.iter().for_each(|player| self.hunts.add(player.id, rng));
    }

    pub fn record_result(&mut self, player: PlayerId) {
        self.last_result = Some(LastResult { number: self.last_result.map_or(1, |last| last.number + 1), player });
    }

    /// Those who have finished, by fewest shots, and then the rest with no rank.
    pub fn table(&self, players: &[Player]) -> Vec<TableRow> {
        let rows = |finished: bool| {
            players.iter().filter(|player| !player.removed).filter_map(move |&Player { id: player, .. }| {
                let hunt = self.hunts.of(player).filter(|hunt| hunt.is_over() == finished)?;
                Some(TableRow { player, score: points(hunt), shots: shots_fired(hunt), rank: None, gained: 0 })
            })
        };
        ranked(rows(true).collect(), |row| row.shots).into_iter().chain(rows(false)).collect()
    }
}

impl Party {
    /// A challenge, which is being played from the start. Its author is its organiser.
    pub fn challenge(code: Code, NewChallenge { name, gender, token, sea, fleet }: NewChallenge, now: u64) -> Self {
        let party = Self::new(code, NewParty { token, mode: Mode::default(), sea, clock: Seconds::DEFAULT }, now);
        let challenge = Challenge {
            author: name,
            author_gender: gender,
            hunts: Hunts::new(sea, fleet, None),
            over: false,
            last_result: None,
        };
        Self { edition: 1, challenge: Some(challenge), ..party }
    }

    pub(super) fn is_author(&self, token: &TokenHash) -> bool {
        self.challenge.is_some() && self.organiser == *token
    }

    /// A player's hunt with its fleet, for the author.
    pub(super) fn inspect(&self, token: &TokenHash, player: PlayerId, now: u64) -> Result<PartyHunt<'_>, Reason> {
        if !self.is_author(token) {
            return Err(Reason::NotAllowed);
        }
        self.hunt_view(player, true, now).filter(|_| !self.is_removed(player)).ok_or(Reason::NoPlayer)
    }

    /// The finished hunt that `token` asks to review: its own, unless it names a player.
    pub(super) fn hunt_to_review(
        &self,
        token: &TokenHash,
        player: Option<PlayerId>,
    ) -> Result<(PlayerId, &Sightings), Refusal> {
        let challenge = self.challenge.as_ref().ok_or_else(|| Reason::WrongPhase.because("this is no challenge"))?;
        let you = self.id_of(token);
        let player = player.or(you).ok_or(Reason::NotSeated)?;
        if you != Some(player) && !self.is_author(token) {
            return Err(Reason::NotAllowed.into());
        }
        let hunt = challenge.hunts.of(player).filter(|_| !self.is_removed(player)).ok_or(Reason::NoPlayer)?;
        if hunt.is_over() { Ok((player, hunt.sightings())) } else { Err(Reason::WrongPhase.into()) }
    }

    fn is_removed(&self, id: PlayerId) -> bool {
        self.players.iter().any(|player| player.id == id && player.removed)
    }
}
