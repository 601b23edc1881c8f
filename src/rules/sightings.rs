use super::{Aim, Cell, CellSet, Fleet, Move, MoveError, Outcome, Sea, Ship, Sounding, Weapon};

/// All that an attacker knows of the enemy's sea. It has no place for a hidden ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sightings {
    sea: Sea,
    arsenal: Vec<Weapon>,
    moves: Vec<Move>,
    shots: Vec<Cell>,
    tried: CellSet,
    hits: CellSet,
    sunk: Vec<Ship>,
}

impl Sightings {
    /// What is known before the first move, by an attacker who has the weapons of `arsenal`.
    pub fn new(sea: Sea, arsenal: &[Weapon]) -> Self {
        let (moves, shots, tried, hits, sunk) = Default::default();
        Self { sea, arsenal: arsenal.to_vec(), moves, shots, tried, hits, sunk }
    }

    /// Makes a move against `fleet`, and records what that reveals. A refused one changes nothing.
    pub fn fire(&mut self, fleet: &Fleet, aim: Aim) -> Result<Outcome, MoveError> {
        let cells = fleet.cells();
        self.record(aim, cells, &|cell| fleet.ship_at(cell), &|area| (area & cells).len() as u8)
    }

    /// Makes a move of a finished game again with no fleet, from all that its attacker found: the cells hit, the ships
    /// sunk, and a sonar's `count`.
    pub fn replay(&mut self, aim: Aim, hits: CellSet, sunk: &[Ship], count: u8) -> Result<Outcome, MoveError> {
        self.record(aim, hits, &|cell| sunk.iter().copied().find(|ship| ship.cells().contains(cell)), &|_| count)
    }

    fn record(
        &mut self,
        aim: Aim,
        ship_cells: CellSet,
        ship_at: &dyn Fn(Cell) -> Option<Ship>,
        count_in: &dyn Fn(CellSet) -> u8,
    ) -> Result<Outcome, MoveError> {
        let (Aim { at, weapon }, reach) = (aim, self.check(aim)?);
        let (afloat, mut outcome, mut fired) = (self.afloat(), Outcome::Miss, CellSet::EMPTY);
        for cell in reach.iter() {
            fired |= cell.into();
            if !ship_cells.contains(cell) {
                continue;
            }
            self.hits |= cell.into();
            self.sunk.extend(ship_at(cell).filter(|ship| self.hits.covers(ship.cells())));
            outcome = if self.afloat() < afloat { Outcome::Sunk } else { Outcome::Hit };
            if weapon == Some(Weapon::Torpedo) {
                break;
            }
        }
        let (cells, count) = match weapon {
            None => (None, None),
            Some(Weapon::Sonar) => (None, Some(count_in(Weapon::Sonar.area(&self.sea, at)))),
            Some(Weapon::Torpedo | Weapon::Barrage) => (Some(fired), None),
        };
        self.shots.extend(fired.iter());
        self.tried |= fired;
        self.moves.push(Move { at, weapon, cells, count, outcome });
        Ok(outcome)
    }

    /// Gives the [`Self::reach`] of a move that is allowed.
    fn check(&self, aim: Aim) -> Result<CellSet, MoveError> {
        let targets = match aim.weapon {
            None => self.sea.water(),
            Some(weapon) if self.has(weapon) => self.sea.cells(),
            Some(_) => return Err(MoveError::NoWeapon),
        };
        if !targets.contains(aim.at) {
            return Err(MoveError::BadCell);
        }
        let reach = self.reach(aim);
        if reach.is_empty() && aim.weapon != Some(Weapon::Sonar) { Err(MoveError::AlreadyFired) } else { Ok(reach) }
    }

    /// The cells that a move would fire at if it hit nothing.
    pub fn reach(&self, Aim { at, weapon }: Aim) -> CellSet {
        match weapon {
            None => self.untried() & at.into(),
            Some(Weapon::Sonar) => CellSet::EMPTY,
            Some(weapon) => self.untried() & weapon.area(&self.sea, at),
        }
    }

    /// What was known when only the first `count` moves had been made.
    pub fn after(&self, count: usize) -> Self {
        let moves: Vec<_> = self.moves.iter().take(count).copied().collect();
        let tried: CellSet = moves.iter().map(Move::fired_at).collect();
        let sunk = self.sunk.iter().copied().filter(|ship| tried.covers(ship.cells())).collect();
        let shots = self.shots[..tried.len()].to_vec();
        Self { moves, shots, tried, hits: self.hits & tried, sunk, ..Self::new(self.sea, &self.arsenal) }
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    /// The weapons that the attacker started with.
    pub fn arsenal(&self) -> &[Weapon] {
        &self.arsenal
    }

    /// The weapons that are still unused.
    pub fn weapons(&self) -> impl Iterator<Item = Weapon> {
        Weapon::ALL.into_iter().filter(|&weapon| self.has(weapon))
    }

    /// Whether `weapon` is still unused.
    pub fn has(&self, weapon: Weapon) -> bool {
        self.arsenal.contains(&weapon) && self.moves.iter().all(|made| made.weapon != Some(weapon))
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every cell fired at, by a shot or a weapon, in order.
    pub fn shots(&self) -> &[Cell] {
        &self.shots
    }

    /// The cells hit, in order.
    pub fn hits_in_order(&self) -> Vec<Cell> {
        self.shots.iter().copied().filter(|&at| self.hits.contains(at)).collect()
    }

    /// What the sonar said, once it has been used.
    pub fn sounding(&self) -> Option<Sounding> {
        self.moves.iter().find_map(|made| Some(Sounding { at: made.at, count: made.count? }))
    }

    pub fn tried(&self) -> CellSet {
        self.tried
    }

    /// The water that has not been fired at.
    pub fn untried(&self) -> CellSet {
        self.sea.water() & !self.tried
    }

    /// The cells hit, those of sunk ships included.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The ships sunk, in the order they sank.
    pub fn sunk(&self) -> &[Ship] {
        &self.sunk
    }

    /// How many enemy ships are still afloat.
    pub fn afloat(&self) -> usize {
        self.sea.ships().len().saturating_sub(self.sunk.len())
    }
}
