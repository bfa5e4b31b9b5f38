//! Applies an edit to ever smaller chunks of the places where it could apply.

use std::ops::Range;

use crate::reducer::{Candidate, Reducer};

/// What the chunk width is divided by after a pass over the sites that accepted a chunk.
const DIVISOR_AFTER_PROGRESS: usize = 2;
/// Where no chunk could go, the needed sites are dense, and chunks of half the width would fail too.
const DIVISOR_AFTER_NO_PROGRESS: usize = 4;

/// Tells an edit where to apply. A site is a place where it could apply.
/// Sites are numbered in the order in which the edit asks about them.
pub struct Sites {
    chunk: Range<usize>,
    seen: usize,
}

impl Sites {
    /// Picks the sites whose numbers are in `chunk`, for applying an edit outside a [`Reducer`].
    pub fn new(chunk: Range<usize>) -> Sites {
        Sites { chunk, seen: 0 }
    }

    /// How many sites the edit has asked about.
    pub fn seen(&self) -> usize {
        self.seen
    }

    /// Counts one more site, and tells whether to edit it.
    pub fn pick(&mut self) -> bool {
        let site = self.seen;
        self.seen += 1;
        self.chunk.contains(&site)
    }
}

/// When a sweep gives up. An edit that fails at each of `n` sites takes `n` tests of size `n`, although another edit
/// may be able to remove all those sites in a few.
#[derive(Clone, Copy, Debug)]
pub struct Cutoff {
    /// A sweep over no more sites than this always runs to its end.
    pub few_sites: usize,
    /// Any other gives up after this many chunks in a row have been rejected.
    pub rejections: usize,
}

impl Cutoff {
    /// Every sweep runs to its end.
    pub const NEVER: Cutoff = Cutoff { few_sites: usize::MAX, rejections: usize::MAX };
}

/// How a sweep has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swept {
    /// Was any chunk accepted?
    pub changed: bool,
    /// Did the [`Cutoff`] leave sites untried?
    pub gave_up: bool,
}

/// The state of one sweep.
struct Sweep<F> {
    edit: F,
    cutoff: Cutoff,
    /// How many sites the best value has.
    sites: usize,
    /// How many chunks have been tried since the last that was accepted.
    rejections: usize,
}

impl<F> Sweep<F> {
    fn is_cut_off(&self) -> bool {
        self.sites > self.cutoff.few_sites && self.rejections >= self.cutoff.rejections
    }
}

/// The edited copy, and how many sites the edit saw.
fn apply<T: Clone>(value: &T, edit: impl Fn(&mut T, &mut Sites), chunk: Range<usize>) -> (T, usize) {
    let mut copy = value.clone();
    let mut sites = Sites::new(chunk);
    edit(&mut copy, &mut sites);
    (copy, sites.seen)
}

impl<T: Candidate, E: Send> Reducer<'_, T, E> {
    /// Tries an edit at all of its sites, then at halves of them, and so on down to each one alone.
    /// Tells whether anything was accepted; if not, no single site can be edited.
    ///
    /// Keeping `k` of `n` sites takes about `2k log(n/k)` tests, on candidates that shrink geometrically.
    pub fn sweep(&mut self, edit: impl Fn(&mut T, &mut Sites)) -> Result<bool, E> {
        Ok(self.sweep_until(Cutoff::NEVER, edit)?.changed)
    }

    /// A [`sweep`](Reducer::sweep) that may give up early, so that other edits get their turn.
    pub fn sweep_until(&mut self, cutoff: Cutoff, edit: impl Fn(&mut T, &mut Sites)) -> Result<Swept, E> {
        if self.is_stopped() {
            return Ok(Swept::default());
        }
        let (edited_everywhere, sites) = apply(self.best(), &edit, 0..usize::MAX);
        if sites == 0 {
            return Ok(Swept::default());
        }
        if self.attempt(edited_everywhere)? {
            return Ok(Swept { changed: true, gave_up: false });
        }
        let mut sweep = Sweep { edit, cutoff, sites, rejections: 1 };
        let mut width = sites;
        let mut divisor = DIVISOR_AFTER_PROGRESS;
        let mut changed = false;
        while width > 1 && !sweep.is_cut_off() && !self.is_stopped() {
            width = width.min(sweep.sites).div_ceil(divisor).max(1);
            let accepted = self.sweep_chunks(&mut sweep, width)?;
            changed |= accepted;
            divisor = if accepted { DIVISOR_AFTER_PROGRESS } else { DIVISOR_AFTER_NO_PROGRESS };
        }
        Ok(Swept { changed, gave_up: sweep.is_cut_off() })
    }

    /// Goes from the last chunk to the first, so that an accepted edit doesn't renumber the sites still to come.
    fn sweep_chunks(&mut self, sweep: &mut Sweep<impl Fn(&mut T, &mut Sites)>, width: usize) -> Result<bool, E> {
        let mut end = sweep.sites;
        let mut changed = false;
        loop {
            let accepted = self.search(|best| {
                if end == 0 || sweep.is_cut_off() {
                    return None;
                }
                let start = end.saturating_sub(width);
                let (candidate, _) = apply(best, &sweep.edit, start..end);
                end = start;
                sweep.rejections += 1;
                Some((start, candidate))
            })?;
            let Some(start) = accepted else { return Ok(changed) };
            changed = true;
            sweep.rejections = 0;
            (_, sweep.sites) = apply(self.best(), &sweep.edit, 0..0);
            end = start.min(sweep.sites);
        }
    }
}
