//! The last minute's pairs. These types are a stored format.

use std::ops::RangeInclusive;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::alias::draw_aliases;
use crate::protocol::{Code, Seconds, TokenHash};
use crate::room::{Arrangement, Arranger};
use crate::rules::{BySeat, Mode, Sea};
use crate::stored::Stored;

/// How long a token that connects again is told the same room.
pub const REMEMBERED_MS: u64 = 60_000;
/// The whole row is written for each new pair, so it must stay small.
pub const MAX_PAIRS: usize = 1000;

/// Two tokens and their room. Creating the room is idempotent, so whether it exists yet need not be stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub code: Code,
    tokens: BySeat<TokenHash>,
    /// Milliseconds since 1970.
    paired_at: u64,
    /// How many codes it drew that were in use.
    collisions: usize,
}

impl Pair {
    pub fn has(&self, token: &TokenHash) -> bool {
        self.tokens.host == *token || self.tokens.guest == *token
    }

    pub fn arrangement(&self, rng: &mut impl Rng) -> Arrangement {
        let (names, tokens) = (draw_aliases(rng), self.tokens.clone());
        Arrangement {
            by: Arranger::Queue,
            origin: None,
            names,
            genders: BySeat::default(),
            tokens,
            mode: Mode::Classic,
            sea: Sea::CLASSIC,
            clock: Seconds::DEFAULT,
        }
    }
}

/// The recent pairs, oldest first. No token is in two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    pairs: Vec<Pair>,
}

impl Queue {
    pub fn pair_of(&self, token: &TokenHash) -> Option<&Pair> {
        self.pairs.iter().find(|pair| pair.has(token))
    }

    /// Whether a token that is in no pair must be rejected.
    pub fn is_full(&self) -> bool {
        self.pairs.len() >= MAX_PAIRS
    }

    /// When the last pair will be forgotten, if there is any.
    pub fn empty_at(&self) -> Option<u64> {
        self.pairs.last().map(|pair| pair.paired_at + REMEMBERED_MS)
    }

    /// A copy without the pairs that are too old at `now`.
    pub fn as_of(&self, now: u64) -> Self {
        Self { pairs: self.pairs.iter().filter(|pair| now < pair.paired_at + REMEMBERED_MS).cloned().collect() }
    }

    /// Pairs off the tokens that are in no pair, in the order given. A token may be given more than once.
    pub fn pair_off<'a>(&mut self, tokens: impl Iterator<Item = &'a TokenHash>, now: u64, rng: &mut impl Rng) {
        let mut first = None;
        for token in tokens {
            if self.pair_of(token).is_some() || first == Some(token) {
                continue;
            }
            match first.take() {
                None => first = Some(token),
                Some(host) => {
                    let tokens = BySeat { host: host.clone(), guest: token.clone() };
                    self.pairs.push(Pair { code: Code::draw(0, rng), tokens, paired_at: now, collisions: 0 });
                }
            }
        }
    }

    /// Draws another code for the pair that asked for `refused` and found it in use.
    pub fn redraw(&mut self, token: &TokenHash, refused: &Code, rng: &mut impl Rng) {
        if let Some(pair) = self.pairs.iter_mut().find(|pair| pair.has(token) && pair.code == *refused) {
            pair.collisions += 1;
            pair.code = Code::draw(pair.collisions, rng);
        }
    }
}

impl Stored for Queue {
    const KIND: &str = "queue";
    const FORMATS: RangeInclusive<u32> = 3..=3;
}
