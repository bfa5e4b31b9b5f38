//! The result of a review, as its JSON has it.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::differences::Difference;
use super::gaps::gaps;
use super::map::{MappedHunk, Spot, SpotKind};
use super::plan::Plan;
use super::tally::{Cases, OtherFailure, Regression, Tally};
use crate::report;
use crate::store::{Build, Counts};
use crate::triage::Innocence;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Conclusion {
    Regression,
    /// And every changed line that has code has run.
    NothingFound,
    /// Nothing was found, but some changed code did not run, or is not known to have.
    Incomplete,
    /// The patch changes only tests, comments or other files.
    NoCodeChanged,
}

#[derive(Serialize)]
pub struct Summary {
    pub verdict: Conclusion,
    pub llvm: Build,
    pub baseline: Option<Build>,
    pub seed: u64,
    pub seconds: f64,
    pub cases: u64,
    /// The cases that have run changed code, if any of that is watched.
    pub through_patch: Option<Cases>,
    /// How many have another result than on the baseline.
    pub differing: u64,
    pub lines: Lines,
    pub hunks: Vec<HunkEntry>,
    pub regressions: Vec<RegressionEntry>,
    pub other_failures: Vec<OtherEntry>,
    /// The failures that did not repeat, by reason.
    pub unconfirmed: Counts,
    /// How many cases crash only the baseline.
    pub fixed: u64,
    pub differences: Vec<Difference>,
    /// Why the verdict would be incomplete.
    pub gaps: Vec<String>,
    pub notes: Vec<String>,
    pub folder: PathBuf,
}

/// The changed lines that have code, with the neighbours that stand in for removals.
#[derive(Serialize)]
pub struct Lines {
    pub changed: usize,
    pub reached: usize,
}

#[derive(Serialize)]
pub struct HunkEntry {
    pub file: PathBuf,
    pub first_line: u32,
    pub last_line: u32,
    /// None if it has no code that can be watched.
    #[serde(flatten)]
    pub cases: Option<Cases>,
    pub watched: Vec<SpotEntry>,
}

#[derive(Serialize)]
pub struct SpotEntry {
    pub kind: SpotKind,
    pub line: u32,
    pub text: String,
    /// None for a line that the compiler has left no code of its own.
    pub reached: Option<bool>,
}

#[derive(Serialize)]
pub struct RegressionEntry {
    pub id: String,
    pub title: String,
    /// From the start of the review until it was stored.
    pub seconds: f64,
    pub reduced: bool,
    pub case: String,
    pub message: String,
    pub folder: PathBuf,
    pub lit_test: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct OtherEntry {
    pub id: String,
    pub title: String,
    pub reason: Innocence,
    pub cases: u64,
    pub sample: PathBuf,
}

impl Summary {
    /// The paths of the lit tests and of the samples are left to the one who writes them.
    pub(super) fn new(
        plan: &Plan,
        tally: &Tally,
        time: Duration,
        differences: Vec<Difference>,
        folder: PathBuf,
    ) -> Summary {
        let map = &plan.map;
        let lines = Lines {
            changed: map.spots().filter(|spot| spot.is_line()).count(),
            reached: map.spots().filter(|spot| spot.is_line() && tally.has_run(spot)).count(),
        };
        let gaps = gaps(plan, tally);
        let verdict = if !tally.regressions.is_empty() {
            Conclusion::Regression
        } else if !gaps.is_empty() {
            Conclusion::Incomplete
        } else if map.changes_code() {
            Conclusion::NothingFound
        } else {
            Conclusion::NoCodeChanged
        };
        Summary {
            verdict,
            llvm: Build::of(&plan.llvm),
            baseline: plan.baseline.as_ref().map(Build::of),
            seed: plan.settings.seed,
            seconds: time.as_secs_f64(),
            cases: tally.cases,
            through_patch: map.is_watched().then_some(tally.patch),
            differing: tally.patch.differing,
            lines,
            hunks: map
                .hunks
                .iter()
                .zip(&tally.hunks)
                .map(|(hunk, &cases)| HunkEntry::new(hunk, cases, tally))
                .collect(),
            regressions: tally.regressions.iter().map(RegressionEntry::new).collect(),
            other_failures: tally.others.iter().map(OtherEntry::new).collect(),
            unconfirmed: tally.unconfirmed.clone(),
            fixed: tally.fixed,
            differences,
            gaps,
            notes: plan.notes.clone(),
            folder,
        }
    }

    pub fn has_regression(&self) -> bool {
        self.verdict == Conclusion::Regression
    }

    pub fn json(&self) -> Result<String> {
        Ok(serde_json::to_string(self)? + "\n")
    }
}

impl HunkEntry {
    fn new(hunk: &MappedHunk, cases: Cases, tally: &Tally) -> HunkEntry {
        let entry = |spot: &Spot| SpotEntry {
            kind: spot.kind,
            line: spot.line,
            text: spot.text.clone(),
            reached: spot.has_code().then(|| tally.has_run(spot)),
        };
        HunkEntry {
            file: hunk.file.clone(),
            first_line: hunk.lines[0],
            last_line: hunk.lines[1],
            cases: hunk.is_watched().then_some(cases),
            watched: hunk.spots.iter().map(entry).collect(),
        }
    }
}

impl RegressionEntry {
    fn new(Regression { finding, after, .. }: &Regression) -> RegressionEntry {
        RegressionEntry {
            id: finding.record.id.clone(),
            title: report::title(&finding.record.failure),
            seconds: after.as_secs_f64(),
            reduced: finding.record.reduced,
            case: finding.case.clone(),
            message: finding.record.failure.message.clone(),
            folder: finding.folder.clone(),
            lit_test: None,
        }
    }
}

impl OtherEntry {
    fn new(other: &OtherFailure) -> OtherEntry {
        OtherEntry {
            id: other.failure.signature.id(),
            title: report::title(&other.failure),
            reason: other.innocence,
            cases: other.count,
            sample: PathBuf::new(),
        }
    }
}
