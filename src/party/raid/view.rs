//! What everyone may see of a raid.

use serde::Serialize;

use super::{Award, Raid, RaidStage};
use crate::party::TableRow;
use crate::rules::{Fleet, Sea};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaidView<'a> {
    number: u32,
    of: u32,
    seconds: u32,
    sea: &'a Sea,
    stage: RaidStage,
    due_in: Option<u64>,
    fleet: Option<&'a Fleet>,
    heat: Vec<usize>,
    awards: Vec<Award>,
}

impl Raid {
    pub fn view(&self, table: &[TableRow], now: u64) -> RaidView<'_> {
        let ended = (self.stage == RaidStage::Pause).then_some(&self.hunts);
        RaidView {
            number: self.number,
            of: self.of,
            seconds: self.seconds,
            sea: self.hunts.sea(),
            stage: self.stage,
            due_in: self.due_at.map(|due_at| due_at.saturating_sub(now)),
            fleet: ended.map(|hunts| hunts.fleet()),
            heat: ended.map(|hunts| hunts.heat(|id| table.iter().any(|row| row.player == id))).unwrap_or_default(),
            awards: if self.over { self.awards(table) } else { Vec::new() },
        }
    }
}
