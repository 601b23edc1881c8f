//! The QR code of a room's link.

use qrcode::{QrCode, render::svg};
use worker::{Env, Request, Response, Result};

use super::{calls, http};
use crate::{
    live::Call,
    room::{Code, Pass, Reason},
};

pub async fn draw(request: &Request, env: &Env, code: &str) -> Result<Response> {
    let Some(code) = Code::parse(code) else { return http::refuse(Reason::NotFound.into()) };
    let pass = pass_for(request, env, &code).await?;
    let fragment = pass.map(|pass| format!("#pass={pass}")).unwrap_or_default();
    let Ok(qr) = QrCode::new(format!("{}/r/{code}{fragment}", http::origin(request))) else {
        return http::refuse(Reason::BadMessage.because("the host name is too long for a QR code"));
    };
    let mut head = http::response(200)?.with_header("content-type", "image/svg+xml")?;
    if pass.is_none() {
        head =
            head.with_header("cache-control", "public, max-age=86400")?.with_header("vary", "authorization, x-pass")?;
    }
    Ok(head.fixed(qr.render::<svg::Color>().build().into_bytes()))
}

/// A pass that the request brings is drawn unchecked, which tells its sender nothing and wakes no room.
async fn pass_for(request: &Request, env: &Env, code: &Code) -> Result<Option<Pass>> {
    let (None, Some(caller)) = (http::pass(request), http::caller(request)) else { return Ok(http::pass(request)) };
    let mut answer = calls::send(env, &code.to_string(), &Call::ShowPass(caller)).await?;
    Ok(if answer.status_code() == calls::SEEN { Pass::parse(&answer.text().await?) } else { None })
}
