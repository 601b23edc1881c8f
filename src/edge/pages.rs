//! What depends on the site's address, and touches no room.

use qrcode::{QrCode, render::svg};
use worker::{Env, Request, Response, Result};

use super::http;
use crate::room::{Code, Reason};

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

/// Whether the page has a screen for this path, other than "not found". `routeOf` in the page chooses it.
pub fn exists(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    match path.trim_matches('/').split('/').collect::<Vec<_>>()[..] {
        ["" | "demo" | "find" | "daily"] | ["local", _] | ["r" | "tv", ..] => true,
        [digits] => Code::parse(digits).is_some(),
        _ => false,
    }
}

/// The static page, with its preview's addresses in full: Open Graph asks for that, and only a request
/// knows them.
pub async fn page(request: &Request, env: &Env) -> Result<Response> {
    let (origin, path) = (http::origin(request), request.path());
    let mut page = env.assets("ASSETS")?.fetch(format!("{origin}/"), None).await?;
    let mut html = page.text().await?;
    for (property, path) in [("og:url", path.as_str()), ("og:image", "/")] {
        let address = format!("{origin}{path}").replace('&', "&amp;").replace('"', "&quot;");
        let tag = format!(r#""{property}" content=""#);
        html = html.replace(&format!("{tag}/"), &format!("{tag}{address}"));
    }
    let headers = page.headers().clone();
    headers.delete("content-length")?;
    headers.delete("etag")?;
    let mut status = page.status_code();
    if !exists(&path) {
        // Under /assets, it may be a file of the next deploy.
        headers.set("cache-control", "no-store")?;
        status = 404;
    }
    Ok(Response::builder().with_status(status).with_headers(headers).fixed(html.into_bytes()))
}
