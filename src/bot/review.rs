use serde::Serialize;

use super::{chance_of_any_hit, hit_chances};
use crate::rules::{BySeat, Cell, Move, Outcome, Seat, Sightings, Weapon};

/// A move, compared with the best plain shot that was possible at that moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedShot {
    pub by: Seat,
    pub at: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub weapon: Option<Weapon>,
    pub result: Outcome,
    /// The chance that the move had of hitting anything, from 0 to 1.
    pub chance: f64,
    /// The cell with the highest chance.
    pub best: Cell,
    pub best_chance: f64,
    /// The chance that each cell of the sea had, in reading order and in whole percent.
    pub chances: Vec<u8>,
}

/// Judges each move by what its player knew then. It sees no fleet, so it can give none away.
pub struct Review {
    /// Who made each move.
    order: Vec<Seat>,
    /// What each side knew at the end.
    seen: BySeat<Sightings>,
    judged: Vec<ReviewedShot>,
}

impl Review {
    /// `order` says who made each of the moves in `seen`.
    pub fn new(order: Vec<Seat>, seen: BySeat<Sightings>) -> Self {
        Self { order, seen, judged: Vec::new() }
    }

    /// A lone attacker's moves count as the host's.
    pub fn alone(seen: &Sightings) -> Self {
        Self::new(vec![Seat::Host; seen.moves().len()], BySeat { host: seen.clone(), guest: seen.after(0) })
    }

    /// Judges up to `max_moves` more moves, and gives them all once none is left.
    pub fn advance(&mut self, max_moves: usize) -> Option<&[ReviewedShot]> {
        for &by in self.order.iter().skip(self.judged.len()).take(max_moves) {
            let (seen, earlier) = (&self.seen[by], self.judged.iter().filter(|judged| judged.by == by).count());
            self.judged.push(judge(by, &seen.moves()[earlier], &seen.after(earlier)));
        }
        (self.judged.len() == self.order.len()).then_some(&self.judged)
    }
}

fn judge(by: Seat, made: &Move, before: &Sightings) -> ReviewedShot {
    let Move { at, weapon, outcome, .. } = *made;
    let rounded = |chance: f64| (chance * 1000.0).round() / 1000.0;
    let chances = hit_chances(before).map(rounded);
    let of = |cell: Cell| chances[cell.index()];
    let best = before.untried().iter().fold(at, |best, cell| if of(cell) > of(best) { cell } else { best });
    let chance = match weapon {
        None => of(at),
        Some(Weapon::Sonar) => 0.0,
        Some(_) => rounded(chance_of_any_hit(before, before.reach(made.aim()))),
    };
    let chances = before.sea().cells().iter().map(|cell| (of(cell) * 100.0).round() as u8).collect();
    ReviewedShot { by, at, weapon, result: outcome, chance, best, best_chance: of(best), chances }
}
