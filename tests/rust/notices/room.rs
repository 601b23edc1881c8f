use super::*;

#[test]
fn a_host_who_is_away_is_told_of_each_step_once() {
    let mut game = TestRoom::open(Mode::Long, None);
    game.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
    game.ok(HOST, notify(subscription(ENDPOINT)));
    game.leave(HOST);
    game.ok(GUEST, json!({ "type": "join", "name": "Omar" }));
    game.ok(GUEST, json!({ "type": "lock", "fleet": GUEST_SHIPS }));
    shoot(&mut game, HOST, "A9 B9 C6 D6 E6");
    game.leave(HOST);
    game.platform.hibernate();
    shoot(&mut game, GUEST, "A1 C6 D6 E6 F6 G6");
    game.ok(GUEST, json!({ "type": "resign" }));
    for want in [true, false, true] {
        game.ok(GUEST, json!({ "type": "rematch", "want": want }));
    }
    game.ok(GUEST, json!({ "type": "rematch", "want": false }));
    game.ok(HOST, json!({ "type": "rematch", "want": true }));
    game.leave(HOST);
    game.ok(GUEST, json!({ "type": "rematch", "want": true }));
    assert_eq!(events(&game.platform), json!(["joined", "turn", "turn", "over", "rematch", "place"]));
    let over =
        json!({ "code": "482913", "event": "over", "name": "Omar", "score": [2, 1], "won": true, "shots": null });
    assert_eq!(notices(&game.platform)[3], over);
}

#[test]
fn a_live_game_sends_nothing_and_writes_no_more_rows_for_a_subscriber() {
    let rows = |subscribed: bool| {
        let mut game = with_subscribed_guest(Mode::Classic);
        if !subscribed {
            game.ok(GUEST, notify(Value::Null));
        }
        let before = game.platform.storage.writes + game.platform.storage.alarms_set;
        for (token, at) in ["C6", "D6", "E6"].into_iter().flat_map(|at| [(HOST, at), (GUEST, at)]) {
            shoot(&mut game, token, at);
            for _ in 0..3 {
                game.platform.wait_without_alarm(3000);
                [HOST, GUEST].map(|token| game.client(token)).into_iter().for_each(|page| game.platform.ping(page));
            }
        }
        game.ok(HOST, json!({ "type": "resign" }));
        assert_eq!(events(&game.platform), json!([]));
        game.platform.storage.writes + game.platform.storage.alarms_set - before
    };
    assert_eq!([rows(true), rows(false)], [7, 7]);
}

#[test]
fn a_hidden_page_is_told_at_once_even_after_hibernation() {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.ok(GUEST, visibility(false));
    game.platform.hibernate();
    shoot(&mut game, HOST, "C6");
    assert_eq!(events(&game.platform), json!(["turn"]));
}

#[test]
fn a_page_that_falls_silent_is_told_within_five_seconds() {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.ok(GUEST, json!({ "type": "sync" }));
    game.platform.wait(1);
    shoot(&mut game, HOST, "C6");
    game.platform.wait_without_alarm(3500);
    assert_eq!(events(&game.platform), json!([]));
    game.platform.wait_without_alarm(1000);
    assert_eq!(events(&game.platform), json!(["turn"]));
}

#[test]
fn a_held_notice_is_dropped_if_the_player_has_answered_and_left() {
    let mut game = with_subscribed_guest(Mode::Classic);
    shoot(&mut game, HOST, "C6");
    shoot(&mut game, GUEST, "C6");
    game.leave(GUEST);
    game.platform.wait_without_alarm(5000);
    assert_eq!(events(&game.platform), json!([]));
}

#[test]
fn a_player_who_is_in_front_in_their_seats_other_browser_is_not_told() {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.let_in(SECOND, GUEST, HOST);
    game.platform.wait(1);
    shoot(&mut game, HOST, "C6");
    game.platform.wait_without_alarm(3000);
    game.ok(SECOND, json!({ "type": "sync" }));
    game.platform.wait_without_alarm(3000);
    assert_eq!(events(&game.platform), json!([]));
}

