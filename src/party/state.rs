//! What a party holds. These types and those of its fields are the stored format: see formats.rs before changing one.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{PlayerId, challenge::Challenge, knockout::Knockout, raid::Raid};
use crate::notices::Subscribers;
use crate::protocol::{Code, Gender, Name, NewParty, Pass, Seconds, TokenHash};
use crate::room::{Access, Amendment, Budget, Claims, Report};
use crate::rules::{BySeat, Mode, Sea};

/// A party's players, and the edition that was last started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub(super) code: Code,
    pub(super) organiser: TokenHash,
    /// A player who has the organiser's role too.
    pub(super) deputy: Option<PlayerId>,
    pub(super) mode: Mode,
    /// The sea of every room that is made from now on.
    #[serde(default, skip_serializing_if = "Sea::is_classic")]
    pub(super) sea: Sea,
    pub(super) clock: Seconds,
    /// In order of arrival, with some who have left or were removed.
    pub(super) players: Vec<Player>,
    #[serde(default)]
    pub(super) door_shut: bool,
    pub(super) last_player: PlayerId,
    pub(super) edition: u32,
    /// It has no matches unless the edition is a knockout.
    pub(super) knockout: Knockout,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) raid: Option<Raid>,
    /// A party that is made as a challenge never has another edition.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) challenge: Option<Challenge>,
    pub(super) bookings: Vec<Booking>,
    pub(super) last_booking: u32,
    /// The latest rooms, kept so that a removed player's name can be erased from them.
    #[serde(default)]
    pub(super) rooms: Vec<MadeRoom>,
    /// The amendments that their rooms have yet to acknowledge, oldest first.
    #[serde(default)]
    pub(super) amendments: Vec<Amendment>,
    /// The player who is waiting for a friendly.
    pub(super) offer: Option<PlayerId>,
    pub(super) access: Option<Access>,
    pub(super) claims: Claims<PlayerId>,
    #[serde(default)]
    pub(super) budget: Budget,
    #[serde(default, skip_serializing_if = "Subscribers::is_empty")]
    pub(super) subscribers: Subscribers,
    /// Milliseconds since 1970.
    pub(super) changed_at: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub id: PlayerId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
    pub token: TokenHash,
    pub titles: u32,
    /// The number of their colour and creature on the page. No two current players have the same.
    pub badge: u8,
    /// They left by their own choice. Their name stays with their results.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub left: bool,
    /// The organiser removed them. Their name is shown to nobody, and is kept only so that this can be undone.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub removed: bool,
}

impl Player {
    pub fn has_place(&self) -> bool {
        !self.left && !self.removed
    }
}

/// A room's code, its host and its guest.
pub(super) type MadeRoom = (Code, PlayerId, PlayerId);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Booking {
    pub number: u32,
    /// The index of its match in the knockout. A friendly has none.
    pub for_match: Option<usize>,
    pub players: BySeat<PlayerId>,
    /// The players' tokens as the room has them, which lags while an amendment is pending.
    pub tokens: BySeat<TokenHash>,
    pub code: Code,
    /// How many codes it drew that were in use.
    pub collisions: usize,
    pub made: bool,
    /// How often a round has ended or a rematch begun. It only grows, so reports may come in any order.
    #[serde(default)]
    pub progress: u32,
}

impl Booking {
    pub fn is_in_play(&self) -> bool {
        self.made && self.progress.is_multiple_of(2)
    }

    pub fn record_round(&mut self, report: &Report) {
        self.progress =
            self.progress.max(report.rematches.saturating_mul(2).saturating_add(u32::from(!report.in_play)));
    }
}

impl Party {
    pub fn new(code: Code, NewParty { token, mode, sea, clock }: NewParty, now: u64) -> Self {
        Self {
            code,
            organiser: token,
            deputy: None,
            mode,
            sea,
            clock,
            players: Vec::new(),
            door_shut: false,
            last_player: 0,
            edition: 0,
            knockout: Knockout::default(),
            raid: None,
            challenge: None,
            bookings: Vec::new(),
            last_booking: 0,
            rooms: Vec::new(),
            amendments: Vec::new(),
            offer: None,
            access: None,
            claims: Claims::default(),
            budget: Budget::default(),
            subscribers: Subscribers::default(),
            changed_at: now,
        }
    }

    /// When the party's lifetime was last renewed, in milliseconds since 1970.
    pub fn changed_at(&self) -> u64 {
        self.changed_at
    }

    /// The player whose token this is.
    pub fn id_of(&self, token: &TokenHash) -> Option<PlayerId> {
        self.active_players().find(|player| player.token == *token).map(|player| player.id)
    }

    /// Whether `token` is the organiser's or a player's.
    pub fn is_member(&self, token: &TokenHash) -> bool {
        self.organiser == *token || self.id_of(token).is_some()
    }

    /// The pass and the code's state. A party that has none is always open.
    pub fn access(&self) -> Option<Access> {
        self.access
    }

    /// The party with this pass, and its code opened at `now`.
    pub fn opened(self, pass: Pass, now: u64) -> Self {
        Self { access: Some(Access::new(pass, now)), changed_at: now, ..self }
    }

    /// Whether `token` is the organiser's or their deputy's.
    pub fn is_run_by(&self, token: &TokenHash) -> bool {
        self.organiser == *token || self.id_of(token).is_some_and(|id| self.deputy == Some(id))
    }

    /// Whether an edition has started and is not over.
    pub(super) fn is_playing(&self) -> bool {
        self.knockout.is_being_played()
            || self.is_raiding()
            || self.challenge.as_ref().is_some_and(|challenge| !challenge.over)
    }

    /// The players who have neither left nor been removed.
    pub(super) fn active_players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.has_place())
    }

    /// Finds a player who has neither left nor been removed.
    pub(super) fn player(&self, id: PlayerId) -> Option<&Player> {
        self.active_players().find(|player| player.id == id)
    }

    /// Whether a player has a place, and is online.
    pub(super) fn is_present(&self, id: PlayerId, is_online: &dyn Fn(&TokenHash) -> bool) -> bool {
        self.player(id).is_some_and(|player| is_online(&player.token))
    }

    /// Finds a player, even one who has left or was removed.
    pub(super) fn any_player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }
}
