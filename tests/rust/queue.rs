//! The queue, and the rooms that it asks for.

use std::collections::{BTreeMap, BTreeSet};

use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::protocol::{CloseCode, Code, TokenHash};
use harb_al_sufun::queue::{MAX_PAIRS, REMEMBERED_MS};
use harb_al_sufun::room::Room;
use harb_al_sufun::rules::Mode;
use harb_al_sufun::stored::Stored;
use proptest::prelude::*;
use rand::RngExt;
use serde_json::{Value, json};

use crate::support::*;

struct World {
    queue: Platform,
    rooms: BTreeMap<String, Platform>,
}

impl World {
    fn new() -> Self {
        Self { queue: Platform::new(), rooms: BTreeMap::new() }
    }

    fn room(&mut self, code: &Code) -> &mut Platform {
        self.rooms.entry(code.to_string()).or_insert_with(Platform::new)
    }

    /// Has the room do what a call asks, and gives the answer that is now on its way back.
    fn deliver(&mut self, index: usize) -> (Call, Answer) {
        let (code, call) = self.queue.calls.remove(index);
        (call.clone(), self.room(&code).call(call))
    }

    fn settle(&mut self) {
        while !self.queue.calls.is_empty() {
            let (call, answer) = self.deliver(0);
            self.queue.answer(call, answer);
        }
    }

    fn enter(&mut self, token: &str) -> Client {
        let client = self.queue.enqueue(token);
        self.settle();
        client
    }

    fn last_message(&self, client: Client) -> Value {
        self.queue.received(client).last().map(|text| parse(text)).unwrap_or_default()
    }

    fn code(&self, client: Client) -> Option<String> {
        self.last_message(client)["code"].as_str().map(String::from)
    }

    /// The codes of the rooms in which a token has a seat.
    fn seats_of(&self, token: &str) -> Vec<String> {
        let rooms =
            self.rooms.iter().filter_map(|(code, room)| Some((code, Room::load(room.storage.row.as_ref()?).ok()?)));
        let seated = rooms.filter(|(_, room)| room.seat_of(&TokenHash::of(token).unwrap()).is_some());
        seated.map(|(code, _)| code.clone()).collect()
    }
}

#[test]
fn two_who_wait_are_told_of_a_room_only_once_it_is_made() {
    let mut world = World::new();
    let first = world.enter(HOST);
    world.queue.hibernate();
    let second = world.queue.enqueue(GUEST);
    assert_eq!([first, second].map(|client| world.last_message(client)), [json!({ "type": "waiting" }), json!(null)]);
    world.settle();
    let code = world.code(first).unwrap();
    assert_eq!(world.last_message(second), json!({ "type": "matched", "code": code }));
    assert_eq!([first, second].map(|client| world.queue.close_code(client)), [Some(CloseCode::Matched); 2]);

    let view = view_of(&Room::load(world.rooms[&code].storage.row.as_ref().unwrap()).unwrap(), GUEST);
    assert_has(&view, json!({ "you": "guest", "arranged": "queue", "mode": "classic", "clock": 30 }));
    assert_ne!(view["host"]["name"], view["guest"]["name"]);
}

#[test]
fn a_token_never_meets_itself_or_someone_who_has_left_and_has_four_sockets() {
    let mut world = World::new();
    let leaver = world.enter(WATCHER);
    world.queue.hibernate();
    world.queue.hang_up(leaver);
    let tabs = [HOST; 5].map(|token| world.enter(token));
    assert_eq!(world.queue.close_code(tabs[0]), Some(CloseCode::SeatReplaced));
    assert!(world.rooms.is_empty());
    let other = world.enter(GUEST);
    assert!(tabs[1..].iter().all(|&tab| world.code(tab) == world.code(other)));
    assert_eq!(world.seats_of(HOST), [world.code(other).unwrap()]);
}

