//! What a gathering holds. These types, and those of its knockout and bookings, are a stored format.

use serde::{Deserialize, Serialize};

use super::{Order, bookings::Booking, knockout::Knockout};
use crate::{
    room::{Access, Budget, Claims, Code, Name, Pass, Seconds, TokenHash},
    rules::Mode,
};

/// Six stages.
pub const MOST_PLAYERS: usize = 64;

/// Counted from 1, and never given twice in a gathering.
pub type PlayerId = u32;

/// Its players, and the edition that was last drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gathering {
    pub(super) code: Code,
    pub(super) organiser: TokenHash,
    /// A player who has the organiser's role too.
    pub(super) deputy: Option<PlayerId>,
    pub(super) mode: Mode,
    pub(super) clock: Seconds,
    /// In order of arrival.
    pub(super) players: Vec<Player>,
    pub(super) last_player: PlayerId,
    pub(super) edition: u32,
    pub(super) knockout: Knockout,
    pub(super) bookings: Vec<Booking>,
    pub(super) last_booking: u32,
    /// Who waits for a friendly.
    pub(super) offer: Option<PlayerId>,
    pub(super) access: Option<Access>,
    pub(super) claims: Claims<PlayerId>,
    #[serde(default)]
    pub(super) budget: Budget,
    /// Milliseconds since 1970.
    pub(super) changed_at: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub token: TokenHash,
    pub titles: u32,
}

impl Gathering {
    /// One that nobody has entered.
    pub fn new(code: Code, Order { token, mode, clock }: Order, now: u64) -> Self {
        Self {
            code,
            organiser: token,
            deputy: None,
            mode,
            clock,
            players: Vec::new(),
            last_player: 0,
            edition: 0,
            knockout: Knockout::default(),
            bookings: Vec::new(),
            last_booking: 0,
            offer: None,
            access: None,
            claims: Claims::default(),
            budget: Budget::default(),
            changed_at: now,
        }
    }

    /// When its life was last lengthened, in milliseconds since 1970.
    pub fn changed_at(&self) -> u64 {
        self.changed_at
    }

    /// The player whose token this is.
    pub fn id_of(&self, token: &TokenHash) -> Option<PlayerId> {
        self.players.iter().find(|player| player.token == *token).map(|player| player.id)
    }

    /// Whether it is the organiser's token, or a player's.
    pub fn knows(&self, token: &TokenHash) -> bool {
        self.organiser == *token || self.id_of(token).is_some()
    }

    /// `None` for a gathering that is always open.
    pub fn access(&self) -> Option<Access> {
        self.access
    }

    /// The gathering with this pass, and its code opened at `now`.
    pub fn opened(self, pass: Option<Pass>, now: u64) -> Self {
        Self { access: pass.map(|pass| Access::new(pass, now)), changed_at: now, ..self }
    }

    pub(super) fn is_run_by(&self, token: &TokenHash) -> bool {
        self.organiser == *token || self.id_of(token).is_some_and(|id| self.deputy == Some(id))
    }

    pub(super) fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub(super) fn player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }
}
