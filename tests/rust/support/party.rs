//! A party and its rooms, each on a test platform of its own, with the calls between them in the test's hands.

use std::collections::BTreeMap;

use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::protocol::{Code, NewParty, Pass, TokenHash};
use harb_al_sufun::room::Room;
use harb_al_sufun::stored::Stored;
use serde_json::{Value, json};

use crate::support::*;

pub const CODE: &str = "482913";
/// Tokens are numbered, and the nth to enter has the nth.
pub const ORGANISER: usize = 0;

/// A call, with the codes of the objects that it goes from and to.
#[derive(Clone, Debug)]
pub struct SentCall {
    pub from: String,
    pub to: String,
    pub call: Call,
}

pub struct TestParty {
    pub objects: BTreeMap<String, Platform>,
    clients: BTreeMap<(String, usize), Client>,
}

pub fn party_call(code: &str) -> Call {
    let request = NewParty::parse(json!({ "token": nth_token(ORGANISER) }).to_string().as_bytes()).unwrap();
    Call::CreateParty { code: Code::parse(code).unwrap(), request, pass: Pass::parse(PASS).unwrap() }
}

pub fn enter(name: &str) -> Value {
    json!({ "type": "enter", "name": name })
}

pub fn friendly(want: bool) -> Value {
    json!({ "type": "friendly", "want": want })
}

pub fn restore(player: usize) -> Value {
    json!({ "type": "restore", "player": player })
}

pub fn remove(player: usize) -> Value {
    json!({ "type": "remove", "player": player })
}

impl TestParty {
    pub fn of(players: usize) -> Self {
        Self::made_by(party_call(CODE), players)
    }

    pub fn made_by(call: Call, players: usize) -> Self {
        let mut party = Self { objects: BTreeMap::from([(CODE.into(), Platform::new())]), clients: BTreeMap::new() };
        assert_eq!(party.platform().call(call), Answer::Created);
        (1..=players).for_each(|nth| _ = party.ok(nth, json!({ "type": "enter", "name": format!("Player {nth}") })));
        party
    }

    /// A party whose knockout has started, with its first rooms made.
    pub fn started(players: usize) -> Self {
        let mut party = Self::of(players);
        party.start();
        party.settle();
        party
    }

    pub fn start(&mut self) {
        let edition = self.view(ORGANISER)["edition"].take();
        self.ok(ORGANISER, json!({ "type": "start", "edition": edition }));
    }

    /// The party's own object.
    pub fn platform(&mut self) -> &mut Platform {
        self.object(CODE)
    }

    pub fn object(&mut self, code: &str) -> &mut Platform {
        let now = self.objects[CODE].now;
        self.objects.entry(code.into()).or_insert_with(|| {
            let mut fresh = Platform::new();
            fresh.now = now;
            fresh
        })
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.objects.values_mut().for_each(|object| object.wait(milliseconds));
    }

    /// Takes the calls that have been made since this was last asked.
    pub fn sent_calls(&mut self) -> Vec<SentCall> {
        let posted = self.objects.iter_mut().flat_map(|(from, object)| {
            object.calls.drain(..).map(|(to, call)| SentCall { from: from.clone(), to: to.to_string(), call })
        });
        posted.collect()
    }

    /// Gives the answer, which has yet to reach the caller.
    pub fn deliver(&mut self, sent: &SentCall) -> Answer {
        self.object(&sent.to).call(sent.call.clone())
    }

    pub fn answer(&mut self, sent: SentCall, answer: Answer) {
        self.object(&sent.from).answer(sent.call, answer);
    }

    /// Delivers and answers every call, and those that follow.
    pub fn settle(&mut self) {
        while let sent_calls = self.sent_calls()
            && !sent_calls.is_empty()
        {
            for sent in sent_calls {
                let answer = self.deliver(&sent);
                self.answer(sent, answer);
            }
        }
    }

    /// A token's socket at an object. It connects if it has none open.
    pub fn client(&mut self, code: &str, nth: usize) -> Client {
        let key = (code.to_owned(), nth);
        let open = self.clients.get(&key).copied().filter(|&client| self.objects[code].is_open(client));
        let client = open.unwrap_or_else(|| self.object(code).connect(&nth_token(nth)));
        self.clients.insert(key, client);
        client
    }