#[test]
fn a_token_is_told_the_same_room_for_a_minute_and_then_waits_afresh() {
    let mut world = World::new();
    world.enter(HOST);
    let guest = world.enter(GUEST);
    world.queue.wait(REMEMBERED_MS - 1);
    world.queue.crash();
    let (again, bystander) = (world.enter(HOST), world.enter(WATCHER));
    assert_eq!((world.code(again), world.code(bystander)), (world.code(guest), None));
    world.queue.now += 1;
    let later = world.enter(HOST);
    assert_eq!(world.seats_of(WATCHER), [world.code(later).unwrap()]);
}

#[test]
fn a_socket_that_is_silent_for_15_s_is_passed_over_until_it_sends_again() {
    for (silence, meets) in [(15_000, true), (15_001, false)] {
        let mut world = World::new();
        let quiet = world.enter(HOST);
        world.queue.wait(silence);
        let other = world.enter(GUEST);
        assert_eq!(world.code(other).is_some(), meets);
        if !meets {
            world.queue.ping(quiet);
            world.queue.wait(5000);
            world.settle();
        }
        assert_eq!(world.seats_of(HOST), [world.code(other).unwrap()]);
    }
}

#[test]
fn a_socket_that_stays_silent_is_closed_and_the_queue_sleeps_again() {
    let mut world = World::new();
    let dead = world.enter(HOST);
    world.queue.wait(20_000);
    let alive = world.enter(GUEST);
    for _ in 0..20 {
        world.queue.wait(3000);
        world.queue.ping(alive);
    }
    assert_eq!((world.queue.close_code(dead), world.queue.storage.alarm), (Some(CloseCode::Silent), None));
    assert_eq!(world.queue.received(alive).len(), 1);
}

#[test]
fn nothing_is_stored_of_one_who_waits_and_nothing_of_a_pair_after_two_minutes() {
    let mut world = World::new();
    let alone = world.enter(HOST);
    let empty = json!({ "format": 3, "queue": { "pairs": [] } });
    assert_eq!((world.queue.storage.row.as_deref().map(parse), world.queue.storage.alarm), (Some(empty), None));
    world.queue.hang_up(alone);
    assert_eq!(world.queue.storage.row, None);

    for nth in 0..40 {
        world.enter(&nth_token(nth));
        world.queue.wait(7000);
        let row = parse(world.queue.storage.row.as_ref().unwrap());
        let oldest = row["queue"]["pairs"][0]["paired_at"].as_u64().unwrap_or(world.queue.now);
        assert!(world.queue.now - oldest < 2 * REMEMBERED_MS);
    }
    world.queue.hibernate();
    world.queue.wait(REMEMBERED_MS);
    assert_eq!((&world.queue.storage.row, world.queue.storage.alarm), (&None, None));
}

#[test]
fn a_full_queue_refuses_newcomers_but_not_those_it_has_paired() {
    let mut world = World::new();
    let clients: Vec<_> = (0..2 * MAX_PAIRS).map(|nth| world.enter(&nth_token(nth))).collect();
    let (newcomer, returning) = (world.enter(HOST), world.enter(&nth_token(0)));
    assert_eq!(world.queue.close_code(newcomer), Some(CloseCode::QueueFull));
    assert_eq!(world.code(returning).unwrap(), world.code(clients[1]).unwrap());
    world.queue.wait(REMEMBERED_MS);
    let later = world.enter(HOST);
    assert_eq!(world.last_message(later)["type"], "waiting");
}

#[test]
fn a_crash_between_making_a_room_and_telling_its_players_strands_no_one() {
    for made in [false, true] {
        let mut world = World::new();
        for token in [HOST, GUEST] {
            world.queue.enqueue(token);
        }
        if made {
            _ = world.deliver(0)
        } else {
            world.queue.calls.clear()
        }
        world.queue.crash();
        let back = [GUEST, HOST].map(|token| world.enter(token));
        assert_eq!(world.rooms.len(), 1);
        assert_eq!(
            back.map(|client| vec![world.code(client).unwrap()]),
            [HOST, GUEST].map(|token| world.seats_of(token))
        );
    }
}

