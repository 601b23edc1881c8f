//! A raid's rules: its seas and pauses, its scores, and who is in it.

use std::collections::BTreeSet;

use harb_al_sufun::rules::{Cell, Fleet, Sea};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::*;

const LATE: usize = 80;

fn stage(party: &mut TestParty) -> Value {
    party.view(TV)["raid"]["stage"].take()
}

fn table(party: &mut TestParty, field: &str) -> Value {
    column(&party.view(TV)["table"], field)
}

#[test]
fn a_raid_begins_at_once_on_the_quick_sea() {
    let mut party = TestParty::of(2);
    assert_has(&party.view(1), json!({ "format": "knockout", "table": [], "raid": null, "author": null }));
    let view = party.start_raid(json!({}));
    assert_has(
        &view,
        json!({ "format": "raid", "phase": "playing", "edition": 1, "matches": [], "sea": Sea::CLASSIC }),
    );
    let raid = json!({
        "number": 1, "of": 5, "seconds": 120, "sea": Sea::QUICK, "stage": "sea", "due_in": SEA_MS, "fleet": null,
        "heat": [], "awards": [],
    });
    assert_eq!(view["raid"], raid);
    assert_eq!(view["table"][1], json!({ "player": 2, "score": 0, "shots": 0, "rank": 1, "gained": 0 }));
    let hunt = json!({
        "type": "hunt", "edition": 1, "number": 1, "of": 5, "player": 2, "score": 0, "due_in": SEA_MS,
        "sea": Sea::QUICK, "moves": [], "shots": [], "hits": [], "sunk": [], "weapons": [], "soundings": [],
        "shots_left": 30, "over": false, "fleet": null,
    });
    assert_eq!(party.hunt(2), hunt);
}

#[test]
fn starting_is_refused_in_order() {
    let mut party = TestParty::of(2);
    let start = |field: &str, value: Value| {
        let mut start = json!({ "type": "start", "format": "raid", "edition": 0 });
        start[field] = value;
        start
    };
    for (field, value) in [("seas", 0), ("seas", 16), ("seconds", 4), ("seconds", 601), ("seconds", -1)] {
        assert_eq!(party.refused(1, start(field, json!(value))), "bad_message");
    }
    assert_eq!(party.refused(ORGANISER, start("format", json!("challenge"))), "bad_message");
    assert_eq!(party.refused(1, start("edition", json!(1))), "not_allowed");
    assert_eq!(party.refused(ORGANISER, start("edition", json!(1))), "stale");
    assert_eq!(party.refused(ORGANISER, start("without", json!([2]))), "too_few");
    assert_has(&party.start_raid(json!({ "seas": 15, "seconds": 5 }))["raid"], json!({ "of": 15, "due_in": 5000 }));
    assert_eq!(party.refused(ORGANISER, start("edition", json!(1))), "wrong_phase");
    assert_eq!(party.refused(ORGANISER, json!({ "type": "start", "edition": 1 })), "wrong_phase");
    assert_eq!(party.refused(1, friendly(true)), "wrong_phase");
}

#[test]
fn a_shot_is_refused_in_order() {
    let mut party = TestParty::of(3);
    let fire = |edition, number, at| json!({ "type": "fire", "edition": edition, "number": number, "at": at });
    assert_eq!(party.refused(1, fire(0, 1, "A1")), "not_seated");
    party.start_raid(json!({ "without": [3] }));
    assert_eq!(party.refused(TV, fire(0, 2, "K1")), "bad_message");
    for nth in [TV, ORGANISER, 3] {
        assert_eq!(party.refused(nth, fire(0, 2, "H1")), "not_seated");
    }
    assert_eq!(party.refused(1, fire(0, 1, "H1")), "stale");
    assert_eq!(party.refused(1, fire(1, 2, "H1")), "stale");
    assert_eq!(party.refused(1, fire(1, 1, "H1")), "bad_cell");
    party.ok(1, fire(1, 1, "A1"));
    assert_eq!(party.refused(1, fire(1, 1, "A1")), "already_fired");
    party.sink(1, 0);
    assert_eq!(party.refused(1, fire(1, 2, "H1")), "stale");
    assert_eq!(party.refused(1, fire(1, 1, "H1")), "wrong_phase");
    party.organise("next");
    assert_eq!(party.refused(2, fire(1, 1, "H1")), "wrong_phase");
}

