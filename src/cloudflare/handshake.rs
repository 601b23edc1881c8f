//! The opening of a WebSocket.

use worker::{Request, Response, ResponseBuilder, Result, WebSocket, WebSocketPair};

use super::http;
use crate::machine::Caller;
use crate::protocol::{CloseCode, PASS_SUBPROTOCOL_PREFIX, Pass, Reason, Refusal, SUBPROTOCOL, TokenHash};

const PROTOCOL_HEADER: &str = "sec-websocket-protocol";

pub fn is_upgrade(request: &Request) -> bool {
    http::header(request, "upgrade").is_some_and(|upgrade| upgrade.eq_ignore_ascii_case("websocket"))
}

/// Reads who is connecting. The token and the pass come as subprotocols, the one header that a browser lets a page set.
pub fn caller(request: &Request) -> std::result::Result<Caller, Refusal> {
    if !is_upgrade(request) {
        return Err(Reason::UpgradeRequired.into());
    }
    let offered = http::header(request, PROTOCOL_HEADER).unwrap_or_default();
    let mut offered = offered.split(',').map(str::trim);
    let pass = offered.clone().find_map(|name| Pass::parse(name.strip_prefix(PASS_SUBPROTOCOL_PREFIX)?));
    let token = offered.clone().find_map(TokenHash::of).filter(|_| offered.any(|name| name == SUBPROTOCOL));
    let token = token.ok_or_else(|| Reason::BadMessage.because("offer two subprotocols: sufun.v1 and a token"))?;
    Ok(Caller { token, pass, uncounted: false })
}

pub fn accept(client: WebSocket) -> Result<Response> {
    Ok(ResponseBuilder::new()
        .with_status(101)
        .with_header(PROTOCOL_HEADER, SUBPROTOCOL)?
        .with_websocket(client)
        .empty())
}

/// Opens a socket only to close it with a code. It is not made hibernatable, since the local runtime takes 10 s to
/// close a hibernatable socket that never sent a message.
pub fn reject(why: CloseCode) -> Result<Response> {
    let WebSocketPair { client, server } = WebSocketPair::new()?;
    server.accept()?;
    server.close(Some(why as u16), Some(why.reason()))?;
    accept(client)
}
