//! The page, at each path that names no static file.

use worker::{Env, Request, Response, Result};

use super::http;
use crate::protocol::Page;

/// Serves the static page, with its own address and its picture's written out in full, as link previews need. Home does
/// not come here: it is a static file, so that it opens even after the free plan's daily requests are spent.
pub async fn page(request: &Request, env: &Env) -> Result<Response> {
    let (origin, path) = (http::origin(request), request.path());
    let mut page = env.assets("ASSETS")?.fetch(format!("{origin}/"), None).await?;
    let mut html = page.text().await?;
    for (property, path) in [("og:url", path.as_str()), ("og:image", "/img/preview.jpg")] {
        let address = format!("{origin}{path}").replace('&', "&amp;").replace('"', "&quot;");
        let tag = format!(r#""{property}" content=""#);
        if let Some((before, rest)) = html.split_once(&tag)
            && let Some((_, after)) = rest.split_once('"')
        {
            html = format!("{before}{tag}{address}\"{after}");
        }
    }
    let headers = page.headers().clone();
    headers.delete("content-length")?;
    headers.delete("etag")?;
    let mut status = page.status_code();
    if Page::at(&path).is_none() {
        // A missing file under /assets may exist after the next deploy.
        headers.set("cache-control", "no-store")?;
        status = 404;
    }
    Ok(Response::builder().with_status(status).with_headers(headers).fixed(html.into_bytes()))
}
