//! A room: two seats and the rounds played between them. [`Room::apply`] runs a command, [`Room::tick`] runs the clock,
//! and [`Room::view`] gives what a socket may see.

mod access;
mod amendment;
mod apply;
mod arrangement;
mod budget;
mod charges;
mod claims;
mod clock;
mod command;
mod counters;
mod formats;
mod keys;
mod message;
mod notices;
mod state;
mod strangers;
mod undo;
mod view;

pub use access::Access;
pub use amendment::{Amendment, Change};
pub use apply::Effect;
pub use arrangement::{Arrangement, Report};
pub(crate) use budget::{Account, Budget, Rate};
pub(crate) use claims::Claims;
pub use command::{Command, Emoji};
pub use keys::{SeatKey, Viewer};
pub use message::Message;
pub use state::{Arranger, Origin, Room, RoundStart};
pub use view::{BattleMove, Ending, ParentParty, RoomPhase, SeatClaim, Side, View};
