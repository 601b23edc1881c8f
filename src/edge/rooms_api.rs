//! The routes that reach an object: each checks its request, then makes a call.

use serde_json::json;
use worker::{Env, Request, Response, Result};

use super::{calls, fresh_rng, handshake, http, log, settings};
use crate::{
    gathering,
    live::{Call, CloseCode, address_key},
    room::{Code, Order, Reason, Refusal, TokenHash},
};

/// The queue's object. No code is spelt like it.
const QUEUE: &str = "queue";

/// The call that makes something under a code.
type Making = Box<dyn Fn(Code) -> Call>;

pub async fn create_room(request: Request, env: &Env) -> Result<Response> {
    create(request, env, |body| {
        let order = Order::parse(body)?;
        Ok(Box::new(move |code| Call::Create { code, order: order.clone() }))
    })
    .await
}

pub async fn create_gathering(request: Request, env: &Env) -> Result<Response> {
    create(request, env, |body| {
        let order = gathering::Order::parse(body)?;
        Ok(Box::new(move |code| Call::Gather { code, order: order.clone() }))
    })
    .await
}

async fn create(
    mut request: Request,
    env: &Env,
    read: fn(&[u8]) -> std::result::Result<Making, Refusal>,
) -> Result<Response> {
    if !within_limit(&request, env, "ROOM_LIMIT").await {
        return http::refuse(Reason::TooFast.into());
    }
    let call = match http::small_body(&mut request).await.and_then(|body| read(&body)) {
        Ok(call) => call,
        Err(refusal) => return http::refuse(refusal),
    };
    for code in Code::candidates(&mut fresh_rng()) {
        match calls::send(env, &code.to_string(), &call(code.clone())).await?.status_code() {
            calls::CREATED => return http::json(201, &json!({ "code": code })),
            calls::TAKEN => {}
            status => return Err(format!("the object answered {status}").into()),
        }
    }
    Err("every code drawn was taken".into())
}

pub async fn enter_room(request: &Request, env: &Env, code: &str) -> Result<Response> {
    open_socket(request, env, Code::parse(code).map(|_| code), |token| Call::Connect { token }).await
}

pub async fn enter_queue(request: &Request, env: &Env) -> Result<Response> {
    open_socket(request, env, Some(QUEUE), |token| Call::Enqueue { token }).await
}

async fn open_socket(
    request: &Request,
    env: &Env,
    object: Option<&str>,
    call: fn(TokenHash) -> Call,
) -> Result<Response> {
    let token = match handshake::caller(request) {
        Ok(token) => token,
        Err(refusal) => return http::refuse(refusal),
    };
    if !within_limit(request, env, "SOCKET_LIMIT").await {
        return handshake::turn_away(CloseCode::TooFast);
    }
    let Some(object) = object else { return handshake::turn_away(CloseCode::NoRoom) };
    calls::send(env, object, &call(token)).await.or_else(|error| {
        log::failure("connect_failed", Some(object), error);
        handshake::turn_away(CloseCode::Unavailable)
    })
}

pub async fn look_at_room(request: &Request, env: &Env, code: &str) -> Result<Response> {
    let Some(token) = http::bearer(request).and_then(|token| TokenHash::of(&token)) else {
        return http::refuse(Reason::BadMessage.because("send a token, as Authorization: Bearer <token>"));
    };
    if !within_limit(request, env, "LOOK_LIMIT").await {
        return http::refuse(Reason::TooFast.into());
    }
    let Some(code) = Code::parse(code) else { return http::refuse(Reason::NoRoom.into()) };
    calls::pass_on(calls::send(env, &code.to_string(), &Call::Look { token }).await?).await
}

/// Counts the request against its address. A broken limiter must not stop the games.
pub async fn within_limit(request: &Request, env: &Env, limiter: &str) -> bool {
    if !settings::rate_limits_on(env) {
        return true;
    }
    let key = address_key(&http::header(request, "cf-connecting-ip").unwrap_or_default());
    let outcome = async { env.rate_limiter(limiter)?.limit(key).await }.await;
    outcome.inspect_err(|error| log::failure("limiter_failed", None, error)).map_or(true, |outcome| outcome.success)
}