#[test]
fn a_code_in_use_is_drawn_again_and_a_failure_sends_both_to_try_again() {
    let mut world = World::new();
    let clients = [HOST, GUEST].map(|token| world.queue.enqueue(token));
    let taken = world.queue.calls[0].0.clone();
    world.room(&taken).call(creation(Mode::Salvo, None));
    let (call, answer) = world.deliver(0);
    world.queue.answer(call, answer);
    let failing = world.queue.calls[0].0.clone();
    world.room(&failing).storage.failing_writes = true;
    world.settle();
    assert_eq!(clients.map(|client| world.queue.close_code(client)), [Some(CloseCode::Unavailable); 2]);

    world.room(&failing).storage.failing_writes = false;
    let back = world.enter(GUEST);
    assert_eq!((world.code(back), world.seats_of(GUEST)), (Some(failing.to_string()), vec![failing.to_string()]));
}

#[test]
fn the_queue_answers_sync_refuses_the_rest_and_outlives_a_row_that_it_cannot_read() {
    let mut world = World::new();
    world.queue.storage.row = Some(r#"{"format":99}"#.into());
    world.queue.settings.throttled = true;
    let client = world.enter(HOST);
    world.queue.hibernate();
    world.queue.say(client, r#"{"type":"sync","id":7}"#);
    assert_eq!(world.last_message(client), json!({ "type": "waiting", "id": 7 }));
    for text in [r#"{"type":"resign","round":1}"#, "{"] {
        world.queue.say(client, text);
        assert_eq!(world.last_message(client)["reason"], "bad_message");
    }
    (0..77).for_each(|_| world.queue.say(client, "{"));
    assert_eq!((world.queue.close_code(client), &world.queue.storage.row), (Some(CloseCode::TooFast), &None));
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    /// Calls are lost, delayed and repeated, writes fail, and the queue crashes. All of it is within the minute.
    #[test]
    fn nobody_is_in_two_rooms_and_all_who_keep_trying_are_told_their_own(seed: u64, half in 1..8usize) {
        let (mut world, mut rng) = (World::new(), seeded(seed));
        let tokens: Vec<_> = (0..2 * half).map(nth_token).collect();
        let (mut clients, mut answers) = (Vec::new(), Vec::new());
        for _ in 0..120 {
            world.queue.storage.failing_writes = rng.random_bool(0.1);
            world.queue.wait(rng.random_range(..100u64));
            let calls = world.queue.calls.len();
            match rng.random_range(..10u8) {
                0 => {
                    world.queue.crash();
                    answers.clear();
                }
                1 if calls == 0 && answers.is_empty() => world.queue.hibernate(),
                2 if calls > 0 => answers.push((world.queue.calls.remove(0).1, Answer::Unavailable)),
                3 if calls > 0 => answers.push((world.deliver(0).0, Answer::Unavailable)),
                4 | 5 if calls > 0 => answers.push(world.deliver(rng.random_range(..calls))),
                6 | 7 if !answers.is_empty() => {
                    let (call, answer) = answers.swap_remove(rng.random_range(..answers.len()));
                    world.queue.answer(call, answer);
                }
                8 => clients.last().copied().filter(|&it| world.queue.is_open(it)).into_iter().for_each(|it| world.queue.hang_up(it)),
                _ => clients.push(world.queue.enqueue(&tokens[rng.random_range(..tokens.len())])),
            }
        }
        world.queue.storage.failing_writes = false;
        answers.into_iter().for_each(|(call, answer)| world.queue.answer(call, answer));
        tokens.iter().for_each(|token| _ = world.enter(token));
        for token in &tokens {
            let words = world.queue.received_by(token);
            let told: BTreeSet<_> = words.iter().filter_map(|text| parse(text)["code"].as_str().map(String::from)).collect();
            prop_assert_eq!(told.len(), 1);
            prop_assert_eq!(world.seats_of(token), Vec::from_iter(told));
        }
        prop_assert_eq!(world.rooms.len(), half);
    }
}
