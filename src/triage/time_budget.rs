//! How much of a job's time may go to failures rather than to new cases: a third in all.

use std::time::{Duration, Instant};

use strum::EnumCount;

use crate::check::Kind;

#[derive(Clone, Copy, PartialEq, EnumCount)]
pub enum Task {
    /// Reducing a failure that is new. It waits for its turn, where any other task is skipped.
    NewFailure,
    /// Confirming a hang or a lack of memory, most of which are only slow or large.
    Runaway,
    /// Reducing a failure that looks known, since only its reduced case tells.
    Lookalike,
    /// Reducing a known failure again, in the hope of a smaller case.
    Shrinking,
}

impl Task {
    pub fn of(kind: Kind, is_known: bool) -> Task {
        match kind {
            _ if kind.is_runaway() => Task::Runaway,
            _ if !is_known => Task::NewFailure,
            _ if kind.is_signed_when_reduced() => Task::Lookalike,
            _ => Task::Shrinking,
        }
    }

    /// Its share, and the seconds that it may take before any share has built up.
    fn allowance(self) -> (f64, u64) {
        match self {
            Task::NewFailure => (0.20, 30),
            Task::Runaway | Task::Lookalike => (0.05, 0),
            Task::Shrinking => (0.02, 0),
        }
    }
}

pub struct TimeBudget {
    started: Instant,
    spent: [Duration; Task::COUNT],
    /// What the work that is left to a later hunt would have taken.
    postponed: [Duration; Task::COUNT],
}

impl TimeBudget {
    pub fn new() -> TimeBudget {
        TimeBudget { started: Instant::now(), spent: Default::default(), postponed: Default::default() }
    }

    pub fn allows(&self, task: Task) -> bool {
        let (share, head_start) = task.allowance();
        let used = self.spent[task as usize] + self.postponed[task as usize];
        used <= Duration::from_secs(head_start) + self.started.elapsed().mul_f64(share)
    }

    pub fn charge(&mut self, task: Task, time: Duration) {
        self.spent[task as usize] += time;
    }

    pub fn postpone(&mut self, task: Task, time: Duration) {
        self.postponed[task as usize] += time;
    }

    pub fn spent(&self) -> Duration {
        self.spent.iter().sum()
    }
}
