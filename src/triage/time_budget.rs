//! How much of a job's time may go to failures rather than to new cases: about a third in all.

use std::time::{Duration, Instant};

use strum::EnumCount;

use crate::check::Kind;

/// A hunt may spend this share of its time so far on what still waits at its end.
const SHARE_AT_THE_END: f64 = 0.15;
/// How much longer than the average the failures that wait may take.
const MARGIN_AT_THE_END: f64 = 1.5;

/// What earlier cases with a signature have led to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Standing {
    #[default]
    New,
    /// It is stored, or has led to a finding under another signature.
    Known,
    /// Its last case had the cause of another finding. The next may have a cause of its own.
    Duplicate,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumCount)]
pub enum Task {
    /// Reducing a failure that is new. It waits for its turn, where any other task is skipped.
    NewFailure,
    /// Confirming a hang or a lack of memory, most of which are only slow or large.
    Runaway,
    /// Reducing a failure that looks known, since only its reduced case tells. One that turns out new counts as such.
    Lookalike,
    /// Reducing a known failure again, in the hope of a smaller case.
    Shrinking,
}

impl Task {
    pub fn of(kind: Kind, standing: Standing) -> Task {
        match standing {
            Standing::Duplicate => Task::Lookalike,
            _ if kind.is_runaway() => Task::Runaway,
            Standing::New => Task::NewFailure,
            Standing::Known if kind.is_signed_when_reduced() => Task::Lookalike,
            Standing::Known => Task::Shrinking,
        }
    }

    /// Its share, and the seconds that it may take before any share has built up.
    fn allowance(self) -> (f64, u64) {
        match self {
            Task::NewFailure => (0.26, 30),
            Task::Runaway => (0.03, 0),
            Task::Lookalike => (0.025, 0),
            Task::Shrinking => (0.01, 0),
        }
    }
}

pub struct TimeBudget {
    started: Instant,
    spent: [Duration; Task::COUNT],
    new_failures: u32,
    /// What the work that is left to a later hunt would have taken.
    postponed: [Duration; Task::COUNT],
}

impl TimeBudget {
    pub fn new() -> TimeBudget {
        TimeBudget {
            started: Instant::now(),
            spent: Default::default(),
            new_failures: 0,
            postponed: Default::default(),
        }
    }

    pub fn allows(&self, task: Task) -> bool {
        let (share, head_start) = task.allowance();
        let used = self.spent[task as usize] + self.postponed[task as usize];
        used <= Duration::from_secs(head_start) + self.started.elapsed().mul_f64(share)
    }

    /// Is only as much time `left` as it takes to reduce the new failures that wait? New cases would only add to those.
    pub fn is_needed_for(&self, waiting: usize, left: Duration) -> bool {
        let usual = self.spent[Task::NewFailure as usize] / self.new_failures.max(1);
        left <= usual.mul_f64(waiting as f64 * MARGIN_AT_THE_END).min(self.started.elapsed().mul_f64(SHARE_AT_THE_END))
    }

    pub fn charge(&mut self, task: Task, time: Duration) {
        self.new_failures += u32::from(task == Task::NewFailure);
        self.spent[task as usize] += time;
    }

    pub fn postpone(&mut self, task: Task, time: Duration) {
        self.postponed[task as usize] += time;
    }

    pub fn spent(&self) -> Duration {
        self.spent.iter().sum()
    }
}

#[test]
fn a_duplicate_is_reduced_again_for_its_cause_and_a_known_failure_only_for_its_size() {
    let tasks =
        [Standing::New, Standing::Duplicate, Standing::Known].map(|standing| Task::of(Kind::Assertion, standing));
    assert_eq!(tasks, [Task::NewFailure, Task::Lookalike, Task::Shrinking]);
}

#[test]
fn the_end_of_a_hunt_goes_to_the_failures_that_wait() {
    let mut budget = TimeBudget { started: Instant::now() - Duration::from_secs(100), ..TimeBudget::new() };
    for _ in 0..60 {
        budget.charge(Task::NewFailure, Duration::from_secs(1));
    }
    let is_needed = |waiting, seconds_left| budget.is_needed_for(waiting, Duration::from_secs(seconds_left));
    assert!(is_needed(5, 6) && !is_needed(2, 6));
    assert!(!is_needed(1000, 90), "a large backlog takes the whole hunt");
}
