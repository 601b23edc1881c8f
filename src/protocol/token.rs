use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Reason, Refusal, TOKEN_DIGITS};

/// The SHA-256 of a seat's token, in hex. The token itself is never kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    /// Hashes a token, if it is 32 lowercase hex digits.
    pub fn of(token: &str) -> Option<Self> {
        is_lowercase_hex(token, TOKEN_DIGITS)
            .then(|| Self(Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect()))
    }

    /// Like [`Self::of`], with a refusal for a malformed token.
    pub fn parse(token: &str) -> Result<Self, Refusal> {
        Self::of(token).ok_or_else(|| Reason::BadMessage.because("a token is 32 lowercase hex digits"))
    }

    /// Wraps a hash that [`Self::as_hex`] gave out. It does not check it.
    pub fn from_hex(hex: String) -> Self {
        Self(hex)
    }

    pub fn as_hex(&self) -> &str {
        &self.0
    }
}

pub(super) fn is_lowercase_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}
