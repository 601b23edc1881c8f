//! The JSON of rows and messages, written in ASCII.
//!
//! The runtime keeps a string with one Arabic letter at two bytes a character. That is slower to hand over, and makes
//! a room's row spill onto a second page of its database.

use std::fmt::Write;

use serde::Serialize;

/// Enough for a view of a long battle.
const USUAL_BYTES: usize = 1536;

pub(super) fn in_ascii(value: &impl Serialize) -> serde_json::Result<String> {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut bytes, value)?;
    String::from_utf8(bytes).map(escape).map_err(serde::ser::Error::custom)
}

/// Outside its strings JSON is ASCII already, and inside them an escape means the same.
fn escape(json: String) -> String {
    if json.is_ascii() {
        return json;
    }
    let (mut ascii, mut rest) = (String::with_capacity(USUAL_BYTES), json.as_str());
    while let Some(at) = rest.bytes().position(|byte| !byte.is_ascii()) {
        ascii.push_str(&rest[..at]);
        let mut characters = rest[at..].chars();
        for unit in characters.next().unwrap_or_default().encode_utf16(&mut [0; 2]) {
            _ = write!(ascii, "\\u{unit:04x}");
        }
        rest = characters.as_str();
    }
    ascii + rest
}
