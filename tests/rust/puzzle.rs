//! The puzzles and their hints. No release may change a date's puzzle: if a pin fails, mend the code and not the pin.

use harb_al_sufun::puzzle::{Puzzle, Rating, Why, hint};
use harb_al_sufun::rules::{Cell, CellSet, Hunt, Sea};
use rand::RngExt;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::*;

const PINNED: &str = include_str!("../fixtures/daily-puzzles.json");

/// From Friday 1 January 2027.
fn thousand_days() -> impl Iterator<Item = String> {
    let days_in = |year: usize, month: usize| match month {
        2 => 28 + usize::from(year.is_multiple_of(4)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    let months = (2027..).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let days = months.flat_map(move |(year, month)| (1..=days_in(year, month)).map(move |day| (year, month, day)));
    days.map(|(year, month, day)| format!("{year}-{month:02}-{day:02}")).take(1000)
}

fn as_json(Puzzle { hunt, clues }: &Puzzle) -> Value {
    json!({ "fleet": hunt.fleet(), "given": hunt.sightings().shots(), "rating": clues.rating })
}

/// Counts fleets on plain arrays, and shares no code with the generator.
struct BruteForce {
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// `(x, y, holds a ship)`
    given: Vec<(usize, usize, bool)>,
    /// With a border of water all round.
    taken: [[bool; 12]; 12],
}

impl BruteForce {
    fn of(Puzzle { hunt, clues }: &Puzzle) -> Self {
        let seen = hunt.sightings();
        let given = seen.tried().iter().map(|at| (at.column().into(), at.row().into(), seen.hits().contains(at)));
        Self {
            rows: clues.rows.clone(),
            columns: clues.columns.clone(),
            given: given.collect(),
            taken: [[false; _]; _],
        }
    }

    /// Two ships of one length are placed in order, `from` the place after the first, so a swap is no second fleet.
    fn count(&mut self, lengths: &[usize], from: usize) -> usize {
        let Some((&length, rest)) = lengths.split_first() else {
            return self.given.iter().all(|&(x, y, is_ship)| self.taken[y + 1][x + 1] == is_ship).into();
        };
        let mut fleets = 0;
        for place in from..200 {
            let (x, y, across) = (place % 10, place / 10 % 10, place < 100);
            let (start, count) = if across { (x, self.rows[y]) } else { (y, self.columns[x]) };
            let cells = (0..length).map(|step| if across { (x + step, y) } else { (x, y + step) });
            if start + length > 10 || count < length || !cells.clone().all(|(x, y)| self.is_free(x, y)) {
                continue;
            }
            cells.clone().for_each(|(x, y)| self.set(x, y, true));
            fleets += self.count(rest, if rest.first() == Some(&length) { place + 1 } else { 0 });
            cells.for_each(|(x, y)| self.set(x, y, false));
        }
        fleets
    }

    fn is_free(&self, x: usize, y: usize) -> bool {
        let around = [(x + 1, y + 1), (x, y + 1), (x + 2, y + 1), (x + 1, y), (x + 1, y + 2)];
        self.rows[y] > 0 && self.columns[x] > 0 && around.iter().all(|&(x, y)| !self.taken[y][x])
    }

    fn set(&mut self, x: usize, y: usize, taken: bool) {
        self.taken[y + 1][x + 1] = taken;
        for count in [&mut self.rows[y], &mut self.columns[x]] {
            *count = if taken { *count - 1 } else { *count + 1 };
        }
    }
}

const LENGTHS: [usize; 5] = [5, 4, 3, 3, 2];

/// Does all that the hints say until the fleet is sunk, and gives their reasons. Each must be true, and be news.
fn follow_hints(mut hunt: Hunt, mut pencilled: CellSet) -> Vec<Why> {
    let mut reasons = Vec::new();
    while !hunt.is_over() {
        let step = hint(&hunt, pencilled).expect("the hints ran out");
        assert!(!step.cells.is_empty() && hunt.sightings().untried().covers(step.cells));
        if step.is_ship {
            assert!(hunt.fleet().cells().covers(step.cells), "{step:?}");
            step.cells.iter().for_each(|at| _ = hunt.fire(at.into()).unwrap());
        } else {
            assert!(!(hunt.fleet().cells() | pencilled).intersects(step.cells), "{step:?}");
            pencilled |= step.cells;
        }
        reasons.push(step.why);
    }
    reasons
}

#[test]
fn each_of_a_thousand_dates_has_one_solution_by_brute_force() {
    let mut settled_by_given_cells = 0;
    for day in thousand_days() {
        let puzzle = Puzzle::of_day(&day).unwrap();
        let mut search = BruteForce::of(&puzzle);
        assert_eq!(search.count(&LENGTHS, 0), 1, "{day}");
        assert!(puzzle.clues.given <= 3 && puzzle.hunt.sightings().sunk().is_empty(), "{day}");
        search.given.clear();
        settled_by_given_cells += usize::from(search.count(&LENGTHS, 0) > 1);
    }
    // So the search can find a second fleet where there is one.
    assert!(settled_by_given_cells > 100, "{settled_by_given_cells}");
}

#[test]
fn hints_alone_solve_each_date_and_their_hardest_step_grows_from_sunday_to_saturday() {
    use Rating::{Easy, Expert, Hard, Medium};
    let from_friday = [Hard, Expert, Easy, Easy, Medium, Medium, Hard];
    let rating_of = |why: Why| match why {
        Why::Fill { .. } | Why::Continues { .. } | Why::Alongside => Easy,
        Why::Covers { .. } => Medium,
        Why::NoRoom => Hard,
        Why::RulesOut { .. } | Why::Starves { .. } => Expert,
        Why::WrongPencil => panic!("a hint's own pencil mark was wrong"),
    };
    for (day, expected) in thousand_days().zip(from_friday.into_iter().cycle()) {
        let Puzzle { hunt, clues } = Puzzle::of_day(&day).unwrap();
        let hardest = follow_hints(hunt, CellSet::EMPTY).into_iter().map(rating_of).max();
        assert_eq!((clues.rating, hardest), (expected, Some(expected)), "{day}");
    }
}

#[test]
fn hints_finish_a_puzzle_after_any_guesses_and_pencil_marks() {
    let mut rng = seeded(1);
    for day in thousand_days() {
        let mut hunt = Puzzle::of_day(&day).unwrap().hunt;
        let mut some_cells = |most: f64| {
            let share = rng.random_range(0.0..most);
            Cell::all().filter(|_| rng.random_bool(share)).collect::<CellSet>()
        };
        some_cells(0.15).iter().for_each(|at| _ = hunt.fire(at.into()));
        let pencilled = some_cells(0.15);
        let wrong = pencilled & hunt.fleet().cells() & hunt.sightings().untried();
        let reasons = follow_hints(hunt, pencilled);
        assert_eq!(reasons.iter().take_while(|&&why| why == Why::WrongPencil).count(), wrong.len(), "{day}");
    }
}

#[test]
fn the_dates_puzzles_are_as_pinned() {
    for case in table(PINNED) {
        assert_has(&case, as_json(&Puzzle::of_day(case["day"].as_str().unwrap()).unwrap()));
    }
    let mut digest = Sha256::new();
    thousand_days().for_each(|day| digest.update(as_json(&Puzzle::of_day(&day).unwrap()).to_string()));
    let hex: String = digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(parse(PINNED)["thousand_days_sha256"], hex);
}

#[test]
fn what_is_no_date_has_no_puzzle_and_nor_has_a_sea_too_small_for_its_rating() {
    for day in ["", "2027", "2027-01", "x-01-01", "0-01-01", "99999-01-01"] {
        assert!(Puzzle::of_day(day).is_none(), "{day}");
    }
    let (one_ship, mut rng) = (Sea::new(5, &[5], CellSet::EMPTY).unwrap(), seeded(1));
    assert!(Puzzle::drawn(&one_ship, Rating::Expert, &mut |bound| rng.random_range(..bound)).is_none());
}
