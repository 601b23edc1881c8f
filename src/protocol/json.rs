//! The JSON of rows and messages, written in ASCII.
//!
//! The runtime keeps a string with one Arabic letter at two bytes a character. That is slower to hand over, and makes
//! a room's row spill onto a second page of its database.

use std::fmt::Write;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// The buffer's starting size, which is enough for a view of a long battle.
const USUAL_BYTES: usize = 2048;

pub(crate) fn to_ascii_json(value: &impl Serialize) -> serde_json::Result<String> {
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

/// A message's text, with the `id` of the command that it answers, if any.
pub fn to_json(message: &impl Serialize, id: Option<i64>) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Reply<T> {
        #[serde(flatten)]
        message: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<i64>,
    }
    to_ascii_json(&Reply { message, id })
}

/// Reads a JSON object as a `T`. Everything is read through `Value`, because each further parser adds kilobytes.
pub(crate) fn read_object<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    T::deserialize(&parse_object(json)?).ok()
}

/// Accepts only an object. Left to itself, serde would also take an array of the fields in order.
pub(super) fn parse_object(json: &[u8]) -> Option<Value> {
    serde_json::from_slice(json).ok().filter(Value::is_object)
}
