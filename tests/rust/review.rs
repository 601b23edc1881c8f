use harb_al_sufun::bot::{Level, chance_of_any_hit, hit_chances};
use harb_al_sufun::rules::*;
use proptest::prelude::*;
use rand::RngExt;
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
    let choices = |length| seen.sea().placements(length).filter(|ship| !ship.cells().intersects(misses)).collect();
    let (mut counts, mut total) = ([0.0; 100], 0.0);
    extend(&mut seen.sunk().to_vec(), &lengths.into_iter().map(choices).collect::<Vec<_>>(), &mut |ships| {
        if !ships.iter().map(|ship| ship.cells()).collect::<CellSet>().covers(seen.hits()) {
            return;
        }
        let fleet = Fleet::try_from(ships.to_vec()).unwrap();
        if fits(&fleet, seen) {
            total += 1.0;
            (fleet.cells() & !seen.tried()).iter().for_each(|at| counts[at.index()] += 1.0);
        }
    });
    counts.map(|count| count / total)
}

fn worst_error(seen: &Sightings, truth: [f64; 100]) -> f64 {
    hit_chances(seen).into_iter().zip(truth).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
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
    let (mut worst, mut positions) = (0.0f64, 0);
    for seed in 0..30 {
        let fleet = Fleet::random(&Sea::CLASSIC, &mut rng);
        let late = Level::ALL.into_iter().flat_map(|level| hunt(level, &fleet, &mut rng)).map(|(seen, _)| seen);
        let late = late.filter(|seen| seen.afloat() <= 3 && seen.shots().len() >= 25).step_by(5);
        for seen in late.chain([scattered(&fleet, 55, seed), scattered(&fleet, 75, seed)]) {
            worst = worst.max(worst_error(&seen, exact_chances(&seen)));
            positions += 1;
        }
    }
    println!("worst error of any cell in {positions} positions: {worst:.4}");
    assert!(positions > 300 && worst < 0.03);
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
    let worst = worst_error(&Sightings::new(Sea::CLASSIC, &[]), shares);
    println!("worst error of any cell on an empty sea: {worst:.4}");
    assert!(worst < 0.02);
}

#[test]
fn chances_after_a_sonar_match_exact_enumeration_for_every_count() {
    let (mut rng, mut worst, mut positions) = (seeded(7), 0.0f64, 0);
    for sea in [Sea::QUICK, island_sea()] {
        for count in 0..=6 {
            let (fleet, mut seen) = loop {
                let (fleet, mut seen) = (Fleet::random(&sea, &mut rng), Sightings::new(sea, &Weapon::ALL));
                _ = seen.fire(&fleet, Aim { weapon: Some(Weapon::Sonar), ..any_aim(&mut rng) });
                if seen.sounding().is_some_and(|sounding| sounding.count == count) {
                    break (fleet, seen);
                }
            };
            while seen.afloat() > 0 {
                (worst, positions) = (worst.max(worst_error(&seen, exact_chances(&seen))), positions + 1);
                (0..12).for_each(|_| _ = seen.fire(&fleet, any_aim(&mut rng)));
            }
        }
    }
    println!("worst error of any cell in {positions} positions after a sonar: {worst:.4}");
    assert!(positions > 100 && worst < 0.03);
}

#[test]
fn chances_after_a_rare_count_on_the_classic_sea_match_random_fleets() {
    const FLEETS: u32 = 10_000;
    let mut seen = Sightings::new(Sea::CLASSIC, &Weapon::ALL);
    seen.fire(&fleet(["A1-E1", "D4-G4", "D6-F6", "J6-J8", "A9-B9"]), aim("sonar E5")).unwrap();
    assert_eq!(seen.sounding().unwrap().count, 6);

    let area = Weapon::Sonar.area(&Sea::CLASSIC, cell("E5"));
    let places = [5, 4, 3, 3, 2]
        .map(|length| Vec::from_iter(Sea::CLASSIC.placements(length).map(|ship| (ship, (ship.cells() & area).len()))));
    let (mut rng, mut shares) = (seeded(8), [0.0; 100]);
    let draws = std::iter::repeat_with(|| places.each_ref().map(|places| places[rng.random_range(..places.len())]));
    let counted = draws.filter(|ships| ships.iter().map(|(_, count)| count).sum::<usize>() == 6);
    for fleet in counted.flat_map(|ships| Fleet::try_from(ships.map(|(ship, _)| ship).to_vec())).take(FLEETS as usize) {
        fleet.cells().iter().for_each(|at| shares[at.index()] += 1.0 / f64::from(FLEETS));
    }
    let worst = worst_error(&seen, shares);
    println!("worst error of any cell after a count of 6: {worst:.4}");
    assert!(worst < 0.03);
}

