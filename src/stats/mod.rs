//! Daily statistics of how much is played. They are only numbers: no name, address, code or token.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::protocol::{DAY_MS, StatsBody};
use crate::stored::Stored;

/// All the statistics are one row, which each count writes again.
const DAYS_KEPT: u64 = 13 * 7;

/// Adds one to each of some counters. They are named by text, so that a release keeps those of a later one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// When it happened, in milliseconds since 1970.
    pub at: u64,
    /// Each is a kind and an event, such as `friend.made`.
    pub counters: Vec<String>,
}

impl Count {
    /// Gives `None` if there are no counters, since sending a count costs a billed row.
    pub fn new(at: u64, counters: Vec<String>) -> Option<Self> {
        (!counters.is_empty()).then_some(Self { at, counters })
    }
}

/// The counters of each day. Days are counted from 1970, in UTC.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    days: BTreeMap<u64, BTreeMap<String, u64>>,
}

impl Stats {
    /// Adds a count, and drops the days that are too old.
    pub fn add(&mut self, Count { at, counters }: Count, now: u64) {
        let day = self.days.entry(at / DAY_MS).or_default();
        for counter in counters {
            let total = day.entry(counter).or_default();
            *total = total.saturating_add(1);
        }
        self.days.retain(|day, _| day.saturating_add(DAYS_KEPT) > now / DAY_MS);
    }

    /// What `GET /api/stats` answers.
    pub fn report(&self, now: u64) -> serde_json::Result<String> {
        serde_json::to_string(&StatsBody { today: now / DAY_MS, days: &self.days })
    }
}

impl Stored for Stats {
    const KIND: &str = "tally";
    const FORMATS: RangeInclusive<u32> = 6..=6;
}
