//! The engine: this crate compiled for the page, to play the games that need no server. Its one export is [`perform`].
//!
//! It keeps nothing between calls. Each brings the stored row, the time and a seed, and gets back the reply and any new
//! row. A game on the device has no sockets, clock or expiry, so the engine calls [`Room`] directly and links nothing
//! of `machine`, `party`, `queue` or `stats`. That, and leaving out Unicode's tables, keeps it within 170 KB gzipped.

mod hunt;
mod played;
mod task;

use rand::{SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::bot::{Level, Review};
use crate::protocol::{Code, Envelope, Name, NewRoom, Reason, Refusal, TokenHash, read_object, to_ascii_json, to_json};
use crate::puzzle::{self, Puzzle, PuzzleClues, Step};
use crate::room::{Effect, Message, Room};
use crate::rules::{BySeat, Cell, Hunt, Mode, Rules, SeaName, Seat};
use crate::stored::{Row, Stored};
pub use played::{Findings, PlayedGame, PlayedMove};
pub use task::{TaskGame, TaskHunt};

/// What the page asks of the engine.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum EngineRequest {
    /// A new game against the computer.
    Practice {
        name: String,
        bot: Level,
        mode: Mode,
        #[cfg_attr(test, ts(optional))]
        sea: Option<SeaName>,
        #[cfg_attr(test, ts(optional))]
        arsenal: Option<bool>,
    },
    /// A new game for two.
    Pair {
        host: String,
        guest: String,
        mode: Mode,
        #[cfg_attr(test, ts(optional))]
        sea: Option<SeaName>,
        #[cfg_attr(test, ts(optional))]
        arsenal: Option<bool>,
    },
    /// The puzzle of this date.
    Daily { day: String },
    /// A new game of the voyage.
    Task(TaskGame),
    /// The next step of the puzzle that `row` holds.
    Hint { row: String, pencilled: Vec<Cell> },
    /// A socket's message, from a seat or else a watcher, to the game that `row` holds.
    Say { row: String, seat: Option<Seat>, text: String },
    /// The review of a finished game, as its round 1.
    Review(PlayedGame),
}

/// What the engine answers.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EngineReply {
    /// The row to store, if it is new or has changed. The page must store it before it shows the reply.
    pub row: Option<String>,
    /// The message that answers a `say` or a `review`. A row that cannot be read gives none.
    pub reply: Option<String>,
    /// Why no game was made.
    pub refusal: Option<Refusal>,
    /// What a new puzzle shows besides its hunt.
    pub clues: Option<PuzzleClues>,
    /// The answer to a `hint`.
    pub step: Option<Step>,
}

impl EngineReply {
    fn storing(game: &impl Stored) -> Result<Self, Refusal> {
        Ok(Self { row: Some(game.save().map_err(|_| Reason::Unavailable)?), ..Self::default() })
    }

    fn storing_puzzle(Puzzle { hunt, clues }: Puzzle) -> Result<Self, Refusal> {
        Ok(Self { clues: Some(clues), ..Self::storing(&hunt)? })
    }
}

/// Answers an [`EngineRequest`] with an [`EngineReply`], both as JSON. The same arguments always give the same answer.
#[cfg_attr(all(target_arch = "wasm32", feature = "device"), wasm_bindgen::prelude::wasm_bindgen)]
pub fn perform(request: &str, now: f64, seed: &str) -> String {
    let rng = &mut StdRng::from_seed(Sha256::digest(seed).into());
    let request = read_object(request.as_bytes()).ok_or(Reason::BadMessage.into());
    let reply = request.and_then(|request| answer(request, now as u64, rng));
    let reply = reply.unwrap_or_else(|refusal| EngineReply { refusal: Some(refusal), ..EngineReply::default() });
    to_ascii_json(&reply).unwrap_or_default()
}

