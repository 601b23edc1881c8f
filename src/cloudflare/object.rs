//! The Durable Object. There is one for each code, and one each for the queue, the stats and the push key. It
//! passes the runtime's events to the driver, and runs the driver's asynchronous tasks.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, time::Duration};

use wasm_bindgen::prelude::*;
use worker::{
    Delay, DurableObject, Env, Error, Request, Response, Result, State, durable_object,
    js_sys::JsString,
    wasm_bindgen_futures::{JsFuture, spawn_local},
    web_sys,
};

use super::driver::{Driver, Handled, Task};
use super::scheduler::Lease;
use super::{calls, handshake, log, push, stats};
use crate::machine::{Answer, Call, Input};
use crate::protocol::{CloseCode, MAX_MESSAGE_BYTES};

const FLUSH_DELAY: Duration = Duration::from_millis(2);

/// The runtime reaches this class through entry.js.
#[durable_object(alarm)]
pub struct RoomObject {
    /// Never borrowed across an await.
    driver: Rc<RefCell<Driver>>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        Self { driver: Rc::new(RefCell::new(Driver::new(state, env))) }
    }

    /// A failure becomes an answer, never an exception.
    async fn fetch(&self, request: Request) -> Result<Response> {
        let wants_socket = handshake::is_upgrade(&request);
        self.answer(request).await.or_else(|error| {
            log::failure("answer_failed", self.driver.borrow().name(), error);
            if wants_socket { handshake::reject(CloseCode::Unavailable) } else { calls::bare(calls::UNAVAILABLE) }
        })
    }

    /// If this fails, the platform retries it for about two minutes.
    async fn alarm(&self) -> Result<Response> {
        let tasks = self.driver.borrow_mut().perform(Input::Alarm).tasks;
        run_tasks(&self.driver, tasks).await?;
        Response::empty()
    }
}

/// Runs tasks and gives the machine their outcomes, until none is left. Only the first failure goes to the machine, so
/// that retries cannot loop. A later one is returned at the end.
async fn run_tasks(driver: &Rc<RefCell<Driver>>, tasks: Vec<Task>) -> Result<()> {
    let (mut tasks, mut failed_before, mut lease) = (VecDeque::from(tasks), false, Lease::default());
    let mut ended = Ok(());
    while let Some(task) = tasks.pop_front() {
        let outcome = match task {
            Task::Maintenance(work, count) => JsFuture::from(work).await.map(|_| {
                tasks.extend(count.map(Task::Count));
                None
            }),
            Task::ReadAlarm(read) => {
                JsFuture::from(read).await.map(|at| Some(Input::AlarmRead(at.as_f64().map(|at| at as u64))))
            }
            Task::Call(to, call) => {
                spawn_input(driver, call_object(driver.borrow().env(), to, *call));
                Ok(None)
            }
            Task::Push(push) => {
                let env = driver.borrow().env();
                spawn_input(driver, async move {
                    let answer = push::post(&env, &push).await;
                    Input::Pushed(push, answer)
                });
                Ok(None)
            }
            Task::Count(count) => {
                spawn_local(stats::count(driver.borrow().env(), count));
                Ok(None)
            }
            Task::Timer(wait) => {
                spawn_input(driver, async move {
                    Delay::from(Duration::from_millis(wait)).await;
                    Input::Timer
                });
                Ok(None)
            }
            Task::Flush => {
                let driver = Rc::clone(driver);
                spawn_local(async move {
                    Delay::from(FLUSH_DELAY).await;
                    driver.borrow_mut().flush();
                });
                Ok(None)
            }
            Task::Yield => {
                lease.next_slice().await;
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
                Some(Input::MaintenanceFailed(error.to_string()))
            }
        };
        if let Some(input) = input {
            tasks.extend(driver.borrow_mut().perform(input).tasks);
        }
    }
    ended
}

/// Gives the machine an input once `work` has made it. That runs in the background, so that a slow object or push
/// service holds up neither this event nor another task.
fn spawn_input(driver: &Rc<RefCell<Driver>>, work: impl Future<Output = Input<'static>> + 'static) {
    let driver = Rc::clone(driver);
    spawn_local(async move {
        let input = work.await;
        let tasks = driver.borrow_mut().perform(input).tasks;
        _ = run_tasks(&driver, tasks).await;
    });
}

async fn call_object(env: Env, to: String, call: Call) -> Input<'static> {
    let response =
        calls::send(&env, &to, &call).await.inspect_err(|error| log::failure("call_failed", Some(&to), error));
    Input::Answered(call, response.map_or(Answer::Unavailable, |response| calls::answer_of(response.status_code())))
}

/// The socket handlers, exported directly. The platform accepts a message of 32 MiB, and the handlers of workers-rs
/// copy it whole into WebAssembly memory, which never shrinks and is shared by every object in the isolate.
#[wasm_bindgen]
impl RoomObject {
    #[wasm_bindgen(js_name = webSocketMessage)]
    pub fn on_message(&self, socket: web_sys::WebSocket, message: &JsValue) {
        let tasks = self.driver.borrow_mut().on_message(&socket.into(), short_text(message).as_deref());
        self.run_unawaited(tasks);
    }

    #[wasm_bindgen(js_name = webSocketClose)]
    pub fn on_close(&self, socket: web_sys::WebSocket) {
        let tasks = self.driver.borrow_mut().on_close(&socket.into());
        self.run_unawaited(tasks);
    }
}

impl RoomObject {
    async fn answer(&self, request: Request) -> Result<Response> {
        let call = calls::receive(&request)?;
        let Handled { response, tasks } = self.driver.borrow_mut().perform(Input::Call(call));
        // The machine has logged any failure, and the call's answer stands.
        let _ = run_tasks(&self.driver, tasks).await;
        response.unwrap_or_else(Response::empty)
    }

    /// Runs tasks in the background, because the runtime leaves a socket's pings unanswered until its handler ends.
    fn run_unawaited(&self, tasks: Vec<Task>) {
        if !tasks.is_empty() {
            let driver = Rc::clone(&self.driver);
            spawn_local(async move { _ = run_tasks(&driver, tasks).await });
        }
    }
}

/// A message's text, if it is within the limit. Text never has more UTF-16 units than UTF-8 bytes.
fn short_text(message: &JsValue) -> Option<String> {
    let text = message.dyn_ref::<JsString>().filter(|text| text.length() as usize <= MAX_MESSAGE_BYTES)?;
    text.as_string().filter(|text| text.len() <= MAX_MESSAGE_BYTES)
}
