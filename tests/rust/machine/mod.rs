//! What rooms and parties share: admission, expiry, rate limits and failures of the platform.

mod access;
mod budget;
mod lifetime;
mod limits;
mod quota;
