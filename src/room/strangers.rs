//! Until a stranger has fired a shot, they may not be there at all, and the game can be left at no cost.

use super::{Arranger, Room, state::Phase};
use crate::protocol::{Reason, Refusal};
use crate::rules::Seat;

impl Room {
    /// Whether `seat` belongs to a stranger who has fired no shot of their own in this round.
    pub fn awaits_stranger(&self, seat: Seat) -> bool {
        self.arranged == Some(Arranger::Queue)
            && match &self.phase {
                Phase::Placing(_) => true,
                Phase::Battle(battle) => self.fired_only_by_clock(battle, seat),
                Phase::Over(_) | Phase::CalledOff(_) => false,
            }
    }

    pub(super) fn abandon(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.arranged != Some(Arranger::Queue) {
            return Err(Reason::NotAllowed.because("only a game between strangers can be abandoned"));
        }
        if !self.awaits_stranger(seat.other()) {
            return Err(Reason::WrongPhase.because("the opponent has fired, or the round is over"));
        }
        self.call_off(None);
        Ok(())
    }
}
