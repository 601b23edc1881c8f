use harb_al_sufun::rules::*;
use proptest::{prelude::*, sample::select};
use rand::{RngExt, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};

use crate::support::*;

/// A fleet that would have answered every shot in `seen` as `fleet` did. Wounded ships move too.
fn lookalike(mut fleet: Fleet, seen: &Sightings, rng: &mut StdRng) -> Fleet {
    for _ in 0..1500 {
        let mut ships = fleet.ships().to_vec();
        let moved = &mut ships[rng.random_range(..5usize)];
        let places: Vec<_> = Ship::placements(moved.length()).collect();
        *moved = places[rng.random_range(..places.len())];
        let Ok(candidate) = Fleet::try_from(ships) else { continue };
        let mut replayed = Sightings::default();
        seen.shots().iter().for_each(|&at| _ = replayed.fire(&candidate, at));
        if replayed == *seen {
            fleet = candidate;
        }
    }
    fleet
}

/// Every byte that `attacker` and a watcher are sent, from locking to the review and the rematch.
fn transcript(mode: Mode, attacker: Seat, fleets: BySeat<Fleet>, shots: &[Shot]) -> Vec<String> {
    let defender = attacker.other();
    let mut script: Vec<(Seat, Value)> = Vec::new();
    script.extend([defender, attacker].map(|seat| (seat, json!({ "type": "lock", "fleet": fleets[seat] }))));
    script.extend(shots.iter().map(|shot| (shot.by, json!({ "type": "fire", "at": shot.at }))));
    script.extend(["resign", "show", "review"].map(|kind| (attacker, json!({ "type": kind }))));
    script.extend([defender, attacker].map(|seat| (seat, json!({ "type": "rematch", "want": true }))));

    let mut table = Table::seated(mode);
    let mut heard = Vec::new();
    for (seat, command) in script {
        let reply = table.send(token_of(seat), command);
        if seat == attacker {
            heard.push(format!("{reply:?}"));
        }
        heard.extend([token_of(attacker), WATCHER].map(|token| table.view(token).to_string()));
    }
    assert_eq!(table.view(WATCHER)["round"], 2);
    heard
}

proptest! {
    #![proptest_config(seeded_cases(90))]

    #[test]
    fn ships_that_were_not_found_leave_no_trace(
        seed: u64,
        mode in select(&MODES),
        attacker in select(&Seat::BOTH),
        length in 0..200usize,
    ) {
        let mut rng = seeded(seed);
        let fleets = BySeat::from_fn(|_| Fleet::random(&mut rng));
        let mut targets = BySeat::from_fn(|_| Cell::all().collect::<Vec<_>>());
        targets.host.shuffle(&mut rng);
        targets.guest.shuffle(&mut rng);
        let mut battle = Battle::new(mode, Seat::Host, fleets);
        while let Some(Turn { seat, .. }) = battle.turn().filter(|_| battle.shots().len() < length) {
            battle.fire(seat, targets[seat].pop().unwrap()).unwrap();
        }

        let defender = attacker.other();
        let mut others = fleets;
        others[defender] = lookalike(fleets[defender], battle.sightings(attacker), &mut rng);
        prop_assume!(others[defender].cells() != fleets[defender].cells());
        let [real, other] = [fleets, others].map(|fleets| transcript(mode, attacker, fleets, battle.shots()));
        prop_assert_eq!(real, other);
    }
}

#[test]
fn a_fleet_is_shown_only_by_its_owner_and_a_token_never() {
    let mut table = Table::in_battle();
    table.ok(HOST, json!({ "type": "resign" }));
    table.ok(GUEST, json!({ "type": "show" }));
    assert_has(
        &table.view(WATCHER),
        json!({ "fleet": null, "host": { "shown": null }, "guest": { "shown": GUEST_SHIPS } }),
    );
    for text in [table.view(HOST).to_string(), table.room.save().unwrap()] {
        assert!(!text.contains(HOST) && !text.contains(GUEST));
    }
}
