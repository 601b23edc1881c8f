use harb_al_sufun::protocol::CloseCode;
use harb_al_sufun::rules::Mode;
use serde_json::json;

use crate::support::*;

fn online(game: &mut TestRoom) -> [bool; 2] {
    let view = game.ok(WATCHER, json!({ "type": "sync" }));
    ["host", "guest"].map(|seat| view[seat]["online"] == true)
}

#[test]
fn a_seat_is_online_for_30_s_after_any_of_its_sockets_connected_pinged_or_sent_a_message() {
    let ways: [fn(&mut TestRoom); 3] = [
        |game| _ = game.platform.connect(HOST),
        |game| _ = game.ok(HOST, json!({ "type": "sync" })),
        |game| {
            let client = game.client(HOST);
            game.platform.ping(client);
        },
    ];
    for be_heard in ways {
        let mut game = TestRoom::seated(Mode::Classic);
        game.platform.wait(5000);
        be_heard(&mut game);
        game.platform.hibernate();
        game.platform.wait(30_000);
        assert_eq!(online(&mut game), [true, false]);
        game.platform.wait(1);
        assert_eq!(online(&mut game), [false, false]);
    }
}

#[test]
fn the_others_are_told_when_a_seat_comes_or_goes_and_only_then() {
    let mut game = TestRoom::in_battle();
    let (host, guest) = (game.client(HOST), game.client(GUEST));
    let before = game.platform.received(host).len();
    let platform = &mut game.platform;

    let (second_tab, watcher) = (platform.connect(GUEST), platform.connect(WATCHER));
    platform.hang_up(watcher);
    platform.hang_up(guest);
    assert_eq!(platform.received(host).len(), before);

    platform.hibernate();
    platform.hang_up(second_tab);
    let back = platform.connect(GUEST);
    platform.wait(31_000);
    platform.say(back, "not even a command");
    platform.send_bad_frame(back);
    assert_eq!(platform.close_code(back), Some(CloseCode::BadFrame));
    let told: Vec<_> =
        platform.received(host)[before..].iter().map(|text| parse(text)["guest"]["online"].take()).collect();
    assert_eq!(told, [false, true, true, false]);
}

#[test]
fn a_change_reaches_every_socket_once_and_only_the_reply_has_the_id() {
    let mut game = TestRoom::in_battle();
    let others = [HOST, GUEST, WATCHER, WATCHER].map(|token| game.platform.connect(token));
    for command in [json!({ "type": "fire", "at": "C6", "id": 7 }), json!({ "type": "react", "emoji": "gg", "id": 7 })]
    {
        assert_eq!(game.ok(HOST, command)["id"], 7);
    }
    for (client, you) in others.into_iter().zip([json!("host"), json!("guest"), json!(null), json!(null)]) {
        let [_, shot, reaction] = game.platform.received(client) else { panic!("{you} heard too much or too little") };
        assert_has(&parse(shot), json!({ "you": you, "turn": 2, "id": null }));
        assert_eq!(parse(reaction), json!({ "type": "react", "by": "host", "emoji": "gg" }));
    }
}
