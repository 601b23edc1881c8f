//! The clock, which places or fires for whoever is late. Time alone loses only a knockout's match, for a player who
//! never arrives.

use rand::Rng;

use super::Room;
use super::state::{Clock, Phase};
use crate::bot::Level;
use crate::protocol::PLACING_TIME_IN_SHOTS;
use crate::rules::{Battle, BySeat, Fleet, Seat};

const TIMEOUTS_BEFORE_AUTO: u8 = 2;
/// The clock fires at the weakest level, so that stalling never pays, and leaves a player's weapons alone.
const AUTO_LEVEL: Level = Level::Easy;

impl Room {
    /// The deadline in milliseconds since 1970, if the clock is running.
    pub fn due_at(&self) -> Option<u64> {
        self.clock.as_ref()?.due_at
    }

    /// Gives the changed room if time or presence alone changes it: the clock starts, stops or runs out, or a player
    /// arrives at a match. However late this is called, only one deadline passes, and the next is counted from `now`.
    pub fn tick(&self, online: BySeat<bool>, now: u64, rng: &mut impl Rng) -> Option<Self> {
        let clock = self.clock.as_ref()?;
        let ran_out = clock.due_at.is_some_and(|due_at| due_at <= now);
        let starts = !clock.started && self.is_under_way(online);
        let awaits_players = self.is_knockout_match() && matches!(self.phase, Phase::Placing(_));
        // Before format 8, only a locked fleet showed that a player had arrived.
        let is_here = |seat| online[seat] || self.locked_fleet(seat).is_some();
        let arrived = BySeat::from_fn(|seat| clock.arrived[seat] || (awaits_players && is_here(seat)));
        (ran_out || starts || arrived != clock.arrived).then(|| {
            let mut next = Self { changed_at: now, clock: Some(Clock { arrived, ..clock.clone() }), ..self.clone() };
            let [host, guest] = Seat::BOTH.map(|seat| arrived[seat].then_some(seat));
            if ran_out && awaits_players && (host.and(guest).is_none() || self.is_deserted(online)) {
                next.call_off(host.xor(guest));
            } else if ran_out && self.is_deserted(online) {
                next.clock = Some(Clock::new(clock.seconds));
            } else if ran_out {
                next.run_out(rng);
                next.advance(rng);
            }
            next.update_deadline(self.deadline_key(), online, now);
            next
        })
    }

    /// Whether a knockout's match was called off without this seat ever having come to it.
    pub(super) fn was_no_show(&self, seat: Seat) -> bool {
        matches!(self.phase, Phase::CalledOff(_)) && self.clock.as_ref().is_some_and(|clock| !clock.arrived[seat])
    }

    /// Whether the round has been played out, and the clock placed this seat's fleet and fired all its shots.
    pub(super) fn took_no_part(&self, seat: Seat) -> bool {
        let (Phase::Over(over), Some(clock)) = (&self.phase, &self.clock) else { return false };
        clock.placed[seat] && self.fired_only_by_clock(&over.battle, seat)
    }

    /// Whether this seat has made no move of its own in the round's battle.
    pub(super) fn fired_only_by_clock(&self, battle: &Battle, seat: Seat) -> bool {
        battle.sightings(seat).moves().len() == self.clock.as_ref().map_or(0, |clock| clock.fired[seat].len())
    }

    pub(super) fn is_on_auto(&self, seat: Seat) -> bool {
        matches!(self.phase, Phase::Battle(_))
            && self.clock.as_ref().is_some_and(|clock| clock.timeouts[seat] >= TIMEOUTS_BEFORE_AUTO)
    }

    /// Called when a player shows that they are there, which also takes their seat off auto.
    pub(super) fn reset_timeouts(&mut self, seat: Seat) {
        if let Some(clock) = &mut self.clock {
            clock.timeouts[seat] = 0;
        }
    }

    /// Fires at once for a seat that is on auto, and says whether it did.
    pub(super) fn fire_on_auto(&mut self, seat: Seat, rng: &mut impl Rng) -> bool {
        self.is_on_auto(seat) && !self.is_paused() && self.fire_by_clock(seat, rng)
    }

    /// Identifies what the deadline is for: a round and, in its battle, a turn.
    pub(super) fn deadline_key(&self) -> (u32, Option<usize>) {
        (self.round, if let Phase::Battle(battle) = &self.phase { Some(battle.turn_number()) } else { None })
    }

    /// Sets the deadline after a change. It is kept if [`Self::deadline_key`] is still what it was `before`.
    pub(super) fn update_deadline(&mut self, before: (u32, Option<usize>), online: BySeat<bool>, now: u64) {
        let shots = match self.phase {
            Phase::Placing(_) => Some(PLACING_TIME_IN_SHOTS),
            Phase::Battle(_) if !self.is_paused() => Some(1),
            _ => None,
        };
        let (starts, same_wait) = (self.is_under_way(online), self.deadline_key() == before);
        let Some(clock) = &mut self.clock else { return };
        clock.started |= starts;
        let afresh = |shots| now + shots * clock.seconds.as_millis();
        let kept = clock.due_at.filter(|_| same_wait);
        clock.due_at = shots.filter(|_| clock.started).map(|shots| kept.unwrap_or_else(|| afresh(shots)));
    }

    fn is_under_way(&self, online: BySeat<bool>) -> bool {
        let present = match self.arranged {
            None => self.guest.is_some() && online.host && online.guest,
            Some(_) => self.is_knockout_match() || online.host || online.guest,
        };
        present && !self.has_ended()
    }

    /// Whether an arranged room has no fleet and nobody in it. Playing it out would give a win to someone who is
    /// absent.
    fn is_deserted(&self, online: BySeat<bool>) -> bool {
        let no_fleets = matches!(self.phase, Phase::Placing(BySeat { host: None, guest: None }));
        self.arranged.is_some() && no_fleets && !online.host && !online.guest
    }

    /// A game between friends pauses when both are on auto, since they can come back to it. An arranged game must end.
    fn is_paused(&self) -> bool {
        self.arranged.is_none() && Seat::BOTH.into_iter().all(|seat| self.is_on_auto(seat))
    }

    fn run_out(&mut self, rng: &mut impl Rng) {
        let Some(clock) = &mut self.clock else { return };
        match &mut self.phase {
            Phase::Placing(fleets) => {
                for seat in Seat::BOTH {
                    if fleets[seat].is_none() {
                        (fleets[seat], clock.placed[seat], clock.timeouts[seat]) =
                            (Some(Fleet::random(&self.sea, rng)), true, 1);
                    }
                }
            }
            Phase::Battle(battle) => {
                if let Some(turn) = battle.turn() {
                    clock.timeouts[turn.seat] = clock.timeouts[turn.seat].saturating_add(1);
                    self.fire_by_clock(turn.seat, rng);
                }
            }
            Phase::Over(_) | Phase::CalledOff(_) => {}
        }
    }

    fn fire_by_clock(&mut self, seat: Seat, rng: &mut impl Rng) -> bool {
        let Phase::Battle(battle) = &mut self.phase else { return false };
        let fired = AUTO_LEVEL.aim(battle.sightings(seat), rng).filter(|&at| battle.fire(seat, at.into()).is_ok());
        if let Some(clock) = &mut self.clock {
            clock.fired[seat].extend(fired);
        }
        fired.is_some()
    }
}
