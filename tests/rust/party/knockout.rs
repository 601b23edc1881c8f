//! A party's draw, and the calls between it and its rooms.

use std::collections::BTreeSet;

use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::protocol::MAX_PARTY_PLAYERS;
use harb_al_sufun::rules::Mode;
use proptest::prelude::*;
use rand::RngExt;
use serde_json::{Value, json};

use crate::support::*;

fn matches(party: &mut TestParty) -> Vec<Value> {
    party.view(ORGANISER)["matches"].as_array().unwrap().clone()
}

fn titles(party: &mut TestParty) -> u64 {
    party.view(ORGANISER)["players"].as_array().unwrap().iter().map(|player| player["titles"].as_u64().unwrap()).sum()
}

/// Each player is in one match at most that is not decided.
fn assert_nobody_is_in_two(matches: &[Value]) {
    let deadline_key: Vec<_> =
        matches.iter().filter(|each| each["winner"].is_null() && each["cancelled"] == false).flat_map(ids_in).collect();
    assert_eq!(BTreeSet::from_iter(&deadline_key).len(), deadline_key.len());
}

#[test]
fn any_count_from_2_to_64_has_one_champion_and_nobody_has_two_byes_or_two_matches_at_once() {
    for count in 2..=MAX_PARTY_PLAYERS {
        let mut party = TestParty::of(count);
        party.platform().crash();
        party.start();
        party.settle();
        let drawn = matches(&mut party);
        assert_eq!(drawn.len(), count - 1);
        let placed = drawn.iter().filter(|each| each["stage"].as_u64() <= Some(2)).flat_map(ids_in);
        assert_eq!(BTreeSet::from_iter(placed), BTreeSet::from_iter(1..=count));
        while let Some((room, [one, other])) = party.live().pop() {
            party.play(&room, one.min(other), one.max(other));
            party.settle();
            let now = matches(&mut party);
            assert_nobody_is_in_two(&now);
            assert!(now.iter().all(|each| each["room"].is_string() == (ids_in(each).len() == 2)));
        }
        assert_has(&party.view(ORGANISER), json!({ "phase": "over", "champion": 1 }));
        assert_eq!((titles(&mut party), party.rooms().count()), (1, count - 1));
    }
}

#[test]
fn the_draw_is_random_and_spreads_its_byes() {
    let mut party = TestParty::of(12);
    let mut draws = BTreeSet::new();
    for _ in 0..5 {
        party.start();
        party.settle();
        let drawn = matches(&mut party);
        let second_stage = drawn.iter().filter(|each| each["stage"] == 2);
        assert_eq!(Vec::from_iter(second_stage.map(|each| ids_in(each).len())), [1; 4]);
        draws.insert(Vec::from_iter(drawn.iter().flat_map(ids_in)));
        party.play_out();
    }
    assert_eq!(draws.len(), 5);
    assert_has(&party.view(1)["players"][0], json!({ "id": 1, "titles": 5 }));
}

#[test]
fn the_clock_finishes_a_match_that_one_or_both_have_left_and_nothing_waits_for_the_organiser() {
    let mut party = TestParty::started(4);
    let (room, [stays, goes]) = party.live().remove(0);
    party.client(&room, goes);
    party.send_in(&room, stays, json!({ "type": "lock", "round": 1, "fleet": HOST_SHIPS })).unwrap();
    party.platform().crash();
    for _ in 0..7 {
        party.wait(60_000);
        party.settle();
        party.objects.values_mut().for_each(Platform::hibernate);
    }
    assert_has(&party.view(ORGANISER), json!({ "phase": "over" }));
    assert_has(&party.view_in(&room, stays), json!({ "ending": "sunk" }));
}

