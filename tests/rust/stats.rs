//! What is counted, and the object that adds it up.

use harb_al_sufun::bot::Level;
use harb_al_sufun::machine::{Answer, Call};
use harb_al_sufun::rules::Mode;
use harb_al_sufun::stats::Count;
use serde_json::{Value, json};

use crate::support::*;

const DAY: u64 = 24 * 60 * 60 * 1000;

/// One text for each count, which is one row.
fn taken(platform: &mut Platform) -> Vec<String> {
    platform.counts.drain(..).map(|count| count.counters.join(" ")).collect()
}

fn play(game: &mut TestRoom) {
    game.lock_both();
    game.ok(GUEST, json!({ "type": "resign" }));
    game.ok(HOST, json!({ "type": "show" }));
}

fn rematch(game: &mut TestRoom) {
    for token in [HOST, GUEST] {
        game.ok(token, json!({ "type": "rematch", "want": true }));
    }
}

fn add(stats: &mut Platform, at: u64, counters: &[&str]) -> Answer {
    stats.call(Call::Count(Count { at, counters: counters.iter().map(ToString::to_string).collect() }))
}

fn shown(stats: &mut Platform) -> Value {
    let Answer::Body(report) = stats.call(Call::GetStats) else { panic!("the stats were not shown") };
    parse(&report)
}

#[test]
fn a_game_with_a_friend_is_two_counts_and_a_rematch_one() {
    let mut game = TestRoom::seated(Mode::Classic);
    play(&mut game);
    assert_eq!(taken(&mut game.platform), ["friend.made", "friend.joined friend.finished"]);
    rematch(&mut game);
    game.platform.hibernate();
    play(&mut game);
    rematch(&mut game);
    game.platform.wait(Platform::LIFETIME);
    assert_eq!(game.platform.storage.row, None);
    assert_eq!(taken(&mut game.platform), ["friend.rematches", "friend.rematches"]);
}

#[test]
fn a_friend_who_never_finishes_is_counted_at_expiry_on_the_day_of_the_last_change() {
    let mut game = TestRoom::open(Mode::Classic, None);
    game.platform.settings.lifetime = 30 * DAY;
    game.platform.hibernate();
    game.platform.wait(DAY);
    let mut platform = game.joined().platform;
    platform.counts.clear();
    platform.hibernate();
    platform.wait(31 * DAY);
    platform.alarm();
    assert_eq!(platform.counts, [Count { at: DAY, counters: vec!["friend.joined".into()] }]);

    let mut unvisited = TestRoom::open(Mode::Classic, None).platform;
    unvisited.wait(Platform::LIFETIME);
    assert_eq!(taken(&mut unvisited), ["friend.made"]);
}

#[test]
fn a_friend_who_leaves_before_a_game_ends_is_counted_once() {
    for (token, command) in [(GUEST, "vacate"), (HOST, "eject")] {
        let mut game = TestRoom::seated(Mode::Classic);
        game.ok(token, json!({ "type": command }));
        game.platform.wait(Platform::LIFETIME);
        assert_eq!(taken(&mut game.platform), ["friend.made", "friend.joined"]);
    }
    let mut game = TestRoom::seated(Mode::Classic);
    play(&mut game);
    game.ok(HOST, json!({ "type": "vacate" }));
    assert_eq!(taken(&mut game.platform), ["friend.made", "friend.joined friend.finished"]);
}

#[test]
fn an_expiry_is_counted_once_however_often_its_erasing_fails() {
    let mut platform = TestRoom::seated(Mode::Classic).platform;
    platform.storage.failing_erases = true;
    platform.wait(Platform::LIFETIME + DAY);
    platform.storage.failing_erases = false;
    platform.wait(DAY);
    assert_eq!(taken(&mut platform), ["friend.made", "friend.joined"]);
}

