//! An MLIR tool verifies nothing after a pass that says it has changed nothing. If that pass has broken the IR all
//! the same, a later one fails in its place.

use anyhow::Result;

use super::crash::answer_to;
use crate::case::{Command, MLIR};
use crate::check::crash_log;
use crate::check::excuses::excuse_for;
use crate::check::interface::{Answer, Check, Run, output_under};
use crate::exec::{Cause, Crash, Job, Outcome, Rejection, Worker};

pub struct UnverifiedPass;

impl Check for UnverifiedPass {
    fn applies_to(&self, command: &Command) -> bool {
        command.tool.language == MLIR
    }

    fn reads_output(&self) -> bool {
        false
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let job = run.job;
        match answer_to(&run.execution.outcome, job) {
            Answer::Fail(failure) if excuse_for(&failure, job).is_none() => {}
            _ => return Ok(Answer::Pass),
        }
        let passes = job.command.pipeline.passes();
        for (count, pass) in (1..passes.len()).zip(passes) {
            let Some(printed) = output_under(&job.command.first_passes(count), job, worker)? else { break };
            let only_read = job.command.first_passes(0);
            let reread = worker.run(&Job::new(printed.as_bytes(), &only_read, job.limits))?;
            if let Some(complaint) = complaint_of_verifier(&reread.outcome) {
                let log = Crash::log_of(&pass.name, complaint);
                let crash = Crash { cause: Cause::BrokenIr, log, frames: Vec::new() };
                return Ok(Answer::Fail(crash_log::read(&crash).into()));
            }
        }
        Ok(Answer::Pass)
    }
}

fn complaint_of_verifier(outcome: &Outcome) -> Option<&str> {
    let Outcome::Rejected(Rejection::Syntax(message)) = outcome else { return None };
    let (_, complaint) = message.strip_prefix("line ")?.rsplit_once("error: ")?;
    // A pass can load a dialect that the tool cannot read.
    (!complaint.contains("unregistered dialect")).then_some(complaint)
}
