mod admission;
mod party;
mod queue;
pub(crate) mod reviews;
mod room;
mod stats;
