//! The routes that reach an object: each checks its request, then makes a call.

use worker::{Env, Error, Request, Response, Result};

use super::runtime::{fresh_rng, now};
use super::{calls, handshake, http, log, settings};
use crate::machine::{Call, Caller, address_key, quota};
use crate::protocol::{CloseCode, Code, CreatedBody, NewChallenge, NewParty, NewRoom, Pass, Reason, Refusal};

/// Builds the call that creates a room or a party under a code.
type MakeCall = Box<dyn Fn(Code, Pass) -> Call>;

pub async fn create_room(request: Request, env: &Env) -> Result<Response> {
    create(request, env, |body| {
        let request = NewRoom::parse(body)?;
        Ok(Box::new(move |code, pass| Call::CreateRoom { code, request: request.clone(), pass }))
    })
    .await
}

pub async fn create_party(request: Request, env: &Env) -> Result<Response> {
    create(request, env, |body| {
        let request = NewParty::parse(body)?;
        Ok(Box::new(move |code, pass| Call::CreateParty { code, request: request.clone(), pass }))
    })
    .await
}

pub async fn create_challenge(request: Request, env: &Env) -> Result<Response> {
    create(request, env, |body| {
        let request = NewChallenge::parse(body)?;
        Ok(Box::new(move |code, pass| Call::CreateChallenge { code, request: request.clone(), pass }))
    })
    .await
}

async fn create(
    mut request: Request,
    env: &Env,
    read: fn(&[u8]) -> std::result::Result<MakeCall, Refusal>,
) -> Result<Response> {
    if !is_within_limit(&request, env, "ROOM_LIMIT").await {
        return http::refuse(Reason::TooFast.into());
    }
    let call = match http::small_body(&mut request).await.and_then(|body| read(&body)) {
        Ok(call) => call,
        Err(refusal) => return http::refuse(refusal),
    };
    let mut rng = fresh_rng();
    let pass = Pass::draw(&mut rng);
    for code in Code::candidates(&mut rng) {
        match calls::send(env, &code.to_string(), &call(code.clone(), pass)).await?.status_code() {
            calls::CREATED => return http::json(201, &CreatedBody { code, pass }),
            calls::TAKEN => {}
            calls::QUOTA_SPENT => return http::refuse(quota::spent(now())),
            status => return Err(format!("the object answered {status}").into()),
        }
    }
    Err("every code drawn was taken".into())
}

pub async fn connect(request: &Request, env: &Env, code: &str) -> Result<Response> {
    let caller = match handshake::caller(request) {
        Ok(caller) => caller,
        Err(refusal) => return http::refuse(refusal),
    };
    match visit(request, env, code, caller, Call::Connect).await {
        Ok(None) => handshake::reject(CloseCode::TooFast),
        Ok(Some(answer)) if answer.status_code() == calls::NO_ROOM => handshake::reject(CloseCode::NoRoom),
        Ok(Some(socket)) => Ok(socket),
        Err(error) => fail_socket(code, &error),
    }
}

pub async fn connect_to_queue(request: &Request, env: &Env) -> Result<Response> {
    let Caller { token, .. } = match handshake::caller(request) {
        Ok(caller) => caller,
        Err(refusal) => return http::refuse(refusal),
    };
    if !is_within_limit(request, env, "QUEUE_LIMIT").await {
        return handshake::reject(CloseCode::TooFast);
    }
    calls::send(env, calls::QUEUE, &Call::Enqueue { token }).await.or_else(|error| fail_socket(calls::QUEUE, &error))
}

pub async fn get_view(request: &Request, env: &Env, code: &str) -> Result<Response> {
    let Some(caller) = http::caller(request) else {
        return http::refuse(Reason::BadMessage.because("send a token, as Authorization: Bearer <token>"));
    };
    match visit(request, env, code, caller, Call::GetView).await? {
        Some(answer) => calls::forward(answer).await,
        None => http::refuse(Reason::TooFast.into()),
    }
}

/// Gives the object's answer, or `None` if the caller's address has tried too many codes without a pass.
///
/// Only the object knows who has a seat or the pass, and the limiter cannot be read without counting. So the object is
/// asked first, and a caller that has only an open code is counted and then sent again.
async fn visit(
    request: &Request,
    env: &Env,
    code: &str,
    caller: Caller,
    call: fn(Caller) -> Call,
) -> Result<Option<Response>> {
    if Code::parse(code).is_none() {
        return calls::bare(calls::NO_ROOM).map(Some);
    }
    let uncounted = Caller { uncounted: settings::rate_limits_on(env), ..caller.clone() };
    let answer = calls::send(env, code, &call(uncounted)).await?;
    match answer.status_code() {
        calls::NO_ROOM | calls::COUNT_AND_RETRY if !is_within_limit(request, env, "TRY_LIMIT").await => Ok(None),
        calls::COUNT_AND_RETRY => calls::send(env, code, &call(caller)).await.map(Some),
        _ => Ok(Some(answer)),
    }
}

fn fail_socket(object: &str, error: &Error) -> Result<Response> {
    log::failure("connect_failed", Some(object), error);
    handshake::reject(quota::close_code_for(&error.to_string()))
}

/// Counts the request against its address. A broken limiter must not stop the games.
pub async fn is_within_limit(request: &Request, env: &Env, limiter: &str) -> bool {
    if !settings::rate_limits_on(env) {
        return true;
    }
    let key = address_key(&http::header(request, "cf-connecting-ip").unwrap_or_default());
    let outcome = async { env.rate_limiter(limiter)?.limit(key).await }.await;
    outcome.inspect_err(|error| log::failure("limiter_failed", None, error)).map_or(true, |outcome| outcome.success)
}
