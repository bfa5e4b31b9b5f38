//! What all reviewers of a review have seen.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::map::{CodeMap, Spot};
use crate::check::Failure;
use crate::search::{Approach, Closeness};
use crate::store::{Counts, Finding};
use crate::triage::Innocence;

/// How many cases with another result than the baseline's are kept, as candidates for examples.
const KEPT_DIFFERENCES: usize = 300;

pub struct SharedTally(Mutex<Tally>);

impl SharedTally {
    pub fn new(tally: Tally) -> SharedTally {
        SharedTally(Mutex::new(tally))
    }

    pub fn lock(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Tally {
    /// When the first case ended. Setting up a large build can take longer than a short review.
    started: Option<Instant>,
    pub cases: u64,
    /// The cases that have run any hunk, and those that have run each.
    pub patch: Cases,
    pub hunks: Vec<Cases>,
    /// For each block, the hunks that it holds code of, and if there are any, the shortest case that has run it.
    hunks_of: Vec<Vec<usize>>,
    shortest_cases: Vec<Option<String>>,
    /// How many cases have crashed only the baseline.
    pub fixed: u64,
    pub regressions: Vec<Regression>,
    pub others: Vec<OtherFailure>,
    pub unconfirmed: Counts,
    /// The shortest case for each kind of difference.
    pub differences: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Cases {
    pub cases: u64,
    /// Those whose result was compared with their input, conclusively.
    pub conclusive: u64,
    /// Those whose result is not the baseline's.
    pub differing: u64,
}

pub struct Regression {
    pub finding: Finding,
    /// The ids of its failure before it was reduced.
    pub first_ids: Vec<String>,
    pub after: Duration,
}

/// One that is not the patch's.
pub struct OtherFailure {
    pub failure: Failure,
    pub innocence: Innocence,
    pub count: u64,
    pub sample: String,
}

impl Tally {
    pub fn new(map: &CodeMap) -> Tally {
        let mut hunks_of = vec![Vec::new(); map.aim.successors.len()];
        for (index, hunk) in map.hunks.iter().enumerate() {
            for &block in hunk.spots.iter().flat_map(|spot| &spot.blocks) {
                hunks_of[block].push(index);
            }
        }
        Tally {
            started: None,
            cases: 0,
            patch: Cases::default(),
            hunks: vec![Cases::default(); map.hunks.len()],
            shortest_cases: vec![None; hunks_of.len()],
            hunks_of,
            fixed: 0,
            regressions: Vec::new(),
            others: Vec::new(),
            unconfirmed: Counts::default(),
            differences: BTreeMap::new(),
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.map_or(Duration::ZERO, |started| started.elapsed())
    }

    pub fn count(&mut self, case: &str, approach: &Approach, is_conclusive: bool) {
        self.started.get_or_insert_with(Instant::now);
        self.cases += 1;
        if approach.closeness == Closeness::Near {
            return;
        }
        let add = |cases: &mut Cases| {
            cases.cases += 1;
            cases.conclusive += u64::from(is_conclusive);
            cases.differing += u64::from(approach.closeness == Closeness::Differs);
        };
        add(&mut self.patch);
        let mut has_run_hunk = vec![false; self.hunks.len()];
        for &block in &approach.blocks {
            let shortest = &mut self.shortest_cases[block];
            if !self.hunks_of[block].is_empty() && shortest.as_ref().is_none_or(|kept| case.len() < kept.len()) {
                *shortest = Some(case.into());
            }
            for &hunk in &self.hunks_of[block] {
                if !std::mem::replace(&mut has_run_hunk[hunk], true) {
                    add(&mut self.hunks[hunk]);
                }
            }
        }
    }

    pub fn has_run(&self, spot: &Spot) -> bool {
        self.shortest_case_through(spot).is_some()
    }

    pub fn shortest_case_through(&self, spot: &Spot) -> Option<&str> {
        spot.blocks.iter().filter_map(|&block| self.shortest_cases[block].as_deref()).min_by_key(|case| case.len())
    }

    pub fn is_regression(&self, id: &str) -> bool {
        let has_id =
            |known: &Regression| known.finding.record.id == id || known.first_ids.iter().any(|first| first == id);
        self.regressions.iter().any(has_id)
    }

    /// Tells whether it is new.
    pub fn add_regression(&mut self, finding: Finding, first_id: String) -> bool {
        let known = self.regressions.iter_mut().find(|known| known.finding.record.id == finding.record.id);
        if let Some(known) = known {
            known.first_ids.push(first_id);
            return false;
        }
        self.regressions.push(Regression { finding, first_ids: vec![first_id], after: self.elapsed() });
        true
    }

    pub fn other(&mut self, failure: &Failure) -> Option<&mut OtherFailure> {
        self.others.iter_mut().find(|other| other.failure.signature == failure.signature)
    }

    pub fn add_other(&mut self, failure: &Failure, innocence: Innocence, case: String) {
        match self.other(failure) {
            Some(other) => other.count += 1,
            None => self.others.push(OtherFailure { failure: failure.clone(), innocence, count: 1, sample: case }),
        }
    }

    pub fn add_difference(&mut self, kind: String, case: &str) {
        if self.differences.get(&kind).is_none_or(|kept| case.len() < kept.len()) {
            self.differences.insert(kind, case.into());
        }
        if self.differences.len() > KEPT_DIFFERENCES
            && let Some((longest, _)) = self.differences.iter().max_by_key(|(_, case)| case.len())
        {
            self.differences.remove(&longest.clone());
        }
    }

    pub fn status(&self, map: &CodeMap) -> String {
        let spots = map.spots().filter(|spot| spot.has_code());
        let unreached = spots.filter(|spot| !self.has_run(spot)).count();
        let Cases { cases, differing, .. } = self.patch;
        format!(
            "{} s: {} cases, {cases} through the patch, {differing} with another result; lines unreached: {unreached}, regressions: {}",
            self.elapsed().as_secs(),
            self.cases,
            self.regressions.len()
        )
    }
}
