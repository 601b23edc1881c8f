//! A room's open WebSockets, which outlive the object when it hibernates.

use wasm_bindgen::prelude::*;
use worker::{Result, State, WebSocket, WebSocketRequestResponsePair, js_sys::Date, web_sys};

use crate::{
    room::{Attendee, CloseCode, Message, Room, Throttle, TokenHash},
    rules::BySeat,
};

#[wasm_bindgen]
extern "C" {
    type Hibernation;

    #[wasm_bindgen(method, catch, js_name = getWebSocketAutoResponseTimestamp)]
    fn last_ping(this: &Hibernation, socket: &web_sys::WebSocket) -> std::result::Result<Option<Date>, JsValue>;
}

/// Its token's hash is kept as its tag, and `spoke_at` as its attachment. Neither is a stored row.
pub struct Connection {
    pub socket: WebSocket,
    pub token: TokenHash,
    pub throttle: Throttle,
    spoke_at: u64,
}

impl Connection {
    pub fn hear(&mut self, now: u64) -> Result<()> {
        self.spoke_at = now;
        self.socket.serialize_attachment(now as f64)
    }
}

pub struct Sockets {
    state: State,
    open: Vec<Connection>,
}

impl Sockets {
    /// Finds the sockets from before the object slept, and has the runtime answer their pings.
    pub fn restore(state: State) -> Self {
        if let Ok(heartbeat) = WebSocketRequestResponsePair::new("ping", "pong") {
            state.set_websocket_auto_response(&heartbeat);
        }
        let mut sockets = Self { state, open: Vec::new() };
        // The runtime also lists sockets that are closing.
        let open = sockets.state.get_websockets().into_iter();
        let open = open.filter(|socket| socket.as_ref().ready_state() == web_sys::WebSocket::OPEN);
        let restore = |socket: WebSocket| {
            let spoke_at = socket.deserialize_attachment::<f64>().ok().flatten().unwrap_or_default() as u64;
            Some(Connection { token: sockets.token_of(&socket)?, socket, throttle: Throttle::default(), spoke_at })
        };
        sockets.open = open.filter_map(restore).collect();
        sockets
    }

    pub fn add(&mut self, socket: WebSocket, token: TokenHash, now: u64) -> Result<()> {
        self.state.accept_websocket_with_tags(&socket, &[token.as_hex()]);
        let mut connection = Connection { socket, token, throttle: Throttle::default(), spoke_at: now };
        connection.hear(now)?;
        self.open.push(connection);
        Ok(())
    }

    /// `None` for a socket that the room has closed.
    pub fn find(&mut self, socket: &WebSocket) -> Option<&mut Connection> {
        self.open.iter_mut().find(|connection| connection.socket == *socket)
    }

    /// Works for a socket that is no longer open, too.
    pub fn token_of(&self, socket: &WebSocket) -> Option<TokenHash> {
        let tags = self.state.as_raw().get_tags(socket.as_ref()).ok()?;
        tags.into_iter().next().map(TokenHash::from_hex)
    }

    /// Closes a socket for a reason, or with none to answer the client's own close.
    pub fn close(&mut self, socket: &WebSocket, why: Option<CloseCode>) {
        self.open.retain(|connection| connection.socket != *socket);
        // It fails only when the socket is closed already.
        let _ = socket.close(Some(why.map_or(1000, |why| why as u16)), why.map(CloseCode::reason));
    }

    pub fn close_all(&mut self, why: CloseCode) {
        for connection in std::mem::take(&mut self.open) {
            self.close(&connection.socket, Some(why));
        }
    }

    /// Closes the quietest sockets of any group that is too large.
    pub fn trim(&mut self, room: &Room) {
        while let Some((index, why)) = crate::room::surplus(&self.crowd(room)) {
            let pushed_out = self.open.remove(index);
            self.close(&pushed_out.socket, Some(why));
        }
    }

    pub fn online(&self, room: &Room, now: u64) -> BySeat<bool> {
        crate::room::online(&self.crowd(room), now)
    }

    /// Every open socket but `one`.
    pub fn others(&self, one: &WebSocket) -> impl Iterator<Item = &Connection> {
        self.open.iter().filter(move |connection| connection.socket != *one)
    }

    fn crowd(&self, room: &Room) -> Vec<Attendee> {
        let hibernation = self.state.as_raw().unchecked_ref::<Hibernation>();
        let attendee = |connection: &Connection| {
            let ping = hibernation.last_ping(connection.socket.as_ref()).ok().flatten();
            let pinged_at = ping.map_or(0, |date| date.get_time() as u64);
            Attendee { seat: room.seat_of(&connection.token), heard_at: connection.spoke_at.max(pinged_at) }
        };
        self.open.iter().map(attendee).collect()
    }
}

/// One dead socket must not keep a message from the rest. Its close event will follow.
pub fn send(socket: &WebSocket, message: &Message, id: Option<i64>) {
    if let Ok(text) = message.to_json(id) {
        let _ = socket.send_with_str(text);
    }
}
