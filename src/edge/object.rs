//! The Durable Object: one for each room code. It owns all that awaits; the rest is in `Table`.

use std::{cell::RefCell, time::Duration};

use worker::{
    DurableObject, Env, Error, Request, Response, Result, State, Storage, WebSocket, WebSocketIncomingMessage,
    WebSocketPair, durable_object,
};

use super::{handshake, http, now, settings, table::Table};
use crate::room::{CloseCode, MAX_MESSAGE_BYTES, TokenHash};

/// On a request from the Worker for a socket. A request without it is an order for a new room.
pub const TOKEN_HASH_HEADER: &str = "x-token-hash";
pub const CREATED: u16 = 201;
const TAKEN: u16 = 409;

/// The class name is part of every deployment's stored state, so it must not change.
#[durable_object]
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

    async fn websocket_message(&self, socket: WebSocket, message: WebSocketIncomingMessage) -> Result<()> {
        let mut table = self.table.borrow_mut();
        match message {
            WebSocketIncomingMessage::String(text) if text.len() <= MAX_MESSAGE_BYTES => {
                if let Err(error) = table.answer(&socket, &text) {
                    table.log("room_unreadable", error);
                    table.dismiss(&socket, Some(CloseCode::Unavailable));
                }
            }
            _ => table.dismiss(&socket, Some(CloseCode::BadFrame)),
        }
        Ok(())
    }

    async fn websocket_close(&self, socket: WebSocket, _: usize, _: String, _: bool) -> Result<()> {
        self.table.borrow_mut().dismiss(&socket, None);
        Ok(())
    }

    async fn websocket_error(&self, socket: WebSocket, _: Error) -> Result<()> {
        self.table.borrow_mut().dismiss(&socket, None);
        Ok(())
    }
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
