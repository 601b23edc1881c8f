//! A Durable Object's behaviour, written sans-I/O: the [`Machine`] takes an [`Input`] and the time, and returns
//! [`Output`]s. It performs none of them. A driver does, and feeds each outcome back as another input:
//!
//! ```text
//! let mut inputs = vec![event];
//! while let Some(input) = inputs.pop() {
//!     for output in machine.handle(input, now, &lookups) {
//!         match output {
//!             Output::Store(row) => inputs.push(Input::Stored(storage.write(&row))),
//!             Output::Send { to, text } => sockets.send(&to, &text),
//!             …
//!         }
//!     }
//! }
//! ```
//!
//! There are two drivers: src/cloudflare/driver.rs, and tests/rust/support/platform.rs, which runs in virtual time.
//!
//! The object's row says whether it is a room, a party, the queue, the stats or the push key, and `kinds` has a handler
//! for each.
//! A handler stores before it tells. It makes a change on a copy, asks for that to be stored, and adopts and broadcasts
//! it only when [`Input::Stored`] reports success. Storage is synchronous, so no other event can come in between.

mod call;
mod context;
mod dispatch;
mod io;
mod kinds;
mod outbox;
pub mod quota;
mod read_error;
mod sockets;
mod throttle;

pub use call::{Answer, Call, Caller};
pub use context::Settings;
pub use dispatch::Machine;
pub use io::{Input, Output};
pub use sockets::{Lookups, OpenSocket, SocketId};
pub use throttle::{Throttle, Verdict, address_key};
