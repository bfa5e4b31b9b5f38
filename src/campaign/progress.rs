//! How far a job has come, or all jobs together.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::store::{Counts, add_counts};

/// Is this over 1%? Every LLVM refuses a few of our cases, so less than that is not worth a warning.
pub fn is_notable(part: u64, whole: u64) -> bool {
    part * 100 > whole
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    pub runs: u64,
    /// Runs that never reached the optimizer.
    pub rejected: u64,
    /// Those of them whose flags LLVM refused.
    pub refused_flags: u64,
    /// Runs whose result our parser could not read, so that nothing was compared.
    pub unread: u64,
    /// Runs that failed, mostly in a known way.
    pub failed: u64,
    /// Runs whose result was compared with their input, and those for which that proved something.
    pub compared: u64,
    pub conclusive: u64,
    /// The time that went to failures.
    pub reducing: Duration,
    pub edges: usize,
    /// New folders in `crashes/`.
    pub findings: usize,
    /// The failures that did not become findings.
    pub unconfirmed: Counts,
}

impl Progress {
    /// How many failures were set aside for each reason, the commonest first.
    pub fn set_aside(&self) -> Vec<(u64, &str)> {
        let mut counts = Vec::from_iter(self.unconfirmed.iter().map(|(reason, &count)| (count, reason.as_str())));
        counts.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        counts
    }

    /// The signs of an LLVM that is newer than we are, each if it concerns over 1% of the runs.
    pub fn mismatches(&self) -> Vec<String> {
        let counts = [
            (self.unread, "with an output that optfuzz cannot read"),
            (self.refused_flags, "with a flag that LLVM refuses"),
        ];
        let notable = counts.into_iter().filter(|&(count, _)| is_notable(count, self.runs));
        notable.map(|(count, what)| format!("{:.1}% {what}", 100.0 * count as f64 / self.runs as f64)).collect()
    }
}

impl std::ops::AddAssign<&Progress> for Progress {
    fn add_assign(&mut self, other: &Progress) {
        self.runs += other.runs;
        self.rejected += other.rejected;
        self.refused_flags += other.refused_flags;
        self.unread += other.unread;
        self.failed += other.failed;
        self.compared += other.compared;
        self.conclusive += other.conclusive;
        self.reducing += other.reducing;
        // Jobs share their cases, so each has nearly all edges.
        self.edges = self.edges.max(other.edges);
        self.findings += other.findings;
        add_counts(&mut self.unconfirmed, &other.unconfirmed);
    }
}

#[test]
fn a_mismatch_is_shown_once_it_passes_one_percent() {
    let progress = Progress { runs: 1000, unread: 170, refused_flags: 10, ..Progress::default() };
    assert_eq!(progress.mismatches(), ["17.0% with an output that optfuzz cannot read"]);
}
