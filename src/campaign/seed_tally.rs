//! Counts the seeds that a hunt could not use, by reason.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::progress::is_notable;
use crate::search::{Problem, SeedReport};

/// Every job opens every seed, and each seed counts once.
#[derive(Default)]
pub struct SeedTally {
    opened: FxHashSet<String>,
    /// For each reason, how many seeds it ruled out, and the first of them.
    unusable: BTreeMap<String, (u64, String)>,
    includes_users: bool,
}

impl SeedTally {
    pub fn add(&mut self, report: SeedReport) {
        if self.opened.insert(report.name.clone())
            && let Some(Problem { reason, message }) = report.problem
        {
            let (count, _) = self.unusable.entry(reason).or_insert((0, format!("{}: {message}", report.name)));
            *count += 1;
            self.includes_users |= report.is_users;
        }
    }

    /// What to tell the user, if a seed of theirs was unusable or over 1% of all were.
    pub fn warning(&self) -> Option<String> {
        let unusable = self.unusable.values().map(|(count, _)| count).sum();
        let opened = self.opened.len() as u64;
        if !self.includes_users && !is_notable(unusable, opened) {
            return None;
        }
        let reasons = self.unusable.iter().map(|(reason, (count, first))| format!("{count} that {reason} ({first})"));
        Some(format!("could not use {unusable} of the {opened} seeds opened: {}", reasons.format("; ")))
    }
}

#[test]
fn other_seeds_than_the_user_s_are_mentioned_once_over_one_percent_are_unusable() {
    let problem = || Some(Problem { reason: "hold no function to run".into(), message: String::new() });
    let mut tally = SeedTally::default();
    let report = |name: &str, problem| SeedReport { name: name.into(), is_users: false, problem };
    for number in 0..99 {
        tally.add(report(&number.to_string(), None));
    }
    for _job in 0..2 {
        tally.add(report("a.ll", problem()));
    }
    assert_eq!(tally.warning(), None);
    tally.add(report("b.ll", problem()));
    assert!(tally.warning().unwrap().starts_with("could not use 2 of the 101 seeds opened: 2 that hold no function"));
}
