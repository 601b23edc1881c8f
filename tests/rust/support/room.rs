//! A room on the test platform, played by JSON over one socket for each token.

use std::collections::BTreeMap;

use harb_al_sufun::bot::Level;
use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::protocol::{Code, Name, NewRoom, Pass, Seconds, TokenHash};
use harb_al_sufun::room::{Arrangement, Arranger, Room};
use harb_al_sufun::rules::{BySeat, Mode, Rules, Sea};
use harb_al_sufun::stored::Stored;
use serde_json::{Value, json};

use crate::support::*;

pub fn creation(mode: Mode, bot: Option<Level>) -> Call {
    creation_with(json!({ "mode": mode, "bot": bot }))
}

fn creation_with(mut options: Value) -> Call {
    (options["name"], options["token"]) = (json!("سارة"), json!(HOST));
    let body = options.to_string();
    Call::CreateRoom {
        code: Code::parse("482913").unwrap(),
        request: NewRoom::parse(body.as_bytes()).unwrap(),
        pass: Pass::parse(PASS).unwrap(),
    }
}

pub fn arranging(mode: Mode, tokens: BySeat<&str>) -> Call {
    let arrangement = Arrangement {
        genders: BySeat::default(),
        by: Arranger::Queue,
        origin: None,
        names: BySeat::from_fn(|seat| Name::clean(&format!("{seat:?}")).unwrap()),
        tokens: BySeat::from_fn(|seat| TokenHash::of(tokens[seat]).unwrap()),
        mode,
        sea: Sea::CLASSIC,
        clock: Seconds::DEFAULT,
    };
    Call::Arrange { code: Code::parse("482913").unwrap(), arrangement }
}

pub struct TestRoom {
    pub platform: Platform,
    clients: BTreeMap<&'static str, Client>,
}

impl TestRoom {
    /// A room that nobody has connected to.
    pub fn open(mode: Mode, bot: Option<Level>) -> Self {
        Self::made_by(creation(mode, bot))
    }

    /// A room with any rules, even a sea that no client can ask for. Nobody has connected to it.
    pub fn playing(Rules { mode, sea, arsenal }: Rules, bot: Option<Level>) -> Self {
        let mut call = creation_with(json!({ "mode": mode, "arsenal": arsenal, "bot": bot }));
        if let Call::CreateRoom { request, .. } = &mut call {
            request.sea = sea;
        }
        Self::made_by(call)
    }

    /// A room made with these fields of `POST /api/rooms`, which nobody has connected to.
    pub fn with(options: Value) -> Self {
        Self::made_by(creation_with(options))
    }

    /// A room with a clock of 30 s, which nobody has connected to.
    pub fn timed(mode: Mode) -> Self {
        Self::with(json!({ "mode": mode, "clock": 30 }))
    }

    /// A room whose two players the server has seated.
    pub fn arranged(mode: Mode) -> Self {
        Self::made_by(arranging(mode, BySeat::from_fn(token_of)))
    }

    fn made_by(call: Call) -> Self {
        let mut platform = Platform::new();
        assert_eq!(platform.call(call), Answer::Created);
        Self { platform, clients: BTreeMap::new() }
    }

    pub fn seated(mode: Mode) -> Self {
        Self::open(mode, None).joined()
    }

    pub fn joined(mut self) -> Self {
        self.client(HOST);
        self.ok(GUEST, json!({ "type": "join", "name": "Omar" }));
        self
    }

    pub fn in_battle() -> Self {
        let mut game = Self::seated(Mode::Classic);
        game.lock_both();
        game
    }

    pub fn lock_both(&mut self) {
        self.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
        self.ok(GUEST, json!({ "type": "lock", "fleet": GUEST_SHIPS }));
    }

    pub fn leave(&mut self, token: &'static str) {
        let client = self.client(token);
        self.platform.hang_up(client);
    }

    /// `owner` goes offline, and `opponent` admits `newcomer` to that seat.
    pub fn let_in(&mut self, newcomer: &'static str, owner: &'static str, opponent: &'static str) {
        let seat = self.view(owner)["you"].take();
        self.leave(owner);
        let ticket = self.ok(newcomer, json!({ "type": "claim", "seat": seat }))["claim"]["ticket"].take();
        self.ok(opponent, json!({ "type": "admit", "ticket": ticket, "allow": true }));
    }

    pub fn row(&self) -> String {
        self.platform.storage.row.clone().unwrap()
    }

    pub fn stored_room(&self) -> Room {
        Room::load(&self.row()).unwrap()
    }

    /// The token's socket. It connects if it has none open.
    pub fn client(&mut self, token: &'static str) -> Client {
        let open = self.clients.get(token).copied().filter(|&client| self.platform.is_open(client));
        let client = open.unwrap_or_else(|| self.platform.connect(token));
        self.clients.insert(token, client);
        client
    }

    /// The last state that the token was sent.
    pub fn view(&mut self, token: &'static str) -> Value {
        let client = self.client(token);
        self.platform.received(client).iter().rev().map(|text| parse(text)).find(|it| it["type"] == "state").unwrap()
    }

    /// A command's text, for the round and turn last seen unless it names others.
    pub fn text_of(&mut self, token: &'static str, mut command: Value) -> String {
        let view = self.view(token);
        for key in ["round", "turn"] {
            command.as_object_mut().unwrap().entry(key).or_insert(view[key].clone());
        }
        command.to_string()
    }

    /// Gives the reply, or the refusal's reason.
    pub fn send(&mut self, token: &'static str, command: Value) -> Result<Value, Value> {
        let (command, client) = (self.text_of(token, command), self.client(token));
        let before = self.platform.received(client).len();
        self.platform.say(client, &command);
        let received = &self.platform.received(client)[before..];
        // What the clock had to do first is told first.
        let (&[ref reply] | &[_, ref reply]) = received else { panic!("{command} did not get one reply") };
        assert!(received.len() == 1 || parse(&received[0])["clock"].is_number(), "{command} got two replies");
        let reply = parse(reply);
        if reply["type"] == "refused" { Err(reply["reason"].clone()) } else { Ok(reply) }
    }

    #[track_caller]
    pub fn ok(&mut self, token: &'static str, command: Value) -> Value {
        self.send(token, command).unwrap()
    }
}
