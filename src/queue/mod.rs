//! Pairing strangers. Those who wait are only open sockets, so all that is kept is who was lately paired with whom.

mod alias;
mod pairs;

pub use alias::Alias;
pub use pairs::{MAX_PAIRS, Pair, Queue, REMEMBERED_MS};
