//! What a raid and a challenge share: who has a hunt, firing in it, and what its player sees of it.

use rand::Rng;
use serde::Serialize;

use super::hunts::{Hunts, points};
use super::{Party, PlayerId};
use crate::hunt::HuntView;
use crate::protocol::{Reason, Refusal, TokenHash};
use crate::rules::Cell;

/// The `hunt` message: one player's hunt in the current sea.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyHunt<'a> {
    #[cfg_attr(test, ts(type = r#""hunt""#))]
    r#type: &'static str,
    edition: u32,
    number: u32,
    of: u32,
    player: PlayerId,
    score: u32,
    due_in: Option<u64>,
    #[serde(flatten)]
    view: HuntView<'a>,
}

/// The sea that is being hunted, or was last. A challenge is sea 1 of 1.
pub(super) struct CurrentSea<'a> {
    pub hunts: &'a Hunts,
    pub number: u32,
    pub of: u32,
    pub multiplier: u32,
    /// Nobody can fire in it any more.
    pub has_ended: bool,
    pub due_at: Option<u64>,
}

impl Party {
    /// The hunt of the player whose token this is, if they have one.
    pub fn hunt_of(&self, token: &TokenHash, now: u64) -> Option<PartyHunt<'_>> {
        self.hunt_view(self.id_of(token)?, false, now)
    }

    pub(super) fn hunt_view(&self, player: PlayerId, for_author: bool, now: u64) -> Option<PartyHunt<'_>> {
        let CurrentSea { hunts, number, of, multiplier, has_ended, due_at } = self.current_sea()?;
        let hunt = hunts.of(player)?;
        // In a raid, one who has run out of shots could show the fleet to a neighbour who has not.
        let shows_fleet = for_author || has_ended || (self.challenge.is_some() && hunt.is_over());
        Some(PartyHunt {
            r#type: "hunt",
            edition: self.edition,
            number,
            of,
            player,
            score: points(hunt) * multiplier,
            due_in: due_at.map(|due_at| due_at.saturating_sub(now)),
            view: HuntView::shared(hunt, has_ended, shows_fleet),
        })
    }

    /// Whether the shot that `token` has just fired changed what everyone is told at once. Few shots do.
    pub fn shot_changed_standings(&self, token: &TokenHash) -> bool {
        self.current_sea().is_some_and(|sea| {
            let hunt = self.id_of(token).and_then(|id| sea.hunts.of(id));
            sea.has_ended || (self.challenge.is_some() && hunt.is_some_and(|hunt| hunt.is_over()))
        })
    }

    /// Gives the party after a player's shot.
    pub(super) fn with_shot(
        &self,
        player: PlayerId,
        (edition, number): (u32, u32),
        at: Cell,
        is_online: &dyn Fn(&TokenHash) -> bool,
        now: u64,
    ) -> Result<Self, Refusal> {
        let sea = self.current_sea().filter(|sea| sea.hunts.of(player).is_some());
        let sea = sea.ok_or_else(|| Reason::NotSeated.because("this player has no hunt"))?;
        if (edition, number) != (self.edition, sea.number) {
            return Err(Reason::Stale.because("made for another edition or sea"));
        }
        if sea.has_ended {
            return Err(Reason::WrongPhase.into());
        }
        let mut next = Self { changed_at: now, ..self.clone() };
        let hunts = next.hunts_mut().ok_or(Reason::WrongPhase)?;
        hunts.fire(player, at)?;
        if hunts.of(player).is_some_and(|hunt| hunt.is_over()) {
            next.end_sea_if_all_are_done(is_online, now);
            if let Some(challenge) = &mut next.challenge {
                challenge.record_result(player);
            }
        }
        Ok(next)
    }

    /// Begins a hunt for each player who should have one, and drops those of players who have been forgotten.
    pub(super) fn update_hunters(&mut self, rng: &mut impl Rng) {
        if let Some(raid) = &mut self.raid {
            raid.update_players(&self.players, rng);
        }
        if let Some(challenge) = &mut self.challenge {
            challenge.update_players(&self.players, rng);
        }
    }

    fn current_sea(&self) -> Option<CurrentSea<'_>> {
        match (&self.raid, &self.challenge) {
            (Some(raid), _) => Some(raid.current_sea()),
            (_, Some(challenge)) => Some(challenge.current_sea()),
            _ => None,
        }
    }

    fn hunts_mut(&mut self) -> Option<&mut Hunts> {
        match (&mut self.raid, &mut self.challenge) {
            (Some(raid), _) => Some(&mut raid.hunts),
            (_, Some(challenge)) => Some(&mut challenge.hunts),
            _ => None,
        }
    }
}
