//! Performs the machine's outputs, for one message to a game on the device.

use std::collections::VecDeque;

use rand::rngs::StdRng;

use super::{EngineReply, token_of};
use crate::{
    machine::{Input, Lookups, Machine, OpenSocket, Output, Settings, SocketId},
    rules::Seat,
};

/// A game on the device lasts until the page drops it.
const SETTINGS: Settings = Settings { lifetime: u64::MAX, code_open: 0, throttled: false, counted: false };
const SPEAKER: SocketId = SocketId(0);

struct Stored(String);

impl Lookups for Stored {
    fn row(&self) -> Result<Option<String>, String> {
        Ok(Some(self.0.clone()))
    }

    fn last_ping(&self, _: SocketId) -> Option<u64> {
        None
    }
}

pub(super) fn say(row: String, seat: Option<Seat>, text: &str, now: u64, rng: StdRng) -> EngineReply {
    // Both players are at the device, so each has a socket that has just spoken.
    let present = [seat, Some(Seat::Host), Some(Seat::Guest)].into_iter().zip(0..);
    let sockets = present.map(|(seat, id)| OpenSocket { id: SocketId(id), token: token_of(seat), active_at: now });
    let mut machine = Machine::new(SETTINGS, sockets.collect(), rng);
    let (stored, mut handled) = (Stored(row), EngineReply::default());
    let mut inputs = VecDeque::from([Input::Message(SPEAKER, text)]);
    while let Some(input) = inputs.pop_front() {
        for output in machine.handle(input, now, &stored) {
            match output {
                Output::Store(write) => {
                    handled.row = Some(write.row.clone());
                    inputs.push_front(Input::Stored(write, Ok(())));
                }
                Output::Send { to, text } if to.contains(&SPEAKER) => handled.reply = Some(text),
                // The engine has a thread to itself.
                Output::Yield => inputs.push_back(Input::Resume),
                // There is no clock, no expiry and no other object.
                _ => {}
            }
        }
    }
    handled
}
