//! The `race` message: how far each player has got in the current sea. It has no field for a cell.

use serde::Serialize;

use super::Raid;
use crate::party::hunts::{points, shots_fired};
use crate::party::{Party, PlayerId};
use crate::protocol::TokenHash;

/// How many of the leaders a player is sent. All 64 lanes would be most of a phone's traffic.
const LEADING_LANES: usize = 5;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Race {
    #[cfg_attr(test, ts(type = r#""race""#))]
    r#type: &'static str,
    edition: u32,
    number: u32,
    lanes: Vec<Lane>,
    place: Option<usize>,
    hunting: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lane {
    player: PlayerId,
    shots: u32,
    hits: usize,
    sunk: Vec<u8>,
    score: u32,
    done: bool,
}

impl Party {
    /// The race for `token`, best first. A player gets the leaders' lanes and their own, and others get them all.
    pub fn race(&self, token: &TokenHash, is_online: &dyn Fn(&TokenHash) -> bool) -> Option<Race> {
        let (raid, you) = (self.raid.as_ref()?, self.id_of(token));
        let shown = self.players.iter().filter(|player| !player.removed);
        let mut lanes = Vec::from_iter(shown.filter_map(|player| raid.lane(player.id)));
        let standing = |lane: &Lane| super::standing(lane.score, lane.shots);
        lanes.sort_unstable_by_key(|lane| (standing(lane), lane.player));
        let own = lanes.iter().find(|lane| Some(lane.player) == you);
        let place = own.map(|own| lanes.partition_point(|lane| standing(lane) < standing(own)) + 1);
        let is_sent = |index, lane: &Lane| you.is_none_or(|you| index < LEADING_LANES || lane.player == you);
        let lanes = lanes.into_iter().enumerate().filter(|(index, lane)| is_sent(*index, lane)).map(|(_, lane)| lane);
        Some(Race { place, ..self.race_with(raid, lanes.collect(), is_online) })
    }

    /// The race with only the lane of the player whose token this is.
    pub fn lane_of(&self, token: &TokenHash, is_online: &dyn Fn(&TokenHash) -> bool) -> Option<Race> {
        let raid = self.raid.as_ref()?;
        Some(self.race_with(raid, vec![raid.lane(self.id_of(token)?)?], is_online))
    }

    fn race_with(&self, raid: &Raid, lanes: Vec<Lane>, is_online: &dyn Fn(&TokenHash) -> bool) -> Race {
        let hunting = raid.hunting(&self.players, is_online);
        Race { r#type: "race", edition: self.edition, number: raid.number, lanes, place: None, hunting }
    }
}

impl Raid {
    /// A player has a lane once they have fired in this sea.
    fn lane(&self, player: PlayerId) -> Option<Lane> {
        let hunt = self.hunts.of(player).filter(|hunt| shots_fired(hunt) > 0)?;
        Some(Lane {
            player,
            shots: shots_fired(hunt),
            hits: hunt.sightings().hits().len(),
            sunk: hunt.sightings().sunk().iter().map(|ship| ship.length()).collect(),
            score: points(hunt) * self.multiplier(),
            done: hunt.is_over(),
        })
    }
}
