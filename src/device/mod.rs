//! The engine that the page runs, for the games that need no server. It keeps nothing: each request brings its row, its
//! time and its randomness, and wakes the same [`Machine`](crate::machine::Machine) that the Durable Object drives.

mod daily;
mod message;

use rand::{SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    bot::Level,
    protocol::{Code, Name, NewRoom, Reason, Refusal, TokenHash, read_object},
    room::Room,
    rules::{BySeat, Mode, Seat},
};
pub use daily::DailySea;

/// What the page asks of the engine.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum EngineRequest {
    /// A new game against the computer.
    #[allow(missing_docs, reason = "as in the order for a room")]
    Practice { name: String, bot: Level, mode: Mode },
    /// A new game for two.
    #[allow(missing_docs, reason = "the names say it")]
    Pair { host: String, guest: String, mode: Mode },
    /// A new try at the sea of this date.
    #[allow(missing_docs, reason = "the name says it")]
    Daily { day: String },
    /// A socket's message, from a seat or else a watcher, to the game that `row` holds.
    #[allow(missing_docs, reason = "the names say it")]
    Say { row: String, seat: Option<Seat>, text: String },
}

/// What came of it.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EngineReply {
    /// The row to store, if it is new or has changed. The reply is not true until it is stored.
    pub row: Option<String>,
    /// The message that answers a `say`. A row that cannot be read gives none.
    pub reply: Option<String>,
    /// Why no game was made.
    pub refusal: Option<Refusal>,
    /// A daily sea's.
    pub par: Option<usize>,
}

/// Answers an [`EngineRequest`] with a [`EngineReply`], both as JSON. The same arguments always give the same answer.
#[cfg_attr(all(target_arch = "wasm32", feature = "device"), wasm_bindgen::prelude::wasm_bindgen)]
pub fn perform(ask: &str, now: f64, seed: &str) -> String {
    let rng = StdRng::from_seed(Sha256::digest(seed).into());
    // Reading through `Value`, as the rooms do, keeps a second parser for each type out of the download.
    let ask = read_object(ask.as_bytes()).ok_or(Reason::BadMessage.into());
    let handled = ask.and_then(|ask| answer(ask, now as u64, rng));
    let handled = handled.unwrap_or_else(|refusal| EngineReply { refusal: Some(refusal), ..EngineReply::default() });
    serde_json::to_string(&handled).unwrap_or_default()
}

fn answer(ask: EngineRequest, now: u64, mut rng: StdRng) -> Result<EngineReply, Refusal> {
    let (code, host) = (Code::unlisted(), token_of(Some(Seat::Host)));
    let new_room = |name: &str, bot, mode| -> Result<NewRoom, Refusal> {
        Ok(NewRoom { name: Name::clean(name)?, token: host.clone(), bot: Some(bot), mode, clock: None })
    };
    let (room, par) = match ask {
        EngineRequest::Say { row, seat, text } => return Ok(message::say(row, seat, &text, now, rng)),
        EngineRequest::Practice { name, bot, mode } => {
            (Room::new(code, new_room(&name, bot, mode)?, now, &mut rng), None)
        }
        EngineRequest::Pair { host, guest, mode } => {
            let names = BySeat { host: Name::clean(&host)?, guest: Name::clean(&guest)? };
            (Room::for_two(code, mode, names, BySeat::from_fn(|seat| token_of(Some(seat))), now), None)
        }
        EngineRequest::Daily { day } => {
            let sea = DailySea::of(&day);
            (Room::solo(code, Name::unchecked("Captain".into()), host, sea.battle(), now), Some(sea.par))
        }
    };
    Ok(EngineReply { row: Some(room.save().map_err(|_| Reason::Unavailable)?), par, ..EngineReply::default() })
}

/// Whoever holds the device holds every seat, so these guard nothing. They are in stored rows, and must not change.
fn token_of(seat: Option<Seat>) -> TokenHash {
    TokenHash::from_hex(seat.map_or("watcher", |seat| BySeat { host: "host", guest: "guest" }[seat]).into())
}
