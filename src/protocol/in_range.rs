use serde::{Deserialize, Serialize};

/// A whole number that is read only if it is from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct InRange<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> InRange<MIN, MAX> {
    pub fn get(self) -> u32 {
        self.0
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<u32> for InRange<MIN, MAX> {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        (MIN..=MAX).contains(&number).then_some(Self(number)).ok_or("the number is out of range")
    }
}
