//! What depends on the site's address, and touches no room.

use qrcode::{QrCode, render::svg};
use worker::{Env, Request, Response, Result};

use super::http;
use crate::room::{Code, Reason};

const PREVIEW_PICTURE: &str = "/img/preview.jpg";

pub fn qr_code(request: &Request, code: &str) -> Result<Response> {
    let Some(code) = Code::parse(code) else { return http::refuse(Reason::NotFound.into()) };
    let Ok(qr) = QrCode::new(format!("{}/r/{code}", http::origin(request))) else {
        return http::refuse(Reason::BadMessage.because("the host name is too long for a QR code"));
    };
    let head = http::response(200)?
        .with_header("content-type", "image/svg+xml")?
        .with_header("cache-control", "public, max-age=86400")?;
    Ok(head.fixed(qr.render::<svg::Color>().build().into_bytes()))
}

/// The static page, with its preview picture's address in full: Open Graph asks for that, and only a
/// request knows it.
pub async fn invitation(request: &Request, env: &Env) -> Result<Response> {
    let origin = http::origin(request);
    let mut page = env.assets("ASSETS")?.fetch(format!("{origin}/"), None).await?;
    let address = format!("{origin}{PREVIEW_PICTURE}").replace('&', "&amp;").replace('"', "&quot;");
    let html = page.text().await?.replace(PREVIEW_PICTURE, &address);
    let headers = page.headers().clone();
    headers.delete("content-length")?;
    headers.delete("etag")?;
    Ok(Response::builder().with_status(page.status_code()).with_headers(headers).fixed(html.into_bytes()))
}
