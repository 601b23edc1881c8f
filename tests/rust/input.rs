use harb_al_sufun::bot::Level;
use harb_al_sufun::protocol::{Code, Envelope, Name, NameError, NewRoom, Page, Reason, TokenHash};
use harb_al_sufun::room::*;
use harb_al_sufun::rules::*;
use harb_al_sufun::stored::{LoadError, Stored};
use proptest::{collection::vec, option, prelude::*, sample::select};
use serde_json::{Value, json};

use crate::support::*;

fn cleaned(typed: &str) -> Result<String, NameError> {
    Name::clean(typed).map(|name| name.as_str().to_owned())
}

#[test]
fn each_address_leads_to_its_page() {
    for case in table(include_str!("../cases/addresses.json")) {
        // A challenge's link differs from a room's only in its preview.
        let screen = |page| if page == Page::Challenge { Page::Room } else { page };
        let page = Page::at(case["path"].as_str().unwrap()).map(|page| format!("{:?}", screen(page)).to_lowercase());
        assert_eq!(json!(page), case["page"], "{}", case["path"]);
    }
}

#[test]
fn names_are_cleaned_as_the_table_says() {
    for case in table(include_str!("../cases/names.json")) {
        assert_eq!(
            cleaned(case["typed"].as_str().unwrap()).ok().as_deref(),
            case["stored"].as_str(),
            "{}",
            case["why"]
        );
    }
}

#[test]
fn names_that_only_look_empty_are_empty() {
    let blanks = "\u{2800}\u{115F}\u{1160}\u{FFA0}\u{3000}\u{AD}\u{34F}\u{61C}\u{180E}\u{2063}\u{FE0F}\u{FEFF}\u{FFFC}\
                  \u{FFFF}\u{1D159}\u{E0041}\u{E0100}\u{200C}\u{20DD}\u{0}\u{85}";
    for blank in blanks.chars() {
        assert_eq!(cleaned(&blank.to_string()), Err(NameError::Empty), "{blank:?}");
    }
    assert_eq!(cleaned(blanks), Err(NameError::Empty));
    assert_eq!(cleaned(&"x".repeat(21)), Err(NameError::TooLong));
}

#[test]
fn names_in_any_script_are_kept() {
    let scotland = "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}";
    for name in ["李小龍", "한결", "प्रिया", "ශ්\u{200D}රී", "น้ำ", "שָׂרָה", "ⵜⴰⵏⵉⵔⵜ", "Zoë", "❤\u{FE0F}", "O'Neil", scotland]
    {
        assert_eq!(cleaned(name).as_deref(), Ok(name));
    }
    assert_eq!(cleaned("e\u{200B}\u{301} \u{200D}").as_deref(), Ok("é"));
}

#[test]
fn a_code_is_6_to_8_ascii_digits_and_grows_on_collisions() {
    for text in ["12345", "123456789", "012345", "+12345", "12345a", "١٢٣", ""] {
        assert_eq!(Code::parse(text), None, "{text}");
    }
    for seed in 0..200 {
        let codes: Vec<_> = Code::candidates(&mut seeded(seed)).map(|code| code.to_string()).collect();
        assert_eq!(codes.iter().map(String::len).collect::<Vec<_>>(), [6, 6, 6, 7, 7, 7, 8, 8, 8]);
        assert!(codes.iter().all(|code| Code::parse(code).is_some()));
    }
}

#[test]
fn a_token_is_kept_as_its_sha_256() {
    let hash = TokenHash::of("0123456789abcdef0123456789abcdef").unwrap();
    assert_eq!(hash.as_hex(), "3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9");
    assert_eq!(TokenHash::of("0123456789ABCDEF0123456789ABCDEF"), None);
    assert_eq!(TokenHash::of("0123"), None);
}

#[test]
fn a_bad_message_keeps_its_id_and_is_never_quoted() {
    let parsed = <Envelope<Command>>::parse(&json!({ "type": HOST, "id": 7 }).to_string());
    assert_eq!(parsed.id, Some(7));
    assert!(!parsed.command.unwrap_err().detail.contains(HOST));
    for text in [r#"["sync"]"#, r#"{"type":"sync","id":"7"}"#, r#"{"type":"show","round":-1}"#] {
        assert_eq!(<Envelope<Command>>::parse(text).command.unwrap_err().reason, Reason::BadMessage, "{text}");
    }
    let as_array = json!(["Zed", HOST, null, null, null, null, null]).to_string();
    assert_eq!(NewRoom::parse(as_array.as_bytes()).unwrap_err().reason, Reason::BadMessage);
}

