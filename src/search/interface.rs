//! What a hunt needs of its search, whatever the language.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::aim::Approach;
use super::coverage::{Edge, EdgeMap, Reached};
use super::seed_report::SeedReport;
use super::stale::LeftStale;
use crate::case::Command;
use crate::check::{Checks, Oracle};
use crate::generate::{Profile, Repertoire};

pub trait Search {
    fn repertoire(&self) -> &Repertoire;

    /// A new case, unless the context's `fix` leaves its command no pass or it gets too long.
    fn next(&mut self, context: &mut Context) -> Result<Option<Candidate>>;

    /// Hears what has come of a case.
    fn learn(&mut self, text: &str, feedback: &Feedback);

    /// Hears of a case whose last pass prints a stale analysis.
    fn learn_of_stale(&mut self, text: &str, fault: &LeftStale);

    /// What has come of the seeds that were opened since the last call.
    fn seed_reports(&mut self) -> Vec<SeedReport>;
}

/// What a search may use to make a case.
pub struct Context<'a> {
    /// For runs that make a case. Their coverage counts for nothing.
    pub oracle: &'a mut Oracle,
    pub edges: &'a EdgeMap,
    /// Takes out of a command what the hunt is not to run.
    pub fix: &'a dyn Fn(&mut Command),
    pub max_bytes: usize,
}

/// A case that is to run.
pub struct Candidate {
    pub text: String,
    pub purpose: Purpose,
}

/// What the search wants to know of a run.
#[derive(Clone, Copy)]
pub struct Purpose {
    /// Whether the result is worth the time that it takes to compare it with the input.
    pub is_compared: bool,
    /// An edge that the run is meant to reach.
    pub target: Option<Edge>,
    /// The same for a block of an [`Aim`](super::Aim).
    pub watched_block: Option<usize>,
    /// Whether it is a whole test, which runs only to tell if its functions are worth running.
    pub is_probe: bool,
    /// Whether it is a stored case that runs only for its coverage, and is checked later.
    pub is_skimmed: bool,
}

impl Purpose {
    pub const SKIMMING: Purpose =
        Purpose { is_compared: false, target: None, watched_block: None, is_probe: false, is_skimmed: true };
}

impl Default for Purpose {
    fn default() -> Purpose {
        Purpose { is_compared: true, target: None, watched_block: None, is_probe: false, is_skimmed: false }
    }
}

/// What has come of running a case.
#[derive(Default)]
pub struct Feedback {
    /// Whether it was the last candidate, rather than a stored case or one of libFuzzer's.
    pub is_candidate: bool,
    pub time: Duration,
    pub reached: Reached,
    pub has_reached_target: bool,
    pub is_clean: bool,
    /// Whether its result was compared, and that proved something.
    pub is_conclusive: bool,
    /// The [`Novelty`](super::Novelty) of its failure, or else zero.
    pub novelty: f64,
    /// The class of the pass that has failed.
    pub failed_pass: Option<String>,
    /// How close it has come to a patch, if the search has an aim.
    pub approach: Approach,
}

impl Feedback {
    /// What the run has added, where a new edge counts one and a wholly new `failure` that much. The root damps one
    /// lucky case that enters a new pass, which says little about how it was made.
    pub(super) fn reward(&self, failure: f64) -> f64 {
        (self.reached.new.len() as f64).sqrt() + failure * self.novelty
    }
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
    /// Whether the context's `fix` gives every case the same pipeline.
    pub has_fixed_passes: bool,
    pub checks: Checks,
    pub profile: Profile,
}
