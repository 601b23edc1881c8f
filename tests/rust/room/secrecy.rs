use harb_al_sufun::hunt::HuntView;
use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::rules::*;
use proptest::{prelude::*, sample::select};
use rand::{RngExt, rngs::StdRng};
use serde_json::{Value, json};

use crate::support::*;

/// A fleet that would have answered every move in `seen` as `fleet` did. Wounded ships move too.
pub fn lookalike(mut fleet: Fleet, seen: &Sightings, rng: &mut StdRng) -> Fleet {
    for _ in 0..1500 {
        let mut ships = fleet.ships().collect::<Vec<_>>();
        let moved = &mut ships[rng.random_range(..seen.sea().ships().len())];
        let places: Vec<_> = seen.sea().placements(moved.length()).collect();
        *moved = places[rng.random_range(..places.len())];
        let Ok(candidate) = Fleet::try_from(ships) else { continue };
        if fits(&candidate, seen) {
            fleet = candidate;
        }
    }
    fleet
}

/// Every byte that `attacker`, a watcher and an impostor are sent, from locking to the review and the
/// rematch. At some moment the attacker admits the impostor to the defender's seat, and it plays that
/// seat's moves too. `seed` chooses the mishaps along the way.
fn transcript(battle: &Battle, attacker: Seat, fleets: BySeat<Fleet>, seed: u64) -> [Vec<String>; 3] {
    let defender = attacker.other();
    let mut script: Vec<(Seat, Value)> = Vec::new();
    script.extend([defender, attacker].map(|seat| (seat, json!({ "type": "lock", "fleet": fleets[seat] }))));
    script.extend(battle.moves().map(|(turn, made)| (turn.seat, fire(made.aim()))));
    script.extend(["resign", "show", "review"].map(|kind| (attacker, json!({ "type": kind }))));
    script.push((defender, json!({ "type": "react", "emoji": "gg" })));
    script.extend([defender, attacker].map(|seat| (seat, json!({ "type": "rematch", "want": true }))));

    let (mut game, mut rng, mut views) = (TestRoom::playing(battle.rules(), None).joined(), seeded(seed), Vec::new());
    let admitted_at = rng.random_range(..script.len());
    for (index, (seat, command)) in script.into_iter().enumerate() {
        if index == admitted_at {
            game.let_in(SECOND, token_of(defender), token_of(attacker));
        }
        let by_impostor = seat == defender && index >= admitted_at && command["type"] != "lock" && rng.random();
        let sender = if by_impostor { SECOND } else { token_of(seat) };
        _ = game.send(SECOND, json!({ "type": "show" }));
        let Answer::View { text: seen, .. } = game.platform.call(Call::GetView(caller(SECOND))) else {
            panic!("no view")
        };
        views.push(seen);
        game.client(WATCHER);
        game.client(token_of(attacker));
        match rng.random_range(..16u8) {
            0 => game.platform.hibernate(),
            1 => game.platform.wait(31_000),
            2 => game.leave(token_of(defender)),
            3 => _ = game.platform.connect([token_of(attacker), WATCHER][rng.random_range(..2usize)]),
            4 => {
                game.platform.storage.failing_writes = true;
                _ = game.send(sender, command.clone());
                game.platform.storage.failing_writes = false;
            }
            5 => game.platform.crash(),
            _ => {}
        }
        _ = game.send(sender, command);
    }
    assert_eq!(game.view(WATCHER)["round"], 2);
    assert_eq!(game.view(SECOND)["you"], json!(defender));
    let [attacker, watcher, impostor] =
        [token_of(attacker), WATCHER, SECOND].map(|token| game.platform.received_by(token));
    [attacker, watcher, [impostor, views].concat()]
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn ships_that_were_not_found_leave_no_trace(
        seed: u64,
        mode in select(&MODES),
        sea in any_sea(),
        arsenal: bool,
        attacker in select(&Seat::BOTH),
        share in 0.0..2.0,
    ) {
        let mut rng = seeded(seed);
        let fleets = BySeat::from_fn(|_| Fleet::random(&sea, &mut rng));
        let mut battle = Battle::new(Rules { mode, sea, arsenal }, Seat::Host, fleets);
        let length = (share * sea.water().len() as f64) as usize;
        while let Some(Turn { seat, .. }) = battle.turn().filter(|_| battle.moves().len() < length) {
            // Many are refused, which leaves the battle as it was.
            _ = battle.fire(seat, any_aim(&mut rng));
        }

        let defender = attacker.other();
        let mut others = fleets;
        others[defender] = lookalike(fleets[defender], battle.sightings(attacker), &mut rng);
        prop_assume!(others[defender].cells() != fleets[defender].cells());
        let [real, other] = [fleets, others].map(|fleets| transcript(&battle, attacker, fleets, seed));
        prop_assert!(real.iter().all(|received| received.len() > battle.moves().len()));
        prop_assert_eq!(real, other);
    }

    #[test]
    fn a_hunts_view_has_no_trace_of_them_until_it_is_over(seed: u64, sea in any_sea(), attempts in 0..60) {
        let mut rng = seeded(seed);
        let mut real = Hunt::new(sea, Fleet::random(&sea, &mut rng), &Weapon::ALL, None);
        (0..attempts).for_each(|_| _ = real.fire(any_aim(&mut rng)));
        let other = lookalike(*real.fleet(), real.sightings(), &mut rng);
        prop_assume!(other.cells() != real.fleet().cells());
        let moves = real.sightings().moves().iter().map(Move::aim).collect();
        let other = Hunt::new(sea, other, &Weapon::ALL, None).replay(moves).unwrap();
        prop_assert_eq!(json!(HuntView::of(&real)), json!(HuntView::of(&other)));
    }
}

#[test]
fn a_fleet_is_shown_only_by_its_owner_and_a_token_never() {
    let mut game = TestRoom::in_battle();
    game.ok(HOST, json!({ "type": "resign" }));
    game.ok(GUEST, json!({ "type": "show" }));
    assert_has(
        &game.view(WATCHER),
        json!({ "fleet": null, "host": { "shown": null }, "guest": { "shown": GUEST_SHIPS } }),
    );
    for text in [game.view(HOST).to_string(), game.row()] {
        assert!(!text.contains(HOST) && !text.contains(GUEST));
    }
}
