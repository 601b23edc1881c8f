//! An object's one row, and its one alarm.

use wasm_bindgen::prelude::*;
use worker::{Result, State, js_sys::Promise};

/// The key of the row, whatever its kind. It is part of the stored format.
const KEY: &str = "room";

// workers-rs wraps only the asynchronous key-value API. With the synchronous one, a command is read,
// stored and answered with no await, so nothing can come between.
#[wasm_bindgen]
extern "C" {
    type SqliteStorage;
    type SyncKv;

    #[wasm_bindgen(method, getter)]
    fn kv(this: &SqliteStorage) -> SyncKv;

    #[wasm_bindgen(method, catch, js_name = setAlarm)]
    fn set_alarm(this: &SqliteStorage, at: f64) -> std::result::Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch, js_name = getAlarm)]
    fn get_alarm(this: &SqliteStorage) -> std::result::Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch, js_name = deleteAll)]
    fn delete_all(this: &SqliteStorage) -> std::result::Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn get(this: &SyncKv, key: &JsValue) -> std::result::Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn put(this: &SyncKv, key: &JsValue, value: &str) -> std::result::Result<(), JsValue>;
}

pub struct Storage {
    database: SqliteStorage,
    kv: SyncKv,
    key: JsValue,
}

impl Storage {
    /// Writes nothing, so that a mistyped code leaves nothing behind.
    pub fn new(state: &State) -> Self {
        let database: SqliteStorage = JsValue::from(state.storage().as_raw()).unchecked_into();
        Self { kv: database.kv(), database, key: KEY.into() }
    }

    /// A value that is not text still counts as a row, though an unreadable one.
    pub fn read(&self) -> Result<Option<String>> {
        let stored = self.kv.get(&self.key)?;
        Ok((!stored.is_undefined()).then(|| stored.as_string().unwrap_or_default()))
    }

    /// The runtime holds back every later send until this write is durable, and resets the object if
    /// it turns out not to be.
    pub fn write(&self, row: &str) -> Result<()> {
        Ok(self.kv.put(&self.key, row)?)
    }

    pub fn set_alarm(&self, at: u64) -> Promise {
        rejecting(self.database.set_alarm(at as f64))
    }

    /// Resolves with the time, or with null.
    pub fn read_alarm(&self) -> Promise {
        rejecting(self.database.get_alarm())
    }

    /// Deletes the row, the alarm and the database around them.
    pub fn erase(&self) -> Promise {
        rejecting(self.database.delete_all())
    }
}

/// A call that throws fails as its promise would have.
fn rejecting(started: std::result::Result<Promise, JsValue>) -> Promise {
    started.unwrap_or_else(|error| Promise::reject(&error))
}
