//! The Durable Object: one for each room code. It owns all that awaits; the rest is in `Table`.

use std::{cell::RefCell, time::Duration};

use wasm_bindgen::prelude::*;
use worker::{
    DurableObject, Env, Request, Response, Result, State, Storage, WebSocketPair, durable_object, js_sys::JsString,
    web_sys,
};

use super::{handshake, http, now, settings, table::Table};
use crate::room::{CloseCode, MAX_MESSAGE_BYTES, TokenHash};

/// On a request from the Worker for a socket. A request without it is an order for a new room.
pub const TOKEN_HASH_HEADER: &str = "x-token-hash";
pub const CREATED: u16 = 201;
const TAKEN: u16 = 409;

/// The class name is part of every deployment's stored state, so it must not change.
#[durable_object(alarm)]
pub struct RoomObject {
    storage: Storage,
    lifetime: u64,
    /// Never borrowed across an await.
    table: RefCell<Table>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        Self {
            storage: state.storage(),
            lifetime: settings::room_lifetime(&env),
            table: RefCell::new(Table::new(state, settings::rate_limits_on(&env))),
        }
    }

    async fn fetch(&self, mut request: Request) -> Result<Response> {
        match http::header(&request, TOKEN_HASH_HEADER) {
            Some(hash) => self.open_socket(TokenHash::from_hex(hash)).await,
            None => self.create(&request.text().await?).await,
        }
    }

    /// Changes do not move the alarm, which would double the rows written. It fires, and is set again
    /// for whatever time is left.
    async fn alarm(&self) -> Result<Response> {
        // A room that cannot be read may be a newer release's: it is looked at again later.
        match self.time_left().unwrap_or(Some(self.lifetime)) {
            Some(left) => self.storage.set_alarm(Duration::from_millis(left)).await?,
            None => self.expire().await?,
        }
        Response::empty()
    }
}

/// The socket handlers, exported directly. Those of workers-rs first copy a message of any size into
/// WebAssembly memory, which never shrinks and is shared by every room in the isolate.
#[wasm_bindgen]
impl RoomObject {
    #[wasm_bindgen(js_name = webSocketMessage)]
    pub fn hear(&self, socket: web_sys::WebSocket, message: &JsValue) {
        let (mut table, socket) = (self.table.borrow_mut(), socket.into());
        let Some(text) = short_text(message) else { return table.dismiss(&socket, Some(CloseCode::BadFrame)) };
        if let Err(error) = table.answer(&socket, &text) {
            table.log("room_unreadable", error);
            table.dismiss(&socket, Some(CloseCode::Unavailable));
        }
    }

    #[wasm_bindgen(js_name = webSocketClose)]
    pub fn closed(&self, socket: web_sys::WebSocket) {
        self.table.borrow_mut().dismiss(&socket.into(), None);
    }

    #[wasm_bindgen(js_name = webSocketError)]
    pub fn failed(&self, socket: web_sys::WebSocket) {
        self.closed(socket);
    }
}

/// A message's text, if it is within the limit. Text never has more UTF-16 units than UTF-8 bytes.
fn short_text(message: &JsValue) -> Option<String> {
    let text = message.dyn_ref::<JsString>().filter(|text| text.length() as usize <= MAX_MESSAGE_BYTES)?;
    text.as_string().filter(|text| text.len() <= MAX_MESSAGE_BYTES)
}

impl RoomObject {
    async fn create(&self, body: &str) -> Result<Response> {
        let (code, order) = serde_json::from_str(body).map_err(|_| "the Worker sent an unreadable order")?;
        let created = self.table.borrow_mut().create(code, order)?;
        if created {
            self.storage.set_alarm(Duration::from_millis(self.lifetime)).await?;
        }
        Ok(Response::builder().with_status(if created { CREATED } else { TAKEN }).empty())
    }

    async fn open_socket(&self, token: TokenHash) -> Result<Response> {
        match self.time_left() {
            Err(_) => handshake::turn_away(CloseCode::Unavailable),
            Ok(None) => {
                self.expire().await?;
                handshake::turn_away(CloseCode::NoRoom)
            }
            Ok(Some(_)) => {
                let WebSocketPair { client, server } = WebSocketPair::new()?;
                self.table.borrow_mut().admit(&server, token)?;
                handshake::accept(client)
            }
        }
    }

    /// `None` if there is no room, or it is due to go.
    fn time_left(&self) -> Result<Option<u64>> {
        let mut table = self.table.borrow_mut();
        let left = table.room().map(|room| room?.time_left(self.lifetime, now()));
        left.inspect_err(|error| table.log("room_unreadable", error))
    }

    /// Deletes the room, if there is one: its row, its alarm and the database around them.
    async fn expire(&self) -> Result<()> {
        if self.table.borrow_mut().room()?.is_some() {
            self.storage.delete_all().await?;
            self.table.borrow_mut().clear();
        }
        Ok(())
    }
}
