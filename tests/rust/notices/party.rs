use super::*;

#[test]
fn a_player_who_is_away_is_told_of_each_match_once_its_room_is_ready() {
    let mut party = TestParty::of(4);
    assert_eq!(party.refused(9, notify(subscription(ENDPOINT))), "not_seated");
    party.ok(1, notify(subscription(ENDPOINT)));
    party.ok(1, visibility(false));
    party.start();
    assert_eq!(events(party.platform()), json!([]));
    party.settle();
    let (_, pair) = party.live().into_iter().find(|(_, pair)| pair.contains(&1)).unwrap();
    let name = format!("Player {}", pair[0].max(pair[1]));
    assert_has(&json!(notices(party.platform())), json!([{ "code": CODE, "event": "match", "name": name }]));
    party.play_out();
    party.wait(DAY_MS / 2);
    assert_eq!(events(party.platform()), json!(["match", "match"]));
}

#[test]
fn a_subscription_goes_with_its_player() {
    for by in [1, ORGANISER] {
        let mut party = TestParty::of(2);
        party.ok(1, notify(subscription(ENDPOINT)));
        let is_stored = |party: &mut TestParty| party.platform().storage.row.as_ref().unwrap().contains(ENDPOINT);
        assert!(is_stored(&mut party));
        party.ok(by, remove(1));
        assert!(!is_stored(&mut party));
    }
}

#[test]
fn an_author_is_told_of_each_finished_hunt_and_of_nothing_else() {
    let mut party = TestParty::challenged(3);
    party.ok(ORGANISER, notify(subscription(ENDPOINT)));
    party.ok(ORGANISER, visibility(false));
    party.shoot(3, 2, 0);
    party.sink(2, 5);
    party.ok(ORGANISER, remove(2));
    party.sink(1, 0);
    let results = [("Player 2", 14), ("Player 1", 9)]
        .map(|(name, shots)| json!({ "code": CODE, "event": "result", "name": name, "shots": shots }));
    assert_has(&json!(notices(party.platform())), json!(results));
    party.platform().answer_push(410, 0);
    assert!(!party.platform().storage.row.as_ref().unwrap().contains(ENDPOINT));
}