#[test]
fn hits_ships_and_spare_shots_score_and_the_last_of_several_seas_counts_double() {
    let mut party = TestParty::raiding(3, 2);
    assert_has(&party.sink(1, 3), json!({ "score": 900 + 600 + 18 * 50, "over": true, "fleet": null }));
    assert_has(&party.shoot(2, 25, 5), json!({ "score": 700, "shots_left": 0, "over": true, "fleet": null }));
    assert_eq!(table(&mut party, "score"), json!([0, 0, 0]));
    party.organise("next");
    assert_eq!(table(&mut party, "score"), json!([2400, 700, 0]));
    assert_eq!(party.organise("next")["table"][0]["gained"], 2400);
    assert_eq!(party.sink(3, 0)["score"], 2 * 2550);
    assert_eq!(party.ok(TV, json!({ "type": "race" }))["lanes"][0]["score"], 2 * 2550);
    let rows = json!([
        { "player": 3, "score": 5100, "shots": 9, "rank": 1, "gained": 5100 },
        { "player": 1, "score": 2400, "shots": 12, "rank": 2, "gained": 0 },
        { "player": 2, "score": 700, "shots": 30, "rank": 3, "gained": 0 },
    ]);
    assert_eq!(party.organise("next")["table"], rows);
    assert_eq!(TestParty::raiding(2, 1).sink(1, 0)["score"], 2550);
}

#[test]
fn fewer_shots_break_a_tie_and_each_in_first_place_gets_a_title() {
    let mut party = TestParty::raiding(4, 3);
    for (nth, misses) in [(1, 2), (2, 1), (3, 1)] {
        party.shoot(nth, misses, 2);
    }
    let view = party.organise("finish");
    assert_has(
        &view,
        json!({ "phase": "over", "champion": 2, "raid": { "number": 1, "stage": "pause", "due_in": null } }),
    );
    assert_eq!([table(&mut party, "player"), table(&mut party, "rank")], [json!([2, 3, 1, 4]), json!([1, 1, 3, 4])]);
    assert_eq!(column(&party.organise("finish")["players"], "titles"), json!([0, 1, 1, 0]));
    assert_has(&party.hunt(4), json!({ "over": true, "due_in": null, "fleet": party.copy_of(4) }));
}

#[test]
fn nobody_wins_a_raid_in_which_nobody_scored() {
    let mut party = TestParty::raiding(2, 1);
    party.shoot(1, 4, 0);
    assert_has(&party.organise("finish"), json!({ "champion": null, "players": [{ "titles": 0 }, { "titles": 0 }] }));
}

#[test]
fn the_clock_runs_every_sea_and_pause_to_the_end() {
    let mut party = TestParty::raiding(2, 2);
    party.shoot(1, 0, 1);
    for number in [1, 2] {
        party.wait(SEA_MS - 1);
        assert_has(&party.view(1)["raid"], json!({ "number": number, "stage": "sea" }));
        party.wait(1);
        assert_has(&party.view(1)["raid"], json!({ "number": number, "stage": "pause", "due_in": PAUSE_MS }));
        party.wait(PAUSE_MS - 1);
        assert_has(&party.view(1), json!({ "phase": "playing", "champion": null, "raid": { "awards": [] } }));
        party.wait(1);
    }
    assert_has(&party.view(1), json!({ "phase": "over", "champion": 1, "raid": { "stage": "pause", "due_in": null } }));
}

#[test]
fn a_sea_waits_for_those_who_are_online_or_have_fired_and_a_closing_socket_never_ends_it() {
    let mut party = TestParty::raiding(4, 2);
    party.shoot(2, 1, 0);
    party.leave(2);
    party.leave(4);
    party.sink(1, 0);
    assert_eq!(party.ok(TV, json!({ "type": "race" }))["hunting"], 2);
    party.sink(2, 0);
    party.leave(3);
    assert_eq!(stage(&mut party), "sea");
    party.ok(ORGANISER, json!({ "type": "door", "open": false }));
    assert_eq!(stage(&mut party), "sea");
    assert_has(&party.sink(3, 0), json!({ "over": true, "fleet": party.copy_of(3) }));
    assert_eq!(stage(&mut party), "pause");
}

#[test]
fn the_last_hunter_ends_a_sea_by_leaving_or_being_removed_if_someone_is_done() {
    for by in [2, ORGANISER] {
        for (hits, expected) in [(9, "pause"), (0, "sea")] {
            let mut party = TestParty::raiding(2, 2);
            party.shoot(1, 0, hits);
            party.leave(1);
            party.shoot(2, 1, 0);
            party.ok(by, remove(2));
            assert_eq!(stage(&mut party), expected);
        }
    }
}