#[test]
fn with_long_turns_alone_a_hidden_page_is_offline() {
    for (mode, online) in [(Mode::Classic, true), (Mode::Long, false)] {
        let mut game = with_subscribed_guest(mode);
        game.ok(GUEST, visibility(false));
        assert_eq!(game.view(HOST)["guest"]["online"], online);
        game.ok(GUEST, visibility(true));
        assert_eq!(game.view(HOST)["guest"]["online"], true);
    }
}

#[test]
fn a_turn_has_one_reminder_after_a_day_which_does_not_keep_the_room() {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.leave(GUEST);
    shoot(&mut game, HOST, "C6");
    game.platform.crash();
    game.platform.wait(DAY_MS - 1);
    assert_eq!(events(&game.platform), json!(["turn"]));
    game.platform.wait(1);
    game.platform.alarm();
    game.platform.wait(20 * DAY_MS);
    assert_eq!((events(&game.platform), game.stored_room().changed_at()), (json!(["turn", "reminder"]), 1000));
}

#[test]
fn a_player_who_saw_their_turn_and_left_gets_only_the_reminder() {
    for leave in [|game: &mut TestRoom| game.leave(GUEST), |game: &mut TestRoom| _ = game.ok(GUEST, visibility(false))]
    {
        let mut game = with_subscribed_guest(Mode::Long);
        shoot(&mut game, HOST, "C6 D6 E6");
        game.platform.wait_without_alarm(1000);
        shoot(&mut game, GUEST, "C6");
        game.platform.wait_without_alarm(4000);
        leave(&mut game);
        game.platform.wait(2 * DAY_MS);
        assert_eq!(events(&game.platform), json!(["reminder"]));
    }
}

#[test]
fn nobody_is_reminded_of_a_turn_that_was_played() {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.leave(GUEST);
    shoot(&mut game, HOST, "C6");
    shoot(&mut game, GUEST, "C6");
    game.leave(GUEST);
    game.platform.wait(2 * DAY_MS);
    assert_eq!(events(&game.platform), json!(["turn"]));
}

#[test]
fn nothing_is_sent_for_a_change_or_a_reminder_that_was_not_stored() {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.leave(GUEST);
    game.platform.storage.failing_writes = true;
    game.send(HOST, json!({ "type": "fire", "at": "C6" })).unwrap_err();
    game.platform.storage.failing_writes = false;
    shoot(&mut game, HOST, "C6");
    game.platform.storage.failing_writes = true;
    game.platform.wait(DAY_MS);
    assert_eq!(events(&game.platform), json!(["turn"]));
    game.platform.storage.failing_writes = false;
    game.platform.wait(DAY_MS);
    assert_eq!(events(&game.platform), json!(["turn", "reminder"]));
}

#[test]
fn a_stranger_is_not_named() {
    let mut game = TestRoom::arranged(Mode::Classic);
    game.lock_both();
    game.ok(GUEST, notify(subscription(ENDPOINT)));
    game.leave(GUEST);
    shoot(&mut game, HOST, "C6");
    assert_has(&json!(notices(&game.platform)), json!([{ "event": "turn", "name": null }]));
}

#[test]
fn a_page_that_leaves_is_told_only_if_it_had_no_time_to_show_the_change() {
    for (shown_for, told) in [(999, json!(["turn"])), (1000, json!([]))] {
        let mut game = with_subscribed_guest(Mode::Classic);
        shoot(&mut game, HOST, "C6");
        game.platform.wait_without_alarm(shown_for);
        game.ok(GUEST, visibility(false));
        game.leave(GUEST);
        game.platform.wait_without_alarm(5000);
        assert_eq!(events(&game.platform), told);
    }
}
