//! A raid's rows and alarms, through restarts and failing storage.

use harb_al_sufun::party::Party;
use harb_al_sufun::protocol::CloseCode;
use harb_al_sufun::stored::{LoadError, Stored};
use serde_json::json;

use crate::support::*;

fn rows(party: &mut TestParty) -> usize {
    party.platform().storage.writes + party.platform().storage.alarms_set
}

#[test]
fn a_shot_is_one_row_and_a_sea_at_most_four_more() {
    for (hibernates, ends_early) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut party = TestParty::raiding(2, 3);
        let before = rows(&mut party);
        for nth in [1, 2].repeat(9).into_iter().skip(usize::from(!ends_early)) {
            if hibernates {
                party.platform().hibernate();
            }
            party.ok(nth, json!({ "type": "race" }));
            party.shoot(nth, 0, 1);
        }
        party.wait(if ends_early { PAUSE_MS } else { SEA_MS + PAUSE_MS });
        assert_has(&party.view(TV)["raid"], json!({ "number": 2, "stage": "sea" }));
        // The sea's end and the pause's are a write and an alarm each, but a last shot's write ends its sea too.
        let (shots, more) = if ends_early { (18, 3) } else { (17, 4) };
        assert_eq!(rows(&mut party) - before, shots + more);
    }
}

#[test]
fn a_crash_loses_no_acknowledged_shot_and_the_deadline_still_comes() {
    let mut party = TestParty::raiding(2, 2);
    let mut acknowledged = party.shoot(1, 3, 5);
    party.platform().crash();
    party.wait(5000);
    acknowledged.as_object_mut().unwrap().remove("id");
    acknowledged["due_in"] = json!(SEA_MS - 5000);
    assert_eq!(party.hunt(1), acknowledged);
    party.platform().crash();
    party.wait(SEA_MS - 5000 + 1000);
    assert_has(&party.view(TV), json!({ "raid": { "due_in": PAUSE_MS - 1000 }, "table": [{ "score": 700 }, {}] }));
}

#[test]
fn a_shot_that_cannot_be_stored_is_refused_and_tells_nobody_anything() {
    let mut party = TestParty::raiding(2, 1);
    party.platform().storage.failing_writes = true;
    let heard = party.heard([1, 2, TV], |party| assert_eq!(party.fire(1, cell("A1")).unwrap_err(), "unavailable"));
    assert_eq!(heard, ["refused", "", ""]);
    party.platform().storage.failing_writes = false;
    assert_eq!(party.fire(1, cell("A1")).unwrap()["shots"], json!(["A1"]));
}

#[test]
fn a_last_shot_that_was_stored_after_all_is_told_and_its_pause_is_timed() {
    let mut party = TestParty::raiding(2, 2);
    party.sink(2, 0);
    party.shoot(1, 29, 0);
    let at = party.copy_of(1).cells().iter().next().unwrap();
    party.platform().storage.doubtful_writes = true;
    assert_eq!(party.heard([1, 2], |party| party.fire(1, at)), ["refused gathering hunt", "gathering hunt"]);
    party.platform().storage.doubtful_writes = false;
    party.wait(PAUSE_MS);
    assert_eq!(party.hunt(1)["number"], 2);
}

#[test]
fn a_deadline_that_cannot_be_stored_shows_no_fleet_and_is_tried_again() {
    let mut party = TestParty::raiding(2, 2);
    party.platform().storage.failing_writes = true;
    assert_eq!(party.heard([1, TV], |party| party.wait(SEA_MS + 11_000)), ["", ""]);
    party.platform().storage.failing_writes = false;
    party.wait(4000);
    assert_has(&party.view(TV)["raid"], json!({ "number": 1, "stage": "pause", "due_in": PAUSE_MS }));
}

#[test]
fn a_deadline_survives_storage_that_can_be_neither_written_nor_read() {
    let mut party = TestParty::raiding(2, 2);
    let (phone, storage) = (party.client(CODE, 1), &mut party.platform().storage);
    (storage.failing_writes, storage.failing_reads) = (true, true);
    party.wait(SEA_MS);
    assert_eq!(party.platform().close_code(phone), Some(CloseCode::Unavailable));
    let storage = &mut party.platform().storage;
    (storage.failing_writes, storage.failing_reads) = (false, false);
    assert_eq!(party.hunt(1)["over"], true);
}

#[test]
fn a_missed_deadline_is_applied_before_a_command_and_the_next_counts_from_then() {
    let mut party = TestParty::raiding(2, 2);
    party.platform().wait_without_alarm(10 * SEA_MS);
    let heard = party.heard([1], |party| assert_eq!(party.fire(1, cell("A1")).unwrap_err(), "wrong_phase"));
    assert_eq!(heard, ["gathering hunt refused"]);
    assert_has(&party.view(TV)["raid"], json!({ "number": 1, "due_in": PAUSE_MS }));
    // A timer stands in while the alarm is still held back.
    party.platform().wait_without_alarm(PAUSE_MS + SEA_MS);
    assert_has(&party.view(TV)["raid"], json!({ "number": 2, "stage": "pause" }));
}

#[test]
fn a_connection_sets_a_lost_alarm_again() {
    let mut party = TestParty::raiding(2, 2);
    party.platform().crash();
    party.platform().storage.alarm = None;
    party.client(CODE, TV);
    party.wait(SEA_MS);
    assert_eq!(party.view(TV)["raid"]["stage"], "pause");
}

#[test]
fn hunts_that_could_not_have_been_played_do_not_load() {
    let mut party = TestParty::challenged(1);
    for at in ["B2", "F3"] {
        party.fire(1, cell(at)).unwrap();
    }
    let row = party.platform().storage.row.clone().unwrap();
    assert!(Party::load(&row).is_ok());
    for (stored, damaged) in [("B2 F3", "B2 B2"), ("B2 F3", "B2 H3"), ("B2 F3", "B2F3"), ("G3-G5", "J3-J5")] {
        assert_eq!(Party::load(&row.replace(stored, damaged)), Err(LoadError::Damaged), "{damaged}");
    }
}
