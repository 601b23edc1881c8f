//! The game itself: no I/O, no clock and no randomness of its own.

mod battle;
mod cell;
mod cell_set;
mod fleet;
mod fleet_error;
mod hunt;
mod mode;
mod moves;
mod sea;
mod seat;
mod ship;
mod sightings;
mod symmetry;
mod weapon;

pub use battle::{Battle, Rules};
pub use cell::{Cell, CellError, MAX_SEA_SIZE};
pub use cell_set::{CellSet, Direction};
pub use fleet::Fleet;
pub use fleet_error::FleetError;
pub use hunt::{Hunt, ReplayError};
pub use mode::{LONG_TURN_MISSES, Mode, Turn};
pub use moves::{Aim, Move, MoveError, Outcome, Sounding};
pub use sea::{MAX_SHIP_LENGTH, MAX_SHIPS, MIN_SEA_SIZE, MIN_SHIP_LENGTH, Sea, SeaError, SeaName};
pub use seat::{BySeat, Seat};
pub use ship::Ship;
pub use sightings::Sightings;
pub use symmetry::Symmetry;
pub use weapon::Weapon;
