//! Seats, commands and views: room + command + time + randomness → a new room or a refusal.

mod access;
mod alike;
mod amendment;
mod apply;
mod arrangement;
mod budget;
mod claims;
mod clock;
mod code;
mod command;
mod json;
mod keys;
mod message;
mod milestones;
mod name;
mod on_device;
mod refusal;
mod state;
pub(crate) mod stored;
mod strangers;
mod token;
mod undo;
mod view;
#[cfg(test)]
mod wire_types;

pub use access::{Access, Pass};
pub use amendment::{Amendment, Change};
pub use apply::Effect;
pub(crate) use apply::Step;
pub use arrangement::{Arrangement, Arranger, Origin, Report};
pub(crate) use budget::{Account, Budget, Rate};
pub(crate) use claims::Claims;
pub use clock::Seconds;
pub use code::Code;
pub(crate) use command::read_body;
pub use command::{Command, Emoji, Envelope, MAX_MESSAGE_BYTES, Order};
pub use keys::{Key, Place, Viewer};
pub use message::{Message, to_json};
pub use name::{Name, NameError};
pub use on_device::SoFar;
pub use refusal::{Reason, Refusal};
pub use state::Room;
pub use stored::LoadError;
pub use token::TokenHash;
pub use view::View;
