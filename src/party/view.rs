//! What a party's socket may see: the standings, which are the same for all, and its own role.

use serde::Serialize;

use super::table::{TableRow, winners};
use super::{Party, PlayerId, RaidView, knockout::Match, state::Player};
use crate::protocol::{Code, Gender, PROTOCOL, Seconds, TokenHash};
use crate::rules::{Mode, Sea};

/// The part of a `gathering` message that everyone is sent.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standings<'a> {
    protocol: u32,
    code: &'a Code,
    mode: Mode,
    sea: &'a Sea,
    clock: Seconds,
    edition: u32,
    phase: PartyPhase,
    door_open: bool,
    players: Vec<PartyPlayer<'a>>,
    departed: Vec<PartyPlayer<'a>>,
    matches: &'a [Match],
    champion: Option<PlayerId>,
    offer: Option<PlayerId>,
    friendlies: Vec<[PlayerId; 2]>,
    format: Format,
    table: Vec<TableRow>,
    raid: Option<RaidView<'a>>,
    author: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    author_gender: Option<Gender>,
}

/// The part of a `gathering` message that depends on the token.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Role<'a> {
    #[cfg_attr(test, ts(type = r#""gathering""#))]
    r#type: &'static str,
    organiser: bool,
    deputy: Option<PlayerId>,
    you: Option<PlayerId>,
    your_room: Option<&'a Code>,
    claims: Vec<PlayerClaim<'a>>,
    removed: Vec<PlayerId>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PartyPhase {
    Open,
    Playing,
    Over,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Format {
    Knockout,
    Raid,
    Challenge,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyPlayer<'a> {
    id: PlayerId,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    gender: Option<Gender>,
    online: bool,
    titles: u32,
    badge: u8,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerClaim<'a> {
    player: PlayerId,
    ticket: &'a str,
    yours: bool,
}

impl Party {
    pub fn standings<'a>(&'a self, is_online: &dyn Fn(&TokenHash) -> bool, now: u64) -> Standings<'a> {
        let entrant = |player: &'a Player| PartyPlayer {
            id: player.id,
            name: player.name.as_str(),
            gender: player.gender,
            online: player.has_place() && is_online(&player.token),
            titles: player.titles,
            badge: player.badge,
        };
        let friendlies = self.bookings.iter().filter(|booking| booking.for_match.is_none() && booking.is_in_play());
        let table = self.table();
        let champion = self.knockout.champion().or(winners(&table).next().filter(|_| !self.is_playing()));
        Standings {
            protocol: PROTOCOL,
            code: &self.code,
            mode: self.mode,
            sea: &self.sea,
            clock: self.clock,
            edition: self.edition,
            phase: match self.edition {
                0 => PartyPhase::Open,
                _ if self.is_playing() => PartyPhase::Playing,
                _ => PartyPhase::Over,
            },
            door_open: !self.door_shut,
            players: self.active_players().map(entrant).collect(),
            departed: self.players.iter().filter(|player| player.left && !player.removed).map(entrant).collect(),
            matches: &self.knockout.matches,
            champion,
            offer: self.open_offer(is_online),
            friendlies: friendlies.map(|booking| [booking.players.host, booking.players.guest]).collect(),
            format: match (&self.raid, &self.challenge) {
                (Some(_), _) => Format::Raid,
                (_, Some(_)) => Format::Challenge,
                _ => Format::Knockout,
            },
            raid: self.raid.as_ref().map(|raid| raid.view(&table, now)),
            table,
            author: self.challenge.as_ref().map(|challenge| challenge.author.as_str()),
            author_gender: self.challenge.as_ref().and_then(|challenge| challenge.author_gender),
        }
    }

    pub(super) fn table(&self) -> Vec<TableRow> {
        match (&self.raid, &self.challenge) {
            (Some(raid), _) => raid.table(&self.players),
            (_, Some(challenge)) => challenge.table(&self.players),
            _ => Vec::new(),
        }
    }

    /// A claim or a removal is seen only by the organiser and by its own token.
    pub fn role(&self, token: &TokenHash) -> Role<'_> {
        let organiser = self.is_run_by(token);
        let claims = self.claims.iter().filter_map(|claim| {
            let yours = claim.token == *token;
            (organiser || yours).then_some(PlayerClaim { player: claim.target, ticket: &claim.ticket, yours })
        });
        let removed = self.players.iter().filter(|player| player.removed && (organiser || player.token == *token));
        let removed = removed.map(|player| player.id).collect();
        let (you, your_room) = (self.id_of(token), self.room_of(token));
        Role {
            r#type: "gathering",
            organiser,
            deputy: self.deputy.filter(|_| organiser),
            you,
            your_room,
            claims: claims.collect(),
            removed,
        }
    }
}
