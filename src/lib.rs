//! Harb al-Sufun: Battleship as a Cloudflare Worker.
//!
//! Imports run one way: `edge` → `live` → `gathering`, `queue` → `room` → `bot` → `rules`. The modules are public for the tests
//! and benchmarks alone; the supported interface is the wire protocol.

pub mod bot;
#[cfg(target_arch = "wasm32")]
mod edge;
pub mod gathering;
pub mod live;
pub mod queue;
pub mod room;
pub mod rules;
