//! The table of a raid or a challenge.

use serde::Serialize;

use super::PlayerId;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableRow {
    pub(super) player: PlayerId,
    pub(super) score: u32,
    pub(super) shots: u32,
    pub(super) rank: Option<u32>,
    pub(super) gained: u32,
}

/// Sorts rows by `key`, lowest first and then by id, and ranks them. Equal keys share a rank, as in 1, 1, 3.
pub(super) fn ranked<K: Ord>(mut rows: Vec<TableRow>, key: impl Fn(&TableRow) -> K) -> Vec<TableRow> {
    rows.sort_unstable_by_key(|row| (key(row), row.player));
    for index in 0..rows.len() {
        let better = rows.partition_point(|row| key(row) < key(&rows[index]));
        rows[index].rank = Some(better as u32 + 1);
    }
    rows
}

/// The rows in first place. There are none if nobody has scored, or has finished a challenge.
pub(super) fn winners(table: &[TableRow]) -> impl Iterator<Item = PlayerId> {
    table.iter().filter(|row| row.rank == Some(1) && row.score > 0).map(|row| row.player)
}
