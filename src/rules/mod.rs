//! The game itself: no I/O, no clock and no randomness of its own.

mod battle;
mod cell;
mod cell_set;
mod fleet;
mod fleet_error;
mod mode;
mod seat;
mod ship;
mod sightings;

pub use battle::{Battle, Shot, ShotError};
pub use cell::{BOARD_SIZE, Cell, CellError};
pub use cell_set::{CellSet, Direction};
pub use fleet::{Fleet, SHIP_LENGTHS};
pub use fleet_error::FleetError;
pub use mode::{Mode, Turn};
pub use seat::{BySeat, Seat};
pub use ship::Ship;
pub use sightings::{Outcome, Sightings};
