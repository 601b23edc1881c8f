//! Reading requests and writing the API's responses.

use futures_util::StreamExt;
use serde::Serialize;
use worker::{Request, Response, ResponseBuilder, Result};

use crate::machine::Caller;
use crate::protocol::{MAX_MESSAGE_BYTES, PASS_HEADER, Pass, Reason, Refusal, TokenHash};

/// A response that a browser will neither run, frame nor keep. `public/_headers` does not reach these.
pub fn response(status: u16) -> Result<ResponseBuilder> {
    ResponseBuilder::new()
        .with_status(status)
        .with_header("cache-control", "no-store")?
        .with_header("content-security-policy", "default-src 'none'; frame-ancestors 'none'")?
        .with_header("referrer-policy", "no-referrer")?
        .with_header("x-content-type-options", "nosniff")
}

/// Makes browsers use only https for this host, for a year. On localhost that would bind every other server's port too.
pub fn add_hsts(mut response: Response, origin: &str) -> Result<Response> {
    let host = origin.strip_prefix("https://").and_then(|address| address.split(':').next());
    // The headers of a socket that an object has opened cannot be changed.
    if host.is_some_and(|host| host != "localhost") && response.status_code() != 101 {
        response.headers_mut().set("strict-transport-security", "max-age=31536000")?;
    }
    Ok(response)
}

pub fn json(status: u16, body: &impl Serialize) -> Result<Response> {
    response(status)?.from_json(body)
}

pub fn refuse(refusal: Refusal) -> Result<Response> {
    let head = match refusal.reason {
        Reason::NotAllowed => response(403),
        Reason::NotFound | Reason::NoRoom => response(404),
        Reason::BadMethod => response(405),
        Reason::TooLarge => response(413),
        Reason::UpgradeRequired => response(426),
        Reason::TooFast => response(429)?.with_header("retry-after", "60"),
        Reason::Unavailable => response(503),
        _ => response(400),
    };
    head?.from_json(&refusal)
}

/// The body, unless it is too large. That is known from its declared length or, where it has none,
/// from the first chunk past the limit.
pub async fn small_body(request: &mut Request) -> std::result::Result<Vec<u8>, Refusal> {
    let declared = header(request, "content-length").and_then(|length| length.parse::<u64>().ok());
    if declared.is_some_and(|length| length > MAX_MESSAGE_BYTES as u64) {
        return Err(Reason::TooLarge.into());
    }
    let mut chunks = request.stream().map_err(|_| Reason::BadMessage.because("the request has no body"))?;
    let mut body = Vec::new();
    while let Some(chunk) = chunks.next().await {
        body.extend(chunk.map_err(|_| Reason::BadMessage.because("the body was cut off"))?);
        if body.len() > MAX_MESSAGE_BYTES {
            return Err(Reason::TooLarge.into());
        }
    }
    Ok(body)
}

pub fn header(request: &Request, name: &str) -> Option<String> {
    request.headers().get(name).ok().flatten()
}

pub fn bearer(request: &Request) -> Option<String> {
    header(request, "authorization")?.strip_prefix("Bearer ").map(String::from)
}

pub fn pass(request: &Request) -> Option<Pass> {
    Pass::parse(&header(request, PASS_HEADER)?)
}

/// Reads who is asking, unless the request lacks a well-formed bearer token.
pub fn caller(request: &Request) -> Option<Caller> {
    Some(Caller { token: TokenHash::of(&bearer(request)?)?, pass: pass(request), uncounted: false })
}

/// Gives `https://host:port`. The runtime has normalised the URL, and `Request::url` would add a URL parser with its
/// Unicode tables to the upload.
pub fn origin(request: &Request) -> String {
    request.inner().url().split('/').take(3).collect::<Vec<_>>().join("/")
}
