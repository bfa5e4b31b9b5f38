//! Where one pass fails only after another has run, finds the cached analysis that links the two.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::Reduction;
use crate::case::{Level, Pass, PassInfo, Step};
use crate::oracle::Verdict;

fn step_for(verb: &str, analysis: &PassInfo) -> Step {
    Step::at(analysis.level, Pass::new(&format!("{verb}<{}>", analysis.required().unwrap_or_default())))
}

impl Reduction<'_> {
    /// The `require<…>` of the analysis whose invalidation between two passes hides the failure.
    pub(super) fn stale_analysis(&mut self) -> Result<Option<PassInfo>> {
        let passes = self.reducer.best().command.pipeline.passes().len();
        if passes < 2 {
            return Ok(None);
        }
        let llvm = self.oracle.llvm().clone();
        let analyses = llvm.catalogue()?.passes.iter().filter(|it| it.required().is_some());
        // Invalidating the dominator tree takes MemorySSA with it, so those that depend on most come first.
        let analyses = analyses.filter(|it| matches!(it.level, Level::Function | Level::Module));
        let analyses = analyses.sorted_by_key(|it| (it.level == Level::Module, Reverse(it.analyses.len())));
        let analyses = analyses.filter(|it| it.required() != Some("pass-instrumentation")).collect_vec();
        for gap in (1..passes).rev() {
            if !self.hides(gap, &analyses)? || self.hides(gap, &[])? {
                continue;
            }
            let (mut too_few, mut enough) = (0, analyses.len());
            while enough - too_few > 1 {
                let middle = too_few.midpoint(enough);
                *(if self.hides(gap, &analyses[..middle])? { &mut enough } else { &mut too_few }) = middle;
            }
            if self.hides(gap, &analyses[too_few..enough])? {
                return Ok(Some(analyses[too_few].clone()));
            }
        }
        Ok(None)
    }

    /// One step for each pass of the best case, such that a step of any level may go between them.
    fn explicit_steps(&self) -> Result<Vec<Step>> {
        let catalogue = self.oracle.llvm().catalogue()?;
        let level = |pass: &Pass| Some(catalogue.info(pass)?.level);
        Ok(self.reducer.best().command.pipeline.flatten().into_iter().map(|it| it.explicit(level)).collect())
    }

    /// Does the best case run clean with these analyses invalidated after its first `gap` passes?
    fn hides(&mut self, gap: usize, analyses: &[&PassInfo]) -> Result<bool> {
        if self.reducer.is_stopped() {
            return Ok(false);
        }
        let best = self.reducer.best();
        let mut steps = self.explicit_steps()?;
        // Splitting an adaptor can hide a failure by itself, so it is split even with nothing to invalidate.
        let split = Step::at(Level::Function, Pass::new("no-op-function"));
        steps.splice(gap..gap, analyses.iter().map(|it| step_for("invalidate", it)).chain([split]));
        let (ir, command) = (best.module.to_string(), best.command.with_steps(steps));
        self.oracle.limits = self.budget.limits(ir.lines().count(), &command);
        Ok(matches!(self.oracle.judge(&ir, &command)?, Verdict::Clean(_)))
    }

    /// Puts `require<…>` or `print<…>` in place of the passes that only fill the cache. A printer also makes queries.
    pub(super) fn replace_cache_filler(&mut self) -> Result<()> {
        let Some(analysis) = self.stale_analysis()? else { return Ok(()) };
        let best = self.reducer.best().clone();
        let steps = self.explicit_steps()?;
        for end in (1..steps.len()).rev() {
            let (prefix, rest) = steps.split_at(end);
            let modules = [best.module.clone()].into_iter().chain(self.baked(&best.module, prefix)?);
            let fillers = ["require", "print"].map(|verb| step_for(verb, &analysis));
            let candidates = fillers
                .into_iter()
                .cartesian_product(modules.collect_vec())
                .map(|(filler, module)| best.with_steps([filler].into_iter().chain(rest.iter().cloned()), module));
            if self.reducer.first_of(candidates)?.is_some() {
                break;
            }
        }
        Ok(())
    }
}
