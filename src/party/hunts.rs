//! One hidden fleet, and each player's hunt for a turned or mirrored copy of it. A raid has one of these for each sea,
//! and a challenge has just one.

use std::rc::Rc;

use rand::Rng;
use serde::{Deserialize, Serialize, Serializer};

use super::PlayerId;
use crate::rules::{Aim, Cell, Fleet, Hunt, MoveError, ReplayError, Sea, Symmetry};

const POINTS_PER_HIT: usize = 100;
const POINTS_PER_SHIP: usize = 200;
/// For each shot that is left when the whole fleet is sunk.
const POINTS_PER_SPARE_SHOT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Record")]
pub(super) struct Hunts {
    sea: Sea,
    fleet: Fleet,
    budget: Option<usize>,
    /// Each shot changes a copy of the party. Sharing these keeps it from copying the other players' hunts.
    hunters: Vec<Rc<Hunter>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Hunter {
    player: PlayerId,
    symmetry: Symmetry,
    hunt: Hunt,
}

impl Hunts {
    pub fn new(sea: Sea, fleet: Fleet, budget: Option<usize>) -> Self {
        Self { sea, fleet, budget, hunters: Vec::new() }
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    /// The secret, before it is turned for anyone.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    pub fn of(&self, player: PlayerId) -> Option<&Hunt> {
        self.hunters.iter().find(|hunter| hunter.player == player).map(|hunter| &hunter.hunt)
    }

    /// How many hunts are over.
    pub fn finished(&self) -> usize {
        self.hunters.iter().filter(|hunter| hunter.hunt.is_over()).count()
    }

    /// Begins a player's hunt, unless they have one.
    pub fn add(&mut self, player: PlayerId, rng: &mut impl Rng) {
        if self.of(player).is_none() {
            self.hunters.extend(self.replay(player, Symmetry::random(rng), Vec::new()).ok());
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(PlayerId) -> bool) {
        self.hunters.retain(|hunter| is_kept(hunter.player));
    }

    pub fn fire(&mut self, player: PlayerId, at: Cell) -> Result<(), MoveError> {
        let hunter = self.hunters.iter_mut().find(|hunter| hunter.player == player).ok_or(MoveError::HuntOver)?;
        Rc::make_mut(hunter).hunt.fire(at.into()).map(drop)
    }

    /// For each cell of the unturned sea, in reading order, how many of the counted players fired at their copy of it.
    pub fn heat(&self, is_counted: impl Fn(PlayerId) -> bool) -> Vec<usize> {
        let counted = Vec::from_iter(self.hunters.iter().filter(|hunter| is_counted(hunter.player)));
        let fired_at =
            |hunter: &Hunter, at| hunter.hunt.sightings().tried().contains(hunter.symmetry.cell(&self.sea, at));
        self.sea.cells().iter().map(|at| counted.iter().filter(|hunter| fired_at(hunter, at)).count()).collect()
    }

    fn replay(&self, player: PlayerId, symmetry: Symmetry, shots: Vec<Aim>) -> Result<Rc<Hunter>, ReplayError> {
        let fleet = symmetry.fleet(&self.sea, &self.fleet).map_err(|_| ReplayError)?;
        Ok(Rc::new(Hunter { player, symmetry, hunt: Hunt::new(self.sea, fleet, &[], self.budget).replay(shots)? }))
    }
}

/// What a hunt has scored so far, before any doubling.
pub(super) fn points(hunt: &Hunt) -> u32 {
    let seen = hunt.sightings();
    let spare = hunt.shots_left().filter(|_| seen.afloat() == 0).unwrap_or(0);
    (seen.hits().len() * POINTS_PER_HIT + seen.sunk().len() * POINTS_PER_SHIP + spare * POINTS_PER_SPARE_SHOT) as u32
}

pub(super) fn shots_fired(hunt: &Hunt) -> u32 {
    hunt.sightings().shots().len() as u32
}

/// The whole row is written for each shot, so a hunt is stored briefly, as in `[7, 5, "C3 D3 E3"]`.
#[derive(Serialize, Deserialize)]
struct Record {
    sea: Sea,
    fleet: Fleet,
    budget: Option<usize>,
    hunters: Vec<(PlayerId, Symmetry, String)>,
}

impl Serialize for Hunts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shots = |hunt: &Hunt| Vec::from_iter(hunt.sightings().shots().iter().map(|at| at.name())).join(" ");
        let hunters = self.hunters.iter().map(|hunter| (hunter.player, hunter.symmetry, shots(&hunter.hunt))).collect();
        Record { sea: self.sea, fleet: self.fleet, budget: self.budget, hunters }.serialize(serializer)
    }
}

impl TryFrom<Record> for Hunts {
    type Error = ReplayError;

    fn try_from(Record { sea, fleet, budget, hunters }: Record) -> Result<Self, ReplayError> {
        let mut hunts = Self::new(sea, fleet, budget);
        for (player, symmetry, shots) in hunters {
            let shots: Result<_, _> = shots.split_terminator(' ').map(|at| at.parse::<Cell>().map(Aim::from)).collect();
            hunts.hunters.push(hunts.replay(player, symmetry, shots.map_err(|_| ReplayError)?)?);
        }
        Ok(hunts)
    }
}
