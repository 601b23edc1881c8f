//! Rate limits on a socket's messages and on an address's requests.

use std::net::{IpAddr, Ipv6Addr};

const MS_PER_MESSAGE: u64 = 100;
const BURST: u64 = 40;
const REFUSALS_BEFORE_CLOSING: u32 = 40;

/// One socket's rate limit: 10 messages a second, in bursts of 40. It need not survive hibernation, because it refills
/// before an idle object hibernates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Throttle {
    /// When the messages so far will have been paid for.
    full_at: u64,
    refusals_in_a_row: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Allow,
    /// Answer `too_fast`.
    Refuse,
    /// Answer `too_fast`, and close the socket.
    Close,
}

impl Throttle {
    /// Counts a message that arrives at `now`, in milliseconds.
    pub fn admit(&mut self, now: u64) -> Verdict {
        let full_at = self.full_at.max(now) + MS_PER_MESSAGE;
        if full_at - now <= BURST * MS_PER_MESSAGE {
            *self = Self { full_at, refusals_in_a_row: 0 };
            return Verdict::Allow;
        }
        self.refusals_in_a_row = self.refusals_in_a_row.saturating_add(1);
        if self.refusals_in_a_row < REFUSALS_BEFORE_CLOSING { Verdict::Refuse } else { Verdict::Close }
    }
}

/// The key under which an address is rate-limited. An IPv6 subscriber holds a whole /64, and can move within it.
pub fn address_key(address: &str) -> String {
    match address.parse().map(|address: IpAddr| address.to_canonical()) {
        Ok(IpAddr::V6(address)) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).to_string(),
        Ok(address) => address.to_string(),
        Err(_) => String::from("unknown"),
    }
}
