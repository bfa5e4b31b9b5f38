//! Keeps an edit that fails all over a large case from holding up the edits after it.
//!
//! Sweeps give up early at first. They get longer only when no edit makes progress, until none gives up.

use anyhow::Result;
use optfuzz_reducer::{Candidate, Cutoff, Reducer, Sites};

/// Most cases have fewer sites than this for any edit. 32 rejections take a sweep down to chunks of a 32nd.
const FIRST_CUTOFF: Cutoff = Cutoff { few_sites: 100, rejections: 32 };
/// A sweep that accepts nothing makes its chunks four times smaller, so this allows one more size.
const GROWTH: usize = 4;

pub struct Sweeper {
    cutoff: Cutoff,
    /// Has a sweep of this round given up?
    gave_up: bool,
}

impl Sweeper {
    pub fn new() -> Sweeper {
        Sweeper { cutoff: FIRST_CUTOFF, gave_up: false }
    }

    pub fn start_round(&mut self) {
        self.gave_up = false;
    }

    /// Tells whether anything was accepted.
    pub fn sweep<T: Candidate>(
        &mut self,
        reducer: &mut Reducer<T, anyhow::Error>,
        edit: impl Fn(&mut T, &mut Sites),
    ) -> Result<bool> {
        let swept = reducer.sweep_until(self.cutoff, edit)?;
        self.gave_up |= swept.gave_up;
        Ok(swept.changed)
    }

    /// Allows longer sweeps if one of this round gave up, and tells whether one did.
    pub fn raise_cutoff(&mut self) -> bool {
        if self.gave_up {
            self.cutoff.rejections = self.cutoff.rejections.saturating_mul(GROWTH);
        }
        self.gave_up
    }
}
