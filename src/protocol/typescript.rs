//! Generates public/src/protocol.ts from the Rust types and constants, and fails while that file is stale.

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::{Config, TS};

use super::{bodies::*, *};
use crate::{bot::*, device::*, hunt::*, notices::*, party::*, puzzle::*, queue::*, room::*, rules::*};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/src/protocol.ts");

macro_rules! types {
    ($($name:ty),*) => {
        [$(format!("export {}\n", <$name>::decl(&Config::default().with_large_int("number")))),*].concat()
    };
}

macro_rules! constants {
    ($($name:ident),*) => { [$(constant(stringify!($name), $name)),*].concat() };
}

/// Each constant is an export of its own, so that a bundler can drop the unused ones.
fn constant(name: &str, value: impl Serialize) -> String {
    let value = json!(value);
    format!("export const {name} = {value}{};\n", if value.is_array() { " as const" } else { "" })
}

/// Names a constant after a variant: `NoRoom` with the prefix `CLOSE` gives `CLOSE_NO_ROOM`.
fn constant_name(prefix: &str, variant: impl std::fmt::Debug) -> String {
    let snake = |c: char| c.is_uppercase().then_some('_').into_iter().chain(c.to_uppercase());
    prefix.chars().chain(format!("{variant:?}").chars().flat_map(snake)).collect()
}

fn seas() -> Value {
    SeaName::ALL
        .map(|name| (json!(name).as_str().unwrap_or_default().to_owned(), json!(name.sea())))
        .into_iter()
        .collect()
}

fn typescript() -> String {
    [
        "// Generated from the Rust by `UPDATE_WIRE_TYPES=1 npm test -- rust`. Do not edit.\n".into(),
        "// src/protocol/constants.rs explains the constants.\n\n".into(),
        types!(Cell, Ship, Fleet, Seat, Mode, Sea, SeaName, Weapon, Sounding, Move, BattleMove, HuntView),
        types!(Level, Code, Pass, Seconds, Emoji),
        format!("export type Alias = {};\n", ALIASES.map(|alias| format!("{alias:?}")).join(" | ")),
        types!(Reason, NameError, Gender, Refusal),
        types!(Command, RoundStart, RoomPhase, Ending, Arranger, ParentParty, SeatKey, SeatClaim, Side, View),
        types!(Outcome, ReviewedShot, Message),
        types!(PartyCommand, PartyPhase, PartyPlayer, Format, EditionFormat, TableRow),
        types!(RaidStage, AwardKind, Award, RaidView),
        types!(PartyHunt, Lane, Race, Match, PlayerClaim, Standings, Role),
        "export type PartyView = Role & Standings;\n".into(),
        types!(CreateRoomBody, CreatePartyBody, CreateChallengeBody, CreatedBody, HealthBody, StatsBody),
        types!(PushKeyBody, NoticeEvent, Notice),
        types!(Rating, PuzzleClues, Line, Why, Step, Captain, TaskHunt, TaskGame),
        types!(EngineRequest, EngineReply, PlayedGame, PlayedMove, Findings),
        "\n".into(),
        constants!(PROTOCOL, SUBPROTOCOL, PASS_SUBPROTOCOL_PREFIX, PASS_HEADER, EXPIRY_HEADER, PING, PONG),
        constants!(MAX_NAME_GRAPHEMES, MAX_NAME_BYTES, MIN_CODE_DIGITS, MAX_CODE_DIGITS),
        constants!(TOKEN_DIGITS, PASS_DIGITS, CHANGED_HEADER, LONG_TURN_MISSES),
        constants!(DEFAULT_CLOCK_SECONDS, CLOCK_CHOICES, PLACING_TIME_IN_SHOTS, PING_INTERVAL_MS, DAY_MS),
        constants!(RAID_SHOTS, RAID_SECONDS, RAID_PAUSE_SECONDS, MAX_RAID_SEAS, MAX_PARTY_PLAYERS),
        constant("SEATS", Seat::BOTH),
        constant("MODES", Mode::ALL),
        format!("export const SEAS: Record<SeaName, Sea> = {};\n", seas()),
        constant("WEAPONS", Weapon::ALL),
        constant("LEVELS", Level::ALL),
        constant("EMOJIS", Emoji::ALL),
        CloseCode::ALL.map(|code| constant(&constant_name("CLOSE", code), code as u16)).concat(),
        Page::ALL.map(|page| constant(&constant_name("SEGMENT", page), page.segment())).concat(),
    ]
    .concat()
}

#[test]
fn the_pages_protocol_file_is_current() -> std::io::Result<()> {
    let expected = typescript();
    if std::env::var_os("UPDATE_WIRE_TYPES").is_some() {
        std::fs::write(PATH, &expected)?;
    }
    assert_eq!(std::fs::read_to_string(PATH)?, expected);
    Ok(())
}