#[test]
fn the_organiser_skips_a_stage_or_holds_a_pause() {
    let mut party = TestParty::of(2);
    let command = |kind, edition, number| json!({ "type": kind, "edition": edition, "number": number });
    let next_during = |stage| json!({ "type": "next", "edition": 1, "number": 1, "during": stage });
    assert_eq!(party.refused(ORGANISER, command("next", 0, 1)), "wrong_phase");
    party.start_raid(json!({ "seas": 1 }));
    for kind in ["next", "hold"] {
        assert_eq!(party.refused(1, command(kind, 0, 2)), "not_allowed");
        assert_eq!(party.refused(ORGANISER, command(kind, 0, 1)), "stale");
        assert_eq!(party.refused(ORGANISER, command(kind, 1, 2)), "stale");
    }
    assert_eq!(party.refused(ORGANISER, command("hold", 1, 1)), "wrong_phase");
    assert_eq!(party.refused(ORGANISER, next_during("pause")), "stale");
    assert_eq!(party.ok(ORGANISER, next_during("sea"))["raid"]["due_in"], PAUSE_MS);
    assert_eq!(party.refused(ORGANISER, next_during("sea")), "stale");
    party.organise("hold");
    party.wait(10 * SEA_MS);
    assert_has(&party.view(1), json!({ "phase": "playing", "raid": { "stage": "pause", "due_in": null } }));
    assert_eq!(party.ok(ORGANISER, next_during("pause"))["phase"], "over");
    for kind in ["next", "hold"] {
        assert_eq!(party.refused(ORGANISER, command(kind, 1, 1)), "wrong_phase");
    }
}

#[test]
fn each_hunts_one_of_eight_copies_and_the_heat_is_turned_back() {
    let mut party = TestParty::raiding(64, 1);
    // This fleet has no symmetry of its own, so its eight copies differ.
    let fleet = Fleet::parse(&Sea::QUICK, &QUICK_SHIPS).unwrap();
    party.hide(fleet);
    (1..=63).for_each(|nth| _ = party.sink(nth, 0));
    let view = party.organise("next");
    assert_eq!(view["raid"]["fleet"], json!(fleet));
    let heat = Sea::QUICK.cells().iter().map(|at| if fleet.cells().contains(at) { 63 } else { 0 });
    assert_eq!(view["raid"]["heat"], json!(Vec::from_iter(heat)));

    let cells_of = |fleet: Fleet| BTreeSet::from_iter(fleet.cells().iter());
    let copies =
        BTreeSet::from_iter((1..=64).map(|nth| cells_of(Fleet::deserialize(&party.hunt(nth)["fleet"]).unwrap())));
    let (mut turned, mut expected) = (cells_of(fleet), BTreeSet::new());
    for _ in 0..4 {
        turned = turned.iter().map(|at| Cell::new(6 - at.row(), at.column()).unwrap()).collect();
        expected.insert(turned.iter().map(|at| Cell::new(at.column(), 6 - at.row()).unwrap()).collect());
        expected.insert(turned.clone());
    }
    assert_eq!((copies.len(), copies), (8, expected));
}

#[test]
fn a_latecomer_hunts_at_once_and_one_who_sits_out_does_not() {
    let mut party = TestParty::of(3);
    party.start_raid(json!({ "without": [3] }));
    party.wait(1000);
    assert_eq!(column(&party.ok(LATE, enter("Late"))["table"], "player"), json!([1, 2, 4]));
    assert_has(&party.shoot(LATE, 0, 1), json!({ "player": 4, "score": 100, "due_in": SEA_MS - 1000 }));
    party.organise("next");
    party.ok(LATE + 1, enter("Later"));
    assert_has(&party.hunt(LATE + 1), json!({ "number": 1, "over": true, "shots": [] }));
    party.organise("next");
    assert_has(&party.hunt(LATE + 1), json!({ "number": 2, "over": false }));
    assert_eq!(party.hunt(3), Value::Null);
    party.organise("finish");
    assert_eq!(column(&party.ok(LATE + 2, enter("Too late"))["table"], "player"), json!([4, 1, 2, 5]));
}

#[test]
fn one_who_left_stays_in_the_table_if_they_fired_and_can_come_back() {
    let mut party = TestParty::raiding(4, 2);
    party.shoot(1, 0, 2);
    party.ok(1, remove(1));
    party.ok(2, remove(2));
    assert_has(&party.view(TV), json!({ "departed": [{ "id": 1 }], "players": [{ "id": 3 }, { "id": 4 }] }));
    assert_eq!(table(&mut party, "player"), json!([1, 3, 4]));
    assert_has(&party.reply_in(CODE, LATE, enter("Player 1")), json!({ "reason": "name_taken", "player": 1 }));
    party.ok(1, enter("Back"));
    assert_eq!(party.shoot(1, 0, 1)["score"], 300);
}

