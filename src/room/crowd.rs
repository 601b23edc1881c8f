//! Who counts as present, and who must make way. None of it is stored.

use super::CloseCode;
use crate::rules::{BySeat, Seat};

const ONLINE_FOR_MS: u64 = 30_000;

/// A full group pushes out its quietest socket rather than refuse the new one, since the quiet one
/// is most likely a phone that died without a word.
const PLACES: [(Option<Seat>, usize, CloseCode); 3] = [
    (Some(Seat::Host), 4, CloseCode::SeatCrowded),
    (Some(Seat::Guest), 4, CloseCode::SeatCrowded),
    (None, 50, CloseCode::GalleryCrowded),
];

/// One open socket.
#[derive(Clone, Copy, Debug)]
pub struct Attendee {
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    /// When it last connected, pinged or spoke, in milliseconds.
    pub heard_at: u64,
}

/// Which seats have a socket that was heard lately.
pub fn online(crowd: &[Attendee], now: u64) -> BySeat<bool> {
    let lately = |attendee: &Attendee| now.saturating_sub(attendee.heard_at) <= ONLINE_FOR_MS;
    BySeat::from_fn(|seat| crowd.iter().any(|attendee| attendee.seat == Some(seat) && lately(attendee)))
}

/// The index of a socket that must go, and why. Of equally quiet ones, it is the earliest listed.
pub fn surplus(crowd: &[Attendee]) -> Option<(usize, CloseCode)> {
    PLACES.into_iter().find_map(|(seat, places, why)| {
        let group = crowd.iter().enumerate().filter(|(_, attendee)| attendee.seat == seat);
        let (quietest, _) = group.clone().min_by_key(|(_, attendee)| attendee.heard_at)?;
        (group.count() > places).then_some((quietest, why))
    })
}
