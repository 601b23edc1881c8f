use super::*;

/// A room that has just posted one notice.
fn posted() -> TestRoom {
    let mut game = with_subscribed_guest(Mode::Classic);
    game.leave(GUEST);
    shoot(&mut game, HOST, "C6");
    game
}

#[test]
fn a_service_that_fails_is_tried_three_times_in_all() {
    for status in [0, 408, 429, 500, 503] {
        let mut game = posted();
        for _ in 0..3 {
            game.platform.answer_push(status, 0);
            game.platform.wait_without_alarm(60_000);
        }
        assert_eq!((game.platform.pushes.len(), &game.platform.log[..]), (3, &["push_failed"][..]), "{status}");
        assert!(game.row().contains(ENDPOINT));
    }
}

#[test]
fn a_retry_waits_as_long_as_the_service_asks_unless_that_is_over_a_minute() {
    let mut game = posted();
    game.platform.answer_push(429, 30_000);
    game.platform.wait_without_alarm(29_000);
    assert_eq!(game.platform.pushes.len(), 1);
    game.platform.wait_without_alarm(1000);
    game.platform.answer_push(429, 61_000);
    game.platform.wait_without_alarm(120_000);
    assert_eq!(game.platform.pushes.len(), 2);
}

#[test]
fn no_other_answer_is_retried_and_only_404_and_410_end_the_subscription() {
    for status in [201, 202, 301, 400, 401, 403, 404, 410, 413] {
        let mut game = posted();
        game.platform.answer_push(status, 0);
        game.platform.wait_without_alarm(60_000);
        let is_kept = ![404, 410].contains(&status);
        assert_eq!((game.platform.pushes.len(), game.row().contains(ENDPOINT)), (1, is_kept), "{status}");
    }
}

#[test]
fn a_late_answer_neither_ends_a_newer_subscription_nor_repeats_a_played_turn() {
    for status in [410, 500] {
        let mut game = posted();
        game.ok(GUEST, notify(subscription("https://web.push.apple.com/new")));
        shoot(&mut game, GUEST, "C6");
        game.leave(GUEST);
        game.platform.answer_push(status, 0);
        game.platform.wait_without_alarm(60_000);
        assert_eq!((game.platform.pushes.len(), game.row().contains("apple")), (1, true));
    }
}

#[test]
fn an_origin_that_the_operator_has_dropped_is_not_posted_to() {
    let mut game = with_subscribed_guest(Mode::Classic);
    let configure = |game: &mut TestRoom, origins: &str| {
        game.platform.settings.push_origins = origins.into();
        game.platform.crash();
    };
    configure(&mut game, "https://push.example");
    game.ok(GUEST, notify(subscription("https://push.example/a")));
    configure(&mut game, "");
    shoot(&mut game, HOST, "C6");
    assert_eq!(events(&game.platform), json!([]));
}
