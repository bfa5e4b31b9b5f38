//! Finds the pass of an MLIR pipeline that moves an operation illegally, or that is the first to break the IR.

use anyhow::{Result, anyhow};

use super::motion::motion;
use super::{Failure, Oracle, Verdict};
use crate::case::Command;
use crate::llvm::{Cause, Crash, Job, Outcome, Rejection};
use crate::mlir::Module;

/// A command with only its first passes.
fn prefix(command: &Command, count: usize) -> Command {
    command.with_steps(command.pipeline.flatten().into_iter().take(count))
}

impl Oracle {
    /// The failure of a pass before the last that leaves broken IR. The tool verifies nothing after a pass that says it
    /// has changed nothing, so a later pass fails in its place.
    pub(super) fn earlier_breakage(&mut self, job: &Job) -> Result<Option<Failure>> {
        let passes = job.command.pipeline.passes();
        for (count, pass) in (1..passes.len()).zip(passes) {
            let first = Job { command: &prefix(job.command, count), print: true, coverage: false, ..*job };
            let Outcome::Finished(printed) = self.worker.run(&first)? else { break };
            let reread = self.worker.run(&Job::new(printed.as_bytes(), &prefix(job.command, 0), job.limits))?;
            if let Outcome::Rejected(Rejection::Syntax(message)) = reread
                && let Some((_, complaint)) = message.rsplit_once("error: ").filter(|_| message.starts_with("line "))
                // A pass can load a dialect that the tool cannot read.
                && !complaint.contains("unregistered dialect")
            {
                let log = Crash::log_of(&pass.name, complaint);
                return Ok(Some(Failure::new(&Crash { cause: Cause::BrokenIr, log, frames: Vec::new() })));
            }
        }
        Ok(None)
    }

    /// The verdict on a job of MLIR that has run clean and left `optimized`.
    pub(super) fn judge_motion(&mut self, job: &Job, optimized: String) -> Result<Verdict> {
        let (ir, prefix) = (String::from_utf8_lossy(job.ir), |count| prefix(job.command, count));
        // A flag can split the file, which changes its locations.
        let written = ir.parse().ok().filter(|_| job.command.flags.is_empty());
        let before = written.map_or_else(|| self.mlir_after(&ir, &prefix(0)), |it| Ok(Ok(it)))?;
        if let (Ok(mut input), Ok(after)) = (before, optimized.parse::<Module>())
            && motion(&input, &after).is_some()
        {
            // An earlier pass may have made it legal, so each is judged by its own input.
            for (count, pass) in (1..).zip(job.command.pipeline.passes()) {
                let Ok(output) = self.mlir_after(&ir, &prefix(count))? else { break };
                if let Some(motion) = motion(&input, &output) {
                    return Ok(Verdict::of_failure(Failure::illegal_motion(&pass.name, &motion)));
                }
                input = output;
            }
        }
        Ok(Verdict::Clean(optimized))
    }

    /// What a command leaves of IR in either syntax, or else why it leaves nothing.
    pub fn mlir_after(&mut self, ir: &str, command: &Command) -> Result<Result<Module>> {
        Ok(match self.judge_run(&Job { print: true, ..Job::new(ir.as_bytes(), command, self.limits) })? {
            Verdict::Clean(printed) => printed.parse(),
            verdict => Err(anyhow!("{verdict}")),
        })
    }

    /// The same in the syntax that people read, and without the module that the tool puts around it.
    pub fn custom_syntax(&mut self, ir: &str, command: &Command) -> Result<Option<String>> {
        let job = Job { print: true, generic: false, ..Job::new(ir.as_bytes(), command, self.limits) };
        let Outcome::Finished(printed) = self.worker.run(&job)? else { return Ok(None) };
        let printed = printed.trim_end();
        let parts = printed.split_once("module {\n").filter(|it| it.0.is_empty() || it.0.ends_with('\n'));
        let Some((aliases, body)) = parts.and_then(|(aliases, rest)| Some((aliases, rest.strip_suffix('}')?))) else {
            return Ok(Some(format!("{printed}\n")));
        };
        Ok(Some(
            aliases.to_owned()
                + &String::from_iter(body.split_inclusive('\n').map(|it| it.strip_prefix("  ").unwrap_or(it))),
        ))
    }
}
