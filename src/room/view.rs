//! What a socket may see of a room.
//!
//! Secrecy rests on [`Room::view`] being the only way from a room to a message, and on its taking the opponent's side
//! from [`Sightings`], which has no place for a hidden ship. tests/rust/room/secrecy.rs checks every byte that is sent.

use serde::Serialize;

use super::state::{Guest, Phase};
use super::{Arranger, Room, RoundStart, SeatKey, Viewer};
use crate::bot::{Captain, Level};
use crate::protocol::{Code, Gender, PROTOCOL, Seconds};
use crate::rules::{Battle, BySeat, Cell, Fleet, Mode, Move, Sea, Seat, Ship, Sightings, Sounding, Turn, Weapon};

/// The whole room from one point of view. Unless there is a clock it holds no time, and its only random part is a
/// claim's ticket.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View<'a> {
    protocol: u32,
    code: &'a Code,
    mode: Mode,
    sea: &'a Sea,
    arsenal: bool,
    arranged: Option<Arranger>,
    #[serde(rename = "gathering")]
    party: Option<ParentParty<'a>>,
    clock: Option<Seconds>,
    #[cfg_attr(test, ts(type = "number | null"))]
    due_in: Option<u64>,
    you: Option<Seat>,
    key: Option<SeatKey>,
    round: u32,
    began: RoundStart,
    phase: RoomPhase,
    turn: usize,
    order: String,
    /// Only with the arsenal. Otherwise `order` and `shots` say the same, and this would double a view's size.
    moves: Option<Vec<BattleMove<'a>>>,
    to_move: Option<Seat>,
    shots_left: Option<usize>,
    winner: Option<Seat>,
    ending: Option<Ending>,
    fleet: Option<&'a Fleet>,
    host: Side<'a>,
    guest: Option<Side<'a>>,
    claim: Option<SeatClaim<'a>>,
    can_undo: bool,
    undone_by: Option<Seat>,
    turned_out: bool,
}

/// A move, with who made it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BattleMove<'a> {
    by: Seat,
    /// The shots that its player was sure of, this one included, if that was more than 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    shots_left: Option<usize>,
    #[serde(flatten)]
    made: &'a Move,
}

/// The party that made a room.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ParentParty<'a> {
    code: &'a Code,
    friendly: bool,
}

/// A request for a seat, without the token that made it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatClaim<'a> {
    seat: Seat,
    ticket: &'a str,
    yours: bool,
}

