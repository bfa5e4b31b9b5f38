//! Where one pass fails only after another has run, finds the cached analysis that links the two.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::reduction::Reduction;
use crate::case::{Level, Pass, PassInfo, Step};
use crate::check::Verdict;

/// `verb<analysis>`, such as `invalidate<domtree>`, in the adaptors that it needs.
fn analysis_step(verb: &str, analysis: &PassInfo) -> Step {
    Step::at(analysis.level, Pass::new(&format!("{verb}<{}>", analysis.required().unwrap_or_default())))
}

/// Is this the `require<…>` of a function or module analysis that a pass could leave stale?
fn can_be_invalidated(pass: &PassInfo) -> bool {
    matches!(pass.level, Level::Function | Level::Module)
        && pass.required().is_some_and(|name| name != "pass-instrumentation")
}

impl Reduction<'_> {
    /// The `require<…>` of the analysis whose invalidation between two passes hides the failure.
    pub(super) fn stale_analysis(&mut self) -> Result<Option<PassInfo>> {
        let passes = self.reducer.best().command.pipeline.passes().len();
        if passes < 2 {
            return Ok(None);
        }
        let llvm = self.oracle.llvm().clone();
        let mut analyses = llvm.catalogue()?.passes.iter().filter(|pass| can_be_invalidated(pass)).collect_vec();
        // Invalidating the dominator tree also invalidates MemorySSA, so analyses with more dependencies come first.
        analyses.sort_by_key(|analysis| (analysis.level == Level::Module, Reverse(analysis.analyses.len())));
        for position in (1..passes).rev() {
            if !self.invalidation_hides_failure(position, &analyses)?
                || self.invalidation_hides_failure(position, &[])?
            {
                continue;
            }
            // Bisect for the shortest prefix of the analyses that hides it.
            let mut too_few = 0;
            let mut enough = analyses.len();
            while enough - too_few > 1 {
                let middle = too_few.midpoint(enough);
                if self.invalidation_hides_failure(position, &analyses[..middle])? {
                    enough = middle;
                } else {
                    too_few = middle;
                }
            }
            if self.invalidation_hides_failure(position, &analyses[too_few..enough])? {
                return Ok(Some(analyses[too_few].clone()));
            }
        }
        Ok(None)
    }

    /// One step for each pass of the best case, such that a step of any level may go between them.
    fn explicit_steps(&self) -> Result<Vec<Step>> {
        let catalogue = self.oracle.llvm().catalogue()?;
        let level = |pass: &Pass| Some(catalogue.info(pass)?.level);
        Ok(self.reducer.best().command.pipeline.flatten().into_iter().map(|step| step.explicit(level)).collect())
    }

    /// Does the best case run clean with these analyses invalidated after its first `position` passes?
    fn invalidation_hides_failure(&mut self, position: usize, analyses: &[&PassInfo]) -> Result<bool> {
        if self.reducer.is_stopped() {
            return Ok(false);
        }
        let best = self.reducer.best();
        let mut steps = self.explicit_steps()?;
        // Splitting an adaptor can hide a failure by itself, so it is split even with nothing to invalidate.
        let split = Step::at(Level::Function, Pass::new("no-op-function"));
        steps.splice(
            position..position,
            analyses.iter().map(|analysis| analysis_step("invalidate", analysis)).chain([split]),
        );
        let ir = best.module.to_string();
        let command = best.command.with_steps(steps);
        self.oracle.limits = self.budget.limits(ir.lines().count(), &command);
        Ok(matches!(self.oracle.judge(&ir, &command)?, Verdict::Clean(_)))
    }

    /// Replaces the passes that only compute the stale analysis by its `require<…>`, or else by its `print<…>`, which also
    /// fills the caches of a lazy analysis.
    pub(super) fn replace_cache_filler(&mut self) -> Result<()> {
        let Some(analysis) = self.stale_analysis()? else { return Ok(()) };
        let best = self.reducer.best().clone();
        let steps = self.explicit_steps()?;
        for end in (1..steps.len()).rev() {
            let (prefix, rest) = steps.split_at(end);
            let mut modules = vec![best.module.clone()];
            modules.extend(self.module_after(&best.module, prefix)?);
            let candidates = ["require", "print"].into_iter().cartesian_product(modules).map(|(verb, module)| {
                let mut steps = vec![analysis_step(verb, &analysis)];
                steps.extend_from_slice(rest);
                best.with_steps(steps, module)
            });
            if self.reducer.first_of(candidates)?.is_some() {
                break;
            }
        }
        Ok(())
    }
}
