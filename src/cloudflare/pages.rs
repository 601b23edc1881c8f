//! The page, at each path that names no static file, and the files for search engines.

use worker::{Env, Headers, Request, Response, Result};

use super::http;
use crate::protocol::Page;

// Link previews run no script, so these hold Arabic and English. They name nobody, so no object is woken for them.
const CHALLENGE_TITLE: &str = "خبّأت أسطولي! · I hid my fleet!";
const CHALLENGE_DESCRIPTION: &str = "في كم ضربة تغرقه؟ العب متى شئت. How few shots can you sink it in? Play any time.";

/// Serves the static page, with its own address and its picture's written out in full, as link previews need. Home does
/// not come here: it is a static file, so that it opens even after the free plan's daily requests are spent. No
/// other screen is for search engines.
pub async fn page(request: &Request, env: &Env) -> Result<Response> {
    let (origin, path) = (http::origin(request), request.path());
    let mut page = env.assets("ASSETS")?.fetch(format!("{origin}/"), None).await?;
    let mut html = without_search_links(&page.text().await?);
    let screen = Page::at(&path);
    set_property(&mut html, "og:url", &format!("{origin}{path}"));
    if screen == Some(Page::Challenge) {
        set_property(&mut html, "og:image", &format!("{origin}/img/challenge.jpg"));
        set_property(&mut html, "og:title", CHALLENGE_TITLE);
        set_property(&mut html, "og:description", CHALLENGE_DESCRIPTION);
    } else {
        set_property(&mut html, "og:image", &format!("{origin}/img/preview.jpg"));
    }
    let headers = headers_for_edited(&page)?;
    headers.set("x-robots-tag", "noindex")?;
    let mut status = page.status_code();
    if screen.is_none() {
        // A missing file under /assets may exist after the next deploy.
        headers.set("cache-control", "no-store")?;
        status = 404;
    }
    Ok(Response::builder().with_status(status).with_headers(headers).fixed(html.into_bytes()))
}

/// Serves robots.txt or the sitemap from its template. They are static files if the build knew the site's address.
pub async fn search_file(request: &Request, env: &Env) -> Result<Response> {
    let origin = http::origin(request);
    let mut file = env.assets("ASSETS")?.fetch(format!("{origin}/templates{}", request.path()), None).await?;
    let text = file.text().await?.replace("{address}", &escape_attribute(&origin));
    let headers = headers_for_edited(&file)?;
    headers.delete("x-robots-tag")?;
    Ok(Response::builder().with_headers(headers).fixed(text.into_bytes()))
}

fn headers_for_edited(file: &Response) -> Result<Headers> {
    let headers = file.headers().clone();
    headers.delete("content-length")?;
    headers.delete("etag")?;
    Ok(headers)
}

/// Home's canonical address and its translations are not those of any other screen.
fn without_search_links(html: &str) -> String {
    let is_for_search = |line: &&str| line.contains(r#"rel="canonical""#) || line.contains(r#"rel="alternate""#);
    html.split_inclusive('\n').filter(|line| !is_for_search(line)).collect()
}

fn escape_attribute(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;")
}

/// Replaces the content of one of the page's `meta` tags.
fn set_property(html: &mut String, property: &str, content: &str) {
    let (tag, content) = (format!(r#""{property}" content=""#), escape_attribute(content));
    if let Some((before, rest)) = html.split_once(&tag)
        && let Some((_, after)) = rest.split_once('"')
    {
        *html = format!("{before}{tag}{content}\"{after}");
    }
}
