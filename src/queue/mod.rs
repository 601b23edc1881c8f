//! The queue that pairs strangers. Those who wait are only open sockets, so all that is stored is the recent pairs.

mod alias;
mod pairs;

pub use alias::ALIASES;
pub use pairs::{MAX_PAIRS, Pair, Queue, REMEMBERED_MS};
