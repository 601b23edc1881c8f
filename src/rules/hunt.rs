use serde::{Deserialize, Serialize, Serializer};

use super::{Aim, Fleet, Move, MoveError, Outcome, Sea, Sightings, Weapon};

/// One attacker against one fleet. Only its record is stored: loading replays the moves, so a hunt that exists is one
/// that could have been played.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Record")]
pub struct Hunt {
    fleet: Fleet,
    seen: Sightings,
    budget: Option<usize>,
}

/// Why a stored hunt or battle cannot be replayed.
#[derive(Debug, thiserror::Error)]
#[error("a fleet does not suit the sea, or a move was not allowed")]
pub struct ReplayError;

impl Hunt {
    /// A hunt for a `fleet` that suits `sea`. With a `budget` it ends after that many moves, weapons included.
    pub fn new(sea: Sea, fleet: Fleet, arsenal: &[Weapon], budget: Option<usize>) -> Self {
        Self { fleet, seen: Sightings::new(sea, arsenal), budget }
    }

    /// Makes one move. A refused one changes nothing.
    pub fn fire(&mut self, aim: Aim) -> Result<Outcome, MoveError> {
        if self.is_over() { Err(MoveError::HuntOver) } else { self.seen.fire(&self.fleet, aim) }
    }

    /// Checks a stored fleet, and makes the stored `moves` against it.
    pub fn replay(mut self, moves: Vec<Aim>) -> Result<Self, ReplayError> {
        let is_legal = self.fleet.check(self.seen.sea()).is_ok() && moves.into_iter().all(|aim| self.fire(aim).is_ok());
        if is_legal { Ok(self) } else { Err(ReplayError) }
    }

    /// What is left of the budget, if there is one.
    pub fn shots_left(&self) -> Option<usize> {
        self.budget.map(|budget| budget.saturating_sub(self.seen.moves().len()))
    }

    /// Whether the fleet is sunk or the budget is spent.
    pub fn is_over(&self) -> bool {
        self.seen.afloat() == 0 || self.shots_left() == Some(0)
    }

    /// What the attacker has learnt.
    pub fn sightings(&self) -> &Sightings {
        &self.seen
    }

    /// The secret: where the ships lie.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    #[serde(default, skip_serializing_if = "Sea::is_classic")]
    sea: Sea,
    fleet: Fleet,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    arsenal: Vec<Weapon>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    budget: Option<usize>,
    shots: Vec<Aim>,
}

impl Serialize for Hunt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { fleet, ref seen, budget } = *self;
        let shots = seen.moves().iter().map(Move::aim).collect();
        Record { sea: *seen.sea(), fleet, arsenal: seen.arsenal().to_vec(), budget, shots }.serialize(serializer)
    }
}

impl TryFrom<Record> for Hunt {
    type Error = ReplayError;

    fn try_from(Record { sea, fleet, arsenal, budget, shots }: Record) -> Result<Self, ReplayError> {
        Self::new(sea, fleet, &arsenal, budget).replay(shots)
    }
}
