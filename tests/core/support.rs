use harb_al_sufun::{
    bot::Level,
    room::{Code, Effect, Envelope, Order, Reason, Room, TokenHash},
    rules::{BySeat, Cell, Fleet, Mode, Seat, Sightings},
};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

pub const HOST_SHIPS: [&str; 5] = ["F10-J10", "J1-J4", "A8-A10", "A1-C1", "I7-J7"];
pub const GUEST_SHIPS: [&str; 5] = ["A1-E1", "F2-F5", "B4-D4", "J6-J8", "A9-B9"];

pub fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// The same `cases` inputs on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn fleet(ships: [&str; 5]) -> Fleet {
    Fleet::parse(&ships).unwrap()
}

/// The rows of a table in tests/cases.
pub fn table(json: &str) -> Vec<Value> {
    let file: Value = serde_json::from_str(json).unwrap();
    let rows = file["cases"].as_array().unwrap().clone();
    assert!(!rows.is_empty());
    rows
}

pub const MODES: [Mode; 3] = [Mode::Classic, Mode::Streak, Mode::Salvo];
pub const HOST: &str = "11111111111111111111111111111111";
pub const GUEST: &str = "22222222222222222222222222222222";
pub const WATCHER: &str = "33333333333333333333333333333333";

pub fn token_of(seat: Seat) -> &'static str {
    BySeat { host: HOST, guest: GUEST }[seat]
}

/// What `level` has seen before each of its shots at `fleet`, with that shot.
pub fn hunt(level: Level, fleet: &Fleet, rng: &mut StdRng) -> Vec<(Sightings, Cell)> {
    let (mut seen, mut moves) = (Sightings::default(), Vec::new());
    while seen.afloat() > 0 {
        let at = level.aim(&seen, rng).unwrap();
        assert!(!seen.tried().contains(at), "{level:?} fired at {at} twice");
        moves.push((seen.clone(), at));
        seen.fire(fleet, at);
    }
    moves
}

/// A room driven by JSON, as the Durable Object drives it.
pub struct Table {
    pub room: Room,
    pub now: u64,
    pub writes: usize,
    rng: StdRng,
}

impl Table {
    pub fn open(mode: Mode, bot: Option<Level>) -> Self {
        let body = json!({ "name": "سارة", "token": HOST, "mode": mode, "bot": bot }).to_string();
        let mut rng = seeded(1);
        let room = Room::new(Code::parse("482913").unwrap(), Order::parse(body.as_bytes()).unwrap(), 0, &mut rng);
        Self { room, now: 0, writes: 0, rng }
    }

    pub fn seated(mode: Mode) -> Self {
        let mut table = Self::open(mode, None);
        table.ok(GUEST, json!({ "type": "join", "name": "Omar" }));
        table
    }

    pub fn in_battle() -> Self {
        let mut table = Self::seated(Mode::Classic);
        table.lock_both();
        table
    }

    pub fn lock_both(&mut self) {
        self.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
        self.ok(GUEST, json!({ "type": "lock", "fleet": GUEST_SHIPS }));
    }

    pub fn view(&self, token: &str) -> Value {
        view_of(&self.room, token)
    }

    /// Sends a command, for the current round and turn unless it names others. Gives the reply.
    pub fn send(&mut self, token: &str, mut command: Value) -> Result<Value, Reason> {
        let view = self.view(token);
        for key in ["round", "turn"] {
            command.as_object_mut().unwrap().entry(key).or_insert(view[key].clone());
        }
        self.send_text(token, &command.to_string())
    }

    pub fn send_text(&mut self, token: &str, text: &str) -> Result<Value, Reason> {
        let hash = TokenHash::of(token).unwrap();
        let effect = Envelope::parse(text).command.and_then(|it| self.room.apply(&hash, &it, self.now, &mut self.rng));
        match effect.map_err(|refusal| refusal.reason)? {
            Effect::Unchanged => {}
            Effect::Changed(room) => (self.room, self.writes) = (*room, self.writes + 1),
            Effect::Review { shots, .. } => return Ok(json!(harb_al_sufun::bot::review(shots))),
            Effect::React { by, emoji } => return Ok(json!({ "by": by, "emoji": emoji })),
        }
        Ok(self.view(token))
    }

    #[track_caller]
    pub fn ok(&mut self, token: &str, command: Value) -> Value {
        self.send(token, command).unwrap()
    }
}

pub fn view_of(room: &Room, token: &str) -> Value {
    json!(room.view(room.seat_of(&TokenHash::of(token).unwrap()), BySeat::default()))
}

/// Checks the fields that `expected` names, at any depth.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    match expected {
        Value::Object(fields) => fields.into_iter().for_each(|(key, value)| assert_has(&actual[key], value)),
        value => assert_eq!(*actual, value),
    }
}
