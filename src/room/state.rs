//! What a room holds. These types are the stored format: see formats.rs before changing one.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Access, Budget, Claims};
use crate::bot::{Captain, Level, Memory};
use crate::notices::Subscribers;
use crate::protocol::{Code, Gender, Name, NewRoom, Pass, Seconds, TokenHash};
use crate::rules::{Battle, BySeat, Cell, Fleet, Mode, Rules, Sea, Seat};

/// Two seats and the round between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(super) code: Code,
    pub(super) mode: Mode,
    #[serde(default, skip_serializing_if = "Sea::is_classic")]
    pub(super) sea: Sea,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) arsenal: bool,
    pub(super) host: Person,
    pub(super) guest: Option<Guest>,
    pub(super) wins: BySeat<u32>,
    pub(super) round: u32,
    /// Who has the first shot of this round.
    pub(super) first: Seat,
    pub(super) phase: Phase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) access: Option<Access>,
    #[serde(default, skip_serializing_if = "Claims::is_empty")]
    pub(super) claims: Claims<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) undone: Option<Undone>,
    #[serde(default, skip_serializing_if = "Budget::is_full")]
    pub(super) budget: Budget,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) arranged: Option<Arranger>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) origin: Option<Origin>,
    /// A round has ended or a rematch has begun, and the party has yet to acknowledge the report of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) unreported: bool,
    /// The tokens of the guest whom the host ejected. They cannot join again until someone else has taken the seat.
    #[serde(default, rename = "turned_out", skip_serializing_if = "Vec::is_empty")]
    pub(super) ejected: Vec<TokenHash>,
    /// What the hard computer found in earlier rounds.
    #[serde(default, skip_serializing_if = "Memory::is_empty")]
    pub(super) memory: Memory,
    /// Whose habit the computer has. Only a game on the device has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) captain: Option<Captain>,
    #[serde(default, skip_serializing_if = "Subscribers::is_empty")]
    pub(super) subscribers: Subscribers,
    /// Milliseconds since 1970.
    pub(super) changed_at: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Guest {
    Person(Person),
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Placing(BySeat<Option<Fleet>>),
    Battle(Battle),
    Over(Finished),
    /// The round ended without a finished battle. Any winner has won by walkover.
    CalledOff(Option<Seat>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Finished {
    pub battle: Battle,
    pub winner: Seat,
    pub rematch: BySeat<bool>,
    pub shown: BySeat<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Person {
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
    pub token: TokenHash,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second: Option<TokenHash>,
    /// The token that locked this round's fleet, unless that was the first. It may have lost the seat since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locked_by: Option<TokenHash>,
    /// Exists from when a second token is admitted until the first token confirms or revokes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checkpoint: Option<Checkpoint>,
}

impl Person {
    pub fn new(name: Name, gender: Option<Gender>, token: TokenHash) -> Self {
        Self { name, gender, token, second: None, locked_by: None, checkpoint: None }
    }
}

/// What an undo goes back to. It is kept when a second token is replaced, or replacing one would hide what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub wins: BySeat<u32>,
    /// The last round that a second token changed or started.
    pub touched: Option<u32>,
}

/// An undo that began this round, or came during it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Undone {
    pub by: Seat,
    /// Stored because the score no longer shows how the round started.
    pub began: RoundStart,
}

/// What started this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RoundStart {
    Create,
    Rematch,
    Vacate,
    Undo,
}

/// One round's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    pub seconds: Seconds,
    pub started: bool,
    /// The deadline in milliseconds since 1970, while the clock is running.
    pub due_at: Option<u64>,
    /// How many times in a row each seat has run out of time.
    #[serde(rename = "lapses")]
    pub timeouts: BySeat<u8>,
    /// Which players have connected to a knockout's match.
    #[serde(default, rename = "came")]
    pub arrived: BySeat<bool>,
    /// Whose fleets the clock placed.
    pub placed: BySeat<bool>,
    /// The shots that the clock fired for each seat.
    pub fired: BySeat<Vec<Cell>>,
}

impl Clock {
    pub fn new(seconds: Seconds) -> Self {
        let (timeouts, arrived, placed, fired) = Default::default();
        Self { seconds, started: false, due_at: None, timeouts, arrived, placed, fired }
    }

    /// The clock of a round that is called off. The report to the party still needs to say who arrived.
    pub fn stopped(self) -> Self {
        Self { arrived: self.arrived, ..Self::new(self.seconds) }
    }
}

/// What seated a room's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Arranger {
    Queue,
    #[serde(rename = "gathering")]
    Party,
}

/// Which of a party's games a room is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    #[serde(rename = "gathering")]
    pub party: Code,
    /// The number of the party's booking, which is never reused in any edition.
    pub booking: u32,
    /// The game is not part of the knockout.
    pub friendly: bool,
    /// The party's pass, which opens this room too. The room never gives it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pass: Option<Pass>,
}

