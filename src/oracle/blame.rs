//! Finds the first pass of a pipeline that breaks refinement.

use anyhow::Result;

use super::refinement::{Agreement, Comparison, compare, reassociable};
use super::{Effort, Failure, Oracle, Verdict, Witness};
use crate::case::{Command, Pass};
use crate::ir::Module;
use crate::llvm::Job;

/// Each pass stays within what its own input allows, as far as the interpreter can tell.
const NO_CULPRIT: &str = "the result differs, but no single pass can be shown to be at fault";
/// Why nothing was compared, if LLVM prints syntax that is newer than our parser.
pub const UNREAD_OUTPUT: &str = "optfuzz cannot read the IR that LLVM prints";

fn parse(ir: &[u8]) -> Option<Module> {
    str::from_utf8(ir).ok()?.parse().ok()
}

fn witness(before: &Module, after: &Module, effort: Effort) -> Option<Box<Witness>> {
    if let Comparison::Differs(witness) = compare(before, after, effort) { Some(witness) } else { None }
}

impl Oracle {
    /// The verdict on a job that has run clean and left `optimized`.
    pub(super) fn judge_result(&mut self, job: &Job, optimized: String, effort: Effort) -> Result<Verdict> {
        // As LLVM prints it, what no pass has touched reads the same as in the result.
        let before = if effort.is_thorough { self.after_passes(job, 0)? } else { parse(job.ir) };
        let Some((before, after)) = before.zip(optimized.parse().ok()) else {
            self.compared = Some(Agreement::nothing(UNREAD_OUTPUT));
            return Ok(Verdict::Clean(optimized));
        };
        if let Comparison::Agrees(agreement) = compare(&before, &after, effort) {
            self.compared = Some(agreement);
            return Ok(Verdict::Clean(optimized));
        }
        let pipeline = self.llvm().catalogue()?.expand(&job.command.pipeline);
        let expanded = Command { pipeline, ..job.command.clone() };
        // Written out, a default pipeline may not run as it did. Then it gets the blame as a whole.
        let is_faithful = expanded == *job.command
            || (self.after_passes(&Job { command: &expanded, ..*job }, usize::MAX)?)
                .is_some_and(|result| witness(&before, &result, effort).is_some());
        let command = if is_faithful { &expanded } else { job.command };
        let Some((pass, witness)) = self.culprit(&Job { command, ..*job }, effort)? else {
            return Ok(Verdict::Excused(NO_CULPRIT, None));
        };
        let info = self.llvm().catalogue()?.info(&pass);
        let class = info.map_or_else(|| pass.name.to_string(), |it| it.class.to_string());
        Ok(Verdict::of_failure(Failure::miscompile(Some(class), Witness { optimized, ..*witness })))
    }

    /// Bisects the pipeline's prefixes, which keeps the analyses that one pass leaves to the next.
    fn culprit(&mut self, job: &Job, effort: Effort) -> Result<Option<(Pass, Box<Witness>)>> {
        let passes = job.command.pipeline.passes();
        // LLVM upgrades old IR as it reads it, so what it prints is the source that counts.
        let Some(source) = self.after_passes(job, 0)? else { return Ok(None) };
        let (mut sound, mut broken, mut input) = (0, passes.len(), source.clone());
        while broken - sound > 1 {
            let middle = sound.midpoint(broken);
            match self.after_passes(job, middle)? {
                Some(module) if witness(&source, &module, effort).is_none() => (sound, input) = (middle, module),
                _ => broken = middle,
            }
        }
        let output = self.after_passes(job, broken)?;
        let effort = if sound == 0 { effort } else { effort.to_repeat() };
        let input = if job.command.flag("force-vector-width").is_some() { reassociable(input) } else { input };
        let witness = output.and_then(|output| witness(&input, &output, effort));
        Ok(passes.get(sound).copied().cloned().zip(witness))
    }

    fn after_passes(&mut self, job: &Job, count: usize) -> Result<Option<Module>> {
        let (mut command, mut kept) = (job.command.clone(), 0..count);
        command.pipeline.retain(&mut |_| kept.next().is_some());
        if count == 0 {
            command.pipeline = "no-op-module".parse()?;
        }
        Ok(match self.judge_run(&Job { command: &command, print: true, coverage: false, ..*job })? {
            Verdict::Clean(ir) => ir.parse().ok(),
            _ => None,
        })
    }

    /// Does the real `opt` leave IR that doesn't refine the case?
    pub(super) fn differs(job: &Job, optimized: &str) -> bool {
        let modules = parse(job.ir).zip(optimized.parse().ok());
        modules.is_some_and(|(before, after)| witness(&before, &after, Effort::THOROUGH).is_some())
    }

    /// The effort to spend on a command's result, unless it need not refine its input.
    pub(super) fn effort_for(&self, command: &Command) -> Option<Effort> {
        self.effort
            .filter(|_| !command.pipeline.steps.is_empty() && (command.tool.is_mlir() || command.exemption().is_none()))
    }
}
