use serde::de::DeserializeOwned;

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
            C::deserialize(&fields).map_err(|_| Reason::BadMessage.into())
        };
        Self { id, command }
    }
}
