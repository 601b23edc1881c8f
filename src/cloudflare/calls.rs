//! Carries a [`Call`] to an object as an HTTP request, and its [`Answer`] back as a status. That is the only way to
//! call one.

use serde::Deserialize;
use serde_json::Value;
use worker::{
    Env, Request, RequestInit, Response, Result,
    js_sys::{Date, decode_uri_component, encode_uri_component},
};

use super::{http, runtime::now};
use crate::machine::{Answer, Call, quota};
use crate::protocol::{CHANGED_HEADER, EXPIRY_HEADER, Reason, to_ascii_json};

/// Holds the call's JSON, percent-encoded. It is a header because a request for a socket has no body.
const CALL_HEADER: &str = "x-call";

/// The location hint for the Middle East. An object stays where it was first called, and strangers' rooms start beside
/// the queue, so without a hint the first player would choose that place for everyone.
const QUEUE_REGION: &str = "me";
/// The queue object's name, which no code can equal. A new region needs a new name.
pub const QUEUE: &str = "queue-me";

pub const OK: u16 = 200;
pub const CREATED: u16 = 201;
pub const ACKNOWLEDGED: u16 = 204;
pub const COUNT_AND_RETRY: u16 = 403;
pub const NO_ROOM: u16 = 404;
pub const TAKEN: u16 = 409;
pub const UNAVAILABLE: u16 = 503;
pub const QUOTA_SPENT: u16 = 507;

/// Calls the object that has this name.
pub async fn send(env: &Env, to: &str, call: &Call) -> Result<Response> {
    let init = RequestInit::new();
    init.headers.set(CALL_HEADER, &String::from(encode_uri_component(&to_ascii_json(call)?)))?;
    if let Call::Connect(_) | Call::Enqueue { .. } = call {
        init.headers.set("upgrade", "websocket")?;
    }
    let objects = env.durable_object("ROOMS")?;
    let object = if to == QUEUE {
        objects.get_by_name_with_location_hint(to, QUEUE_REGION)?
    } else {
        objects.get_by_name(to)?
    };
    object.fetch_with_request(Request::new_with_init("https://object/", &init)?).await
}

/// An answer that is only its status.
pub fn bare(status: u16) -> Result<Response> {
    Ok(Response::builder().with_status(status).empty())
}

/// The answer to [`Call::GetView`].
pub fn view(text: &str, changed_at: u64, expires_at: u64) -> Result<Response> {
    let date = |at: u64| String::from(Date::new(&(at as f64).into()).to_utc_string());
    let head = Response::builder().with_header(CHANGED_HEADER, &date(changed_at))?;
    head.with_header(EXPIRY_HEADER, &date(expires_at))?.ok(text)
}

/// Turns an object's answer into the API's response.
pub async fn forward(mut answer: Response) -> Result<Response> {
    match answer.status_code() {
        OK => {
            let mut head = http::response(200)?.with_header("content-type", "application/json")?;
            for name in [CHANGED_HEADER, EXPIRY_HEADER] {
                if let Some(date) = answer.headers().get(name)? {
                    head = head.with_header(name, &date)?;
                }
            }
            Ok(head.fixed(answer.bytes().await?))
        }
        QUOTA_SPENT => http::refuse(quota::spent(now())),
        NO_ROOM => http::refuse(Reason::NoRoom.into()),
        _ => http::refuse(Reason::Unavailable.into()),
    }
}

/// Reads the answer to one object's call to another.
pub fn answer_of(status: u16) -> Answer {
    match status {
        CREATED => Answer::Created,
        ACKNOWLEDGED => Answer::Acknowledged,
        TAKEN => Answer::Taken,
        _ => Answer::Unavailable,
    }
}

pub fn receive(request: &Request) -> Result<Call> {
    let encoded = http::header(request, CALL_HEADER).unwrap_or_default();
    // This goes through `Value`, as all other JSON does, because each further parser adds kilobytes to the upload.
    let call = serde_json::from_str::<Value>(&String::from(decode_uri_component(&encoded)?)).ok();
    // serde's own error could quote a name.
    call.and_then(|call| Call::deserialize(&call).ok()).ok_or_else(|| "the call is unreadable".into())
}
