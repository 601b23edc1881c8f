//! Web Push on Cloudflare: the site's key, and posting a notice. web-push.js has the cryptography and the request.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use worker::{Env, Request, Response, Result, js_sys::Array, wasm_bindgen_futures};

use super::{calls, http, log};
use crate::machine::Call;
use crate::notices::{Push, PushAnswer};
use crate::protocol::PushKeyBody;

/// The name of the object that keeps the key, which no code can equal.
const KEY_OBJECT: &str = "push-key";

thread_local!(static KEY: RefCell<Option<String>> = const { RefCell::new(None) });

#[wasm_bindgen(raw_module = "web-push-glue")]
extern "C" {
    #[wasm_bindgen(catch, js_name = publicKeyOf)]
    async fn public_key_of(key: &str) -> std::result::Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = postNotice)]
    async fn post_notice(request: &str, key: &str) -> std::result::Result<JsValue, JsValue>;
}

pub async fn public_key(request: &Request, env: &Env) -> Result<Response> {
    // RFC 8292 takes only an https address, even from a server that has none.
    let site = http::origin(request).replacen("http:", "https:", 1);
    let key = public_key_of(&stored_key(env, Some(site)).await?).await?;
    http::json(200, &PushKeyBody { key: key.as_string().unwrap_or_default() })
}

/// Any failure counts as a service that did not answer.
pub async fn post(env: &Env, push: &Push) -> PushAnswer {
    let posted =
        async { Result::<_>::Ok(Array::from(&post_notice(&push.request(), &stored_key(env, None).await?).await?)) };
    let answer = posted.await.inspect_err(|error| log::failure("push_failed", None, error)).unwrap_or_default();
    let number = |index| answer.get(index).as_f64().unwrap_or_default();
    PushAnswer { status: number(0) as u16, retry_after_ms: number(1) as u64 }
}

/// The key as JSON. It never changes once it has its site, so each isolate then asks for it only once.
async fn stored_key(env: &Env, site: Option<String>) -> Result<String> {
    if let Some(key) = KEY.with_borrow(Clone::clone) {
        return Ok(key);
    }
    let mut answer = calls::send(env, KEY_OBJECT, &Call::GetPushKey { site }).await?;
    if answer.status_code() != calls::OK {
        return Err(format!("the key's object answered {}", answer.status_code()).into());
    }
    let key = answer.text().await?;
    if serde_json::from_str::<serde_json::Value>(&key)?["site"].is_string() {
        KEY.set(Some(key.clone()));
    }
    Ok(key)
}
