//! Tests of the pure code. One binary, so that it is linked once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod computer;
mod device;
mod input;
mod machine;
mod notices;
mod party;
mod puzzle;
mod queue;
mod review;
mod room;
mod rules;
mod seas;
mod stats;
mod stored;
mod support;
mod voyage;
