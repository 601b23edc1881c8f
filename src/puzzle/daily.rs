//! The puzzle of each date.

use sha2::{Digest, Sha256};

use super::Puzzle;
use super::Rating::{self, Easy, Expert, Hard, Medium};
use crate::rules::Sea;

/// From Sunday, the first working day in most Arab countries.
const WEEK: [Rating; 7] = [Easy, Easy, Medium, Medium, Hard, Hard, Expert];

impl Puzzle {
    /// The puzzle of a date that is written as `2026-12-26`.
    pub fn of_day(day: &str) -> Option<Self> {
        let mut draws = 0_u32;
        // `rand` may change its generators between versions, and SHA-256 cannot.
        let mut below = |bound: usize| {
            let digest = Sha256::digest(format!("harb-al-sufun/puzzle/{day}/{draws}"));
            draws += 1;
            (digest.iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte)) % bound as u64) as usize
        };
        Self::drawn(&Sea::CLASSIC, WEEK[weekday(day)?], &mut below)
    }
}

/// 0 for a Sunday, by Zeller's congruence. It counts January and February with the year before.
fn weekday(day: &str) -> Option<usize> {
    let mut numbers = day.split('-').map(|part| part.parse::<u16>().ok().map(usize::from));
    let (year, month, date) = (numbers.next()??, numbers.next()??, numbers.next()??);
    let (year, month) = if month < 3 { (year.checked_sub(1)?, month + 12) } else { (year, month) };
    Some((date + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 6) % 7)
}
