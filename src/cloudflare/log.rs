use std::fmt::Display;

/// One structured line for the operator. `error` must hold no name, token or fleet.
pub fn failure(event: &str, room: Option<&str>, error: impl Display) {
    let line = serde_json::json!({ "event": event, "room": room, "error": error.to_string() });
    worker::console_error!("{line}");
}
