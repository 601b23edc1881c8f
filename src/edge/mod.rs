//! The Worker and its Durable Object: the only code that knows the platform.

mod handshake;
mod http;
mod lobby;
mod log;
mod object;
mod pages;
mod router;
mod settings;
mod sockets;
mod storage;
mod table;

use rand::{SeedableRng, rngs::StdRng};
use worker::{Context, Env, Request, Response, Result, event};

use crate::room::Reason;

#[event(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[event(fetch)]
async fn fetch(request: Request, env: Env, _: Context) -> Result<Response> {
    router::route(request, &env).await.or_else(|error| {
        log::failure("request_failed", None, error);
        http::refuse(Reason::Unavailable.into())
    })
}

/// Milliseconds since 1970. In production it stands still during computation.
fn now() -> u64 {
    worker::js_sys::Date::now() as u64
}

fn fresh_rng() -> Result<StdRng> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|error| error.to_string())?;
    Ok(StdRng::from_seed(seed))
}
