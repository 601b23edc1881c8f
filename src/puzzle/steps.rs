//! The steps by which a person solves a puzzle. Each can be said in one sentence, and none guesses.

use serde::{Deserialize, Serialize};

use super::{Line, Position};
use crate::rules::{Cell, CellSet, Direction, Ship};

/// A ship that fits in more places than this is not worth trying in each.
const MAX_PLACES_TRIED: usize = 4;

/// How hard a step is, and so a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Rating {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// Some untried cells, and what they must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    pub why: Why,
    #[cfg_attr(test, ts(as = "Vec<Cell>"))]
    pub cells: CellSet,
    /// Otherwise they are water.
    pub is_ship: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Why {
    /// The player has pencilled a ship cell as water.
    WrongPencil,
    /// The line has only as many cells left as it lacks.
    Fill { line: Line },
    /// The ship that was hit `at` a cell covers these, however it lies.
    Continues { at: Cell },
    /// These are alongside hits that are in line.
    Alongside,
    /// The ship of this length covers these, wherever it fits.
    Covers { length: u8 },
    /// No ship afloat fits over these.
    NoRoom,
    /// The ship of this length rules these out, wherever it fits.
    RulesOut { length: u8 },
    /// In this place, a ship would leave the line too few cells. Everywhere else that it fits, it covers these.
    Starves { ship: Ship, line: Line },
}

/// Each length of ship that is afloat, with its places.
type Places = [(u8, Vec<Ship>)];
type Rule = fn(&Position, &Places) -> Option<Step>;

/// The rules after [`fill`], easiest first.
const RULES: [(Rating, Rule); 6] = [
    (Rating::Easy, continues),
    (Rating::Easy, alongside),
    (Rating::Medium, covers),
    (Rating::Hard, no_room),
    (Rating::Expert, rules_out),
    (Rating::Expert, starves),
];

/// The easiest step that is no harder than `limit`.
pub(super) fn next(position: &Position, limit: Rating) -> Option<(Rating, Step)> {
    // It is half of all steps, and the only one that needs no places, which are slow to list.
    if let Some(step) = fill(position) {
        return Some((Rating::Easy, step));
    }
    let mut lengths = position.lengths.clone();
    lengths.dedup();
    let places: Vec<_> = lengths.into_iter().map(|length| (length, position.places(length))).collect();
    let mut allowed = RULES.into_iter().filter(|&(rating, _)| rating <= limit);
    allowed.find_map(|(rating, rule)| Some((rating, rule(position, &places)?)))
}

fn ship_cells(position: &Position, cells: CellSet, why: Why) -> Option<Step> {
    let cells = cells & position.unknown;
    (!cells.is_empty()).then_some(Step { why, cells, is_ship: true })
}

fn water(position: &Position, cells: CellSet, why: Why) -> Option<Step> {
    ship_cells(position, cells, why).map(|step| Step { is_ship: false, ..step })
}

fn in_all(sets: impl Iterator<Item = CellSet>) -> CellSet {
    sets.reduce(|shared, set| shared & set).unwrap_or_default()
}

fn of_any_ship(places: &Places) -> impl Iterator<Item = CellSet> {
    places.iter().flat_map(|(_, ships)| ships).map(|ship| ship.cells())
}

fn fill(position: &Position) -> Option<Step> {
    let mut exact = Line::all().filter(|&line| (line.cells() & position.unknown).len() == position.lacks(line));
    exact.find_map(|line| ship_cells(position, line.cells(), Why::Fill { line }))
}

fn continues(position: &Position, places: &Places) -> Option<Step> {
    position.wounds.iter().find_map(|at| {
        ship_cells(position, in_all(of_any_ship(places).filter(|cells| cells.contains(at))), Why::Continues { at })
    })
}

fn alongside(position: &Position, _: &Places) -> Option<Step> {
    [(Direction::Across, Direction::Down), (Direction::Down, Direction::Across)].into_iter().find_map(
        |(along, aside)| {
            let in_line = position.wounds.line_starts(2, along).stretched(along) & position.wounds;
            water(position, in_line.stretched(aside), Why::Alongside)
        },
    )
}

fn covers(position: &Position, places: &Places) -> Option<Step> {
    places.iter().find_map(|&(length, ref ships)| {
        ship_cells(position, in_all(ships.iter().map(|ship| ship.cells())), Why::Covers { length })
    })
}

fn no_room(position: &Position, places: &Places) -> Option<Step> {
    water(position, !of_any_ship(places).collect::<CellSet>(), Why::NoRoom)
}

fn with_few_places(places: &Places) -> impl Iterator<Item = &(u8, Vec<Ship>)> {
    places.iter().filter(|(_, ships)| ships.len() <= MAX_PLACES_TRIED)
}

fn rules_out(position: &Position, places: &Places) -> Option<Step> {
    with_few_places(places).find_map(|&(length, ref ships)| {
        let ruled_out = ships.iter().map(|&ship| !(position.with(ship).unknown | ship.cells()));
        water(position, in_all(ruled_out), Why::RulesOut { length })
    })
}

fn starves(position: &Position, places: &Places) -> Option<Step> {
    with_few_places(places).find_map(|(_, ships)| {
        ships.iter().find_map(|&ship| {
            let line = position.with(ship).short_line()?;
            let elsewhere = ships.iter().filter(|&&other| other != ship).map(|other| other.cells());
            ship_cells(position, in_all(elsewhere), Why::Starves { ship, line })
        })
    })
}
