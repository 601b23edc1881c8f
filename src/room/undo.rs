//! "That was not me". An opponent can admit a browser of their own to a seat, so the seat's first token can undo what
//! a second token has done, until it confirms that the second is its own.

use super::state::{Checkpoint, Phase, Undone};
use super::{Room, RoundStart};
use crate::protocol::TokenHash;
use crate::rules::{BySeat, Seat};

impl Room {
    /// If `token` is a second token, records in its seat's checkpoint that it has changed this round.
    pub(super) fn record_change_by(&mut self, token: &TokenHash) {
        let round = self.round;
        if let Some(person) = self.seat_of(token).and_then(|seat| self.person_mut(seat))
            && person.token != *token
            && let Some(checkpoint) = &mut person.checkpoint
        {
            checkpoint.touched = Some(round);
        }
    }

    pub(super) fn undo(&mut self, by: Seat, Checkpoint { wins, touched }: Checkpoint) {
        let (mut began, is_touched) = (self.round_start(), touched == Some(self.round));
        let starts_again = match &mut self.phase {
            Phase::Over(over) => {
                over.rematch[by] &= !is_touched;
                self.wins != wins
            }
            _ => is_touched,
        };
        if starts_again {
            self.next_round(self.first, None);
            began = RoundStart::Undo;
        }
        // A later checkpoint of the opponent's would bring the undone results back.
        if let Some(theirs) = self.person_mut(by.other()).and_then(|person| person.checkpoint.as_mut()) {
            theirs.wins = BySeat::from_fn(|seat| theirs.wins[seat].min(wins[seat]));
        }
        (self.wins, self.undone) = (wins, Some(Undone { by, began }));
    }
}
