//! Where one pass fails on an analysis that another has left stale, names that other. It is the one to fix.

use anyhow::Result;

use super::effort::Effort;
use super::failure::Failure;
use super::oracle::Oracle;
use super::selection::Checks;
use super::signature::{Kind, family};
use super::verdict::Verdict;
use crate::case::{Command, LLVM_IR, Level, Pass, PassInfo, Step, is_standard_pipeline};
use crate::exec::{Limits, Llvm};

/// A longer pipeline is reduced first.
const MAX_PASSES: usize = 12;

impl Failure {
    /// Adds the pass to the signature, if the analysis can be shown to be stale. That a failure needs a cached
    /// analysis is not enough, since a cache may only be more precise.
    pub fn blame_staleness(&mut self, llvm: &Llvm, limits: Limits, ir: &str, command: &Command) -> Result<()> {
        let is_possible = command.tool.language == LLVM_IR && self.evidence.is_none();
        let passes = command.pipeline.passes().len();
        let has_standard = command.pipeline.passes().into_iter().any(is_standard_pipeline);
        if !is_possible || has_standard || self.signature.kind.is_runaway() || !(2..=MAX_PASSES).contains(&passes) {
            return Ok(());
        }
        let catalogue = llvm.catalogue()?;
        let level = |pass: &Pass| Some(catalogue.info(pass).map_or(Level::Function, |info| info.level));
        let steps = Vec::from_iter(command.pipeline.flatten().into_iter().map(|step| step.explicit(level)));
        let info = |step: &Step| catalogue.info(step.first_pass());
        let is_failing_verifier =
            |info: &PassInfo| info.name.starts_with("verify<") && Some(&*info.class) == self.pass.as_deref();
        let verifier = steps.iter().find(|step| info(step).is_some_and(is_failing_verifier));
        let mut oracle = Oracle::expecting(llvm, limits, self);
        let mut examiner = Oracle::new(llvm, limits).with_effort(Effort::MANY_SAMPLES.on(Checks::STALE));
        for end in 1..steps.len() {
            let (prefix, rest) = steps.split_at(end);
            let last = &prefix[end - 1];
            let suspect = match info(last) {
                Some(info) if info.is_transform() => &info.class,
                // LLVM lists no pass of a plugin's.
                None if !["require", "invalidate"].contains(&&*last.first_pass().name) => &last.first_pass().name,
                _ => continue,
            };
            let culprit = if let Some(verifier) = verifier {
                let verified = command.with_steps(prefix.iter().chain([verifier]).cloned());
                oracle.reproduce(ir, &verified, self)?.map(|_| suspect.to_string())
            } else {
                let failure = examiner.judge(ir, &command.with_steps(prefix.to_vec()))?.failure();
                failure.filter(|failure| failure.signature.kind == Kind::StaleAnalysis).and_then(|stale| stale.pass)
            };
            let Some(culprit) = culprit else { continue };
            let invalidate = Step::at(Level::Module, Pass::new("invalidate<all>"));
            let invalidated = command.with_steps(prefix.iter().chain([&invalidate]).chain(rest).cloned());
            if matches!(oracle.judge(ir, &invalidated)?, Verdict::Clean(_)) {
                self.signature.left_stale_by = Some(family(&culprit).into());
            }
            break;
        }
        Ok(())
    }

    /// The class of the pass to fix.
    pub fn culprit(&self) -> Option<&str> {
        self.signature.left_stale_by.as_deref().or(self.pass.as_deref())
    }
}
