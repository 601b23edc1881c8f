use serde::{Deserialize, Serialize};

use super::{BySeat, Cell, Fleet, Mode, Outcome, SHIP_LENGTHS, Seat, Sightings, Turn};

/// Two fleets and the shots between them. Only its record is stored: loading replays the shots, so
/// a battle that exists is one that could have been played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Battle {
    mode: Mode,
    first: Seat,
    fleets: BySeat<Fleet>,
    shots: Vec<Shot>,
    sightings: BySeat<Sightings>,
    turn: Turn,
    solo: bool,
}

/// One shot, as everyone saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Seat,
    pub at: Cell,
    pub outcome: Outcome,
    /// The shots that its shooter was sure of, this one included.
    pub shots_left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShotError {
    #[error("it is not this seat's turn")]
    NotYourTurn,
    #[error("this seat has already fired at that cell")]
    AlreadyFired,
}

impl Battle {
    /// A battle in which `first` is about to fire.
    pub fn new(mode: Mode, first: Seat, fleets: BySeat<Fleet>) -> Self {
        let turn = mode.fresh_turn(first, SHIP_LENGTHS.len());
        Self { mode, first, fleets, shots: Vec::new(), sightings: BySeat::default(), turn, solo: false }
    }

    /// A battle in which the host has every shot.
    pub fn solo(fleets: BySeat<Fleet>) -> Self {
        Self { solo: true, ..Self::new(Mode::Classic, Seat::Host, fleets) }
    }

    pub fn is_solo(&self) -> bool {
        self.solo
    }

    /// Fires one shot. A refused one changes nothing.
    pub fn fire(&mut self, by: Seat, at: Cell) -> Result<Outcome, ShotError> {
        if self.turn().is_none_or(|turn| turn.seat != by) {
            return Err(ShotError::NotYourTurn);
        }
        if self.sightings[by].tried().contains(at) {
            return Err(ShotError::AlreadyFired);
        }
        let outcome = self.sightings[by].fire(&self.fleets[by.other()], at);
        self.shots.push(Shot { by, at, outcome, shots_left: self.turn.shots_left });
        let afloat = BySeat::from_fn(|seat| self.sightings[seat.other()].afloat());
        if !self.solo {
            self.turn = self.mode.next_turn(self.turn, outcome, afloat);
        }
        Ok(outcome)
    }

    /// Who is to fire, unless a fleet is sunk.
    pub fn turn(&self) -> Option<Turn> {
        self.winner().is_none().then_some(self.turn)
    }

    /// 1 plus the shots fired by both sides.
    pub fn turn_number(&self) -> usize {
        self.shots.len() + 1
    }

    /// The seat that has sunk the whole enemy fleet.
    pub fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.sightings[seat].afloat() == 0)
    }

    /// The shots of both sides, in firing order.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// What `attacker` has learnt.
    pub fn sightings(&self, attacker: Seat) -> &Sightings {
        &self.sightings[attacker]
    }

    /// The secret: where `owner`'s ships lie.
    pub fn fleet(&self, owner: Seat) -> &Fleet {
        &self.fleets[owner]
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    mode: Mode,
    first: Seat,
    fleets: BySeat<Fleet>,
    shots: Vec<Cell>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    solo: bool,
}

impl From<Battle> for Record {
    fn from(Battle { mode, first, fleets, shots, solo, .. }: Battle) -> Self {
        Self { mode, first, fleets, shots: shots.iter().map(|shot| shot.at).collect(), solo }
    }
}

impl TryFrom<Record> for Battle {
    type Error = ShotError;

    fn try_from(record: Record) -> Result<Self, ShotError> {
        let mut battle = Self { solo: record.solo, ..Self::new(record.mode, record.first, record.fleets) };
        for at in record.shots {
            battle.fire(battle.turn.seat, at)?;
        }
        Ok(battle)
    }
}
