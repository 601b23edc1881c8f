use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::stored::Stored;

/// The site's VAPID key (RFC 8292), which is made at its first use. Every subscription is bound to it, so it must never
/// change.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushKey {
    /// A P-256 private key, big-endian.
    secret: Vec<u8>,
    /// The https origin that push services are given as the sender's contact. The first browser to ask supplies it.
    pub site: Option<String>,
}

impl PushKey {
    pub fn draw(rng: &mut impl Rng) -> Self {
        // The first byte keeps the number above 0 and below the curve's order.
        let secret = (0..32).map(|index| if index == 0 { rng.random_range(1..u8::MAX) } else { rng.random() });
        Self { secret: secret.collect(), site: None }
    }
}

impl Stored for PushKey {
    const KIND: &str = "push_key";
    const FORMATS: RangeInclusive<u32> = 12..=12;
}
