//! A room's one row.

use wasm_bindgen::prelude::*;
use worker::{Result, State, Storage};

use crate::room::Room;

const KEY: &str = "room";

// workers-rs wraps only the asynchronous key-value API. With the synchronous one, a command is read,
// stored and answered with no await, so nothing can come between.
#[wasm_bindgen]
extern "C" {
    type SqliteStorage;
    type SyncKv;

    #[wasm_bindgen(method, getter)]
    fn kv(this: &SqliteStorage) -> SyncKv;

    #[wasm_bindgen(method, catch)]
    fn get(this: &SyncKv, key: &str) -> std::result::Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn put(this: &SyncKv, key: &str, value: &str) -> std::result::Result<(), JsValue>;
}

/// The stored room, with a copy in memory that is never ahead of it.
pub struct Row {
    kv: SyncKv,
    copy: Option<Room>,
}

impl Row {
    /// Writes nothing, so that a mistyped code leaves nothing behind.
    pub fn new(state: &State) -> Self {
        let storage: Storage = state.storage();
        Self { kv: storage.as_raw().unchecked_ref::<SqliteStorage>().kv(), copy: None }
    }

    /// Whether anything is stored, readable or not.
    pub fn is_taken(&self) -> Result<bool> {
        Ok(!self.kv.get(KEY)?.is_undefined())
    }

    pub fn read(&mut self) -> Result<Option<&Room>> {
        if self.copy.is_none() {
            let stored = self.kv.get(KEY)?;
            if !stored.is_undefined() {
                let room = Room::load(&stored.as_string().unwrap_or_default());
                self.copy = Some(room.map_err(|error| error.to_string())?);
            }
        }
        Ok(self.copy.as_ref())
    }

    /// The runtime holds back every later send until this write is durable, and resets the object if
    /// it turns out not to be.
    pub fn write(&mut self, room: Room) -> Result<&Room> {
        self.forget();
        self.kv.put(KEY, &room.save()?)?;
        Ok(self.copy.insert(room))
    }

    /// Makes the next read go to storage.
    pub fn forget(&mut self) {
        self.copy = None;
    }
}
