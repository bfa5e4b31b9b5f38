//! What a hunt needs of its search, whatever the language.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::seed_report::SeedReport;
use crate::case::Command;
use crate::check::{Checks, Oracle};
use crate::generate::Repertoire;

pub trait Search {
    fn repertoire(&self) -> &Repertoire;

    /// The text of a new case, unless `fix` leaves its command no pass or it gets too long.
    /// `parent` is libFuzzer's pick among those that added coverage.
    fn next(
        &mut self,
        oracle: &mut Oracle,
        parent: &str,
        fix: &dyn Fn(&mut Command),
        max_bytes: usize,
    ) -> Result<Option<String>>;

    /// Hears what has come of a case. It is the last one of `next`, if that has not run yet.
    fn learn(&mut self, text: &str, feedback: Feedback);

    /// What has come of the seeds that were opened since the last call.
    fn seed_reports(&mut self) -> Vec<SeedReport>;
}

/// What has come of running a case.
pub struct Feedback {
    pub time: Duration,
    /// How many edges it was the first to reach.
    pub edges: usize,
    pub is_clean: bool,
    pub is_finding: bool,
}

pub struct Options<'a> {
    /// The seed of all random choices.
    pub seed: u64,
    /// The user's own IR: files, and folders of them.
    pub seeds: &'a [PathBuf],
    /// The other folders of the corpus.
    pub neighbours: &'a [PathBuf],
    /// Whether the seed corpus that is part of the program is used.
    pub seed_corpus: bool,
    /// Whether cases that add coverage are mutated.
    pub feedback: bool,
    /// The names of the passes that most cases should run.
    pub focus: &'a [String],
    pub checks: Checks,
}
