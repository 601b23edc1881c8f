//! Whether a reader could take one name for another.

use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};
use unicode_security::skeleton;

use super::{Name, name::is_shaper};

/// The stroke that stretches an Arabic word without changing it.
pub(super) const TATWEEL: char = '\u{640}';

impl Name {
    /// Capitals, accents, vowel marks, spaces and invisible characters are ignored. What is left is compared by
    /// Unicode's table of confusable characters (UTS #39).
    pub fn looks_like(&self, other: &Self) -> bool {
        let (one, other) = (letters(self.as_str()), letters(other.as_str()));
        // A capital I looks like a small l, which folding the case would hide.
        skeleton(&one).eq(skeleton(&other)) || skeleton(&fold_case(&one)).eq(skeleton(&fold_case(&other)))
    }
}

fn letters(name: &str) -> String {
    let kept = name.nfkd().filter(|&c| !(is_optional_mark(c) || is_shaper(c) || c == TATWEEL || c == ' '));
    // Ta marbuta is often typed as ha.
    kept.map(|c| if c == 'ة' { 'ه' } else { c }).collect()
}

/// The points of Hebrew, Arabic and Syriac, and accents, the hamza among them. The marks of the scripts of India and
/// East Asia have other classes, and tell names apart.
fn is_optional_mark(c: char) -> bool {
    matches!(canonical_combining_class(c), 10..=36 | 200..)
}

/// Folds by way of capitals, so that ß equals ss.
fn fold_case(text: &str) -> String {
    text.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}
