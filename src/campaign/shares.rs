//! How much of a job's time may go to failures rather than to new cases: a third in all.

use std::time::{Duration, Instant};

use strum::EnumCount;

use crate::oracle::Kind;

#[derive(Clone, Copy, PartialEq, EnumCount)]
pub enum Chore {
    /// Reducing a failure that is new. It waits for its turn, where any other chore is skipped.
    News,
    /// Confirming a hang or a lack of memory, most of which are only slow or large.
    Runaway,
    /// Reducing a miscompile that looks known, since only its reduced case tells.
    Lookalike,
    /// Reducing a known failure again, in the hope of a smaller case.
    Shrinking,
}

impl Chore {
    pub fn of(kind: Kind, is_known: bool) -> Chore {
        match kind {
            _ if kind.is_runaway() => Chore::Runaway,
            _ if !is_known => Chore::News,
            Kind::Miscompile => Chore::Lookalike,
            _ => Chore::Shrinking,
        }
    }

    /// Its share, and the seconds that it may take before any share has built up.
    fn allowance(self) -> (f64, u64) {
        match self {
            Chore::News => (0.20, 30),
            Chore::Runaway | Chore::Lookalike => (0.05, 0),
            Chore::Shrinking => (0.02, 0),
        }
    }
}

pub struct Shares {
    started: Instant,
    spent: [Duration; Chore::COUNT],
    /// What the work that is left to a later hunt would have taken.
    postponed: [Duration; Chore::COUNT],
}

impl Shares {
    pub fn new() -> Shares {
        Shares { started: Instant::now(), spent: Default::default(), postponed: Default::default() }
    }

    pub fn allow(&self, chore: Chore) -> bool {
        let (share, head_start) = chore.allowance();
        let used = self.spent[chore as usize] + self.postponed[chore as usize];
        used <= Duration::from_secs(head_start) + self.started.elapsed().mul_f64(share)
    }

    pub fn charge(&mut self, chore: Chore, time: Duration) {
        self.spent[chore as usize] += time;
    }

    pub fn postpone(&mut self, chore: Chore, time: Duration) {
        self.postponed[chore as usize] += time;
    }

    pub fn spent(&self) -> Duration {
        self.spent.iter().sum()
    }
}
