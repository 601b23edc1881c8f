//! Objects share one thread. Long computations take it one at a time, so that another room's event
//! waits behind one slice of one of them, however many there are.

use std::{cell::Cell, time::Duration};

use worker::Delay;

use super::runtime::now;

/// An object that is reset never gives its turn back, so a turn lapses unless it is renewed.
const LEASE_MS: u64 = 500;
/// A promise cannot be shared between objects, so those that wait look again.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

thread_local!(static TAKEN_UNTIL: Cell<u64> = const { Cell::new(0) });

/// One computation's claim on the thread.
#[derive(Default)]
pub struct Lease {
    taken: bool,
}

impl Lease {
    /// Resolves when the next slice may run.
    pub async fn next_slice(&mut self) {
        while !self.taken && now() < TAKEN_UNTIL.get() {
            Delay::from(POLL_INTERVAL).await;
        }
        self.taken = true;
        TAKEN_UNTIL.set(now() + LEASE_MS);
        Delay::from(Duration::ZERO).await;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if self.taken {
            TAKEN_UNTIL.set(0);
        }
    }
}
