use harb_al_sufun::bot::{Level, hit_chances};
use harb_al_sufun::rules::*;
use serde_json::json;

use crate::support::*;

/// The chances by listing every fleet, judged only by the rules and a replay of the shots.
fn exact_chances(seen: &Sightings) -> [f64; 100] {
    fn extend(ships: &mut Vec<Ship>, choices: &[Vec<Ship>], visit: &mut impl FnMut(&[Ship])) {
        let Some((first, rest)) = choices.split_first() else { return visit(ships) };
        let taken = ships.iter().map(|ship| ship.cells()).collect::<CellSet>().with_sides();
        for &ship in first.iter().filter(|ship| !ship.cells().intersects(taken)) {
            ships.push(ship);
            extend(ships, rest, visit);
            ships.pop();
        }
    }
    let mut lengths = seen.sea().ships().to_vec();
    for ship in seen.sunk() {
        lengths.remove(lengths.iter().position(|&length| length == ship.length()).unwrap());
    }
    let misses = seen.tried() & !seen.hits();
    let choices = |length| Sea::CLASSIC.placements(length).filter(|ship| !ship.cells().intersects(misses)).collect();
    let (mut counts, mut total) = ([0.0; 100], 0.0);
    extend(&mut seen.sunk().to_vec(), &lengths.into_iter().map(choices).collect::<Vec<_>>(), &mut |ships| {
        if !ships.iter().map(|ship| ship.cells()).collect::<CellSet>().covers(seen.hits()) {
            return;
        }
        let (fleet, mut replayed) = (Fleet::try_from(ships.to_vec()).unwrap(), Sightings::new(Sea::CLASSIC, &[]));
        seen.shots().iter().for_each(|&at| _ = replayed.fire(&fleet, at.into()));
        if replayed == *seen {
            total += 1.0;
            (fleet.cells() & !seen.tried()).iter().for_each(|at| counts[at.index()] += 1.0);
        }
    });
    counts.map(|count| count / total)
}

/// What a player who never follows up a hit has seen after `shots`: many ships wounded at once.
fn scattered(fleet: &Fleet, shots: usize, seed: u64) -> Sightings {
    use rand::seq::SliceRandom;
    let mut cells: Vec<_> = Cell::all().collect();
    cells.shuffle(&mut seeded(seed));
    let mut seen = Sightings::new(Sea::CLASSIC, &[]);
    cells[..shots].iter().for_each(|&at| _ = seen.fire(fleet, at.into()));
    seen
}

#[test]
fn chances_match_exact_enumeration_on_late_positions() {
    let mut rng = seeded(4);
    let (mut worst, mut parse) = (0.0f64, 0);
    for seed in 0..30 {
        let fleet = Fleet::random(&Sea::CLASSIC, &mut rng);
        let late = Level::ALL.into_iter().flat_map(|level| hunt(level, &fleet, &mut rng)).map(|(seen, _)| seen);
        let late = late.filter(|seen| seen.afloat() <= 3 && seen.shots().len() >= 25).step_by(5);
        for seen in late.chain([scattered(&fleet, 55, seed), scattered(&fleet, 75, seed)]) {
            let errors = hit_chances(&seen).into_iter().zip(exact_chances(&seen)).map(|(a, b)| (a - b).abs());
            worst = errors.fold(worst, f64::max);
            parse += 1;
        }
    }
    println!("worst error of any cell in {parse} positions: {worst:.4}");
    assert!(parse > 300 && worst < 0.03);
}

#[test]
fn chances_on_an_empty_sea_match_random_fleets() {
    const FLEETS: u32 = 200_000;
    let (mut rng, mut shares) = (seeded(6), [0.0; 100]);
    for _ in 0..FLEETS {
        Fleet::random(&Sea::CLASSIC, &mut rng)
            .cells()
            .iter()
            .for_each(|at| shares[at.index()] += 1.0 / f64::from(FLEETS));
    }
    let chances = hit_chances(&Sightings::new(Sea::CLASSIC, &[]));
    let worst = chances.into_iter().zip(shares).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
    println!("worst error of any cell on an empty sea: {worst:.4}");
    assert!(worst < 0.02);
}

