//! A knockout among people who came by one code. It asks for each match's room, hears that room's result, and amends
//! the room when a player goes or the edition is ended.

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
pub use state::Party;
pub use view::{Role, Standings};
#[cfg(test)]
pub(crate) use {
    knockout::Match,
    view::{PartyPhase, PartyPlayer, PlayerClaim},
};
