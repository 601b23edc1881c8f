//! What a room adds to the daily statistics.
//!
//! Each count is a billed row, and a game may cost at most two. So a friend's joining is counted later: when the game
//! ends, the friend leaves or the room expires.

use super::{Arranger, Room, RoundStart, state::Phase};

impl Room {
    /// The counters for a change from `before`, which is `None` for a new room.
    pub fn counters_since(&self, before: Option<&Self>) -> Vec<String> {
        let is_rematch = self.is_played_again();
        self.counters(match before {
            None if self.is_for_a_friend() => &["made"],
            None => &["made", "joined"],
            Some(before) if self.guest.is_none() => return before.uncounted(),
            Some(before) if is_rematch && before.round != self.round => &["rematches"],
            Some(before) if is_rematch || before.is_over() || !self.is_over() => &[],
            Some(_) if self.is_for_a_friend() => &["joined", "finished"],
            Some(_) => &["finished"],
        })
    }

    /// The counters that are being held back until the game ends.
    pub fn uncounted(&self) -> Vec<String> {
        let unfinished = !self.is_over() && !self.is_played_again();
        self.counters(if self.is_for_a_friend() && self.guest.is_some() && unfinished { &["joined"] } else { &[] })
    }

    fn counters(&self, events: &[&str]) -> Vec<String> {
        let kind = match self.arranged {
            Some(Arranger::Queue) => "stranger",
            Some(Arranger::Party) => "match",
            None if self.is_for_a_friend() => "friend",
            None => "computer",
        };
        events.iter().map(|event| format!("{kind}.{event}")).collect()
    }

    fn is_played_again(&self) -> bool {
        matches!(self.round_start(), RoundStart::Rematch | RoundStart::Undo)
    }

    fn is_for_a_friend(&self) -> bool {
        self.arranged.is_none() && self.computer().is_none()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }
}
