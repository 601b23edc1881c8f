//! The handler of the object that keeps the site's key for Web Push. Only the Worker and other objects can call it.

use super::handler::Handler;
use crate::machine::context::Context;
use crate::machine::read_error::ReadError;
use crate::machine::{Answer, Call, quota};
use crate::notices::PushKey;
use crate::protocol::to_ascii_json;

pub(super) struct PushKeyHandler {
    /// The key as it is stored, or as it is being written.
    key: Option<PushKey>,
}

impl PushKeyHandler {
    pub fn new(key: Option<PushKey>) -> Self {
        Self { key }
    }
}

impl Handler for PushKeyHandler {
    fn on_call(&mut self, call: Call, cx: &mut Context) {
        let Call::GetPushKey { site } = call else { return cx.answer(ReadError::OtherKind.answer_to(&call)) };
        let mut key = self.key.clone().unwrap_or_else(|| PushKey::draw(cx.rng));
        key.site = key.site.take().or(site);
        if self.key.as_ref() == Some(&key) { self.on_stored(cx) } else { cx.store(self.key.insert(key)) }
    }

    fn on_stored(&mut self, cx: &mut Context) {
        cx.answer(to_ascii_json(&self.key).map_or(Answer::Unavailable, Answer::Body));
    }

    fn on_store_failed(&mut self, error: &str, cx: &mut Context) {
        self.key = cx.reload().ok();
        cx.answer(quota::answer_for(error));
    }
}
