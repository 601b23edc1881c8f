//! A party: people who came by one code, and play a knockout, a raid or a challenge. The wire and the stored row call
//! it a `gathering`.
//!
//! For a knockout it creates a room for each match, receives that room's result, and amends the room when a player goes
//! or the edition is ended. A raid or a challenge has no rooms: the party itself holds each player's hunt.

mod amendments;
mod apply;
mod bookings;
mod challenge;
mod charges;
mod command;
mod counters;
mod formats;
mod hunting;
mod hunts;
mod knockout;
mod notices;
mod players;
mod raid;
mod results;
mod state;
mod table;
mod view;

pub use apply::PartyEffect;
pub use command::{EditionFormat, PartyCommand, PlayerId};
pub use hunting::PartyHunt;
pub use knockout::Match;
pub use raid::{Award, AwardKind, Lane, Race, RaidStage, RaidView};
pub use state::Party;
pub use table::TableRow;
pub use view::{Format, PartyPhase, PartyPlayer, PlayerClaim, Role, Standings};
