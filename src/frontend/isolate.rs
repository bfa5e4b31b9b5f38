//! Narrows a failure of a whole pipeline down to one pass, on the IR that this pass has received.
//!
//! The reducer does that by writing the pipeline out, which loses some settings and takes an `opt` that Rust's LLVM
//! lacks. `-opt-bisect-limit` needs neither: it stops the very same pipeline after any number of passes.

use anyhow::Result;

use super::diagnosis::Bug;
use super::pass_run::{ALL_PASSES, PassRun};
use crate::case::Pass;
use crate::check::refinement::{Comparison, compare};
use crate::check::{Checks, Effort, Kind, Oracle, Verdict};
use crate::exec::{Execution, Invocation, Outcome, Worker};
use crate::ir::Module;

/// The bug comes back as it is if no single pass shows it, as when it needs a stale analysis.
pub fn to_one_pass(mut bug: Bug) -> Result<Bug> {
    let kind = bug.failure.signature.kind;
    let is_one_known_pass = |pass: &&Pass| bug.llvm.catalogue().is_ok_and(|catalogue| catalogue.info(pass).is_some());
    let is_isolated = matches!(&bug.command.pipeline.passes()[..], [only] if is_one_known_pass(only));
    // Finding the pass that hangs would take as long as the hang again.
    if is_isolated || bug.command.generates_code() || kind.is_runaway() {
        return Ok(bug);
    }
    tracing::info!("looking for the pass that fails");
    // The witness is that of the one pass. The pipeline's own input may take far longer to get that far.
    if kind == Kind::Miscompile
        && Oracle::expecting(&bug.llvm, bug.limits, &bug.failure)
            .reproduce(&bug.ir, &bug.command, &bug.failure)?
            .is_none()
        && let Some(witness) = &mut bug.failure.witness
    {
        witness.effort = Effort::THOROUGH;
    }
    let mut search = Search { bug: &bug, worker: Worker::new(&bug.llvm) };
    let culprit = if kind == Kind::Miscompile { search.first_to_miscompile()? } else { search.last_to_start()? };
    let Some(culprit) = culprit else { return Ok(bug) };
    let Some(ir) = search.run(culprit.number - 1)?.outcome.into_output() else { return Ok(bug) };
    let effort = if kind == Kind::Miscompile { Effort::MANY_SAMPLES.on(Checks::MISCOMPILE) } else { None };
    let mut oracle = Oracle::new(&bug.llvm, bug.limits).with_effort(effort);
    for command in culprit.commands(bug.llvm.catalogue()?, &bug.command) {
        let failure = match oracle.judge(&ir, &command)? {
            Verdict::Failed(failure) if kind == Kind::Miscompile && failure.signature.kind == kind => Some(*failure),
            verdict => verdict.repeat_of(&bug.failure),
        };
        if let Some(failure) = failure {
            return Ok(Bug { ir, command, failure, ..bug });
        }
    }
    Ok(bug)
}

struct Search<'a> {
    bug: &'a Bug,
    worker: Worker,
}

impl Search<'_> {
    fn run(&mut self, limit: u32) -> Result<Execution> {
        let mut command = self.bug.command.with_flags_first(&[format!("-opt-bisect-limit={limit}")]);
        if self.bug.failure.signature.kind == Kind::BrokenIr {
            command = command.verifying_each();
        }
        let invocation = Invocation::new(self.bug.ir.as_bytes(), &command, self.bug.limits);
        self.worker.run(&Invocation { print: true, log: true, ..invocation })
    }

    fn last_to_start(&mut self) -> Result<Option<PassRun>> {
        let execution = self.run(ALL_PASSES)?;
        let log = if let Outcome::Crashed(crash) = &execution.outcome { &crash.log } else { &execution.log };
        Ok(PassRun::last_in(log))
    }

    fn module_after(&mut self, limit: u32) -> Result<Option<(Module, String)>> {
        let Execution { outcome, log, .. } = self.run(limit)?;
        Ok(outcome.into_output().and_then(|ir| Some((ir.parse().ok()?, log))))
    }

    fn first_to_miscompile(&mut self) -> Result<Option<PassRun>> {
        let effort = self.bug.failure.effort_to_repeat().unwrap_or_default();
        let (Some(mut wrong), Ok(source)) = (self.last_to_start()?, self.bug.ir.parse()) else { return Ok(None) };
        let mut right = 0;
        while wrong.number - right > 1 {
            let middle = right.midpoint(wrong.number);
            let Some((module, log)) = self.module_after(middle)? else { return Ok(None) };
            match (compare(&source, &module, effort), PassRun::last_in(&log)) {
                (Comparison::Agrees(_), _) => right = middle,
                (Comparison::Differs(_), Some(last)) if last.number == middle => wrong = last,
                // Only the end of a long log is kept.
                (Comparison::Differs(_), _) => return Ok(None),
            }
        }
        Ok(Some(wrong))
    }
}
