//! A browser's push subscription, and the rule for where the server may post.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::protocol::Reason;

/// The browsers' push services. One that starts with a dot stands for its subdomains.
const KNOWN_HOSTS: [&str; 6] = [
    "fcm.googleapis.com",
    "android.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".notify.windows.com",
    ".push.apple.com",
];
/// The lengths in base64url of an uncompressed P-256 point, and of a 16-byte secret.
const P256DH_LETTERS: usize = 87;
const AUTH_LETTERS: usize = 22;

/// Where to post a notice, and the keys that encrypt it. Whoever has the endpoint can tell browsers apart, so it goes
/// into no view and no log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
}

impl Subscription {
    /// Reads a browser's `PushSubscription`, or null. The caller must still check [`is_push_service`].
    pub fn parse(json: &Value) -> Result<Option<Self>, Reason> {
        let key = |name: &str, letters: usize| {
            let text = json["keys"][name].as_str()?.trim_end_matches('=');
            let is_base64url = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
            (is_base64url && text.len() == letters).then(|| text.to_owned())
        };
        // An uncompressed point begins with the byte 4.
        let p256dh = key("p256dh", P256DH_LETTERS).filter(|point| matches!(point.as_bytes(), [b'B', b'A'..=b'P', ..]));
        match (json["endpoint"].as_str(), p256dh, key("auth", AUTH_LETTERS)) {
            (Some(endpoint), Some(p256dh), Some(auth)) => Ok(Some(Self { endpoint: endpoint.into(), p256dh, auth })),
            _ if json.is_null() => Ok(None),
            _ => Err(Reason::BadSubscription),
        }
    }
}

/// Whether the server may post to `endpoint`. `own_origins` is the operator's list, with commas between.
///
/// Everything up to the path must match exactly, so that no URL parser could read another host in it.
pub fn is_push_service(endpoint: &str, own_origins: &str) -> bool {
    let Some((scheme, (authority, path))) =
        endpoint.split_once("://").and_then(|(scheme, rest)| Some((scheme, rest.split_once('/')?)))
    else {
        return false;
    };
    let host = authority.strip_suffix(":443").unwrap_or(authority);
    let is_known = scheme == "https"
        && host.split('.').all(|label| {
            !label.is_empty() && label.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        })
        && KNOWN_HOSTS.iter().any(|&known| if known.starts_with('.') { host.ends_with(known) } else { host == known });
    let is_own = |origin: &str| origin.trim().trim_end_matches('/').split_once("://") == Some((scheme, authority));
    (is_known || own_origins.split(',').any(is_own)) && path.bytes().all(|byte| byte.is_ascii_graphic())
}
