//! The Durable Object: one for each code. It turns the runtime's events into the machine's inputs.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use worker::{
    DurableObject, Env, Request, Response, Result, State, durable_object, js_sys::JsString,
    wasm_bindgen_futures::JsFuture, web_sys,
};

use super::{
    calls,
    performer::{Performed, Performer},
    settings,
};
use crate::{live::Input, room::MAX_MESSAGE_BYTES};

/// The class name is part of every deployment's stored state, so it must not change.
#[durable_object(alarm)]
pub struct RoomObject {
    /// Never borrowed across an await.
    performer: RefCell<Performer>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        Self { performer: RefCell::new(Performer::wake(state, settings::for_machine(&env))) }
    }

    async fn fetch(&self, request: Request) -> Result<Response> {
        self.respond_to(Input::Call(calls::receive(request).await?)).await
    }

    async fn alarm(&self) -> Result<Response> {
        self.respond_to(Input::Alarm).await
    }
}

impl RoomObject {
    async fn respond_to(&self, input: Input<'_>) -> Result<Response> {
        let Performed { response, unfinished } = self.performer.borrow_mut().perform(input);
        if let Some(work) = unfinished {
            JsFuture::from(work).await?;
        }
        response.unwrap_or_else(Response::empty)
    }
}

/// The socket handlers, exported directly. Those of workers-rs first copy a message of any size into
/// WebAssembly memory, which never shrinks and is shared by every object in the isolate.
#[wasm_bindgen]
impl RoomObject {
    #[wasm_bindgen(js_name = webSocketMessage)]
    pub fn socket_spoke(&self, socket: web_sys::WebSocket, message: &JsValue) {
        self.performer.borrow_mut().socket_spoke(&socket.into(), short_text(message).as_deref());
    }

    #[wasm_bindgen(js_name = webSocketClose)]
    pub fn socket_closed(&self, socket: web_sys::WebSocket) {
        self.performer.borrow_mut().socket_closed(&socket.into());
    }

    #[wasm_bindgen(js_name = webSocketError)]
    pub fn socket_failed(&self, socket: web_sys::WebSocket) {
        self.socket_closed(socket);
    }
}

/// A message's text, if it is within the limit. Text never has more UTF-16 units than UTF-8 bytes.
fn short_text(message: &JsValue) -> Option<String> {
    let text = message.dyn_ref::<JsString>().filter(|text| text.length() as usize <= MAX_MESSAGE_BYTES)?;
    text.as_string().filter(|text| text.len() <= MAX_MESSAGE_BYTES)
}
