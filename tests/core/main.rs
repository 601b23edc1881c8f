//! Tests of the pure code. One binary, so that it is linked once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod absence;
mod access;
mod allowance;
mod budget;
mod clock;
mod computer;
mod daily;
mod device;
mod game;
mod gathering;
mod input;
mod knockout;
mod lifetime;
mod limits;
mod party;
mod platform;
mod presence;
mod queue;
mod reclaim;
mod removal;
mod review;
mod room;
mod rules;
mod secrecy;
mod simulation;
mod stored;
mod strangers;
mod support;
mod tally;
mod undo;
