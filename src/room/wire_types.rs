//! Keeps the page's TypeScript view of the protocol equal to the Rust types.

use ts_rs::{Config, TS};

use super::{view::*, *};
use crate::{bot::*, gathering, local::*, queue::*, rules::*};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/js/wire.d.ts");

macro_rules! declare {
    ($($name:ty),*) => { [$(format!("export {}\n", <$name>::decl(&Config::default()))),*].concat() };
}

#[test]
fn the_pages_wire_types_are_current() -> std::io::Result<()> {
    let expected = "// Made from the Rust types by `UPDATE_WIRE_TYPES=1 npm test -- rust`.\n".to_owned()
        + &declare!(Cell, Ship, Fleet, Seat, Mode, Level, Code, Emoji, Command, Beginning, PhaseName, Ending)
        + &declare!(Arranger, Alias, Within)
        + &declare!(gathering::Command, gathering::Phase, gathering::Entrant, gathering::Match, gathering::OpenClaim)
        + &declare!(gathering::Standings, gathering::Role)
        + &declare!(Key, OpenClaim, Side, View, Reason, NameError, Refusal, ShotResult, ReviewedShot, Message)
        + &declare!(Progress, Practice, Ask, Performed);
    if std::env::var_os("UPDATE_WIRE_TYPES").is_some() {
        std::fs::write(PATH, &expected)?;
    }
    assert_eq!(std::fs::read_to_string(PATH)?, expected);
    Ok(())
}
