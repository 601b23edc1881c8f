//! The QR codes of a room's link, and of a private link.

use qrcode::{QrCode, render::svg};
use worker::{Env, Request, Response, ResponseBuilder, Result};

use super::{calls, http};
use crate::machine::Call;
use crate::protocol::{Code, Page, Pass, Reason};

pub async fn draw(request: &Request, env: &Env, code: &str) -> Result<Response> {
    let Some(code) = Code::parse(code) else { return http::refuse(Reason::NotFound.into()) };
    let pass = pass_for(request, env, &code).await?;
    let head = http::response(200)?;
    match pass {
        Some(pass) => picture(request, head, &format!("{code}#pass={pass}")),
        None => {
            let head = head.with_header("cache-control", "public, max-age=86400")?;
            picture(request, head.with_header("vary", "authorization, x-pass")?, &code.to_string())
        }
    }
}

/// Draws the bearer token's private link. The token is not checked, since the sender has it already.
pub fn draw_private(request: &Request, code: &str) -> Result<Response> {
    let Some(code) = Code::parse(code) else { return http::refuse(Reason::NotFound.into()) };
    match http::caller(request).and(http::bearer(request)) {
        Some(token) => picture(request, http::response(200)?, &format!("{code}#seat={token}")),
        None => http::refuse(Reason::BadMessage.because("send a token, as Authorization: Bearer <token>")),
    }
}

/// Draws a room's link. `link` is what follows `/r/`.
fn picture(request: &Request, head: ResponseBuilder, link: &str) -> Result<Response> {
    let Ok(qr) = QrCode::new(format!("{}/{}/{link}", http::origin(request), Page::Room.segment())) else {
        return http::refuse(Reason::BadMessage.because("the host name is too long for a QR code"));
    };
    Ok(head.with_header("content-type", "image/svg+xml")?.fixed(qr.render::<svg::Color>().build().into_bytes()))
}

/// Finds the pass to draw. One that the request brings is not checked, which reveals nothing and wakes no room.
async fn pass_for(request: &Request, env: &Env, code: &Code) -> Result<Option<Pass>> {
    let (None, Some(caller)) = (http::pass(request), http::caller(request)) else { return Ok(http::pass(request)) };
    let mut answer = calls::send(env, &code.to_string(), &Call::GetPass(caller)).await?;
    Ok(if answer.status_code() == calls::OK { Pass::parse(&answer.text().await?) } else { None })
}
