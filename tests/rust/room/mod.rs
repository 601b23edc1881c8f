//! A room, played over its sockets.

mod arsenal;
mod clock;
mod commands;
mod presence;
mod reclaim;
pub mod secrecy;
mod simulation;
mod strangers;
mod undo;
