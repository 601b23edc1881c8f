//! Harb al-Sufun: Battleship as a Cloudflare Worker.
//!
//! Imports run one way: `edge`, `local` → `live` → `gathering`, `queue`, `tally` → `room` → `bot` → `rules`. The modules are public
//! for the tests and benchmarks alone; the supported interface is the wire protocol.

pub mod bot;
#[cfg(all(target_arch = "wasm32", feature = "cloudflare"))]
mod cloudflare;
pub mod device;
pub mod machine;
pub mod party;
pub mod protocol;
pub mod queue;
pub mod room;
pub mod rules;
pub mod stats;

/// False in the page's engine, which is a download. It meets only messages to rooms, and its names never leave the
/// device, so the compiler can leave out parties, the queue, the tally and Unicode's tables.
const AT_THE_EDGE: bool = cfg!(feature = "cloudflare");
