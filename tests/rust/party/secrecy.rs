//! Until a sea ends, nothing that anyone is sent depends on the ships that they have not found.

use harb_al_sufun::rules::{Cell, Fleet, Sea, Sightings};
use proptest::prelude::*;
use rand::{RngExt, seq::SliceRandom};
use serde_json::json;

use crate::room::secrecy::lookalike;
use crate::support::*;

/// This player sinks the whole fleet, wherever it lies. Only what the others are told of that is compared.
const FINDER: usize = 3;
const LATE: usize = 4;
const IMPOSTOR: usize = 50;
const LISTENERS: [usize; 6] = [1, 2, LATE, IMPOSTOR, ORGANISER, TV];

/// Hides `fleet` and has the players fire at their copies of `shots`: player 1 at all, and others at the first few.
/// `seed` chooses the mishaps and the prying along the way.
fn play(is_raid: bool, fleet: Fleet, shots: &[Cell], seed: u64) -> TestParty {
    let mut party = if is_raid { TestParty::of(3) } else { TestParty::made_by(challenge_call(fleet), 3) };
    if is_raid {
        party.ok(ORGANISER, json!({ "type": "appoint", "player": 1 }));
        party.start_raid(json!({ "seconds": 600 }));
        party.hide(fleet);
    }
    let mut rng = seeded(seed);
    let fire = |party: &mut TestParty, nth, at| {
        let at = party.symmetry_of(nth).cell(&Sea::QUICK, at);
        party.fire(nth, at)
    };
    fire(&mut party, 2, shots[0]).unwrap();
    party.leave(2);
    party.readmit(IMPOSTOR, 2);
    party.ok(LATE, enter("Late"));
    party.sink(FINDER, 4);
    for (index, &at) in shots.iter().enumerate() {
        let nth = LISTENERS[rng.random_range(..LISTENERS.len())];
        match rng.random_range(..10u8) {
            0 => party.platform().hibernate(),
            1 => party.platform().crash(),
            2 => party.wait(15_000),
            3 => party.leave(nth),
            4 => {
                party.platform().storage.failing_writes = true;
                _ = fire(&mut party, 1, at);
                party.platform().storage.failing_writes = false;
            }
            5 => {
                for kind in ["remove", "restore"] {
                    party.ok(ORGANISER, json!({ "type": kind, "player": LATE }));
                }
            }
            _ => {}
        }
        fire(&mut party, 1, at).unwrap();
        if index < shots.len() / 2 {
            fire(&mut party, LATE, at).unwrap();
        }
        // A challenge's author may look at their own fleet.
        let pries = is_raid || nth != ORGANISER;
        for kind in ["sync", "race", "review", "inspect"].into_iter().take(if pries { 4 } else { 2 }) {
            party.reply_in(CODE, nth, json!({ "type": kind, "player": rng.random_range(1..=LATE) }));
        }
    }
    party
}

/// Every byte that each listener has been sent, and would be answered by HTTP.
fn transcripts(party: &mut TestParty) -> [String; 6] {
    let platform = party.platform();
    LISTENERS.map(nth_token).map(|token| platform.received_by(&token).concat() + &platform.get_view(&token).to_string())
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn ships_that_were_not_found_leave_no_trace(seed: u64, is_raid: bool, length in 1..45usize) {
        let mut rng = seeded(seed);
        let (fleet, mut shots) = (Fleet::random(&Sea::QUICK, &mut rng), Vec::from_iter(Sea::QUICK.cells().iter()));
        shots.shuffle(&mut rng);
        // In a third of the raids, player 1 runs out of shots.
        shots.truncate(length.min(30));
        let mut seen = Sightings::new(Sea::QUICK, &[]);
        shots.iter().for_each(|&at| _ = seen.fire(&fleet, at.into()));
        let other = lookalike(fleet, &seen, &mut rng);
        prop_assume!(other.cells() != fleet.cells());

        let mut parties = [fleet, other].map(|fleet| play(is_raid, fleet, &shots, seed));
        let [real, other] = parties.each_mut().map(transcripts);
        prop_assert_eq!(real, other);

        // The comparison can fail: it does as soon as the fleet may be shown.
        parties.iter_mut().for_each(|party| _ = party.organise("finish"));
        let [real, other] = parties.each_mut().map(|party| {
            party.client(CODE, 1);
            transcripts(party)
        });
        prop_assert_ne!(&real[0], &other[0]);
    }
}

#[test]
fn the_start_of_a_sea_says_nothing_of_the_fleet_that_was_drawn() {
    let [(one_fleet, one), (other_fleet, other)] = [0, 1].map(|reseedings| {
        let mut party = TestParty::of(2);
        for _ in 0..reseedings {
            party.platform().hibernate();
        }
        party.client(CODE, TV);
        party.start_raid(json!({}));
        (party.hidden_fleet(), transcripts(&mut party))
    });
    assert_ne!(one_fleet, other_fleet);
    assert_eq!(one, other);
}
