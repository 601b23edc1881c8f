use harb_al_sufun::machine::{Throttle, Verdict, address_key};
use harb_al_sufun::protocol::CloseCode;
use harb_al_sufun::rules::Mode;
use serde_json::json;

use crate::support::*;

#[test]
fn the_quietest_of_a_full_group_makes_way_and_no_one_else() {
    let mut game = TestRoom::seated(Mode::Classic);
    let mut clients = vec![game.client(HOST), game.client(GUEST)];
    let platform = &mut game.platform;
    clients
        .extend([[GUEST; 3], [HOST; 3]].concat().into_iter().chain([WATCHER; 50]).map(|token| platform.connect(token)));
    for (at, guests) in [(7, [2, 4].as_slice()), (8, &[3]), (9, &[1])] {
        platform.now = at;
        guests.iter().for_each(|&index| platform.ping(clients[index]));
    }
    platform.hibernate();
    let closed_after = |platform: &mut Platform, token| {
        platform.connect(token);
        let closed =
            clients.iter().enumerate().filter_map(|(index, &client)| Some((index, platform.close_code(client)?)));
        closed.collect::<Vec<_>>()
    };
    assert!(clients.iter().all(|&client| platform.is_open(client)));
    assert_eq!(closed_after(platform, GUEST), [(2, CloseCode::SeatReplaced)]);
    assert_eq!(closed_after(platform, WATCHER), [(2, CloseCode::SeatReplaced), (8, CloseCode::WatcherReplaced)]);
}

#[test]
fn taking_a_seat_trims_the_sockets_that_come_with_it() {
    let mut game = TestRoom::open(Mode::Classic, None);
    let earlier = [GUEST; 5].map(|token| game.platform.connect(token));
    game.ok(GUEST, json!({ "type": "join", "name": "Omar" }));
    let crowded = Some(CloseCode::SeatReplaced);
    assert_eq!(earlier.map(|client| game.platform.close_code(client)), [crowded, crowded, None, None, None]);
}

#[test]
fn a_flood_is_refused_then_closed_and_slows_no_other_socket() {
    let mut game = TestRoom::in_battle();
    game.platform.settings.throttled = true;
    game.platform.hibernate();
    let flooder = game.client(HOST);
    let replies: Vec<_> = (0..80).map(|_| game.send(HOST, json!({ "type": "sync" })).err()).collect();
    assert_eq!(replies, [vec![None; 40], vec![Some(json!("too_fast")); 40]].concat());
    assert_eq!(game.platform.close_code(flooder), Some(CloseCode::TooFast));
    assert_has(&game.view(GUEST), json!({ "host": { "online": false } }));
    game.ok(GUEST, json!({ "type": "resign" }));
}

#[test]
fn a_socket_has_a_burst_of_40_then_10_a_second() {
    let mut throttle = Throttle::default();
    let mut allowed = |count, now| (0..count).filter(|_| throttle.admit(now) == Verdict::Allow).count();
    assert_eq!([allowed(45, 5000), allowed(15, 6000), allowed(45, 60_000)], [40, 10, 40]);
}

#[test]
fn the_40th_refusal_in_a_row_closes_the_socket() {
    let mut throttle = Throttle::default();
    assert!((0..79).all(|_| throttle.admit(0) != Verdict::Close));
    assert_eq!(throttle.admit(100), Verdict::Allow);
    assert!((0..39).all(|_| throttle.admit(100) == Verdict::Refuse));
    assert_eq!(throttle.admit(100), Verdict::Close);
}

#[test]
fn an_ipv6_network_counts_as_one_address() {
    assert_eq!(address_key("2001:db8:1:2:aaaa::1"), address_key("2001:db8:1:2:bbbb::2"));
    assert_ne!(address_key("2001:db8:1:2::1"), address_key("2001:db8:1:3::1"));
    assert_eq!(address_key("::ffff:192.0.2.1"), "192.0.2.1");
    assert_ne!(address_key("192.0.2.1"), address_key("192.0.2.2"));
}
