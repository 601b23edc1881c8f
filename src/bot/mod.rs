//! The computer player and the review. Both are given only what an attacker knows, and never a fleet.
//!
//! A wound is a hit on a ship that is still afloat, and a wreck is a ship that has sunk. docs/computer.md has the
//! method.

mod captain;
mod chances;
mod clues;
mod habits;
mod hard;
mod level;
mod memory;
mod places;
mod review;
mod search;
mod weapons;

pub use captain::Captain;
pub use chances::{chance_of_any_hit, hit_chances};
pub use hard::hard_choices;
pub use level::Level;
pub use memory::Memory;
pub use review::{Review, ReviewedShot};
