use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Reason, Refusal, json::parse_object};

/// A parsed socket message: a command of type `C`, and its optional id.
#[derive(Debug)]
pub struct Envelope<C> {
    /// Echoed on the reply, even when the command does not parse.
    pub id: Option<i64>,
    pub command: Result<C, Refusal>,
}

impl<C: DeserializeOwned> Envelope<C> {
    pub fn parse(text: &str) -> Self {
        let fields = parse_object(text.as_bytes()).unwrap_or_default();
        let id = fields["id"].as_i64();
        let command = if id.is_none() && !fields["id"].is_null() {
            Err(Reason::BadMessage.because("id must be an integer"))
        } else {
            read_variant(fields).ok_or_else(|| Reason::BadMessage.into())
        };
        Self { id, command }
    }
}

/// Reads the variant that the field `type` names. Serde's own `tag` would do this through a second copy of the
/// message, and a second set of readers that costs the page's engine several kilobytes.
fn read_variant<C: DeserializeOwned>(fields: Value) -> Option<C> {
    let name = fields["type"].as_str()?.to_owned();
    let mut variant = Map::new();
    variant.insert(name.clone(), fields);
    // A variant is read from `{name: fields}`, or from its name alone if it has no fields.
    C::deserialize(&Value::Object(variant)).or_else(|_| C::deserialize(&Value::String(name))).ok()
}
