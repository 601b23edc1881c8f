//! A raid: several seas, in each of which every player hunts at once, with a pause after each.

mod awards;
mod race;
mod stages;
mod totals;
mod view;

use std::cmp::Reverse;

use rand::Rng;
use serde::{Deserialize, Serialize};

pub use self::awards::{Award, AwardKind};
pub use self::race::{Lane, Race};
use self::totals::Totals;
pub use self::view::RaidView;
use super::hunting::CurrentSea;
use super::hunts::{Hunts, shots_fired};
use super::table::{TableRow, ranked};
use super::{PlayerId, state::Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Raid {
    /// The current sea, counted from 1.
    number: u32,
    of: u32,
    /// The time for each sea.
    seconds: u32,
    stage: RaidStage,
    pub over: bool,
    /// When the stage ends, in milliseconds since 1970. There is no such time in a held pause, or once it is over.
    due_at: Option<u64>,
    /// The players who sit this raid out.
    pub without: Vec<PlayerId>,
    /// The current sea's hunts, which are kept through its pause.
    pub hunts: Hunts,
    /// One for each player who is or was in the raid. A removed player's is kept, so that the removal can be undone.
    totals: Vec<Totals>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RaidStage {
    Sea,
    Pause,
}

impl Raid {
    pub fn current_sea(&self) -> CurrentSea<'_> {
        let (Self { hunts, number, of, .. }, has_ended) = (self, self.stage == RaidStage::Pause);
        let due_at = self.due_at.filter(|_| !has_ended);
        CurrentSea { hunts, number: *number, of: *of, multiplier: self.multiplier(), has_ended, due_at }
    }

    pub fn update_players(&mut self, players: &[Player], rng: &mut impl Rng) {
        let is_known = |id| players.iter().any(|player| player.id == id);
        self.hunts.retain(is_known);
        self.totals.retain(|totals| is_known(totals.player));
        self.without.retain(|&id| is_known(id));
        if self.over {
            return;
        }
        for player in players.iter().filter(|player| player.has_place() && !self.without.contains(&player.id)) {
            self.hunts.add(player.id, rng);
            if self.totals.iter().all(|totals| totals.player != player.id) {
                self.totals.push(Totals { player: player.id, ..Totals::default() });
            }
        }
    }

    /// Whether a player has fired in any sea of this raid.
    pub fn has_fired(&self, id: PlayerId) -> bool {
        self.totals_of(id).is_some_and(|totals| totals.shots > 0)
            || self.hunts.of(id).is_some_and(|hunt| shots_fired(hunt) > 0)
    }

    /// The standings after the seas that have ended, best first.
    pub fn table(&self, players: &[Player]) -> Vec<TableRow> {
        let listed = players.iter().filter(|player| !player.removed && (!player.left || self.has_fired(player.id)));
        let rows = listed.filter_map(|player| self.totals_of(player.id));
        let rows = rows.map(|&Totals { player, score, shots, gained, .. }| TableRow {
            player,
            score,
            shots,
            rank: None,
            gained,
        });
        ranked(rows.collect(), |row| standing(row.score, row.shots))
    }

    /// The last of several seas counts double, so that the raid stays open to the end.
    fn multiplier(&self) -> u32 {
        if self.number == self.of && self.of > 1 { 2 } else { 1 }
    }

    /// A player's rank if nobody had been removed.
    fn rank_among_all(&self, own: &Totals) -> u32 {
        self.totals.iter().filter(|other| standing(other.score, other.shots) < standing(own.score, own.shots)).count()
            as u32
            + 1
    }

    fn totals_of(&self, id: PlayerId) -> Option<&Totals> {
        self.totals.iter().find(|totals| totals.player == id)
    }
}

/// Sorts the best first: the higher score, and then the fewer shots.
fn standing(score: u32, shots: u32) -> (Reverse<u32>, u32) {
    (Reverse(score), shots)
}