    pub fn leave(&mut self, nth: usize) {
        let client = self.client(CODE, nth);
        self.platform().hang_up(client);
    }

    /// The last view that an object sent the token.
    pub fn view_in(&mut self, code: &str, nth: usize) -> Value {
        let client = self.client(code, nth);
        self.object(code)
            .received(client)
            .iter()
            .rev()
            .map(|text| parse(text))
            .find(|it| !["refused", "hunt", "race", "review"].contains(&it["type"].as_str().unwrap()))
            .unwrap()
    }

    pub fn view(&mut self, nth: usize) -> Value {
        self.view_in(CODE, nth)
    }

    /// Gives the reply, or the refusal's reason.
    pub fn send_in(&mut self, code: &str, nth: usize, command: Value) -> Result<Value, Value> {
        let reply = self.reply_in(code, nth, command);
        if reply["type"] == "refused" { Err(reply["reason"].clone()) } else { Ok(reply) }
    }

    pub fn reply_in(&mut self, code: &str, nth: usize, mut command: Value) -> Value {
        command["id"] = json!(7);
        let client = self.client(code, nth);
        let before = self.object(code).received(client).len();
        self.object(code).say(client, &command.to_string());
        let received = self.object(code).received(client)[before..].iter().map(|text| parse(text));
        let replies: Vec<_> = received.filter(|it| it["id"] == 7).collect();
        let [reply] = &replies[..] else { panic!("{command} did not get one reply") };
        reply.clone()
    }

    #[track_caller]
    pub fn ok(&mut self, nth: usize, command: Value) -> Value {
        self.send_in(CODE, nth, command).unwrap()
    }

    #[track_caller]
    pub fn refused(&mut self, nth: usize, command: Value) -> Value {
        self.send_in(CODE, nth, command).unwrap_err()
    }

    /// Has a token claim a player's place, and the organiser admit it.
    pub fn readmit(&mut self, nth: usize, player: usize) {
        let ticket = self.ok(nth, json!({ "type": "claim", "player": player }))["claims"][0]["ticket"].take();
        self.ok(ORGANISER, json!({ "type": "admit", "player": player, "ticket": ticket, "allow": true }));
    }

    pub fn room_of(&mut self, nth: usize) -> Option<String> {
        self.view(nth)["your_room"].as_str().map(String::from)
    }

    /// Both lock, and the loser resigns. What is refused is passed over, since the clock may have come first.
    pub fn play(&mut self, room: &str, winner: usize, loser: usize) {
        for nth in [winner, loser] {
            _ = self.send_in(room, nth, json!({ "type": "lock", "round": 1, "fleet": HOST_SHIPS }));
        }
        _ = self.send_in(room, loser, json!({ "type": "resign", "round": 1 }));
    }

    /// The code and the two players of each match that has a room and no winner.
    pub fn live(&mut self) -> Vec<(String, [usize; 2])> {
        let matches = self.view(ORGANISER)["matches"].take();
        let live =
            matches.as_array().unwrap().iter().filter(|each| each["winner"].is_null() && each["cancelled"] == false);
        live.filter_map(|each| Some((each["room"].as_str()?.into(), ids_in(each).try_into().unwrap()))).collect()
    }

    /// Plays every match to its end. The lower id always wins.
    pub fn play_out(&mut self) {
        while let Some((room, [one, other])) = self.live().pop() {
            self.play(&room, one.min(other), one.max(other));
            self.settle();
        }
    }

    /// The codes of the rooms in which both tokens have a seat.
    pub fn rooms_between(&self, pair: &[usize]) -> Vec<String> {
        let seats = |room: &Room, nth| room.seat_of(&TokenHash::of(&nth_token(nth)).unwrap()).is_some();
        self.rooms().filter(|(_, room)| pair.iter().all(|&nth| seats(room, nth))).map(|(code, _)| code).collect()
    }

    pub fn rooms(&self) -> impl Iterator<Item = (String, Room)> {
        let rows = self.objects.iter().filter_map(|(code, object)| Some((code, object.storage.row.as_ref()?)));
        rows.filter_map(|(code, row)| Some((code.clone(), Room::load(row).ok()?)))
    }
}

/// Those of a match's players who are known.
pub fn ids_in(each: &Value) -> Vec<usize> {
    each["players"].as_array().unwrap().iter().filter_map(|id| Some(id.as_u64()? as usize)).collect()
}