#[test]
fn other_rooms_are_joined_as_they_are_made() {
    let mut practice = TestRoom::open(Mode::Classic, Some(Level::Easy));
    practice.ok(HOST, json!({ "type": "lock", "fleet": HOST_SHIPS }));
    practice.ok(HOST, json!({ "type": "resign" }));
    assert_eq!(taken(&mut practice.platform), ["computer.made computer.joined", "computer.finished"]);

    // The clock plays this one out.
    let mut strangers = TestRoom::arranged(Mode::Classic);
    strangers.lock_both();
    strangers.platform.wait(2 * Platform::LIFETIME);
    assert_eq!(taken(&mut strangers.platform), ["stranger.made stranger.joined", "stranger.finished"]);

    let mut party = TestParty::started(2);
    party.play_out();
    let mut counted: Vec<_> = party.objects.values_mut().flat_map(taken).collect();
    counted.sort();
    assert_eq!(counted, ["gathering.made", "match.finished", "match.made match.joined"]);
}

#[test]
fn a_wait_found_nobody_when_its_last_socket_goes_unpaired() {
    let mut queue = Platform::new();
    let tabs = [queue.enqueue(HOST), queue.enqueue(HOST)];
    queue.hang_up(tabs[0]);
    assert_eq!(queue.counts, []);
    queue.hibernate();
    queue.hang_up(tabs[1]);
    assert_eq!(taken(&mut queue), ["queue.nobody"]);

    let silent = queue.enqueue(WATCHER);
    queue.wait(61_000);
    let paired = [queue.enqueue(HOST), queue.enqueue(GUEST)];
    assert!(!queue.is_open(silent));
    paired.into_iter().for_each(|client| queue.hang_up(client));
    assert_eq!(taken(&mut queue), ["queue.nobody"]);
}

#[test]
fn nothing_is_counted_while_counting_is_off_nor_unless_it_is_stored() {
    let mut off = Platform::new();
    off.settings.counted = false;
    assert_eq!(off.call(creation(Mode::Classic, None)), Answer::Created);
    let mut failing = Platform::new();
    failing.storage.failing_writes = true;
    assert_eq!(failing.call(creation(Mode::Classic, None)), Answer::Unavailable);
    assert_eq!((off.counts, failing.counts), (vec![], vec![]));
}

#[test]
fn the_stats_add_up_by_day_at_a_row_a_count_and_keep_13_weeks() {
    let mut stats = Platform::new();
    assert_eq!(shown(&mut stats), json!({ "today": 0, "days": {} }));
    stats.now = DAY;
    for (at, counters) in [(DAY - 1, &["a.made"][..]), (DAY, &["a.made", "a.joined"]), (DAY, &["a.made"])] {
        assert_eq!(add(&mut stats, at, counters), Answer::Acknowledged);
        stats.hibernate();
    }
    let second = json!({ "a.made": 2, "a.joined": 1 });
    assert_eq!(shown(&mut stats), json!({ "today": 1, "days": { "0": { "a.made": 1 }, "1": second } }));
    assert_eq!((stats.storage.writes, stats.storage.alarms_set, stats.counts.len()), (3, 0, 0));
    stats.now = 91 * DAY;
    add(&mut stats, DAY, &[]);
    assert_eq!(shown(&mut stats)["days"], json!({ "1": second }));
}

#[test]
fn stats_that_cannot_be_read_or_written_are_left_as_they_are() {
    let mut stats = Platform::new();
    stats.storage.failing_writes = true;
    assert_eq!(add(&mut stats, 0, &["a.made"]), Answer::Unavailable);
    stats.storage.failing_writes = false;
    stats.storage.row = Some(r#"{"format":99,"tally":{}}"#.into());
    assert_eq!([add(&mut stats, 0, &["a.made"]), stats.call(Call::GetStats)], [const { Answer::Unavailable }; 2]);
    assert_eq!(stats.storage.writes, 0);
}

#[test]
fn stored_stats_open_whole() {
    for case in table(include_str!("../fixtures/tally-format-6.json")) {
        let mut stats = Platform::new();
        stats.storage.row = Some(case["stored"].to_string());
        assert_eq!(shown(&mut stats)["days"], case["stored"]["tally"]["days"]);
    }
}
