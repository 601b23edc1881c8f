//! The Worker and its Durable Object: the only code that knows the platform. The runtime loads entry.js.
//!
//! A panic ends the WebAssembly instance that all of an isolate's objects share, and entry.js then wakes each from its
//! row. To keep that rare, clippy denies `unwrap`, `expect`, `panic` and the socket calls of workers-rs that unwrap.

mod calls;
mod driver;
mod handshake;
mod http;
mod log;
mod object;
mod pages;
mod push;
mod qr_code;
mod rooms_api;
mod router;
mod runtime;
mod scheduler;
mod settings;
mod sockets;
mod stats;
mod storage;

use worker::{Context, Env, Request, Response, Result, event};

use self::runtime::now;
use crate::machine::quota;

#[event(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[event(fetch)]
async fn fetch(request: Request, env: Env, _: Context) -> Result<Response> {
    let origin = http::origin(&request);
    let response = router::route(request, &env).await.or_else(|error| {
        log::failure("request_failed", None, &error);
        http::refuse(quota::refusal_for(&error.to_string(), now()))
    });
    response.and_then(|response| http::add_hsts(response, &origin))
}
