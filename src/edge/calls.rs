//! A [`Call`] as a request to an object.
//!
//! During a deploy or a rollback, either end may be release 1, which knows no tagged call. So a call
//! is also written in that release's form, and that form is read where the tagged one is missing.

use serde::Deserialize;
use serde_json::{Value, json};
use worker::{
    Env, Method, Request, RequestInit, Response, Result,
    js_sys::{Date, decode_uri_component, encode_uri_component},
};

use super::{http, now};
use crate::{
    live::{Answer, Call, allowance},
    room::Reason,
};

/// The call's JSON, percent-encoded. It is a header because a request for a socket has no body.
const CALL_HEADER: &str = "x-call";
const RELEASE_1_TOKEN_HEADER: &str = "x-token-hash";

/// When a room expires unless it changes, as RFC 8594 has it.
const EXPIRY_HEADER: &str = "sunset";

/// An object never moves from where it was first called, and strangers' rooms start beside the queue. Without a hint, the
/// first seeker would choose that place for everyone.
const QUEUE_REGION: &str = "me";
/// The queue's object. No code is spelt like it. A new region needs a new name.
pub const QUEUE: &str = "queue-me";

pub const SEEN: u16 = 200;
pub const CREATED: u16 = 201;
pub const NOTED: u16 = 204;
pub const CODE_ALONE: u16 = 403;
pub const NO_ROOM: u16 = 404;
pub const TAKEN: u16 = 409;
pub const UNAVAILABLE: u16 = 503;
pub const ALLOWANCE_SPENT: u16 = 507;

/// Calls the object that has this name.
pub async fn send(env: &Env, to: &str, call: &Call) -> Result<Response> {
    let mut init = RequestInit::new();
    init.headers.set(CALL_HEADER, &String::from(encode_uri_component(&json!(call).to_string())))?;
    if let Call::Connect(_) | Call::Enqueue { .. } = call {
        init.headers.set("upgrade", "websocket")?;
    }
    add_release_1_form(call, &mut init)?;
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

/// The answer to a look.
pub fn view(text: &str, expires_at: u64) -> Result<Response> {
    let date = String::from(Date::new(&(expires_at as f64).into()).to_utc_string());
    Response::builder().with_header(EXPIRY_HEADER, &date)?.ok(text)
}

/// What an object has shown, as the API's response.
pub async fn pass_on(mut answer: Response) -> Result<Response> {
    match answer.status_code() {
        SEEN => {
            let mut head = http::response(200)?.with_header("content-type", "application/json")?;
            if let Some(date) = answer.headers().get(EXPIRY_HEADER)? {
                head = head.with_header(EXPIRY_HEADER, &date)?;
            }
            Ok(head.fixed(answer.bytes().await?))
        }
        ALLOWANCE_SPENT => http::refuse(allowance::spent(now())),
        NO_ROOM => http::refuse(Reason::NoRoom.into()),
        _ => http::refuse(Reason::Unavailable.into()),
    }
}

/// The answer to one object's call to another.
pub fn answer_of(status: u16) -> Answer {
    match status {
        CREATED => Answer::Created,
        NOTED => Answer::Noted,
        TAKEN => Answer::Taken,
        _ => Answer::Unavailable,
    }
}

pub async fn receive(mut request: Request) -> Result<Call> {
    // By way of `Value`, as all other JSON is read: each further way adds kilobytes to the upload.
    let tagged = match http::header(&request, CALL_HEADER) {
        Some(encoded) => serde_json::from_str(&String::from(decode_uri_component(&encoded)?)).ok(),
        None => read_release_1_form(&mut request).await,
    };
    // serde's own error could quote a name.
    tagged.and_then(|tagged| Call::deserialize(&tagged).ok()).ok_or_else(|| "the call is unreadable".into())
}

fn add_release_1_form(call: &Call, init: &mut RequestInit) -> Result<()> {
    match call {
        Call::Connect(caller) => init.headers.set(RELEASE_1_TOKEN_HEADER, caller.token.as_hex())?,
        Call::Create { code, order, .. } if order.clock.is_none() => {
            init.with_method(Method::Post).with_body(Some(json!([code, order]).to_string().into()));
        }
        // Release 1 could not do these. It fails them, and changes nothing.
        _ => {}
    }
    Ok(())
}

async fn read_release_1_form(request: &mut Request) -> Option<Value> {
    if let Some(hash) = http::header(request, RELEASE_1_TOKEN_HEADER) {
        return Some(json!({ "connect": { "token": hash } }));
    }
    let pair: Value = serde_json::from_str(&request.text().await.ok()?).ok()?;
    Some(json!({ "create": { "code": pair[0], "order": pair[1] } }))
}