fn answer(request: EngineRequest, now: u64, rng: &mut StdRng) -> Result<EngineReply, Refusal> {
    let (code, token, clean) = (Code::unlisted(), token_of(Some(Seat::Host)), Name::clean_without_tables);
    match request {
        EngineRequest::Say { row, seat, text } => Ok(say(&row, seat, &text, now, rng).unwrap_or_default()),
        EngineRequest::Review(game) => {
            let reply = review_message(game.review().ok_or(Reason::BadMessage)?, 1, None);
            Ok(EngineReply { reply, ..EngineReply::default() })
        }
        EngineRequest::Hint { row, pencilled } => {
            let hunt = Hunt::load(&row).map_err(|_| Reason::BadMessage)?;
            Ok(EngineReply { step: puzzle::hint(&hunt, pencilled.into_iter().collect()), ..EngineReply::default() })
        }
        EngineRequest::Practice { name, bot, mode, sea, arsenal } => {
            let (sea, arsenal) = (sea.unwrap_or_default().sea(), arsenal == Some(true));
            let request =
                NewRoom { name: clean(&name)?, gender: None, token, bot: Some(bot), mode, sea, arsenal, clock: None };
            EngineReply::storing(&Room::new(code, request, now, rng))
        }
        EngineRequest::Pair { host, guest, mode, sea, arsenal } => {
            let rules = Rules { mode, sea: sea.unwrap_or_default().sea(), arsenal: arsenal == Some(true) };
            let names = BySeat { host: clean(&host)?, guest: clean(&guest)? };
            EngineReply::storing(&Room::for_two(code, rules, names, BySeat::from_fn(|seat| token_of(Some(seat))), now))
        }
        EngineRequest::Daily { day } => EngineReply::storing_puzzle(Puzzle::of_day(&day).ok_or(Reason::BadMessage)?),
        EngineRequest::Task(game) => game.start(now, rng),
    }
}

/// Passes a socket's message to the room or the hunt that `row` holds. Gives `None` if the row cannot be read.
fn say(row: &str, seat: Option<Seat>, text: &str, now: u64, rng: &mut StdRng) -> Option<EngineReply> {
    let row = Row::parse(row).ok()?;
    match hunt::solo_battle(&row) {
        Some(battle) => hunt::run_command(hunt::from_solo_battle(battle)?, text),
        None if row.kind() == Some(Hunt::KIND) => hunt::run_command(row.read().ok()?, text),
        None => run_command(&row.read().ok()?, seat, text, now, rng),
    }
}

/// Answers one socket message to a room as the server would.
fn run_command(room: &Room, seat: Option<Seat>, text: &str, now: u64, rng: &mut StdRng) -> Option<EngineReply> {
    let token = token_of(seat);
    let online = BySeat { host: true, guest: true };
    let Envelope { id, command } = Envelope::parse(text);
    let reply = |message: Message| to_json(&message, id).ok();
    let view = |room: &Room| reply(Message::State(&room.view(room.viewer(&token), online, now)));
    let effect =
        command.and_then(|command| room.apply_with(Name::clean_without_tables, &token, &command, online, now, rng));
    let (row, reply) = match effect {
        Err(refusal) => (None, reply(Message::Refused(&refusal))),
        Ok(Effect::Unchanged | Effect::Visibility(_)) => (None, view(room)),
        Ok(Effect::Changed(next)) => (Some(next.save().ok()?), view(&next)),
        Ok(Effect::Invite { .. } | Effect::Notify(_)) => (None, reply(Message::Refused(&Reason::NotAllowed.into()))),
        Ok(Effect::React { by, emoji }) => (None, reply(Message::React { by, emoji })),
        Ok(Effect::Review { round, battle }) => {
            (None, review_message(Review::new(battle.order(), battle.both_sightings()), round, id))
        }
    };
    Some(EngineReply { row, reply, ..EngineReply::default() })
}

/// The engine has a thread to itself, so it computes a review in one go.
fn review_message(mut review: Review, round: u32, id: Option<i64>) -> Option<String> {
    to_json(&Message::Review { round, shots: review.advance(usize::MAX)? }, id).ok()
}

/// Whoever holds the device holds every seat, so these tokens are no secret. Stored rows hold them, so they must not
/// change.
fn token_of(seat: Option<Seat>) -> TokenHash {
    TokenHash::from_hex(seat.map_or("watcher", |seat| BySeat { host: "host", guest: "guest" }[seat]).into())
}