impl Room {
    /// A room in its first round, with the host seated.
    pub fn new(code: Code, new_room: NewRoom, now: u64, rng: &mut impl Rng) -> Self {
        let NewRoom { name, gender, token, bot, mode, sea, arsenal, clock } = new_room;
        let mut room = Self {
            guest: bot.map(Guest::Computer),
            clock: clock.map(Clock::new),
            ..Self::with_host(code, Rules { mode, sea, arsenal }, Person::new(name, gender, token), now)
        };
        room.advance(rng);
        room
    }

    /// Gives the computer of a new room a captain's habit, and a fleet to suit it.
    pub fn with_captain(self, captain: Captain, rng: &mut impl Rng) -> Self {
        let phase = Phase::Placing(BySeat { host: None, guest: Some(captain.place(&self.sea, rng)) });
        Self { captain: Some(captain), phase, ..self }
    }

    /// A room for two people who share a device.
    pub fn for_two(code: Code, rules: Rules, names: BySeat<Name>, tokens: BySeat<TokenHash>, now: u64) -> Self {
        let guest = Some(Guest::Person(Person::new(names.guest, None, tokens.guest)));
        Self { guest, ..Self::with_host(code, rules, Person::new(names.host, None, tokens.host), now) }
    }

    pub(super) fn with_host(code: Code, Rules { mode, sea, arsenal }: Rules, host: Person, now: u64) -> Self {
        Self {
            code,
            mode,
            sea,
            arsenal,
            host,
            guest: None,
            wins: BySeat::default(),
            round: 1,
            first: Seat::Host,
            phase: Phase::Placing(BySeat::default()),
            access: None,
            claims: Claims::default(),
            undone: None,
            budget: Budget::default(),
            clock: None,
            arranged: None,
            origin: None,
            unreported: false,
            ejected: Vec::new(),
            memory: Memory::default(),
            captain: None,
            subscribers: Subscribers::default(),
            changed_at: now,
        }
    }

    pub(super) fn rules(&self) -> Rules {
        Rules { mode: self.mode, sea: self.sea, arsenal: self.arsenal }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// When the room's lifetime was last renewed, in milliseconds since 1970.
    pub fn changed_at(&self) -> u64 {
        self.changed_at
    }

    /// The number of moves in the current battle, or 0 in any other phase.
    pub fn moves_made(&self) -> usize {
        if let Phase::Battle(battle) = &self.phase { battle.moves().len() } else { 0 }
    }

    /// The pass and the code's state. A room that has none is always open.
    pub fn access(&self) -> Option<Access> {
        self.access
    }

    /// The room with this pass, and its code opened at `now`.
    pub fn opened(self, pass: Pass, now: u64) -> Self {
        Self { access: Some(Access::new(pass, now)), changed_at: now, ..self }
    }

    /// Whether `pass` is the room's own or its party's.
    pub fn is_opened_by(&self, pass: Pass) -> bool {
        self.access.is_some_and(|access| access.pass == pass)
            || self.origin.as_ref().is_some_and(|origin| origin.pass == Some(pass))
    }

    /// The person in a seat, unless it is free or the computer's.
    pub(super) fn person(&self, seat: Seat) -> Option<&Person> {
        match (seat, &self.guest) {
            (Seat::Host, _) => Some(&self.host),
            (Seat::Guest, Some(Guest::Person(guest))) => Some(guest),
            _ => None,
        }
    }

    pub(super) fn person_mut(&mut self, seat: Seat) -> Option<&mut Person> {
        match (seat, &mut self.guest) {
            (Seat::Host, _) => Some(&mut self.host),
            (Seat::Guest, Some(Guest::Person(guest))) => Some(guest),
            _ => None,
        }
    }

    /// Whether the round has ended, in any way.
    pub(super) fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Over(_) | Phase::CalledOff(_))
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        match &self.phase {
            Phase::Placing(_) | Phase::Battle(_) => None,
            Phase::Over(over) => Some(over.winner),
            Phase::CalledOff(winner) => *winner,
        }
    }

    pub(super) fn locked_fleet(&self, owner: Seat) -> Option<&Fleet> {
        match &self.phase {
            Phase::Placing(fleets) => fleets[owner].as_ref(),
            Phase::Battle(battle) => Some(battle.fleet(owner)),
            Phase::Over(over) => Some(over.battle.fleet(owner)),
            Phase::CalledOff(_) => None,
        }
    }

    pub(super) fn computer(&self) -> Option<Level> {
        match self.guest {
            Some(Guest::Computer(level)) => Some(level),
            _ => None,
        }
    }
}
