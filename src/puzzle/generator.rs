//! Makes puzzles. It draws a fleet, and gives cells away until the counts fit no other fleet and the steps reach it.

use super::{Line, Position, Puzzle, PuzzleClues, Rating, steps};
use crate::rules::{CellSet, Fleet, Hunt, Sea};

const MAX_GIVEN: usize = 3;
/// A small sea may have no puzzle of some rating.
const MAX_FLEETS_TRIED: usize = 5000;

impl Puzzle {
    /// Draws a puzzle whose hardest step has this `rating`, from any source of numbers below a bound.
    pub fn drawn(sea: &Sea, rating: Rating, below: &mut dyn FnMut(usize) -> usize) -> Option<Self> {
        let hunt =
            (0..MAX_FLEETS_TRIED).find_map(|_| with_given_cells(*sea, Fleet::drawn(sea, below), rating, below))?;
        let counts = |line: fn(u8) -> Line| {
            (0..sea.size()).map(|index| (line(index).cells() & hunt.fleet().cells()).len()).collect()
        };
        let (rows, columns, given) = (counts(Line::Row), counts(Line::Column), hunt.sightings().moves().len());
        Some(Self { hunt, clues: PuzzleClues { rows, columns, given, rating } })
    }
}

/// Gives nothing if this fleet turns out too easy, or needs too many cells given.
fn with_given_cells(sea: Sea, fleet: Fleet, rating: Rating, below: &mut dyn FnMut(usize) -> usize) -> Option<Hunt> {
    let mut hunt = Hunt::new(sea, fleet, &[], None);
    loop {
        let undecided = match solve(hunt.clone(), rating) {
            Ok(hardest) if hardest < rating => return None,
            Ok(_) => match other_fleet(&Position::of(&hunt, CellSet::EMPTY), fleet.cells(), CellSet::EMPTY) {
                None => return Some(hunt),
                Some(other) => (other | fleet.cells()) & !(other & fleet.cells()),
            },
            Err(unknown) => unknown,
        };
        // Two given hits side by side could sink a ship.
        let choices = undecided & !hunt.sightings().hits().with_sides();
        if hunt.sightings().moves().len() == MAX_GIVEN || choices.is_empty() {
            return None;
        }
        hunt.fire(choices.nth(below(choices.len()))?.into()).ok()?;
    }
}

/// Plays as a person would, by steps no harder than `limit`. Gives the hardest, or the unknown cells if it is stuck.
fn solve(mut hunt: Hunt, limit: Rating) -> Result<Rating, CellSet> {
    let (mut pencilled, mut hardest) = (CellSet::EMPTY, Rating::Easy);
    while !hunt.is_over() {
        let position = Position::of(&hunt, pencilled);
        let (rating, step) = steps::next(&position, limit).ok_or(position.unknown)?;
        hardest = hardest.max(rating);
        if step.is_ship {
            step.cells.iter().try_for_each(|at| hunt.fire(at.into()).map(drop)).map_err(|_| position.unknown)?;
        } else {
            pencilled |= step.cells;
        }
    }
    Ok(hardest)
}

/// The cells of a fleet that fits the position as well as `own` does. The steps do not rule one out, because they
/// also learn from each ship that sinks.
fn other_fleet(position: &Position, own: CellSet, placed: CellSet) -> Option<CellSet> {
    let Some(&length) = position.lengths.first() else {
        return (position.wounds.is_empty() && placed != own).then_some(placed);
    };
    position.places(length).into_iter().find_map(|ship| {
        let next = Some(position.with(ship)).filter(|next| next.short_line().is_none())?;
        other_fleet(&next, own, placed | ship.cells())
    })
}
