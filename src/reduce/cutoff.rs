//! Limits how long one edit is tried, so that an edit that fails all over a large case doesn't delay the others.
//!
//! A sweep gives up after a number of rejections in a row. That number grows whenever a whole round of edits accepts
//! nothing, until no sweep gives up.

use anyhow::Result;
use optfuzz_reducer::{Candidate, Cutoff, Reducer, Sites};

/// Most cases have fewer sites than this for any edit. 32 rejections take a sweep down to chunks of a 32nd.
const FIRST_CUTOFF: Cutoff = Cutoff { few_sites: 100, rejections: 32 };
/// A sweep that accepts nothing makes its chunks four times smaller, so each raise lets it try one more chunk size.
const GROWTH_FACTOR: usize = 4;

pub struct GrowingCutoff {
    cutoff: Cutoff,
    /// Has a sweep of this round given up?
    gave_up: bool,
}

impl GrowingCutoff {
    pub fn new() -> GrowingCutoff {
        GrowingCutoff { cutoff: FIRST_CUTOFF, gave_up: false }
    }

    pub fn start_round(&mut self) {
        self.gave_up = false;
    }

    /// Sweeps an edit over its sites under the current cutoff. Returns whether any candidate was accepted.
    pub fn sweep<T: Candidate>(
        &mut self,
        reducer: &mut Reducer<T, anyhow::Error>,
        edit: impl Fn(&mut T, &mut Sites),
    ) -> Result<bool> {
        let swept = reducer.sweep_until(self.cutoff, edit)?;
        self.gave_up |= swept.gave_up;
        Ok(swept.changed)
    }

    /// Raises the cutoff if a sweep of this round gave up. Returns whether it did, so that another round is worthwhile.
    pub fn raise(&mut self) -> bool {
        if self.gave_up {
            self.cutoff.rejections = self.cutoff.rejections.saturating_mul(GROWTH_FACTOR);
        }
        self.gave_up
    }
}
