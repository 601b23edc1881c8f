//! The Worker and its Durable Object: the only code that knows the platform.

mod calls;
mod handshake;
mod http;
mod log;
mod object;
mod pages;
mod performer;
mod rooms_api;
mod router;
mod settings;
mod sockets;
mod stats;
mod storage;
mod turns;

use rand::{SeedableRng, rngs::StdRng};
use wasm_bindgen::prelude::*;
use worker::{Context, Env, Request, Response, Result, event};

use crate::room::Reason;

#[event(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[event(fetch)]
async fn fetch(request: Request, env: Env, _: Context) -> Result<Response> {
    let origin = http::origin(&request);
    let response = router::route(request, &env).await.or_else(|error| {
        log::failure("request_failed", None, error);
        http::refuse(Reason::Unavailable.into())
    });
    response.and_then(|response| http::keep_to_https(response, &origin))
}

/// Milliseconds since 1970. In production it stands still during computation.
fn now() -> u64 {
    worker::js_sys::Date::now() as u64
}

#[wasm_bindgen]
extern "C" {
    // It fails only for more than 64 KiB.
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_securely(bytes: &mut [u8]);
}

fn fresh_rng() -> StdRng {
    let mut seed = [0; 32];
    fill_securely(&mut seed);
    StdRng::from_seed(seed)
}
