//! The limits and fixed strings that both the server and its clients rely on.

/// Sent in every `state` and `gathering` message. Raise it when a page of the release before would misread a view.
pub const PROTOCOL: u32 = 4;

/// The WebSocket subprotocol that a client offers, beside its token.
pub const SUBPROTOCOL: &str = "sufun.v1";
/// A client that has the pass offers it as a third subprotocol, after this prefix.
pub const PASS_SUBPROTOCOL_PREFIX: &str = "pass.";
/// The request header that carries the pass.
pub const PASS_HEADER: &str = "x-pass";
/// The response header that says when a room expires unless it changes (RFC 8594).
pub const EXPIRY_HEADER: &str = "sunset";
/// The response header that says when a room last changed.
pub const CHANGED_HEADER: &str = "last-modified";
/// A client's heartbeat. The runtime answers it without waking the object.
pub const PING: &str = "ping";
pub const PONG: &str = "pong";

/// The most that a request body or a socket message may hold.
pub const MAX_MESSAGE_BYTES: usize = 2048;
/// The longest name, in characters as a reader counts them.
pub const MAX_NAME_GRAPHEMES: usize = 20;
pub const MAX_NAME_BYTES: usize = 200;
/// The usual length of a code.
pub const MIN_CODE_DIGITS: usize = 6;
/// The length of a code when shorter ones keep colliding.
pub const MAX_CODE_DIGITS: usize = 8;
/// The length of a token, in lowercase hex digits.
pub const TOKEN_DIGITS: usize = 32;
/// The length of a pass, in lowercase hex digits.
pub const PASS_DIGITS: usize = 16;
/// The most players in a party, which makes a knockout of six stages.
pub const MAX_PARTY_PLAYERS: usize = 64;

/// The shots that each player has in each sea of a raid.
pub const RAID_SHOTS: usize = 30;
/// The seas of a raid whose organiser chose no number.
pub const RAID_SEAS: u32 = 5;
pub const MAX_RAID_SEAS: u32 = 15;
/// The time for each sea of a raid whose organiser chose none.
pub const RAID_SECONDS: u32 = 120;
pub const MIN_RAID_SECONDS: u32 = 5;
pub const MAX_RAID_SECONDS: u32 = 600;
/// The pause after each sea of a raid.
pub const RAID_PAUSE_SECONDS: u32 = 12;

pub const MIN_CLOCK_SECONDS: u16 = 2;
pub const MAX_CLOCK_SECONDS: u16 = 600;
/// The time for a shot between strangers, and in a party that chose none.
pub const DEFAULT_CLOCK_SECONDS: u16 = 30;
/// The times for a shot that the page offers.
pub const CLOCK_CHOICES: [u16; 3] = [15, DEFAULT_CLOCK_SECONDS, 60];
/// Placing a fleet may take as long as this many shots.
pub const PLACING_TIME_IN_SHOTS: u64 = 4;

/// How often the page sends a heartbeat.
pub const PING_INTERVAL_MS: u64 = 3000;
/// A player is online for this long after one of their sockets connected, sent a message or pinged.
pub const ONLINE_FOR_MS: u64 = 30_000;
/// A stranger who has not fired yet is online only for this long, so that nobody waits long for a lost signal.
pub const STRANGER_ONLINE_FOR_MS: u64 = 3 * PING_INTERVAL_MS;
/// How long a room outlives its last change, unless the operator sets `ROOM_TTL_SECONDS`.
pub const DEFAULT_ROOM_TTL_SECONDS: u32 = 30 * 24 * 60 * 60;
/// How long a code works without the pass, unless the operator sets `CODE_OPEN_SECONDS`.
pub const DEFAULT_CODE_OPEN_SECONDS: u32 = 60 * 60;
pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;