#[test]
fn a_removed_player_is_in_no_table_lane_heat_or_award_until_restored() {
    let mut party = TestParty::raiding(3, 2);
    party.sink(1, 0);
    party.shoot(2, 0, 1);
    party.ok(ORGANISER, remove(1));
    assert_eq!(column(&party.ok(TV, json!({ "type": "race" }))["lanes"], "player"), json!([2]));
    let heat = party.organise("next")["raid"]["heat"].take();
    assert_eq!(Vec::<u32>::deserialize(heat).unwrap().iter().sum::<u32>(), 1);
    party.organise("next");
    assert_eq!(party.ok(ORGANISER, restore(1))["table"][0]["score"], 2550);
    assert_has(&party.hunt(1), json!({ "number": 2, "over": false }));
    assert_eq!(party.organise("finish")["champion"], 1);
    let view = party.ok(ORGANISER, remove(1));
    assert_has(&view, json!({ "champion": 2, "raid": { "awards": [{ "player": 2 }, { "player": 3 }] } }));
}

#[test]
fn any_number_may_pass_through_a_raid_and_its_row_stays_bounded() {
    let mut party = TestParty::raiding(2, 1);
    for (nth, id) in (100..300).zip(3..) {
        party.ok(nth, enter(&format!("Passer {nth}")));
        party.shoot(nth, 1, 0);
        party.ok(nth, remove(id));
        party.leave(nth);
    }
    assert_eq!(party.view(TV)["table"].as_array().unwrap().len(), 2 + 128);
    assert_eq!(party.stored_hunts()["hunters"].as_array().unwrap().len(), 2 + 128);
}

#[test]
fn a_party_goes_from_a_knockout_to_a_raid_and_back_with_its_titles() {
    let mut party = TestParty::started(2);
    party.play_out();
    party.ok(1, friendly(true));
    party.ok(2, friendly(true));
    party.settle();
    assert_has(
        &party.start_raid(json!({})),
        json!({ "edition": 2, "matches": [], "champion": null, "friendlies": [] }),
    );
    party.shoot(1, 0, 1);
    party.organise("finish");
    party.ok(1, friendly(true));
    party.start();
    let view = party.view(1);
    assert_has(&view, json!({ "format": "knockout", "table": [], "raid": null, "champion": null, "phase": "playing" }));
    assert_eq!(column(&view["players"], "titles"), json!([2, 0]));
    assert_eq!(party.refused(TV, json!({ "type": "race" })), "wrong_phase");
}

#[test]
fn a_badge_is_the_lowest_free_one_and_stays_with_its_player() {
    let mut party = TestParty::raiding(3, 1);
    let badges = |view: Value| column(&view["players"], "badge");
    party.shoot(2, 1, 0);
    party.ok(ORGANISER, remove(1));
    party.ok(2, remove(2));
    assert_eq!(badges(party.ok(2, enter("Back"))), json!([1, 2]));
    assert_eq!(badges(party.ok(LATE, enter("Late"))), json!([1, 2, 0]));
    assert_eq!(badges(party.ok(ORGANISER, restore(1))), json!([3, 1, 2, 0]));
    party.ok(2, remove(2));
    party.ok(LATE + 1, enter("Later"));
    party.readmit(LATE + 2, 2);
    assert_eq!(badges(party.view(TV)), json!([3, 1, 2, 0, 4]), "one who left is still in the table with theirs");
}

#[test]
fn no_shot_hold_or_skip_of_the_longest_raid_is_over_the_budget() {
    let mut party = TestParty::of(2);
    party.platform().settings.throttled = true;
    party.platform().hibernate();
    party.start_raid(json!({ "seas": 15 }));
    for _ in 0..15 {
        party.shoot(2, 1, 0);
        party.shoot(1, 30, 0);
        party.wait(3000);
        for kind in ["next", "hold", "next"] {
            party.organise(kind);
        }
    }
    assert_has(&party.view(1), json!({ "phase": "over", "table": [{ "shots": 15 }, { "shots": 450 }] }));
}

#[test]
fn a_raid_is_counted_when_it_starts_and_when_it_ends() {
    let mut party = TestParty::raiding(2, 2);
    party.sink(1, 0);
    party.wait(2 * (SEA_MS + PAUSE_MS));
    party.ok(ORGANISER, remove(2));
    let counts = Vec::from_iter(party.platform().counts.iter().map(|count| count.counters.join(" ")));
    assert_eq!(counts, ["gathering.made", "raid.started", "raid.finished raid.players raid.players"]);
}

#[test]
fn the_title_goes_with_the_champion_when_a_winner_is_removed_and_restored() {
    let mut party = TestParty::raiding(2, 1);
    party.shoot(1, 0, 2);
    party.shoot(2, 0, 1);
    party.organise("finish");
    let titles = |view: Value| (view["champion"].clone(), column(&view["players"], "titles"));
    assert_eq!(titles(party.ok(ORGANISER, remove(1))), (json!(2), json!([1])));
    assert_eq!(titles(party.ok(ORGANISER, restore(1))), (json!(1), json!([1, 0])));
}
