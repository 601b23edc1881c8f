//! What the server and its clients share: the values that cross the wire, their limits, and the page's addresses.
//! `typescript` writes all of it, with the commands and views, to public/src/protocol.ts.

mod address;
mod alike;
mod bodies;
mod close_code;
mod code;
mod constants;
mod envelope;
mod in_range;
mod json;
mod name;
mod pass;
mod refusal;
mod seconds;
mod token;
#[cfg(test)]
mod typescript;

pub use address::Page;
pub use bodies::{CreatedBody, HealthBody, NewChallenge, NewParty, NewRoom, PushKeyBody, StatsBody};
pub use close_code::CloseCode;
pub use code::Code;
pub use constants::*;
pub use envelope::Envelope;
pub use in_range::InRange;
pub use json::to_json;
pub(crate) use json::{read_object, to_ascii_json};
pub use name::{Gender, Name, NameError};
pub use pass::Pass;
pub use refusal::{Reason, Refusal};
pub use seconds::Seconds;
pub use token::TokenHash;
