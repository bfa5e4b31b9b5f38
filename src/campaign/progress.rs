//! How far a job has come, or all jobs together.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Is this over 1%? Below that, what we and an LLVM fail to agree on is not worth the user's attention.
pub fn is_notable(part: u64, whole: u64) -> bool {
    part * 100 > whole
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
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
}

impl Progress {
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

impl std::ops::Add for Progress {
    type Output = Progress;

    fn add(self, other: Progress) -> Progress {
        Progress {
            runs: self.runs + other.runs,
            rejected: self.rejected + other.rejected,
            refused_flags: self.refused_flags + other.refused_flags,
            unread: self.unread + other.unread,
            failed: self.failed + other.failed,
            compared: self.compared + other.compared,
            conclusive: self.conclusive + other.conclusive,
            reducing: self.reducing + other.reducing,
            // Jobs share their cases, so each has nearly all edges.
            edges: self.edges.max(other.edges),
            findings: self.findings + other.findings,
        }
    }
}

#[test]
fn a_mismatch_is_shown_once_it_passes_one_percent() {
    let progress = Progress { runs: 1000, unread: 170, refused_flags: 10, ..Progress::default() };
    assert_eq!(progress.mismatches(), ["17.0% with an output that optfuzz cannot read"]);
}
