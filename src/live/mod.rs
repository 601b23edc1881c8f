//! An awake object as a pure machine: an [`Input`] and the time go in, and [`Output`]s come out.
//! The Durable Object and the tests drive this same machine, and differ only in how they perform those.

mod admission;
mod alarm;
pub mod allowance;
mod call;
mod counting;
mod crowd;
mod hosting;
mod io;
mod machine;
mod owed;
mod pairing;
mod playing;
mod replies;
mod reviews;
mod row;
mod throttle;

pub use call::{Answer, Call, Caller};
pub use crowd::{OpenSocket, SocketId};
pub use io::{Input, Lookups, Output, Write};
pub use machine::{Machine, Settings};
pub use throttle::{Throttle, Verdict, address_key};
