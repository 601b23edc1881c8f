//! A party: a knockout among people who came by one code. It creates a room for each match, receives that room's
//! result, and amends the room when a player goes or the edition is ended. The wire and the stored row call it a
//! `gathering`.

mod amendments;
mod apply;
mod bookings;
mod charges;
mod command;
mod formats;
mod knockout;
mod players;
mod results;
mod state;
mod view;

pub use command::{PartyCommand, PlayerId};
pub use knockout::Match;
pub use state::Party;
pub use view::{PartyPhase, PartyPlayer, PlayerClaim, Role, Standings};
