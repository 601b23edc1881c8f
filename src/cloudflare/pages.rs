//! The page, at each path that names no static file.

use worker::{Env, Request, Response, Result};

use super::http;
use crate::protocol::Page;

// Link previews run no script, so these hold Arabic and English. They name nobody, so no object is woken for them.
const CHALLENGE_TITLE: &str = "خبّأت أسطولي! · I hid my fleet!";
const CHALLENGE_DESCRIPTION: &str = "في كم ضربة تغرقه؟ العب متى شئت. How few shots can you sink it in? Play any time.";

/// Serves the static page, with its own address and its picture's written out in full, as link previews need. Home does
/// not come here: it is a static file, so that it opens even after the free plan's daily requests are spent.
pub async fn page(request: &Request, env: &Env) -> Result<Response> {
    let (origin, path) = (http::origin(request), request.path());
    let mut page = env.assets("ASSETS")?.fetch(format!("{origin}/"), None).await?;
    let mut html = page.text().await?;
    let screen = Page::at(&path);
    set_property(&mut html, "og:url", &format!("{origin}{path}"));
    if screen == Some(Page::Challenge) {
        set_property(&mut html, "og:image", &format!("{origin}/img/challenge.jpg"));
        set_property(&mut html, "og:title", CHALLENGE_TITLE);
        set_property(&mut html, "og:description", CHALLENGE_DESCRIPTION);
    } else {
        set_property(&mut html, "og:image", &format!("{origin}/img/preview.jpg"));
    }
    let headers = page.headers().clone();
    headers.delete("content-length")?;
    headers.delete("etag")?;
    let mut status = page.status_code();
    if screen.is_none() {
        // A missing file under /assets may exist after the next deploy.
        headers.set("cache-control", "no-store")?;
        status = 404;
    }
    Ok(Response::builder().with_status(status).with_headers(headers).fixed(html.into_bytes()))
}

/// Replaces the content of one of the page's `meta` tags.
fn set_property(html: &mut String, property: &str, content: &str) {
    let (tag, content) = (format!(r#""{property}" content=""#), content.replace('&', "&amp;").replace('"', "&quot;"));
    if let Some((before, rest)) = html.split_once(&tag)
        && let Some((_, after)) = rest.split_once('"')
    {
        *html = format!("{before}{tag}{content}\"{after}");
    }
}
