//! A knockout among people who came by one code. It asks for each match's room, hears that room's result, and amends
//! the room when a player goes or the edition is ended.

mod amendments;
mod apply;
mod bookings;
mod budget;
mod command;
mod knockout;
mod players;
mod results;
mod state;
mod stored;
mod view;

pub use command::PartyCommand;
pub use state::{Party, PlayerId};
pub use view::{Role, Standings};
#[cfg(test)]
pub(crate) use {
    knockout::Match,
    view::{PartyPhase, PartyPlayer, PlayerClaim},
};