#[test]
fn a_shot_costs_the_party_nothing_and_a_match_has_no_rematch() {
    let mut party = TestParty::started(2);
    let (room, [host, guest]) = party.live().remove(0);
    let writes = party.platform().storage.writes;
    for nth in [host, guest] {
        party.send_in(&room, nth, json!({ "type": "lock", "round": 1, "fleet": HOST_SHIPS })).unwrap();
    }
    let view = party.send_in(&room, host, json!({ "type": "fire", "round": 1, "turn": 1, "at": "C6" })).unwrap();
    assert_has(&view, json!({ "arranged": "gathering", "gathering": { "code": CODE, "friendly": false } }));
    assert_eq!((party.sent_calls().len(), party.platform().storage.writes), (0, writes));
    for (round, reason) in [(2, "stale"), (1, "not_allowed")] {
        let rematch = json!({ "type": "rematch", "round": round, "want": true });
        assert_eq!(party.send_in(&room, host, rematch), Err(json!(reason)));
    }
}

#[test]
fn a_result_counts_once_and_is_ignored_in_the_next_edition() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    party.play(&room, 2, 1);
    let report = party.sent_calls().remove(0);
    assert_eq!([party.deliver(&report), party.deliver(&report)], [Answer::Acknowledged, Answer::Acknowledged]);
    assert_eq!(titles(&mut party), 1);

    party.start();
    party.settle();
    let row = party.platform().storage.row.clone();
    // Even from a room with the very code that the new match has.
    let Call::Report(mut old) = report.call else { panic!() };
    old.room = serde_json::from_value(json!(party.room_of(1))).unwrap();
    assert_eq!(party.platform().call(Call::Report(old)), Answer::Acknowledged);
    assert_eq!(party.platform().storage.row, row);
}

#[test]
fn a_result_is_sent_again_until_it_is_stored_and_less_often_as_time_passes() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    party.play(&room, 2, 1);
    party.object(&room).crash();
    party.sent_calls();
    party.platform().storage.failing_writes = true;
    party.wait(5000);
    let again = party.sent_calls().remove(0);
    assert_eq!(party.deliver(&again), Answer::Unavailable);
    party.wait(12 * 60 * 60 * 1000);
    assert!((12..48).contains(&party.sent_calls().len()));

    party.platform().storage.failing_writes = false;
    party.wait(60 * 60 * 1000);
    party.settle();
    assert_has(&party.view(1), json!({ "champion": 2 }));
    party.wait(6 * 60 * 60 * 1000);
    assert_eq!(party.sent_calls().len(), 0);
}

#[test]
fn a_result_that_is_kept_though_its_write_failed_still_leads_on() {
    let mut party = TestParty::started(3);
    party.wait(60_000);
    party.platform().storage.doubtful_writes = true;
    party.play_out();
    assert_has(&party.view(ORGANISER), json!({ "champion": 1 }));
}

#[test]
fn a_result_for_a_party_that_has_gone_is_not_sent_again() {
    let mut party = TestParty::started(2);
    let room = party.room_of(1).unwrap();
    party.objects.insert(CODE.into(), Platform::new());
    party.play(&room, 2, 1);
    party.settle();
    party.wait(60_000);
    assert_eq!((party.sent_calls().len(), party.platform().storage.row.clone()), (0, None));
}

#[test]
fn a_room_is_named_only_once_it_is_made_and_is_made_once_whatever_is_lost() {
    let mut party = TestParty::of(2);
    party.start();
    let first = party.sent_calls().remove(0);
    party.object(&first.to).call(creation(Mode::Classic, None));
    let answer = party.deliver(&first);
    party.answer(first, answer);

    let second = party.sent_calls().remove(0);
    assert_eq!(party.deliver(&second), Answer::Created);
    assert_eq!(party.room_of(1), None);
    party.platform().crash();
    party.wait(5000);
    party.settle();
    assert_eq!(party.rooms_between(&[1, 2]), [party.room_of(1).unwrap()]);
    assert_eq!(party.room_of(2), Some(second.to));
}

/// Calls and answers that are on their way, in a network that loses, repeats and delays them.
#[derive(Default)]
struct Post {
    calls: Vec<SentCall>,
    answers: Vec<(SentCall, Answer)>,
}

