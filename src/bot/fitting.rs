//! A whole fleet, from what an attacker knows of it.

use rand::{Rng, RngExt};

use super::clues::Clues;
use crate::rules::{CellSet, Fleet, Ship, Sightings};

/// Draws one of the fleets that would have given these sightings, if there is any.
pub fn fitting_fleet(seen: &Sightings, rng: &mut impl Rng) -> Option<Fleet> {
    let clues = Clues::new(seen);
    let afloat = place(&clues, &clues.lengths, CellSet::EMPTY, rng)?;
    [seen.sunk(), &afloat].concat().try_into().ok()
}

/// Wounds are covered first, so that a dead end shows early. Drawing whole fleets until one fits could take hours.
fn place(clues: &Clues, lengths: &[u8], taken: CellSet, rng: &mut impl Rng) -> Option<Vec<Ship>> {
    let wound = (clues.wounds & !taken).nth(0);
    if lengths.is_empty() {
        return wound.is_none().then(Vec::new);
    }
    let next = lengths.iter().enumerate().take(if wound.is_some() { lengths.len() } else { 1 });
    let fits = |cells: CellSet| {
        clues.allow(cells) && !taken.with_sides().intersects(cells) && wound.is_none_or(|wound| cells.contains(wound))
    };
    let ships = next.flat_map(|(index, &length)| Ship::placements(length).map(move |ship| (index, ship)));
    let mut choices: Vec<_> = ships.filter(|(_, ship)| fits(ship.cells())).collect();
    while !choices.is_empty() {
        let (index, ship) = choices.swap_remove(rng.random_range(..choices.len()));
        let others = [&lengths[..index], &lengths[index + 1..]].concat();
        if let Some(mut placed) = place(clues, &others, taken | ship.cells(), rng) {
            placed.push(ship);
            return Some(placed);
        }
    }
    None
}