/// A seat's public facts, the same for every viewer.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Side<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    gender: Option<Gender>,
    bot: Option<Level>,
    online: bool,
    keys: u8,
    ready: bool,
    wins: u32,
    rematch: bool,
    shots: &'a [Cell],
    hits: Vec<Cell>,
    sunk: &'a [Ship],
    weapons: Vec<Weapon>,
    soundings: Vec<Sounding>,
    shown: Option<&'a Fleet>,
    auto: bool,
    clock_placed: bool,
    clock_shots: &'a [Cell],
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RoomPhase {
    Placing,
    Battle,
    Over,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Ending {
    Sunk,
    Resigned,
    Walkover,
    Cancelled,
}

impl Room {
    pub fn view(&self, viewer: Viewer, online: BySeat<bool>, now: u64) -> View<'_> {
        let (you, key) = viewer.seat_and_key.unzip();
        let (phase, battle, over) = match &self.phase {
            Phase::Placing(_) => (RoomPhase::Placing, None, None),
            Phase::Battle(battle) => (RoomPhase::Battle, Some(battle), None),
            Phase::Over(over) => (RoomPhase::Over, Some(&over.battle), Some(over)),
            Phase::CalledOff(_) => (RoomPhase::Over, None, None),
        };
        let turn = battle.filter(|_| over.is_none()).and_then(Battle::turn);
        let clock = self.clock.as_ref();
        let has_second = |seat| self.person(seat).is_some_and(|person| person.second.is_some());
        let side = |seat: Seat, name, bot: Option<Level>| {
            let seen = battle.map(|battle| battle.sightings(seat));
            Side {
                name,
                gender: self.person(seat).and_then(|person| person.gender),
                bot,
                online: online[seat] || bot.is_some(),
                keys: 1 + u8::from(has_second(seat)),
                ready: self.locked_fleet(seat).is_some(),
                wins: self.wins[seat],
                rematch: over.is_some_and(|over| over.rematch[seat]) && self.may_offer_rematch(seat, online),
                shots: seen.map(Sightings::shots).unwrap_or_default(),
                hits: seen.map(Sightings::hits_in_order).unwrap_or_default(),
                sunk: seen.map(Sightings::sunk).unwrap_or_default(),
                weapons: seen.map_or_else(|| Weapon::issued(self.arsenal).to_vec(), |seen| seen.weapons().collect()),
                soundings: Vec::from_iter(seen.and_then(Sightings::sounding)),
                shown: over.filter(|over| over.shown[seat]).and_then(|_| self.locked_fleet(seat)),
                auto: self.is_on_auto(seat),
                clock_placed: clock.is_some_and(|clock| clock.placed[seat]),
                clock_shots: clock.map(|clock| clock.fired[seat].as_slice()).unwrap_or_default(),
            }
        };
        View {
            protocol: PROTOCOL,
            code: &self.code,
            mode: self.mode,
            sea: &self.sea,
            arsenal: self.arsenal,
            arranged: self.arranged,
            party: self.origin.as_ref().map(|origin| ParentParty { code: &origin.party, friendly: origin.friendly }),
            clock: clock.map(|clock| clock.seconds),
            due_in: self.due_at().map(|due_at| due_at.saturating_sub(now)),
            you,
            key,
            round: self.round,
            began: self.round_start(),
            phase,
            turn: battle.map_or(1, Battle::turn_number),
            order: battle.map(firing_order).unwrap_or_default(),
            moves: self.arsenal.then(|| battle.into_iter().flat_map(Battle::moves).map(BattleMove::new).collect()),
            to_move: turn.map(|turn| turn.seat),
            shots_left: turn.map(|turn| turn.shots_left),
            winner: self.winner(),
            ending: self.ending(),
            fleet: you.filter(|_| viewer.owns_fleet).and_then(|you| self.locked_fleet(you)),
            host: side(Seat::Host, self.host.name.as_str(), None),
            guest: self.guest.as_ref().map(|guest| match guest {
                Guest::Person(person) => side(Seat::Guest, person.name.as_str(), None),
                Guest::Computer(level) => {
                    side(Seat::Guest, self.captain.map_or("Computer", Captain::name), Some(*level))
                }
            }),
            claim: self.claim_shown_to(viewer),
            can_undo: key == Some(SeatKey::First) && you.and_then(|you| self.person(you)?.checkpoint).is_some(),
            undone_by: self.undone.map(|undone| undone.by).filter(|&by| !has_second(by)),
            turned_out: viewer.ejected,
        }
    }

    fn ending(&self) -> Option<Ending> {
        match &self.phase {
            Phase::Placing(_) | Phase::Battle(_) => None,
            Phase::Over(over) => Some(if over.battle.winner().is_some() { Ending::Sunk } else { Ending::Resigned }),
            Phase::CalledOff(winner) => Some(if winner.is_some() { Ending::Walkover } else { Ending::Cancelled }),
        }
    }

    /// A claimant sees its own claim. Anyone else sees the oldest, and a player sees first those that they can admit.
    fn claim_shown_to(&self, viewer: Viewer) -> Option<SeatClaim<'_>> {
        let you = viewer.seat_and_key.map(|(seat, _)| seat);
        let claim = match viewer.claim {
            Some(own) => self.claims.iter().nth(own),
            None => self.claims.iter().min_by_key(|claim| Some(claim.target) == you),
        }?;
        Some(SeatClaim { seat: claim.target, ticket: &claim.ticket, yours: viewer.claim.is_some() })
    }

    /// How this round started. Only an undo has to store that, since a rematch follows a win and freeing a seat clears
    /// the wins.
    pub(super) fn round_start(&self) -> RoundStart {
        if let Some(undone) = self.undone {
            return undone.began;
        }
        let won_this_round = u32::from(self.winner().is_some());
        match self.round {
            1 => RoundStart::Create,
            _ if self.wins.host.saturating_add(self.wins.guest) > won_this_round => RoundStart::Rematch,
            _ => RoundStart::Vacate,
        }
    }
}

impl<'a> BattleMove<'a> {
    fn new((turn, made): (Turn, &'a Move)) -> Self {
        Self { by: turn.seat, shots_left: Some(turn.shots_left).filter(|&left| left > 1), made }
    }
}

/// Spells who made each move, as `h` or `g`, after the digit of its `shots_left` if it has one.
fn firing_order(battle: &Battle) -> String {
    let mut order = String::with_capacity(battle.turn_number());
    for BattleMove { by, shots_left, .. } in battle.moves().map(BattleMove::new) {
        order.extend(shots_left.and_then(|left| char::from_digit(left as u32, 10)));
        order.push(BySeat { host: 'h', guest: 'g' }[by]);
    }
    order
}