/// Plays `games` at each level in turn, and compares the chances of the moves that `judged` picks with their hits.
fn assert_calibrated(name: &str, sea: Sea, arsenal: &[Weapon], games: usize, judged: fn(&Sightings, Aim) -> bool) {
    let mut rng = seeded(5);
    let mut fifths = [(0.0, 0.0, 0.0); 5];
    for level in Level::ALL.into_iter().cycle().take(games) {
        let end = armed_hunt(level, sea, Fleet::random(&sea, &mut rng), arsenal, &mut rng);
        for (index, made) in end.moves().iter().enumerate() {
            let seen = end.after(index);
            if judged(&seen, made.aim()) {
                let chance = chance_of_any_hit(&seen, seen.reach(made.aim()));
                let (moves, expected, hits) = &mut fifths[((chance * 5.0) as usize).min(4)];
                *moves += 1.0;
                *expected += chance;
                *hits += f64::from(made.outcome != Outcome::Miss);
            }
        }
    }
    for (moves, expected, hits) in fifths {
        println!("{name}, {moves} moves: mean chance {:.3}, hit rate {:.3}", expected / moves, hits / moves);
    }
    assert!(fifths.iter().all(|&(moves, expected, hits)| moves >= 500.0 && f64::abs(expected - hits) / moves < 0.03));
}

#[test]
fn chances_are_calibrated_in_each_fifth_of_the_range() {
    assert_calibrated("classic", Sea::CLASSIC, &[], 600, |_, _| true);
}

#[test]
fn chances_are_calibrated_on_the_quick_sea_and_among_islands() {
    assert_calibrated("quick", Sea::QUICK, &[], 900, |_, _| true);
    assert_calibrated("islands", island_sea(), &Weapon::ALL, 900, |_, aim| aim.weapon != Some(Weapon::Sonar));
}

#[test]
fn chances_are_calibrated_while_a_sonars_count_has_cells_left_to_find() {
    let has_cells_to_find = |seen: &Sightings, _| {
        let found = |at| (Weapon::Sonar.area(seen.sea(), at) & seen.hits()).len();
        seen.sounding().is_some_and(|Sounding { at, count }| found(at) < count.into())
    };
    assert_calibrated("classic with a sonar", Sea::CLASSIC, &[Weapon::Sonar], 1800, has_cells_to_find);
    assert_calibrated("quick with a sonar", Sea::QUICK, &[Weapon::Sonar], 2400, has_cells_to_find);
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    /// They would add up to 0 if every sample were a dead end.
    #[test]
    fn on_any_sea_the_chances_add_up_to_the_ship_cells_left(seed: u64, sea in any_sea(), attempts in 0..100) {
        let mut rng = seeded(seed);
        let (fleet, mut seen) = (Fleet::random(&sea, &mut rng), Sightings::new(sea, &Weapon::ALL));
        (0..attempts).for_each(|_| _ = seen.fire(&fleet, any_aim(&mut rng)));
        let left = (fleet.cells() & seen.untried()).len() as f64;
        prop_assert!((hit_chances(&seen).iter().sum::<f64>() - left).abs() < 1e-6);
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
    (0..3).for_each(|_| game.platform.resume());
    assert_eq!(parse(&reviews_sent(&game, WATCHER)[0])["shots"].as_array().unwrap().len(), 6);
}
