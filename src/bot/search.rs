//! Where the hard level prefers to look while no ship is wounded.

use super::clues::Clues;
use crate::rules::{Cell, CellSet, Move, Sea, Sightings};

/// Every third diagonal crosses all ships but the shortest. Which ones changes from game to game, so
/// no place is always searched last. This pays only on the classic sea, in a game that no weapon opened.
const DIAGONAL_BONUS: f64 = 2.0;

/// Counting leaves the tight water near a wreck until last, which would reward a huddled fleet.
const NEAR_WRECK_BONUS: f64 = 1.15;

/// The middle of the sea. On the classic one that is 6 × 6, where the first shot picks each colour and each set of
/// diagonals equally often.
pub(super) fn openings(sea: &Sea) -> CellSet {
    let margin = sea.size() / 5;
    let middle = margin..sea.size() - margin;
    sea.water().iter().filter(|cell| middle.contains(&cell.column()) && middle.contains(&cell.row())).collect()
}

/// The cells to choose among, with their `scores` tilted.
pub(super) fn narrow(seen: &Sightings, clues: &Clues, scores: &mut [f64; Cell::COUNT]) -> CellSet {
    let near_wrecks = seen.hits().with_sides().with_sides();
    near_wrecks.iter().for_each(|cell| scores[cell.index()] *= NEAR_WRECK_BONUS);
    if let Some(&Move { at: first, weapon: None, .. }) = seen.moves().first().filter(|_| seen.sea().is_classic()) {
        let slope = 1 + first.column() % 2;
        let diagonal = |cell: Cell| (cell.column() + slope * cell.row()) % 3;
        let favoured = Cell::all().filter(|&cell| diagonal(cell) == diagonal(first));
        favoured.for_each(|cell| scores[cell.index()] *= DIAGONAL_BONUS);
    }
    if clues.lengths.contains(&2) { in_smallest_nets(clues.open) } else { clues.open }
}

/// A net is a set of cells that every place for the ship of 2 touches. By Kőnig's theorem, the cells of
/// the smallest nets are those that every largest packing of dominoes covers.
fn in_smallest_nets(open: CellSet) -> CellSet {
    let mut partners = [None; Cell::COUNT];
    let mut spare = CellSet::EMPTY;
    for cell in open.iter() {
        let mut unvisited = open;
        if partners[cell.index()].is_none() && !pair(cell, &mut partners, &mut unvisited) {
            // Sliding dominoes towards this cell would uncover any of these in its place.
            spare |= (open & !unvisited).iter().filter_map(|visited| partners[visited.index()]).chain([cell]).collect();
        }
    }
    open & !spare
}

/// Lays a domino on `cell`, sliding others aside if it must.
fn pair(cell: Cell, partners: &mut [Option<Cell>; Cell::COUNT], unvisited: &mut CellSet) -> bool {
    let sides = CellSet::from(cell).with_sides() & !CellSet::from(cell);
    // The last in reading order is the likeliest to be free.
    while let Some(side) = (sides & *unvisited).iter().last() {
        *unvisited = *unvisited & !CellSet::from(side);
        if partners[side.index()].is_none_or(|partner| pair(partner, partners, unvisited)) {
            (partners[cell.index()], partners[side.index()]) = (Some(side), Some(cell));
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::Ship;

    /// By trying both ends of each place that is still untouched.
    fn smallest_net(open: CellSet) -> usize {
        let place = Ship::placements(2, open).map(Ship::cells).next();
        let ends = place.into_iter().flat_map(CellSet::iter);
        ends.map(|end| 1 + smallest_net(open & !CellSet::from(end))).min().unwrap_or(0)
    }

    #[test]
    fn a_cell_is_in_a_smallest_net_when_a_miss_there_shrinks_it() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..100 {
            let open: CellSet =
                Cell::all().filter(|at| at.column() < 5 && at.row() < 4 && rng.random_bool(0.7)).collect();
            let size = smallest_net(open);
            let shrinking = open.iter().filter(|&cell| smallest_net(open & !CellSet::from(cell)) < size);
            assert_eq!(in_smallest_nets(open), shrinking.collect());
        }
    }
}
