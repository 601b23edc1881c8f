//! When and where the computer uses a weapon. Every level uses them to search, so only while no ship is wounded.

use rand::{Rng, RngExt};

use super::{Memory, clues::Clues, habits::Habits, hard, places};
use crate::rules::{Aim, Cell, CellSet, Sightings, Weapon};

/// How often the easy and medium levels use a weapon when they could.
const CASUAL_USE: f64 = 0.2;

/// The torpedo and the barrage are worth most in untried water. The sonar then looks where they did not.
const HARD_ORDER: [Weapon; 3] = [Weapon::Torpedo, Weapon::Barrage, Weapon::Sonar];

/// Now and then picks any weapon, and aims it `at` the cell that a shot would have gone to.
pub(super) fn casual(seen: &Sightings, at: Cell, rng: &mut impl Rng) -> Option<Aim> {
    let aims = seen.weapons().map(|weapon| Aim { at, weapon: Some(weapon) });
    let useful: Vec<_> = aims.filter(|&aim| aim.weapon == Some(Weapon::Sonar) || seen.reach(aim).len() > 1).collect();
    let uses_one = !useful.is_empty() && Clues::new(seen).wounds.is_empty() && rng.random_bool(CASUAL_USE);
    uses_one.then(|| useful[rng.random_range(..useful.len())])
}

/// The hard level's next weapon, with the cells at which it would meet the most ships. Islands may leave a torpedo none.
pub(super) fn best_aims(seen: &Sightings, memory: &Memory) -> Option<(Weapon, CellSet)> {
    seen.weapons().next()?;
    let clues = Some(Clues::new(seen)).filter(|clues| clues.wounds.is_empty())?;
    let places = places::weigh(seen, &clues, &Habits::new(seen.sea(), memory), CellSet::EMPTY);
    HARD_ORDER.into_iter().filter(|&weapon| seen.has(weapon)).find_map(|weapon| {
        let (mut scores, mut candidates) = ([0.0; Cell::COUNT], CellSet::EMPTY);
        for at in seen.sea().cells().iter() {
            let area = weapon.area(seen.sea(), at);
            for place in places.iter().filter(|place| place.cells.intersects(area)) {
                scores[at.index()] += place.weight;
                candidates |= at.into();
            }
        }
        (!candidates.is_empty()).then(|| (weapon, hard::near_best(candidates, &scores, hard::SEARCH_TIE)))
    })
}
