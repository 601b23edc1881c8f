//! The Worker's side of a room: checks a request, then hands it to the room's object.

use serde_json::json;
use worker::{Env, Method, Request, RequestInit, Response, Result};

use super::{fresh_rng, handshake, http, log, object, settings};
use crate::room::{CloseCode, Code, Order, Reason, TokenHash, address_key};

pub async fn create_room(mut request: Request, env: &Env) -> Result<Response> {
    if !within_limit(&request, env, "ROOM_LIMIT").await {
        return http::refuse(Reason::TooFast.into());
    }
    let order = match http::small_body(&mut request).await.and_then(|body| Order::parse(&body)) {
        Ok(order) => order,
        Err(refusal) => return http::refuse(refusal),
    };
    for code in Code::candidates(&mut fresh_rng()?) {
        let mut init = RequestInit::new();
        init.with_method(Method::Post).with_body(Some(serde_json::to_string(&(&code, &order))?.into()));
        if call_room(env, &code, &init).await?.status_code() == object::CREATED {
            return http::json(201, &json!({ "code": code }));
        }
    }
    Err("every code drawn was taken".into())
}

pub async fn open_socket(request: &Request, env: &Env, code: &str) -> Result<Response> {
    let token = match handshake::caller(request) {
        Ok(token) => token,
        Err(refusal) => return http::refuse(refusal),
    };
    if !within_limit(request, env, "SOCKET_LIMIT").await {
        return handshake::turn_away(CloseCode::TooFast);
    }
    let Some(code) = Code::parse(code) else { return handshake::turn_away(CloseCode::NoRoom) };
    connect(env, &code, &token).await.or_else(|error| {
        log::failure("connect_failed", Some(&code.to_string()), error);
        handshake::turn_away(CloseCode::Unavailable)
    })
}

async fn connect(env: &Env, code: &Code, token: &TokenHash) -> Result<Response> {
    let init = RequestInit::new();
    init.headers.set("upgrade", "websocket")?;
    init.headers.set(object::TOKEN_HASH_HEADER, token.as_hex())?;
    call_room(env, code, &init).await
}

async fn call_room(env: &Env, code: &Code, init: &RequestInit) -> Result<Response> {
    let room = env.durable_object("ROOMS")?.get_by_name(&code.to_string())?;
    room.fetch_with_request(Request::new_with_init("https://room/", init)?).await
}

/// Counts the request against its address. A broken limiter must not stop the games.
async fn within_limit(request: &Request, env: &Env, limiter: &str) -> bool {
    if !settings::rate_limits_on(env) {
        return true;
    }
    let key = address_key(&http::header(request, "cf-connecting-ip").unwrap_or_default());
    let outcome = async { env.rate_limiter(limiter)?.limit(key).await }.await;
    outcome.inspect_err(|error| log::failure("limiter_failed", None, error)).map_or(true, |outcome| outcome.success)
}
