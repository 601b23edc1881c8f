//! Harb al-Sufun: Battleship as a Cloudflare Worker, and as an engine for the page.
//!
//! Imports run one way, down this list. All but `cloudflare` is pure: time and randomness come in as arguments.
//!
//! - `cloudflare` is the Worker and its Durable Object, and [`device`] is the page's engine. The cargo features of the
//!   same names choose which of the two the WebAssembly exports.
//! - [`machine`] is a Durable Object's behaviour: sockets, storing, the alarm and calls to other objects.
//! - [`party`], [`queue`] and [`stats`], and below them [`room`], are kinds of state that an object can hold.
//! - [`notices`] is what a player who is away is told by Web Push, and the key that signs it.
//! - [`hunt`] is the row and the view of a game with one attacker.
//! - [`stored`] is the form of every row, and [`protocol`] is what the server shares with its clients.
//! - [`bot`] is the computer player and the review, [`puzzle`] is Battleship solitaire, and [`rules`] is the game.
//!
//! The modules are public only for the tests and benchmarks. The supported interface is the wire protocol.

pub mod bot;
#[cfg(all(target_arch = "wasm32", feature = "cloudflare"))]
mod cloudflare;
pub mod device;
pub mod hunt;
pub mod machine;
pub mod notices;
pub mod party;
pub mod protocol;
pub mod puzzle;
pub mod queue;
pub mod room;
pub mod rules;
pub mod stats;
pub mod stored;
