//! Playing a raid or a challenge on a [`TestParty`].

use harb_al_sufun::machine::Call;
use harb_al_sufun::protocol::{Code, NewChallenge, Pass};
use harb_al_sufun::rules::{Cell, Fleet, Sea, Symmetry};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::*;

/// A token that watches, and never enters.
pub const TV: usize = 99;
pub const SEA_MS: u64 = 120_000;
pub const PAUSE_MS: u64 = 12_000;

pub fn challenge_call(fleet: impl serde::Serialize) -> Call {
    let body = json!({ "name": "Sara", "token": nth_token(ORGANISER), "fleet": fleet, "sea": "quick" });
    let request = NewChallenge::parse(body.to_string().as_bytes()).unwrap();
    Call::CreateChallenge { code: Code::parse(CODE).unwrap(), request, pass: Pass::parse(PASS).unwrap() }
}

/// One field of each item in a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

impl TestParty {
    /// A party in the first of a raid's `seas`, with the organiser and a TV watching.
    pub fn raiding(players: usize, seas: u32) -> Self {
        let mut party = Self::of(players);
        party.client(CODE, TV);
        party.start_raid(json!({ "seas": seas }));
        party
    }

    /// A challenge on the quick sea, whose author is the organiser.
    pub fn challenged(players: usize) -> Self {
        Self::made_by(challenge_call(QUICK_SHIPS), players)
    }

    pub fn start_raid(&mut self, mut options: Value) -> Value {
        (options["type"], options["format"]) = (json!("start"), json!("raid"));
        options["edition"] = self.view(ORGANISER)["edition"].take();
        self.ok(ORGANISER, options)
    }

    /// A command of this type, for the current edition and sea.
    pub fn current(&mut self, kind: &str) -> Value {
        let view = self.platform().get_view(&nth_token(ORGANISER));
        json!({ "type": kind, "edition": view["edition"], "number": view["raid"]["number"].as_u64().unwrap_or(1) })
    }

    /// Sends `next`, `hold` or `finish` from the organiser.
    #[track_caller]
    pub fn organise(&mut self, kind: &str) -> Value {
        let command = self.current(kind);
        self.ok(ORGANISER, command)
    }

    /// The last `hunt` that the token was sent, or null.
    pub fn hunt(&mut self, nth: usize) -> Value {
        let client = self.client(CODE, nth);
        let mut messages = self.platform().received(client).iter().rev().map(|text| parse(text));
        messages.find(|message| message["type"] == "hunt").unwrap_or_default()
    }

    pub fn fire(&mut self, nth: usize, at: Cell) -> Result<Value, Value> {
        let hunt = self.hunt(nth);
        let [edition, number] = ["edition", "number"].map(|field| hunt[field].as_u64().unwrap_or(1));
        self.send_in(CODE, nth, json!({ "type": "fire", "edition": edition, "number": number, "at": at }))
    }

    /// Fires at `misses` cells of water and then at `hits` cells of the ships, longest first. Gives the last reply.
    #[track_caller]
    pub fn shoot(&mut self, nth: usize, misses: usize, hits: usize) -> Value {
        let (fleet, tried) = (self.copy_of(nth), Vec::<Cell>::deserialize(&self.hunt(nth)["shots"]).unwrap());
        let water = (Sea::QUICK.cells() & !fleet.cells()).iter().filter(|at| !tried.contains(at));
        let ships = fleet.ships().flat_map(|ship| ship.cells().iter()).filter(|at| !tried.contains(at));
        let mut reply = Value::Null;
        for at in water.take(misses).chain(ships.take(hits)) {
            reply = self.fire(nth, at).unwrap();
        }
        reply
    }

    /// Sinks the whole fleet after so many misses.
    #[track_caller]
    pub fn sink(&mut self, nth: usize, misses: usize) -> Value {
        self.shoot(nth, misses, 9)
    }

    /// The hunts in the stored row, which is the only place to learn a secret.
    pub fn stored_hunts(&mut self) -> Value {
        let party = parse(self.platform().storage.row.as_ref().unwrap())["gathering"].take();
        party.get("raid").unwrap_or(&party["challenge"])["hunts"].clone()
    }

    pub fn symmetry_of(&mut self, nth: usize) -> Symmetry {
        let (hunts, id) = (self.stored_hunts(), self.hunt(nth)["player"].take());
        Symmetry::deserialize(&hunts["hunters"].as_array().unwrap().iter().find(|it| it[0] == id).unwrap()[1]).unwrap()
    }

    pub fn hidden_fleet(&mut self) -> Fleet {
        Fleet::deserialize(&self.stored_hunts()["fleet"]).unwrap()
    }

    /// Swaps the fleet that a raid drew for another, by way of the stored row.
    pub fn hide(&mut self, fleet: Fleet) {
        let (drawn, platform) = (json!(self.hidden_fleet()).to_string(), self.platform());
        platform.storage.row = platform.storage.row.as_ref().map(|row| row.replace(&drawn, &json!(fleet).to_string()));
        platform.hibernate();
    }

    /// The fleet as the token's player hunts it.
    pub fn copy_of(&mut self, nth: usize) -> Fleet {
        self.symmetry_of(nth).fleet(&Sea::QUICK, &self.hidden_fleet()).unwrap()
    }

    /// The types of the messages that each of these tokens is sent during `action`, with spaces between.
    pub fn heard<const N: usize, T>(&mut self, tokens: [usize; N], action: impl FnOnce(&mut Self) -> T) -> [String; N] {
        let clients = tokens.map(|nth| self.client(CODE, nth));
        let before = clients.map(|client| (client, self.platform().received(client).len()));
        action(self);
        before.map(|(client, count)| types_of(&self.platform().received(client)[count..]))
    }
}

pub fn types_of(texts: &[String]) -> String {
    Vec::from_iter(texts.iter().map(|text| parse(text)["type"].as_str().unwrap().to_owned())).join(" ")
}
