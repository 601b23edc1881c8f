use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::{MAX_NAME_BYTES, MAX_NAME_GRAPHEMES};

/// A player's name. A stored one is not cleaned again: a newer Unicode must not lock a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

/// What the words about a player agree with, in a language such as Arabic. A player may leave it unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Gender {
    Male,
    Female,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NameError {
    #[error("a name needs a visible character")]
    Empty,
    #[error("a name is at most 20 graphemes and 200 bytes")]
    TooLong,
}

impl Name {
    /// Makes a name of typed text. It composes accents, drops characters that could hide in the name or reverse a line,
    /// and folds white space.
    pub fn clean(typed: &str) -> Result<Self, NameError> {
        // Dropping comes first, so that characters which it brings together are composed too.
        let composed: String = visible_chars(typed).nfc().collect();
        let name = Self::from_words(&composed, |c| is_shaper(c) || is_combining_mark(c))?;
        if name.0.graphemes(true).count() > MAX_NAME_GRAPHEMES { Err(NameError::TooLong) } else { Ok(name) }
    }

    /// Cleans a name as far as is possible without Unicode's tables, which are too large for the page's engine. It is
    /// only for names that never leave the device.
    pub fn clean_without_tables(typed: &str) -> Result<Self, NameError> {
        Self::from_words(&visible_chars(typed).collect::<String>(), is_shaper)
    }

    /// Joins the words with single spaces. A word is dropped if all its characters only modify others.
    fn from_words(text: &str, is_modifier: fn(char) -> bool) -> Result<Self, NameError> {
        let words: Vec<&str> = text.split(is_blank).filter(|word| !word.chars().all(is_modifier)).collect();
        match words.join(" ") {
            name if name.is_empty() => Err(NameError::Empty),
            name if name.len() > MAX_NAME_BYTES => Err(NameError::TooLong),
            name => Ok(Self(name)),
        }
    }

    /// Wraps a name that the program itself made.
    pub(crate) fn unchecked(name: String) -> Self {
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// White space, and the symbols that are drawn as a gap: Braille, musical and Egyptian blanks.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{2800}' | '\u{1D159}' | '\u{13441}' | '\u{13442}')
}

/// Draws nothing, but shapes its neighbours: joiners, variation selectors and the tags of flags.
pub(super) fn is_shaper(c: char) -> bool {
    matches!(c,
        '\u{180B}'..='\u{180F}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{13430}'..='\u{1343F}'
        | '\u{E0020}'..='\u{E007F}' | '\u{E0100}'..='\u{E01EF}')
}

/// Controls, noncharacters, placeholders, and Unicode's other default-ignorable code points.
fn is_hidden(c: char) -> bool {
    let ignorable = matches!(c,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}' | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{3164}' | '\u{FEFF}' | '\u{FFA0}'
        | '\u{FFF0}'..='\u{FFFC}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}');
    let noncharacter = matches!(c, '\u{FDD0}'..='\u{FDEF}') || u32::from(c) & 0xFFFE == 0xFFFE;
    c.is_control() || noncharacter || (ignorable && !is_shaper(c))
}

fn visible_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| is_blank(c) || !is_hidden(c))
}