impl Post {
    fn misbehave(&mut self, party: &mut TestParty, rng: &mut impl Rng) {
        self.calls.extend(party.sent_calls());
        if !self.calls.is_empty() {
            let sent = self.calls.swap_remove(rng.random_range(0..self.calls.len()));
            match rng.random_range(0..8) {
                0 => {}
                1 => self.answers.push((sent, Answer::Unavailable)),
                2 if matches!(sent.call, Call::Arrange { .. }) => {
                    party.object(&sent.to).call(creation(Mode::Classic, None));
                    self.calls.push(sent);
                }
                fate => {
                    self.answers.push((sent.clone(), party.deliver(&sent)));
                    self.calls.extend((fate < 5).then_some(sent));
                }
            }
        }
        if !self.answers.is_empty() && rng.random_bool(0.6) {
            let (sent, answer) = self.answers.swap_remove(rng.random_range(0..self.answers.len()));
            if rng.random_bool(0.8) {
                party.answer(sent, answer);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn through_lost_repeated_and_late_calls_each_match_has_one_room_and_counts_once(seed: u64, count in 2..14_usize) {
        let (mut rng, mut party, mut post) = (seeded(seed), TestParty::of(count), Post::default());
        let (mut rooms, mut champions) = (BTreeSet::new(), 0);
        for _ in 1..=2 {
            party.start();
            for step in 0.. {
                prop_assert!(step < 5000, "the bracket is stuck");
                let victim = party.objects.keys().nth(rng.random_range(0..party.objects.len())).unwrap().clone();
                let victim = if rng.random_bool(0.3) { CODE } else { &victim };
                let live = party.live();
                match rng.random_range(0..10) {
                    0 => party.object(victim).crash(),
                    1 => party.object(victim).hibernate(),
                    2 => party.object(victim).storage.failing_writes = true,
                    3 => party.objects.values_mut().for_each(|object| object.storage.failing_writes = false),
                    4 => party.wait(rng.random_range(0..20_000)),
                    5 if !live.is_empty() => {
                        let (room, [one, other]) = &live[rng.random_range(0..live.len())];
                        party.play(room, *one, *other);
                    }
                    _ => post.misbehave(&mut party, &mut rng),
                }
                assert_nobody_is_in_two(&matches(&mut party));
                if party.view(ORGANISER)["phase"] == "over" {
                    break;
                }
            }
            party.objects.values_mut().for_each(|object| object.storage.failing_writes = false);
            for each in matches(&mut party) {
                let Some(room) = each["room"].as_str() else {
                    prop_assert!(ids_in(&each).len() < 2);
                    continue;
                };
                let seen = party.view_in(room, each["winner"].as_u64().unwrap_or(ORGANISER as u64) as usize);
                prop_assert!(seen["phase"] == "over" && seen["winner"] == seen["you"]);
                prop_assert!(party.rooms_between(&ids_in(&each)).iter().any(|code| code == room));
                prop_assert!(rooms.insert(room.to_owned()));
            }
            let made = party.rooms().filter(|(_, room)| room.is_in_party()).map(|(code, _)| code);
            prop_assert_eq!(&BTreeSet::from_iter(made), &rooms);
            champions += u64::from(party.view(ORGANISER)["champion"].is_number());
            prop_assert_eq!(titles(&mut party), champions);
        }
    }
}

#[test]
fn start_can_change_the_sea_for_matches_and_friendlies_and_otherwise_keeps_it() {
    let mut party = TestParty::of(4);
    let start =
        |edition: u32, sea: Option<&str>| json!({ "type": "start", "edition": edition, "without": [3, 4], "sea": sea });
    assert_eq!(party.refused(ORGANISER, start(0, Some("huge"))), "bad_message");
    for (edition, (asked, size)) in (0..).zip([(None, 10), (Some("quick"), 7), (None, 7), (Some("classic"), 10)]) {
        assert_eq!(party.ok(ORGANISER, start(edition, asked))["sea"]["size"], size);
        [3, 4].into_iter().for_each(|nth| _ = party.ok(nth, friendly(true)));
        party.settle();
        for nth in [1, 3] {
            let room = party.room_of(nth).unwrap();
            assert_has(&party.view_in(&room, nth), json!({ "sea": { "size": size }, "arsenal": false }));
        }
        assert_eq!(party.refused(ORGANISER, start(edition + 1, Some("quick"))), "wrong_phase");
        assert_eq!(party.ok(ORGANISER, json!({ "type": "finish", "edition": edition + 1 }))["sea"]["size"], size);
    }
}
