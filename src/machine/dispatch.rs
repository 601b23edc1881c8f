//! Finds the object's handler, and turns each input into one of its methods.

use rand::rngs::StdRng;

use super::context::Context;
use super::kinds::{self, Handler, NoRow, RETRY_MS, URGENT_RETRY_MS};
use super::sockets::Sockets;
use super::{Input, Lookups, OpenSocket, Output, Settings};
use crate::protocol::CloseCode;

/// An object from its waking to its hibernation. It may be dropped between any two events.
pub struct Machine {
    settings: Settings,
    rng: StdRng,
    sockets: Sockets,
    alarm_at: Option<u64>,
    /// Made from the row when the first input comes. There is none while the row is absent or cannot be read.
    handler: Option<Box<dyn Handler>>,
}

impl Machine {
    /// Starts with the sockets that stayed open while the object hibernated.
    pub fn new(settings: Settings, sockets: Vec<OpenSocket>, rng: StdRng) -> Self {
        Self { settings, rng, sockets: Sockets::new(sockets), alarm_at: None, handler: None }
    }

    /// Gives what the driver must do about `input`. `now` is in milliseconds since 1970.
    #[must_use]
    pub fn handle(&mut self, input: Input, now: u64, lookups: &dyn Lookups) -> Vec<Output> {
        let Self { settings, rng, sockets, alarm_at, handler } = self;
        let mut cx =
            Context { now, settings, lookups, rng, sockets, alarm_at, outputs: Vec::new(), row_is_gone: false };
        let found = handler.take().map_or_else(|| cx.read_row(kinds::load), Ok);
        let next = match (found, input) {
            (Ok(mut handler), input) => {
                dispatch(&mut *handler, input, &mut cx);
                Some(handler)
            }
            (Err(error), Input::Call(call)) => kinds::create(call, error, &mut cx),
            (Err(error), input) => {
                dispatch(&mut NoRow(error), input, &mut cx);
                None
            }
        };
        *handler = next.filter(|_| !cx.row_is_gone);
        cx.outputs
    }
}

fn dispatch(handler: &mut dyn Handler, input: Input, cx: &mut Context) {
    match input {
        Input::Call(call) => handler.on_call(call, cx),
        Input::Message(socket, text) => handler.on_message(socket, text, cx),
        Input::BadFrame(socket) => handler.close(socket, CloseCode::BadFrame, cx),
        Input::Closed { socket, token } => {
            if let Some(socket) = socket {
                cx.sockets.remove(socket);
            }
            handler.on_close(&token, cx);
        }
        Input::Stored(Ok(())) => handler.on_stored(cx),
        Input::Stored(Err(error)) => {
            cx.log("write_failed", &error);
            handler.on_store_failed(&error, cx);
        }
        Input::Answered(call, answer) => handler.on_answer(call, &answer, cx),
        Input::Pushed(push, answer) => handler.on_pushed(*push, answer, cx),
        Input::Alarm => handler.on_alarm(cx),
        Input::AlarmRead(set_for) => handler.on_alarm_read(set_for, cx),
        Input::MaintenanceFailed(error) => {
            cx.log("upkeep_failed", error);
            cx.set_alarm_by(cx.now + if handler.is_urgent() { URGENT_RETRY_MS } else { RETRY_MS }, None);
        }
        Input::Timer => handler.on_timer(cx),
        Input::Resume => handler.on_resume(cx),
    }
}
