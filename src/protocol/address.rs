//! The page's addresses. The Worker serves the page at any path, with status 404 unless [`Page::at`] knows the path.
//!
//! tests/cases/addresses.json holds this module and the page's router to the same answers.

use super::{Code, alike::TATWEEL};

/// A screen that has an address of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Demo,
    Find,
    Daily,
    Voyage,
    Local,
    Room,
    Tv,
    /// A room's screen, under a link with a preview of its own.
    Challenge,
    Hide,
    Rivals,
    Move,
}

impl Page {
    pub const ALL: [Self; 12] = [
        Self::Home,
        Self::Demo,
        Self::Find,
        Self::Daily,
        Self::Voyage,
        Self::Local,
        Self::Room,
        Self::Tv,
        Self::Challenge,
        Self::Hide,
        Self::Rivals,
        Self::Move,
    ];

    /// The first segment of this screen's path.
    pub fn segment(self) -> &'static str {
        match self {
            Self::Home => "",
            Self::Demo => "demo",
            Self::Find => "find",
            Self::Daily => "daily",
            Self::Voyage => "voyage",
            Self::Local => "local",
            Self::Room => "r",
            Self::Tv => "tv",
            Self::Challenge => "c",
            Self::Hide => "hide",
            Self::Rivals => "rivals",
            Self::Move => "move",
        }
    }

    /// The screen at a percent-encoded path, if there is one. A code by itself opens its room.
    pub fn at(path: &str) -> Option<Self> {
        let mut segments = path.split('/').filter(|segment| !segment.is_empty());
        let (first, more) = (segments.next().unwrap_or_default(), segments.count());
        let Some(page) = Self::ALL.into_iter().find(|page| page.segment().eq_ignore_ascii_case(first)) else {
            return (more == 0 && is_typed_code(first)).then_some(Self::Room);
        };
        let fits = match page {
            // The id of a game on the device follows.
            Self::Local => more == 1,
            // The screen itself explains a code that is missing or malformed.
            Self::Room | Self::Tv | Self::Challenge => true,
            _ => more == 0,
        };
        fits.then_some(page)
    }
}

/// Whether a path segment is a code as people type it: in the digits of any script, and with any separators.
fn is_typed_code(segment: &str) -> bool {
    let text = percent_decode(segment).replace(TATWEEL, "");
    let is_code = |part: &str| {
        let digits: Option<String> = part.chars().filter(|c| c.is_alphanumeric()).map(ascii_digit).collect();
        digits.is_some_and(|digits| Code::parse(&digits).is_some())
    };
    // A code may stand among other words, but Latin letters make the segment some other path.
    let words_with_a_code = text.split(|c: char| !c.is_alphanumeric()).filter(|word| is_code(word)).count();
    !text.bytes().any(|byte| byte.is_ascii_alphabetic()) && (is_code(&text) || words_with_a_code == 1)
}

/// Unicode lays out each script's digits from 0 to 9, so a digit's value is the number of digits just before it.
fn ascii_digit(digit: char) -> Option<char> {
    let before = ('\0'..digit).rev().take_while(|c| c.is_numeric()).count();
    char::from_digit(before as u32 % 10, 10).filter(|_| digit.is_numeric())
}

fn percent_decode(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let Some((&first, tail)) = rest.split_first() {
        let hex = |at: usize| char::from(*tail.get(at)?).to_digit(16);
        let escaped = hex(0).zip(hex(1)).filter(|_| first == b'%');
        bytes.push(escaped.map_or(first, |(high, low)| (high * 16 + low) as u8));
        rest = &tail[if escaped.is_some() { 2 } else { 0 }..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
