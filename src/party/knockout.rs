//! The bracket: who meets whom, and where each winner goes.

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::PlayerId;
use crate::protocol::Code;

/// One match of the bracket. Its winner goes to the next stage's slot `slot / 2`, as player `slot % 2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Match {
    pub(super) stage: u32,
    slot: usize,
    pub(super) players: [Option<PlayerId>; 2],
    pub(super) room: Option<Code>,
    pub(super) winner: Option<PlayerId>,
    // Its winner's opponent had gone, or there was none.
    #[serde(default)]
    unopposed: bool,
    // It is over, and has no winner.
    #[serde(default)]
    cancelled: bool,
}

impl Match {
    pub(super) fn is_decided(&self) -> bool {
        self.winner.is_some() || self.cancelled
    }
}

/// The matches by stage and then by slot, so the final is last. There are none before the first draw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Knockout {
    pub matches: Vec<Match>,
}

impl Knockout {
    /// A random draw of two players or more.
    pub fn draw(mut players: Vec<PlayerId>, rng: &mut impl Rng) -> Self {
        players.shuffle(rng);
        let slots = players.len().next_power_of_two() / 2;
        let played = players.len() - slots;
        let empty = |stage, slot| Match {
            stage,
            slot,
            players: [None; 2],
            room: None,
            winner: None,
            unopposed: false,
            cancelled: false,
        };
        let later = (1..=slots.ilog2()).flat_map(|up| (0..slots >> up).map(move |slot| empty(up + 1, slot)));
        let (mut knockout, mut first) = (Self { matches: later.collect() }, Vec::new());
        for slot in 0..slots {
            // This spreads the byes evenly over the bracket's halves, quarters and so on.
            if (slot + 1) * played / slots > slot * played / slots {
                first.push(Match { players: [players.pop(), players.pop()], ..empty(1, slot) });
            } else {
                knockout.promote(1, slot, players.pop());
            }
        }
        first.append(&mut knockout.matches);
        Self { matches: first }
    }

    pub fn decide(&mut self, index: usize, winner: Option<PlayerId>, unopposed: bool) {
        if let Some(decided) = self.matches.get_mut(index) {
            (decided.winner, decided.unopposed, decided.cancelled) = (winner, unopposed, winner.is_none());
            let (stage, slot) = (decided.stage, decided.slot);
            self.promote(stage, slot, winner);
        }
    }

    pub fn cancel_the_rest(&mut self) {
        self.matches.iter_mut().for_each(|each| each.cancelled = each.winner.is_none());
    }

    /// Whether a match is undecided, and those that lead to it are decided.
    pub fn is_due(&self, index: usize) -> bool {
        let due = &self.matches[index];
        let leads_to_it = |each: &&Match| each.stage + 1 == due.stage && each.slot / 2 == due.slot;
        !due.is_decided() && self.matches.iter().filter(leads_to_it).all(Match::is_decided)
    }

    pub fn is_final(&self, index: usize) -> bool {
        index + 1 == self.matches.len()
    }

    pub fn has_won_in_a_room(&self, player: PlayerId) -> bool {
        self.matches.iter().any(|each| each.winner == Some(player) && !each.unopposed)
    }

    pub fn champion(&self) -> Option<PlayerId> {
        self.matches.last()?.winner
    }

    pub fn is_being_played(&self) -> bool {
        self.matches.last().is_some_and(|last| !last.is_decided())
    }

    pub fn matches_of(&self, player: PlayerId) -> impl Iterator<Item = &Match> {
        self.matches.iter().filter(move |each| each.players.contains(&Some(player)))
    }

    fn promote(&mut self, stage: u32, slot: usize, player: Option<PlayerId>) {
        if let Some(next) = self.matches.iter_mut().find(|next| next.stage == stage + 1 && next.slot == slot / 2) {
            next.players[slot % 2] = player;
        }
    }
}