#[test]
fn chances_are_calibrated_in_each_fifth_of_the_range() {
    let mut rng = seeded(5);
    let mut fifths = [(0.0, 0.0, 0.0); 5];
    for level in Level::ALL.into_iter().cycle().take(900) {
        let fleet = Fleet::random(&Sea::CLASSIC, &mut rng);
        for (seen, at) in hunt(level, &fleet, &mut rng) {
            let chance = hit_chances(&seen)[at.index()];
            let (shots, expected, hits) = &mut fifths[((chance * 5.0) as usize).min(4)];
            *shots += 1.0;
            *expected += chance;
            *hits += f64::from(fleet.cells().contains(at));
        }
    }
    for (shots, expected, hits) in fifths {
        println!("{shots} shots: mean chance {:.3}, hit rate {:.3}", expected / shots, hits / shots);
        assert!(shots >= 1000.0 && f64::abs(expected - hits) / shots < 0.03);
    }
}

#[test]
fn the_review_knows_a_certain_hit_and_a_wasted_shot() {
    let mut game = TestRoom::seated(Mode::Salvo);
    game.lock_both();
    for at in ["A9", "A8", "A10", "B9", "C9"] {
        game.ok(HOST, json!({ "type": "fire", "at": at }));
    }
    game.ok(GUEST, json!({ "type": "resign" }));
    let review = game.ok(WATCHER, json!({ "type": "review" }))["shots"].take();
    assert_has(&review[0], json!({ "by": "host", "at": "A9", "result": "hit" }));
    assert_has(&review[3], json!({ "result": "sunk", "chance": 1.0, "best": "B9", "best_chance": 1.0 }));
    assert_has(&review[4], json!({ "result": "miss", "chance": 0.0 }));
    assert_eq!(review, game.ok(HOST, json!({ "type": "review" }))["shots"]);
}

/// A round of six shots that is over, on a platform where a review waits to be resumed.
fn reviewed_slowly() -> TestRoom {
    let mut game = TestRoom::in_battle();
    for (token, at) in ["A1", "B2", "C3"].into_iter().flat_map(|at| [(HOST, at), (GUEST, at)]) {
        game.ok(token, json!({ "type": "fire", "at": at }));
    }
    game.ok(HOST, json!({ "type": "resign" }));
    game.platform.holds_yields = true;
    game
}

fn ask_for_review(game: &mut TestRoom, token: &'static str) {
    let (text, client) = (game.text_of(token, json!({ "type": "review" })), game.client(token));
    game.platform.say(client, &text);
}

fn reviews_sent(game: &TestRoom, token: &str) -> Vec<String> {
    game.platform.received_by(token).into_iter().filter(|text| parse(text)["type"] == "review").collect()
}

#[test]
fn a_review_gives_up_the_thread_as_it_goes_and_answers_all_who_still_wait() {
    let mut game = reviewed_slowly();
    for token in [HOST, GUEST, WATCHER] {
        ask_for_review(&mut game, token);
    }
    game.leave(HOST);
    game.platform.resume();
    assert!(reviews_sent(&game, GUEST).is_empty());
    (0..6).for_each(|_| game.platform.resume());
    assert_eq!([HOST, GUEST, WATCHER].map(|token| reviews_sent(&game, token).len()), [0, 1, 1]);

    let mut at_once = reviewed_slowly();
    at_once.platform.holds_yields = false;
    ask_for_review(&mut at_once, GUEST);
    assert_eq!(reviews_sent(&game, GUEST), reviews_sent(&at_once, GUEST));
}

#[test]
fn a_review_keeps_its_place_among_a_sockets_replies_and_its_round() {
    let mut game = reviewed_slowly();
    ask_for_review(&mut game, HOST);
    let host = game.client(HOST);
    game.platform.say(host, r#"{"type":"sync"}"#);
    let [.., review, state] = game.platform.received(host) else { panic!("too few replies") };
    assert_eq!([review, state].map(|text| parse(text)["type"].take()), ["review", "state"]);

    let mut game = reviewed_slowly();
    ask_for_review(&mut game, WATCHER);
    for token in [HOST, GUEST] {
        game.ok(token, json!({ "type": "rematch", "want": true }));
    }
    game.lock_both();
    game.ok(HOST, json!({ "type": "resign" }));
    assert_has(&game.ok(HOST, json!({ "type": "review" })), json!({ "round": 2, "shots": [] }));
    assert_eq!(parse(&reviews_sent(&game, WATCHER)[0])["shots"].as_array().unwrap().len(), 6);
}
