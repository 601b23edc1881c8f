//! The time and the randomness that the pure code is given.

use rand::{SeedableRng, rand_core::UnwrapErr, rngs::StdRng};

/// Milliseconds since 1970. In production this stands still during computation.
pub fn now() -> u64 {
    worker::js_sys::Date::now() as u64
}

pub fn fresh_rng() -> StdRng {
    StdRng::from_rng(&mut UnwrapErr(getrandom::SysRng))
}
