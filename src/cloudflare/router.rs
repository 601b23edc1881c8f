use worker::{Env, Request, Response, Result};

use super::{http, pages, push, qr_code, rooms_api, stats};
use crate::protocol::{HealthBody, Page, Reason};

const READING: &[&str] = &["GET", "HEAD"];

enum Route<'a> {
    Health,
    Stats,
    PushKey,
    CreateRoom,
    CreateParty,
    CreateChallenge,
    Socket(&'a str),
    Queue,
    GetView(&'a str),
    Qr(&'a str),
    PrivateQr(&'a str),
    SearchFile,
    Page,
}

pub async fn route(request: Request, env: &Env) -> Result<Response> {
    // `Request::method` reports every method that it does not know as GET.
    let (path, method) = (request.path(), request.inner().method());
    let (route, allowed): (_, &[&str]) = match path.split('/').collect::<Vec<_>>()[..] {
        ["", "api", "health"] => (Route::Health, READING),
        ["", "api", "stats"] => (Route::Stats, &["GET"]),
        ["", "api", "push", "key"] => (Route::PushKey, READING),
        ["", "api", "rooms"] => (Route::CreateRoom, &["POST"]),
        ["", "api", "gatherings"] => (Route::CreateParty, &["POST"]),
        ["", "api", "challenges"] => (Route::CreateChallenge, &["POST"]),
        ["", "api", "rooms", code, "socket"] => (Route::Socket(code), &["GET"]),
        ["", "api", "rooms", code, "qr.svg"] => (Route::Qr(code), READING),
        ["", "api", "rooms", code, "private-qr.svg"] => (Route::PrivateQr(code), READING),
        ["", "api", "rooms", code] if !code.is_empty() => (Route::GetView(code), &["GET"]),
        ["", "api", "queue", "socket"] => (Route::Queue, &["GET"]),
        ["", "api", ..] => return http::refuse(Reason::NotFound.into()),
        ["", "robots.txt" | "sitemap.xml"] => (Route::SearchFile, READING),
        _ if READING.contains(&method.as_str()) || Page::at(&path).is_some() => (Route::Page, READING),
        _ => return http::refuse(Reason::NotFound.into()),
    };
    if !allowed.contains(&method.as_str()) {
        let mut response = http::refuse(Reason::BadMethod.into())?;
        response.headers_mut().set("allow", &allowed.join(", "))?;
        return Ok(response);
    }
    match route {
        Route::Health => http::json(200, &HealthBody { version: env!("CARGO_PKG_VERSION") }),
        Route::Stats => stats::read(&request, env).await,
        Route::PushKey => push::public_key(&request, env).await,
        Route::CreateRoom => rooms_api::create_room(request, env).await,
        Route::CreateParty => rooms_api::create_party(request, env).await,
        Route::CreateChallenge => rooms_api::create_challenge(request, env).await,
        Route::Socket(code) => rooms_api::connect(&request, env, code).await,
        Route::Queue => rooms_api::connect_to_queue(&request, env).await,
        Route::Qr(code) => qr_code::draw(&request, env, code).await,
        Route::PrivateQr(code) => qr_code::draw_private(&request, code),
        Route::GetView(code) => rooms_api::get_view(&request, env, code).await,
        Route::SearchFile => pages::search_file(&request, env).await,
        Route::Page => pages::page(&request, env).await,
    }
}
