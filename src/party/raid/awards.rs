//! One true and kind thing to say of each player at the end of a raid.

use serde::Serialize;

use self::AwardKind::*;
use super::Raid;
use crate::party::{PlayerId, TableRow};

/// These say that nobody did better, and each goes to one player at most.
const RECORDS: [AwardKind; 3] = [Sharpest, Comeback, LongestRun];
/// These are only about the player, and are listed from the most pleasing.
const PERSONAL: [AwardKind; 5] = [Climbed, Fleets, Run, Ships, Hits];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum AwardKind {
    Sharpest,
    Comeback,
    LongestRun,
    SeasWon,
    Climbed,
    Fleets,
    Run,
    Ships,
    Hits,
    Crew,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Award {
    player: PlayerId,
    kind: AwardKind,
    count: u32,
}

impl Raid {
    /// An award for each row, in the table's order.
    pub(super) fn awards(&self, table: &[TableRow]) -> Vec<Award> {
        let records = self.records(table);
        let mut awards: Vec<Award> = Vec::new();
        for row in table {
            let record = records.iter().copied().find(|record| record.player == row.player);
            // The kind that has been given least keeps a long table from repeating itself.
            let times_given = |award: &Award| awards.iter().filter(|given| given.kind == award.kind).count();
            let personal = PERSONAL.into_iter().filter_map(|kind| self.earned(row, kind)).min_by_key(times_given);
            let crew = Award { player: row.player, kind: Crew, count: 0 };
            awards.push(record.or(self.earned(row, SeasWon)).or(personal).unwrap_or(crew));
        }
        awards
    }

    /// A shared record goes to the lowest in the table, who has least else to be glad of. One whose holders all have
    /// another goes to nobody.
    fn records(&self, table: &[TableRow]) -> Vec<Award> {
        let mut records: Vec<Award> = Vec::new();
        for kind in RECORDS {
            let earned = || table.iter().filter_map(|row| self.earned(row, kind));
            let counts = earned().map(|award| award.count);
            let best = if kind == Sharpest { counts.min() } else { counts.max() };
            let has_none = |award: &Award| records.iter().all(|record| record.player != award.player);
            records.extend(earned().rfind(|award| Some(award.count) == best && has_none(award)));
        }
        records
    }

    /// The award of this kind, if the player did enough for it to be worth saying.
    fn earned(&self, row: &TableRow, kind: AwardKind) -> Option<Award> {
        let totals = self.totals_of(row.player)?;
        let (count, least) = match kind {
            Sharpest => (totals.fewest_shots, 1),
            Comeback | Climbed => (totals.worst_rank.saturating_sub(self.rank_among_all(totals)), 2),
            LongestRun => (totals.run, 3),
            Run => (totals.run, 4),
            SeasWon => (totals.seas_won, 1),
            Fleets => (totals.fleets, 1),
            Ships => (totals.ships, 1),
            Hits => (totals.hits, 1),
            Crew => (0, 0),
        };
        (count >= least).then_some(Award { player: row.player, kind, count })
    }
}
