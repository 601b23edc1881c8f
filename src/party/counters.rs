//! What a party adds to the daily statistics.

use super::Party;

impl Party {
    /// The counters for a change from `before`, which is `None` for a new party.
    pub fn counters_since(&self, before: Option<&Self>) -> Vec<String> {
        let finished_hunts = |party: &Self| party.challenge.as_ref().map_or(0, |challenge| challenge.hunts.finished());
        let counters = match (before, &self.raid) {
            (None, _) if self.challenge.is_some() => vec!["challenge.made"],
            (None, _) => vec!["gathering.made"],
            (Some(before), Some(_)) if before.edition != self.edition => vec!["raid.started"],
            (Some(before), Some(raid)) if raid.over && before.is_raiding() => {
                // A count adds one for each time that it names a counter.
                [vec!["raid.finished"], vec!["raid.players"; self.table().len()]].concat()
            }
            (Some(before), _) if finished_hunts(self) > finished_hunts(before) => vec!["challenge.hunts"],
            _ => Vec::new(),
        };
        counters.into_iter().map(String::from).collect()
    }
}
