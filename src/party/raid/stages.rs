//! How a raid moves from sea to pause to sea: by its deadline, by its players being done, or by the organiser.

use rand::Rng;

use super::{Raid, RaidStage};
use crate::party::hunts::{Hunts, shots_fired};
use crate::party::table::winners;
use crate::party::{Party, PlayerId, state::Player};
use crate::protocol::{RAID_PAUSE_SECONDS, RAID_SHOTS, Reason, Refusal, TokenHash};
use crate::rules::{Fleet, Sea};

impl Raid {
    /// A raid whose first sea begins now. It has no players until they are updated.
    pub fn new(of: u32, seconds: u32, without: Vec<PlayerId>, now: u64, rng: &mut impl Rng) -> Self {
        let (stage, due_at, hunts) = (RaidStage::Sea, after(now, seconds), hide_fleet(rng));
        Self { number: 1, of, seconds, stage, over: false, due_at, without, hunts, totals: Vec::new() }
    }

    /// Ends the sea or the pause.
    pub fn advance(&mut self, players: &mut [Player], now: u64, rng: &mut impl Rng) {
        match self.stage {
            RaidStage::Sea => self.end_sea(now),
            RaidStage::Pause if self.number >= self.of => self.finish(players, now),
            RaidStage::Pause => {
                self.number += 1;
                (self.stage, self.due_at, self.hunts) = (RaidStage::Sea, after(now, self.seconds), hide_fleet(rng));
                self.update_players(players, rng);
            }
        }
    }

    /// Ends the raid, and counts a sea that is in progress.
    pub fn finish(&mut self, players: &mut [Player], now: u64) {
        if self.over {
            return;
        }
        if self.stage == RaidStage::Sea {
            self.end_sea(now);
        }
        (self.over, self.due_at) = (true, None);
        let winners = Vec::from_iter(winners(&self.table(players)));
        for player in players.iter_mut().filter(|player| winners.contains(&player.id)) {
            player.titles = player.titles.saturating_add(1);
        }
    }

    /// How many players the sea is waiting for: those who are not done, and are online or have fired in it.
    pub(super) fn hunting(&self, players: &[Player], is_online: &dyn Fn(&TokenHash) -> bool) -> usize {
        let is_hunting = |player: &&Player| {
            let hunt = self.hunts.of(player.id).filter(|hunt| player.has_place() && !hunt.is_over());
            hunt.is_some_and(|hunt| shots_fired(hunt) > 0 || is_online(&player.token))
        };
        if self.stage == RaidStage::Sea { players.iter().filter(is_hunting).count() } else { 0 }
    }

    fn end_sea(&mut self, now: u64) {
        (self.stage, self.due_at) = (RaidStage::Pause, after(now, RAID_PAUSE_SECONDS));
        let multiplier = self.multiplier();
        for totals in &mut self.totals {
            totals.add(self.hunts.of(totals.player), multiplier);
        }
        // Removed players count here, or a removal would earn others an award.
        let top_score = self.totals.iter().map(|totals| totals.gained).max().filter(|&top| top > 0);
        let ranks = Vec::from_iter(self.totals.iter().map(|totals| self.rank_among_all(totals)));
        for (totals, rank) in self.totals.iter_mut().zip(ranks) {
            totals.seas_won += u32::from(Some(totals.gained) == top_score);
            totals.worst_rank = totals.worst_rank.max(rank);
        }
    }
}

impl Party {
    /// Whether a raid has started and is not over.
    pub fn is_raiding(&self) -> bool {
        self.raid.as_ref().is_some_and(|raid| !raid.over)
    }

    /// When a raid's sea or pause ends, in milliseconds since 1970.
    pub fn due_at(&self) -> Option<u64> {
        self.raid.as_ref()?.due_at
    }

    /// Gives the party after its deadline, if that has passed. The next one counts from `now`, so that an outage skips
    /// no sea.
    pub fn tick(&self, now: u64, rng: &mut impl Rng) -> Option<Self> {
        self.due_at().filter(|&due_at| due_at <= now)?;
        let mut next = Self { changed_at: now, ..self.clone() };
        next.raid.as_mut()?.advance(&mut next.players, now, rng);
        Some(next)
    }

    /// This is checked after a last shot, a leave or a removal. It is not when a socket closes, or a reload could end a
    /// sea.
    pub(in crate::party) fn end_sea_if_all_are_done(&mut self, is_online: &dyn Fn(&TokenHash) -> bool, now: u64) {
        let Some(raid) = self.raid.as_mut().filter(|raid| raid.stage == RaidStage::Sea) else { return };
        let is_done = |player: &Player| !player.removed && raid.hunts.of(player.id).is_some_and(|hunt| hunt.is_over());
        if self.players.iter().any(is_done) && raid.hunting(&self.players, is_online) == 0 {
            raid.end_sea(now);
        }
    }

    /// Removing the winner of a raid that is over, or undoing that, changes its champion. The title goes with it.
    pub(in crate::party) fn move_titles(&mut self, before: &Self) {
        let winners_of = |party: &Self| {
            let raid = party.raid.as_ref().filter(|raid| raid.over)?;
            Some(Vec::from_iter(winners(&raid.table(&party.players))))
        };
        let (Some(old), Some(new)) = (winners_of(before), winners_of(self)) else { return };
        for player in &mut self.players {
            let change = i32::from(new.contains(&player.id)) - i32::from(old.contains(&player.id));
            player.titles = player.titles.saturating_add_signed(change);
        }
    }

    /// Serves `next`. `during` keeps a command that was meant for a sea from skipping the pause after it.
    pub(in crate::party) fn skip_stage(
        &mut self,
        number: u32,
        during: Option<RaidStage>,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        playing(&mut self.raid, number, during)?.advance(&mut self.players, now, rng);
        Ok(())
    }

    pub(in crate::party) fn hold_pause(&mut self, number: u32) -> Result<(), Refusal> {
        let raid = playing(&mut self.raid, number, None)?;
        if raid.stage != RaidStage::Pause {
            return Err(Reason::WrongPhase.because("only a pause can be held"));
        }
        raid.due_at = None;
        Ok(())
    }
}

/// The raid, if it is being played and is where the organiser took it to be.
fn playing(raid: &mut Option<Raid>, number: u32, during: Option<RaidStage>) -> Result<&mut Raid, Refusal> {
    let raid = raid.as_mut().ok_or(Reason::WrongPhase)?;
    if number != raid.number || during.is_some_and(|stage| stage != raid.stage) {
        return Err(Reason::Stale.because("made for another sea or stage"));
    }
    if raid.over { Err(Reason::WrongPhase.into()) } else { Ok(raid) }
}

fn hide_fleet(rng: &mut impl Rng) -> Hunts {
    Hunts::new(Sea::QUICK, Fleet::random(&Sea::QUICK, rng), Some(RAID_SHOTS))
}

fn after(now: u64, seconds: u32) -> Option<u64> {
    Some(now + u64::from(seconds) * 1000)
}
