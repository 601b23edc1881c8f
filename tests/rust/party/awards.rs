//! Whole raids, whose tables and awards are checked against a recount of what their players were sent.

use std::collections::BTreeMap;

use harb_al_sufun::rules::{CellSet, Sea};
use rand::{RngExt, seq::IteratorRandom};
use serde_json::{Value, json};

use crate::support::*;

#[derive(Default)]
struct Recount {
    score: usize,
    shots: usize,
    hits: usize,
    ships: usize,
    shots_to_sink: Vec<usize>,
    run: usize,
    seas_won: usize,
    ranks: Vec<usize>,
}

impl Recount {
    /// Adds a hunt, and gives its points.
    fn add(&mut self, hunt: &Value, is_double: bool) -> usize {
        let [shots, hits, sunk] = ["shots", "hits", "sunk"].map(|field| hunt[field].as_array().unwrap());
        let mut run = 0;
        for at in shots {
            run = if hits.contains(at) { run + 1 } else { 0 };
            self.run = self.run.max(run);
        }
        let mut points = 100 * hits.len() + 200 * sunk.len();
        if sunk.len() == 3 {
            points += 50 * (30 - shots.len());
            self.shots_to_sink.push(shots.len());
        }
        points *= if is_double { 2 } else { 1 };
        self.score += points;
        self.shots += shots.len();
        self.hits += hits.len();
        self.ships += sunk.len();
        points
    }

    fn count_for(&self, kind: &str) -> Option<usize> {
        Some(match kind {
            "sharpest" => *self.shots_to_sink.iter().min()?,
            "comeback" | "climbed" => self.ranks.iter().max()? - self.ranks.last()?,
            "longest_run" | "run" => self.run,
            "seas_won" => self.seas_won,
            "fleets" => self.shots_to_sink.len(),
            "ships" => self.ships,
            "hits" | "crew" => self.hits,
            _ => panic!("{kind} is no award"),
        })
    }
}

/// Plays a raid between players of uneven luck, and gives its last view and a recount for each of them.
fn simulate(seed: u64) -> (Value, Vec<Recount>) {
    let mut rng = seeded(seed);
    let (players, seas) = (rng.random_range(2..=12), rng.random_range(1..=4));
    let (mut party, mut recounts) = (TestParty::raiding(players, seas), Vec::new());
    recounts.resize_with(players, Recount::default);
    for number in 1..=seas {
        for nth in 1..=players {
            let (fleet, luck, mut untried) = (party.copy_of(nth), rng.random_range(0.0..0.6), Sea::QUICK.cells());
            for _ in 0..[0, 3, 30, 30][rng.random_range(..4usize)] {
                let targets = untried & if rng.random_bool(luck) { fleet.cells() } else { !fleet.cells() };
                let at = targets.iter().choose(&mut rng).unwrap();
                untried = untried & !CellSet::from(at);
                if party.fire(nth, at).unwrap()["over"] == true {
                    break;
                }
            }
        }
        if party.view(TV)["raid"]["stage"] == "sea" {
            party.organise("next");
        }
        let is_double = number == seas && seas > 1;
        let points =
            Vec::from_iter(recounts.iter_mut().zip(1..).map(|(each, nth)| each.add(&party.hunt(nth), is_double)));
        let standing = Vec::from_iter(recounts.iter().map(|each| (each.score, usize::MAX - each.shots)));
        let table = party.view(TV)["table"].take();
        for (index, each) in recounts.iter_mut().enumerate() {
            let rank = 1 + standing.iter().filter(|other| **other > standing[index]).count();
            each.ranks.push(rank);
            each.seas_won += usize::from(points[index] > 0 && points.iter().all(|other| *other <= points[index]));
            let row = json!({
                "player": index + 1, "score": each.score, "shots": each.shots, "rank": rank, "gained": points[index],
            });
            assert!(table.as_array().unwrap().contains(&row), "{row} is not in {table}");
        }
        // Totals must survive being stored.
        party.platform().hibernate();
        party.organise("next");
    }
    (party.view(TV), recounts)
}

#[test]
fn every_player_gets_one_award_and_it_is_true() {
    let mut given = BTreeMap::<String, usize>::new();
    for seed in 0..60 {
        let (view, recounts) = simulate(seed);
        let awards = &view["raid"]["awards"];
        assert_eq!(column(awards, "player"), column(&view["table"], "player"));
        for award in awards.as_array().unwrap() {
            let (kind, count) = (award["kind"].as_str().unwrap(), award["count"].as_u64().unwrap() as usize);
            let own = &recounts[award["player"].as_u64().unwrap() as usize - 1];
            assert_eq!(own.count_for(kind), Some(count), "{award} with seed {seed}");
            let everyone = recounts.iter().filter_map(|each| each.count_for(kind));
            let is_only = awards.as_array().unwrap().iter().filter(|other| other["kind"] == kind).count() == 1;
            let is_deserved = match kind {
                "sharpest" => is_only && everyone.min() == Some(count),
                "comeback" => is_only && everyone.max() == Some(count) && count >= 2,
                "longest_run" => is_only && everyone.max() == Some(count) && count >= 3,
                "run" => count >= 4,
                "crew" => count == 0,
                _ => count >= 1,
            };
            assert!(is_deserved, "{award} with seed {seed}");
            *given.entry(kind.into()).or_default() += 1;
        }
    }
    assert_eq!(given.len(), 10, "{given:?}");
    assert!(given.values().all(|&times| times * 3 < given.values().sum()), "{given:?}");
}

#[test]
fn a_record_does_not_pass_to_a_runner_up_when_its_holder_has_another() {
    let mut party = TestParty::raiding(2, 1);
    party.sink(1, 0);
    party.shoot(2, 0, 5);
    let awards = json!([{ "player": 1, "kind": "sharpest", "count": 9 }, { "player": 2, "kind": "run", "count": 5 }]);
    assert_eq!(party.organise("finish")["raid"]["awards"], awards);
}

#[test]
fn the_removal_of_others_earns_nobody_an_award() {
    let mut party = TestParty::raiding(3, 2);
    for (nth, hits) in [(1, 9), (2, 7), (3, 1)] {
        party.shoot(nth, 0, hits);
    }
    party.ok(ORGANISER, remove(1));
    party.organise("next");
    party.ok(ORGANISER, restore(1));
    party.organise("next");
    assert_eq!(column(&party.organise("finish")["raid"]["awards"], "kind"), json!(["sharpest", "run", "hits"]));
    party.ok(ORGANISER, remove(1));
    assert_eq!(column(&party.ok(ORGANISER, remove(2))["raid"]["awards"], "kind"), json!(["hits"]));
}
