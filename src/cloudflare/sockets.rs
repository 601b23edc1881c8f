//! An object's WebSockets. An idle object hibernates after about 10 s, and they stay open.
//!
//! A socket's tag is its token's hash, and its attachment is when it last sent a message, or [`RELEASED`]. The
//! time is negated while its page is hidden. A socket keeps both through a deploy, so neither form may change.

use wasm_bindgen::prelude::*;
use worker::{Error, Result, State, WebSocket, WebSocketPair, WebSocketRequestResponsePair, js_sys::Date, web_sys};

use super::log;
use crate::machine::{OpenSocket, SocketId};
use crate::protocol::{CloseCode, PING, PONG, TokenHash};

const NORMAL_CLOSE: u16 = 1000;
/// The attachment of a socket that the object has closed. Its close event may come after hibernation.
const RELEASED: f64 = -1.0;
/// More sockets than one player can have.
const CROWD: usize = 9;

#[wasm_bindgen]
extern "C" {
    type Hibernation;

    #[wasm_bindgen(method, catch, js_name = getWebSocketAutoResponseTimestamp)]
    fn last_ping(this: &Hibernation, socket: &web_sys::WebSocket) -> std::result::Result<Option<Date>, JsValue>;

    /// A socket that takes a JavaScript string, so that a text for many sockets is copied out of WebAssembly once.
    type Recipient;

    #[wasm_bindgen(method, catch)]
    fn send(this: &Recipient, text: &JsValue) -> std::result::Result<(), JsValue>;
}

pub struct Sockets {
    state: State,
    open: Vec<(SocketId, WebSocket)>,
    /// A text for a crowd, and its recipients, until [`Sockets::flush`].
    held: Option<(Vec<SocketId>, String)>,
}

impl Sockets {
    /// Finds the sockets that stayed open during hibernation, and makes the runtime answer their pings.
    pub fn restore(state: State) -> (Self, Vec<OpenSocket>) {
        let heartbeat = WebSocketRequestResponsePair::new(PING, PONG);
        let heartbeat = heartbeat.and_then(|pair| state.as_raw().set_websocket_auto_response(&pair));
        // After either failure, pages notice the silence and reconnect.
        let report = |error| log::failure("sockets_failed", state.id().name().as_deref(), Error::from(error));
        heartbeat.unwrap_or_else(report);
        let hibernated = state.as_raw().get_websockets().map_err(report).unwrap_or_default();
        let (mut sockets, mut restored) = (Self { state, open: Vec::new(), held: None }, Vec::new());
        for (id, socket) in (0..).map(SocketId).zip(hibernated.into_iter().map(WebSocket::from)) {
            // The runtime also lists sockets that are closing.
            if socket.as_ref().ready_state() == web_sys::WebSocket::OPEN
                && let Some(token) = sockets.token_of(&socket)
            {
                let attachment = attachment_of(&socket);
                restored.push(OpenSocket { id, token, active_at: attachment.abs() as u64, hidden: attachment < 0.0 });
                sockets.open.push((id, socket));
            }
        }
        (sockets, restored)
    }

    /// Opens a socket, and gives the client's end of it.
    pub fn open(&mut self, socket: &OpenSocket) -> Result<WebSocket> {
        let WebSocketPair { client, server } = WebSocketPair::new()?;
        self.state.as_raw().accept_websocket_with_tags(server.as_ref(), vec![socket.token.as_hex().into()])?;
        self.open.push((socket.id, server));
        self.mark_active(socket.id, socket.active_at, socket.hidden);
        Ok(client)
    }

    /// Finds a socket's id, unless it is no longer open.
    pub fn id_of(&self, socket: &WebSocket) -> Option<SocketId> {
        self.open.iter().find(|(_, open)| open == socket).map(|&(id, _)| id)
    }

    /// Reads a socket's token from its tag, which works after it has closed too.
    pub fn token_of(&self, socket: &WebSocket) -> Option<TokenHash> {
        let tags = self.state.as_raw().get_tags(socket.as_ref()).ok()?;
        tags.into_iter().next().map(TokenHash::from_hex)
    }

    pub fn last_ping(&self, id: SocketId) -> Option<u64> {
        let hibernation = self.state.as_raw().unchecked_ref::<Hibernation>();
        Some(hibernation.last_ping(self.get(id)?.as_ref()).ok()??.get_time() as u64)
    }

    /// The runtime transmits nothing until an event's handler ends, so a text for a crowd is held back, or it would delay
    /// the reply. Each socket still gets its messages in order.
    pub fn send(&mut self, to: Vec<SocketId>, text: String) {
        if to.len() >= CROWD {
            self.flush();
            self.held = Some((to, text));
        } else {
            self.flush_if_held_for(&to);
            self.send_now(&to, &text);
        }
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Sends any text that is held back.
    pub fn flush(&mut self) {
        if let Some((to, text)) = self.held.take() {
            self.send_now(&to, &text);
        }
    }

    fn flush_if_held_for(&mut self, ids: &[SocketId]) {
        if self.held.as_ref().is_some_and(|(to, _)| ids.iter().any(|id| to.contains(id))) {
            self.flush();
        }
    }

    /// One dead socket must not keep a message from the rest. Its close event will follow.
    fn send_now(&self, to: &[SocketId], text: &str) {
        let text = JsValue::from_str(text);
        for socket in to.iter().filter_map(|&id| self.get(id)) {
            let _ = socket.as_ref().unchecked_ref::<Recipient>().send(&text);
        }
    }

    /// If this fails, the socket only seems quieter than it is after hibernation.
    pub fn mark_active(&self, id: SocketId, at: u64, hidden: bool) {
        let _ = self.get(id).map(|socket| socket.serialize_attachment(if hidden { -(at as f64) } else { at as f64 }));
    }

    pub fn close(&mut self, id: SocketId, why: CloseCode) {
        self.flush_if_held_for(&[id]);
        if let Some(socket) = self.get(id).cloned() {
            self.close_socket(&socket, why);
        }
    }

    pub fn close_socket(&mut self, socket: &WebSocket, why: CloseCode) {
        self.release(socket, why as u16, Some(why.reason()));
    }

    /// Answers a close event, and says whether the client began it. The runtime also reports a close that began here.
    pub fn confirm_close(&mut self, socket: &WebSocket) -> bool {
        let is_from_client = attachment_of(socket) != RELEASED;
        self.release(socket, NORMAL_CLOSE, None);
        is_from_client
    }

    fn release(&mut self, socket: &WebSocket, code: u16, reason: Option<&str>) {
        self.open.retain(|(_, open)| open != socket);
        // These fail only when the socket is closed already.
        let _ = socket.serialize_attachment(RELEASED);
        let _ = socket.close(Some(code), reason);
    }

    fn get(&self, id: SocketId) -> Option<&WebSocket> {
        self.open.iter().find(|(open, _)| *open == id).map(|(_, socket)| socket)
    }
}

fn attachment_of(socket: &WebSocket) -> f64 {
    socket.deserialize_attachment().ok().flatten().unwrap_or_default()
}
