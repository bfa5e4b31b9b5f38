//! How far a job has come, or all jobs together.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    pub runs: u64,
    /// Runs that never reached the optimizer.
    pub rejected: u64,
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

impl std::ops::Add for Progress {
    type Output = Progress;

    fn add(self, other: Progress) -> Progress {
        Progress {
            runs: self.runs + other.runs,
            rejected: self.rejected + other.rejected,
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