/// Mostly well-formed, so that sequences get deep into a game, with one field sometimes spoilt.
fn command() -> impl Strategy<Value = Value> {
    let rare = ["sync", "resign", "show", "vacate", "eject", "claim", "revoke", "review", "react"];
    let kind = prop_oneof![6 => Just("fire"), 4 => select(&["join", "lock", "rematch"]), 1 => select(rare.to_vec())];
    let junk = prop_oneof![any::<i64>().prop_map(Value::from), ".*".prop_map(Value::from), Just(json!([[], null]))];
    let spoilt = option::weighted(
        0.1,
        (select(&["type", "round", "turn", "at", "name", "fleet", "want", "id", "weapon"]), junk),
    );
    let aim = ("[A-J]([1-9]|10)", option::weighted(0.1, select(&Weapon::ALL)));
    let fleet = (select(&[Sea::CLASSIC, Sea::QUICK]), any::<u64>());
    (kind, aim, fleet, any::<bool>(), spoilt).prop_map(|(kind, (at, weapon), (sea, seed), want, spoilt)| {
        let fleet = Fleet::random(&sea, &mut seeded(seed));
        let mut command = json!({ "type": kind, "at": at, "fleet": fleet, "want": want, "name": "Zed", "emoji": "gg" });
        command["weapon"] = json!(weapon);
        command["seat"] = json!(if want { "host" } else { "guest" });
        if let Some((field, junk)) = spoilt {
            command[field] = junk;
        }
        command
    })
}

proptest! {
    #![proptest_config(seeded_cases(3000))]

    #[test]
    fn arbitrary_bytes_are_refused(bytes in vec(any::<u8>(), 0..300)) {
        let text = String::from_utf8_lossy(&bytes);
        prop_assert_eq!(NewRoom::parse(&bytes).unwrap_err().reason, Reason::BadMessage);
        prop_assert_eq!(<Envelope<Command>>::parse(&text).command.unwrap_err().reason, Reason::BadMessage);
        prop_assert_eq!(Room::load(&text), Err(LoadError::Damaged));
    }

    #[test]
    fn text_that_reads_as_a_ship_is_its_own_spelling(text in "[A-Kأ]?[01٢9]{0,2}-?[A-Kأ]?[01٢9]{0,2}") {
        if let Ok(ship) = text.parse::<Ship>() {
            prop_assert_eq!(ship.to_string(), text);
            prop_assert_eq!(ship.cells().len(), usize::from(ship.length()));
        }
    }

    #[test]
    fn a_cleaned_name_is_clean(typed in r"(?s)(.|\s|\p{M}|\p{Cf}|[aeا]){0,24}") {
        if let Ok(name) = cleaned(&typed) {
            prop_assert!(name.len() <= 200 && name.trim() == name && !name.chars().any(char::is_control));
            prop_assert_eq!(cleaned(&name), Ok(name));
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn any_commands_leave_a_room_that_stores_and_loads(
        mode in select(&MODES),
        sea in select(&[Sea::CLASSIC, Sea::QUICK]),
        arsenal: bool,
        bot in option::weighted(0.3, select(&Level::ALL)),
        commands in vec((select(&[HOST, HOST, GUEST, GUEST, WATCHER]), command()), 0..400),
    ) {
        let mut game = TestRoom::playing(Rules { mode, sea, arsenal }, bot);
        for (token, command) in commands {
            let (before, hash) = (game.stored_room(), TokenHash::of(token).unwrap());
            let parsed = Envelope::<Command>::parse(&game.text_of(token, command.clone())).command;
            if let Ok(Effect::Changed(room)) = parsed.and_then(|it| before.apply(&hash, &it, BySeat::default(), 1, &mut seeded(1))) {
                prop_assert_eq!(&Room::load(&room.save().unwrap()).unwrap(), &*room);
            }
            let _ = game.send(token, command);
            let mut before_sleep = game.view(HOST);
            before_sleep.as_object_mut().unwrap().remove("id");
            game.platform.hibernate();
            prop_assert_eq!(game.ok(HOST, json!({ "type": "sync" })), before_sleep);
            let view = game.view(HOST);
            let fired = |seat: &str| view[seat]["shots"].as_array().map_or(0, Vec::len);
            let moves = view["moves"].as_array().map_or(fired("host") + fired("guest"), Vec::len);
            prop_assert_eq!(&view["you"], "host");
            prop_assert_eq!(&view["turn"], 1 + moves);
            prop_assert_eq!(view["phase"] == "battle", !view["to_move"].is_null());
        }
    }
}
