//! Shares the isolate's one thread among long computations. They run one at a time and in slices, so that another
//! room's event waits for one slice at most.

use std::{cell::Cell, time::Duration};

use worker::Delay;

use super::runtime::now;

/// An object that is reset never releases its lease, so a lease expires unless it is renewed.
const LEASE_MS: u64 = 500;
/// A promise cannot be shared between objects, so a computation that waits has to poll.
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
