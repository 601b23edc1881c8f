use serde_json::json;
use worker::{Env, Request, Response, Result};

use super::{http, pages, rooms_api};
use crate::room::Reason;

enum Route<'a> {
    Health,
    Create,
    Socket(&'a str),
    Qr(&'a str),
    Invitation,
}

pub async fn route(request: Request, env: &Env) -> Result<Response> {
    let path = request.path();
    let (route, allowed): (_, &[&str]) = match path.split('/').collect::<Vec<_>>()[..] {
        ["", "api", "health"] => (Route::Health, &["GET", "HEAD"]),
        ["", "api", "rooms"] => (Route::Create, &["POST"]),
        ["", "api", "rooms", code, "socket"] => (Route::Socket(code), &["GET"]),
        ["", "api", "rooms", code, "qr.svg"] => (Route::Qr(code), &["GET", "HEAD"]),
        ["", "r", ..] => (Route::Invitation, &["GET", "HEAD"]),
        _ => return http::refuse(Reason::NotFound.into()),
    };
    // `Request::method` reports every method that it does not know as GET.
    if !allowed.contains(&request.inner().method().as_str()) {
        let mut response = http::refuse(Reason::BadMethod.into())?;
        response.headers_mut().set("allow", &allowed.join(", "))?;
        return Ok(response);
    }
    match route {
        Route::Health => http::json(200, &json!({ "version": env!("CARGO_PKG_VERSION") })),
        Route::Create => rooms_api::create_room(request, env).await,
        Route::Socket(code) => rooms_api::open_socket(&request, env, code).await,
        Route::Qr(code) => pages::qr_code(&request, code),
        Route::Invitation => pages::invitation(&request, env).await,
    }
}
