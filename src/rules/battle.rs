use serde::{Deserialize, Serialize, Serializer};

use super::{
    Aim, BySeat, Fleet, Hunt, Mode, Move, MoveError, Outcome, ReplayError, Sea, Seat, Sightings, Turn, Weapon,
};

/// What is agreed before a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub mode: Mode,
    pub sea: Sea,
    /// Each player has each weapon once.
    pub arsenal: bool,
}

/// Two hunts that take turns. Like a hunt, it is stored as a record and replayed on loading.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Record")]
pub struct Battle {
    rules: Rules,
    first: Seat,
    /// By attacker.
    hunts: BySeat<Hunt>,
    /// The turn in which each move was made.
    past_turns: Vec<Turn>,
    turn: Turn,
}

impl Battle {
    /// A battle in which `first` is about to fire. The `fleets` must suit the sea.
    pub fn new(rules: Rules, first: Seat, fleets: BySeat<Fleet>) -> Self {
        let Rules { mode, sea, arsenal } = rules;
        let hunts = BySeat::from_fn(|seat| Hunt::new(sea, fleets[seat.other()], Weapon::issued(arsenal), None));
        Self { rules, first, hunts, past_turns: Vec::new(), turn: mode.first_turn(first, sea.ships().len()) }
    }

    /// Makes one move, which is one shot of the turn. A refused one changes nothing.
    pub fn fire(&mut self, by: Seat, aim: Aim) -> Result<Outcome, MoveError> {
        if self.turn().is_none_or(|turn| turn.seat != by) {
            return Err(MoveError::NotYourTurn);
        }
        let outcome = self.hunts[by].fire(aim)?;
        self.past_turns.push(self.turn);
        let afloat = BySeat::from_fn(|seat| self.sightings(seat.other()).afloat());
        self.turn = self.rules.mode.next_turn(self.turn, outcome, afloat);
        Ok(outcome)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who is to fire, unless a fleet is sunk.
    pub fn turn(&self) -> Option<Turn> {
        self.winner().is_none().then_some(self.turn)
    }

    /// 1 plus the moves made by both sides.
    pub fn turn_number(&self) -> usize {
        self.past_turns.len() + 1
    }

    /// The seat that has sunk the whole enemy fleet.
    pub fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.hunts[seat].is_over())
    }

    /// The moves of both sides in order, each with the turn in which it was made.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (Turn, &Move)> {
        let mut made = BySeat::<usize>::default();
        self.past_turns.iter().map(move |&turn| {
            made[turn.seat] += 1;
            (turn, &self.sightings(turn.seat).moves()[made[turn.seat] - 1])
        })
    }

    /// Who made each move.
    pub fn order(&self) -> Vec<Seat> {
        self.past_turns.iter().map(|turn| turn.seat).collect()
    }

    /// What each side has learnt, with no fleet.
    pub fn both_sightings(&self) -> BySeat<Sightings> {
        BySeat::from_fn(|seat| self.sightings(seat).clone())
    }

    /// What `attacker` has learnt.
    pub fn sightings(&self, attacker: Seat) -> &Sightings {
        self.hunts[attacker].sightings()
    }

    /// The secret: where `owner`'s ships lie.
    pub fn fleet(&self, owner: Seat) -> &Fleet {
        self.hunts[owner.other()].fleet()
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    mode: Mode,
    #[serde(default, skip_serializing_if = "Sea::is_classic")]
    sea: Sea,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    arsenal: bool,
    first: Seat,
    fleets: BySeat<Fleet>,
    shots: Vec<Aim>,
}

impl Serialize for Battle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Rules { mode, sea, arsenal } = self.rules;
        let fleets = BySeat::from_fn(|seat| *self.fleet(seat));
        let shots = self.moves().map(|(_, made)| made.aim()).collect();
        Record { mode, sea, arsenal, first: self.first, fleets, shots }.serialize(serializer)
    }
}

impl TryFrom<Record> for Battle {
    type Error = ReplayError;

    fn try_from(Record { mode, sea, arsenal, first, fleets, shots }: Record) -> Result<Self, ReplayError> {
        fleets.host.check(&sea).and(fleets.guest.check(&sea)).map_err(|_| ReplayError)?;
        let mut battle = Self::new(Rules { mode, sea, arsenal }, first, fleets);
        for aim in shots {
            battle.fire(battle.turn.seat, aim).map_err(|_| ReplayError)?;
        }
        Ok(battle)
    }
}
