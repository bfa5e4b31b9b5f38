//! Applies an edit to ever smaller chunks of the places where it could apply.

use std::ops::Range;

use crate::{Candidate, Reducer};

/// Tells an edit where to apply. Sites are numbered in the order in which the edit asks about them.
pub struct Sites {
    chunk: Range<usize>,
    seen: usize,
}

impl Sites {
    /// Counts one more site, and tells whether to edit it.
    pub fn pick(&mut self) -> bool {
        self.seen += 1;
        self.chunk.contains(&(self.seen - 1))
    }
}

/// The edited copy, and how many sites the edit saw.
fn apply<T: Clone>(value: &T, edit: impl Fn(&mut T, &mut Sites), chunk: Range<usize>) -> (T, usize) {
    let (mut copy, mut sites) = (value.clone(), Sites { chunk, seen: 0 });
    edit(&mut copy, &mut sites);
    (copy, sites.seen)
}

impl<T: Candidate, E: Send> Reducer<'_, T, E> {
    /// Tries an edit at all of its sites, then at halves of them, and so on down to each one alone.
    /// Tells whether anything was accepted; if not, no single site can be edited.
    ///
    /// Keeping `k` of `n` sites takes about `2k log(n/k)` tests, on candidates that shrink geometrically.
    pub fn sweep(&mut self, edit: impl Fn(&mut T, &mut Sites)) -> Result<bool, E> {
        if self.is_stopped() {
            return Ok(false);
        }
        let (everywhere, mut count) = apply(self.best(), &edit, 0..usize::MAX);
        if count == 0 {
            return Ok(false);
        }
        if self.attempt(everywhere)? {
            return Ok(true);
        }
        let (mut width, mut changed, mut divisor) = (count, false, 2);
        while width > 1 && !self.is_stopped() {
            width = width.min(count).div_ceil(divisor).max(1);
            let accepted = self.sweep_chunks(&edit, width, &mut count)?;
            changed |= accepted;
            // Where no chunk could go, needed sites are dense, and chunks of half the width would fail too.
            divisor = if accepted { 2 } else { 4 };
        }
        Ok(changed)
    }

    /// Goes from the last chunk to the first, so that an accepted edit doesn't renumber the sites still to come.
    fn sweep_chunks(&mut self, edit: impl Fn(&mut T, &mut Sites), width: usize, count: &mut usize) -> Result<bool, E> {
        let (mut end, mut changed) = (usize::MAX, false);
        loop {
            let accepted = self.search(|best| {
                let chunk = end.min(*count).saturating_sub(width)..end.min(*count);
                end = chunk.start;
                (!chunk.is_empty()).then(|| (chunk.start, apply(best, &edit, chunk).0))
            })?;
            let Some(start) = accepted else { return Ok(changed) };
            (end, changed) = (start, true);
            *count = apply(self.best(), &edit, 0..0).1;
        }
    }
}
