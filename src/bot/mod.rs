//! The computer player and the coach. Both are given only what an attacker knows.

mod chances;
mod clues;
mod habits;
mod hard;
mod level;
mod memory;
mod review;
mod search;

pub use chances::hit_chances;
pub use hard::hard_choices;
pub use level::Level;
pub use memory::Memory;
pub use review::{Review, ReviewedShot, ShotResult};
