//! An awake object as a pure machine: an [`Input`] and the time go in, and [`Output`]s come out.
//! The Durable Object and the tests drive this same machine, and differ only in how they perform those.

mod alarm;
mod call;
mod io;
mod kinds;
mod machine;
mod outbox;
pub mod quota;
mod replies;
mod row;
mod sockets;
mod throttle;

pub use call::{Answer, Call, Caller};
pub use io::{Input, Lookups, Output, Write};
pub use machine::{Machine, Settings};
pub use sockets::{OpenSocket, SocketId};
pub use throttle::{Throttle, Verdict, address_key};
