//! The Durable Object: one for each code, the queue and the tally. It turns the runtime's events into the machine's inputs.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, time::Duration};

use wasm_bindgen::prelude::*;
use worker::{
    Delay, DurableObject, Env, Error, Request, Response, Result, State, durable_object,
    js_sys::JsString,
    wasm_bindgen_futures::{JsFuture, spawn_local},
    web_sys,
};

use super::{
    calls,
    driver::{Errand, Performed, Performer},
    handshake, log,
    scheduler::Turn,
    stats,
};
use crate::{
    machine::{Answer, Call, Input},
    protocol::{CloseCode, MAX_MESSAGE_BYTES},
};

/// The runtime reaches it through entry.js.
#[durable_object(alarm)]
pub struct RoomObject {
    /// Never borrowed across an await.
    performer: Rc<RefCell<Performer>>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        Self { performer: Rc::new(RefCell::new(Performer::wake(state, env))) }
    }

    /// A failure is an answer like any other, and never an exception.
    async fn fetch(&self, request: Request) -> Result<Response> {
        let wants_socket = handshake::is_asked_for(&request);
        self.answer(request).await.or_else(|error| {
            log::failure("answer_failed", self.performer.borrow().name(), error);
            if wants_socket { handshake::turn_away(CloseCode::Unavailable) } else { calls::bare(calls::UNAVAILABLE) }
        })
    }

    /// One that fails is tried again by the platform, for about two minutes.
    async fn alarm(&self) -> Result<Response> {
        let errands = self.performer.borrow_mut().perform(Input::Alarm).errands;
        run_errands(&self.performer, errands).await?;
        Response::empty()
    }
}

/// Tells the machine how each errand ended, until it has no more. A second failure is not told, but given back at the end.
async fn run_errands(performer: &Rc<RefCell<Performer>>, errands: Vec<Errand>) -> Result<()> {
    let (mut errands, mut failed_before, mut turn) = (VecDeque::from(errands), false, Turn::default());
    let mut ended = Ok(());
    while let Some(errand) = errands.pop_front() {
        let outcome = match errand {
            Errand::Upkeep(work, count) => JsFuture::from(work).await.map(|_| {
                errands.extend(count.map(Errand::Count));
                None
            }),
            Errand::ReadAlarm(read) => {
                JsFuture::from(read).await.map(|at| Some(Input::AlarmIs(at.as_f64().map(|at| at as u64))))
            }
            Errand::Call(to, call) => {
                call_aside(Rc::clone(performer), to, *call);
                Ok(None)
            }
            Errand::Count(count) => {
                spawn_local(stats::count(performer.borrow().env(), count));
                Ok(None)
            }
            Errand::Timer(wait) => {
                start_timer(Rc::clone(performer), wait);
                Ok(None)
            }
            Errand::Pause => {
                turn.give_way().await;
                Ok(Some(Input::Resume))
            }
        };
        let input = match outcome.map_err(Error::from) {
            Ok(input) => input,
            Err(error) if failed_before => {
                ended = Err(error);
                None
            }
            Err(error) => {
                failed_before = true;
                Some(Input::UpkeepFailed(error.to_string()))
            }
        };
        if let Some(input) = input {
            errands.extend(performer.borrow_mut().perform(input).errands);
        }
    }
    ended
}

/// An object that is slow to answer must hold up neither this event nor another call.
fn call_aside(performer: Rc<RefCell<Performer>>, to: String, call: Call) {
    let env = performer.borrow().env();
    spawn_local(async move {
        let response =
            calls::send(&env, &to, &call).await.inspect_err(|error| log::failure("call_failed", Some(&to), error));
        let answer = response.map_or(Answer::Unavailable, |response| calls::answer_of(response.status_code()));
        let errands = performer.borrow_mut().perform(Input::Answered(call, answer)).errands;
        _ = run_errands(&performer, errands).await;
    });
}

fn start_timer(performer: Rc<RefCell<Performer>>, milliseconds: u64) {
    spawn_local(async move {
        Delay::from(Duration::from_millis(milliseconds)).await;
        let errands = performer.borrow_mut().perform(Input::Timer).errands;
        _ = run_errands(&performer, errands).await;
    });
}

/// The socket handlers, exported directly. Those of workers-rs first copy a message of any size into
/// WebAssembly memory, which never shrinks and is shared by every object in the isolate.
#[wasm_bindgen]
impl RoomObject {
    #[wasm_bindgen(js_name = webSocketMessage)]
    pub fn socket_spoke(&self, socket: web_sys::WebSocket, message: &JsValue) {
        let errands = self.performer.borrow_mut().socket_spoke(&socket.into(), short_text(message).as_deref());
        self.run_unawaited(errands);
    }

    #[wasm_bindgen(js_name = webSocketClose)]
    pub fn socket_closed(&self, socket: web_sys::WebSocket) {
        let errands = self.performer.borrow_mut().socket_closed(&socket.into());
        self.run_unawaited(errands);
    }
}

impl RoomObject {
    async fn answer(&self, request: Request) -> Result<Response> {
        let call = calls::receive(&request)?;
        let Performed { response, errands } = self.performer.borrow_mut().perform(Input::Call(call));
        // The machine has logged any failure, and the call's answer stands.
        let _ = run_errands(&self.performer, errands).await;
        response.unwrap_or_else(Response::empty)
    }

    /// Until a socket's handler ends, the runtime leaves its pings unanswered.
    fn run_unawaited(&self, errands: Vec<Errand>) {
        if !errands.is_empty() {
            let performer = Rc::clone(&self.performer);
            spawn_local(async move { _ = run_errands(&performer, errands).await });
        }
    }
}

/// A message's text, if it is within the limit. Text never has more UTF-16 units than UTF-8 bytes.
fn short_text(message: &JsValue) -> Option<String> {
    let text = message.dyn_ref::<JsString>().filter(|text| text.length() as usize <= MAX_MESSAGE_BYTES)?;
    text.as_string().filter(|text| text.len() <= MAX_MESSAGE_BYTES)
}
